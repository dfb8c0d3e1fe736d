"""Brings an output folder up to date, touching only what the builder wrote there."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pencil_mines_builder.content import Content, DiskFile, sha256_of, size_of
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.output.ledger import EMPTY, NAME, Ledger, read_ledger, write_ledger
from pencil_mines_builder.output.writing import remove_drafts, write_files
from pencil_mines_builder.site_paths import ASSETS, folders_above


def refuse_overlap(out: Path, sources: Iterable[Path]) -> None:
    """A site written among its sources would publish them, or become its own input."""
    advice = "Give the site a folder of its own, such as dist."
    for source in sources:
        real_out, real_source = Path(os.path.realpath(out)), Path(os.path.realpath(source))
        if source.exists() and real_source.is_relative_to(real_out):
            raise BuildError(f"the output folder holds a source, {source.name}. {advice}", out)
        if real_out.is_relative_to(real_source):
            raise BuildError(f"the output folder is in a source, {source.name}. {advice}", out)


def write_site(out: Path, site: Mapping[str, Content], *, force: bool = False) -> None:
    """Wherever this is stopped, every page in the folder has the assets that it names."""
    if os.path.lexists(out) and not out.is_dir():
        raise BuildError("the output folder is a file. Choose another with --out.", out)
    folder = Folder(out, force)
    site = {name: site[name] for name in sorted(site, key=writing_order) if name != NAME}
    previous, reworded = outgoing_assets(folder.ledger, site)
    stale = set(folder.ledger.files) - set(site) - previous - reworded
    displaced = in_the_way(stale, site)
    changed = {name: data for name, data in site.items() if not folder.holds(name, data)}
    folder.refuse_foreign(changed, displaced)
    # Someone else's file that happens to hold the right bytes stays theirs.
    ours = {name: data for name, data in site.items() if name in changed or folder.may_take(name)}

    write_ledger(out, folder.ledger.expecting(ours))
    folder.remove_drafts()
    folder.remove(displaced)
    write_files({out / name: data for name, data in changed.items()})
    folder.remove(stale - displaced)
    write_ledger(out, folder.ledger.finished(ours, previous, reworded))


def is_asset(name: str) -> bool:
    return name.startswith(ASSETS)


def is_words(name: str) -> bool:
    """Whether it is a language's script of messages, or a compressed copy of one."""
    return re.match(rf"{ASSETS}words\.\w+\.js\b", name) is not None


def writing_order(name: str) -> tuple[bool, bool, str]:
    """Assets come before the pages that name them, and the worker that caches both comes last."""
    return not is_asset(name), name.startswith("sw.js"), name


def outgoing_assets(ledger: Ledger, site: Mapping[str, Content]) -> tuple[set[str], set[str]]:
    """What an open tab or a CDN may still ask for: the previous assets, and earlier words.

    A build that changes no asset but the words forgets none, so a page keeps its words for as long
    as it keeps its code.
    """
    latest = set(filter(is_asset, ledger.files)) - set(ledger.previous)
    if all(map(is_words, latest ^ set(filter(is_asset, site)))):
        return set(ledger.previous) - set(site), latest - set(site)
    return latest - set(site), set()


def in_the_way(stale: set[str], site: Mapping[str, Content]) -> set[str]:
    """The old files that have to go first, because a file became a folder or the reverse."""
    folders = {above for name in site for above in folders_above(name)}
    return {
        name for name in stale if name in folders or any(up in site for up in folders_above(name))
    }


class Folder:
    """An output folder as a build found it. Symbolic links inside it are never followed."""

    def __init__(self, path: Path, force: bool) -> None:
        self.path = path
        self.force = force
        self._seen: dict[DiskFile, DiskFile] = {}  # so that an unchanged file is hashed once
        try:
            self.ledger = read_ledger(path)
        except BuildError:
            if not force:
                raise
            self.ledger = EMPTY

    def passes_a_link(self, name: str) -> bool:
        return any((self.path / part).is_symlink() for part in [name, *folders_above(name)])

    def file(self, name: str) -> DiskFile | None:
        path = self.path / name
        if not path.is_file() or self.passes_a_link(name):
            return None
        file = DiskFile.at(path)
        return self._seen.setdefault(file, file)

    def holds(self, name: str, content: Content) -> bool:
        file = self.file(name)
        return (
            file is not None and file.size == size_of(content) and file.sha256 == sha256_of(content)
        )

    def owns(self, name: str) -> bool:
        file = self.file(name)
        return file is not None and self.ledger.wrote(name, file)

    def may_take(self, name: str) -> bool:
        return self.force or self.owns(name)

    def refuse_foreign(self, names: Iterable[str], displaced: set[str]) -> None:
        leaving = {self.path / name for name in displaced if self.owns(name)}
        foreign = []
        for name in names:
            self.refuse_obstacles(name, leaving)
            path = self.path / name
            if os.path.lexists(path) and not is_folder(path) and not self.may_take(name):
                foreign.append(name)
        if foreign:
            name, *others = foreign
            edited = name in self.ledger.files
            cause = "was changed since it was built" if edited else "was not written by the builder"
            more = f" (and {len(others)} more)" if others else ""
            advice = (
                "Move it away, choose another folder with --out, or pass --force to replace it."
            )
            raise BuildError(f"this file{more} {cause}. {advice}", self.path / name)

    def refuse_obstacles(self, name: str, leaving: set[Path]) -> None:
        """Not even --force removes a folder, or writes through a link."""
        for path in (self.path / above for above in folders_above(name)):
            if os.path.lexists(path) and not is_folder(path) and path not in leaving:
                kind = "symbolic link" if path.is_symlink() else "file"
                raise BuildError(f"the site needs a folder here. Move this {kind} away.", path)
        path = self.path / name
        if is_folder(path):
            inside = {each for each in path.rglob("*") if not is_folder(each)}
            if not inside or inside - leaving:
                raise BuildError("the site needs a file here. Move this folder away.", path)

    def remove(self, names: Iterable[str]) -> None:
        for name in filter(self.owns, names):
            (self.path / name).unlink()
            for above in folders_above(name):
                with suppress(OSError):  # it is not empty
                    (self.path / above).rmdir()

    def remove_drafts(self) -> None:
        folders = {above for name in self.ledger.files for above in folders_above(name)}
        remove_drafts(self.path)
        for name in folders:
            if not self.passes_a_link(name):
                remove_drafts(self.path / name)


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()
