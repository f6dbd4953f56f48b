"""Builds the one tree from the state, and draws the table and the tree as sprites."""

import math

from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.dialogs.base import Dialogs
from solitaire.ui.frame_time import FrameTime
from solitaire.ui.geometry import Box, Point
from solitaire.ui.panels.notice import Kind
from solitaire.ui.panels.notice_board import NoticeBoard
from solitaire.ui.panels.status_line import StatusLine
from solitaire.ui.panels.toolbar import Toolbar
from solitaire.ui.platform.screen import Screen, Sprite
from solitaire.ui.table.card_table import CardTable
from solitaire.ui.table.nodes import TableNode, badges
from solitaire.ui.table.spots import Arrow
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint, scale_for
from solitaire.ui.widgets.sheet import Tooltip, Veil
from solitaire.ui.widgets.theme import theme_of
from solitaire.ui.widgets.tree import TABLE, Tree
from solitaire.ui.window import arrangement
from solitaire.words.table import game_title

_RESIZE_SETTLES, _TOOLTIP_WAITS = 0.15, 0.5


class Scene:
    def __init__(
        self,
        screen: Screen,
        session: Session,
        table: CardTable,
        dialogs: Dialogs,
        commands: Commands,
        notices: NoticeBoard,
        status: StatusLine,
        time: FrameTime,
    ) -> None:
        self._screen, self._session, self._table, self._dialogs = screen, session, table, dialogs
        self._commands, self._notices, self._status, self._time = commands, notices, status, time
        self.window, self._resized_at = Box(0, 0, *screen.size), -math.inf
        self.paint = Paint(theme_of(session.settings.theme, session.settings.cloth), 1)
        self.pointer: Point | None = None
        self._pointer_moved_at = -math.inf
        self._tree: Tree | None = None
        self._drawn: tuple[object, list[Sprite]] = None, []
        self._coached_game = ""  # The side stays free for the rest of it, so the cards stay put.

    @property
    def resizing(self) -> bool:
        return self._time.now - self._resized_at < _RESIZE_SETTLES

    def seconds_to_change(self) -> float:
        """Until it looks different without any input."""
        due = (self._resized_at + _RESIZE_SETTLES, self._pointer_moved_at + _TOOLTIP_WAITS)
        return min((at - self._time.now for at in due if at > self._time.now), default=math.inf)

    def point_at(self, point: Point | None) -> None:
        self.pointer, self._pointer_moved_at = point, self._time.now

    def invalidate(self) -> None:
        self._tree = None

    def refresh_status(self) -> None:
        """Only the clock has changed, so the rest of the tree is kept."""
        if self._tree and self._dialogs.current is None:
            root, status = self._tree.root, self._status.build(self.paint, self.window, "")
            root.children = [status if node.id == status.id else node for node in root.children]
            self._tree = Tree(root, root)

    @property
    def tree(self) -> Tree:
        if self._tree is None:
            self._measure()
            self._tree = self._build()
            self._keep_focus(self._tree)
        return self._tree

    def _measure(self) -> None:
        settings, screen = self._session.settings, self._screen
        screen.set_full_screen(settings.full_screen)
        if screen.size != self.window.size:
            self.window, self._resized_at = Box(0, 0, *screen.size), self._time.now
            self._table.gestures.cancel()
            screen.invalidate()
        scale = scale_for(screen.size, screen.density) * settings.text_size / 100
        theme = theme_of(settings.theme, settings.cloth)
        if (theme, scale) != (self.paint.theme, self.paint.scale):
            self.paint = Paint(theme, scale)

    def _build(self) -> Tree:
        paint, dialog, board = self.paint, self._dialogs.current, self._table.board
        self._status.measure(paint, self.window)
        self._notices.choose(hidden=dialog is not None)
        shares = self._shares()
        notice = self._lay_out_table(shares)
        layout = self._table.view.layout
        table = TableNode(layout.area)
        look = None if dialog else self._commands.action("look")
        numbered = self._table.keys.cursor is not None and not board.position.won
        counts = badges(layout, board.position, look, numbered)
        if dialog and dialog.hides_cards:
            counts = []
        toolbar = Toolbar(self._commands, paint, self.window.w, not (dialog and dialog.docked))
        status = self._status.build(
            paint, self.window, board.exhibit.caption if board.exhibit else ""
        )
        root = active = Node(children=[table, *filter(None, [notice]), *counts, toolbar, status])
        if dialog and dialog.docked and shares.side:
            sheet = dialog.build(paint, shares.side)
            root.children = [table, *counts, toolbar, sheet, status]
            active = Node(children=[table, sheet])
            table.tab_stop = board.playable is not None
        elif dialog:
            active = dialog.build(paint, self.window)
            veil = [Veil(self.window)] if active.role is Role.DIALOG else []
            root.children = [*root.children, *veil, active]
        root.named("window", Role.WINDOW, game_title(*self._session.game.deal))
        root.box = self.window
        return Tree(root, active)

    def _shares(self) -> arrangement.Shares:
        dialog, game, notice = self._dialogs.current, self._session.game, self._notices.current
        area, variant = (
            arrangement.between_bars(self.paint, self.window),
            self._table.board.position.variant,
        )
        if dialog and dialog.docked:
            return arrangement.with_dock(self.paint, area, variant)
        if self._session.settings.tutor or (notice and notice.kind is Kind.COACH):
            self._coached_game = game.id
        if self._coached_game == game.id:
            return arrangement.with_coach(self.paint, area, variant)
        return arrangement.Shares(area)

    def _lay_out_table(self, shares: arrangement.Shares) -> Node | None:
        """Gives the notice, which decides how much room the piles have."""
        settings, position = self._session.settings, self._table.board.position
        layout = arrangement.layout_in(shares.table, position.variant, settings)
        placed = self._notices.place(self.paint, layout, position, shares.side)
        if placed and placed.shrinks_table:
            above = shares.table._replace(h=placed.sheet.box.y - shares.table.y)
            layout = arrangement.layout_in(above, position.variant, settings)
        if placed and (placed.squeezes or placed.shrinks_table):
            layout.obstacle = placed.sheet.box
        self._table.view.arrange(self.window.size, layout, settings, self.resizing)
        return placed.sheet if placed else None

    def _keep_focus(self, tree: Tree) -> None:
        """If the focused control has gone, the dialog's first one or the table takes over."""
        focus, dialog = self._dialogs.focus, self._dialogs.current
        if not focus.id or tree.find(focus.id) is None:
            stops = tree.tab_stops() if dialog else []
            focus.move(stops[0] if stops else TABLE, focus.visible)
        field = tree.find(focus.id)
        self._screen.set_typing(field.box if field and field.role is Role.FIELD else None)

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        shown = self._table.board.exhibit or self._notices.current
        return shown.arrows if shown and not self._table.dragging else ()

    def sprites(self) -> list[Sprite]:
        tree, table, dialog = self.tree, self._table, self._dialogs.current
        covered = dialog is not None and not dialog.docked
        path = tree.nodes_at(self.pointer) if self.pointer and not table.dragging else []
        widgets = self._widget_sprites(tree, path[0] if path else None)
        table.show(None if path else self.pointer, self.arrows, covered)
        cards = table.sprites(self.paint, self.arrows, self._dialogs.focus.id == TABLE)
        if dialog and dialog.hides_cards:
            cards = []
        return table.view.cloth() + cards + widgets + table.view.carried()

    def _widget_sprites(self, tree: Tree, hovered: Node | None) -> list[Sprite]:
        rested = self._time.now - self._pointer_moved_at >= _TOOLTIP_WAITS
        if self._drawn[0] != (tree, hovered, rested):
            self.paint.next_frame()
            focus = self._dialogs.focus
            canvas = Canvas(self.paint, hovered.id if hovered and hovered.id else "none", focus.id)
            tree.draw(canvas, focus)
            if rested and isinstance(hovered, Button) and (tip := hovered.tooltip):
                Tooltip(Text(tip, 13), self.paint, self.window).near(hovered.box).draw(canvas)
            self._drawn = (tree, hovered, rested), canvas.sprites
        return self._drawn[1]
