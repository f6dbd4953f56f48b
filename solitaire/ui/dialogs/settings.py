"""Settings. Each takes effect at once, in view behind the dialog."""

from functools import partial

from solitaire.engine.problems import N_
from solitaire.storage.settings import ABOUT
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.controls import Button, Choice, switch
from solitaire.ui.widgets.labels import Text, heading
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.language import LANGUAGES, _

# Each page's title, and the groups of settings that are its columns.
_PAGES = {
    "play": (N_("Play"), ("play", "help")),
    "look": (N_("Look"), ("table", "cards")),
    "text": (N_("Language and text"), ("text",)),
}


class SettingsDialog(Dialog):
    id, title = "settings", N_("Settings")
    width, least_height = 720, 400
    page = "play"

    def body(self, paint: Paint) -> Node:
        _title, groups = _PAGES[self.page]
        return Column(
            self.page_choice({page: _(title) for page, (title, _groups) in _PAGES.items()}),
            Grid(*map(self._column, groups), columns=len(groups), least=290, gap=16),
        )

    def _column(self, group: str) -> Node:
        head = Padded(heading(_("These count as help")), 6, 6) if group == "help" else None
        names = (name for name, about in ABOUT.items() if about.group == group)
        return Column(head, *map(self._control, names), gap=2)

    def _control(self, name: str) -> Node:
        label, value = _(ABOUT[name].label), getattr(self.session.settings, name)
        change = partial(self._change, name)
        if isinstance(value, bool):
            return switch(name, label, value, change)
        options = {option: _(text, number=option) for option, text in ABOUT[name].options.items()}
        if name == "language":
            options = {"system": _("System"), **LANGUAGES}
        named = {str(option): (text, option) for option, text in options.items()}
        return Padded(Column(Text(label), Choice(name, label, named, value, change), gap=4), 6, 5)

    def buttons(self) -> list[Button]:
        return [Button("tips", _("Show the tips again"), self._show_tips), *super().buttons()]

    def _change(self, name: str, value: object) -> None:
        self.session.change_settings(**{name: value})

    def _show_tips(self) -> None:
        self.session.change_settings(tips_seen={})
        self.close()
