from pencil_mines.errors import BadArgument, Damaged, ImpossibleBoard
from pencil_mines.sharing.language_match import preferred_language
from pencil_mines.sharing.link import Link
from pencil_mines.sharing.number_input import read_number

RUNS_IN_BROWSER_TOO = True


def link(**parameters):
    return Link(parameters, "no-guess")


def test_a_browsers_tag_is_cut_short_until_the_table_has_it():
    table = {"zh": "zh-Hans", "zh-tw": "zh-Hant"}
    assert preferred_language(["sv", "", "ZH_tw-x-mine", "zh"], table) == "zh-Hant"
    assert preferred_language(["zh-SG"], table) == "zh-Hans"
    assert preferred_language(["zhx", "constructor"], table) is None


def test_numbers_are_read_as_people_type_them():
    for text in ("1200", " 1 200 ", "1,200", "1.200", "١٢٠٠", "۱۲۰۰", "１２００", "१२००", "๑๒๐๐"):
        assert read_number(text) == 1200, text
    for text in ("", " ", "1.5", "12,00", ",120", "-4", "1e3", "²", "ten", "9" * 50):
        assert read_number(text) is None, text


def test_a_link_forgives_case_and_spaces():
    asked = link(level=" Hard", theme="DARK", mode="sideways")
    assert (asked.level.name, asked.options) == ("hard", {"theme": "dark"})


def test_a_presets_size_is_that_preset():
    assert link(width="30", height="16", mines="99").asks_for == "expert"


def test_an_unusable_link_asks_for_nothing_and_says_why():
    for asked, fault in (
        (link(level="huge"), BadArgument),
        (link(width="9"), BadArgument),
        (link(width="9", height="9", mines="80"), ImpossibleBoard),
        (link(board=""), Damaged),
    ):
        assert asked.asks_for == "" and isinstance(asked.fault, fault)


def test_any_slot_becomes_a_short_plain_key_of_its_own():
    given = ["a", "A", "a/b", "a b", "/posts/1:0", "/posts/1:1", "é", "\U0001f600", "x" * 500]
    slots = [link(slot=slot).slot for slot in given]
    assert len(set(slots)) == len(given)
    assert all(len(slot) <= 64 and "/" not in slot and " " not in slot for slot in slots)
    assert link(slot="/posts/1:0").slot == "~1d82361177021919"
