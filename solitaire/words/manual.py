"""The rules in words, with cards to illustrate them, from a variant's row."""

from enum import Enum, auto
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.problems import Cause
from solitaire.engine.variants import Build, Lift, Variant
from solitaire.words.language import _, plural


class Topic(Enum):
    """The kinds of move, each of which has a rule."""

    HOME = auto()
    BUILD = auto()
    GROUP = auto()
    SPACE = auto()
    STOCK = auto()
    WASTE = auto()


class Paragraph(NamedTuple):
    title: str
    text: str
    cards: tuple[Card | None, ...] = ()  # None is a card's back if sideways, or else a space.
    sideways: bool = False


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
        return _(str(Cause.SPACE_TAKES_ONLY.value), wanted=Card(variant.ranks, "S")) + "."
    return _("Any card or run can start an empty pile.")


def _redeal_rule(variant: Variant) -> str:
    if not variant.redeals:
        return _("There is no redeal.")
    if variant.redeals == 1:
        return _("When it is empty you can turn the waste over once, without shuffling.")
    return plural("There is {count} redeal.", "There are {count} redeals.", variant.redeals)


def outline(variant: Variant) -> str:
    decks = _("One deck, a short game.") if variant.decks == 1 else _("Two decks, a long game.")
    visibility = (
        _("Some cards lie face down.") if variant.hidden_rows else _("Every pile is face up.")
    )
    in_suit = variant.build is Build.SAME_SUIT
    build = _("Build down in suit.") if in_suit else _("Build down in alternating colours.")
    return f"{decks} {visibility} {build}"


def _example_run(variant: Variant) -> tuple[Card, ...]:
    suits = "SSS" if variant.build is Build.SAME_SUIT else "SHC"
    return tuple(Card(9 - step, suit) for step, suit in enumerate(suits))


def rule_of(variant: Variant, topic: Topic) -> Paragraph:
    run = _example_run(variant)
    match topic:
        case Topic.HOME:
            text = _("Send every card home to the foundations. Each rises in suit from the Ace.")
            return Paragraph(_("The goal"), text, (Card(1, "H"), Card(2, "H"), Card(3, "H")), True)
        case Topic.BUILD:
            turning = [_("A face-down card turns up once it is uncovered.")]
            text = " ".join((_building_rule(variant), *turning * bool(variant.hidden_rows)))
            return Paragraph(_("Building"), text, run[:2])
        case Topic.GROUP:
            unordered_group = Card(7, "H"), Card(12, "C"), Card(3, "D")
            text = " ".join((_lifting_rule(variant), _("Only the card that you grab has to fit.")))
            cards = unordered_group if variant.lift is Lift.ANY else run
            return Paragraph(_("Moving several cards"), text, cards)
        case Topic.SPACE:
            first_card = Card(variant.ranks if variant.only_kings_fill else 5, "D")
            return Paragraph(_("Empty piles"), _empty_pile_rule(variant), (None, first_card))
        case Topic.STOCK:
            text = _(
                "Click the stock to turn one card onto the waste, whose top card you can play."
            )
            cards_drawn = None, None, Card(4, "C")
            return Paragraph(_("Stock"), f"{text} {_redeal_rule(variant)}", cards_drawn, True)
        case Topic.WASTE:
            return Paragraph(_("Waste"), _("Play its top card now, before a draw covers it."))


def rules(variant: Variant) -> list[Paragraph]:
    other_rules = _(
        "You may draw at any time. Part of a run may move. Ranks do not wrap round. "
        "A card never comes back from a foundation, except by Undo."
    )
    topics = (topic for topic in Topic if topic is not Topic.WASTE)  # The stock's rule says it.
    return [
        *(rule_of(variant, topic) for topic in topics),
        Paragraph(_("Good to know"), other_rules),
    ]
