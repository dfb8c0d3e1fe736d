"""From a press of Review to the last verdict, and scrubbing through the replay."""

from statistics import median

from pencil_mines.dealing.rng import Rng
from pencil_mines.rules.levels import LEVELS
from pencil_mines.rules.moves import FLAG
from tests.benchmarks.dealing import WATCH_HOLDS
from tests.benchmarks.report import show
from tests.game.played import careful_game, random_layout, scattered_game

EXPERT, LARGE = LEVELS["expert"].size, LEVELS["extraterrestrial"].size
SCRUBS = 60

PLAY = """async ([layout, moves]) => {
  await pencilMines.newGame({ layout });
  for (const [call, x, y] of moves) await pencilMines[call](x, y);
  if (pencilMines.state().status != "won") throw new Error("the game was not won");
}"""

# The times until the replay is painted and until the last verdict, and the longest hold.
REVIEW = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const began = performance.now();
  longestHold = 0;
  document.querySelector("[data-do=review]").click();
  const verdicts = pencilMines.replay().then(({ moves }) => [performance.now() - began, moves]);
  while (pencilMines.state().status != "replaying") await frame();
  await frame();
  const shown = performance.now() - began, [judged, moves] = await verdicts;
  await frame();
  const unknown = moves.filter((move) => move.verdict == "unknown").length;
  return { shown, judged, hold: longestHold, unknown };
}"""

# Leaps to and fro over the whole game, each timed until the frame with its board is painted.
SCRUB = """async (count) => {
  const slider = document.querySelector("[data-replay] input[type=range]"), times = [];
  const { port1, port2 } = new MessageChannel();
  for (let turn = 1; turn <= count; turn++) {
    await new Promise(requestAnimationFrame);
    const began = performance.now(), before = slider.ariaValueText;
    slider.value = Math.round(slider.max * (turn * 0.618 % 1));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    port2.postMessage(0);
    await new Promise((done) => (port1.onmessage = done));
    times.push(performance.now() - began);
    if (slider.ariaValueText == before) throw new Error("the replay did not move");
  }
  return times;
}"""


def measure(bench, replay):
    """In a fresh page, so that the review's code is as cold as a player finds it."""
    moves = [["flag" if kind == FLAG else "reveal", x, y] for (kind, x, y), _ in replay.moves]
    with bench.visit() as player:
        player.page.evaluate(PLAY, [replay.layout.rows, moves])
        player.find("[data-do=review]:visible").first.wait_for()
        player.page.wait_for_timeout(1500)  # the win is drawn and kept first
        player.page.evaluate(WATCH_HOLDS)
        run = player.page.evaluate(REVIEW) | {"scrub": max(player.page.evaluate(SCRUB, SCRUBS))}
        player.page.evaluate("longestHold = 0")
        player.page.wait_for_timeout(1000)  # the view goes to the move, and its reason is found
        return run | {"rest": player.page.evaluate("longestHold")}


def report(bench, name, replays, targets):
    runs = [measure(bench, replay) for replay in replays]
    for key, work in (
        ("shown", "the replay shows"),
        ("judged", "the last verdict"),
        ("hold", "longest hold"),
        ("scrub", "longest scrub"),
        ("rest", "longest hold once it rests"),
    ):
        times = [run[key] for run in runs]
        figure = f"{max(times):.0f} ms, median {median(times):.0f}, {bench.stock}"
        show(f"{name}, {work}", figure, max(times), targets.get(key))
    moves, unknown = sum(len(each.moves) for each in replays), sum(run["unknown"] for run in runs)
    show(f"{name}, unknown verdicts", f"{unknown} in {moves} moves of {len(runs)} games")


def reviews(bench):
    smooth = {"hold": 50, "scrub": 50, "rest": 50}
    games = [careful_game(EXPERT, seed, slips=3 if seed % 2 else 20) for seed in range(8)]
    report(bench, "Expert", games, smooth | {"judged": 1000})
    report(bench, "100 × 100", [careful_game(LARGE, seed, slips=1) for seed in range(3)], smooth)
    # Well over a hundred lucky guesses, all over the board, each of which needs the odds.
    games = [scattered_game(random_layout(*EXPERT, Rng(seed)), seed, 1000) for seed in range(3)]
    report(bench, "Expert in random order", games, smooth | {"judged": 1000})
