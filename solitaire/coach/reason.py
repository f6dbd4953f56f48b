"""A reason is data: a kind and the cards concerned. The `words` package makes its sentence."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.engine.cards import Card


class Why(StrEnum):
    """The names of the mistakes are stored with a player's reviews, so they must not change."""

    # Why a plan is good.
    WON = "won"
    NOTHING_HELPS = "nothing_helps"
    SAFE_HOME = "safe_home"
    GOES_HOME = "goes_home"
    TURNS_CARD = "turns_card"
    LEADS_TO_TURN = "leads_to_turn"
    OPENS_PILE = "opens_pile"
    FREES_FOR_HOME = "frees_for_home"
    MAKES_PLACE = "makes_place"
    SAVES_WASTE = "saves_waste"
    REACHES_WASTE = "reaches_waste"
    UNBURIES = "unburies"
    UNCOVERS = "uncovers"
    KEEPS_WIN = "keeps_win"
    DRAW = "draw"
    DRAW_KEEPING_SPACE = "draw_keeping_space"
    DRAW_KEEPING_CARD = "draw_keeping_card"
    DRAW_KEEPING_PLACE = "draw_keeping_place"
    DRAW_NOT_BURYING = "draw_not_burying"
    DRAW_WAITING = "draw_waiting"
    REDEAL = "redeal"

    # Why a move was a mistake.
    WASTE_PASSED = "waste_passed"
    HOME_TOO_EARLY = "home_too_early"
    HOME_BEFORE_UNSEEN = "home_before_unseen"
    MISSED_HOME = "missed_home"
    TOOK_PLACE = "took_place"
    TOOK_PLACE_OF_UNSEEN = "took_place_of_unseen"
    TOOK_PLACE_OF_TWIN = "took_place_of_twin"
    SPENT_SPACE = "spent_space"
    SPACE_FOR_OTHER = "space_for_other"
    BURIED = "buried"
    COVERED = "covered"
    WRONG_TWIN = "wrong_twin"
    MISSED_TURN = "missed_turn"
    MISSED_SPACE = "missed_space"
    MISSED_MOVE = "missed_move"
    WEAKER = "weaker"  # The only kind that says nothing specific.


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    other: Card | None = None
    pile: int | None = None  # The pile concerned, or WASTE if `other` lies there.
