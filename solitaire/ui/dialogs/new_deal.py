"""New deal: the game, and a level or a seed."""

import re

from solitaire.engine.deal import parse_seed
from solitaire.engine.errors import MalformedError, SolitaireError
from solitaire.engine.record import parse_record
from solitaire.engine.variants import Variant
from solitaire.play.events import Said
from solitaire.play.session import Session
from solitaire.storage.settings import ABOUT
from solitaire.ui.dialogs.base import Dialog, Dialogs, game_choice
from solitaire.ui.dialogs.calendar import CalendarDialog
from solitaire.ui.panels.sharing import no_text_to_paste
from solitaire.ui.platform.keys import Key, clipboard_text
from solitaire.ui.widgets.containers import Column
from solitaire.ui.widgets.controls import Button, Choice
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.text_field import Entry, TextField
from solitaire.words.language import _, cause_sentence, problem_text
from solitaire.words.manual import outline
from solitaire.words.table import level_names

_LEVELS = ABOUT["deal"].options
_LONGEST_ENTRY = 26


class NewDealDialog(Dialog):
    id = "new"
    first_focus = "seed"

    def __init__(self, host: Dialogs, session: Session) -> None:
        super().__init__(host)
        self._session, self._entry = session, Entry(_LONGEST_ENTRY)
        self._variant, self._level = session.game.variant, session.settings.deal
        self._error, self._error_at = "", -1  # An error goes with the next edit.

    def title(self) -> str:
        return _("New deal")

    def body(self, paint: Paint) -> Node:
        names, typed = level_names(), bool(self._entry.text)
        levels = {level: (names[level], level) for level in _LEVELS}
        about = _("The same game and seed always give the same deal.")
        error = self._error if self._error_at == self._entry.edits else ""
        if self._entry.overflowed:
            error = _("That is too long for a seed, which has at most 20 digits.")
        prompt = _("Or type or paste a seed, such as 617")
        return Column(
            game_choice(self._variant, self._pick_game),
            note(outline(self._variant)),
            Choice("level", _("Level"), levels, None if typed else self._level, self._pick_level),
            note(about if typed else _(_LEVELS[self._level])),
            Text(prompt),
            TextField("seed", prompt, self._entry, self._paste),
            Text(error, 13, "bad", id="error"),
        )

    def buttons(self) -> list[Button]:
        buttons = [Button("calendar", _("Deal of the day"), self._open_calendar)]
        waiting = self._session.games.current(self._variant)
        if waiting and waiting.started and waiting is not self._session.game:
            buttons.append(Button("continue", _("Continue"), self._continue))
        return [*buttons, Button("deal", _("Deal"), self.confirm)]

    def _pick_game(self, variant: Variant) -> None:
        self._variant = variant

    def _pick_level(self, level: str) -> None:
        self._level = level
        self._entry.replace("")

    def _open_calendar(self) -> None:
        self.host.open(CalendarDialog(self.host, self._session, self._variant))

    def _continue(self) -> None:
        self.close()
        self._session.switch_to(self._variant)

    def key(self, key: Key) -> bool:
        """Typing and pasting go to the seed, wherever the focus is."""
        if key.text.strip() or key.chord in ("ctrl+v", "shift+insert", "backspace"):
            self.host.focus.move("seed")
            return TextField("seed", "", self._entry, self._paste).key(key)
        return False

    def _fail(self, cause: str) -> None:
        self._error, self._error_at = cause_sentence(cause), self._entry.edits
        self.host.focus.move("seed")
        self._session.events.tell(Said(self._error, spoken_only=True))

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
        self._variant = record.variant
        self._entry.replace(str(record.seed))
        if record.moves:
            self.close()
            self._session.open_record(record)

    def confirm(self) -> None:
        if self._entry.overflowed:  # What is in the field is not what was typed.
            return
        try:
            seed = parse_seed(self._entry.text) if self._entry.text else None
        except MalformedError as error:
            self._fail(problem_text(error.problem))
            return
        if seed is None:
            self._session.change_settings(deal=self._level)
        self.close()
        self._session.new_deal(self._variant, seed)
