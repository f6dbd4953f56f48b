"""Review: a game replayed on the table, with a timeline to click or step through."""

from typing import TYPE_CHECKING

from solitaire.play.game import Game
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.form import Control, Form
from solitaire.ui.keys import Key

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell

_STEP_SECONDS = 0.5


class ReviewDialog(Dialog):
    game: Game
    focus = "timeline"
    footer = 92

    def __init__(self, shell: "Shell", past: Game | None = None) -> None:
        super().__init__(shell)
        self.game = past or self.session.game.copy()
        self._next_step_at: float | None = None

    @property
    def busy(self) -> bool:
        return self._next_step_at is not None

    def advance(self) -> None:
        if self._next_step_at is not None and self.shell.now >= self._next_step_at:
            self.scroll(1)
            if self.game.cursor < len(self.game.steps):
                self._next_step_at = self.shell.now + _STEP_SECONDS

    def build(self, form: Form) -> None:
        game, theme = self.game, form.theme
        width = min(form.width - 16, 1100)
        form.panel(
            ((form.width - width) / 2, form.height - 28 - self.footer, width, self.footer - 6)
        )
        self._timeline(form, (16, 14, width - 32, 16))
        last = game.moves_at(len(game.steps))
        x = 16 + form.label(f"Move {game.moves} of {last}", 16, 60, 14, bold=True) + 14
        form.label(self._comment(), x, 60, 13, theme.muted)
        actions = {
            "‹": lambda: self.scroll(-1),
            "Stop" if self.busy else "Play": self._toggle,
            "›": lambda: self.scroll(1),
            "Play from here": None if game.position.won else self._take_over,
            "Done": self.close,
        }
        form.buttons(width - 16, 44, actions)

    def _comment(self) -> str:
        return ""

    def _timeline(self, form: Form, area: tuple[float, float, float, float]) -> None:
        x, y, w, h = area
        steps = len(self.game.steps)
        form.box(area, form.theme.control, radius=3)
        reach = form.pixels((x, y - 10, w, h + 20))
        form.add(area, Control("timeline", reach, on_key=self._step_key, slide=self._slide))
        knob = x + w * (self.game.cursor + 0.5) / (steps + 1)
        form.box((knob - 4, y - 5, 8, h + 10), form.theme.text, form.theme.bar, 4)

    def _slide(self, share: float) -> None:
        self.scroll(int(share * (len(self.game.steps) + 1)) - self.game.cursor)

    def _step_key(self, key: Key) -> bool:
        whole = len(self.game.steps) + 1
        step = {"left": -1, "right": 1, "home": -whole, "end": whole}.get(key.name)
        if step:
            self.scroll(step)
        elif key.name == "space":
            self._toggle()
        return bool(step) or key.name == "space"

    def scroll(self, lines: int) -> None:
        self._next_step_at = None
        self.game.cursor = max(0, min(self.game.cursor + lines, len(self.game.steps)))

    def _toggle(self) -> None:
        if self.game.cursor == len(self.game.steps):
            self.game.cursor = 0
        self._next_step_at = None if self.busy else self.shell.now + _STEP_SECONDS / 2

    def _take_over(self) -> None:
        self.close()
        if self.game.id == self.session.game.id:
            self.session.rewind_to(self.game.cursor)
        else:
            self.session.open_record(self.game.record())

    def click_outside(self) -> None:
        self.shell.say("This is a replay. Choose Play from here to move the cards")
