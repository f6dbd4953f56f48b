"""Two labelled bars that compare the chance of winning after a worse move and a better one."""

from collections.abc import Sequence

from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.charts import Bar
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.words.comments import OddsAfterMove


def spoken_chance(chance: OddsAfterMove) -> str:
    """Returns what a screen reader says for one bar."""
    return f"{chance.label}, {chance.figure}"


def chance_bars(chances: Sequence[OddsAfterMove]) -> Node:
    """Builds the bars for exactly two chances: the worse move's, and then the better move's.

    The bars have the theme's colours "bad" and "good", as the two moves' arrows on the table do.
    """
    rows = []
    for chance, ink in zip(chances, ("bad", "good"), strict=True):
        words = Row(CardText(chance.label, 14).growing(110), Text(chance.figure, 14, ink, True))
        row = Column(words, Bar(chance.share, ink), gap=2)
        rows.append(row.named(f"chance/{ink}", Role.ITEM, spoken_chance(chance)))
    return Column(*rows, gap=5)
