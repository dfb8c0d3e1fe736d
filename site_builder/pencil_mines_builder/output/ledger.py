"""The record, kept in an output folder, of which files there the builder wrote."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from pencil_mines_builder.content import Content, sha256_of
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.output.writing import write_file

NAME = ".pencil-mines-ledger.json"
FORMAT = 1


class Versioned(msgspec.Struct, frozen=True):
    format: int


class Ledger(Versioned, frozen=True):
    # A file is the builder's only while it has one of these SHA-256 digests. There are several
    # while a build is under way, so that the next one can finish after a kill.
    files: dict[str, list[str]]
    # Hashed assets that are kept only because pages of the previous build may still be open.
    previous: list[str]

    def wrote(self, name: str, content: Content) -> bool:
        return sha256_of(content) in self.files.get(name, ())

    def expecting(self, files: Mapping[str, Content]) -> "Ledger":
        """The ledger that is true at every moment while these files are being written."""
        either = {
            name: sorted({*self.files.get(name, ()), sha256_of(content)})
            for name, content in files.items()
        }
        return Ledger(FORMAT, self.files | either, sorted(set(self.previous) - set(files)))

    def finished(
        self, files: Mapping[str, Content], previous: set[str], reworded: set[str]
    ) -> "Ledger":
        """Earlier words count among the latest assets, and so become previous when those do."""
        kept = {name: self.files[name] for name in previous | reworded}
        written = {name: [sha256_of(content)] for name, content in files.items()}
        return Ledger(FORMAT, kept | written, sorted(previous))


EMPTY = Ledger(FORMAT, {}, [])


def read_ledger(folder: Path) -> Ledger:
    path = folder / NAME
    if not path.exists():
        return EMPTY
    text = path.read_bytes()
    try:
        if msgspec.json.decode(text, type=Versioned).format > FORMAT:
            cause = "a newer pencil-mines built this folder. Upgrade, or pass --force."
            raise BuildError(cause, path)
        ledger = msgspec.json.decode(text, type=Ledger)
        if not all(map(stays_inside, ledger.files)):
            raise ValueError("it names a file outside its folder")
        if not set(ledger.previous) <= set(ledger.files):
            raise ValueError("it keeps a file that it does not list")
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        cause = f"this list of the builder's files is damaged ({error}). --force starts a new one."
        raise BuildError(cause, path) from error
    return ledger


def write_ledger(folder: Path, ledger: Ledger) -> None:
    text = msgspec.json.format(msgspec.json.encode(ledger, order="deterministic"), indent=1)
    write_file(folder / NAME, text + b"\n")


def stays_inside(name: str) -> bool:
    path = Path(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts and "\0" not in name
