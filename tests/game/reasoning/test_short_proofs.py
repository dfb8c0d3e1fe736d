from collections import Counter
from itertools import combinations

from pencil_mines import Position, generate
from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.clues import read_linked_clues
from pencil_mines.reasoning.deduce import Knowledge
from pencil_mines.reasoning.proofs import Claim
from pencil_mines.reasoning.short_proofs import short_proof
from pencil_mines.steps import finish
from tests.game.judges import Sat, Table, hidden_in


def linked_clues(rows, mines):
    return finish(read_linked_clues(Knowledge(Position.from_rows(rows, mines)), Budget()))


def scattered_position(seed):
    """A few squares opened here and there, which makes for long proofs."""
    layout = generate(5, 4, 4 + seed % 4, (0, 0), "safe-start", seed)
    table = Table(layout.rows, (0, 0))
    for square in hidden_in(table.rows)[seed % 3 :: 3]:
        if square not in table.mines:
            table.open(square)
    return table.rows, layout.mines


def fewest_numbers(rows, mines, numbers, square, is_mine):
    for size in range(5):
        for some in combinations(numbers, size):
            if Sat(rows, mines, some).proves(square, is_mine):
                return size
    return None


def test_a_proof_is_found_wherever_four_numbers_are_enough_and_none_is_shorter():
    sizes = Counter()
    for seed in range(60):
        rows, mines = scattered_position(seed)
        linked, stride = linked_clues(rows, mines), len(rows[0]) + 2
        places = {clue: (clue.place % stride, clue.place // stride) for clue in linked.clues}
        for total in (None, mines):
            for (x, y), is_mine in Sat(rows, total).provable().items():
                claim = Claim(y * stride + x, is_mine, total and (mines, len(hidden_in(rows))))
                proof = finish(short_proof([claim], linked, Budget()))
                size = proof and len(proof[1])
                assert size == fewest_numbers(rows, total, places.values(), (x, y), is_mine)
                if proof:
                    cited = [places[clue] for clue in proof[1]]
                    assert Sat(rows, total, cited).proves((x, y), is_mine)
                sizes[size, bool(total)] += 1
    assert all(sizes[size, counted] for size in (1, 2, 3, 4, None) for counted in (False, True))


def test_of_several_claims_the_first_with_the_shortest_proof_is_taken():
    linked = linked_clues(["####", "1111", "0000"], 2)
    longest, pair, other_pair = Claim(0, True), Claim(2, False), Claim(1, False)
    assert finish(short_proof([longest, pair, other_pair], linked, Budget()))[0] is pair
    assert finish(short_proof([longest, other_pair, pair], linked, Budget()))[0] is other_pair
    assert finish(short_proof([], linked, Budget())) is None


def test_the_count_alone_needs_no_number():
    claim = Claim(2, False, (0, 3))
    assert finish(short_proof([claim], linked_clues(["###"], 0), Budget())) == (claim, [])
