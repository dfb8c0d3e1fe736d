"""Fuzzes the readers of text that comes from outside, each in a process of its own."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TARGETS = ("saves", "links", "records", "replays", "boards", "catalogs")


def survives(target, seconds):
    """The folder is kept only if it holds an input that failed."""
    folder = Path(tempfile.mkdtemp(prefix=f"pencil-mines-fuzz-{target}-"))
    log = folder / "log.txt"
    with log.open("w") as output:
        command = [sys.executable, "-m", "tests.fuzz.engine", target, str(seconds), folder]
        status = subprocess.call(command, stdout=output, stderr=output)
    lines = log.read_text(errors="replace").splitlines()
    if status:
        print(*lines[-40:], f"{target}: failed. The input and the log are in {folder}", sep="\n")
        return False
    print(f"{target}: no findings.", *(line for line in lines if line.startswith("Done")))
    shutil.rmtree(folder)
    return True


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"{', '.join(TARGETS)} (default: all)")
    parser.add_argument("--seconds", type=int, default=60, help="for each target (default: 60)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.targets if name not in TARGETS]:
        parser.error(f"there is no target {unknown[0]!r}. Choose from {', '.join(TARGETS)}")
    if arguments.seconds < 1:  # libFuzzer takes 0 to mean for ever
        parser.error("--seconds must be at least 1")
    results = [survives(target, arguments.seconds) for target in arguments.targets or TARGETS]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
