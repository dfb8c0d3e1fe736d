"""No guessing boards through `pencilMines.deal`, against Simon Tatham's Mines in native C."""

import subprocess
import time

from pencil_mines.rules.levels import LEVELS, LOGICS, STANDARD, TOUGH
from tests.benchmarks.report import show
from tests.support.programs import find

# Level, logic, boards in each round, and the target.
WORK = (
    ("hard", STANDARD, 100, 4),
    ("expert", STANDARD, 60, 1.8),
    ("superhuman", STANDARD, 20, 0.8),
    ("extraterrestrial", STANDARD, 6, 0.6),
    ("hard", TOUGH, 60, 12),
    ("expert", TOUGH, 40, 12),
)
ROUNDS = 5

DEAL = """async ([width, height, mines, logic, first, count]) => {
  const began = performance.now();
  for (let seed = first; seed < first + count; seed++) {
    const start = [seed * 7 % width, seed * 11 % height];
    await pencilMines.deal({ width, height, mines, logic, start, seed });
  }
  return performance.now() - began;
}"""

# A message that the page passes to itself for ever. A long wait for it means a held page.
WATCH_HOLDS = """() => {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  window.longestHold = 0;
  port1.onmessage = () => {
    longestHold = Math.max(longestHold, performance.now() - last);
    last = performance.now();
    port2.postMessage(0);
  };
  port2.postMessage(0);
}"""
DEAL_EACH = """async ([width, height, mines, logic, count]) => {
  for (let seed = 0; seed < count; seed++) {
    await pencilMines.deal({ width, height, mines, logic, start: [0, 0], seed });
    await new Promise((done) => setTimeout(done));
  }
  return longestHold;
}"""


def native(level, count, seed):
    """Milliseconds for some boards, less the time that the program takes to start."""

    def run(boards):
        order = f"{level.width}x{level.height}n{level.mines}#{seed}"
        began = time.perf_counter()
        subprocess.run(
            [find("sgt-mines"), "--generate", str(boards), order], check=True, capture_output=True
        )
        return (time.perf_counter() - began) * 1000

    return run(count + 1) - run(1)


def against_native(bench):
    with bench.visit() as player:
        player.open_setup()  # so that the late code is there
        player.close_setup()
        for name, logic, count, target in WORK:
            level, ours, peer = LEVELS[name], 0, 0
            for turn in range(ROUNDS):
                ours += player.page.evaluate(DEAL, [*level.size, logic, turn * count, count])
                peer += native(level, count, turn)
            boards = ROUNDS * count
            figure = f"{ours / boards:.1f} ms, peer {peer / boards:.1f} ms, {ours / peer:.2f} ×"
            show(f"{name}, {logic}, mean of {boards}", figure, ours / peer, target)
    show("Yardstick", bench.stock)


def longest_holds(bench):
    with bench.visit() as player:
        player.open_setup()
        player.close_setup()
        player.page.evaluate(WATCH_HOLDS)
        longest = max(
            player.page.evaluate(DEAL_EACH, [*level.size, logic, 30])
            for level in LEVELS.values()
            for logic in LOGICS
        )
    show("Longest hold while dealing presets", f"{longest:.0f} ms, {bench.stock}", longest, 50)
