"""python -m tests.benchmarks [PART ...]: measures, and says of each target whether it is met."""

import sys

from tests.benchmarks import (
    building,
    crowding,
    dealing,
    fairness,
    panning,
    playing,
    reviewing,
    starting,
)
from tests.benchmarks.bench import open_bench

PARTS = {
    "start": starting.time_to_playable,
    "bytes": starting.sizes,
    "dealing": dealing.against_native,
    "holds": dealing.longest_holds,
    "tap": playing.first_tap,
    "pan": panning.frames,
    "hints": playing.hints_and_odds,
    "moves": playing.moves,
    "review": reviewing.reviews,
    "memory": playing.memory,
    "fairness": lambda bench: fairness.main([]),
    "crowding": lambda bench: crowding.main(),
    "build": lambda bench: building.run(),
}


def main(names):
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    with open_bench() as bench:
        for name in names or PARTS:
            print(f"\n{name}", flush=True)
            PARTS[name](bench)


if __name__ == "__main__":
    main(sys.argv[1:])
