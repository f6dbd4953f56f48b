"""The table in words, for captions and for a screen reader. No unseen card is ever named."""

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


def need_text(needed: Card, needed_by: Iterable[Card]) -> str:
    faces = {card.face: card for card in needed_by}.values()  # Twins are named once.
    return _("{card:the} may still be needed for: {cards}", card=needed, cards=_card_list(faces))


def game_title(variant: Variant, seed: int) -> str:
    return _("{game} · Seed {seed}", game=variant.title, seed=seed)


def level_names() -> dict[str, str]:
    return {
        "easy": _("Easy"),
        "medium": _("Medium"),
        "hard": _("Hard"),
        "any": _("Mixed levels"),
        "unproven": _("Pure shuffle"),
        "daily": _("Deal of the day"),
        "": _("Other deals"),
    }


def day_title(day: int) -> str:
    return _("Deal of {date}", date=day_text(day)) if day else ""


def level_title(level: str) -> str:
    """Older games have "daily" as a level, which their day says better."""
    return level_names().get(level, "") if level not in ("", "daily") else ""


def origin(level: str, day: int) -> str:
    """A deal's day and level; empty if it has neither."""
    return " · ".join(filter(None, (day_title(day), level_title(level))))


def place_name(place: int) -> str:
    return _("Waste") if place == WASTE else _("Pile {pile}", pile=place + 1)


def count_text(cards: int) -> str:
    return plural("{count} card", "{count} cards", cards) if cards else _("Empty")


def stock_caption(position: Position) -> str:
    left = len(position.stock)
    if left:
        return plural("{count} left", "{count} left", left)
    return _("Redeal") if position.can_redeal else _("Empty")


def pass_caption(position: Position) -> str:
    passes = position.variant.redeals + 1
    return _("Pass {number} of {total}", number=passes - position.redeals_left, total=passes)


def face_down_text(count: int) -> str:
    return plural("{count} face down", "{count} face down", count)


def depth_text(position: Position, place: int, depth: int) -> str:
    """A card's place in its pile, for a screen reader."""
    above = len(position.pile(place)) - 1 - depth
    parts = [plural("under {count} card", "under {count} cards", above)] * bool(above)
    if place != WASTE and 0 < depth == position.face_down[place]:
        parts.append(face_down_text(depth))
    return ", ".join(parts)


def pile_reading(position: Position, place: int) -> str:
    """From the uncovered card down."""
    hidden = 0 if place == WASTE else position.face_down[place]
    parts = [_card_list(reversed(position.pile(place)[hidden:])) or _("Empty")]
    parts += [face_down_text(hidden)] * bool(hidden)
    return f"{place_name(place)}: {', '.join(parts)}."


def stock_reading(position: Position) -> str:
    known = _card_list(position.stock) if position.stock_is_known else ""
    return f"{_('Stock')}: {known or stock_caption(position)}."


def tops_reading(position: Position) -> str:
    def top(place: int) -> str:
        return _card_list(position.pile(place)[-1:]) or _("Empty")

    piles = [f"{place + 1}: {top(place)}." for place in range(position.variant.piles)]
    return " ".join((f"{place_name(WASTE)}: {top(WASTE)}.", *piles))


def foundations_reading(position: Position) -> str:
    tops = _card_list(pile[-1] for pile in position.foundations if pile)
    return f"{_('Foundations')}: {tops or _('Empty')}."


def moves_reading(position: Position) -> str:
    moves = (move for move in legal_moves(position) if not changes_nothing(position, move))
    space = next((n for n, pile in enumerate(position.tableau) if not pile), None)
    distinct = [m for m in moves if m.target < 0 or position.tableau[m.target] or m.target == space]
    said = [f"{spoken_move(position, move)}." for move in distinct]
    return " ".join(said) or _("No move is left.")
