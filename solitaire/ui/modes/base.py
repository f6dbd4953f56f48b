"""The base class of the modes, and the holder of the one that is on.

A *mode* is what the player is doing at the table: playing, reviewing or practising. It supplies the
position to show, the commands that apply to it, and whatever is drawn on and beside the cards. A
*notice* is a message on the table that does not stop play. `now` is a time in seconds, from
`time.perf_counter`.
"""

import math
from collections.abc import Iterator

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.play.events import Events, Resumed
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box
from solitaire.ui.panels.notice import Notice
from solitaire.ui.panels.status_line import StatusParts
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.card_actions import Playable
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.tree import TABLE_ID, Focus
from solitaire.words.language import _


class Mode:
    """What the window asks of every mode. The defaults suit a mode that adds nothing."""

    events: Events  # Where the mode reports what happens to its position.
    commands: Commands  # What the toolbar, the menu and the shortcut keys can do in this mode.
    first_focus = TABLE_ID  # The id of the widget that gets the keyboard focus when the mode opens.
    marks_pointed_card = True  # Whether pointing at a card may mark the places that it can go to.
    has_panel = False  # Whether a panel stands beside the cards. No notice is shown while one does.
    # The panel's width when it is at the side, and its least height when it is below the cards.
    # Both are in design units, which `Paint.px` turns into pixels.
    panel_size = 330, 215

    @property
    def position(self) -> Position:
        """The position to show on the table."""
        raise NotImplementedError

    @property
    def playable(self) -> Playable | None:
        """The object that takes the player's moves. None while the cards can only be looked at."""
        raise NotImplementedError

    @property
    def current_item(self) -> object:
        """The game, lesson or puzzle on the table. None if there is none to tell apart.

        The window compares this between two presses, so that a held key or a double-click does not
        carry over into the next game or puzzle. A review, which keeps to one game, leaves it None.
        """
        return None

    @property
    def mentions_pile_numbers(self) -> bool:
        """Whether the panel's text may name a pile by number, so that the piles need numbering."""
        return False

    def why_unplayable(self) -> str:
        """The message for a player who tries to move a card while `playable` is None."""
        return _("This is a replay, so the cards cannot be moved")

    def warns_of(self, move: Move) -> bool:
        """Gives the mode a chance to warn against a move whose target the program has chosen.

        Such a move comes from a double-click, from Enter, or from a single click if that plays
        cards. Returns True if the mode has shown a warning. The caller must then not play the move.
        """
        return False

    def record(self) -> Record | None:
        """The deal and moves for the Copy command. None if no record leads to the position."""
        raise NotImplementedError

    def status_parts(self) -> StatusParts:
        """The status line's texts and colours, by name. "title" also titles the window."""
        raise NotImplementedError

    def panel(self, paint: Paint, dock: Box) -> Node:
        """Builds the panel inside `dock`, the area kept for it. Called only if `has_panel`."""
        raise NotImplementedError

    def update(self, now: float) -> float:
        """Advances the mode by a frame. Returns the seconds until it next changes without input."""
        return math.inf

    def arrows(self) -> tuple[Arrow, ...]:
        """The moves to draw as arrows over the cards."""
        return ()

    def highlights(self) -> tuple[Highlight, ...]:
        """The cards to outline, and to bring into view if they are buried."""
        return ()

    def notices(self) -> Iterator[Notice]:
        """The messages that the mode would like to show on the table. The window picks one."""
        return iter(())

    def key(self, key: Key) -> bool:
        """Handles a key that no control or command has used. Returns whether the mode used it."""
        return False

    def wheel(self, lines: int) -> None:
        """Handles the mouse wheel where nothing scrolls. `lines` is positive for downwards."""


class ModeHost:
    """Holds the mode that is on, and stands for it towards the card table.

    The table keeps this one object as its `Board`, so it need not know when the mode changes. The
    members that `Mode` has too are passed on to the current mode, and described there.
    """

    current: Mode  # Not set until the first call of `enter`.

    def __init__(self, focus: Focus) -> None:
        self.events = Events()  # Repeats the events of the current mode, and of no other.
        self.focus = focus  # The window's one keyboard focus.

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
        """Makes `mode` current, moves the focus for it and puts its position on the table."""
        if hasattr(self, "current"):
            self.current.events.relay = None
        self.current = mode
        mode.events.relay = self.events
        self.focus.move(mode.first_focus, self.focus.visible)
        self.events.tell(Resumed(mode.position))
