"""The rules in words, with cards to illustrate them, all derived from a variant's row."""

from typing import NamedTuple

from solitaire.engine.cards import Card, rank_name, with_article
from solitaire.engine.variants import Build, Lift, Variant


class Lesson(NamedTuple):
    title: str
    text: str
    cards: tuple[Card | None, ...]  # None is a card's back if sideways, or else an empty place.
    sideways: bool = False


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _building(variant: Variant) -> str:
    return f"A card lands on the next higher rank {variant.build.value}."


def _lifting(variant: Variant) -> str:
    return f"You can pick up {variant.lift.value}."


def _spaces(variant: Variant) -> str:
    if variant.only_kings_fill:
        return f"Only {with_article(rank_name(variant.ranks))} can start an empty pile."
    return "Any card or run can start an empty pile."


def _stock(variant: Variant) -> str:
    if variant.redeals:
        return f"When it is empty you can turn the waste over {_times(variant.redeals)}."
    return "There is no redeal."


def outline(variant: Variant) -> str:
    decks = {1: "One deck", 2: "Two decks"}.get(variant.decks, f"{variant.decks} decks")
    sight = "some cards face down" if variant.hidden_rows else "every pile face up"
    build = "in suit" if variant.build is Build.SAME_SUIT else "in alternating colours"
    return f"{decks}, {sight}. Build down {build}."


def lessons(variant: Variant) -> list[Lesson]:
    suits = "SSS" if variant.build is Build.SAME_SUIT else "SHC"
    run = tuple(Card(9 - step, suit) for step, suit in enumerate(suits))
    group = (Card(7, "H"), Card(12, "C"), Card(3, "D")) if variant.lift is Lift.ANY else run
    turning = " A face-down card turns up once it is uncovered." if variant.hidden_rows else ""
    return [
        Lesson(
            "The goal",
            f"Send all {variant.size} cards home to the {len(variant.foundation_suits)} "
            f"foundations, one at a time. Each rises in suit from the Ace to the "
            f"{rank_name(variant.ranks)}.",
            (Card(1, "H"), Card(2, "H"), Card(3, "H")),
            sideways=True,
        ),
        Lesson("Building", _building(variant) + turning, run[:2]),
        Lesson(
            "Moving several cards",
            f"{_lifting(variant)} Only the card that you grab has to fit.",
            group,
        ),
        Lesson(
            "Empty piles",
            _spaces(variant),
            (None, Card(variant.ranks if variant.only_kings_fill else 5, "D")),
        ),
        Lesson(
            "The stock",
            f"Click it to turn one card onto the waste, whose top card you can play. "
            f"{_stock(variant)}",
            (None, None, Card(4, "C")),
            sideways=True,
        ),
    ]


def small_print(variant: Variant) -> str:
    redeal = " A redeal does not shuffle." if variant.redeals else ""
    return (
        f"You may draw at any time. Part of a run may move.{redeal} Ranks do not wrap round. "
        "A card never comes back from a foundation, except by Undo. "
        "The coach sees the hidden cards, so its hints and verdicts count as help."
    )


def tips(variant: Variant) -> list[str]:
    return [
        f"Drag cards to build down. {_building(variant)}",
        "Double-click a card to send it home. A right-click sends all that can safely go.",
        f"{_lifting(variant)} {_spaces(variant)}",
        f"Click the stock to draw, but look for moves first. {_stock(variant)}",
        "Stuck? Hint shows a move that wins. Last chance goes back to where a lost game slipped.",
    ]
