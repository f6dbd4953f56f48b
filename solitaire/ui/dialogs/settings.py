"""Settings. Each takes effect at once, in view behind the dialog."""

from functools import partial

from solitaire.engine.problems import N_
from solitaire.storage.settings import CHOICES
from solitaire.storage.settings_file import SettingsFile
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.controls import Button, Choice, switch
from solitaire.ui.widgets.labels import Text, heading
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.figures import percent
from solitaire.words.language import LANGUAGES, _

_PAGES = {
    "play": (
        N_("Play"),
        ("click_to_move", "auto_home", "find_card", "show_clock", "sound", "auto_finish"),
        ("odds", "tutor", "indicator"),
    ),
    "look": (
        N_("Look"),
        ("theme", "cloth", "back"),
        ("four_colour", "large_print", "left_handed", "full_screen", "animation"),
    ),
    "text": (N_("Language and text"), ("language",), ("text_size",)),
}
_LABELS = {
    "click_to_move": N_("A single click plays a card"),
    "auto_home": N_("Safe cards go home by themselves"),
    "find_card": N_("Pointing marks related cards"),
    "show_clock": N_("Show the clock"),
    "sound": N_("Sound"),
    "auto_finish": N_("Finish a routine ending"),
    "odds": N_("Show the odds"),
    "tutor": N_("A tutor speaks up after a mistake"),
    "indicator": N_("Show whether it can still be won (peeks)"),
    "theme": N_("Theme"),
    "cloth": N_("Cloth"),
    "back": N_("Card backs"),
    "four_colour": N_("Four-colour deck"),
    "large_print": N_("Large print on the cards"),
    "left_handed": N_("Left-handed: stock on the right"),
    "full_screen": N_("Full screen"),
    "animation": N_("Animation"),
    "language": N_("Language"),
    "text_size": N_("Text size"),
}
# In the order of the stored choices.
_OPTIONS = {
    "auto_finish": (N_("Never"), N_("Ask"), N_("Always")),
    "theme": (N_("Felt"), N_("Dark"), N_("High contrast")),
    "cloth": (N_("Standard"), N_("Blue"), N_("Wine"), N_("Teal"), N_("Sand")),
    "back": (N_("Standard"), N_("Waves"), N_("Garden"), N_("Stars")),
    "animation": (N_("Slow"), N_("Normal"), N_("Fast"), N_("None")),
}


def _options(name: str) -> dict[str | int, str] | None:
    if name == "language":
        return {"system": _("System"), **dict(LANGUAGES.items())}
    if name == "text_size":
        return {size: percent(int(size) / 100) for size in CHOICES[name]}
    if name in _OPTIONS:
        return dict(zip(CHOICES[name], map(_, _OPTIONS[name]), strict=True))
    return None


class SettingsDialog(Dialog):
    id = "settings"
    width, least_height = 720, 400

    def __init__(self, host: Dialogs, settings: SettingsFile) -> None:
        super().__init__(host)
        self._settings, self._page = settings, "play"

    def title(self) -> str:
        return _("Settings")

    def body(self, paint: Paint) -> Node:
        pages = {page: (_(name), page) for page, (name, *_columns) in _PAGES.items()}
        left, right = ([self._control(name) for name in side] for side in _PAGES[self._page][1:])
        if self._page == "play":
            right.insert(0, Padded(heading(_("These count as help")), 6, 6))
        columns = Column(*left, gap=2), Column(*right, gap=2)
        return Column(
            Choice("page", _("Page"), pages, self._page, self._turn),
            Grid(*columns, columns=1 if self._page == "text" else 2, least=290, gap=16),
        )

    def _control(self, name: str) -> Node:
        label, value = _(_LABELS[name]), getattr(self._settings.current, name)
        change, options = partial(self._change, name), _options(name)
        if options is None:
            return switch(name, label, value, change)
        named = {str(option): (text, option) for option, text in options.items()}
        return Padded(Column(Text(label), Choice(name, label, named, value, change), gap=4), 6, 5)

    def buttons(self) -> list[Button]:
        return [Button("tips", _("Show the tips again"), self._show_tips), *super().buttons()]

    def _turn(self, page: str) -> None:
        self._page = page

    def _change(self, name: str, value: object) -> None:
        self._settings.change(**{name: value})

    def _show_tips(self) -> None:
        self._settings.change(tips_seen={})
        self.close()
