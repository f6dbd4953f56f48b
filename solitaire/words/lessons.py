"""What the lessons and the drills say besides rules, habits and reasons."""

from solitaire.words.language import _, plural
from solitaire.words.manual import Topic


def follow_the_arrow() -> str:
    return _("That is allowed in a game. In this lesson, follow the arrow")


def how_to(topic: Topic) -> str:
    """How the move is made, where the rule does not say it."""
    if topic is Topic.BUILD:
        return _("Drag the card, or click it and then its place.")
    if topic is Topic.HOME:
        return _("Double-click a card to send it home, or else to its best place.")
    return ""


def comes_back(days: int | None) -> str:
    if days is None:
        return _("You have mastered it, so it will not come back.")
    return plural("It comes back in {count} day.", "It comes back in {count} days.", days)
