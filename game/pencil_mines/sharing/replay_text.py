"""A replay's code in a link, a file and embed code, and the way back from each."""

from pencil_mines.rules.levels import Level
from pencil_mines.sharing.board_code import ALPHABET
from pencil_mines.sharing.embed_code import frame_size
from pencil_mines.sharing.embed_html import frame_block, frame_html, link_html
from pencil_mines.sharing.link import leading_code

LONGEST_REPLAY_LINK = 8_000  # characters: mail and chat programs cut longer ones
FILE_HEADING = "pencil-mines replay"
FILE_NAME = "pencil-mines-replay.txt"
UNDER_THE_BOARD = 300  # CSS pixels more than a game takes, for the controls and the summary


def replay_link(page_url: str, code: str) -> "str | None":
    link = f"{page_url}#replay={code}"
    return link if len(link) <= LONGEST_REPLAY_LINK else None


def replay_file(code: str) -> str:
    return f"{FILE_HEADING}\n{code}\n"


def replay_frame_code(code: str, level: Level, frame_url: str, page_url: str, site: str) -> str:
    width, height = frame_size(level)
    address, style = f"{frame_url}#replay={code}&slot=replay", "border:0;max-width:100%"
    frame = frame_html(address, site, str(width), height + UNDER_THE_BOARD, style)
    return frame_block(frame, link_html(page_url, site))


def code_in(text: str) -> "str | None":
    """The code in a file, a link or embed code, also if its lines were broken on the way.

    >>> code_in("Look: https://example.org/en/#replay=AB-c_12f."), code_in("..*")
    ('AB-c_12f', None)
    """
    _, name, rest = text.partition("replay=")
    if not name:
        _, heading, rest = text.partition(FILE_HEADING)
        return "".join(rest.split()) if heading else None
    lines = [line.strip() for line in rest.lstrip("\"'").split("\n")]
    is_only_code = not "".join(lines).strip(ALPHABET)
    return leading_code("".join(lines) if is_only_code else lines[0])
