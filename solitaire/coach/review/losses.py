"""How the games end that a move loses. A mistake's reason takes its prize from them."""

from solitaire.coach.explain.traps import LostGames
from solitaire.coach.odds import Checkpoint, played_out
from solitaire.core.searches import last_view, shuffled
from solitaire.core.verdict import Verdict
from solitaire.core.view import View

_WANTED_LOSSES, _MOST_SHUFFLES, _MOST_WORK = 10, 48, 300_000


def games_lost_after(end: View, checkpoint: Checkpoint) -> LostGames:
    """`end` is that of the played move's plan."""
    ends, work = list[View](), 0
    for shuffle in range(1 if end.is_known else _MOST_SHUFFLES):
        checkpoint()
        outcome = played_out(end, shuffle)
        if outcome.verdict is not Verdict.WINNABLE:
            ends.append(last_view(end, shuffled(end, shuffle)))
        work += outcome.work
        if len(ends) == _WANTED_LOSSES or (ends and work > _MOST_WORK):
            break
    return LostGames([each for each in ends if not each.won])
