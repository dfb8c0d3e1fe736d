"""Opening other programs' boards in the setup, and exporting to them from the share dialog."""

import pytest

from pencil_mines import Layout, generate, grade, read_board, write_board
from pencil_mines.sharing.replay_text import replay_file
from tests.support.boards import HELD_CLOCK, SMALL, win_by_reasoning
from tests.support.player import PHONE, Player

pytestmark = pytest.mark.long

TATHAM = "9x9:7,8,mc0d6254bc6da9d1f40490"
TOUGH = generate(9, 9, 12, (4, 4), seed=3, logic="tough")
IMPORT, EXPORT = "[data-section=import]", "[data-section=export]"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def paste(player, text):
    player.open_setup("import")
    player.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    player.find(f"{IMPORT} textarea").click()
    player.keys("Control+a", "Control+v")
    player.find(IMPORT).get_by_role("button", name="Open", exact=True).click()


def choose_file(player, path):
    player.open_setup("import")
    with player.page.expect_file_chooser() as chooser:
        player.find(f"{IMPORT} [data-say=file]").click()
    chooser.value.set_files(path)


def drop(player, selector, path=None, text=None):
    """As from the desktop: the browser itself makes the events."""
    player.find(selector).scroll_into_view_if_needed()
    box = player.find(selector).bounding_box()
    items = [{"mimeType": "text/plain", "data": text}] if text else []
    data = {"items": items, "files": [str(path)] if path else [], "dragOperationsMask": 1}
    event = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "data": data}
    session = player.page.context.new_cdp_session(player.page)
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", event | {"type": kind})


def with_late_code(player):
    player.find(f"{IMPORT} > summary:not(:empty)").wait_for(state="attached")
    return player


def ringed(player):
    square = player.find("[data-mark=start]")
    return int(square.get_attribute("data-x")), int(square.get_attribute("data-y"))


def complaint(player):
    return player.find("#import-note[data-fault]").inner_text().translate({0x2068: "", 0x2069: ""})


def export(player, name):
    if not player.find("#share[open]").count():
        player.do("share")
        player.find("#share[open]").wait_for()
    if not player.find(f"{EXPORT}[open]").count():
        player.find(f"{EXPORT} > summary").click()
    player.find(f"{EXPORT} select").select_option(name)
    return player.find(f"{EXPORT} textarea").input_value()


def test_a_pasted_id_starts_at_its_own_square_and_costs_no_game(visit):
    player = visit(permissions=CLIPBOARD)
    own = player.call("newGame", {"level": "beginner", "seed": 5, "start": [2, 3]})["rows"]
    paste(player, f" https://example.org/mines.html#{TATHAM}\n")
    assert ringed(player) == (7, 8)
    player.click(7, 8)
    player.clear(read_board(TATHAM)[0].rows)
    assert player.status == "won"
    player.open_setup("levels")
    player.find("#setup [data-level=beginner]").click()
    assert player.rows == own


def test_a_board_without_a_first_square_gets_one_that_needs_no_guess(visit, tmp_path):
    player = visit(device=PHONE)
    (tmp_path / "board.mbf").write_bytes(write_board(TOUGH, None, "mbf"))
    choose_file(player, tmp_path / "board.mbf")
    start = ringed(player)
    assert grade(TOUGH, start) != "guess"
    player.find(".line").get_by_text("This board needs no guessing.").wait_for()
    player.tap(*start)
    win_by_reasoning(player)


def test_a_board_that_needs_a_guess_says_so_and_rings_a_safe_square(visit):
    player, rows = visit(permissions=CLIPBOARD), ["*...*", "*...."]
    player.call("newGame", {"level": "easy", "seed": 5, "start": [2, 3]})
    paste(player, "\n".join(rows))
    x, y = ringed(player)
    assert rows[y][x] == "."
    assert "needs a guess wherever you start" in player.message


def test_files_and_text_can_be_dropped_on_the_game_or_the_setup(visit, tmp_path):
    player, file = with_late_code(visit()), tmp_path / "board.txt"
    file.write_text("\r\n".join(TOUGH.rows), "utf-16")
    drop(player, ".board", file)
    player.wait_until("state.mines == 12")
    player.open_setup("import")
    drop(player, f"{IMPORT} textarea", text=TATHAM)
    player.wait_until("state.mines == 10")
    assert ringed(player) == (7, 8)
    assert player.find("dialog[open], [data-dropping]").count() == 0


def test_the_same_box_opens_a_replay_link_and_a_replay_file(visit, tmp_path):
    player, file = visit(permissions=CLIPBOARD), tmp_path / "replay.txt"
    player.lay(SMALL, (0, 0))
    player.clear(SMALL)
    link = player.call("replay")["link"]
    file.write_text(replay_file(link.partition("replay=")[2]))
    for give in (lambda: paste(player, link), lambda: choose_file(player, file)):
        player.call("newGame", {"level": "easy"})
        give()
        player.wait_until("state.status == 'replaying' && state.mines == 3")
        assert player.find("dialog[open]").count() == 0


def test_a_fault_is_named_with_its_place_and_changes_nothing(visit, tmp_path):
    player, file = with_late_code(visit(permissions=CLIPBOARD)), tmp_path / "board.mbf"
    own = player.call("newGame", {"level": "easy", "seed": 5, "start": [2, 3]})["rows"]
    file.write_bytes(bytes([4, 3, 0, 2, 2, 0, 2, 0]))
    drop(player, ".board", file)
    assert complaint(player) == "Byte 7: This mine is listed twice."
    for text, words in (
        ("..*\n.<.", "Line 2, column 2: “<” can't be read here."),
        ("9x9n10#123", "Line 1, column 7: This is a random seed"),
        ("01#\n01#", "Line 1, column 3: This is a position"),
        ("#board=BBAKAAAAF_wAAAAAAAAAB3bcc18", "This link is damaged"),
    ):
        player.close_setup()
        paste(player, text)
        assert complaint(player).startswith(words)
        assert player.find(f"{IMPORT} textarea").input_value() == text
    player.close_setup()
    player.wait_for("playing")
    assert player.rows == own


# Each look at the clock ends a slice, so that even short work waits for a timer.
RACING_CLOCK = "(() => { let now = 0; performance.now = () => (now += 6); })()"


def test_closing_the_setup_drops_a_board_that_is_still_being_checked(visit):
    player = with_late_code(visit(permissions=CLIPBOARD))
    player.page.evaluate(RACING_CLOCK)
    with player.timers_stopped():
        paste(player, TATHAM)
        assert player.find("#import-note").inner_text() == "Checking the board…"
        player.close_setup()
        player.find("#import-note:empty").wait_for(state="attached")
    paste(player, "\n".join(TOUGH.rows))
    player.wait_until("state.mines == 12")
    saved = " ".join(player.page.evaluate("Object.keys(localStorage)"))
    assert "board-9x9-" in saved and "board-9x9-7-8" not in saved


def test_a_sandboxed_frame_opens_a_file_and_exports_without_a_download(visit, site, tmp_path):
    page = visit(wait=False).page
    page.goto(site + "robots.txt")
    frame = f'<iframe sandbox="allow-scripts" src="{site}en/embed/" width="400" height="700">'
    page.set_content(frame + "</iframe>")
    player = Player(page.query_selector("iframe").content_frame()).wait_until_playable()
    (tmp_path / "board.mbf").write_bytes(write_board(TOUGH, None, "mbf"))
    choose_file(player, tmp_path / "board.mbf")
    player.click(*ringed(player))
    assert bytes.fromhex(export(player, "mbf")) == write_board(TOUGH, None, "mbf")
    assert not player.find("[data-say=download]").is_visible()


def test_each_export_is_what_python_writes(visit):
    player = visit(permissions=CLIPBOARD)
    player.lay(TOUGH.rows, (4, 4))
    for name in ("ptt", "tatham", "rows", "discord"):
        assert export(player, name) == write_board(TOUGH, (4, 4), name)
    player.find(f"{EXPORT} [data-copy]").click()
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied == write_board(TOUGH, (4, 4), "discord")
    export(player, "mbf")
    with player.page.expect_download() as download:
        player.find("[data-say=download]").click()
    assert download.value.suggested_filename == "board-9x9.mbf"
    assert read_board(download.value.path().read_bytes()) == (TOUGH, None)


@pytest.mark.parametrize(("name", "standing"), [("discord", "your best"), ("rows", "no best time")])
def test_only_an_export_that_shows_the_board_costs_the_best_time(visit, name, standing):
    player = visit(before=HELD_CLOCK)
    player.call("newGame", {"level": "intermediate", "start": [0, 0]})
    text = export(player, name)
    if name == "discord":
        assert not text and "too large for a Discord" in player.find("#export-note").inner_text()
    else:
        assert Layout.from_rows(text.split()).mines == 40
    player.keys("Escape")
    player.wait_for("playing")
    win_by_reasoning(player)
    assert standing in player.message


def test_the_daily_board_is_not_shown_until_a_format_is_chosen_each_time(visit):
    player = visit("?level=daily")
    player.click(*ringed(player))
    assert export(player, "") == ""
    assert "*" in export(player, "rows")
    player.find("#share [data-close]").click()
    player.do("share")
    player.find(f"#share[open] {EXPORT} textarea").wait_for(state="hidden")
    player.find("#share[open]").wait_for()
    assert player.find(f"{EXPORT} textarea").input_value() == ""
