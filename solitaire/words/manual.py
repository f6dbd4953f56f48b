"""The rules of a game in words, with example cards, for the Rules dialog and the lessons.

Every text is derived from the fields of a `Variant`, so a new variant needs no texts of its own.
"""

from enum import Enum, auto
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.problems import Cause
from solitaire.engine.variants import Build, Lift, Variant
from solitaire.words.language import _, plural


class RuleTopic(Enum):
    """The kinds of move, each of which has its own paragraph of the rules."""

    HOME = auto()  # Playing a card to a foundation.
    BUILD = auto()  # Playing a card onto another card in a pile.
    GROUP = auto()  # Moving several cards at once.
    SPACE = auto()  # Filling an empty pile.
    STOCK = auto()  # Drawing and redealing.
    WASTE = auto()  # Playing the top card of the waste.


class RuleParagraph(NamedTuple):
    """One rule, with the cards of the picture beside it."""

    title: str
    text: str
    # In a sideways picture, None is the back of a card. Otherwise it is an empty pile.
    cards: tuple[Card | None, ...] = ()
    sideways: bool = False  # Whether the cards are fanned to the right instead of downwards.


def _building_rule(variant: Variant) -> str:
    if variant.build is Build.SAME_SUIT:
        return _("A card lands on the next higher rank of its own suit.")
    return _("A card lands on the next higher rank of the other colour.")


def _lifting_rule(variant: Variant) -> str:
    if variant.lift is Lift.ANY:
        return _("You can pick up any face-up card with everything on it, in any order.")
    return _("You can pick up a face-up card with the descending run on it.")


def _empty_pile_rule(variant: Variant) -> str:
    if variant.only_kings_fill:
        # This reuses the message that refuses such a move. It names only the card's rank.
        return _(str(Cause.SPACE_TAKES_ONLY.value), wanted=Card(variant.ranks, "S")) + "."
    return _("Any card or run can start an empty pile.")


def _redeal_rule(variant: Variant) -> str:
    if not variant.redeals:
        return _("There is no redeal.")
    if variant.redeals == 1:
        return _("When it is empty you can turn the waste over once, without shuffling.")
    return plural("There is {count} redeal.", "There are {count} redeals.", variant.redeals)


def variant_summary(variant: Variant) -> str:
    """Three short sentences that set a variant apart: its decks, face-down cards and building."""
    decks = _("One deck, a short game.") if variant.decks == 1 else _("Two decks, a long game.")
    visibility = (
        _("Some cards lie face down.") if variant.hidden_rows else _("Every pile is face up.")
    )
    in_suit = variant.build is Build.SAME_SUIT
    build = _("Build down in suit.") if in_suit else _("Build down in alternating colours.")
    return f"{decks} {visibility} {build}"


def _example_run(variant: Variant) -> tuple[Card, ...]:
    """A 9, an 8 and a 7 that may lie on each other in this variant."""
    suits = "SSS" if variant.build is Build.SAME_SUIT else "SHC"
    return tuple(Card(9 - step, suit) for step, suit in enumerate(suits))


def rule_paragraph(variant: Variant, topic: RuleTopic) -> RuleParagraph:
    """The paragraph of the variant's rules on one kind of move."""
    run = _example_run(variant)
    match topic:
        case RuleTopic.HOME:
            text = _("Send every card home to the foundations. Each rises in suit from the Ace.")
            return RuleParagraph(
                _("The goal"), text, (Card(1, "H"), Card(2, "H"), Card(3, "H")), True
            )
        case RuleTopic.BUILD:
            text = _building_rule(variant)
            if variant.hidden_rows:
                text += " " + _("A face-down card turns up once it is uncovered.")
            return RuleParagraph(_("Building"), text, run[:2])
        case RuleTopic.GROUP:
            unordered_group = Card(7, "H"), Card(12, "C"), Card(3, "D")
            text = " ".join((_lifting_rule(variant), _("Only the card that you grab has to fit.")))
            cards = unordered_group if variant.lift is Lift.ANY else run
            return RuleParagraph(_("Moving several cards"), text, cards)
        case RuleTopic.SPACE:
            first_card = Card(variant.ranks if variant.only_kings_fill else 5, "D")
            return RuleParagraph(_("Empty piles"), _empty_pile_rule(variant), (None, first_card))
        case RuleTopic.STOCK:
            text = _(
                "Click the stock to turn one card onto the waste, whose top card you can play."
            )
            cards_drawn = None, None, Card(4, "C")
            return RuleParagraph(_("Stock"), f"{text} {_redeal_rule(variant)}", cards_drawn, True)
        case RuleTopic.WASTE:
            return RuleParagraph(_("Waste"), _("Play its top card now, before a draw covers it."))


def rule_paragraphs(variant: Variant) -> list[RuleParagraph]:
    """All the paragraphs of the variant's rules, in the order in which they are shown."""
    other_rules = _(
        "You may draw at any time. Part of a run may move. Ranks do not wrap round. "
        "A card never comes back from a foundation, except by Undo."
    )
    # The paragraph on the stock already says how the waste is played.
    topics = (topic for topic in RuleTopic if topic is not RuleTopic.WASTE)
    return [
        *(rule_paragraph(variant, topic) for topic in topics),
        RuleParagraph(_("Good to know"), other_rules),
    ]
