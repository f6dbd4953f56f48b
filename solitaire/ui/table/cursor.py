"""How the keyboard's cursor walks over the table."""

from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.ui.table.layout import Layout
from solitaire.ui.table.spots import Spot, top_spot


def settled(position: Position, spot: Spot) -> Spot:
    """The nearest spot that exists in this position."""
    if spot.place == STOCK:
        return spot
    if spot.place == HOME:
        return Spot(HOME, min(spot.depth, len(position.foundations) - 1))
    top = top_spot(position, min(spot.place, position.variant.piles - 1))
    if spot.place == WASTE:
        return top
    return Spot(top.place, min(top.depth, max(spot.depth, position.face_down[top.place])))


def stepped(position: Position, layout: Layout, spot: Spot, key: str, holding: bool) -> Spot:
    """Where an arrow key leads. While cards are held, a pile is one stop and not many."""

    def x_of(other: Spot) -> int:
        return layout.box_of(position, other).x

    homes = [Spot(HOME, slot) for slot in range(len(position.foundations))]
    upper = sorted([Spot(STOCK), top_spot(position, WASTE), *homes], key=x_of)
    lower = [top_spot(position, place) for place in range(position.variant.piles)]
    in_pile = spot.place >= 0
    if key in ("left", "right"):
        row = lower if in_pile else upper
        index = spot.place if in_pile else upper.index(spot)
        return row[(index + (1 if key == "right" else -1)) % len(row)]
    if in_pile and not holding:
        along = settled(position, Spot(spot.place, spot.depth + (1 if key == "down" else -1)))
        if along != spot:
            return along
    if in_pile == (key == "down"):
        return spot
    return min(upper if in_pile else lower, key=lambda other: abs(x_of(other) - x_of(spot)))
