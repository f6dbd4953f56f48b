"""The New deal dialog, in which the player chooses a variant, and either a level or a seed.

A *level* is a difficulty, such as Easy. A *seed* is the number of one deal. A *record* is a game
written as text: its variant, its seed and any moves.
"""

import re

from solitaire.engine.deal import parse_seed
from solitaire.engine.errors import MalformedError, SolitaireError
from solitaire.engine.problems import N_, Cause, problem
from solitaire.engine.record import parse_record
from solitaire.play.events import Said
from solitaire.storage.settings import SETTING_INFO
from solitaire.ui import costs
from solitaire.ui.dialogs.base import Dialog, DialogHost
from solitaire.ui.panels.sharing import nothing_to_paste_text
from solitaire.ui.platform.keys import Key, clipboard_text
from solitaire.ui.widgets.containers import Column
from solitaire.ui.widgets.controls import Button, Choice, cost_note
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.text_field import EditedText, TextField
from solitaire.words.language import _, cause_as_sentence, problem_text
from solitaire.words.manual import variant_summary
from solitaire.words.table import level_names

_LEVEL_DESCRIPTIONS = SETTING_INFO["deal"].options  # By level, one sentence about it, in English.
_MAX_SEED_CHARACTERS = 26  # The largest seed has 20 digits, with 6 separators between thousands.
# Pasted text is taken for a record if, near its start, a letter comes somewhere before a digit.
_LETTER_THEN_DIGIT = re.compile(r"[^\W\d].*\d", re.DOTALL)
_MAX_SEARCHED_CHARACTERS = 200


class NewDealDialog(Dialog):
    id, title = "new", N_("New deal")
    first_focus = "seed"

    def __init__(self, host: DialogHost) -> None:
        super().__init__(host)
        self._seed_text = EditedText(_MAX_SEED_CHARACTERS)
        self._level = self.session.settings.deal
        self._error = ""  # Why a seed or a paste was last refused, as a sentence, or "".
        # How many edits the seed field had had when the error arose. The error is shown only until
        # the next edit.
        self._edits_at_error = -1

    def body(self, paint: Paint) -> Node:
        names = level_names()
        has_seed = bool(self._seed_text.text)
        levels = {level: (names[level], level) for level in _LEVEL_DESCRIPTIONS}
        about = _("The same game and seed always give the same deal.")
        error = self._error if self._edits_at_error == self._seed_text.edits else ""
        if self._seed_text.overflowed:
            error = cause_as_sentence(problem_text(problem(Cause.SEED_TOO_LARGE)))
        prompt = _("Or enter a seed, which is the number of a deal, such as 100")
        return Column(
            self.game_choice(),
            note(variant_summary(self.variant)),
            Choice(
                "level", _("Level"), levels, None if has_seed else self._level, self._pick_level
            ),
            note(about if has_seed else _(_LEVEL_DESCRIPTIONS[self._level])),
            Text(prompt),
            TextField("seed", prompt, self._seed_text, self._paste),
            self._error_or_cost(error),
        )

    def _error_or_cost(self, error: str) -> Node:
        """Builds the last line: the error, or a warning that dealing loses a game in progress."""
        cost = None if error else cost_note(costs.of_replacing_game(self.session, self.variant))
        return cost or Text(error, 13, "bad", id="error")

    def buttons(self) -> list[Button]:
        cost = costs.of_replacing_game(self.session, self.variant)
        return [Button("deal", _("Deal"), self.confirm).costing(cost)]

    def _pick_level(self, level: str) -> None:
        """Chooses a level, and clears the seed, which would overrule it."""
        self._level = level
        self._seed_text.replace("")

    def key(self, key: Key) -> bool:
        """Sends typing and pasting to the seed field, wherever the focus is.

        Returns whether the field used the key.
        """
        if key.text.strip() or key.chord in ("ctrl+v", "shift+insert", "backspace"):
            self.host.focus.move("seed")
            return TextField("seed", "", self._seed_text, self._paste).key(key)
        return False

    def _show_error(self, cause: str) -> None:
        """Shows why the seed or the pasted text was refused, and has a screen reader say so."""
        self._error = cause_as_sentence(cause)
        self._edits_at_error = self._seed_text.edits
        self.host.focus.move("seed")
        self.session.events.tell(Said(self._error, spoken_only=True))

    def _paste(self) -> None:
        """Pastes a seed into the field, or hands what looks like a record to `_paste_record`."""
        text = clipboard_text().strip()
        if not text:
            self._show_error(nothing_to_paste_text())
        elif _LETTER_THEN_DIGIT.search(text[:_MAX_SEARCHED_CHARACTERS]):
            self._paste_record(text)
        else:
            self._seed_text.insert(" ".join(text.split()))

    def _paste_record(self, text: str) -> None:
        """Fills in the record's variant and seed. A record with moves is opened at once."""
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
        """Deals the seed that was typed or, without one, a deal of the chosen level."""
        # More was typed than the field holds, so its seed is not the one meant.
        if self._seed_text.overflowed:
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
