"""Turns what the player does to the cards into moves, or into a refusal with its reason.

The pointer, the keyboard and a screen reader all end here. A *place* is the number of a tableau
pile, or STOCK, WASTE or HOME (the foundations), which are negative. A *spot* names one card by its
place and its depth there. On the foundations, the depth is the foundation's number. `held` is the
spot of the card that is picked up, with all the cards on it. A card *goes home* when it moves to a
foundation. A *mode* is what the player is doing: playing, reviewing or practising.
"""

import math
from typing import Protocol

from solitaire.engine.moves import DRAW, HOME, REDEAL, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.problems import Cause, Problem, problem
from solitaire.engine.rules import lift_refusal, refusal
from solitaire.play.assists import move_for_click, safe_moves, smallest_move_between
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
    """Whatever takes the player's moves, such as the game in progress or an exercise."""

    def play(self, move: Move) -> None: ...

    def play_all(self, step: Step) -> None:
        """Plays several moves as one step, which is what one Undo takes back."""


class Board(Protocol):
    """What the table needs of the current mode."""

    events: Events

    @property
    def position(self) -> Position: ...

    @property
    def playable(self) -> Playable | None:
        """What takes the player's moves, or None while the cards may not be moved."""

    @property
    def commands(self) -> Commands:
        """What the toolbar, the menu and the shortcut keys can do in this mode."""

    @property
    def marks_pointed_card(self) -> bool:
        """Whether pointing at a card may mark others, such as those on which it fits."""

    def why_unplayable(self) -> str:
        """What to tell a player who tries a move while `playable` is None."""

    def warns_of(self, move: Move) -> bool:
        """Lets the mode warn against a move whose target `play_best` chose, not the player.

        Returns whether it has warned, in which case the move is not played.
        """


class CardActions:
    """The things that can be done to the cards, each checked against the rules."""

    def __init__(self, session: Session, board: Board, view: TableView) -> None:
        self._session, self._board, self._view = session, board, view
        self._events = board.events
        # After the stock's last card is drawn, a redeal is blocked for the time of a double-click,
        # so that a click too many does not spend it. The next `update` sets the deadline.
        self._is_redeal_blocked = False
        self._redeal_blocked_until: float | None = None

    def update(self, now: float) -> float:
        """Times the block on redealing. Returns the seconds left of it, or infinity for none."""
        if not self._is_redeal_blocked:
            return math.inf
        if self._redeal_blocked_until is None:
            self._redeal_blocked_until = now + preferences().double_click_seconds
        self._is_redeal_blocked = now < self._redeal_blocked_until
        return self._redeal_blocked_until - now if self._is_redeal_blocked else math.inf

    def move_of(self, held: Spot, place: int) -> Move:
        """The move, legal or not, that takes the held cards to that place."""
        if held.place == HOME:
            return Move(HOME, place)
        return Move(held.place, place, len(self._board.position.pile(held.place)) - held.depth)

    def _allow_or_explain(self, reason: Problem | None) -> bool:
        """Returns whether the player may go ahead. If not, it tells them why.

        `reason` is the rules' objection, or None. The mode may also be taking no moves at present.
        """
        if self._board.playable is None:
            self._events.say(self._board.why_unplayable())
            return False
        if reason:
            self._events.tell(Refused(reason))
        return reason is None

    def _try_to_play(self, move: Move) -> bool:
        """Plays the move, or tells the player why not. Returns whether it was played."""
        allowed = self._allow_or_explain(refusal(self._board.position, move))
        if allowed and self._board.playable:
            self._board.playable.play(move)
        return allowed

    def draw(self) -> None:
        """Draws from the stock, or redeals if it is empty, but not just after the last draw."""
        if self._board.position.can_redeal and self._is_redeal_blocked:
            self._events.say(_("That was the last card. To redeal, wait a moment and draw again"))
        elif not self._board.position.won:
            self._try_to_play(DRAW if self._board.position.stock else REDEAL)
            self._is_redeal_blocked = self._board.position.can_redeal
            self._redeal_blocked_until = None

    def refuse_second_click(self) -> None:
        """Tells the player why the second click of a double-click did nothing.

        The first click has played its card, so the second is on a card that may not be meant.
        """
        self._events.say(_("A double-click plays only one card"))

    def can_lift(self, spot: Spot) -> bool:
        """Whether the card there may be picked up. If not, the player is told why.

        An empty place gives False, and nothing is said.
        """
        position = self._board.position
        if spot.place == HOME:
            # The rules refuse any move from a foundation. Pile 0 is only there to get the reason.
            has_card = card_at(position, spot) is not None
            return has_card and self._allow_or_explain(refusal(position, self.move_of(spot, 0)))
        if not position.pile(spot.place):
            return False
        return self._allow_or_explain(
            lift_refusal(position, spot.place, self.move_of(spot, HOME).cards)
        )

    def click(self, spot: Spot) -> bool | None:
        """Handles a single click on a card, and returns whether a card moved.

        None means that a click does not move cards in the player's settings, so the caller is to
        select the card. A click on a covered card of the waste opens the view of the whole waste.
        """
        if spot.place == WASTE and spot.depth < len(self._board.position.waste) - 1:
            self._board.commands.run("look")
            return False
        return self.play_best(spot) if self._session.settings.click_to_move else None

    def play_best(self, spot: Spot) -> bool:
        """Moves the card, with those on it: home, or else onto a card, or else to an empty pile.

        Of equally good piles it takes the next to the right, wrapping round. Returns whether the
        card moved, which it does not if the mode warns against the move.
        """
        if not self.can_lift(spot):
            return False
        position = self._board.position
        if move := move_for_click(position, spot.place, self.move_of(spot, HOME).cards):
            return not self._board.warns_of(move) and self._try_to_play(move)
        return self._allow_or_explain(problem(Cause.NOWHERE_TO_GO, card=card_at(position, spot)))

    def send_home(self, spot: Spot) -> None:
        """Moves the face-up card there to a foundation, or tells the player why it cannot go."""
        if spot.place != HOME and card_at(self._board.position, spot):
            self._try_to_play(self.move_of(spot, HOME))

    def put_down(self, held: Spot, place: int, quietly: bool = False) -> bool:
        """Tries to move the held cards to that place, and returns whether they moved.

        A refusal is explained, unless the place is the cards' own, the stock or the waste. With
        `quietly`, nor is a refusal by a pile that has cards: a click there may be meant to pick up
        that pile's card instead.
        """
        if place in (held.place, STOCK, WASTE):
            return False
        position = self._board.position
        move = self.move_of(held, place)
        if quietly and place != HOME and position.tableau[place] and refusal(position, move):
            return False
        return self._try_to_play(move)

    def put_what_fits(self, held: Spot, place: int) -> bool:
        """Like `put_down`, but a single card that does not fit may take others with it.

        The shortest run from the end of its pile that does fit there moves instead, so a player at
        the keyboard need only name two piles. Returns whether any cards moved.
        """
        position = self._board.position
        move = self.move_of(held, place)
        misfit = move.cards == 1 and place >= 0 and refusal(position, move)
        part = smallest_move_between(position, held.place, place) if misfit else None
        return self._try_to_play(part) if part else self.put_down(held, place)

    def drop(self, held: Spot, shift: Point) -> None:
        """Ends a drag that has carried the held cards by `shift` pixels.

        They go to the legal place that they overlap most. If none is legal, the player is told why
        the most overlapped one is not, unless that is the pile which they came from.
        """
        position, layout = self._board.position, self._view.layout
        places = layout.places_under(position, layout.box_of(position, held, held).moved(*shift))
        legal = [place for place in places if not refusal(position, self.move_of(held, place))]
        if places:
            self.put_down(held, (legal or places)[0])

    def send_safe_cards_home(self) -> None:
        """Sends cards home, as one step, for as long as one can go that no other card may need."""
        self._play_or_say(safe_moves(self._board.position), _("No card can safely go home yet"))

    def finish(self) -> None:
        """Plays out the game, if no card is unseen and `finishing_moves` finds a routine win."""
        self._play_or_say(finishing_moves(self._board.position), _("The rest is not routine yet"))

    def _play_or_say(self, moves: Step, remark: str) -> None:
        """Plays the moves as one step, or tells the player the remark if there are none."""
        if self._board.position.won:
            return
        if not moves:
            self._events.say(remark)
        elif self._allow_or_explain(None) and self._board.playable:
            self._board.playable.play_all(moves)
