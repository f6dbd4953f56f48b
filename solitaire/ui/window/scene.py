"""Builds the window's tree of widgets from the program's state, and turns it all into sprites.

After `invalidate`, the next `refresh` builds a whole new tree. A tick of the game's clock replaces
only the status line. A *sprite* is a picture with its top left corner in the window. The *mode* is
what the player is doing: playing, reviewing or practising. A *notice* is a message on the table
that does not stop play. The *card search* highlights cards while the player points: those that may
still need to be put on the pointed card, or, with two decks, those that a foundation takes next.
"""

import math

from solitaire.play.events import Said
from solitaire.ui.dialogs.base import DialogHost
from solitaire.ui.geometry import Box, Point
from solitaire.ui.modes.base import ModeHost
from solitaire.ui.panels.failures import FailureNotices
from solitaire.ui.panels.notice import NoticeKind
from solitaire.ui.panels.notice_board import NoticeBoard
from solitaire.ui.panels.status_line import StatusLine, StatusParts
from solitaire.ui.panels.toolbar import Toolbar
from solitaire.ui.platform.screen import Screen, Sprite
from solitaire.ui.table.card_table import CardTable, SoughtCards
from solitaire.ui.table.nodes import TableNode, badges
from solitaire.ui.table.spots import Arrow, Highlight, marks_of_arrows
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.ui.widgets.sheet import Tooltip, Veil
from solitaire.ui.widgets.theme import THEMES
from solitaire.ui.widgets.tree import TABLE_ID, Tree
from solitaire.ui.window import arrangement
from solitaire.words.table import still_needed_text

_RESIZE_SETTLE_SECONDS = 0.15  # A resize counts as over once the size has held for so long.
_TOOLTIP_DELAY_SECONDS = 0.5
_SEARCH_DELAY_SECONDS = 0.15  # A pointer that only passes over a card starts no card search.
_PILE_NUMBER_SIZE = 11  # The font size of the piles' numbers, in design units.


class Scene:
    """Everything that the window shows. Each frame calls `update`, and then `sprites`."""

    tree: Tree  # Not set until the first `refresh`.

    def __init__(
        self,
        screen: Screen,
        table: CardTable,
        modes: ModeHost,
        dialogs: DialogHost,
        failures: FailureNotices,
    ) -> None:
        """`failures` reports lasting failures, such as a file that cannot be saved."""
        self.screen = screen
        self.table = table
        self.modes = modes
        self.dialogs = dialogs
        self.notices = NoticeBoard(modes.events, modes.focus)
        self.status = StatusLine(failures)
        self.window_box = Box(0, 0, *screen.size)  # The whole window, in pixels.
        self.is_resizing = False  # Whether the window's size has only just changed.
        self.paint = Paint(THEMES["felt"], 1)  # A placeholder until `refresh` reads the settings.
        self.pointer: Point | None = None  # None while no pointer is over the window.
        self.highlights: tuple[Highlight, ...] = ()  # The cards that are outlined now.
        self._session = dialogs.session
        self._failures = failures
        self._is_stale = True  # Whether the tree has to be built again.
        self._shown_second = 0  # The game's clock, as the tree's status line shows it.
        self._sought = SoughtCards()  # What the card search has found.
        # The times, in seconds, at which a resize counts as over, a tooltip is due, and a card
        # search is due.
        self._resize_ends_at = -math.inf
        self._tooltip_at = -math.inf
        self._search_at = -math.inf
        # The widgets as last drawn, and what they depend on. Equal inputs need no new drawing.
        self._widget_sprites: list[Sprite] = []
        self._widget_inputs: tuple[Tree, Node | None, bool] | None = None
        modes.events.listen(self.status.hear)
        modes.events.listen(lambda event: self.invalidate())

    @property
    def context(self) -> object:
        """Identifies what takes input now: the open dialog, or the mode with its game or puzzle.

        Compare two values to tell whether a held key or a double-click began on something else.
        """
        return self.dialogs.current or (self.modes.current, self.modes.current.current_item)

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        """The arrows to draw over the cards: the notice's, or else the mode's. Empty in a drag."""
        if self.table.is_dragging:
            return ()
        notice = self.notices.current
        return notice.arrows if notice else self.modes.current.arrows()

    def point_at(self, point: Point | None, now: float, pressed: bool = False) -> None:
        """Records where the pointer is, and restarts the delays of the tooltip and the card search.

        After a call with `pressed`, neither comes until the pointer moves with its button up.
        """
        self.pointer = point
        self._tooltip_at = math.inf if pressed else now + _TOOLTIP_DELAY_SECONDS
        self._search_at = math.inf if pressed else now + _SEARCH_DELAY_SECONDS

    def invalidate(self) -> None:
        """Notes that the state has changed, so that the next `refresh` builds a new tree."""
        self._is_stale = True

    def refresh(self, now: float) -> None:
        """Lays out the window and builds a new tree, if the state or the size has changed."""
        settings, screen, mode = self._session.settings, self.screen, self.modes.current

        # Step 1. Follow the window's size, and stop here if nothing has changed.
        screen.set_full_screen(settings.full_screen)
        if screen.size != self.window_box.size:
            self.window_box = Box(0, 0, *screen.size)
            self._resize_ends_at = now + _RESIZE_SETTLE_SECONDS
            self.table.gestures.cancel()
            screen.invalidate()
            self.invalidate()
        is_resizing = now < self._resize_ends_at
        if not self._is_stale and is_resizing == self.is_resizing:
            return
        self.is_resizing = is_resizing

        # Step 2. Replace the paint only if its look has changed, since it caches pictures.
        paint = arrangement.paint_for(screen, settings)
        if paint.style_key != self.paint.style_key:
            self.paint = paint

        # Step 3. Choose the notice, and the cards to highlight.
        self.status.measure(self.paint, self.window_box)
        candidates = (*mode.notices(), *self._failures.notices(), *self.status.notices())
        hides_notices = bool(self.dialogs.current or mode.has_panel or self.table.celebration.dance)
        self.notices.choose(candidates, hides_notices, now)
        notice = self.notices.current
        if self._sought.cards:
            self.highlights = self._sought.cards
        else:
            self.highlights = notice.highlights if notice else mode.highlights()

        # Step 4. Lay out the cards, clear of the mode's panel and of the notice.
        areas = self._areas()
        layout = arrangement.layout_in(areas.table, mode.position.variant, settings)
        notice_sheet = self.notices.place(self.paint, layout)
        layout.notice_box = notice_sheet.box if notice_sheet and not mode.position.won else None
        self.table.view.arrange(self.window_box.size, layout, settings, self.is_resizing)

        # Step 5. Build the tree, and bring the focus and the window's title into line with it.
        self.tree = self._build_tree(notice_sheet, areas.dock)
        self._is_stale = False
        self._shown_second = int(self._session.game.clock.seconds)
        self._repair_focus()
        screen.set_title(self.tree.root.label)

    def update(self, now: float) -> float:
        """Prepares a frame. Returns the seconds until the picture next changes without input."""
        self.refresh(now)
        self._update_card_search(now)
        self._update_clock()
        hovered = self._hovered_widget()
        self._draw_widgets(hovered, is_tooltip_due=now >= self._tooltip_at)
        is_covered = self.dialogs.current is not None
        pointer_on_cards = None if hovered else self.pointer
        table_wait = self.table.update(
            now, pointer_on_cards, self.arrows, self.highlights, is_covered
        )
        deadlines = self._resize_ends_at, self._tooltip_at, self._search_at
        waits = [deadline - now for deadline in deadlines if deadline > now]
        return min(table_wait, self._session.game.clock.next_second_in, *waits)

    def _hovered_widget(self) -> Node | None:
        """The widget under the pointer, if there is one and no cards are being dragged."""
        if self.pointer is None or self.table.is_dragging:
            return None
        path = self.tree.nodes_at(self.pointer)
        return path[0] if path else None

    def _update_clock(self) -> None:
        """At each new second of the game's clock, replaces the status line and keeps the rest."""
        second = int(self._session.game.clock.seconds)
        if second == self._shown_second:
            return
        self._shown_second = second
        root = self.tree.root
        status = self.status.build(self.paint, self.window_box, self._status_parts())
        root.children = [status if node.id == status.id else node for node in root.children]
        self.tree = Tree(root, self.tree.active)  # A new object, so that it is drawn again.

    def _update_card_search(self, now: float) -> None:
        """Shows the search's cards once the pointer rests, and drops them as soon as it leaves.

        With the keyboard's cursor, they show at once.
        """
        found = SoughtCards() if self.dialogs.current else self.table.sought_cards(self.pointer)
        if found == self._sought:
            return
        uses_keyboard = self.table.keys.cursor is not None
        if uses_keyboard or now >= self._search_at:
            self._sought = found
        elif self._sought.cards:
            self._sought = SoughtCards()
        else:
            return
        self.invalidate()
        if uses_keyboard and self._need_text:
            self.modes.events.tell(Said(self._need_text, spoken_only=True))
        self.refresh(now)

    @property
    def _need_text(self) -> str:
        """Says which cards may still need the pointed card. Empty for none, or for a foundation."""
        highlights, needed_card = self._sought
        if needed_card is None:
            return ""
        return still_needed_text(needed_card, [each.card for each in highlights])

    def _status_parts(self) -> StatusParts:
        """The parts of the status line: by name, a text and its theme colour."""
        return self.modes.current.status_parts() | {"need": (self._need_text, "text")}

    def _build_tree(self, notice: Node | None, dock: Box | None) -> Tree:
        """Builds all the widgets, from the back to the front. `dock` is the area for a panel."""
        paint, dialog, mode = self.paint, self.dialogs.current, self.modes.current
        table = TableNode(self.table.view.layout.area)
        table.tab_stop = mode.playable is not None
        labels = self._badges()
        toolbar = Toolbar(
            mode.commands, self._session, mode.position.variant, paint, self.window_box.w
        )
        status = self.status.build(paint, self.window_box, self._status_parts())
        notices = [notice] if notice else []
        root = Node(children=[table, *notices, *labels, toolbar, status])
        active = root  # The part of the tree that takes input. Its order is that of the Tab key.
        if mode.has_panel and dock:
            panel = mode.panel(paint, dock)
            root.children = [*root.children, panel]
            active = Node(children=[table, panel, *labels, toolbar])
        if dialog:
            active = dialog.build(paint, self.window_box)
            # A menu dims nothing.
            veil = [Veil(self.window_box)] if active.role is Role.DIALOG else []
            root.children = [*root.children, *veil, active]
        title, _ink = mode.status_parts()["title"]
        root.named("window", Role.WINDOW, title)
        root.box = self.window_box
        return Tree(root, active)

    def _badges(self) -> list[Node]:
        """The small labels on the table, such as the piles' numbers and the size of the stock."""
        dialog, mode = self.dialogs.current, self.modes.current
        if dialog and dialog.hides_cards:
            return []
        list_waste = None if dialog else mode.commands.action("look")
        number_size = self.paint.px(_PILE_NUMBER_SIZE) if self._shows_pile_numbers else 0
        highlighted = [highlight.card for highlight in self.highlights]
        return badges(self.table.view.layout, mode.position, list_waste, number_size, highlighted)

    def _areas(self) -> arrangement.WindowAreas:
        """The areas for the cards and, if the mode has one, for its panel."""
        mode = self.modes.current
        area = arrangement.area_between_bars(self.paint, self.window_box)
        if not mode.has_panel:
            return arrangement.WindowAreas(area)
        return arrangement.split_for_dock(self.paint, area, mode.position.variant, mode.panel_size)

    @property
    def _shows_pile_numbers(self) -> bool:
        """True until the game is won, in play by keyboard or while a text may name a pile."""
        notice, mode = self.notices.current, self.modes.current
        if mode.position.won:
            return False
        uses_keyboard = self.table.keys.cursor is not None
        has_coach_notice = notice is not None and notice.kind is NoticeKind.COACH
        may_name_pile = has_coach_notice or self.status.names_piles or mode.mentions_pile_numbers
        return uses_keyboard or may_name_pile

    def _repair_focus(self) -> None:
        """Moves the focus to the first control, or the cards, if the focused control has gone.

        It also turns the system's text input on or off, as a text field has the focus or not.
        """
        tree, focus = self.tree, self.modes.focus
        if not focus.id or tree.find(focus.id) is None:
            tab_stops = tree.tab_stops()
            focus.move(tab_stops[0] if tab_stops else TABLE_ID, focus.visible)
        focused = tree.find(focus.id)
        self.screen.set_typing(focused.box if focused and focused.role is Role.FIELD else None)

    def _draw_widgets(self, hovered: Node | None, is_tooltip_due: bool) -> None:
        """Draws the tree and any tooltip into `_widget_sprites`, unless they would be the same."""
        inputs = self.tree, hovered, is_tooltip_due
        if inputs == self._widget_inputs:
            return
        self.paint.next_frame()
        focus = self.modes.focus
        # Not the empty string, which is the id of every widget that has been given none.
        hovered_id = hovered.id if hovered and hovered.id else "none"
        canvas = Canvas(self.paint, hovered_id, focus.id)
        self.tree.draw(canvas, focus)
        if is_tooltip_due and isinstance(hovered, Button) and hovered.tooltip:
            tooltip = Tooltip(Text(hovered.tooltip, 13), self.paint, self.window_box).near(
                hovered.box
            )
            if not self._covers_marked_card(tooltip.box):
                tooltip.draw(canvas)
        self._widget_inputs = inputs
        self._widget_sprites = canvas.sprites

    def _covers_marked_card(self, box: Box) -> bool:
        """Whether `box` overlaps a card at an end of an arrow, which a tooltip must not hide."""
        position, layout = self.modes.position, self.table.view.layout
        marks = marks_of_arrows(position, self.arrows)
        return any(box.overlap_area(layout.box_of(position, mark.spot)) for mark in marks)

    def sprites(self) -> list[Sprite]:
        """The frame from back to front: the background, cards, widgets and any dragged cards."""
        view, dialog = self.table.view, self.dialogs.current
        cards = self.table.sprites(self.paint, self.arrows, self.modes.focus.id == TABLE_ID)
        if dialog and dialog.hides_cards:
            cards = []
        return view.cloth() + cards + self._widget_sprites + view.carried()
