import pytest

from pencil_mines.rules.levels import LEVELS
from pencil_mines.sharing.replay_text import (
    LONGEST_REPLAY_LINK,
    code_in,
    replay_file,
    replay_frame_code,
    replay_link,
)
from tests.support.viewer import code_of

PAGE, CODE = "https://example.org/en/", code_of()
LINK = replay_link(PAGE, CODE)


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"  Look ({LINK}), and tell me.\r\n",
        f"{LINK}\nSee you",
        f"{LINK[:40]}\r\n{LINK[40:]}\r\n",
        replay_file(CODE),
        "\ufeff" + replay_file(f"{CODE[:9]}\n  {CODE[9:]}").replace("\n", "\r\n"),
        replay_frame_code(CODE, LEVELS["easy"], PAGE + "embed/", PAGE, "Mines"),
        f'<pencil-mines replay="{CODE}"></pencil-mines>',
    ],
)
def test_the_code_is_found_as_people_pass_it_on(text):
    assert code_in(text) == CODE


def test_a_link_has_a_longest_length():
    room = LONGEST_REPLAY_LINK - len(replay_link(PAGE, ""))
    assert len(replay_link(PAGE, "A" * room)) == LONGEST_REPLAY_LINK
    assert replay_link(PAGE, "A" * (room + 1)) is None


def test_the_frame_keeps_a_name_as_text_and_the_sites_games_apart():
    code = replay_frame_code(CODE, LEVELS["easy"], PAGE + "embed/", PAGE, '"<Mines>')
    assert f'src="{PAGE}embed/#replay={CODE}&amp;slot=replay"' in code
    assert "<Mines>" not in code
