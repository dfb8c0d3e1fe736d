"""The code that puts the game on another site. The builder and the page both write it."""

from pencil_mines.rules.levels import Level
from pencil_mines.screen.fitting import is_large
from pencil_mines.sharing.embed_html import (
    Attributes,
    frame_block,
    frame_html,
    link_html,
    widget_block,
)

# In CSS pixels. With less room than this the game shrinks its squares, and then pans.
LARGEST_SQUARE = 36
SMALLEST_SQUARE = 24
LARGEST_BOARD = 720
AROUND_THE_BOARD = 52 + 104  # the counters above it, and the message line and tools below
BESIDE_THE_BOARD = 8
NARROWEST_FRAME = 320
SHORTEST_FRAME = 440  # leaves room for the setup, however small the board is
TALLEST_SHAPE = "5/9"  # of width to height: Hard, with no room to spare, in a 320 px column

UNRESERVED = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~"


def frame_size(level: Level) -> tuple[int, int]:
    """The width and height of a frame that fits a level.

    >>> from pencil_mines.rules.levels import LEVELS
    >>> frame_size(LEVELS["easy"]), frame_size(LEVELS["expert"])
    ((320, 516), (728, 540))
    """
    fitting = LARGEST_BOARD // max(level.width, level.height)
    square = max(SMALLEST_SQUARE, min(LARGEST_SQUARE, fitting))
    width = min(level.width * square, LARGEST_BOARD) + BESIDE_THE_BOARD
    height = min(level.height * square, LARGEST_BOARD) + AROUND_THE_BOARD
    return max(width, NARROWEST_FRAME), max(height, SHORTEST_FRAME)


class Embed:
    """One blogger's choices. Each form of the code is HTML, and also well-formed XML."""

    def __init__(
        self,
        *,
        site_name: str,
        language: str,
        page_url: str,
        frame_url: str,
        widget_url: str,
        level: Level,
        slot: str,
        theme: str = "auto",
        sites_theme: str = "auto",
        logic: str = "",
        board: str = "",
        colours: "dict[str, str] | None" = None,
    ) -> None:
        self.site_name = site_name
        self.language = language
        self.page_url = page_url
        self.frame_url = frame_url
        self.widget_url = widget_url
        self.level = level
        self.slot = slot
        self.theme = theme
        self.sites_theme = sites_theme  # which the code need not name
        self.logic = logic  # or none, to leave it to the site and the reader
        self.board = board
        self.colours = colours or {}

    def frame_code(self) -> str:
        width = str(frame_size(self.level)[0])
        return frame_block(self._frame(self.frame_address(), width, []), self._link())

    def oembed_code(self, names_level: bool = False) -> str:
        """A frame for a pasted address. It has no fragment, because WordPress appends its own.

        WordPress keeps the quotation and the frame, without their styles. It resizes only a frame
        that follows a quotation, and shows the quotation until the frame speaks.
        """
        quotation = f'<blockquote hidden="hidden" style="display:none">{self._link()}</blockquote>'
        attributes = [
            ("frameborder", "0"),
            # Every post gets this same code, so only the post's address can tell their games apart.
            ("referrerpolicy", "no-referrer-when-downgrade"),
        ]
        level = f"level={self.level.name}&" if names_level else ""
        address = f"{self.frame_url}?{level}slot={_quoted(self.slot)}"
        return frame_block(quotation + self._frame(address, "100%", attributes), self._link())

    def element_code(self) -> str:
        attributes = [("lang", self.language), *self._choices(), ("save-slot", self.slot)]
        return widget_block(self.widget_url, attributes)

    def frame_address(self) -> str:
        return _with_fragment(self.frame_url, [*self._choices(), ("slot", self.slot)])

    def page_address(self) -> str:
        """For blogs that strip frames: a link anywhere, and an embed where oEmbed works.

        A level's page lies beside the frame's, and has an oEmbed answer of its own.
        """
        if self.board:
            return _with_fragment(self.page_url, self._choices())
        language_url, _, file = self.frame_url.rpartition("/embed/")
        return _with_fragment(f"{language_url}/{self.level.name}/{file}", self._choices()[1:])

    def _frame(self, address: str, stated_width: str, more: Attributes) -> str:
        """It is shorter in a narrow column, and a large board's is shorter than the screen."""
        width, height = frame_size(self.level)
        tallest = f"{height}px"
        if is_large(self.level.width, self.level.height):
            tallest = f"min({tallest},90vh)"
        style = (
            f"border:0;width:{width}px;max-width:100%;height:auto;aspect-ratio:{TALLEST_SHAPE};"
            f"min-height:{SHORTEST_FRAME}px;max-height:{tallest}"
        )
        return frame_html(address, self.site_name, stated_width, height, style, more)

    def _link(self) -> str:
        return link_html(self.page_url, self.site_name)

    def _choices(self) -> list[tuple[str, str]]:
        game = ("board", self.board) if self.board else ("level", self.level.name)
        theme = [] if self.theme == self.sites_theme else [("theme", self.theme)]
        logic = [("logic", self.logic)] if self.logic else []
        return [game, *logic, *theme, *self.colours.items()]


def _with_fragment(url: str, parameters: list[tuple[str, str]]) -> str:
    # A fragment never reaches the server, which would refuse a query as long as a big board's code.
    pairs = "&".join(f"{name}={_quoted(value)}" for name, value in parameters)
    return f"{url}#{pairs}" if pairs else url


def _quoted(value: str) -> str:
    return "".join(
        character if character in UNRESERVED else _percent_encoded(character) for character in value
    )


def _percent_encoded(character: str) -> str:
    return "".join(f"%{byte:02X}" for byte in character.encode())
