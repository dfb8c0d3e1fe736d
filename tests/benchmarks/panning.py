"""How smoothly a large board pans, against the same page when nothing moves."""

from pencil_mines.screen.fitting import LARGEST_ZOOM, SMALLEST_ZOOM
from tests.benchmarks.report import p95, show
from tests.support.player import phone

SCREENS = {
    "1920 × 1080": {"viewport": {"width": 1920, "height": 1080}},
    "a phone": phone(390, 664) | {"device_scale_factor": 3},
}
ZOOMS = (SMALLEST_ZOOM, 28, LARGEST_ZOOM)
FRAMES, PIXELS_PER_FRAME = 240, 30

# Opens squares all around the middle, so that there are digits to draw.
BEGIN = """async (side) => {
  const order = { width: side, height: side, mines: side * side / 5, seed: 1, mode: "safe-start" };
  order.start = [side / 2, side / 2];
  const layout = await pencilMines.deal(order);
  await pencilMines.newGame(order);
  for (let n = 0; n < 320; n++) {
    const x = side / 2 - 40 + n * 37 % 80, y = side / 2 - 40 + (n >> 2);
    if (layout[y][x] == ".") await pencilMines.reveal(x, y);
  }
}"""
ZOOM = """(size) => {
  const view = document.querySelector(".window"), board = view.firstElementChild;
  const now = () => board.offsetWidth / board.ariaColCount;
  const { x, y, width, height } = view.getBoundingClientRect();
  for (let turn = 0; turn < 400 && now() != size; turn++) {
    const place = { clientX: x + width / 2, clientY: y + height / 2 };
    const deltaY = now() > size ? 1 : -1;
    view.dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, deltaY, ...place }));
  }
  if (now() != size) throw new Error("the zoom stopped at " + now());
}"""
# Goes diagonally, and bounces off the board's edges.
FRAME_TIMES = """async ([frames, speed]) => {
  const view = document.querySelector(".window"), times = [];
  const room = [view.scrollWidth - view.clientWidth, view.scrollHeight - view.clientHeight];
  const place = [view.scrollLeft, view.scrollTop], way = [0.8, 0.6];
  await new Promise(requestAnimationFrame);
  for (let last = performance.now(); times.length < frames; last += times.at(-1)) {
    for (const axis of speed ? [0, 1] : []) {
      const next = place[axis] + way[axis] * speed;
      if (next < 0 || next > room[axis]) way[axis] *= -1;
      place[axis] += way[axis] * speed;
    }
    if (speed) view.scrollTo(...place);
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - last);
  }
  return times;
}"""


def frames(bench):
    for screen, device in SCREENS.items():
        for side in (100, 500):
            with bench.visit(device=device) as player:
                player.page.evaluate(BEGIN, side)
                for size in ZOOMS:
                    player.page.evaluate(ZOOM, size)
                    player.page.wait_for_timeout(2000)
                    idle, panning = [
                        p95(player.page.evaluate(FRAME_TIMES, [FRAMES, speed]))
                        for speed in (0, PIXELS_PER_FRAME)
                    ]
                    figure = f"{panning:.0f} ms, idle {idle:.0f}, {panning / idle:.2f} ×"
                    show(f"{side} × {side} at {size} px, {screen}, p95", figure, panning / idle, 2)
