"""A level's recent times, drawn in pencil, with their average and the share won."""

from pencil_mines.rules.clock import clock_face, to_hundredths
from pencil_mines.saving.past_games import WON, Result, average_time, share_won
from pencil_mines.web.features.elements import add, add_drawn
from pencil_mines.web.text import exact_time, number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIDTH, HEIGHT = 200, 82
LEFT, RIGHT = 42, 195  # the scale's labels stand to the left
TOP, BOTTOM, LOSSES = 7, 63, 76  # the slowest time, the fastest, and the row of crosses
WIDEST_STEP = 24
TICK = 2  # half of a mark's width


def show_chart(parent: "Any", results: list[Result], size: str) -> None:
    """`size` names the board, where the level's name does not."""
    told = [to_hundredths(it.ms) if WON in it.marks else say("history.lost") for it in results]
    label = say("history.chart", results=", ".join(told))
    top = 0 if share_won(results) else BOTTOM  # with no times, only the crosses need room
    attributes = {"viewBox": f"0 {top} {WIDTH} {HEIGHT - top}", "role": "img", "aria-label": label}
    average = average_time(results)
    _draw(add_drawn(parent, "svg", attributes), results, average)
    share = number(share_won(results), 0, "percent")
    lines = [size, say("history.share_won", count=len(results), share=share)]
    if average is not None:
        lines.append(say("history.average", time=exact_time(average)))
    for line in lines:
        if line:
            add(parent, "small", line)


def _draw(svg: "Any", results: list[Result], average: "int | None") -> None:
    times = [it.ms for it in results if WON in it.marks]
    # Whole seconds, so that the scale's labels are true.
    low, high = min(times, default=0) // 1000 * 1000, (max(times, default=0) // 1000 + 1) * 1000
    step = min(WIDEST_STEP, (RIGHT - LEFT) / max(1, len(results) - 1))

    def height(ms: int) -> int:
        return BOTTOM - (ms - low) * (BOTTOM - TOP) // (high - low)

    def stroke(kind: str, path: str) -> None:
        if path:
            add_drawn(svg, "path", {"class": kind, "d": path})

    stroke("axes", f"M{LEFT - 6} 2q1 34 -.4 68q80 -1.4 {WIDTH - LEFT + 5} .3")
    for ms in (high, low) if times else ():
        place = {"x": str(LEFT - 9), "y": str(height(ms) + 3)}
        add_drawn(svg, "text", place).textContent = clock_face(ms)
    if average is not None:
        stroke("average", f"M{LEFT - 3} {height(average)}H{WIDTH - 2}")
    places = [(LEFT + int(index * step), it) for index, it in enumerate(results)]
    fair = [f"{x} {height(it.ms)}" for x, it in places if it.is_fair_win]
    stroke("times", "M" + "L".join(fair) if fair else "")
    for x, result in places:
        if WON in result.marks:
            kind = "dot" if result.is_fair_win else "ring"
            y = str(height(result.ms))
            add_drawn(svg, "circle", {"class": kind, "r": str(TICK), "cx": str(x), "cy": y})
        else:
            stroke("cross", f"M{x - TICK} {LOSSES - TICK}l4 4.4m.2 -4.6l-4.2 4.4")
