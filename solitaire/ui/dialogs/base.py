"""The base class of every dialog, and the host that keeps one dialog open at a time.

A *variant* is one of the games, such as McClellan. Sizes are in *design units*, which `Paint.px`
turns into pixels according to the display's scale and the player's text size.
"""

import math
from collections.abc import Mapping
from functools import partial

from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.session import Session
from solitaire.ui.geometry import Box
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets.containers import Row, ScrollState
from solitaire.ui.widgets.controls import Button, ButtonStyle, Choice, icon_button
from solitaire.ui.widgets.labels import Text
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.sheet import Sheet
from solitaire.ui.widgets.tree import TABLE_ID, Focus
from solitaire.words.language import _

_WINDOW_MARGIN = 8  # The smallest gap between a dialog and the window's edge, in design units.


class Dialog:
    """A title, a body and a row of buttons, over the table. A subclass gives at least `body`."""

    id = ""  # The dialog's widget has the id "dialog/" followed by this.
    title = ""  # In English. It is translated when the dialog is built.
    page = ""  # The key of the page on show, if it has several. A subclass sets the first.
    # The id of the control that has the focus at first. If no control has this id, the first
    # control gets the focus.
    first_focus = ""
    width = 560  # In design units, where the window has room.
    # In design units. If not 0, the dialog is this tall where the window has room, and more content
    # scrolls, so that its size is the same on every page. With 0 it is as tall as its content.
    fixed_height = 0
    hides_cards = False  # Whether the table is drawn without its cards while the dialog is open.

    def __init__(self, host: "DialogHost") -> None:
        self.host = host
        self.session = host.session
        # The body's scroll position, kept from one build to the next.
        self.scrolled = ScrollState()
        self.variant = self.session.game.variant  # The variant that the dialog is about.

    def body(self, paint: Paint) -> Node:
        """Builds the widgets between the title and the buttons."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """Builds the buttons at the foot, from left to right. The last is the main one."""
        return [Button("done", _("Done"), self.close)]

    def build(self, paint: Paint, window: Box) -> Sheet:
        """Builds the whole dialog, laid out in the middle of `window`."""
        area = window.grown(-paint.px(_WINDOW_MARGIN))
        buttons = self.buttons()
        if buttons:
            buttons[-1].style = ButtonStyle.PRIMARY
        foot = Row(*buttons, align_x=1) if buttons else None
        head = title_row(Text(_(self.title), 22, bold=True), self.close)
        sheet = Sheet(self.body(paint), self.scrolled, head, foot, margin=18)
        sheet.named(f"dialog/{self.id}", Role.DIALOG, _(self.title))
        width = min(area.w, paint.px(self.width))
        if self.fixed_height:
            sheet.fit(paint, width, min(area.h, paint.px(self.fixed_height)), fills_height=True)
        else:
            sheet.fit(paint, width, area.h)
        sheet.place(area)
        return sheet

    def game_choice(self) -> Choice:
        """Builds a control for choosing the variant that the dialog is about."""
        options = {variant.key: (variant.title, variant) for variant in VARIANTS.values()}
        return Choice("game", _("Game"), options, self.variant, self.choose_variant)

    def choose_variant(self, variant: Variant) -> None:
        """Makes the dialog about `variant`. The game on the table does not change."""
        self.variant = variant

    def page_choice(self, titles: Mapping[str, str]) -> Choice:
        """Builds a control for choosing the page. `titles` has each page's title, by its key."""
        options = {page: (title, page) for page, title in titles.items()}
        return Choice("page", _("Page"), options, self.page, partial(setattr, self, "page"))

    def update(self, now: float) -> float:
        """Takes in news, once a frame. Returns the seconds until it needs another update.

        `now` is in seconds, from `time.perf_counter`. Infinity means that it can wait for an event.
        """
        return math.inf

    def key(self, key: Key) -> bool:
        """Handles a key that the focused control did not use. Returns whether it was used here."""
        return False

    def click_outside(self) -> None:
        """Handles a click outside the dialog."""
        self.close()

    def confirm(self) -> None:
        """Handles an Enter that neither the focused control nor `key` has used."""
        self.close()

    def close(self) -> None:
        self.host.close()


class DialogHost:
    """Opens and closes dialogs, one at a time, and moves the keyboard focus with them."""

    def __init__(self, session: Session, focus: Focus, on_change: Action) -> None:
        """`on_change` is called after a dialog has opened or closed."""
        self.current: Dialog | None = None  # None while no dialog is open.
        self.session, self.focus, self._on_change = session, focus, on_change

    def open(self, dialog: Dialog) -> None:
        """Shows `dialog`, in place of any that is open."""
        self.current = dialog
        self.focus.move(dialog.first_focus, self.focus.visible)
        self._on_change()

    def close(self) -> None:
        if self.current:
            self.current = None
            self.focus.move(TABLE_ID, self.focus.visible)
            self._on_change()


def title_row(title: Node, close: Action) -> Node:
    """Builds a row with `title` on the left and a Close button on the right."""
    button = icon_button("close", _("Close"), "close", close)
    button.tab_stop = False  # The keyboard has Esc for closing, so Tab skips this button.
    return Row(title.growing(60), button)
