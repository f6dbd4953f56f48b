"""Looks for a win, best first, with one queue for each stage of the game, served in turn.

A single queue either hoards the stock or burns it, since no score weighs a draw fairly. Here a
state competes only with those that have come equally far.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from solitaire.engine.moves import HOME, WASTE
from solitaire.engine.variants import Variant
from solitaire.solver.model import EVERY_CARD, HIDDEN, Model, Play, State, draws_left, uncovered
from solitaire.solver.scoring import Priorities, Scores
from solitaire.solver.suits import Suits

STYLES_FILE = Path(__file__).with_name("styles.json")


class Style(NamedTuple):
    weights: Priorities
    reach: int = 4  # How many playable talon cards to look ahead.
    draws_per_stage: int = 2
    home_per_stage: int = 999
    last_burst: int = 1  # How many turns the last stage takes for each of the others'.
    slides: bool = False  # Whether to try sliding to a twin when that frees nothing to go home.
    haste: int = 0  # See `Model.hasty`.
    effort: int = 0  # For dropping states with a doomed suit: see `Suits.doomed`.


# A state, the plays that led to it from the one before, that one's node, and the detours so far.
_Node = tuple[State, tuple[Play, ...], Any, int]


class Search:
    def __init__(self, model: Model, start: State, style: Style, suits: Suits) -> None:
        self.line: list[Play] | None = None
        self.queued = 0
        self._model, self._start, self._style = model, start, style
        self._suits = suits

    @property
    def exhaustive(self) -> bool:
        """Whether running out of states, with no line, proves a loss.

        Then all that was dropped is: states seen before with as many draws left, states with a
        doomed suit, and alternatives to a safe move. None of these can lose a win.
        """
        return self._style.reach == EVERY_CARD and self._style.slides and not self._style.haste

    def steps(self) -> Iterator[None]:
        """Yields after each state. Each `line` that it sets is shorter than the one before."""
        scores = Scores(self._model, self._style.weights)
        try:
            yield from self._best_first(scores)
        finally:
            scores.forget()

    def _best_first(self, scores: Scores) -> Iterator[None]:
        """Nearly all the solver's time is spent here, so it is one function with local names.

        A queue holds plays, scored from the parts that they change; a state is built only when its
        turn comes, which for most is never.
        """
        model, style = self._model, self._style
        pile_score, home_score, stock_score = scores.pile, scores.home, scores.stock
        waste_score, gaps, sent_home = scores.waste, scores.gaps, model.sent_home
        unslid = [()] * len(model.children) if style.slides else model.children
        w, homeward = style.weights, model.hasty(style.haste) if style.haste else model.homeward
        per_move, frees_home, frees_parent = w.move, w.frees_home, w.frees_parent
        per_draw, per_home = style.draws_per_stage, style.home_per_stage
        queues: dict[int, list[tuple[float, int, _Node | None, Play | None]]] = defaultdict(list)
        queues[0].append((0.0, 0, None, None))
        seen: dict[bytes, tuple[int, int]] = {}
        count = 0
        bound = 10**6  # Only lines with fewer detours are wanted.
        while queues:
            for stage in sorted(queues, reverse=True):
                queue = queues[stage]
                burst = style.last_burst if not stage else 1
                while queue:
                    _, _, parent, play = heappop(queue)
                    if parent is None or play is None:
                        state, plays = model.settled(self._start, homeward)
                        detours = 0
                    else:
                        state, plays = model.settled(model.after(parent[0], play), homeward)
                        plays = (play, *plays)
                        detours = parent[3] + _detours(parent[0], play)
                    piles, talon, cursor, redeals, home = state
                    key, left = b"\0".join((*sorted(piles), talon)), draws_left(state)
                    most_left, fewest = seen.get(key, (-1, 0))
                    if detours >= bound or (left <= most_left and detours >= fewest):
                        continue
                    seen[key] = max(left, most_left), detours
                    node = state, plays, parent, detours
                    if home == model.all_home:
                        self.line, bound = _line(node), detours
                    if style.effort and not redeals and self._suits.doomed(state, style.effort):
                        yield
                        continue
                    ready = model.homeward[home][0]
                    base = per_move * detours + home_score[home]
                    wanted = 0
                    for pile in piles:
                        base += pile_score[pile]
                        wanted |= gaps[pile]
                    talon_score = waste_score[redeals > 0][talon[:cursor]][0]
                    talon_score += stock_score[talon[cursor:]]
                    out = len(key) - len(piles)
                    for play in model.plays(state, style.reach):
                        source, index, target = play
                        if source == WASTE:
                            cards = talon[index : index + 1]
                            spare = redeals - (index < cursor - 1)
                            score = base + waste_score[spare > 0][talon[:index]][0]
                            score += stock_score[talon[index + 1 :]]
                            score += per_move * _detours(state, play)
                            to_draw = 256 * spare + len(talon) - index - 1
                            if index and talon[index - 1] in ready:
                                score += frees_home
                        else:
                            pile = piles[source]
                            cards, rest = pile[index:], pile[:index]
                            score = base + talon_score + per_move * (target != HOME)
                            if index:
                                top = rest[-1]
                                if top >= HIDDEN:
                                    top, rest = top - HIDDEN, uncovered(rest)
                                if top in ready:
                                    score += frees_home
                                elif cards[0] in unslid[pile[index - 1]] and (
                                    target != HOME and piles[target]
                                ):
                                    continue
                                if wanted >> top & 1:
                                    score += frees_parent
                            score += pile_score[rest] - pile_score[pile]
                            to_draw = left
                        if target == HOME:
                            score += home_score[sent_home[home, cards[0]]] - home_score[home]
                        else:
                            score += pile_score[piles[target] + cards] - pile_score[piles[target]]
                        count -= 1  # Of equals, the newest goes first.
                        into = queues[to_draw // per_draw + (out - (target == HOME)) // per_home]
                        heappush(into, (score, count, node, play))
                    self.queued = -count
                    yield
                    burst -= 1
                    if not burst:
                        break
                if not queue:
                    del queues[stage]


def _detours(state: State, play: Play) -> int:
    """The moves in a play beyond those that every win needs: first draws, and cards going home."""
    source, index, target = play
    if source == WASTE and index < state[2] - 1:  # A redeal, and every card drawn once more.
        return (target != HOME) + 1 + len(state[1])
    return target != HOME


def _line(node: _Node | None) -> list[Play]:
    steps = []
    while node:
        steps.append(node[1])
        node = node[2]
    return [play for plays in reversed(steps) for play in plays]


@cache
def styles_for(variant: Variant) -> dict[str, Style]:
    """As `tools/fit_weights.py` left them. What can be lifted matters most, so it picks the set.

    "quick" and "steady" are fitted to find any win soon, and "short" to find a short one.
    """
    fitted = json.loads(STYLES_FILE.read_text(encoding="utf-8"))[variant.lift.name]
    return {
        name: Style(**style | {"weights": Priorities(**style["weights"])})
        for name, style in fitted.items()
    }


def restyled(style: Style, attempt: int) -> Style:
    """A variation for a search that has failed: other weights, and every other time, every play."""
    chance = Random(attempt)
    weights = Priorities(*(weight * chance.lognormvariate(0, 0.4) for weight in style.weights))
    style = style._replace(weights=weights)
    return style._replace(reach=EVERY_CARD, slides=True) if attempt % 2 else style
