from pathlib import Path

import pytest

from pencil_mines.errors import Damaged, TooNew
from pencil_mines.rules.layout import Layout
from pencil_mines.saving import past_games
from pencil_mines.saving.carry_over import CarryOver
from pencil_mines.saving.past_format import LONGEST_PAST, split_file, write_file
from pencil_mines.saving.past_games import PastGames, Result, average_time, share_won
from pencil_mines.saving.past_store import PastStore
from pencil_mines.saving.records import read_records, write_records
from pencil_mines.saving.storage import Storage
from pencil_mines.sharing.replay_code import read_replay
from pencil_mines.steps import finish
from pencil_mines.web.features.history.keeper import GameKeeper
from tests.game.device import EASY, TODAY, Device, moves_of, record, start_easy, win

FIXTURES = Path(__file__).parent / "fixtures"


def visit(device, **link):
    return with_keeper(device, device.visit(**link))


def with_keeper(device, session):
    session.keeper = GameKeeper(session, lambda: 10**12 + device.time, finish)
    return session


def storage_of(device):
    return Storage(device.stored.get, device.write)


def stored(device):
    return PastStore(storage_of(device)).load()


def end_easy(device, session, ms=None):
    """Win in that time, or lose without one. Returns the game's stamp."""
    start_easy(session)
    device.time += ms or 500
    win(session) if ms else session.reveal(0, 8)
    return session.game.stamp


def played(count=10):
    device = Device()
    session = visit(device)
    return device, session, [end_easy(device, session, 9000 + each) for each in range(count)]


def exported(session):
    return write_file(write_records(session.profile.records()), session.keeper.store.load())


def test_a_kept_replay_holds_the_game_that_was_played():
    device, session, [stamp] = played(1)
    replay = finish(read_replay(stored(device).codes[stamp]))
    assert (replay.layout.rows, replay.clicks, replay.moves[-1][1]) == (EASY, 7, 9000)
    assert [move for move, _ in replay.moves] == [it for it, _ in moves_of(session.game.history)]


def test_the_latest_fifty_and_each_best_time_keep_their_replays():
    device, session, wins = played(7)
    losses = [end_easy(device, session) for _ in range(55)]
    past = stored(device)
    assert set(past.codes) == {*wins[:5], *losses[5:]}
    assert [it.ms for it in past.best()["easy"]] == record(session).times


def test_games_of_one_level_leave_anothers_chart_and_an_embeds_push_out_none_of_the_sites():
    device, _, wins = played(8)
    embed = visit(device, slot="post", level="easy")
    losses = [end_easy(device, embed) for _ in range(52)]
    assert set(stored(device).codes) == {*wins, *losses[2:]}
    session = visit(device)
    for _ in range(51):
        session.switcher.new_game_from(Layout.from_rows(["*."]))
        session.reveal(1, 0)
    past = stored(device)
    assert wins[7] not in past.codes and wins[7] in past.results
    assert len(past.charts()["easy"]) == past_games.CHARTED_GAMES


def test_the_average_is_of_unaided_wins_and_the_share_of_all_games():
    device = Device()
    session = visit(device)
    for ms in (10_000, None, 20_000):
        end_easy(device, session, ms)
    start_easy(session).note_aid()
    win(session)
    past = stored(device)
    chart = past.charts()["easy"]
    assert [it.ms for it in chart] == [10_000, 500, 20_000, 0]
    assert (average_time(chart), share_won(chart), len(past.best()["easy"])) == (15_000, 0.75, 2)


def test_a_clock_that_was_set_back_still_puts_the_new_game_first():
    device, session, _ = played(2)
    device.time -= 10**9
    stamp = end_easy(device, session)
    assert stored(device).recent()[0].stamp == stamp


def test_replays_keep_to_their_room_and_best_times_come_first():
    past = PastGames()
    for stamp in range(1, 20):
        marks = ["won", "best"] if stamp == 1 else []
        past.results[stamp] = Result(stamp, "easy", (8, 10, 10), 5, marks, stamp, stamp)
        past.codes[stamp] = "A" * (past_games.LONGEST_REPLAY + (stamp == 19))
    device = Device()
    PastStore(storage_of(device)).add(past)
    assert list(stored(device).codes) == [1, 18, 17, 16, 15]


def test_a_game_that_ends_again_after_an_undo_is_kept_once_as_a_loss_with_all_its_moves():
    device = Device()
    session = visit(device)
    stamp = end_easy(device, session)
    session.undo()
    win(session)
    past = stored(device)
    assert list(past.results) == [stamp] and share_won(past.charts()["easy"]) == 0
    assert len(finish(read_replay(past.codes[stamp])).moves) == session.game.history.length


def test_a_game_that_a_host_drove_is_not_kept_even_after_a_reload():
    device = Device()
    start_easy(visit(device, slot="post")).note_driven()
    session = visit(device, slot="post")
    session.pause(False)
    win(session)
    assert "past" not in device.stored


def test_games_that_end_before_the_late_code_are_kept_on_that_page_or_the_next():
    device = Device()
    session = device.visit()
    stamps = [end_easy(device, session, 9000), end_easy(device, session)]
    with_keeper(device, session)
    stamps.append(end_easy(device, device.visit()))
    visit(device)
    before = device.stored["past"]
    visit(device)
    assert [it.stamp for it in stored(device).charts()["easy"]] == stamps
    assert set(stored(device).codes) == set(stamps) and device.stored["past"] == before


def test_a_game_without_its_moves_keeps_its_result():
    device = Device()
    start_easy(device.visit())
    device.stored["game//easy"] = device.stored["game//easy"].replace("history o", "history ?")
    session = visit(device)
    session.pause(False)
    win(session)
    assert (len(stored(device).results), stored(device).codes) == (1, {})


def test_two_tabs_keep_each_others_games_even_while_a_replay_is_being_written():
    device, waiting = Device(), []
    one, other = device.visit(), visit(device, slot="post")
    GameKeeper(one, lambda: 5, waiting.append)
    stamps = [end_easy(device, one)]
    next(waiting[0])
    stamps.append(end_easy(device, other))
    finish(waiting[0])
    assert set(stored(device).codes) == set(stamps)


@pytest.mark.parametrize("has_eviction", [True, False])
def test_replays_are_given_up_before_a_game_in_progress_or_its_moves(has_eviction, monkeypatch):
    device, _, stamps = played(20)
    if not has_eviction:
        monkeypatch.setattr("tests.game.device.Eviction", lambda saved_games: None)
    session = start_easy(device.visit())
    device.fill()
    for _ in range(21):
        session.mark(0, 8)
    session.note_aid()
    assert device.visit().game.history.length == 22 and not session.has_unsaved
    past = stored(device)
    assert len(past.results) == 20 and stamps[0] in past.codes and stamps[5] not in past.codes


def test_keeping_a_game_in_full_storage_costs_only_older_replays():
    device, session, _ = played(20)
    waiting = []
    GameKeeper(session, lambda: 5, waiting.append)
    stamp = end_easy(device, session)
    next(waiting[0])
    device.fill()
    before = dict(device.stored, past="")
    finish(waiting[0])
    assert dict(device.stored, past="") == before and stamp in stored(device).codes


def test_with_storage_blocked_games_are_kept_in_memory_and_saved_once_it_is_free():
    device = Device()
    device.refuses = lambda key: True
    session = visit(device)
    first = end_easy(device, session)
    assert list(session.keeper.store.load().codes) == [first]
    device.refuses = lambda key: False
    second = end_easy(device, session)
    assert list(stored(device).codes) == [second, first]


def test_a_later_releases_games_are_left_alone_and_a_damaged_line_costs_only_itself():
    device, session, stamps = played(3)
    sound = device.stored["past"]
    device.stored["past"] = sound.replace(f"game {stamps[1]} easy", "game x")[3:]
    assert set(stored(device).codes) == {stamps[0], stamps[2]}
    device.stored["past"] = later = sound.replace("past 1", "past 10")
    device.fill()
    end_easy(device, session)
    assert device.stored["past"] == later


def test_games_under_a_path_join_those_under_the_storage_name():
    path, _, stamps = played(2)
    name = Device()
    name.draws = 1000
    stamps.append(end_easy(name, visit(name)))
    CarryOver(storage_of(path), storage_of(name), TODAY).move(["past"])
    assert set(stored(name).codes) == set(stamps) and "past" not in path.stored


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
def test_a_file_carries_the_games_and_a_second_import_changes_nothing(line_end):
    _, session, stamps = played(3)
    records, past = split_file(exported(session).replace("\n", line_end))
    there = Device()
    there.draws = 1000
    other = visit(there)
    stamps.append(end_easy(there, other))
    finish(other.keeper.check(past))
    assert other.keeper.store.add(past) and set(stored(there).codes) == set(stamps)
    before = dict(there.stored)
    other.keeper.store.add(past)
    assert there.stored == before and read_records(records).levels["easy"].wins == 3


def test_a_file_that_is_cut_short_changed_too_long_or_too_new_is_refused():
    text = exported(played(2)[1])
    keeper = visit(Device()).keeper

    def read(text):
        records, past = split_file(text)
        read_records(records)
        finish(keeper.check(past))

    cuts = [text[:end] for end in range(text.index("pencil-mines past") + 1, len(text) - 1)]
    changes = [text[:-20] + "_" + text[-19:], text.replace(" won", " wan"), text + text]
    for damaged in [*cuts, *changes, text + " " * LONGEST_PAST]:
        with pytest.raises(Damaged):
            read(damaged)
    with pytest.raises(TooNew):
        read(text.replace("past 1", "past 2"))


def test_an_older_file_is_all_records():
    text = (FIXTURES / "records-3.txt").read_text()
    records, past = split_file(text)
    assert (records, past.results) == (text, {})


def test_version_1_opens_from_storage_and_from_a_file():
    text = (FIXTURES / "past-1.txt").read_text()
    for past in (stored(Device({"past": text})), split_file(text + "end\n")[1]):
        assert [(it.ms, it.marks) for it in past.charts()["easy"]] == [
            (41_230, ["won", "counted", "best"]),
            (500, ["counted", "embed"]),
            (0, ["won", "aided", "known", "counted"]),
        ]
        assert [finish(read_replay(code)).clicks for code in past.codes.values()] == [7, 7, 2]
