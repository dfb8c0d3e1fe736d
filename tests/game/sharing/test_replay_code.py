from pencil_mines.errors import Damaged, ImpossibleReplay, TooNew
from pencil_mines.reasoning.review import Review
from pencil_mines.rules.layout import Layout
from pencil_mines.rules.playback import Playback
from pencil_mines.sharing.board_code import VALUES, decode_board, encode_board
from pencil_mines.sharing.replay_code import LONGEST, read_replay, seal, write_replay
from pencil_mines.steps import finish
from tests.game.checks import refused
from tests.game.played import contents, replay_on, wild_game

RUNS_IN_BROWSER_TOO = True

# A game with every kind of move, the first letters of its verdicts, and its chances summed.
CODE = (
    "BQ6rDksPZVKAQxrZxllmqUVRoAFPiLEUO7HVrDRByOKI8aN_hLEuU7zgQg94UU-UGIr46LWrT-6Wy1QtTWw07a3r"
    "F1I6d6otkxGOPPJCrPULqgTJrHk3JgdziHnZWx6rLGfcYUNqV0q1Vb_BRSa3EIQE2b60pQQfpC72fiUvM6-yWQPo"
    "jrk8ltfcUkReZRTeWr-lU_vxF0zZa1G20m0npZovd0GE0o0B192vN6oVAAA3283de"
)
VERDICTS = "f-pp---npp-pp-b---b------ppp---pp-b--p-b-b----pp---"
CHANCES = 0.333333333


def digits_of(code):
    return [VALUES[sign] for sign in code[:-6]]


def test_every_runtime_reads_writes_and_judges_a_code_alike():
    replay = finish(read_replay(CODE))
    assert finish(write_replay(replay)) == CODE
    review = Review(replay)
    finish(review.run())
    assert "".join([(verdict or "-")[0] for verdict in review.verdicts]) == VERDICTS
    assert abs(sum([chance or 0 for chance in review.chances]) - CHANCES) < 1e-8


def test_games_survive_the_trip():
    for seed, size in enumerate([(1, 1, 0), (5, 4, 5), (70, 2, 30), (1, 9, 2)]):
        replay = wild_game(size, seed, turns=15)
        assert contents(finish(read_replay(finish(write_replay(replay))))) == contents(replay)


def test_the_longest_time_is_exact():
    replay = replay_on("*..*", "o,1,0")
    replay.moves.append((("o", 2, 0), 2**40 - 1))
    assert finish(read_replay(finish(write_replay(replay)))).moves == replay.moves


def test_text_that_is_no_sound_code_is_refused_with_its_cause():
    for text, cause in [
        ("", "too short"),
        (None, "too short"),
        ("A" * (LONGEST + 1), "longer than the limit"),
        (CODE[:-1], "cut short"),
        (CODE[:20] + "é" + CODE[21:], "Character 21"),
        (finish(seal([0, *digits_of(CODE)[1:]])), "does not describe"),
        (finish(seal(digits_of(CODE)[:-9])), "ends too soon"),
        (finish(seal([*digits_of(CODE), 0])), "past its last move"),
    ]:
        with refused(Damaged, cause):
            finish(read_replay(text))


def test_a_later_version_is_told_from_damage():
    with refused(TooNew):
        finish(read_replay(finish(seal([2, 5, 5]))))


def test_a_board_code_and_a_replay_code_do_not_pass_for_each_other():
    with refused(Damaged, "changed"):
        finish(read_replay(encode_board(Layout.from_rows(["*.."]), (1, 0))))
    with refused(Damaged, "changed"):
        decode_board(CODE)


def test_a_sound_checksum_does_not_excuse_an_impossible_move():
    for moves in (
        "o,1,0 o,1,0",
        "o,1,0 c,1,0",
        "f,0,0 o,0,0",
        "o,1,0 f,1,0",
        "o,1,0 z,1,0",
        "o,0,0 o,1,0",
        "o,0,0 d,3,0",
        "o,1,0 o,2,0 f,0,0",
    ):
        code, place = finish(write_replay(replay_on("*..*", moves))), f"Move {len(moves.split())}"
        with refused(ImpossibleReplay, place):
            finish(read_replay(code))
        unchecked = finish(read_replay(code, checks_moves=False))
        with refused(ImpossibleReplay, place):
            finish(Playback(unchecked).prepare())


def test_what_no_code_can_hold_is_not_written():
    for moves, cause in [
        ([], "not 0"),
        ([(("o", 1, 0), 5), (("o", 2, 0), 4)], "from 5 to 4 ms"),
        ([(("o", 1, 0), 2**40)], "clock"),
        ([(("o", 4, 0), 0)], "off the board"),
    ]:
        replay = replay_on("*..*", "")
        replay.moves = moves
        with refused(ImpossibleReplay, cause):
            finish(write_replay(replay))
