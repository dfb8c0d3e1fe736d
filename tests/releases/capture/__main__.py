"""Has a release make the fixtures that every later build must open.

    git clone . ../released && git -C ../released checkout COMMIT && make -C ../released site
    .venv/bin/python -m tests.releases.capture ../released

This takes a few minutes, and adds `fixtures/COMMIT/`, which the tests find by themselves. Only the
release's own command, package and site are used, and every expected value is what they gave. Boards
are dealt at random, so no two captures are alike: never replace the fixtures of an earlier release.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.releases.capture.playing import capture_options, capture_play
from tests.releases.capture.publishing import capture_publisher
from tests.releases.release import FIXTURES, PROGRAM, read_folder
from tests.releases.visitor import SITE, hosting
from tests.support.chromium import chromium


def main(checkout):
    if run("git", "status", "--porcelain", folder=checkout):
        sys.exit(f"{checkout} has changes, so it is not the release.")
    target = FIXTURES / run("git", "rev-parse", "--short=7", "HEAD", folder=checkout).strip()
    if target.exists():
        sys.exit(f"{target} is captured already.")
    programs = checkout / ".venv" / "bin"
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch) / "fixtures"
        out.mkdir()
        capture_program(programs / "python", out)
        capture_publisher(checkout, programs / "pencil-mines", out)
        site = build_site(programs / "pencil-mines", Path(scratch))
        with chromium() as browser, hosting(browser, site) as new_visitor:
            capture_play(new_visitor, out)
            capture_options(new_visitor, out)
        shutil.copytree(out, target)


def run(*command, folder):
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def build_site(command, folder):
    run(command, "build", "--base-url", SITE, "--languages", "en,de", folder=folder)
    return read_folder(folder / "dist")


def capture_program(python, out):
    shutil.copyfile(Path(__file__).with_name("program.py"), out / PROGRAM)
    (out / "program-output.txt").write_text(run(python, "-I", PROGRAM, folder=out), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
