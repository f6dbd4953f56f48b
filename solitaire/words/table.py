"""The cards on the table and the deal's name in words, for captions and for a screen reader.

No text names a card that the player has not seen. A *place* is a tableau pile's index, counted from
0, or the negative constant `WASTE`. A deal's *level* is its difficulty, or else how it was chosen.
Its *day* is the ordinal of the date on which it is the deal of the day, or 0.
"""

from collections.abc import Iterable

from solitaire.engine.cards import Card
from solitaire.engine.moves import WASTE
from solitaire.engine.position import Position
from solitaire.engine.rules import changes_nothing, legal_moves
from solitaire.engine.variants import Variant
from solitaire.words.language import _, plural
from solitaire.words.moves import spoken_move
from solitaire.words.region import day_text


def card_name(card: Card) -> str:
    return _("{card}", card=card)


def _card_list(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def still_needed_text(needed: Card, needed_by: Iterable[Card]) -> str:
    """The warning that a card may still be needed as a place for the cards in `needed_by`."""
    # With two decks, both copies of a card may be among them. Each rank and suit is named once.
    distinct = {card.face: card for card in needed_by}.values()
    return _("{card:the} may still be needed for: {cards}", card=needed, cards=_card_list(distinct))


def game_title(variant: Variant, seed: int) -> str:
    return _("{game} · Seed {seed}", game=variant.title, seed=seed)


def level_names() -> dict[str, str]:
    """The name shown for each level's key."""
    return {
        "easy": _("Easy"),
        "medium": _("Medium"),
        "hard": _("Hard"),
        "any": _("Mixed levels"),  # A choice for a new deal: easy, medium or hard.
        "unproven": _("Pure shuffle"),  # A random deal, which may not be winnable.
        "daily": _("Deal of the day"),
        "": _("Other deals"),
    }


def day_title(day: int) -> str:
    """ "Deal of" and the date with this ordinal. Empty for 0, which is no deal of the day."""
    return _("Deal of {date}", date=day_text(day)) if day else ""


def level_title(level: str) -> str:
    """The name of a game's level, or "" if it has none to show.

    Games saved by older versions have the level "daily". That is left out, since `day_title` says
    the same and gives the date too.
    """
    return level_names().get(level, "") if level not in ("", "daily") else ""


def deal_origin_text(level: str, day: int) -> str:
    """Where a deal came from: its day and its level. Empty if it has neither."""
    titles = day_title(day), level_title(level)
    return " · ".join(title for title in titles if title)


def place_name(place: int) -> str:
    return _("Waste") if place == WASTE else _("Pile {pile}", pile=place + 1)


def card_count_text(cards: int) -> str:
    """The size of a pile, such as "3 cards", or "Empty"."""
    return plural("{count} card", "{count} cards", cards) if cards else _("Empty")


def stock_caption(position: Position) -> str:
    """How many cards the stock has left, or else whether a redeal is possible."""
    left = len(position.stock)
    if left:
        return plural("{count} left", "{count} left", left)
    return _("Redeal") if position.can_redeal else _("Empty")


def pass_caption(position: Position) -> str:
    """Which pass through the stock this is, such as "Pass 1 of 2". Each redeal starts a pass."""
    passes = position.variant.redeals + 1
    return _("Pass {number} of {total}", number=passes - position.redeals_left, total=passes)


def face_down_text(count: int) -> str:
    return plural("{count} face down", "{count} face down", count)


def depth_text(position: Position, place: int, depth: int) -> str:
    """Tells a screen reader how many cards lie on a card. Empty if there is nothing to say.

    `depth` is the card's index in its pile, counted from the bottom. For the lowest face-up card,
    the text also says how many face-down cards lie under it.
    """
    cards_above = len(position.pile(place)) - 1 - depth
    parts = []
    if cards_above:
        parts.append(plural("under {count} card", "under {count} cards", cards_above))
    if place != WASTE and depth > 0 and depth == position.face_down[place]:
        parts.append(face_down_text(depth))
    return ", ".join(parts)


def spoken_pile(position: Position, place: int) -> str:
    """A pile for a screen reader: its face-up cards from the top down, then the face-down count."""
    hidden = 0 if place == WASTE else position.face_down[place]
    parts = [_card_list(reversed(position.pile(place)[hidden:])) or _("Empty")]
    if hidden:
        parts.append(face_down_text(hidden))
    return f"{place_name(place)}: {', '.join(parts)}."


def spoken_stock(position: Position) -> str:
    """The stock for a screen reader: its caption, or after a redeal its cards in drawing order."""
    known = _card_list(position.stock) if position.stock_is_known else ""
    return f"{_('Stock')}: {known or stock_caption(position)}."


def spoken_top_cards(position: Position) -> str:
    """The top card of the waste and of each pile, for a screen reader."""

    def top(place: int) -> str:
        return _card_list(position.pile(place)[-1:]) or _("Empty")

    piles = [f"{place + 1}: {top(place)}." for place in range(position.variant.piles)]
    return " ".join((f"{place_name(WASTE)}: {top(WASTE)}.", *piles))


def spoken_foundations(position: Position) -> str:
    """The top card of each foundation that has one, for a screen reader."""
    tops = _card_list(pile[-1] for pile in position.foundations if pile)
    return f"{_('Foundations')}: {tops or _('Empty')}."


def spoken_legal_moves(position: Position) -> str:
    """The legal moves, for a screen reader.

    Moves that change nothing are left out. So are moves to any empty pile but the first, since all
    empty piles are alike.
    """
    empty_piles = [place for place, pile in enumerate(position.tableau) if not pile]
    sentences = [
        f"{spoken_move(position, move)}."
        for move in legal_moves(position)
        if not changes_nothing(position, move) and move.target not in empty_piles[1:]
    ]
    return " ".join(sentences) or _("No move is left.")
