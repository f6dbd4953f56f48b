"""Two labelled bars: how often a worse move wins, and how often the better one does."""

from collections.abc import Sequence

from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.charts import Bar
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.words.comments import Chance


def spoken_chance(chance: Chance) -> str:
    return f"{chance.label}, {chance.figure}"


def chance_bars(chances: Sequence[Chance]) -> Node:
    """Their colours are those of the two moves' arrows."""
    rows = []
    for chance, ink in zip(chances, ("bad", "good"), strict=True):
        words = Row(CardText(chance.label, 14).growing(110), Text(chance.figure, 14, ink, True))
        row = Column(words, Bar(chance.share, ink), gap=2)
        rows.append(row.named(f"chance/{ink}", Role.ITEM, spoken_chance(chance)))
    return Column(*rows, gap=5)
