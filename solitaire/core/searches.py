"""Calls the C core's searches: for a plan, for a win, and through a whole game.

A *view* is the part of a position that the player can see, and an *arrangement* says where the
unseen cards lie. A *plan* is the moves up to and including the next one that reveals a card. A
search here also ends its plan at a redeal or at the draw of a known card, so `coach.planner` may
join several. With no draw or redeal left, a plan may stop on the way. A *score* is the neural
network's log odds of winning, or a rough heuristic's if the variant has no weights. A *play-out* is
a game that the network, and then the solver, play to its end on one arrangement.

Budgets are counts of *work*, and not times, so that every machine gives the same answers. A unit is
about one state of the solver's search. A *safe move* sends to a foundation a card that no other
card can still need, and so cannot lose a win.
"""

import math
import threading
from typing import Any, NamedTuple

from solitaire.core.library import ffi, lib, rules_of
from solitaire.core.verdict import Solution, Verdict
from solitaire.core.view import Moves, View, moves_in
from solitaire.core.weights import weights_of
from solitaire.engine.variants import Variant

WORK_OF_A_SCORE = 25  # The work that it counts as when the network scores one view.
_VERDICTS = {
    lib.WON: Verdict.WINNABLE,
    lib.LOST: Verdict.UNWINNABLE,
    lib.UNDECIDED: Verdict.UNKNOWN,
}


def _freed_with(memory: Any, free: Any) -> Any:
    """The C pointer, set to be passed to `free` when collected. Raises MemoryError if null."""
    if not memory:
        raise MemoryError
    return ffi.gc(memory, free)


def _new_solver(variant: Variant, mebibytes: int) -> Any:
    return _freed_with(lib.new_solver(rules_of(variant), mebibytes), lib.free_solver)


class _Workspace:
    """The memory in which one thread searches one variant."""

    def __init__(self, variant: Variant) -> None:
        planner = lib.new_planner(rules_of(variant), weights_of(variant))
        self.planner = _freed_with(planner, lib.free_planner)
        self.solver = _new_solver(variant, lib.SHORT_SEARCH_MEBIBYTES)
        self.plan = ffi.new("Plan *")

    @property
    def work(self) -> int:
        """All the work that its planner and its solver have done so far."""
        return int(lib.solver_work(self.solver) + WORK_OF_A_SCORE * lib.planner_work(self.planner))


_threads = threading.local()


def _workspace(variant: Variant) -> _Workspace:
    """The calling thread's own workspace for the variant."""
    workspaces: dict[Variant, _Workspace] = vars(_threads).setdefault("workspaces", {})
    if variant not in workspaces:
        workspaces[variant] = _Workspace(variant)
    return workspaces[variant]


def _game(view: View, arrangement: bytes) -> Any:
    """A C `Game *`: the view together with that arrangement."""
    return ffi.new("Game *", (view.struct[0], arrangement))


def score(view: View) -> float:
    """The network's log odds of winning, if the next thing to happen is a draw or a turned card."""
    return float(lib.score_view(_workspace(view.variant).planner, view.struct) / lib.SCORE_ONE)


def plan_value(end: View, moves: int) -> float:
    """What the planner ranks a plan by: the score of its end, less 1/256 for each of `moves`."""
    end_score = lib.score_view(_workspace(end.variant).planner, end.struct)
    return float(lib.plan_value(end_score, moves) / lib.SCORE_ONE)


def chance_of(log_odds: float) -> float:
    """The chance, from 0 to 1, that these log odds stand for."""
    # Rounded, since the last digits of tanh differ between systems.
    return round((1 + math.tanh(log_odds / 2)) / 2, 6)


def expected_score(end: View) -> float:
    """The log odds at the end of a plan, averaged over the best plan after each next card.

    The average is taken of chances, not of log odds. If no unseen card comes next, it is `score`.

    `score` overrates the plan that was chosen for its score, and so makes any other move look worse
    than it is. One card later, every plan is followed by a chosen one, and they compare fairly.
    """
    scores = ffi.new("int[]", lib.MAX_CARDS)
    effort = ffi.new("Effort *", {"expansions": lib.DEFAULT_EXPANSIONS})
    count = lib.score_next_cards(_workspace(end.variant).planner, end.struct, effort, scores)
    if not count:
        return score(end)
    chance = sum(chance_of(each / lib.SCORE_ONE) for each in scores[0:count]) / count
    return 2 * math.atanh(0.999999 * (2 * chance - 1))  # The factor keeps a sure result finite.


class Plan(NamedTuple):
    """The moves up to and including the next one that reveals a card.

    A plan from `search_plan` ends at any draw or redeal, even one that reveals nothing. It may also
    end in a win or, with no draw or redeal left, stop on the way.
    """

    moves: Moves  # Empty if the game is won, or if no move was found that leads anywhere.
    end: View  # After its moves, but before a closing draw and before any card is seen.
    first_step: Moves = ()  # Its first move, and the second too if the first only prepares that.


def plan_with_draw(moves: Moves, end: View, first_step: Moves = ()) -> Plan:
    """The plan of these moves, which lead to `end`, with the draw or the redeal that follows them.

    Nothing is added if the moves uncover a card, or if no draw or redeal is left. `first_step`
    defaults to the first move.
    """
    if end.turning_pile is None and end.stock_move:
        moves += (end.stock_move,)
    return Plan(moves, end, first_step or moves[:1])


def search_plan(view: View) -> Plan:
    """The best plan that a short search finds, by `plan_value`."""
    workspace = _workspace(view.variant)
    effort = ffi.new("Effort *", {"expansions": lib.DEFAULT_EXPANSIONS})
    found = workspace.plan
    if not lib.find_plan(workspace.planner, view.struct, effort, found):
        return Plan((), view)
    first_step = moves_in(found.first_step.moves, found.first_step.length)
    moves = moves_in(found.line.moves, found.line.length)
    if view.safe_move():
        first_step = ()  # The plan opens with a safe move, which the core's first step leaves out.
    return plan_with_draw(moves, View(view.variant, found.end), first_step)


class SearchResult(NamedTuple):
    """What `solve` or `play_out` found, and the work that it took."""

    verdict: Verdict
    work: int
    # If they were asked for, the moves that win. A play-out that is not won gives those played.
    moves: Moves = ()

    @property
    def won(self) -> bool:
        return self.verdict is Verdict.WINNABLE


def _new_line(wanted: bool) -> Any:
    """An empty C `Line *`, or a null pointer if the moves are not wanted."""
    return ffi.new("Line *") if wanted else ffi.NULL


def _search_result(verdict: int, work: int, line: Any) -> SearchResult:
    return SearchResult(_VERDICTS[verdict], work, moves_in(line.moves, line.length) if line else ())


def solve(
    view: View, arrangement: bytes, budget: int, with_moves: bool = False, short_line_seed: int = 0
) -> SearchResult:
    """Searches for a win, or a proof of a loss, with the unseen cards in that arrangement.

    With a `short_line_seed` above 0, the solver aims for a short win, and each such seed gives
    another try.
    """
    workspace = _workspace(view.variant)
    line = _new_line(with_moves)
    work_before = workspace.work
    lib.start_solving(workspace.solver, _game(view, arrangement), short_line_seed)
    verdict = lib.solve_further(workspace.solver, budget, line)
    return _search_result(verdict, workspace.work - work_before, line)


class ResumableSearch:
    """A search like `solve` that has a solver of its own, so that it can go on where it stopped."""

    def __init__(self, view: View, arrangement: bytes) -> None:
        self._solver = _new_solver(view.variant, lib.LONG_SEARCH_MEBIBYTES)
        lib.start_solving(self._solver, _game(view, arrangement), 0)

    @property
    def has_given_up(self) -> bool:
        """Whether the solver has searched everything many times over, without a win or a proof.

        `search_further` then returns UNKNOWN at once.
        """
        return bool(lib.has_given_up(self._solver))

    def search_further(self, budget: int) -> Solution:
        """Searches for about so much more work. After UNKNOWN, it can be called again."""
        line = ffi.new("Line *")
        verdict = lib.solve_further(self._solver, budget, line)
        return Solution(_VERDICTS[verdict], moves_in(line.moves, line.length))


def random_arrangement(view: View, shuffle: int) -> bytes:
    """A random arrangement of the view's unseen cards. `shuffle` is the seed.

    One seed keeps the cards in the same order from one view to the next.
    """
    game = _game(view, b"")
    lib.shuffle_unseen(view.rules, game, shuffle)
    return bytes(ffi.buffer(game.arrangement, view.unseen_count))


class SolverHandover(NamedTuple):
    """When the solver, which sees every card, takes over a play-out from the network."""

    max_unseen: int  # The solver takes over once at most so many cards are unseen,
    sure_score: float  # or once a plan has at least this score, in log odds.
    budget: int  # The work for the solver's longest try.


class ScoreNoise(NamedTuple):
    """Random amounts that are added to the network's scores, so that it chooses differently."""

    size: float  # In log odds. Plans whose scores are further apart keep their order.
    seed: int


_NO_NOISE = ScoreNoise(0, 0)


def play_out(
    end: View,
    arrangement: bytes,
    handover: SolverHandover,
    noise: ScoreNoise = _NO_NOISE,
    with_moves: bool = False,
) -> SearchResult:
    """Plays a game on from the end of a plan, starting with that plan's draw or turned card.

    The network plays without seeing the arrangement, and the solver finishes. UNWINNABLE here says
    only that this game was lost, and UNKNOWN that the solver could not decide its ending.
    """
    workspace = _workspace(end.variant)
    line = _new_line(with_moves)
    fields = {
        "effort": {
            "expansions": lib.DEFAULT_EXPANSIONS,
            "noise": round(noise.size * lib.SCORE_ONE),
            "noise_seed": noise.seed,
        },
        "max_unseen": handover.max_unseen,
        "sure_score": int(min(handover.sure_score * lib.SCORE_ONE, lib.WON_SCORE)),
        "budget": handover.budget,
    }
    work_before = workspace.work
    settings = ffi.new("PlayOutSettings *", fields)
    verdict = lib.play_out(
        workspace.planner, workspace.solver, _game(end, arrangement), settings, line
    )
    return _search_result(verdict, workspace.work - work_before, line)
