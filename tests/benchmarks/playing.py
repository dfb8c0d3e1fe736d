"""What a player waits for during a game."""

from statistics import fmean, median

from pencil_mines.rules.history import MOST_MOVES
from pencil_mines.rules.levels import LEVELS, PHONE_LEVELS
from tests.benchmarks.dealing import WATCH_HOLDS
from tests.benchmarks.report import p95, show
from tests.support.chromium import on_path
from tests.support.player import PHONE

TAPS = 30
PRESS_MS = 80  # about as long as a finger stays down
# From an event until the frame with the opening is painted.
WATCH_TAP = """(name) => {
  let began;
  addEventListener(name, (event) => (began = event.timeStamp), true);
  const game = document.querySelector("[data-game]"), { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (window.tapTook ??= performance.now() - began);
  new MutationObserver(() => {
    if (/playing|won/.test(game.dataset.status)) requestAnimationFrame(() => port2.postMessage(0));
  }).observe(game, { attributeFilter: ["data-status"] });
}"""

# Plays safe-start games by hints, so that some positions are stuck, and times the middle half.
HINTS = """async ([width, height, mines, seed, withOdds]) => {
  const start = [width >> 1, height >> 1];
  const order = { width, height, mines, seed, start, mode: "safe-start" };
  const layout = await pencilMines.deal(order), times = [];
  const pause = () => new Promise((done) => setTimeout(done));
  let state = await pencilMines.newGame(order);
  if (withOdds) document.querySelector("[data-do=odds]").dispatchEvent(new Event("click"));
  await pause();
  while (state.status == "playing") {
    let began = performance.now(), { hint } = await pencilMines.hint();
    let took = performance.now() - began;
    if (!hint) {
      const safe = (y) => [...layout[y]].findIndex((sign, x) => sign + state.rows[y][x] == ".#");
      const y = layout.findIndex((_, y) => safe(y) >= 0);
      hint = { x: safe(y), y };
    }
    await pause();
    began = performance.now();
    state = await pencilMines[hint.isMine ? "flag" : "reveal"](hint.x, hint.y);
    if (withOdds) {
      const line = document.querySelector("[data-part=offer]");
      while (state.status == "playing" && !line.textContent) await pause();
      took = performance.now() - began;
    }
    const done = state.opened / (width * height - mines);
    if (done > 0.25 && done < 0.75) times.push(took);
    await pause();
  }
  return times;
}"""

# Plays some way into a game, then turns the odds on: counting, writing and painting all count.
ODDS_HOLD = """async ([level, seed]) => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  let state = await pencilMines.newGame({ level, seed, start: [10, 10] });
  for (let move = 0; move < 30 + seed * state.width / 3; move++) {
    const { hint } = await pencilMines.hint();
    state = await pencilMines[hint.isMine ? "flag" : "reveal"](hint.x, hint.y);
  }
  await pause(300);
  longestHold = 0;
  document.querySelector("[data-do=odds]").dispatchEvent(new Event("click"));
  while (!document.querySelector("[data-part=offer]").textContent) await pause(10);
  await pause(500);
  return longestHold;
}"""

# Opens numbered squares in view by mouse events, and makes the browser restyle after each.
MOVES = """async ([width, height, mines, seed, isSaved]) => {
  const start = [width >> 1, height >> 1];
  const order = { width, height, mines, seed, start, mode: "safe-start" };
  const layout = await pencilMines.deal(order), times = [];
  await (isSaved ? pencilMines.resume() : pencilMines.newGame(order));
  await new Promise((done) => setTimeout(done, 100));
  for (const cell of document.querySelectorAll("[role=gridcell][data-s='#']")) {
    const x = +cell.dataset.x, y = +cell.dataset.y;
    const beside = (dy) => layout[y + dy]?.slice(Math.max(0, x - 1), x + 2).includes("*");
    const near = [-1, 0, 1].some(beside);
    if (layout[y][x] == "*" || !near || times.length == 210) continue;
    const began = performance.now();
    for (const type of ["mousedown", "mouseup"]) {
      cell.dispatchEvent(new MouseEvent(type, { bubbles: true }));
    }
    cell.offsetWidth;
    times.push(performance.now() - began);
    if (cell.dataset.s == "#") throw new Error("the square did not open");
    await new Promise(requestAnimationFrame);
  }
  return times;
}"""

# Starts that game, and lengthens its saved history by a flag that goes on and comes off again.
LONG_HISTORY = """async ([width, height, mines, seed, pairs]) => {
  const start = [width >> 1, height >> 1];
  await pencilMines.newGame({ width, height, mines, seed, start, mode: "safe-start" });
  await pencilMines.pause();
  const key = Object.keys(localStorage).find((key) => key.includes(`game//custom-${width}`));
  const padding = "f,499,499,36000000 u,499,499,36000000 ".repeat(pairs);
  localStorage[key] = localStorage[key].replace("\\nhistory ", (line) => line + padding);
}"""

GAMES = """async ([first, count]) => {
  for (let seed = first; seed < first + count; seed++) {
    const level = ["easy", "medium", "hard", "expert"][seed % 4];
    let state = await pencilMines.newGame({ level, seed, start: [3, 3] });
    await pencilMines.hint();
    while (state.status == "playing") {
      const y = state.rows.findIndex((row) => row.includes("#"));
      state = await pencilMines.reveal(state.rows[y].indexOf("#"), y);
    }
    await new Promise((done) => setTimeout(done));
  }
}"""


def time_tap(bench, level, turn, press_ms):
    """From the lift of a real press, or from the landing of one that takes no time."""
    with bench.visit(f"{bench.url}?level={level.name}", PHONE, slowed=4) as player:
        player.page.evaluate(WATCH_TAP, "pointerup" if press_ms else "pointerdown")
        place = player.centre(turn * 3 % level.width, turn * 7 % level.height)
        player.page.wait_for_timeout(1000)  # a person looks before tapping
        if press_ms:
            player.touch("touchStart", place)
            player.page.wait_for_timeout(press_ms)
            player.touch("touchEnd")
        else:
            player.page.touchscreen.tap(*place)
        player.page.wait_for_timeout(300)
        return player.page.wait_for_function("() => window.tapTook").json_value()


def first_tap(bench):
    for level, press_ms in [(level, PRESS_MS) for level in PHONE_LEVELS] + [(LEVELS["hard"], 0)]:
        times = [time_tap(bench, level, turn, press_ms) for turn in range(TAPS)]
        figure = f"{p95(times):.0f} ms, median {median(times):.0f}, {bench.stock}"
        show(f"{level.name}, pressed {press_ms} ms, slowed 4 ×, p95", figure, p95(times), 100)


def hints_and_odds(bench):
    expert = LEVELS["expert"].size
    for work, with_odds in (("Hint", False), ("A move and its odds", True)):
        with bench.visit() as player:
            player.call("hint")
            runs = [player.page.evaluate(HINTS, [*expert, seed, with_odds]) for seed in range(10)]
        times = [took for run in runs for took in run]
        figure = f"{p95(times):.0f} ms of {len(times)}, {bench.stock}"
        show(f"{work}, mid-game Expert, p95", figure, p95(times), 100)
    for name in ("expert", "superhuman", "extraterrestrial"):
        with bench.visit() as player:
            player.call("hint")
            player.page.evaluate(WATCH_HOLDS)
            holds = [player.page.evaluate(ODDS_HOLD, [name, seed]) for seed in range(12)]
        figure = f"{max(holds):.0f} ms, median {median(holds):.0f}, {bench.stock}"
        show(f"Longest hold for the odds, {name}", figure, max(holds), 50)


def moves(bench):
    largest = (500, 500, 50_000)
    sizes = {
        "Expert": LEVELS["expert"].size,
        "100 × 100": LEVELS["extraterrestrial"].size,
        "500 × 500": largest,
    }
    longest = "500 × 500, near the history's limit"
    times = {name: [] for name in (*sizes, longest)}
    with bench.visit() as player:
        for seed in range(5):
            for name, size in sizes.items():
                times[name] += player.page.evaluate(MOVES, [*size, seed])
            player.page.evaluate(LONG_HISTORY, [*largest, seed, MOST_MOVES // 2 - 200])
            times[longest] += player.reload().page.evaluate(MOVES, [*largest, seed, True])
    expert = fmean(times.pop("Expert"))
    show("Opening a square on Expert, mean", f"{expert:.2f} ms, {bench.stock}")
    for name, mean in zip(times, map(fmean, times.values()), strict=True):
        show(f"On {name}", f"{mean:.2f} ms, {mean / expert:.2f} ×", mean / expert, 2)


def memory(bench):
    # Without the optimising compiler, whose code would count as growth.
    jitless = bench.browser.browser_type.launch(
        executable_path=on_path(), args=["--js-flags=--jitless"]
    )
    with jitless, bench.visit(browser=jitless) as player:
        session = player.page.context.new_cdp_session(player.page)

        def heap_after(first, count):
            player.page.evaluate(GAMES, [first, count])
            session.send("HeapProfiler.collectGarbage")
            return session.send("Runtime.getHeapUsage")["usedSize"] / 1e6

        before, after = heap_after(0, 40), heap_after(40, 200)
    figure = f"{before:.2f} MB, then {after:.2f} MB, {after / before:.2f} ×"
    show("Heap over 200 games", figure, after / before, 1.1)
