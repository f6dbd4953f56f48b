"""What can be done to the cards. The pointer, the keyboard and a screen reader all end here."""

import math
from typing import Protocol

from solitaire.engine.moves import DRAW, HOME, REDEAL, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.problems import Cause, Problem, problem
from solitaire.engine.rules import lift_refusal, refusal
from solitaire.play.assists import best_move, fitting_part, safe_moves
from solitaire.play.endings import finishing_moves
from solitaire.play.events import Events, Refused
from solitaire.play.game import Step
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Point
from solitaire.ui.platform.preferences import preferences
from solitaire.ui.table.spots import Spot, card_at
from solitaire.ui.table.view import TableView
from solitaire.words.language import _


class Playable(Protocol):
    def play(self, move: Move) -> None: ...
    def play_all(self, step: Step) -> None: ...


class Board(Protocol):
    """What the table needs of whichever mode is on."""

    events: Events

    @property
    def position(self) -> Position: ...
    @property
    def playable(self) -> Playable | None: ...
    @property
    def commands(self) -> Commands: ...
    @property
    def marks_pointed_card(self) -> bool: ...
    def why_unplayable(self) -> str: ...
    def warns_of(self, move: Move) -> bool: ...


class CardActions:
    def __init__(self, session: Session, board: Board, view: TableView) -> None:
        self._session, self._board, self._view, self._events = session, board, view, board.events
        self._is_redeal_blocked = (
            False  # Whether a draw now would be the second click of a double-click.
        )
        self._redeal_blocked_until: float | None = None

    def update(self, now: float) -> float:
        if self._is_redeal_blocked:
            self._redeal_blocked_until = (
                self._redeal_blocked_until or now + preferences().double_click_seconds
            )
            self._is_redeal_blocked = now < self._redeal_blocked_until
        return (
            self._redeal_blocked_until - now
            if self._is_redeal_blocked and self._redeal_blocked_until
            else math.inf
        )

    def move_of(self, held: Spot, place: int) -> Move:
        if held.place == HOME:
            return Move(HOME, place)
        return Move(held.place, place, len(self._board.position.pile(held.place)) - held.depth)

    def _allow_or_explain(self, reason: Problem | None) -> bool:
        if self._board.playable is None:
            self._events.say(self._board.why_unplayable())
            return False
        if reason:
            self._events.tell(Refused(reason))
        return reason is None

    def _try_to_play(self, move: Move) -> bool:
        allowed = self._allow_or_explain(refusal(self._board.position, move))
        if allowed and self._board.playable:
            self._board.playable.play(move)
        return allowed

    def draw(self) -> None:
        if self._board.position.can_redeal and self._is_redeal_blocked:
            self._events.say(_("That was the last card. To redeal, wait a moment and draw again"))
        elif not self._board.position.won:
            self._try_to_play(DRAW if self._board.position.stock else REDEAL)
            self._is_redeal_blocked, self._redeal_blocked_until = (
                self._board.position.can_redeal,
                None,
            )

    def refuse_second_click(self) -> None:
        """The first click has played its card, so the second is on one that may not be meant."""
        self._events.say(_("A double-click plays only one card"))

    def can_lift(self, spot: Spot) -> bool:
        position = self._board.position
        if spot.place == HOME:
            home = card_at(position, spot) is not None
            return home and self._allow_or_explain(refusal(position, self.move_of(spot, 0)))
        if not position.pile(spot.place):
            return False
        return self._allow_or_explain(
            lift_refusal(position, spot.place, self.move_of(spot, HOME).cards)
        )

    def click(self, spot: Spot) -> bool | None:
        """Says whether a card moved. None means that the card is to be picked up."""
        if spot.place == WASTE and spot.depth < len(self._board.position.waste) - 1:
            self._board.commands.run("look")
            return False
        return self.play_best(spot) if self._session.settings.click_to_move else None

    def play_best(self, spot: Spot) -> bool:
        """Home if the card can go there, or else to its best place."""
        if not self.can_lift(spot):
            return False
        position = self._board.position
        if move := best_move(position, spot.place, self.move_of(spot, HOME).cards):
            return not self._board.warns_of(move) and self._try_to_play(move)
        return self._allow_or_explain(problem(Cause.NOWHERE_TO_GO, card=card_at(position, spot)))

    def send_home(self, spot: Spot) -> None:
        if spot.place != HOME and card_at(self._board.position, spot):
            self._try_to_play(self.move_of(spot, HOME))

    def put_down(self, held: Spot, place: int, quietly: bool = False) -> bool:
        if place in (held.place, STOCK, WASTE):
            return False
        move, position = self.move_of(held, place), self._board.position
        # A click on another card may be meant to pick that one up; one on an empty place is not.
        if quietly and place != HOME and position.tableau[place] and refusal(position, move):
            return False
        return self._try_to_play(move)

    def put_what_fits(self, held: Spot, place: int) -> bool:
        """If the pile's last card does not fit there, the part of the pile that does moves."""
        position, move = self._board.position, self.move_of(held, place)
        misfit = move.cards == 1 and place >= 0 and refusal(position, move)
        part = fitting_part(position, held.place, place) if misfit else None
        return self._try_to_play(part) if part else self.put_down(held, place)

    def drop(self, held: Spot, shift: Point) -> None:
        position, layout = self._board.position, self._view.layout
        places = layout.places_under(position, layout.box_of(position, held, held).moved(*shift))
        legal = [place for place in places if not refusal(position, self.move_of(held, place))]
        if places:
            self.put_down(held, (legal or places)[0])

    def send_safe_cards_home(self) -> None:
        self._play_or_say(safe_moves(self._board.position), _("No card can safely go home yet"))

    def finish(self) -> None:
        self._play_or_say(finishing_moves(self._board.position), _("The rest is not routine yet"))

    def _play_or_say(self, moves: Step, remark: str) -> None:
        if self._board.position.won:
            return
        if not moves:
            self._events.say(remark)
        elif self._allow_or_explain(None) and self._board.playable:
            self._board.playable.play_all(moves)
