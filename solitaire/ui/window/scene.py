"""Builds the one tree from the state, and draws the table and the tree as sprites."""

import math

from solitaire.play.events import Said
from solitaire.ui.dialogs.base import Dialogs
from solitaire.ui.geometry import Box, Point
from solitaire.ui.modes.base import Modes
from solitaire.ui.panels.notice import Kind
from solitaire.ui.panels.notice_board import NoticeBoard
from solitaire.ui.panels.status_line import Readings, StatusLine
from solitaire.ui.panels.toolbar import Toolbar
from solitaire.ui.panels.trouble import Trouble
from solitaire.ui.platform.screen import Screen, Sprite
from solitaire.ui.table.card_table import CardTable, Sought
from solitaire.ui.table.nodes import TableNode, badges
from solitaire.ui.table.spots import Arrow, Highlight, marks_of_arrows
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.ui.widgets.sheet import Tooltip, Veil
from solitaire.ui.widgets.theme import THEMES
from solitaire.ui.widgets.tree import TABLE, Tree
from solitaire.ui.window import arrangement
from solitaire.words.table import need_text

_RESIZE_SETTLE_SECONDS, _TOOLTIP_DELAY_SECONDS = 0.15, 0.5
_SEARCH_DELAY_SECONDS = 0.15  # So that a pointer that only passes by brings up no cards.


class Scene:
    tree: Tree

    def __init__(
        self, screen: Screen, table: CardTable, modes: Modes, dialogs: Dialogs, trouble: Trouble
    ) -> None:
        self._session, self._trouble = dialogs.session, trouble
        self.screen, self.table, self.modes, self.dialogs = screen, table, modes, dialogs
        self.notices, self.status = NoticeBoard(modes.events, modes.focus), StatusLine(trouble)
        self.window, self.resizing = Box(0, 0, *screen.size), False
        self.paint = Paint(THEMES["felt"], 1)
        self.pointer: Point | None = None
        self.highlights: tuple[Highlight, ...] = ()
        self._resize_ends_at = self._tooltip_at = self._search_at = -math.inf
        self._sought = Sought()
        self._is_stale, self._shown_second = True, 0
        self._widgets: tuple[object, list[Sprite]] = None, []
        modes.events.listen(self.status.hear)
        modes.events.listen(lambda event: self.invalidate())

    @property
    def context(self) -> object:
        """What takes the input. A key or a click that began in another is not meant for it."""
        return self.dialogs.current or (self.modes.current, self.modes.current.current_item)

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        notice = self.notices.current
        arrows = notice.arrows if notice else self.modes.current.arrows()
        return () if self.table.dragging else arrows

    def point_at(self, point: Point | None, now: float, pressed: bool = False) -> None:
        """After a press, no tooltip comes and no card is sought until the pointer moves again."""
        self.pointer, self._tooltip_at = (
            point,
            math.inf if pressed else now + _TOOLTIP_DELAY_SECONDS,
        )
        self._search_at = math.inf if pressed else now + _SEARCH_DELAY_SECONDS

    def turn_to_cards(self) -> None:
        self.status.clear_remark()

    def invalidate(self) -> None:
        self._is_stale = True

    def refresh(self, now: float) -> None:
        """Shares out the room and builds the tree anew, if anything has changed."""
        settings, screen = self._session.settings, self.screen
        screen.set_full_screen(settings.full_screen)
        if screen.size != self.window.size:
            self.window, self._resize_ends_at = (
                Box(0, 0, *screen.size),
                now + _RESIZE_SETTLE_SECONDS,
            )
            self.table.gestures.cancel()
            screen.invalidate()
        elif not self._is_stale and self.resizing == (now < self._resize_ends_at):
            return
        self.resizing = now < self._resize_ends_at
        paint = arrangement.paint_for(screen, settings)
        if paint.look != self.paint.look:  # Or else the pictures that it has kept still serve.
            self.paint = paint
        mode = self.modes.current
        self.status.measure(self.paint, self.window)
        candidates = (*mode.notices(), *self._trouble.notices(), *self.status.notices())
        is_busy = self.dialogs.current or mode.has_panel or self.table.celebration.dance
        self.notices.choose(candidates, bool(is_busy), now)
        notice = self.notices.current
        self.highlights = self._sought.cards or (notice.highlights if notice else mode.highlights())
        areas = self._areas()
        layout = arrangement.layout_in(areas.table, mode.position.variant, settings)
        sheet = self.notices.place(self.paint, layout)
        layout.covered = sheet.box if sheet and not mode.position.won else None
        self.table.view.arrange(self.window.size, layout, settings, self.resizing)
        self.tree = self._build(sheet, areas.dock)
        self._is_stale, self._shown_second = False, int(self._session.game.clock.seconds)
        self._keep_focus()
        screen.set_title(self.tree.root.label)

    def update(self, now: float) -> float:
        """Gives the seconds until it looks different without any input."""
        self.refresh(now)
        self._update_card_search(now)
        clock, root = self._session.game.clock, self.tree.root
        if int(clock.seconds) != self._shown_second:  # The rest of the tree is kept.
            status = self.status.build(self.paint, self.window, self._readings())
            root.children = [status if node.id == status.id else node for node in root.children]
            self.tree, self._shown_second = Tree(root, self.tree.active), int(clock.seconds)
        path = self.tree.nodes_at(self.pointer) if self.pointer and not self.table.dragging else []
        self._draw_widgets(path[0] if path else None, is_tooltip_due=now >= self._tooltip_at)
        covered = self.dialogs.current is not None
        pointer = None if path else self.pointer
        cards = self.table.update(now, pointer, self.arrows, self.highlights, covered)
        moments = self._resize_ends_at, self._tooltip_at, self._search_at
        return min(cards, clock.next_second_in, *(at - now for at in moments if at > now))

    def _update_card_search(self, now: float) -> None:
        sought = Sought() if self.dialogs.current else self.table.sought_cards(self.pointer)
        is_at_rest = self.table.keys.cursor is not None or now >= self._search_at
        if sought != self._sought and (is_at_rest or self._sought.cards):
            self._sought, self._is_stale = sought if is_at_rest else Sought(), True
            if self._need_text and self.table.keys.cursor:
                self.modes.events.tell(Said(self._need_text, spoken_only=True))
            self.refresh(now)

    @property
    def _need_text(self) -> str:
        cards, needed = self._sought
        return need_text(needed, [each.card for each in cards]) if needed else ""

    def _readings(self) -> Readings:
        return self.modes.current.readings() | {"need": (self._need_text, "text")}

    def _build(self, notice: Node | None, dock: Box | None) -> Tree:
        paint, dialog, mode = self.paint, self.dialogs.current, self.modes.current
        layout = self.table.view.layout
        table, look = TableNode(layout.area), None if dialog else mode.commands.action("look")
        table.tab_stop = mode.playable is not None
        named = [highlight.card for highlight in self.highlights]
        counts = badges(layout, mode.position, look, paint.px(11) * self._shows_pile_numbers, named)
        if dialog and dialog.hides_cards:
            counts = []
        toolbar = Toolbar(mode.commands, self._session, mode.position.variant, paint, self.window.w)
        status = self.status.build(paint, self.window, self._readings())
        root = active = Node(children=[table, *filter(None, [notice]), *counts, toolbar, status])
        if mode.has_panel and dock:
            panel = mode.panel(paint, dock)
            root.children = [*root.children, panel]
            active = Node(children=[table, panel, *counts, toolbar])
        if dialog:
            active = dialog.build(paint, self.window)
            veil = [Veil(self.window)] if active.role is Role.DIALOG else []
            root.children = [*root.children, *veil, active]
        root.named("window", Role.WINDOW, mode.readings()["title"][0])
        root.box = self.window
        return Tree(root, active)

    def _areas(self) -> arrangement.WindowAreas:
        area = arrangement.between_bars(self.paint, self.window)
        if (mode := self.modes.current).has_panel:
            return arrangement.split_for_dock(
                self.paint, area, mode.position.variant, mode.panel_size
            )
        return arrangement.WindowAreas(area)

    @property
    def _shows_pile_numbers(self) -> bool:
        """For the keyboard, and while there is text that may name a pile by its number."""
        notice, mode = self.notices.current, self.modes.current
        coached = notice is not None and notice.kind is Kind.COACH
        named = coached or self.status.names_piles or mode.mentions_pile_numbers
        wanted = named or self.table.keys.cursor is not None
        return wanted and not mode.position.won

    def _keep_focus(self) -> None:
        """If the focused control has gone, the first one or the table takes over."""
        tree, focus = self.tree, self.modes.focus
        if not focus.id or tree.find(focus.id) is None:
            focus.move(next(iter(tree.tab_stops()), TABLE), focus.visible)
        field = tree.find(focus.id)
        self.screen.set_typing(field.box if field and field.role is Role.FIELD else None)

    def _draw_widgets(self, hovered: Node | None, is_tooltip_due: bool) -> None:
        if self._widgets[0] != (self.tree, hovered, is_tooltip_due):
            self.paint.next_frame()
            focus = self.modes.focus
            canvas = Canvas(self.paint, hovered.id if hovered and hovered.id else "none", focus.id)
            self.tree.draw(canvas, focus)
            if is_tooltip_due and isinstance(hovered, Button) and (tip := hovered.tooltip):
                tooltip = Tooltip(Text(tip, 13), self.paint, self.window).near(hovered.box)
                if not self._covers_marked_card(tooltip.box):
                    tooltip.draw(canvas)
            self._widgets = (self.tree, hovered, is_tooltip_due), canvas.sprites

    def _covers_marked_card(self, box: Box) -> bool:
        """Whether it lies over a card that is marked for its move."""
        position, layout = self.modes.position, self.table.view.layout
        marks = marks_of_arrows(position, self.arrows)
        return any(box.overlap(layout.box_of(position, mark.spot)) for mark in marks)

    def sprites(self) -> list[Sprite]:
        view, dialog = self.table.view, self.dialogs.current
        cards = self.table.sprites(self.paint, self.arrows, self.modes.focus.id == TABLE)
        shown = [] if dialog and dialog.hides_cards else cards
        return view.cloth() + shown + self._widgets[1] + view.carried()
