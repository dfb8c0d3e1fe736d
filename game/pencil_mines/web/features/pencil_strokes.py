"""A move is drawn as a pencil would: an opening is rubbed out in a ripple, and a flag is drawn.

The squares change at once. What moves is shading that lies over them for a moment and takes no
presses, so nothing waits for it.
"""

from browser import document, window

from pencil_mines.screen.drawn_board import Change
from pencil_mines.screen.turning import Place
from pencil_mines.session import Outcome, Session
from pencil_mines.web.page import listen, to_js
from pencil_mines.web.view.board import BoardView

RINGS = 4
REACH = 14  # squares from the move, beyond which nothing is animated
RING_MS, RUB_MS, FLAG_MS = 45, 130, 170
RUBBED = to_js({"opacity": [0.6, 0]})
SMUDGED = to_js({"opacity": [0, 0.5, 0]})
UNCOVERED = to_js({"opacity": [1, 0]})
DRAWN = to_js({"clipPath": ["inset(0 0 25% 0)", "inset(0 0 100% 0)"]})  # from the foot up


class PencilStrokes:
    def __init__(self, session: Session, board: BoardView) -> None:
        self._board = board
        self._is_unwanted = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._changes: list[Change] = []
        board.redrawn.subscribe(self._note_changes)
        session.moved.subscribe(self._animate)

    def _note_changes(self, changes: list[Change]) -> None:
        self._changes = changes

    def _animate(self, outcome: Outcome) -> None:
        if self._is_unwanted.matches:
            return
        changes = self._changes
        if outcome.started:
            # Shading would make the first opening half as late again, so it follows that frame.
            window.requestAnimationFrame(
                lambda time: window.setTimeout(lambda: self._draw(outcome, changes, SMUDGED), 20)
            )
        else:
            self._draw(outcome, changes, RUBBED)

    def _draw(self, outcome: Outcome, changes: list[Change], rubbing: object) -> None:
        origin = self._board.viewport.turn.place_of(outcome.square)
        hidden = [(x, y, sign) for x, y, was, sign in changes if was in "#?"]
        opened = [(x, y) for x, y, sign in hidden if sign in "012345678abcdefgh"]
        self._ripple(origin, opened, rubbing, 1)
        flagged = [(x, y) for x, y, sign in hidden if sign == "F"]
        if outcome.opened:  # a win flags the mines
            self._ripple(origin, flagged, UNCOVERED, 3)
        elif flagged:
            self._shade(flagged, DRAWN, FLAG_MS, 0)

    def _ripple(self, origin: Place, places: list[Place], frames: object, slowness: int) -> None:
        distances = [max(abs(x - origin[0]), abs(y - origin[1])) for x, y in places]
        width = min(max([0, *distances]), REACH) // RINGS + 1
        rings: dict[int, list[Place]] = {}
        for place, distance in zip(places, distances):
            if distance <= REACH:
                rings.setdefault(distance // width, []).append(place)
        for ring, members in rings.items():
            self._shade(members, frames, RUB_MS * slowness, ring * RING_MS * slowness)

    def _shade(self, places: list[Place], frames: object, ms: int, delay: int) -> None:
        size = self._board.viewport.size
        columns, rows = zip(*places)
        left, top = min(columns), min(rows)
        outline = "".join(
            [f"M{(x - left) * size} {(y - top) * size}h{size}v{size}h-{size}z" for x, y in places]
        )
        box = (left, top, max(columns) + 1 - left, max(rows) + 1 - top)
        edges = [f"{name}:{n * size}px" for name, n in zip(("left", "top", "width", "height"), box)]
        shading = document.createElement("div")
        shading.className = "shading"
        shading.style.cssText = ";".join([*edges, f'clip-path:path("{outline}")'])
        self._board.element.appendChild(shading)
        motion = shading.animate(frames, to_js({"duration": ms, "delay": delay, "fill": "both"}))
        listen(motion, "finish", lambda event: shading.remove())
