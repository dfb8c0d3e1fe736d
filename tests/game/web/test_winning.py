"""How a win looks, and how moves are drawn and sound."""

import pytest

from tests.support.boards import SMALL, win_by_reasoning

pytestmark = pytest.mark.long

COUNT_MOTION = """window.motions = 0;
new MutationObserver(() => (motions += document.querySelectorAll(".shading").length))
  .observe(document, { subtree: true, childList: true });"""
# Sounds go to a recording in place of the speakers.
RECORD = """window.AudioContext = function () {
  window.recording = new OfflineAudioContext(1, 44100, 44100);
  recording.resume = () => {};
  return recording;
};"""
LOUDEST = """async () => (await recording.startRendering()).getChannelData(0)
  .reduce((most, sample) => Math.max(most, Math.abs(sample)))"""


def test_a_won_board_has_flags_a_counter_at_0_and_the_tick_but_the_state_keeps_its_mines(visit):
    player = visit()
    player.lay(SMALL, start=(0, 0))
    assert not player.find(".praise").is_visible()
    player.clear(SMALL)
    for _ in ("now", "after a reload"):
        assert (player.drawn[2:], player.rows[2:]) == (["F212F", "12F21"], ["*212*", "12*21"])
        assert player.find("[data-part=mines-left]").inner_text() == "0"
        assert player.find(".tick").is_visible() and not player.find(".star").is_visible()
        player.reload()


def test_a_best_time_gets_a_star_and_stands_in_the_list_of_levels(visit):
    player = visit()
    best = player.find("[data-turn-to=easy] [data-best-time]")
    assert best.inner_text() == ""
    player.call("reveal", 3, 4)
    win_by_reasoning(player)
    assert player.find(".star").is_visible()
    best.filter(has_text=":").wait_for()
    assert best.inner_text() in player.message


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_moves_are_animated_unless_motion_is_unwanted_and_never_wait_for_it(visit, motion):
    player = visit(before=COUNT_MOTION, reduced_motion=motion)
    player.open_setup()
    player.close_setup()
    player.lay(SMALL)
    for move, square in (("reveal", (0, 0)), ("flag", (0, 2))):
        player.page.evaluate("motions = 0")
        assert player.call(move, *square)["rows"] == player.drawn
        if motion != "reduce":
            player.wait_until("motions > 0")
        player.wait_until("!document.querySelector('.shading')")
    assert (player.page.evaluate("motions") > 0) == (motion != "reduce")


@pytest.mark.parametrize("move", [("reveal", 1, 3), ("flag", 0, 2), ("reveal", 0, 2)])
def test_sounds_are_off_at_first_and_quiet_when_on(visit, move):
    player = visit(before=RECORD)
    player.open_setup()
    player.close_setup()
    player.lay(SMALL, start=(0, 0))
    assert player.page.evaluate("window.recording") is None
    player.choose("sound")
    player.call(*move)
    assert 0.01 < player.page.evaluate(LOUDEST) < 0.5
