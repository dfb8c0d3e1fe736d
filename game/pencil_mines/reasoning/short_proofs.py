"""Finds a proof from so few numbers that a person can follow it, wherever there is one."""

from pencil_mines.reasoning.budget import Budget
from pencil_mines.reasoning.clues import Clue, LinkedClues, clues_by_square
from pencil_mines.reasoning.proofs import Claim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pencil_mines.steps import Steps

MOST_CLUES = 4

Choice = list[int]  # where some clues stand in the list of all, in rising order


def short_proof(
    claims: list[Claim], linked: LinkedClues, budget: Budget
) -> "Steps[tuple[Claim, list[Clue]] | None]":
    """Of true claims, one that at most four clues prove, and those clues in reading order.

    No claim has a proof from fewer, and of those with equally few it is the first.
    """
    clues = linked.clues
    holders = yield from clues_by_square(clues, budget)
    claims = _one_of_each_kind(claims, holders)
    chains: list[list[Choice]] = [[[]] for _ in claims]
    for size in range(MOST_CLUES + 1):
        for place, claim in enumerate(claims):
            if size:
                chains[place] = yield from _longer(chains[place], claim, clues, holders, budget)
            choices = chains[place]
            if claim.count:
                choices = choices + (yield from _weighty(size, claim.count, clues, budget))
            for choice in choices:
                chosen = [clues[number] for number in choice]
                if _proves(chosen, claim):
                    return claim, chosen
                if budget.spend(5 + 10 * size):
                    yield budget.progress
    return None


def _one_of_each_kind(claims: list[Claim], holders: dict[int, list[int]]) -> list[Claim]:
    """Squares that the same clues hold have the same proofs."""
    kinds: dict[str, Claim] = {}
    for claim in claims:
        kinds.setdefault(f"{holders.get(claim.square)} {claim.is_mine} {claim.count}", claim)
    return list(kinds.values())


def _longer(
    chains: list[Choice],
    claim: Claim,
    clues: list[Clue],
    holders: dict[int, list[int]],
    budget: Budget,
) -> "Steps[list[Choice]]":
    """Each way to add a clue that holds the claim's square, or shares one with the chain."""
    longer: dict[str, Choice] = {}
    for chain in chains:
        squares = [claim.square] + [square for link in chain for square in clues[link].squares]
        near = {number: True for square in squares for number in holders.get(square, [])}
        for number in near:
            if number not in chain:
                choice = sorted([*chain, number])
                longer[str(choice)] = choice
        if budget.spend(2 * len(squares) + 6 * len(near)):
            yield budget.progress
    return list(longer.values())


def _weighty(
    size: int, count: tuple[int, int], clues: list[Clue], budget: Budget
) -> "Steps[list[Choice]]":
    """The choices that could use up the mines left, or the safe squares left.

    The count adds nothing to any others. These clues may lie far apart.
    """
    mines, squares = count
    needs = [clue.need for clue in clues]
    spares = [len(clue.squares) - clue.need for clue in clues]
    return (yield from _reaching(mines, size, needs, budget)) + (
        yield from _reaching(squares - mines, size, spares, budget)
    )


def _reaching(total: int, size: int, values: list[int], budget: Budget) -> "Steps[list[Choice]]":
    """Each choice of `size` values that add up to at least `total`."""
    largest = max([0, *values])
    begun: list[tuple[Choice, int]] = [([], total)] if total <= size * largest else []
    for still_to_come in range(size - 1, -1, -1):
        longer = []
        for choice, missing in begun:
            first = choice[-1] + 1 if choice else 0
            for number in range(first, len(values)):
                if missing - values[number] <= still_to_come * largest:
                    longer.append(([*choice, number], missing - values[number]))
            if budget.spend(1 + len(values) - first):
                yield budget.progress
        begun = longer
    return [choice for choice, _ in begun]


def _proves(clues: list[Clue], claim: Claim) -> bool:
    """What `Claim.follows_from` says, many times faster for so few clues.

    The mines of all the clues together, and of each one, are the digits of one number. A mine
    adds its square's weight to that number, and bit n of `sums` says that some layout makes n.
    """
    lowest = 1 if claim.count else 0
    weights = {claim.square: lowest}
    unit = 2 + sum([len(clue.squares) for clue in clues]) if claim.count else 1
    wanted = 0
    for clue in clues:
        for square in clue.squares:
            weights[square] = weights.get(square, lowest) + unit
        wanted = wanted + clue.need * unit
        unit = unit * (len(clue.squares) + 1)
    size = len(weights)
    denied = weights.pop(claim.square)
    sums = 1 if claim.is_mine else 1 << denied
    for weight in weights.values():
        sums = sums | sums << weight
    if claim.count is None:
        return not sums >> wanted & 1
    mines, squares = claim.count
    totals = sums >> wanted & (2 << min(mines, size)) - 1
    return not totals >> max(0, mines - (squares - size))
