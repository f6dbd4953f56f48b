"""What the pointer and the keyboard can do to the cards. Both end in the same calls."""

import math
from typing import TYPE_CHECKING

from solitaire.engine.moves import DRAW, HOME, REDEAL, STOCK, WASTE, Move
from solitaire.engine.rules import legal_moves, lift_refusal, refusal
from solitaire.play.assists import best_move, finishing_moves, related_cards, safe_moves
from solitaire.ui import cursor
from solitaire.ui.geometry import Point
from solitaire.ui.gestures import DOUBLE_CLICK_SECONDS, Gestures, State
from solitaire.ui.keys import Key
from solitaire.ui.layout import Spot, card_at, top_spot
from solitaire.ui.table import Mark, ends_of
from solitaire.ui.theme import Theme

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell


class Hands:
    def __init__(self, shell: "Shell") -> None:
        self.gestures = Gestures(self)
        self.cursor: Spot | None = None  # None while the pointer is in charge.
        self._shell, self._session = shell, shell.session
        self._last_draw = -math.inf
        self._marks: tuple[object, list[Mark]] = None, []

    def _move(self, held: Spot, place: int) -> Move:
        if held.place == HOME:
            return Move(HOME, place)
        return Move(held.place, place, len(self._session.position.pile(held.place)) - held.depth)

    def _try(self, move: Move) -> bool:
        if reason := refusal(self._session.position, move):
            self._shell.refuse(reason)
        else:
            self._session.play(move)
        return reason is None

    def draw(self) -> None:
        position, now = self._session.position, self._shell.now
        hasty, self._last_draw = now - self._last_draw <= DOUBLE_CLICK_SECONDS, now
        if position.can_redeal and hasty:
            self._shell.say("That was the last card. After a moment, the stock will redeal")
        else:
            self._try(DRAW if position.stock else REDEAL)

    def can_lift(self, spot: Spot) -> bool:
        position = self._session.position
        if spot.place == HOME:
            reason = refusal(position, self._move(spot, 0)) if card_at(position, spot) else ""
        elif position.pile(spot.place):
            reason = lift_refusal(position, spot.place, self._move(spot, HOME).cards)
        else:
            reason = ""
        if reason:
            self._shell.refuse(reason)
        return reason is None

    def click(self, spot: Spot) -> bool:
        """Says whether a card moved."""
        if self._session.settings.click_to_move:
            return self.play_best(spot)
        self.gestures.select(spot)
        return False

    def play_best(self, spot: Spot) -> bool:
        if not self.can_lift(spot):
            return False
        position = self._session.position
        if move := best_move(position, spot.place, self._move(spot, HOME).cards):
            return self._try(move)
        self._shell.refuse(f"The {position.pile(spot.place)[spot.depth].name} has nowhere to go")
        return False

    def send_home(self, spot: Spot) -> None:
        if spot.place != HOME and card_at(self._session.position, spot):
            self._try(self._move(spot, HOME))

    def put_down(self, held: Spot, place: int, quietly: bool = False) -> bool:
        if place in (held.place, STOCK, WASTE):
            return False
        move, position = self._move(held, place), self._session.position
        # A click on another card may be meant to pick that one up; one on an empty place is not.
        if quietly and place != HOME and position.tableau[place] and refusal(position, move):
            return False
        return self._try(move)

    def drop(self, held: Spot, shift: Point) -> None:
        position, layout = self._session.position, self._shell.table.layout
        box = layout.box_of(position, held, held)
        places = layout.places_under(position, box._replace(x=box.x + shift[0], y=box.y + shift[1]))
        legal = [place for place in places if not refusal(position, self._move(held, place))]
        if places:
            self.put_down(held, (legal or places)[0])

    def send_safe_cards_home(self) -> None:
        if moves := safe_moves(self._session.position):
            self._session.play_all(moves)
        else:
            self._shell.say("No card can safely go home yet")

    def finish(self) -> None:
        if moves := finishing_moves(self._session.position):
            self._session.play_all(moves)
        else:
            self._shell.say("The rest is not routine yet")

    # The keyboard

    def key(self, key: Key) -> bool:
        """Says whether the key was one for the cards."""
        position = self._session.position
        arrow = key.name in ("left", "right", "up", "down")
        piles = "1234567890"[: position.variant.piles]
        if key.ctrl or not (arrow or key.name in (*piles, "w", "f", "space", "return")):
            return False
        if self.gestures.state is not State.SELECTED:
            self.gestures.cancel()
        held, appearing = self.gestures.held, self.cursor is None
        at = self.cursor = cursor.settled(position, self.cursor or held or top_spot(position, 0))
        if arrow:
            if not appearing:
                layout = self._shell.table.layout
                self.cursor = cursor.stepped(position, layout, at, key.name, bool(held))
        elif key.repeated:
            pass
        elif key.name == "w":
            self.gestures.cancel()
            self.cursor = top_spot(position, WASTE)
        elif key.name == "f":
            self.gestures.cancel()
            if not appearing or held:
                self.send_home(held or at)
        elif key.name in piles:
            self.cursor = top_spot(position, piles.index(key.name))
            if held:
                self._put_at_cursor(held, self.cursor)
        elif held:
            self._put_at_cursor(held, at)
        elif at.place == STOCK:
            self.draw()
        elif not appearing:
            (self.gestures.select if key.name == "space" else self.play_best)(at)
        return True

    def _put_at_cursor(self, held: Spot, at: Spot) -> None:
        self.gestures.cancel()
        if self.put_down(held, at.place) and at.place >= 0:
            self.cursor = top_spot(self._session.position, at.place)

    # What to show

    def marks(self, pointed: Spot | None, theme: Theme) -> list[Mark]:
        position, held = self._session.position, self.gestures.held
        find = self._session.settings.find_card
        state = position, self.gestures.state, held, pointed, self.cursor, theme, find
        if state != self._marks[0]:
            marks = []
            if held and self.gestures.state is not State.PRESSED:
                marks = self._holding_marks(held, theme)
            elif pointed and find:
                marks = self._finding_marks(pointed, theme)
            self._marks = state, marks
        return self._marks[1]

    def _holding_marks(self, held: Spot, theme: Theme) -> list[Mark]:
        position = self._session.position
        marks = [
            Mark(ends_of(position, move)[1], theme.good)
            for move in legal_moves(position)
            if move != REDEAL and move == self._move(held, move.target)
        ]
        if self.gestures.state is State.SELECTED:
            depths = range(held.depth, len(position.pile(held.place)))
            marks += [Mark(Spot(held.place, depth), theme.accent) for depth in depths]
        return marks

    def _finding_marks(self, pointed: Spot, theme: Theme) -> list[Mark]:
        position = self._session.position
        card = card_at(position, pointed)
        if card is None:
            return []
        bases, next_in_suit = related_cards(position, card)
        marks = [Mark(pointed, theme.accent, strong=False)]
        for place in (WASTE, *range(position.variant.piles)):
            for depth, other in enumerate(position.pile(place)):
                if other in bases or other in next_in_suit:
                    colour = theme.related if other in bases else theme.kindred
                    marks.append(Mark(Spot(place, depth), colour, strong=other in bases))
        return marks
