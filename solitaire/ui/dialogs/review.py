"""Review: a game replayed on the table, with a timeline coloured by verdict."""

from itertools import pairwise
from typing import TYPE_CHECKING

from solitaire.play.advice import review_comment
from solitaire.play.coach import Bounds
from solitaire.play.game import Game
from solitaire.solver.verdict import Verdict
from solitaire.storage.saved_game import WON
from solitaire.ui.dialogs.base import Dialog
from solitaire.ui.form import Area, Control, Form
from solitaire.ui.keys import Key
from solitaire.ui.paint import STATUS_HEIGHT
from solitaire.ui.theme import verdict_colour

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
        self._coach = shell.coaching.coach
        self._next_step_at: float | None = None
        self._surveyed = False
        if self._is_on_the_table and self.game.result != WON:
            self.session.note_help("review")

    @property
    def _is_on_the_table(self) -> bool:
        return self.game.id == self.session.game.id

    @property
    def busy(self) -> bool:
        return self._next_step_at is not None

    def advance(self) -> None:
        self._surveyed = self._coach.survey(self.game, len(self.game.steps))
        if self._next_step_at is not None and self.shell.now >= self._next_step_at:
            self.scroll(1)
            if self.game.cursor < len(self.game.steps):
                self._next_step_at = self.shell.now + _STEP_SECONDS

    def build(self, form: Form) -> None:
        game, theme, bounds = self.game, form.theme, self._coach.bounds(self.game)
        width = min(form.width - 16, 1100)
        form.panel(
            (
                (form.width - width) / 2,
                form.height - STATUS_HEIGHT - self.footer,
                width,
                self.footer - 6,
            )
        )
        self._timeline(form, (16, 14, width - 32, 16), bounds)
        last = game.moves_at(len(game.steps))
        x = 16 + form.label(f"Move {game.moves} of {last}", 16, 60, 14, bold=True) + 14
        thinking = bounds.verdict(game.cursor) is Verdict.UNKNOWN and not self._surveyed
        comment = "Still thinking…" if thinking else review_comment(game, bounds)
        form.label(comment, x, 60, 13, theme.muted)
        actions = {
            "‹": lambda: self.scroll(-1),
            "Stop" if self.busy else "Play": self._toggle,
            "›": lambda: self.scroll(1),
            "Show me": None if game.position.won else self._show_me,
            "Play from here": None if game.position.won else self._take_over,
            "Done": self.close,
        }
        form.buttons(width - 16, 44, actions)

    def _timeline(self, form: Form, area: Area, bounds: Bounds) -> None:
        x, y, w, h = area
        steps = len(self.game.steps)
        edges = [0, bounds.last_win + 1, bounds.first_loss, steps + 1]
        for start, stop in pairwise(edges):
            if start < stop:
                stretch = x + w * start / (steps + 1), y, w * (stop - start) / (steps + 1), h
                form.box(stretch, verdict_colour(form.theme, bounds.verdict(start)), radius=3)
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
        if self._is_on_the_table and self.game.steps == self.session.game.steps:
            self.session.rewind_to(self.game.cursor)
        else:
            self.session.open_record(self.game.record())

    def _show_me(self) -> None:
        self._take_over()
        self.shell.run("show")

    def click_outside(self) -> None:
        self.shell.say("This is a replay. Choose Play from here to move the cards")
