"""Statistics, derived afresh from the stored games."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from solitaire.storage.saved_game import Outcome

CHART_GAMES = 40


class Statistics(NamedTuple):
    played: int
    won: int
    won_with_help: int
    streak: int
    best_streak: int
    # Records count wins without help only.
    best_time: float | None
    fewest_moves: int | None
    recent: Sequence[Outcome]


def summarise(outcomes: Sequence[Outcome]) -> Statistics:
    """`outcomes` has the oldest game first."""
    results = [game.won for game in outcomes]
    unaided = [game for game in outcomes if game.won and not game.helped]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(results)] or [0]
    return Statistics(
        played=len(outcomes),
        won=sum(results),
        won_with_help=sum(results) - len(unaided),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_time=min((game.seconds for game in unaided), default=None),
        fewest_moves=min((game.moves for game in unaided), default=None),
        recent=outcomes[-CHART_GAMES:],
    )
