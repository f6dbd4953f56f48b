"""What every mode has, and the host that has one on at a time."""

import math
from collections.abc import Iterator

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.play.events import Events, Resumed
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box
from solitaire.ui.panels.notice import Notice
from solitaire.ui.panels.status_line import Readings
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_actions import Playable
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE, Focus
from solitaire.words.language import _


class Mode:
    """It owns a position, the events that happen to it, and the commands that apply to it."""

    events: Events
    commands: Commands
    first_focus = TABLE
    marks_pointed_card = True  # Whether pointing at a card may mark others.
    has_panel = False  # Whether it has a panel beside the table, which takes the place of notices.
    panel_size = 330, 215  # In units: its width at the side, and its height at the foot.

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def playable(self) -> Playable | None:
        """None while the cards can only be looked at."""
        raise NotImplementedError

    @property
    def current_item(self) -> object:
        """The game or the puzzle that is on the table, where the mode goes from one to another."""
        return None

    @property
    def mentions_pile_numbers(self) -> bool:
        """Whether its panel may name a pile by its number."""
        return False

    def why_unplayable(self) -> str:
        return _("This is a replay, so the cards cannot be moved")

    def warns_of(self, move: Move) -> bool:
        """For a move that a double-click has chosen. After a warning, it is not played."""
        return False

    def record(self) -> Record | None:
        """The one that leads to its position, for Copy."""
        raise NotImplementedError

    def readings(self) -> Readings:
        """For the status line."""
        raise NotImplementedError

    def panel(self, paint: Paint, dock: Box) -> Node:
        raise NotImplementedError

    def update(self, now: float) -> float:
        """Gives the seconds until it next changes by itself."""
        return math.inf

    def arrows(self) -> tuple[Arrow, ...]:
        return ()

    def highlights(self) -> tuple[Highlight, ...]:
        return ()

    def notices(self) -> Iterator[Notice]:
        return iter(())

    def key(self, key: Key) -> bool:
        """For a key that no control or command has used. Says whether it is used now."""
        return False

    def wheel(self, lines: int) -> None:
        """The wheel has turned where nothing scrolls."""


class Modes:
    """The table's board. Its events are those of the mode that is on, and of no other."""

    current: Mode

    def __init__(self, focus: Focus) -> None:
        self.events, self.focus = Events(), focus

    @property
    def position(self) -> Position:
        return self.current.position

    @property
    def playable(self) -> Playable | None:
        return self.current.playable

    @property
    def commands(self) -> Commands:
        return self.current.commands

    @property
    def marks_pointed_card(self) -> bool:
        return self.current.marks_pointed_card

    def why_unplayable(self) -> str:
        return self.current.why_unplayable()

    def warns_of(self, move: Move) -> bool:
        return self.current.warns_of(move)

    def enter(self, mode: Mode) -> None:
        if hasattr(self, "current"):
            self.current.events.relay = None
        self.current, mode.events.relay = mode, self.events
        self.focus.move(mode.first_focus, self.focus.visible)
        self.events.tell(Resumed(mode.position))
