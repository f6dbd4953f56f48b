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
from solitaire.ui.panels.sharing import nothing_to_paste_text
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

_LEVEL_DESCRIPTIONS = ABOUT["deal"].options
_MAX_SEED_CHARACTERS = 26


class NewDealDialog(Dialog):
    id, title = "new", N_("New deal")
    first_focus = "seed"

    def __init__(self, host: Dialogs) -> None:
        super().__init__(host)
        self._seed_text, self._level = EditedText(_MAX_SEED_CHARACTERS), self.session.settings.deal
        self._error, self._edits_at_error = "", -1  # An error goes with the next edit.

    def body(self, paint: Paint) -> Node:
        names, has_seed = level_names(), bool(self._seed_text.text)
        levels = {level: (names[level], level) for level in _LEVEL_DESCRIPTIONS}
        about = _("The same game and seed always give the same deal.")
        error = self._error if self._edits_at_error == self._seed_text.edits else ""
        if self._seed_text.overflowed:
            error = cause_sentence(problem_text(problem(Cause.SEED_TOO_LARGE)))
        prompt = _("Or enter a seed, which is the number of a deal, such as 100")
        return Column(
            self.game_choice(),
            note(outline(self.variant)),
            Choice(
                "level", _("Level"), levels, None if has_seed else self._level, self._pick_level
            ),
            note(about if has_seed else _(_LEVEL_DESCRIPTIONS[self._level])),
            Text(prompt),
            TextField("seed", prompt, self._seed_text, self._paste),
            self._error_or_cost(error),
        )

    def _error_or_cost(self, error: str) -> Node:
        cost = None if error else cost_note(costs.of_leaving(self.session, self.variant))
        return cost or Text(error, 13, "bad", id="error")

    def buttons(self) -> list[Button]:
        cost = costs.of_leaving(self.session, self.variant)
        return [Button("deal", _("Deal"), self.confirm).costing(cost)]

    def _pick_level(self, level: str) -> None:
        self._level = level
        self._seed_text.replace("")

    def key(self, key: Key) -> bool:
        """Typing and pasting go to the seed, wherever the focus is."""
        if key.text.strip() or key.chord in ("ctrl+v", "shift+insert", "backspace"):
            self.host.focus.move("seed")
            return TextField("seed", "", self._seed_text, self._paste).key(key)
        return False

    def _show_error(self, cause: str) -> None:
        self._error, self._edits_at_error = cause_sentence(cause), self._seed_text.edits
        self.host.focus.move("seed")
        self.session.events.tell(Said(self._error, spoken_only=True))

    def _paste(self) -> None:
        """A seed goes into the field. So does a game with its seed; one with moves opens."""
        text = clipboard_text().strip()
        if not text:
            self._show_error(nothing_to_paste_text())
        elif re.search(r"[^\W\d].*\d", text[:200], re.DOTALL):
            self._paste_record(text)
        else:
            self._seed_text.insert(" ".join(text.split()))

    def _paste_record(self, text: str) -> None:
        try:
            record = parse_record(text)
        except SolitaireError as error:
            self._show_error(problem_text(error.problem))
            return
        self.variant = record.variant
        self._seed_text.replace(str(record.seed))
        if record.moves:
            self.close()
            self.session.open_record(record)

    def confirm(self) -> None:
        if self._seed_text.overflowed:  # What is in the field is not what was typed.
            return
        try:
            seed = parse_seed(self._seed_text.text) if self._seed_text.text else None
        except MalformedError as error:
            self._show_error(problem_text(error.problem))
            return
        if seed is None:
            self.session.change_settings(deal=self._level)
        self.close()
        self.session.new_deal(self.variant, seed)
