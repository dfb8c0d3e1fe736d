"""A review in plain words: how much was proved, how much was luck, and what to practise."""

from browser import document

from pencil_mines.reasoning.referee import BLUNDER, FIRST, FORCED, NEEDLESS, PROVED, UNKNOWN
from pencil_mines.reasoning.review_notes import THOUGHT, luck_of
from pencil_mines.rules.figures import figures_of
from pencil_mines.rules.moves import DISARM, FLAG
from pencil_mines.web.features.history.figures_list import show_figures
from pencil_mines.web.features.odds_words import percent
from pencil_mines.web.features.replay.judging import Judging
from pencil_mines.web.features.shown_step import link_lesson
from pencil_mines.web.page import listen
from pencil_mines.web.tasks import Task
from pencil_mines.web.text import SPACE, number, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LEAST_CHANCE_TOLD = 0.005


class Summary:
    def __init__(self, element: "Any") -> None:
        self._element = element
        self._words, self._notes = element.querySelector("p"), element.querySelector("ul")
        self._lessons = element.querySelector("[data-lessons]")
        self._figures = element.querySelector("details")
        self._judging: "Judging | None" = None
        self._task: "Task | None" = None
        listen(self._figures, "toggle", lambda event: self._count_figures())

    def begin(self, judging: Judging) -> None:
        self._judging, self._figures.open = judging, False
        self.show(judging)

    def end(self) -> None:
        self._judging = None
        if self._task:
            self._task.cancel()

    def show(self, judging: Judging) -> None:
        review = judging.review
        counts = dict.fromkeys((FIRST, PROVED, BLUNDER, NEEDLESS, FORCED, UNKNOWN), 0)
        counts[THOUGHT] = len(judging.thoughts)
        for verdict in review.verdicts:
            if verdict:
                counts[verdict] += 1
        self._element.setAttribute("aria-busy", "false" if judging.is_done else "true")
        if judging.is_done:
            self._words.textContent = SPACE.join(_sentences(judging, counts))
        else:
            share = review.judged / max(1, len(review.verdicts))
            self._words.textContent = say("replay.progress", share=percent(share))
        for mark in [*self._notes.querySelectorAll("[data-note]")]:
            item, count = mark.parentElement, counts[mark.getAttribute("data-note")]
            item.hidden, item.querySelector("b").textContent = not count, number(count)
        self._lessons.hidden = not judging.lessons
        self._lessons.querySelector("span").replaceChildren(*map(_link, judging.lessons))

    def _count_figures(self) -> None:
        if not (self._judging and self._figures.open):
            return
        replay, playback = self._judging.replay, self._judging.playback
        moves, list_ = replay.moves, self._figures.querySelector("div")
        flagged = any(move[0] in (FLAG, DISARM) for move, _ in moves)
        ms = moves[-1][1]
        board = playback.board_at(len(moves))
        task = self._task = Task(figures_of(board, ms, replay.clicks, flagged))
        task.run(lambda: show_figures(list_, task.result))


def _sentences(judging: Judging, counts: dict[str, int]) -> list[str]:
    guesses = counts[NEEDLESS] + counts[FORCED]
    judged = counts[PROVED] + counts[BLUNDER] + counts[UNKNOWN] + guesses
    words = [say("replay.proved", proved=number(counts[PROVED]), count=judged)] if judged else []
    luck = luck_of(judging.review)
    if counts[UNKNOWN] or luck is None:
        words.append(say("replay.luck.unknown"))
    elif not guesses:
        if not counts[BLUNDER]:  # after one, it would read as praise
            words.append(say("replay.luck.none"))
    elif luck < LEAST_CHANCE_TOLD:
        words.append(say("replay.luck.tiny", chance=percent(0.01)))
    else:
        words.append(say("replay.luck.some", chance=percent(luck)))
    if judged and not (counts[NEEDLESS] or counts[BLUNDER] or counts[UNKNOWN] or judging.lessons):
        words.append(say("replay.flawless"))
    if judging.replay.aided:
        words.append(say("replay.aided"))
    return words


def _link(lesson: str) -> "Any":
    link = document.createElement("a")
    link_lesson(link, lesson)
    return link
