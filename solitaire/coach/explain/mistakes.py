"""Finds the reason for a mistake, in three links: the move, what was possible, and the prize."""

from collections.abc import Callable

from solitaire.coach.explain.card_moves import (
    CardMove,
    Copy,
    burial,
    card_moves,
    chained,
    copies_at,
    needing,
    reason,
    without_second_place,
)
from solitaire.coach.explain.prizes import Prizes
from solitaire.coach.explain.traps import (
    LostGames,
    cost_of_stranding,
    gain_of_placing,
)
from solitaire.coach.why import UNSEEN, Reason, Why
from solitaire.core.view import Moves, View
from solitaire.engine.moves import WASTE


def reason_for_mistake(
    view: View, played: Moves, better: Moves, lost: LostGames | None = None
) -> Reason:
    """`played` is the player's move and then the best that was left; `better` is the coach's.

    Without any `lost` games to choose by, the prize is the first thing that the better plan gains.
    """
    comparison = _Comparison(view, played, better, lost or LostGames([]))
    return comparison.harm() or comparison.other_plan() or Reason(Why.WEAKER)


def harm_of(view: View, played: Moves, better: Moves) -> Reason | None:
    """The same, but only if the move itself spoils something."""
    return _Comparison(view, played, better, LostGames([])).harm()


class _Comparison:
    def __init__(self, view: View, played: Moves, better: Moves, lost: LostGames) -> None:
        self._view, self._lost = view, lost
        self._done, self._wanted = card_moves(view, played), card_moves(view, better)
        self._prizes = Prizes(view, self._done, self._wanted, lost)

    def harm(self) -> Reason | None:
        if not self._done:
            return self._of_drawing()
        played = self._done[0]
        if twin := self._twin_of(played):
            return chained(self._link(Why.WRONG_TWIN, twin.card), self._prizes.of(twin))
        if played.goes_home:
            return self._of_going_home(played)
        return self._of_covering(played, played.base) if played.base else self._of_filling(played)

    def other_plan(self) -> Reason | None:
        """Where the move spoils nothing that can be named, the better plan still gains."""
        why = Why.MOVES_OTHER
        return self._first_gain(why, self._prizes.large) or self._first_gain(why, self._prizes.of)

    def _first_gain(self, why: Why, prize_of: Callable[[CardMove], Reason | None]) -> Reason | None:
        for key in self._wanted:
            if prize := prize_of(key):
                return chained(self._link(why, key.card), prize)
        return None

    def _link(self, why: Why, card: Copy | None = None, other: Copy | None = None) -> Reason:
        return reason(self._view, why, card, other)

    def _move_of(self, card: Copy) -> CardMove | None:
        return next((each for each in self._wanted if each.card == card), None)

    def _is_covered(self, card: Copy) -> bool:
        return card.place == WASTE and card.depth < len(self._view.waste) - 1

    def _twin_of(self, played: CardMove) -> CardMove | None:
        """The better plan puts the other copy where the played one went."""
        if self._move_of(played.card):
            return None
        for other in self._wanted:
            rivals = other.base == played.base and other.goes_home == played.goes_home
            is_on_top = other.card == copies_at(self._view, other.card.place)[-1]
            can_move_now = is_on_top or (other.card.place >= 0 and not other.goes_home)
            can_move_now &= played.goes_home or other.card.place != played.move.target
            if rivals and other.card.code == played.card.code and can_move_now:
                return other
        return None

    def _of_drawing(self) -> Reason | None:
        """Every move on the table is still there after a draw. All that it does is bury a card."""
        view, wanted = self._view, self._wanted
        if not (view.stock_size and view.waste and wanted):
            return None
        top = copies_at(view, WASTE)[-1]
        harm, key = self._link(Why.DRAWS_OVER, top), self._move_of(top)
        if key is None:
            last = wanted[-1]
            turn = without_second_place(
                reason(view, Why.TURN_FIRST, last.card, top, pile=last.move.source)
            )
            return chained(harm, turn) if last.turns else None
        if key is not wanted[0] and key.base:
            chance = self._link(Why.PLAYS_ONTO_LATER, wanted[0].card, key.base)
        elif key is not wanted[0]:
            why = Why.PLAYS_HOME_LATER if key.goes_home else Why.PLAYS_AFTER_SPACE
            chance = self._link(why, wanted[0].card)
        elif key.base:
            chance = self._link(Why.PLAYS_ONTO, key.base)
        else:
            chance = self._link(Why.PLAYS_HOME if key.goes_home else Why.PLAYS_TO_SPACE)
        return chained(harm, chance, self._prizes.of(key))

    def _landing(self, key: CardMove) -> Reason:
        why = Why.COULD_LAND_LATER if self._is_covered(key.card) else Why.COULD_LAND
        return self._link(why, key.card)

    def _on_the_table(self, own: CardMove, needy: Copy) -> Reason:
        """The better plan puts the card that went home on a pile, where it is a place."""
        if own.base:
            return self._link(Why.PLACE_ON_CARD, needy, own.base)
        return self._link(Why.PLACE_IN_A_PILE, needy)

    def _of_going_home(self, played: CardMove) -> Reason | None:
        harm, own = self._link(Why.HOME_TOO_EARLY, played.card), self._move_of(played.card)
        if key := next((each for each in self._wanted if each.base == played.card), None):
            return chained(harm, self._use_as_place(played.card, key))
        if any(each.card == played.card and each.goes_home for each in self._wanted):
            return None  # The move was right, but something else had to come first.
        if own and (mover := self._prizes.mover_onto(own)):
            return chained(harm, self._on_the_table(own, mover), self._prizes.of_clearing(mover))
        if own and (needy := self._neediest(played.card, played.card)):
            prize = gain_of_placing(self._view, needy, self._lost)
            return chained(harm, self._on_the_table(own, needy), prize)
        has_place = any(s[0].source == WASTE and s[0].target >= 0 for s in self._view.steps())
        if played.move.source == WASTE and not has_place:
            return self._of_leaving_the_waste(played.card)
        return self._of_taking_a_place(played, played.card)

    def _use_as_place(self, card: Copy, key: CardMove) -> Reason:
        """The key move lands on the card that went home."""
        twin = self._move_of(key.left) if key.left and key.left.code == card.code else None
        if twin and twin.goes_home:
            instead = self._link(Why.TWIN_GOES_INSTEAD, key.card, twin.card)
            return chained(instead, self._prizes.of(twin))
        own = self._move_of(card)
        if own and self._wanted.index(own) < self._wanted.index(key):
            return chained(self._on_the_table(own, key.card), self._prizes.of(key))
        return chained(self._landing(key), self._prizes.of(key))

    def _of_leaving_the_waste(self, card: Copy) -> Reason | None:
        """It has no place on the table, so the better plan leaves it in the waste."""
        view, harm = self._view, self._link(Why.HOME_TOO_EARLY, card)
        needy, lost = self._neediest(card, card), self._lost
        twins = [each for each in copies_at(view, WASTE)[:-1] if each.code == card.code]
        if twins and lost.stuck[card.code] > (lost.stuck[needy.code] if needy else 0):
            twin = self._link(Why.TWIN_NEEDS_HOME, twins[0])
            return chained(harm, twin, gain_of_placing(view, twins[0], lost))
        # After the redeal, a card that now lies beneath it in the waste would come out first.
        if needy and needy.place != WASTE and view.redeals_left:
            return chained(
                harm, self._link(Why.AFTER_REDEAL, needy), gain_of_placing(view, needy, self._lost)
            )
        return None

    def _of_filling(self, played: CardMove) -> Reason | None:
        fillers = [each for each in self._wanted if each.fills_space]
        rivals = [each for each in fillers if each.move.target == played.move.target]
        if not rivals and len(fillers) >= self._view.spaces:
            rivals = fillers
        harm = self._link(Why.FILLS_SPACE, played.card)
        if rivals and (key := rivals[0]).card != played.card:
            why = Why.COULD_FILL_LATER if self._is_covered(key.card) else Why.COULD_FILL
            return chained(harm, self._link(why, key.card), self._prizes.of(key))
        if any(each.card == played.card for each in fillers):
            return None
        gains = any(each.turns for each in self._done)
        keep = self._link(Why.KEEP_SPACE) if gains else self._better_use_of_space()
        other = None if fillers else self._first_gain(Why.KEEP_SPACE_AND_MOVE, self._prizes.large)
        return chained(harm, other or keep)

    def _better_use_of_space(self) -> Reason:
        view = self._view
        covering = [
            Copy(pile[0], n) for n, pile in enumerate(view.piles) if pile and view.hidden[n]
        ]
        fitting = [card for card in covering if card.code in view.pack.fillers]
        card = max(fitting, key=lambda each: self._lost.face_down[each.place], default=None)
        return self._link(Why.KEEP_SPACE_FOR if card else Why.KEEP_SPACE_IDLE, card)

    def _of_covering(self, played: CardMove, base: Copy) -> Reason | None:
        harm = self._link(Why.COVERS, base)
        for key in self._wanted:
            if key.base == base:
                same = key.card == played.card
                return None if same else chained(harm, self._landing(key), self._prizes.of(key))
            if key.card == base and key.goes_home:
                return chained(harm, self._link(Why.PLAYS_HOME), self._prizes.of(key))
        own = self._move_of(played.card)
        if own and own.goes_home and played.card.code in self._view.ready:
            return chained(harm, self._link(Why.COULD_GO_HOME, own.card), self._prizes.large(own))
        if need := self._of_taking_a_place(played, base):
            return need
        if any(each.move.target == played.move.target for each in self._wanted):
            return None
        if pair := burial(played.carried, played.pile):
            return self._link(Why.BURIES, *pair)
        is_over_face_down = self._view.hidden[base.place] and not base.depth
        return (
            chained(harm, self._link(Why.BLOCKS_HOME))
            if is_over_face_down and not self._wanted
            else None
        )

    def _neediest(self, base: Copy, besides: Copy) -> Copy | None:
        waiting = [c for c in needing(self._view, base, besides) if c.code not in self._view.ready]
        return max(waiting, key=self._lost.weight_of, default=None)

    def _landing_now(self, base: Copy, played: CardMove) -> Reason | None:
        """The better plan stops at a turned card. This is a gain that it leaves on offer."""
        view = self._view
        moved = {played.card, *(card for each in self._wanted for card in each.carried)}
        covered = {each.base for each in self._wanted}
        for step in view.steps():
            key = card_moves(view, step)[0]
            is_free = (
                len(step) == 1
                and not {key.card, base} & moved
                and not {base, key.carried[-1]} & covered
            )
            prize = Prizes(view, self._done, [key], self._lost).large(key)
            if is_free and key.base == base and prize:
                return chained(self._link(Why.COULD_STILL_LAND, key.card), prize)
        return None

    def _of_taking_a_place(self, played: CardMove, base: Copy) -> Reason | None:
        """No card lands on `base` in the better plan, but one may have to later."""
        view, needy = self._view, self._neediest(base, played.card)
        if needy is None:
            return None
        harm = self._link(Why.HOME_TOO_EARLY if played.goes_home else Why.COVERS, base)
        if self._wanted and self._wanted[-1].turns and (later := self._landing_now(base, played)):
            return chained(harm, later)
        is_twin = view.copies_home(needy.code) or needy.code == played.card.code
        in_piles = sum(pile.count(base.code) for pile in view.piles)
        if needy.place == UNSEEN:
            why = Why.TWIN_TO_COME if is_twin else Why.TO_COME
        elif is_twin and played.goes_home and base.place >= 0 and in_piles == 1:
            why = Why.TWIN_ONLY_PLACE
        else:
            why = Why.TWIN_WAITS if is_twin else Why.WAITS
        return chained(harm, self._link(why, needy), cost_of_stranding(view, needy, self._lost))
