"""The one place that prints. Results go to standard output, and all else to standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from pencil_mines_builder.errors import BuildError, Warn


def say(text: str) -> None:
    click.echo(printable(text))


def print_file(content: bytes) -> None:
    """Byte for byte, whatever the terminal's encoding, so that it can be redirected."""
    click.echo(content, nl=False)


def note(text: str) -> None:
    complain(click.style("note:", bold=True), text)


def warn(text: str) -> None:
    complain(click.style("warning:", fg="yellow", bold=True), text)


def fail(text: str) -> None:
    complain(click.style("error:", fg="red", bold=True), text)


def complain(label: str, text: str) -> None:
    click.echo(f"{label} {printable(text)}", err=True)


def printable(text: str) -> str:
    """Messages quote people's files, whose control characters must not drive the terminal."""
    visible = "".join(map(escaped, text))
    encoding = sys.stdout.encoding or "utf-8"
    return visible.encode(encoding, "backslashreplace").decode(encoding)


def escaped(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # a stray byte in a file's name
        return f"\\x{ord(character) & 0xFF:x}"
    return ascii(character)[1:-1] if is_control(character) else character


def is_control(character: str) -> bool:
    return character not in "\n\t" and (character < " " or "\x7f" <= character <= "\x9f")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


@contextmanager
def warnings(*, strict: bool = False) -> Iterator[Warn]:
    """Collects warnings and shows each once, at the end. When strict, any of them is an error."""
    collected: list[str] = []
    try:
        yield collected.append
    finally:
        for text in dict.fromkeys(collected):
            warn(text)
    if strict and collected:
        raise BuildError(f"--strict stopped at {counted(len(set(collected)), 'warning')}.")


@contextmanager
def progress(first_step: str) -> Iterator[Callable[[str], None]]:
    """Names the step under way beside a spinner, on a terminal only."""
    if not sys.stderr.isatty():
        yield lambda step: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status(Text(first_step)) as status:
        yield lambda step: status.update(Text(step))
