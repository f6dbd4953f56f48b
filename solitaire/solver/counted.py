"""The solver with a budget of steps in place of seconds, so that its answer never varies."""

from collections.abc import Iterator
from itertools import islice

from solitaire.solver.model import Model, State
from solitaire.solver.proof import Proof
from solitaire.solver.search import Search
from solitaire.solver.styles import styles_for
from solitaire.solver.suits import Suits
from solitaire.solver.verdict import Solution, Verdict

_ROOT_EFFORT = 1500
_ROUNDS = 24
_SEARCH_STEPS = {"quick": 150, "steady": 75}
_PROOF_STEPS = 100


def decide(model: Model, start: State) -> Solution:
    suits, styles = Suits(model), styles_for(model.variant)
    if start[4] == model.all_home:
        return Solution(Verdict.WINNABLE)
    if suits.doomed(start, _ROOT_EFFORT):
        return Solution(Verdict.UNWINNABLE)
    proof = Proof(model, start, suits)
    seekers: list[tuple[Search | Proof, Iterator[None], int]] = []
    for name, share in _SEARCH_STEPS.items():
        search = Search(model, start, styles[name], suits)
        seekers.append((search, search.steps(), share))
    seekers.append((proof, proof.steps(), _PROOF_STEPS))
    for _ in range(_ROUNDS):
        for seeker, work, share in seekers:
            for _ in islice(work, share):
                if seeker.line is not None:
                    break
            if seeker.line is not None:
                return Solution(Verdict.WINNABLE, tuple(model.moves_of(start, seeker.line)))
            if proof.lost:
                return Solution(Verdict.UNWINNABLE)
    return Solution(Verdict.UNKNOWN)
