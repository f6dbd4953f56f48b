"""The third link of a mistake's reason: what the better plan wins.

A plan gains several things. The one to name is the card that is most often stuck in the games that
the played move loses.
"""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.coach.explain.card_moves import CardMove, Copy, pile_movers, reason
from solitaire.coach.explain.traps import LostGames, gain_of_placing
from solitaire.coach.why import Reason, Why
from solitaire.core.view import View
from solitaire.engine.moves import WASTE

_SEVERAL = 3


class _Gain(NamedTuple):
    weight: int
    link: Reason


class Prizes:
    """For one mistake: `done` is the played move's plan, and `wanted` the better one.

    The *key* move is the one of the better plan that the played move ruled out.
    """

    def __init__(
        self, view: View, done: list[CardMove], wanted: list[CardMove], lost: LostGames
    ) -> None:
        self._view, self._done, self._wanted, self._lost = view, done, wanted, lost
        self._moved = {each.card for each in done}
        self._cleared = {each.move.source for each in done if each.turns or each.empties}
        self._played_turn = next((each.move.source for each in done[:1] if each.turns), None)

    def of(self, key: CardMove) -> Reason | None:
        """What the key move wins, that the played plan does not."""
        return self._both(key) or self.large(key) or self._small(key)

    def large(self, key: CardMove) -> Reason | None:
        """A turned card, an empty pile, or another card that can then be played."""
        best = max(self._gains(key), key=lambda gain: gain.weight, default=None)
        return best.link if best else None

    def _after(self, key: CardMove) -> list[CardMove]:
        return self._wanted[self._wanted.index(key) + 1 :]

    def _several_home(self, key: CardMove) -> bool:
        gained = sum(each.goes_home for each in self._after(key))
        return gained - sum(each.goes_home for each in self._done) >= _SEVERAL

    def _several_from_waste(self, key: CardMove) -> bool:
        plan = (key, *self._after(key))
        return sum(e.move.source == WASTE and e.card not in self._moved for e in plan) >= _SEVERAL

    def _both(self, key: CardMove) -> Reason | None:
        """The played move filled an empty pile, and could still be made after the key move."""
        if not (key.fills_space and self._done and self._done[0].fills_space):
            return None
        played, later = self._done[0].card, self._after(key)
        if any(each.card == played and each.base == key.carried[-1] for each in later[:1]):
            return reason(self._view, Why.BOTH_ON_IT, played)
        if sum(each.empties for each in later) <= sum(each.fills_space for each in later):
            return None
        if self._several_from_waste(key):
            return Reason(Why.BOTH_AND_WASTE)
        return Reason(Why.BOTH_AND_HOME if self._several_home(key) else Why.BOTH_SPACE_AGAIN)

    def _gains(self, key: CardMove) -> Iterator[_Gain]:
        source, lost = key.move.source, self._lost
        if key.turns and source not in self._cleared:
            yield _Gain(lost.face_down[source], Reason(self._kind_of_turn(source), pile=source))
        for move in self._after(key):
            if move.card not in self._moved and (why := self._what_follows(key, move)):
                pile = move.move.source
                weight = lost.face_down[pile] if move.turns else lost.weight_of(move.card)
                if why is Why.THEN_SEVERAL_HOME:
                    weight = 2 * lost.count  # No one card weighs more.
                yield _Gain(weight, reason(self._view, why, move.card, pile=pile))
        if key.empties and source not in self._cleared:
            yield _Gain(0, Reason(Why.PRIZE_SPACE, pile=source))

    def _kind_of_turn(self, pile: int) -> Why:
        if self._played_turn is None:
            return Why.PRIZE_TURN
        is_deeper = self._view.hidden[pile] > self._view.hidden[self._played_turn]
        return Why.PRIZE_DEEPER_TURN if is_deeper else Why.PRIZE_TURN_TOO

    def _what_follows(self, key: CardMove, move: CardMove) -> Why | None:
        """Of a later move. None unless it needs the key move, and gains something."""
        if key.empties and move.fills_space and move.move.target == key.move.source:
            if self._view.spaces > sum(each.fills_space for each in self._done[:1]):
                return None  # That card has an empty pile after the played move too.
            return Why.PRIZE_SPACE_TURN if move.turns else Why.PRIZE_SPACE_FOR
        later = self._after(key)
        between = later[: later.index(move)]
        if move.card == key.left and not move.turns:
            has_new_pile = any(e.empties and e.move.source == move.move.target for e in between)
            return (
                Why.SOON_SPACE_FOR
                if has_new_pile and move.fills_space
                else self._kind_of_freeing(key)
            )
        from_waste = key.move.source == WASTE
        lands = move.base == (key.card if from_waste else key.left) and move.base is not None
        follows_home = key.goes_home and move.goes_home and move.card.code == key.card.code + 1
        is_at_once = not between or (lands and all(each.left != move.card for each in between))
        if not (lands or follows_home or key.left in (move.card, move.base or move.card)):
            return None
        if move.turns and is_at_once:
            turns_too = from_waste and self._played_turn is not None
            return Why.THEN_TURN_TOO if turns_too else Why.THEN_TURN
        if move.turns or not is_at_once:
            return Why.SOON_TURN if move.turns else None
        if follows_home and self._several_home(key):
            return Why.THEN_SEVERAL_HOME
        if move.move.source == WASTE:
            return Why.THEN_WASTE
        if move.empties:
            return Why.THEN_SPACE
        return Why.THEN_HOME if move.goes_home else None

    def _kind_of_freeing(self, key: CardMove) -> Why:
        """The card beneath the key move's is played. This adds the most that comes of it."""
        if self._several_from_waste(key):
            return Why.PRIZE_BENEATH_WASTE
        if self._several_home(key):
            return Why.PRIZE_BENEATH_HOME
        return Why.PRIZE_BENEATH

    def mover_onto(self, base: CardMove) -> Copy | None:
        """A card that could still go on this move's card after the plan, clearing its pile."""
        touched = {end for each in self._wanted for end in (each.move.source, each.move.target)}
        moves_on = any(
            e.move.target == base.move.target or base.card in e.carried for e in self._after(base)
        )
        if base.goes_home or moves_on or len(base.carried) > 1:
            return None
        movers = (each for each in pile_movers(self._view, base.card) if each.place not in touched)
        return next((each for each in movers if self.of_clearing(each)), None)

    def of_clearing(self, mover: Copy) -> Reason | None:
        """Where only a King fills an empty pile, one is seldom worth much."""
        if self._view.hidden[mover.place]:
            return Reason(Why.PRIZE_TURN, pile=mover.place)
        is_worth_it = not self._view.variant.only_kings_fill
        return Reason(Why.PRIZE_SPACE, pile=mover.place) if is_worth_it else None

    def _left_on_offer(self, key: CardMove) -> Reason | None:
        if mover := self.mover_onto(key):
            why = Why.CAN_TAKE_TURN if self._view.hidden[mover.place] else Why.CAN_TAKE_SPACE
            return reason(self._view, why, mover, pile=mover.place)
        return None

    def _small(self, key: CardMove) -> Reason | None:
        if key.card in self._moved:
            return None
        if key.move.source == WASTE:
            stays = Why.WAITS_FOR_REDEAL if self._view.redeals_left else Why.STAYS_IN_WASTE
            trap = gain_of_placing(self._view, key.card, self._lost)
            return self._left_on_offer(key) or trap or Reason(stays)
        return reason(self._view, Why.PRIZE_UNCOVERED, key.left) if key.left else None
