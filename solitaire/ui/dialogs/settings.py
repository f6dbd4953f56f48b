"""The Settings dialog. A change takes effect at once, and can be seen behind the dialog.

The controls are made from `SETTING_INFO`, which gives each setting's group, label and allowed
values.
"""

from functools import partial

from solitaire.engine.problems import N_
from solitaire.storage.settings import SETTING_INFO
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.geometry import Box
from solitaire.ui.platform.preferences import preferences
from solitaire.ui.table.card_art import CardArt, deck_style_of
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.controls import Choice, switch
from solitaire.ui.widgets.labels import Text, heading, note
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.ui.widgets.theme import theme_of
from solitaire.words.language import LANGUAGES, _

_CARD_ASPECT = 1.4  # A card's height divided by its width.
# By each page's key: its title, and the groups of settings that are its columns.
_PAGES = {
    "play": (N_("Play"), ("play", "help")),
    "look": (N_("Look"), ("table", "cards")),
    "text": (N_("Language and text"), ("text",)),
}


class SettingsDialog(Dialog):
    id, title = "settings", N_("Settings")
    width = 720
    fixed_height = 440
    page = "play"

    def body(self, paint: Paint) -> Node:
        _title, groups = _PAGES[self.page]
        return Column(
            self.page_choice({page: _(title) for page, (title, _groups) in _PAGES.items()}),
            Grid(*map(self._column, groups), columns=len(groups), min_cell_width=290, gap=16),
        )

    def _column(self, group: str) -> Node:
        """Builds a column with the control of every setting in `group`."""
        head = Padded(heading(_("These count as help")), 6, 6) if group == "help" else None
        names = (name for name, about in SETTING_INFO.items() if about.group == group)
        return Column(head, *map(self._control, names), gap=2)

    def _control(self, name: str) -> Node:
        """Builds a setting's control: a switch if it is on or off, or else a row of options."""
        label = _(SETTING_INFO[name].label)
        value = getattr(self.session.settings, name)
        change = partial(self._change, name)
        if isinstance(value, bool):
            return switch(name, label, value, change)
        options = {
            option: _(text, number=option) for option, text in SETTING_INFO[name].options.items()
        }
        if name == "language":
            options = {"system": _("System"), **LANGUAGES}
        named = {str(option): (text, option) for option, text in options.items()}
        picture = {"cloth": self._draw_cloth, "back": self._draw_back}.get(name)
        choice = Choice(name, label, named, value, change, picture)
        motion_note = None
        if name == "animation" and preferences().stills(value):
            motion_note = note(_("Your system asks for less motion, so the cards do not glide."))
        return Padded(Column(Text(label), choice, motion_note, gap=4), 6, 5)

    def _draw_cloth(self, cloth: str, canvas: Canvas, box: Box) -> None:
        """Draws a sample of the table's background, as the picture of the option `cloth`."""
        theme = theme_of(self.session.settings.theme, cloth)
        canvas.box(box, theme.cloth, theme.cloth_edge, 4, line=2)

    def _draw_back(self, back: str, canvas: Canvas, box: Box) -> None:
        """Draws a card's back, as the picture of the option `back`."""
        deck = deck_style_of(self.session.settings._replace(back=back))
        width = int(box.h / _CARD_ASPECT)
        canvas.centre(canvas.paint.cached((deck, width), lambda: CardArt(width, deck).back()), box)

    def _change(self, name: str, value: object) -> None:
        self.session.change_settings(**{name: value})
