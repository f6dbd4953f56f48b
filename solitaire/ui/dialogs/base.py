"""What every dialog shares, and the host that has one open at a time."""

import math
from collections.abc import Mapping
from functools import partial

from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.session import Session
from solitaire.ui.geometry import Box
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.containers import Row, Scrolled
from solitaire.ui.widgets.controls import Button, Choice, Look, icon_button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import TABLE, Focus
from solitaire.words.language import _

_WINDOW_MARGIN = 8


class Dialog:
    id = title = ""
    page = ""  # The page that it opens on, if it has several.
    first_focus = ""  # If it is empty or missing, the first control has the focus.
    width = 560  # In units, where the window has room.
    min_height = 0  # So that a dialog with pages keeps its size from one to the next.
    hides_cards = False

    def __init__(self, host: "Dialogs") -> None:
        self.host, self.session, self.scrolled = host, host.session, Scrolled()
        self.variant = self.session.game.variant  # The game that it is about.

    def body(self, paint: Paint) -> Node:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """The last is the main one."""
        return [Button("done", _("Done"), self.close)]

    def build(self, paint: Paint, window: Box) -> Sheet:
        area, buttons = window.grown(-paint.px(_WINDOW_MARGIN)), self.buttons()
        if buttons:
            buttons[-1].look = Look.PRIMARY
        foot = Row(*buttons, across=1) if buttons else None
        head = title_row(Text(_(self.title), 22, bold=True), self.close)
        sheet = Sheet(self.body(paint), self.scrolled, head, foot, margin=18)
        sheet.named(f"dialog/{self.id}", Role.DIALOG, _(self.title))
        min_height = min(area.h, paint.px(self.min_height))
        sheet.fit(
            paint, min(area.w, paint.px(self.width)), min_height or area.h, filled=bool(min_height)
        )
        sheet.place(area)
        return sheet

    def game_choice(self) -> Choice:
        options = {variant.key: (variant.title, variant) for variant in VARIANTS.values()}
        return Choice("game", _("Game"), options, self.variant, self.pick)

    def pick(self, variant: Variant) -> None:
        self.variant = variant

    def page_choice(self, titles: Mapping[str, str]) -> Choice:
        options = {page: (title, page) for page, title in titles.items()}
        return Choice("page", _("Page"), options, self.page, partial(setattr, self, "page"))

    def update(self, now: float) -> float:
        """Gives the seconds until it next changes by itself."""
        return math.inf

    def key(self, key: Key) -> bool:
        """For a key that the focused control did not use. Says whether it is used now."""
        return False

    def click_outside(self) -> None:
        self.close()

    def confirm(self) -> None:
        """Enter, where the focus is not on a button."""
        self.close()

    def close(self) -> None:
        self.host.close()


class Dialogs:
    def __init__(self, session: Session, focus: Focus, on_change: Action) -> None:
        self.current: Dialog | None = None
        self.session, self.focus, self._on_change = session, focus, on_change

    def open(self, dialog: Dialog) -> None:
        self.current = dialog
        self.focus.move(dialog.first_focus, self.focus.visible)
        self._on_change()

    def close(self) -> None:
        if self.current:
            self.current = None
            self.focus.move(TABLE, self.focus.visible)
            self._on_change()


def title_row(title: Node, close: Action) -> Node:
    button = icon_button("close", _("Close"), "close", close)
    button.tab_stop = False  # Esc does the same.
    return Row(title.growing(60), button)
