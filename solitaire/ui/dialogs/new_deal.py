"""New deal: the game, and a kind of deal or a seed."""

import re
from typing import TYPE_CHECKING

from solitaire.engine.deal import parse_seed
from solitaire.engine.errors import MalformedError, SolitaireError
from solitaire.engine.record import parse_record
from solitaire.engine.variants import Variant
from solitaire.play.dealer import choose_seed
from solitaire.play.manual import outline
from solitaire.ui.dialogs.base import MARGIN, Dialog, variant_titles
from solitaire.ui.form import Action, Form
from solitaire.ui.keys import Key
from solitaire.ui.sharing import clipboard_text

if TYPE_CHECKING:
    from solitaire.ui.shell import Shell

_KINDS = {
    "easy": ("Easy", "Proven winnable, and ordinary play usually wins it."),
    "medium": ("Medium", "Proven winnable, with some care."),
    "hard": ("Hard", "Proven winnable, but ordinary play seldom finds the way."),
    "any": ("Any", "Proven winnable, at any level."),
    "daily": ("Deal of the day", "Proven winnable, and the same for every player today."),
    "unproven": ("Unproven", "A plain shuffle. It may be impossible."),
}
_LONGEST_ENTRY = 26


class NewDealDialog(Dialog):
    focus = "seed"

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.variant, self.kind = self.session.game.variant, self.session.settings.deal
        self.entry, self.error = "", ""

    def build(self, form: Form) -> None:
        width, muted = 540, form.theme.muted
        inner = width - 2 * MARGIN
        self.frame(form, "New deal", width, 396)
        form.choice(
            "game", (MARGIN, 66, inner, 38), variant_titles(), self.variant, self._pick_game
        )
        form.label(outline(self.variant), MARGIN, 120, 13, muted)
        labels = {kind: label for kind, (label, _) in _KINDS.items()}
        chosen = None if self.entry else self.kind
        form.choice("kind", (MARGIN, 150, inner, 34), labels, chosen, self._pick_kind)
        about = "The same game and seed always give the same deal."
        form.label(about if self.entry else _KINDS[self.kind][1], MARGIN, 200, 13, muted)
        form.field(
            "seed", (MARGIN, 230, inner, 38), self.entry, "Or type or paste a seed, such as 617"
        )
        if self.error:
            form.paragraph(self.error, MARGIN, 276, inner, 13, form.theme.bad)
        actions: dict[str, Action] = {"Cancel": self.close, "Deal": self.confirm}
        waiting = self.session.game_of(self.variant)
        if waiting and waiting.started and waiting is not self.session.game:
            actions = {f"Continue {self.variant.title}": self._continue} | actions
        form.buttons(width - MARGIN, 342, actions)

    def _pick_game(self, variant: Variant) -> None:
        self.variant = variant

    def _pick_kind(self, kind: str) -> None:
        self.kind, self.entry, self.error = kind, "", ""

    def _continue(self) -> None:
        self.close()
        self.session.switch_to(self.variant)

    def key(self, key: Key, form: Form) -> None:
        if key.chord in ("ctrl+v", "shift+insert"):
            self._paste(clipboard_text().strip())
        elif key.name in ("backspace", "delete"):
            self._type("" if key.ctrl or key.name == "delete" else self.entry[:-1])
        elif key.text.strip() and key.text.isprintable():
            self._type(self.entry + key.text)
        elif key.name in ("left", "right") and self.focus == "seed":
            self.focus = "game"
            super().key(key, form)
        else:
            super().key(key, form)

    def _type(self, entry: str) -> None:
        self.focus, self.error = "seed", ""
        if len(entry) <= _LONGEST_ENTRY:
            self.entry = entry
        else:
            self.error = "That is too long for a seed, which has at most 20 digits."

    def _paste(self, text: str) -> None:
        """A seed goes into the field. So does a game with its seed; one with moves opens."""
        if not re.search(r"[^\W\d].*\d", text[:200], re.DOTALL):
            self._type(" ".join(text.split()))
            return
        try:
            record = parse_record(text)
        except SolitaireError as error:
            self.error = f"The clipboard: {error}."
            return
        self.variant = record.variant
        self._type(str(record.seed))
        if record.moves:
            self.close()
            self.session.open_record(record)

    def confirm(self) -> None:
        try:
            seed = parse_seed(self.entry) if self.entry else None
        except MalformedError as error:
            self.focus, self.error = "seed", f"{error}."
            return
        if seed is None and self.kind == "daily":
            seed = choose_seed(self.variant, self.kind)
        elif seed is None:
            self.session.change_settings(deal=self.kind)
        self.close()
        self.session.new_deal(self.variant, seed)
