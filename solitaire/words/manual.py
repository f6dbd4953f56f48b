"""The rules and the advice in words, with cards to illustrate them, from a variant's row."""

from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.problems import N_, Cause
from solitaire.engine.variants import Build, Lift, Variant
from solitaire.words.language import _, plural


class Lesson(NamedTuple):
    title: str
    text: str
    cards: tuple[Card | None, ...] = ()  # None is a card's back if sideways, or else a space.
    sideways: bool = False
    mark: str = ""  # The ink of an outline on the last card.


def _building(variant: Variant) -> str:
    if variant.build is Build.SAME_SUIT:
        return _("A card lands on the next higher rank of its own suit.")
    return _("A card lands on the next higher rank of the other colour.")


def _lifting(variant: Variant) -> str:
    if variant.lift is Lift.ANY:
        return _("You can pick up any face-up card with everything on it, in any order.")
    return _("You can pick up a face-up card with the descending run on it.")


def _spaces(variant: Variant) -> str:
    if variant.only_kings_fill:
        return _(str(Cause.SPACE_TAKES_ONLY.value), wanted=Card(variant.ranks, "S")) + "."
    return _("Any card or run can start an empty pile.")


def _redeals(variant: Variant) -> str:
    if not variant.redeals:
        return _("There is no redeal.")
    if variant.redeals == 1:
        return _("When it is empty you can turn the waste over once, without shuffling.")
    return plural("There is {count} redeal.", "There are {count} redeals.", variant.redeals)


def outline(variant: Variant) -> str:
    decks = _("One deck, a short game.") if variant.decks == 1 else _("Two decks, a long game.")
    sight = _("Some cards lie face down.") if variant.hidden_rows else _("Every pile is face up.")
    in_suit = variant.build is Build.SAME_SUIT
    build = _("Build down in suit.") if in_suit else _("Build down in alternating colours.")
    return f"{decks} {sight} {build}"


def example_run(variant: Variant) -> tuple[Card, ...]:
    suits = "SSS" if variant.build is Build.SAME_SUIT else "SHC"
    return tuple(Card(9 - step, suit) for step, suit in enumerate(suits))


def rules(variant: Variant) -> list[Lesson]:
    run = example_run(variant)
    group = (Card(7, "H"), Card(12, "C"), Card(3, "D")) if variant.lift is Lift.ANY else run
    turning = [_("A face-down card turns up once it is uncovered.")] * bool(variant.hidden_rows)
    drawing = _("Click the stock to turn one card onto the waste, whose top card you can play.")
    return [
        Lesson(
            _("The goal"),
            _("Send every card home to the foundations. Each rises in suit from the Ace."),
            (Card(1, "H"), Card(2, "H"), Card(3, "H")),
            sideways=True,
        ),
        Lesson(_("Building"), " ".join((_building(variant), *turning)), run[:2]),
        Lesson(
            _("Moving several cards"),
            " ".join((_lifting(variant), _("Only the card that you grab has to fit."))),
            group,
        ),
        Lesson(
            _("Empty piles"),
            _spaces(variant),
            (None, Card(variant.ranks if variant.only_kings_fill else 5, "D")),
        ),
        Lesson(_("Stock"), f"{drawing} {_redeals(variant)}", (None, None, Card(4, "C")), True),
        Lesson(
            _("Good to know"),
            _(
                "You may draw at any time. Part of a run may move. Ranks do not wrap round. "
                "A card never comes back from a foundation, except by Undo."
            ),
        ),
    ]


# A title and a text. docs/coach.md has the counts on which each rests.
_ADVICE = {
    "turn_up": (
        N_("Turn cards up"),
        N_("Look for a move that turns up a card before each draw. It is usually right."),
    ),
    "only_pass": (
        N_("Use the waste card"),
        N_("You see the stock once. If the waste card fits on a card, play it."),
    ),
    "spaces": (
        N_("Spend empty piles with care"),
        N_("An empty pile takes anything. Spend it on a card that is in the way, or keep it."),
    ),
    "home": (
        N_("Send cards home"),
        N_("Most cards can go at once. Hold one back only if a waiting card needs it."),
    ),
    "mend": (
        N_("Mend the piles"),
        N_("Put each card on the next one of its suit. Every such move uncovers another card."),
    ),
    "first_pass": (
        N_("Use the waste card"),
        N_("Play it before you draw. The fewer cards the second pass has, the easier it is."),
    ),
    "twins": (
        N_("Think before a card goes home"),
        N_("Keep a card on the table while the second copy of the card below it needs a place."),
    ),
    "second_pass": (
        N_("Plan the second pass"),
        N_("Its order is known, so look through the stock. Let no high card cover a low one."),
    ),
}


def how_to_win(variant: Variant) -> list[Lesson]:
    return [Lesson(_(title), _(text)) for title, text in map(_ADVICE.__getitem__, variant.advice)]


def marks(variant: Variant) -> list[Lesson]:
    base, card, _under = example_run(variant)
    neighbour = Card(card.rank + (-1 if variant.build is Build.SAME_SUIT else 1), card.suit)
    return [
        Lesson(
            _("Gold"), _("The card that you point at or have picked up."), (card,), mark="accent"
        ),
        Lesson(_("Blue"), _("The card that you point at can land here."), (base,), mark="related"),
        Lesson(_("Purple"), _("Its neighbour in its own suit."), (neighbour,), mark="kindred"),
        Lesson(
            _("Green"),
            _("A place for the cards that you hold, or the coach's move."),
            (base,),
            mark="good",
        ),
        Lesson(
            _("Red"), _("A move that was a mistake, or that lost the game."), (card,), mark="bad"
        ),
    ]


def tips(variant: Variant) -> list[str]:
    return [
        " ".join((_("Drag cards to build down."), _building(variant))),
        _("Double-click a card to send it home, or else to its best place."),
        f"{_lifting(variant)} {_spaces(variant)}",
        " ".join((_("Click the stock to draw, but look for moves first."), _redeals(variant))),
        _("Stuck? Hint gives a move and a reason. Afterwards, Review shows where the game turned."),
    ]
