"""Games that pass through positions with too many layouts to work through."""

from pencil_mines.dealing.rng import Rng
from pencil_mines.reasoning.budget import WORK_LIMIT, WORK_PER_STEP, Budget
from pencil_mines.reasoning.referee import LIMITS_SAVED, WORK_PER_MOVE
from pencil_mines.reasoning.review import Review
from pencil_mines.steps import finish
from tests.game.played import careful_game, random_layout, scattered_game


def reviewed(replay, limit=WORK_LIMIT):
    review = Review(replay, limit)
    finish(review.run())
    return review


def test_the_limit_turns_verdicts_unknown_and_never_wrong():
    replay = scattered_game(random_layout(20, 16, 66, Rng(1)), 1, wait=1000)
    whole, limited = reviewed(replay), reviewed(replay, limit=8_000)
    assert "unknown" not in whole.verdicts
    assert limited.verdicts.count("unknown") >= 10
    for index, verdict in enumerate(limited.verdicts):
        expected = (whole.verdicts[index], whole.chances[index])
        assert (verdict, limited.chances[index]) in (expected, ("unknown", None))


def test_tangled_positions_share_the_work_and_leave_the_later_moves_their_verdicts(monkeypatch):
    work, spend = [], Budget.spend
    monkeypatch.setattr(Budget, "spend", lambda self, some: work.append(some) or spend(self, some))
    replay = scattered_game(random_layout(26, 26, 150, Rng(2)), 2, wait=1000)
    verdicts = [verdict for verdict in reviewed(replay, limit=200_000).verdicts if verdict]
    assert verdicts.count("unknown") >= 30
    assert sum(work) <= LIMITS_SAVED * 200_000 + (WORK_PER_MOVE + WORK_PER_STEP) * len(verdicts)
    assert verdicts[-30:].count("proved") >= 25 and "unknown" not in verdicts[-30:]


def test_a_careful_game_on_a_large_board_has_no_unknown():
    review = reviewed(careful_game((50, 50, 500), 1))
    assert set(review.verdicts) == {None, "first", "proved", "needless", "forced"}
