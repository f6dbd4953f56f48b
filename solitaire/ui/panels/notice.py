"""A notice: a short message on the cloth, which never stops play."""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from solitaire.play.events import Event
from solitaire.ui.commands import Commands
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column, Row, Scrolled
from solitaire.ui.widgets.controls import Button, Look, icon_button
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.sheet import Sheet
from solitaire.words.language import _, as_sentences
from solitaire.words.sentence import cards_in

NOTICE = "notice"  # The id of the notice on show.


class Offer(NamedTuple):
    id: str
    label: str
    action: Action | None


def offer(commands: Commands, name: str, label: str = "") -> Offer:
    return Offer(name, label or commands.label(name), commands.action(name))


class Kind(Enum):
    PLAIN = auto()
    COACH = auto()  # It may name piles, so their numbers are shown.
    QUIET = auto()  # It waits until there is no other.
    WIN = auto()  # It stands in the middle of the empty table.


class Notice(NamedTuple):
    key: object  # Its identity. When this changes, it counts as new.
    title: str
    text: str
    dismiss: Action
    offers: tuple[Offer, ...] = ()  # The last is the main one.
    kind: Kind = Kind.PLAIN
    steps: tuple[str, ...] = ()
    footnote: str = ""
    arrows: tuple[Arrow, ...] = ()
    takes_focus: bool = False  # Whether Enter chooses the main offer.
    already_spoken: bool = False
    extra: Callable[[], Node] | None = None
    extra_words: tuple[str, ...] = ()  # What `extra` shows, for a screen reader.

    @property
    def spoken(self) -> str:
        return as_sentences((self.title, self.text, *self.extra_words, self.footnote, *self.steps))

    @property
    def highlights(self) -> tuple[Highlight, ...]:
        """The cards of its later steps are marked when their turn comes."""
        return tuple(map(Highlight, cards_in(self.title, self.text, self.footnote)))


class Panel:
    """A part that follows the player's game, and may have notices to show."""

    def hear(self, event: Event) -> None:
        """Something has happened to the game."""

    def update(self, now: float) -> float:
        """Gives the seconds until it next changes by itself."""
        return math.inf

    def notices(self) -> Iterator[Notice]:
        raise NotImplementedError


def button_id(name: str) -> str:
    return f"{NOTICE}/{name}"


def notice_sheet(notice: Notice, scrolled: Scrolled) -> Sheet:
    """The main button is always at the bottom right, so it stays under the pointer."""
    size = 22 if notice.kind is Kind.WIN else 15
    title = CardText(notice.title, size, "accent", bold=True, id="notice/title").growing(40)
    close = icon_button(button_id("close"), _("Close"), "close", notice.dismiss)
    buttons = [Button(button_id(name), label, action) for name, label, action in notice.offers]
    if buttons:
        buttons[-1].look = Look.PRIMARY
    body = Column(
        Row(title, close),
        CardText(notice.text, 15, id="notice/text") if notice.text else None,
        notice.extra() if notice.extra else None,
        CardText(notice.footnote, 13, "muted", id="notice/footnote") if notice.footnote else None,
        Column(*(CardText(step, 13, "muted") for step in notice.steps), gap=1)
        if notice.steps
        else None,
        gap=4,
    )
    foot = Row(*buttons, across=1) if buttons else None
    return Sheet(body, scrolled, foot=foot, margin=10).named(NOTICE, Role.GROUP, notice.title)
