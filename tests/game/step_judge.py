"""Checks a reason's steps with a SAT solver. It shares no code with the game."""

from collections import defaultdict

from pysat.solvers import Solver

from tests.game.judges import hidden_in, neighbours


def can_hold(facts):
    """Whether some layout meets every (squares, least, most)."""
    variables = defaultdict(lambda: len(variables) + 1)
    with Solver(name="minicard") as solver:
        for squares, least, most in facts:
            literals = [variables[square] for square in squares]
            if least > min(most, len(literals)) or most < 0:
                return False
            if most < len(literals):
                solver.add_atmost(literals, most)
            if least > 0:
                solver.add_atmost([-literal for literal in literals], len(literals) - least)
        return solver.solve()


def follows(claim, facts):
    squares, least, most = claim
    too_few, too_many = (squares, 0, least - 1), (squares, most + 1, len(squares))
    return not can_hold([*facts, too_few]) and not can_hold([*facts, too_many])


def sources_of(step, rows, mines):
    """What the step's own numbers, or the count, say."""
    hidden = hidden_in(rows)
    sources = [(hidden, mines, mines)] if step.uses_count else []
    for x, y in step.numbers:
        near = [(i, j) for i, j in neighbours(rows, x, y) if rows[j][i] in "#F"]
        sources.append((near, int(rows[y][x]), int(rows[y][x])))
    return sources


def check_steps(found, rows, mines):
    """Each step must follow from what it shows and nothing else, and show only what is proved."""
    reason = found.reason
    cases = [[(reason.mines, len(reason.mines), len(reason.mines))]]  # the facts in each open one
    supposed, is_refuted = [], False
    for step in reason.steps:
        claim = (step.group, step.least, step.most)
        assert set(step.numbers) <= set(reason.squares)
        assert reason.code == "count" or not step.uses_count
        assert is_refuted == (step.kind == "otherwise")
        is_refuted = step.kind == "conflict"
        if step.kind == "suppose":
            assert step.least == step.most and len(step.group) == 1
            supposed.append((step.group[0], step.least == 1))
            cases.append([])
        elif step.kind == "otherwise":
            square, was_mine = supposed.pop()
            cases.pop()
            assert claim == ((square,), 1 - was_mine, 1 - was_mine)
        else:
            _check_step(step, [fact for case in cases for fact in case], rows, mines)
        assert list(step.supposed) == supposed
        cases[-1].append(claim)
    last = reason.steps[-1]
    assert not supposed and found.square in last.group
    assert last.least == last.most == (len(last.group) if found.is_mine else 0)


def _check_step(step, earlier, rows, mines):
    shown = [
        (step.mines, len(step.mines), len(step.mines)),
        (step.safe, 0, 0),
        (step.others, step.others_least, step.others_most),
    ]
    # Only the facts about those very squares, so that a false case cannot prove just anything.
    for premise in shown:
        about = [fact for fact in earlier if set(fact[0]) & set(premise[0])]
        assert can_hold(about) or step.supposed
        assert follows(premise, about)
    sources = sources_of(step, rows, mines)
    if step.kind != "search":
        needs = [least - len(set(step.mines) & set(squares)) for squares, least, _ in sources]
        assert step.need == sum(needs)
    if step.kind == "conflict":
        assert not can_hold(sources + shown) and can_hold(shown)
    else:
        assert can_hold(sources + shown)
        assert follows((step.group, step.least, step.most), sources + shown)
