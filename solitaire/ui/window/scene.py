"""Builds the one tree from the state, and draws the table and the tree as sprites."""

import math

from solitaire.ui.dialogs.base import Dialogs
from solitaire.ui.geometry import Box, Point
from solitaire.ui.modes.base import Modes
from solitaire.ui.panels.notice import Kind
from solitaire.ui.panels.notice_board import NoticeBoard
from solitaire.ui.panels.status_line import StatusLine
from solitaire.ui.panels.toolbar import Toolbar
from solitaire.ui.panels.trouble import Trouble
from solitaire.ui.platform.screen import Screen, Sprite
from solitaire.ui.table.card_table import CardTable
from solitaire.ui.table.nodes import TableNode, badges
from solitaire.ui.table.spots import Arrow
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint, scale_for
from solitaire.ui.widgets.sheet import Tooltip, Veil
from solitaire.ui.widgets.theme import THEMES, theme_of
from solitaire.ui.widgets.tree import TABLE, Tree
from solitaire.ui.window import arrangement
from solitaire.words.table import game_title

_RESIZE_SETTLES, _TOOLTIP_WAITS = 0.15, 0.5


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
        self._resize_ends = self._tooltip_at = -math.inf
        self._stale, self._shown_second = True, 0
        self._widgets: tuple[object, list[Sprite]] = None, []
        self._coached_game = ""  # The side stays free for the rest of it, so the cards stay put.
        modes.events.listen(self.status.hear)
        modes.events.listen(lambda event: self.invalidate())

    @property
    def context(self) -> object:
        """What takes the input. A key or a click that began in another is not meant for it."""
        return self.dialogs.current or self.modes.current

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        notice = self.notices.current
        arrows = notice.arrows if notice else self.modes.current.arrows()
        return () if self.table.dragging else arrows

    def point_at(self, point: Point | None, now: float) -> None:
        self.pointer, self._tooltip_at = point, now + _TOOLTIP_WAITS

    def turn_to_cards(self) -> None:
        self.status.clear_remark()
        self.table.celebration.stop()

    def invalidate(self) -> None:
        self._stale = True

    def refresh(self, now: float) -> None:
        """Shares out the room and builds the tree anew, if anything has changed."""
        settings, screen = self._session.settings, self.screen
        screen.set_full_screen(settings.full_screen)
        if screen.size != self.window.size:
            self.window, self._resize_ends = Box(0, 0, *screen.size), now + _RESIZE_SETTLES
            self.table.gestures.cancel()
            screen.invalidate()
        elif not self._stale and self.resizing == (now < self._resize_ends):
            return
        self.resizing = now < self._resize_ends
        scale = scale_for(screen.size, screen.density) * settings.text_size / 100
        theme = theme_of(settings.theme, settings.cloth)
        if (theme, scale) != (self.paint.theme, self.paint.scale):
            self.paint = Paint(theme, scale)
        mode = self.modes.current
        self.status.measure(self.paint, self.window)
        candidates = (*mode.notices(), *self._trouble.notices(), *self.status.notices())
        self.notices.choose(candidates, hidden=bool(self.dialogs.current or mode.has_panel))
        shares = self._shares()
        self.tree = self._build(self._lay_out_table(shares), shares.side)
        self._stale, self._shown_second = False, int(self._session.game.clock.seconds)
        self._keep_focus()
        screen.set_title(self.tree.root.label)

    def update(self, now: float) -> float:
        """Gives the seconds until it looks different without any input."""
        self.refresh(now)
        clock, root = self._session.game.clock, self.tree.root
        if int(clock.seconds) != self._shown_second:  # The rest of the tree is kept.
            status = self.status.build(self.paint, self.window, self.modes.current.readings())
            root.children = [status if node.id == status.id else node for node in root.children]
            self.tree, self._shown_second = Tree(root, self.tree.active), int(clock.seconds)
        path = self.tree.nodes_at(self.pointer) if self.pointer and not self.table.dragging else []
        self._draw_widgets(path[0] if path else None, rested=now >= self._tooltip_at)
        covered = self.dialogs.current is not None
        cards = self.table.update(now, None if path else self.pointer, self.arrows, covered)
        waits = (at - now for at in (self._resize_ends, self._tooltip_at) if at > now)
        return min(cards, clock.next_second_in, *waits)

    def _build(self, notice: Node | None, side: Box | None) -> Tree:
        paint, dialog, mode = self.paint, self.dialogs.current, self.modes.current
        layout = self.table.view.layout
        table, look = TableNode(layout.area), None if dialog else mode.commands.action("look")
        table.tab_stop = mode.playable is not None
        numbered = self.table.keys.cursor is not None and not mode.position.won
        counts = badges(layout, mode.position, look, numbered)
        if dialog and dialog.hides_cards:
            counts = []
        toolbar = Toolbar(mode.commands, paint, self.window.w)
        status = self.status.build(paint, self.window, mode.readings())
        root = active = Node(children=[table, *filter(None, [notice]), *counts, toolbar, status])
        if mode.has_panel and side:
            panel = mode.panel(paint, side)
            root.children, active = [*root.children, panel], Node(children=[table, panel])
        if dialog:
            active = dialog.build(paint, self.window)
            veil = [Veil(self.window)] if active.role is Role.DIALOG else []
            root.children = [*root.children, *veil, active]
        root.named("window", Role.WINDOW, game_title(*self._session.game.deal))
        root.box = self.window
        return Tree(root, active)

    def _shares(self) -> arrangement.Shares:
        game, notice, variant = (
            self._session.game,
            self.notices.current,
            self.modes.position.variant,
        )
        area = arrangement.between_bars(self.paint, self.window)
        if self.modes.current.has_panel:
            return arrangement.with_dock(self.paint, area, variant)
        if self._session.settings.tutor or (notice and notice.kind is Kind.COACH):
            self._coached_game = game.id
        if self._coached_game == game.id:
            return arrangement.with_coach(self.paint, area, variant)
        return arrangement.Shares(area)

    def _lay_out_table(self, shares: arrangement.Shares) -> Node | None:
        """Gives the notice, which decides how much room the piles have."""
        settings, position = self._session.settings, self.modes.position
        layout = arrangement.layout_in(shares.table, position.variant, settings)
        placed = self.notices.place(self.paint, layout, position, shares.side)
        if placed and placed.shrinks_table:
            above = shares.table._replace(h=placed.sheet.box.y - shares.table.y)
            layout = arrangement.layout_in(above, position.variant, settings)
        if placed and (placed.squeezes or placed.shrinks_table):
            layout.obstacle = placed.sheet.box
        self.table.view.arrange(self.window.size, layout, settings, self.resizing)
        return placed.sheet if placed else None

    def _keep_focus(self) -> None:
        """If the focused control has gone, the first one or the table takes over."""
        tree, focus = self.tree, self.modes.focus
        if not focus.id or tree.find(focus.id) is None:
            focus.move(next(iter(tree.tab_stops()), TABLE), focus.visible)
        field = tree.find(focus.id)
        self.screen.set_typing(field.box if field and field.role is Role.FIELD else None)

    def _draw_widgets(self, hovered: Node | None, rested: bool) -> None:
        if self._widgets[0] != (self.tree, hovered, rested):
            self.paint.next_frame()
            focus = self.modes.focus
            canvas = Canvas(self.paint, hovered.id if hovered and hovered.id else "none", focus.id)
            self.tree.draw(canvas, focus)
            if rested and isinstance(hovered, Button) and (tip := hovered.tooltip):
                Tooltip(Text(tip, 13), self.paint, self.window).near(hovered.box).draw(canvas)
            self._widgets = (self.tree, hovered, rested), canvas.sprites

    def sprites(self) -> list[Sprite]:
        view, dialog = self.table.view, self.dialogs.current
        cards = self.table.sprites(self.paint, self.arrows, self.modes.focus.id == TABLE)
        shown = [] if dialog and dialog.hides_cards else cards
        return view.cloth() + shown + self._widgets[1] + view.carried()
