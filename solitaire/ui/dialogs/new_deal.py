"""New deal: the game, and a level or a seed."""

import re

from solitaire.engine.deal import parse_seed
from solitaire.engine.errors import MalformedError, SolitaireError
from solitaire.engine.problems import N_, Cause, problem
from solitaire.engine.record import parse_record
from solitaire.play.events import Said
from solitaire.storage.settings import ABOUT
from solitaire.ui import costs
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.panels.sharing import no_text_to_paste
from solitaire.ui.platform.keys import Key, clipboard_text
from solitaire.ui.widgets.containers import Column
from solitaire.ui.widgets.controls import Button, Choice, cost_note
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.text_field import EditedText, TextField
from solitaire.words.language import _, cause_sentence, problem_text
from solitaire.words.manual import outline
from solitaire.words.table import level_names

_LEVELS = ABOUT["deal"].options
_LONGEST_ENTRY = 26


class NewDealDialog(Dialog):
    id, title = "new", N_("New deal")
    first_focus = "seed"

    def __init__(self, host: Dialogs) -> None:
        super().__init__(host)
        self._entry, self._level = EditedText(_LONGEST_ENTRY), self.session.settings.deal
        self._error, self._error_at = "", -1  # An error goes with the next edit.

    def body(self, paint: Paint) -> Node:
        names, typed = level_names(), bool(self._entry.text)
        levels = {level: (names[level], level) for level in _LEVELS}
        about = _("The same game and seed always give the same deal.")
        error = self._error if self._error_at == self._entry.edits else ""
        if self._entry.overflowed:
            error = cause_sentence(problem_text(problem(Cause.SEED_TOO_LARGE)))
        prompt = _("Or enter a seed, which is the number of a deal, such as 100")
        return Column(
            self.game_choice(),
            note(outline(self.variant)),
            Choice("level", _("Level"), levels, None if typed else self._level, self._pick_level),
            note(about if typed else _(_LEVELS[self._level])),
            Text(prompt),
            TextField("seed", prompt, self._entry, self._paste),
            self._foot(error),
        )

    def _foot(self, error: str) -> Node:
        cost = None if error else cost_note(costs.of_leaving(self.session, self.variant))
        return cost or Text(error, 13, "bad", id="error")

    def buttons(self) -> list[Button]:
        cost = costs.of_leaving(self.session, self.variant)
        return [Button("deal", _("Deal"), self.confirm).costing(cost)]

    def _pick_level(self, level: str) -> None:
        self._level = level
        self._entry.replace("")

    def key(self, key: Key) -> bool:
        """Typing and pasting go to the seed, wherever the focus is."""
        if key.text.strip() or key.chord in ("ctrl+v", "shift+insert", "backspace"):
            self.host.focus.move("seed")
            return TextField("seed", "", self._entry, self._paste).key(key)
        return False

    def _fail(self, cause: str) -> None:
        self._error, self._error_at = cause_sentence(cause), self._entry.edits
        self.host.focus.move("seed")
        self.session.events.tell(Said(self._error, spoken_only=True))

    def _paste(self) -> None:
        """A seed goes into the field. So does a game with its seed; one with moves opens."""
        text = clipboard_text().strip()
        if not text:
            self._fail(no_text_to_paste())
        elif re.search(r"[^\W\d].*\d", text[:200], re.DOTALL):
            self._paste_record(text)
        else:
            self._entry.insert(" ".join(text.split()))

    def _paste_record(self, text: str) -> None:
        try:
            record = parse_record(text)
        except SolitaireError as error:
            self._fail(problem_text(error.problem))
            return
        self.variant = record.variant
        self._entry.replace(str(record.seed))
        if record.moves:
            self.close()
            self.session.open_record(record)

    def confirm(self) -> None:
        if self._entry.overflowed:  # What is in the field is not what was typed.
            return
        try:
            seed = parse_seed(self._entry.text) if self._entry.text else None
        except MalformedError as error:
            self._fail(problem_text(error.problem))
            return
        if seed is None:
            self.session.change_settings(deal=self._level)
        self.close()
        self.session.new_deal(self.variant, seed)
