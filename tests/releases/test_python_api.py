"""A program that was written against a release's Python API."""

import subprocess
import sys

from tests.releases.release import PROGRAM


def test_the_program_prints_what_it_did(release):
    command = [sys.executable, "-I", "-W", "error", release.folder / PROGRAM]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == (release.folder / "program-output.txt").read_text("utf-8")
