"""Settings. Each takes effect at once, in view behind the dialog."""

from functools import partial

from solitaire.ui.dialogs.base import MARGIN, Dialog
from solitaire.ui.form import Form

_COLUMNS = {
    "Play": {
        "click_to_move": "A single click plays a card",
        "auto_home": "Safe cards go home by themselves",
        "find_card": "Pointing marks related cards",
        "indicator": "Show whether it can still be won",
        "show_clock": "Show the clock",
        "sound": "Sound",
        "auto_finish": "Finish a routine ending",
    },
    "Look": {
        "four_colour": "Four-colour deck",
        "large_print": "Large print",
        "left_handed": "Left-handed: stock on the right",
        "full_screen": "Full screen",
        "theme": "Theme",
        "animation": "Animation",
    },
}
_OPTIONS = {
    "auto_finish": {"off": "Never", "offer": "Offer to", "automatic": "Automatically"},
    "theme": {"felt": "Felt", "dark": "Dark", "contrast": "High contrast"},
    "animation": {"slow": "Slow", "normal": "Normal", "fast": "Fast", "none": "None"},
}
_COLUMN_WIDTH = 300


class SettingsDialog(Dialog):
    def build(self, form: Form) -> None:
        width = 2 * _COLUMN_WIDTH + 3 * MARGIN
        self.frame(form, "Settings", width, 450)
        for column, (heading, settings) in enumerate(_COLUMNS.items()):
            x, y = MARGIN + column * (_COLUMN_WIDTH + MARGIN), 92
            form.label(heading, x, 76, 15, form.theme.accent, True)
            for name, label in settings.items():
                value, change = getattr(self.session.settings, name), partial(self._change, name)
                if name in _OPTIONS:
                    form.label(label, x, y + 17)
                    form.choice(name, (x, y + 33, _COLUMN_WIDTH, 32), _OPTIONS[name], value, change)
                    y += 72
                else:
                    form.switch(label, (x - 6, y, _COLUMN_WIDTH + 12, 34), value, change)
                    y += 36
        form.buttons(width - MARGIN, 398, {"Show the tips again": self._tips, "Done": self.close})

    def _change(self, name: str, value: object) -> None:
        self.session.change_settings(**{name: value})

    def _tips(self) -> None:
        self.session.change_settings(tips_seen=0)
        self.close()
