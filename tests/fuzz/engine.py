"""Runs one target under atheris, which ends the process when it is done.

A target is a module with `seeds()`, some sound inputs; `WORDS`, pieces worth splicing in; and
`check(data)`, which says whether the input was accepted, and raises if it shows a fault.
"""

import importlib
import random
import re
import sys
from pathlib import Path

LIMITS = {"timeout": 5, "rss_limit_mb": 512, "max_len": 8192}  # seconds, megabytes, bytes


def fuzz(name, seconds, folder):
    import atheris

    with atheris.instrument_imports(include=["pencil_mines", "pencil_mines_builder"]):
        target = importlib.import_module(f"tests.fuzz.{name}")

    corpus, dictionary = folder / "corpus", folder / "words.txt"
    corpus.mkdir()
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    dictionary.write_text("".join(map(dictionary_line, target.WORDS)))

    def mutate(data, longest, seed):
        chance = random.Random(seed)
        if chance.random() < 0.5:
            return atheris.Mutate(data, longest)
        return with_a_word_swapped(data, target.WORDS, chance)[:longest]

    flags = LIMITS | {
        "max_total_time": seconds,
        "dict": dictionary,
        "artifact_prefix": f"{folder}/",
    }
    arguments = [f"-{flag}={value}" for flag, value in flags.items()]
    atheris.Setup([name, *arguments, str(corpus)], target.check, custom_mutator=mutate)
    atheris.Fuzz()


def with_a_word_swapped(data, words, chance):
    """Changing bytes seldom turns one whole value of a text format into another."""
    pieces = re.split(rb"(\w+)", data)
    place = chance.randrange(len(pieces))
    pieces[place] = chance.choice([chance.choice(words).encode(), chance.choice(pieces)])
    return b"".join(pieces)


def dictionary_line(word):
    return '"' + "".join(f"\\x{byte:02x}" for byte in word.encode()) + '"\n'


if __name__ == "__main__":
    fuzz(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
