"""What every dialog shares: its frame, and the keys that walk through it."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.game import Game
from solitaire.ui.form import Form
from solitaire.ui.keys import Key

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell

MARGIN = 24


def variant_titles() -> dict[Variant, str]:
    return {variant: variant.title for variant in VARIANTS.values()}


class Dialog:
    focus: Hashable = None
    game: Game | None = None  # A game to show on the table in place of the player's.
    footer = 0  # The height that it takes from the table.
    hides_cards = False

    def __init__(self, shell: "Shell") -> None:
        self.shell, self.session = shell, shell.session

    def build(self, form: Form) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        """Whether it changes without input."""
        return False

    def advance(self) -> None:
        """Called every frame."""

    def scroll(self, lines: int) -> None:
        """The wheel has turned."""

    def click_outside(self) -> None:
        self.close()

    def confirm(self) -> None:
        """Enter, where the focus is not on a button."""
        self.close()

    def close(self) -> None:
        self.shell.close_dialog()

    def frame(self, form: Form, title: str, width: float, height: float) -> None:
        form.veil()
        form.panel(((form.width - width) / 2, (form.height - height) / 2, width, height))
        form.label(title, MARGIN, 32, 22, bold=True)
        form.icon_button("close", width - 42, 18, self.close)

    def key(self, key: Key, form: Form) -> None:
        control = form.control(self.focus)
        if control and control.on_key and control.on_key(key):
            return
        step = {"tab": -1 if key.shift else 1, "up": -1, "left": -1, "down": 1, "right": 1}
        if key.name in step:
            self.focus = form.after_focus(step[key.name])
        elif key.name in ("page up", "page down"):
            self.scroll(-5 if key.name == "page up" else 5)
        elif key.repeated:
            return
        elif key.name == "escape":
            self.close()
        elif key.name in ("return", "space") and control and control.activate:
            control.activate()
        elif key.name == "return" and not (control and control.greyed):
            self.confirm()
