"""The coach's reasons, as data. The window imports these without the coach itself."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import STOCK
from solitaire.engine.position import Position


class Why(StrEnum):
    """The kinds of reason. A mistake's reason is a chain of up to three."""

    # Why a plan is good.
    WON = "won"
    NOTHING_HELPS = "nothing_helps"
    NO_MOVE_SEEN = "no_move_seen"
    SAFE_HOME = "safe_home"
    GOES_HOME = "goes_home"
    TURNS_CARD = "turns_card"
    LEADS_TO_TURN = "leads_to_turn"
    OPENS_PILE = "opens_pile"
    FREES_FOR_HOME = "frees_for_home"
    FREES_TO_MOVE = "frees_to_move"
    MAKES_PLACE = "makes_place"
    SAVES_WASTE = "saves_waste"
    CLEARS_WASTE = "clears_waste"
    REACHES_WASTE = "reaches_waste"
    UNBURIES = "unburies"
    UNCOVERS_PLACE = "uncovers_place"
    UNCOVERS = "uncovers"
    KEEPS_WIN = "keeps_win"
    DRAW = "draw"
    DRAW_KEEPING_SPACE = "draw_keeping_space"
    DRAW_KEEPING_CARD = "draw_keeping_card"
    DRAW_KEEPING_PLACE = "draw_keeping_place"
    DRAW_NOT_BURYING = "draw_not_burying"
    DRAW_WAITING = "draw_waiting"
    REDEAL = "redeal"

    # A mistake's first link: what the move does.
    HOME_TOO_EARLY = "home_too_early"
    COVERS = "covers"
    FILLS_SPACE = "fills_space"
    DRAWS_OVER = "draws_over"
    BURIES = "buries"
    WRONG_TWIN = "wrong_twin"

    # The second link: what the better plan makes possible.
    COULD_LAND = "could_land"
    COULD_LAND_LATER = "could_land_later"
    COULD_STILL_LAND = "could_still_land"
    COULD_FILL = "could_fill"
    COULD_FILL_LATER = "could_fill_later"
    PLACE_ON_CARD = "place_on_card"
    PLACE_IN_A_PILE = "place_in_a_pile"
    COULD_GO_HOME = "could_go_home"
    PLAYS_ONTO = "plays_onto"
    PLAYS_HOME = "plays_home"
    PLAYS_TO_SPACE = "plays_to_space"
    PLAYS_ONTO_LATER = "plays_onto_later"
    PLAYS_HOME_LATER = "plays_home_later"
    TURN_FIRST = "turn_first"
    PLAYS_AFTER_SPACE = "plays_after_space"
    KEEP_SPACE = "keep_space"
    KEEP_SPACE_IDLE = "keep_space_idle"
    KEEP_SPACE_FOR = "keep_space_for"
    KEEP_SPACE_AND_MOVE = "keep_space_and_move"
    WAITS = "waits"
    TO_COME = "to_come"
    TWIN_WAITS = "twin_waits"
    TWIN_TO_COME = "twin_to_come"
    TWIN_ONLY_PLACE = "twin_only_place"
    TWIN_GOES_INSTEAD = "twin_goes_instead"
    TWIN_NEEDS_HOME = "twin_needs_home"
    AFTER_REDEAL = "after_redeal"
    BLOCKS_HOME = "blocks_home"
    MOVES_OTHER = "moves_other"

    # The third link: the prize.
    PRIZE_TURN = "prize_turn"
    PRIZE_TURN_TOO = "prize_turn_too"
    PRIZE_DEEPER_TURN = "prize_deeper_turn"
    PRIZE_SPACE = "prize_space"
    PRIZE_SPACE_FOR = "prize_space_for"
    PRIZE_SPACE_TURN = "prize_space_turn"
    PRIZE_BENEATH_HOME = "prize_beneath_home"
    PRIZE_BENEATH_WASTE = "prize_beneath_waste"
    PRIZE_BENEATH = "prize_beneath"
    PRIZE_UNCOVERED = "prize_uncovered"
    THEN_TURN = "then_turn"
    THEN_TURN_TOO = "then_turn_too"
    THEN_SEVERAL_HOME = "then_several_home"
    THEN_WASTE = "then_waste"
    THEN_HOME = "then_home"
    THEN_SPACE = "then_space"
    SOON_SPACE_FOR = "soon_space_for"
    CAN_TAKE_TURN = "can_take_turn"
    CAN_TAKE_SPACE = "can_take_space"
    SOON_TURN = "soon_turn"
    BOTH_ON_IT = "both_on_it"
    BOTH_SPACE_AGAIN = "both_space_again"
    BOTH_AND_WASTE = "both_and_waste"
    BOTH_AND_HOME = "both_and_home"
    TRAPS = "traps"
    STAYS_ON = "stays_on"
    RUN_TRAPS = "run_traps"
    RUN_SAVES = "run_saves"
    NEXT_LOSES_PLACE = "next_loses_place"
    STAYS_IN_WASTE = "stays_in_waste"
    WAITS_FOR_REDEAL = "waits_for_redeal"

    WEAKER = "weaker"  # The only kind that says nothing specific.


UNSEEN = -9  # The place of a card that has not been seen.


class Named(NamedTuple):
    """One copy of a card."""

    card: Card  # Its rank and suit. The coach does not know twins apart but by where they lie.
    place: int  # A pile, WASTE, STOCK or UNSEEN.
    depth: int  # Among the cards in view there.
    needs_place: bool  # Whether a player could take it for its twin, or look for it in vain.

    def copy_in(self, position: Position) -> Card:
        """Of two unseen twins it gives the first, wherever that lies."""
        if self.place == UNSEEN:
            return min(card for card in position.unseen_cards if card.face == self.card.face)
        if self.place == STOCK:
            return position.stock[self.depth]
        hidden = position.face_down[self.place] if self.place >= 0 else 0
        return position.pile(self.place)[hidden + self.depth]


class Reason(NamedTuple):
    """A kind and the cards concerned. The `words` package makes its sentence."""

    why: Why
    card: Named | None = None
    other: Named | None = None
    pile: int | None = None
    then: "Reason | None" = None  # The next link.

    @property
    def links(self) -> list["Reason"]:
        return [self, *self.then.links] if self.then else [self]

    @property
    def kept_card(self) -> Named | None:
        """The place that the better plan does no more than leave free, for a card that waits."""
        waiting = (Why.WAITS, Why.TO_COME, Why.TWIN_WAITS, Why.TWIN_TO_COME, Why.TWIN_ONLY_PLACE)
        return self.card if self.then and self.then.why in waiting else None
