"""A *notice*: a short message on the table, perhaps with buttons, which never stops play.

This module says what a notice holds, and `notice_sheet.py` lays one out.
"""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from solitaire.play.events import Event
from solitaire.ui.commands import Commands
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.controls import Cost
from solitaire.ui.widgets.node import Action, Node
from solitaire.words.language import join_with_full_stops
from solitaire.words.sentence import cards_named_in

NOTICE_ID = "notice"  # The widget id of the notice on show.


class NoticeButton(NamedTuple):
    """The description of one of a notice's buttons."""

    id: str  # Unique within its notice.
    label: str
    action: Action | None  # None greys the button out.
    # The penalty for pressing it, to be shown as a warning: a later win would not earn the star for
    # using no help, or an unfinished game would count as lost. None if there is none.
    cost: Cost | None = None


def command_button(commands: Commands, name: str, label: str = "") -> NoticeButton:
    """Returns a button that runs the command `name`, under the command's label or `label`."""
    return NoticeButton(
        name, label or commands.label(name), commands.action(name), commands.cost(name)
    )


class NoticeKind(Enum):
    """The kind of a notice, which decides where and when it is shown."""

    PLAIN = auto()  # At the foot of the table.
    COACH = auto()  # Advice, at the bottom right. It may name piles, so their numbers are shown.
    QUIET = auto()  # Like PLAIN, but shown only while there is no notice of another kind.
    WIN = auto()  # The result card, in the middle of the empty table.


class Notice(NamedTuple):
    """What a notice says and offers. Its source makes a new value whenever it is asked."""

    # Any hashable value that identifies the notice. A notice with a new key counts as new: it comes
    # to the front, as far as its `kind` allows, and is then read out.
    key: object
    title: str
    text: str
    dismiss: Action  # Called by the Close button and by Esc.
    buttons: tuple[NoticeButton, ...] = ()  # From left to right. The last is the main button.
    kind: NoticeKind = NoticeKind.PLAIN
    footnote: str = ""  # A line in small print, under the text.
    arrows: tuple[Arrow, ...] = ()  # The moves to draw on the table while the notice is on show.
    takes_focus: bool = False  # Whether the main button gets the focus, so that Enter presses it.
    is_already_spoken: bool = False  # Whether a screen reader has had these words by another way.
    extra: Callable[[], Node] | None = None  # Builds a widget to stand under the text.
    extra_spoken: tuple[str, ...] = ()  # What `extra` shows, in words for a screen reader.

    @property
    def cost(self) -> Cost | None:
        """The cost of the first button that has one, to be spelt out in the notice, or None."""
        return next((each.cost for each in self.buttons if each.cost), None)

    @property
    def spoken(self) -> str:
        """The whole notice as sentences, for a screen reader."""
        details = *self.extra_spoken, self.footnote, self.cost.text if self.cost else ""
        return join_with_full_stops((self.title, self.text, *details))

    @property
    def highlights(self) -> tuple[Highlight, ...]:
        """The marks for the cards that the notice's words name, to be shown on the table."""
        return tuple(map(Highlight, cards_named_in(self.title, self.text, self.footnote)))


class NoticeSource:
    """A part of the window that follows the player's game, and may have notices to show."""

    def hear(self, event: Event) -> None:
        """Takes note of something that has happened to the game."""

    def update(self, now: float) -> float:
        """Takes in news, once a frame. Returns the seconds until it needs another update.

        `now` is in seconds, from `time.perf_counter`. Infinity means that it can wait for an event.
        """
        return math.inf

    def notices(self) -> Iterator[Notice]:
        """Yields the notices that it wants shown now. The window shows one notice at a time."""
        raise NotImplementedError


def button_id(name: str) -> str:
    """Returns the widget id of the notice's button whose `NoticeButton.id` is `name`."""
    return f"{NOTICE_ID}/{name}"
