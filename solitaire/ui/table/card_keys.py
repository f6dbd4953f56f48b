"""Playing by keyboard: a cursor that moves over the cards, and the keys that act on them.

A *place* is the number of a tableau pile, or STOCK, WASTE or HOME (the foundations), which are
negative. A *spot* names one card by its place and its depth there. On the foundations, the depth is
the foundation's number. Cards are *held* once they have been selected and wait for their target.
"""

from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_actions import Board, CardActions
from solitaire.ui.table.gestures import Gestures, GestureState
from solitaire.ui.table.layout import Layout
from solitaire.ui.table.spots import Spot, top_spot
from solitaire.ui.table.view import TableView

_PILE_KEYS = "1234567890"  # The key for each tableau pile, from the left.
_ARROW_KEYS = ("left", "right", "up", "down")


class CardKeys:
    """Keeps the keyboard's cursor, and handles the keys that move it or play cards."""

    def __init__(
        self, board: Board, view: TableView, actions: CardActions, gestures: Gestures
    ) -> None:
        self._board, self._view, self._actions, self._gestures = board, view, actions, gestures
        self._cursor: Spot | None = None

    @property
    def cursor(self) -> Spot | None:
        """The spot under the cursor, or None while the player uses the pointer instead."""
        if self._cursor is None:
            return None
        return _nearest_valid_spot(self._board.position, self._cursor)

    @cursor.setter
    def cursor(self, spot: Spot | None) -> None:
        self._cursor = spot

    def key(self, key: Key) -> bool:
        """Handles a key, and returns whether it is one of the keys for the cards.

        The arrows move the cursor. W takes it to the waste, and lets go of any held cards. A digit
        takes it to that pile, and tries to put them down there. F sends a card to a foundation.
        Space picks up or puts down. Enter puts down too, or plays the card as a double-click would.
        On the stock, both draw. While the cursor is hidden, a key that would act on the card under
        it only shows it. In a game that is won, no key counts.
        """
        position, gestures = self._board.position, self._gestures
        piles = tuple(_PILE_KEYS[: position.variant.piles])
        card_keys = (*_ARROW_KEYS, *piles, "w", "f", "space", "return")
        if position.won or key.ctrl or key.name not in card_keys:
            return False
        if gestures.state is not GestureState.SELECTED:  # A key ends a drag, but keeps a selection.
            gestures.cancel()
        held = gestures.held
        was_hidden = self._cursor is None
        at = self._cursor = self.cursor or held or top_spot(position, 0)
        if key.name in _ARROW_KEYS:
            if not was_hidden:
                self._cursor = _spot_after_arrow_key(
                    position, self._view.layout, at, key.name, bool(held)
                )
        elif key.repeated:
            pass  # Only the arrows repeat when a key is kept down.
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
        """Does what Space or a screen reader's click does there: draw, pick up or put down."""
        held = self._gestures.held
        self._cursor = spot
        self._gestures.cancel()
        if spot.place == STOCK:
            self._actions.draw()
        elif held is None:
            self._gestures.select(spot)
        elif self._actions.put_what_fits(held, spot.place) and spot.place != HOME:
            self._cursor = top_spot(self._board.position, spot.place)


def _nearest_valid_spot(position: Position, spot: Spot) -> Spot:
    """The nearest spot at which the cursor can rest, now that cards may have moved.

    In a pile that is a face-up card, and in the waste it is the top card, unless they are empty.
    """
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
    """Where an arrow key takes the cursor. While cards are held, a whole pile is one stop."""

    def x_of(other: Spot) -> int:
        return layout.box_of(position, other).x

    homes = [Spot(HOME, slot) for slot in range(len(position.foundations))]
    top_row = sorted([Spot(STOCK), top_spot(position, WASTE), *homes], key=x_of)
    pile_row = [top_spot(position, place) for place in range(position.variant.piles)]
    in_pile = spot.place >= 0

    # Left and Right go along the row, and wrap round.
    if key in ("left", "right"):
        row = pile_row if in_pile else top_row
        index = spot.place if in_pile else top_row.index(spot)
        step = 1 if key == "right" else -1
        return row[(index + step) % len(row)]

    # Up and Down first go through the face-up cards of a pile.
    if in_pile and not is_holding:
        step = 1 if key == "down" else -1
        neighbour = _nearest_valid_spot(position, Spot(spot.place, spot.depth + step))
        if neighbour != spot:
            return neighbour

    # Past those, they lead to the nearest stop of the other row, if that lies in their direction.
    towards_other_row = "up" if in_pile else "down"
    if key != towards_other_row:
        return spot
    other_row = top_row if in_pile else pile_row
    return min(other_row, key=lambda other: abs(x_of(other) - x_of(spot)))
