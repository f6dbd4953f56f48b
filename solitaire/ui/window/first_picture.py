"""Opens the window and shows the cards, before the controls have even been loaded."""

import sys

from pygame import Surface

from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.play.session import Session
from solitaire.storage.store import Store
from solitaire.ui.geometry import Box
from solitaire.ui.platform.reader import ScreenReader
from solitaire.ui.platform.screen import ICON_SIZE, Screen, Sprite
from solitaire.ui.table.view import TableView
from solitaire.ui.widgets import svg
from solitaire.ui.window import arrangement


class FirstPicture:
    """Loads the saved game, opens the system's window, and draws the cards between two empty bars.

    `Window` is made next, and takes over these attributes. Input waits in SDL's queue until then.
    """

    def __init__(self, store: Store, opening: Record | Variant | None) -> None:
        """`opening` is a record to open or a variant to deal. None resumes any saved game."""
        self.store, self.session = store, Session(store, opening)
        self.screen = Screen(self.session.settings, svg.asset("icon", ICON_SIZE))
        self.reader = ScreenReader(self.screen.window, store.log.note)
        self.view = TableView()
        if sys.platform != "linux":  # Windows and macOS need the reader attached before `show`.
            self.reader.attach()
        self.screen.set_full_screen(self.session.settings.full_screen)
        sprites = self._sprites()  # Before the window shows, so that it is never seen empty.
        self.screen.show(self.session.settings)
        self.screen.present(sprites)

    def _sprites(self) -> list[Sprite]:
        settings, position = self.session.settings, self.session.position
        window = Box(0, 0, *self.screen.size)
        paint = arrangement.paint_for(self.screen, settings)
        area = arrangement.area_between_bars(paint, window)
        layout = arrangement.layout_in(area, position.variant, settings)
        self.view.arrange(window.size, layout, settings, resizing=False)
        self.view.update(0, position, focus=None, drag=None)
        bars: list[Sprite] = []  # Plain strips where the toolbar and the status line will be.
        for top, bottom in ((0, area.y), (area.bottom, window.bottom)):
            bar = Surface((window.w, bottom - top))
            bar.fill(paint.theme.bar)
            bars.append((bar, (0, top)))
        return self.view.cloth() + self.view.places() + self.view.cards(()) + bars
