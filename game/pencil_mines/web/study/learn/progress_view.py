"""Keeps the player's progress, and shows it in the list of lessons and over each board."""

from browser import document, window

from pencil_mines.lessons.course import needed_to_pass
from pencil_mines.saving.lesson_progress import LessonProgress
from pencil_mines.saving.storage import Storage
from pencil_mines.web.page import find_all, listen
from pencil_mines.web.text import say


class ProgressView:
    def __init__(self, storage: Storage) -> None:
        self._progress = LessonProgress(storage)
        for name in ("storage", "pageshow"):  # another tab or a later page may have added to it
            listen(window, name, lambda event: self._show())
        self._show()

    def add_solved(self, lesson: str) -> bool:
        """Returns whether that has just passed the lesson."""
        self._progress.add_solved(lesson)
        self._show()
        return self._progress.load()[lesson] == needed_to_pass(lesson)

    def _show(self) -> None:
        progress = self._progress.load()
        for note in find_all("[data-progress]"):
            lesson = note.getAttribute("data-progress")
            solved, needed = progress.get(lesson, 0), needed_to_pass(lesson)
            is_passed = solved >= needed
            if is_passed:
                note.textContent = say("learn.passed")
            elif solved or (needed > 1 and note.matches(".practice *")):
                note.textContent = say("learn.progress", solved=solved, needed=needed)
            else:
                note.textContent = ""
            note.toggleAttribute("data-passed", is_passed)
            document.getElementById(lesson).toggleAttribute("data-is-passed", is_passed)
