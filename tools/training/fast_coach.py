"""The game's own coach, at the speed of its compiled twin wherever the two must agree."""

from functools import cache

from solitaire.coach import fairness
from solitaire.coach.search import EXPANSIONS
from solitaire.coach.weights import parse_weights
from solitaire.engine.record import Record
from solitaire.engine.rules import apply
from solitaire.engine.variants import Variant
from solitaire.storage.paths import resource
from tools.training.compiled import Compiled


@cache
def twin_of(variant: Variant) -> Compiled:
    weights = parse_weights(resource("assets", "coach", f"{variant.key}.weights").read_bytes())
    return Compiled(variant, weights)


def wins_from(record: Record, variation: int = 0) -> bool:
    """Whether following the hints wins from the record's last position.

    The coach leaves the network's moves only where no card is unseen and those moves lose. So
    only the ending of a game that the twin loses has to be played again, with proofs.
    """
    played, won = twin_of(record.variant).follow_hints(record, EXPANSIONS, variation)
    if won:
        return True
    position = record.position()
    for move in played.moves[len(record.moves) :]:
        if not position.has_unseen:
            break
        position = apply(position, move)
    return not position.has_unseen and fairness.follow_hints(position, variation)[1]
