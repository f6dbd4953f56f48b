"""The cards by keyboard: a cursor, and the keys that act on the card under it."""

from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_actions import Board, CardActions
from solitaire.ui.table.gestures import Gestures, Grip
from solitaire.ui.table.layout import Layout
from solitaire.ui.table.spots import Spot, top_spot
from solitaire.ui.table.view import TableView

_PILE_KEYS = "1234567890"
_ARROW_KEYS = ("left", "right", "up", "down")


class CardKeys:
    def __init__(
        self, board: Board, view: TableView, actions: CardActions, gestures: Gestures
    ) -> None:
        self._board, self._view, self._actions, self._gestures = board, view, actions, gestures
        self._cursor: Spot | None = None

    @property
    def cursor(self) -> Spot | None:
        """None while the pointer is in charge."""
        return self._cursor and _nearest_valid_spot(self._board.position, self._cursor)

    @cursor.setter
    def cursor(self, spot: Spot | None) -> None:
        self._cursor = spot

    def key(self, key: Key) -> bool:
        """Says whether the key was one for the cards."""
        position, gestures = self._board.position, self._gestures
        piles = tuple(_PILE_KEYS[: position.variant.piles])
        if (
            position.won
            or key.ctrl
            or key.name not in (*_ARROW_KEYS, *piles, "w", "f", "space", "return")
        ):
            return False
        if gestures.grip is not Grip.SELECTED:
            gestures.cancel()
        held, was_hidden = gestures.held, self._cursor is None
        at = self._cursor = self.cursor or held or top_spot(position, 0)
        if key.name in _ARROW_KEYS:
            if not was_hidden:
                self._cursor = _spot_after_arrow_key(
                    position, self._view.layout, at, key.name, bool(held)
                )
        elif key.repeated:
            pass
        elif key.name == "w":
            gestures.cancel()
            self._cursor = top_spot(position, WASTE)
        elif key.name == "f":
            gestures.cancel()
            if not was_hidden or held:
                self._actions.send_home(held or at)
        elif key.name in piles:
            self._cursor = top_spot(position, piles.index(key.name))
            if held:
                self.activate(self._cursor)
        elif held or at.place == STOCK or (key.name == "space" and not was_hidden):
            self.activate(at)
        elif not was_hidden:
            self._actions.play_best(at)
        return True

    def activate(self, spot: Spot) -> None:
        """What Space does, and a screen reader's click: draw, pick up or put down."""
        held, self._cursor = self._gestures.held, spot
        self._gestures.cancel()
        if spot.place == STOCK:
            self._actions.draw()
        elif held is None:
            self._gestures.select(spot)
        elif self._actions.put_what_fits(held, spot.place) and spot.place != HOME:
            self._cursor = top_spot(self._board.position, spot.place)


def _nearest_valid_spot(position: Position, spot: Spot) -> Spot:
    """The nearest spot that exists in this position."""
    if spot.place == STOCK:
        return spot
    if spot.place == HOME:
        return Spot(HOME, min(spot.depth, len(position.foundations) - 1))
    top = top_spot(position, min(spot.place, position.variant.piles - 1))
    if spot.place == WASTE:
        return top
    return Spot(top.place, min(top.depth, max(spot.depth, position.face_down[top.place])))


def _spot_after_arrow_key(
    position: Position, layout: Layout, spot: Spot, key: str, is_holding: bool
) -> Spot:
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
    if in_pile and not is_holding:
        along = _nearest_valid_spot(
            position, Spot(spot.place, spot.depth + (1 if key == "down" else -1))
        )
        if along != spot:
            return along
    if in_pile == (key == "down"):
        return spot
    return min(upper if in_pile else lower, key=lambda other: abs(x_of(other) - x_of(spot)))
