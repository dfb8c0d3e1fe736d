import pytest

from pencil_mines import generate
from tests.support.boards import HELD_CLOCK, OPENED, SMALL


def refusal(player, call):
    refused = "(error) => [error instanceof Error, error.name, error.message]"
    return player.page.evaluate(f"pencilMines.{call}.then(() => [false, '', ''], {refused})")


def test_the_state_is_plain_data(visit):
    assert visit(before=HELD_CLOCK).lay(SMALL, start=(0, 0)) == {
        "status": "playing",
        "level": "custom",
        "date": None,
        "width": 5,
        "height": 4,
        "mines": 3,
        "minesLeft": 3,
        "logic": "standard",
        "opened": 13,
        "elapsedMs": 0,
        "mode": "random",
        "aided": False,
        "rows": OPENED,
    }


@pytest.mark.parametrize("mode", ["no-guess", "safe-start", "random"])
def test_one_seed_deals_one_board_here_and_on_cpython(visit, mode):
    player = visit()
    for width, height, mines in ((8, 10, 10), (30, 16, 99), (30, 16, 170), (100, 100, 2000)):
        for seed in (0, -5, 2**53 - 1):
            order = {"width": width, "height": height, "mines": mines, "mode": mode, "seed": seed}
            here = player.call("deal", order | {"start": [4, 7]})
            assert here == list(generate(**order, start=(4, 7)).rows)
    assert player.status == "ready"


def test_bad_arguments_reject_with_a_named_error_and_change_nothing(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    for call, name, cause in (
        ("newGame({level: 'huge'})", "BadArgument", "huge"),
        ("newGame({level: 'easy', mode: 'x'})", "BadArgument", "mode"),
        ("newGame({level: 'easy', seed: NaN})", "BadArgument", "seed"),
        ("newGame({level: 'easy', start: [8, 0]})", "BadArgument", "8"),
        ("newGame({levle: 'hard'})", "BadArgument", "levle"),
        ("newGame('easy')", "BadArgument", "object"),
        ("newGame({width: 5, height: 5, mines: 17})", "ImpossibleBoard", "16"),
        ("newGame({width: 501, height: 5, mines: 1})", "ImpossibleBoard", "500"),
        ("newGame({width: 5.5, height: 5, mines: 1})", "BadArgument", "5.5"),
        ("newGame({layout: ['..', '.']})", "BadArgument", "ow"),
        ("newGame({layout: 7})", "BadArgument", "ow"),
        ("reveal(5, 0)", "BadArgument", "5 by 4"),
        ("reveal()", "BadArgument", "square"),
        ("flag('1', true)", "BadArgument", "square"),
        ("newGame(window)", "BadArgument", "plain data"),
        ("deal({width: 9, height: 9, mines: 9})", "BadArgument", "start"),
        ("deal({width: 2, height: 5, mines: 1, start: [0, 2]})", "GaveUp", ""),
    ):
        is_error, got, message = refusal(player, call)
        assert (is_error, got) == (True, name) and cause in message, (call, message)
    assert player.rows == OPENED


def test_an_action_that_does_not_apply_leaves_the_state_unchanged(visit):
    player = visit()
    state = player.state
    assert [player.call(name) for name in ("pause", "resume", "hint")] == [state] * 3


def test_a_new_game_cancels_dealing_and_settles_its_promise(visit):
    states = visit().page.evaluate("""async () => {
        await pencilMines.newGame({width: 500, height: 500, mines: 80000, seed: 1});
        const first = pencilMines.reveal(9, 9), during = pencilMines.state().status;
        await pencilMines.newGame({level: "easy"});
        return [during, (await first).level, pencilMines.state().status];
    }""")
    assert states == ["dealing", "easy", "ready"]


def test_thousands_of_calls_leak_no_frames(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    player.page.evaluate("""async () => {
        for (let n = 0; n < 1500; n++) {
            await pencilMines.flag(0, 2);
            await pencilMines.flag(9, 9).catch(() => {});
        }
    }""")
    assert player.call("flag", 0, 2)["rows"][2] == "F212#"
