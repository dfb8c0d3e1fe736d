"""A publisher who has upgraded the package, and runs its command in the same folder as before."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

from tests.support.sites import write_files

COMMAND = Path(sysconfig.get_path("scripts")) / "pencil-mines"
OWN_FILES = {"CNAME": b"example.org\n", "en/notes.txt": b"Put here by hand.\n"}


def restore_folder(release, folder):
    """The folder as the release left it, with two files that the publisher added to `dist/`."""
    shutil.copytree(release.folder / "publisher", folder, dirs_exist_ok=True)
    write_files(folder / "dist", release.dist() | OWN_FILES)
    return folder


def build(folder, *flags):
    command = [COMMAND, "build", *flags]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
