"""The fitted ways of searching, kept in `styles.json` by `tools/fit_weights.py`."""

import json
from functools import cache
from pathlib import Path
from random import Random

from solitaire.engine.variants import Variant
from solitaire.solver.model import EVERY_CARD
from solitaire.solver.scoring import Priorities
from solitaire.solver.search import Style

STYLES_FILE = Path(__file__).with_name("styles.json")


@cache
def styles_for(variant: Variant) -> dict[str, Style]:
    """What makes a position good depends most on what can be lifted, so that picks the set.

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
