"""The game says each count in the form that its catalog picks, compiled and on stock Brython."""

import pytest

from tests.support.serving import serve
from tests.support.sites import build_site, write_files

pytestmark = pytest.mark.long

# A rule that no language has, so that only the catalog can know it.
OWN_RULE = r"""msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n / 1000 == 250 ? 2 : !((n * 3 + 1) % 2);\n"

msgctxt "game.records.level_wins"
msgid "{count} win"
msgid_plural "{count} wins"
msgstr[0] "even {count}"
msgstr[1] "odd {count}"
msgstr[2] "{{big}} {count}"
"""
WINS = {
    "ar": {
        0: "لا انتصارات",
        1: "انتصار واحد",
        2: "انتصاران",
        103: "103 انتصارات",
        11: "11 انتصارًا",
    },
    "ru": {21: "21 победа", 22: "22 победы", 111: "111 побед", 250_001: "250\u00a0001 победа"},
    "fr": {0: "0 victoire", 2: "2 victoires", 1_000_000: "1\u202f000\u202f000 de victoires"},
    "ja": {1: "1勝", 250_000: "250,000勝"},
    "de": {2: "even 2", 21: "odd 21", 250_999: "{{big}} 250.999"},
    "sv": {2: "even 2", 21: "odd 21"},
}
LEVELS = ("easy", "medium", "hard", "beginner", "intermediate")


@pytest.fixture(scope="module", params=["compiled", "stock"])
def site(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("publisher")
    write_files(root, {f"locales/{tag}/LC_MESSAGES/messages.po": OWN_RULE for tag in ("de", "sv")})
    with serve(build_site(root, languages=("en", *WINS), runtime=request.param)) as url:
        yield url


@pytest.mark.parametrize("tag", WINS)
def test_wins_take_their_form(visit, tag):
    wins = dict(zip(LEVELS, WINS[tag], strict=False))
    lines = "".join(f"{level} {n} {n} 0 0 7\n" for level, n in wins.items() if n)
    text = f"pencil-mines records 1\n{lines}end\n"
    player = visit(f"{tag}/index.html")
    player.open_setup("records")
    file = {"name": "r.txt", "mimeType": "text/plain", "buffer": text.encode()}
    player.find("input[type=file]").set_input_files(file)
    player.find("#records-note:not(:empty)").wait_for()
    shown = [player.find(f"[data-standing={level}]").text_content() for level in wins]
    assert [each.split("\n")[1] for each in shown] == list(WINS[tag].values())


def test_the_first_move_is_read_aloud_in_its_form(visit):
    player = visit("ru/index.html")
    player.call("newGame", {"layout": ["." * 7 + "*."] + ["." * 7 + "**"] * 3})
    player.click(0, 0)
    player.wait_for("playing")
    assert player.find("[data-part=speech]").text_content() == "Открыто 28 клеток"
    player.call("newGame", {"layout": ["." * 7 + "*."] + ["." * 7 + "**"] * 2})
    player.click(0, 0)
    player.wait_for("playing")
    assert player.find("[data-part=speech]").text_content() == "Открыта 21 клетка"
