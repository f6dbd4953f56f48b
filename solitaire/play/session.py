"""The games on the table, one per variant, and everything that changes them. Saves as it goes."""

import os
from contextlib import closing
from pathlib import Path
from typing import Any

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import apply, apply_all
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.assists import finishing_moves, safe_moves
from solitaire.play.dealer import choose_seed
from solitaire.play.game import Game, Step
from solitaire.storage.database import FILE_NAME, Database
from solitaire.storage.errors import DamagedFileError, NewerFormatError, StorageError
from solitaire.storage.saved_game import SavedGame
from solitaire.storage.store import Store


class Session:
    game: Game

    def __init__(self, store: Store, opening: Record | Variant | None = None) -> None:
        self.store = store
        self.settings = store.load_settings()
        self._by_variant: dict[Variant, Game | None] = {}
        self._rewound_from: int | None = None
        if isinstance(opening, Record):
            self.open_record(opening)
        elif opening:
            self.new_deal(opening)
        else:
            last = self.restore(store.latest())
            if last:
                self._by_variant[last.variant] = last
            self.switch_to(last.variant if last else next(iter(VARIANTS.values())))

    @property
    def position(self) -> Position:
        return self.game.position

    def change_settings(self, **changes: Any) -> None:
        if (changed := self.settings._replace(**changes)) != self.settings:
            self.settings = changed
            self.store.save_settings(changed)

    def save(self) -> None:
        self.store.save(self.game.saved())

    def note_help(self, kind: str) -> None:
        if kind not in self.game.help:
            self.game.help.add(kind)
            self.save()

    # Moves

    def play(self, move: Move) -> None:
        """Plays a move and its automatic followers as one step. Raises IllegalMoveError."""
        followers = safe_moves(apply(self.position, move)) if self.settings.auto_home else ()
        self.play_all((move, *followers))

    def play_all(self, step: Step) -> None:
        if self.settings.auto_finish == "automatic":
            step += finishing_moves(apply_all(self.position, step))
        self.game.play(step)
        self._rewound_from = None
        self.save()

    @property
    def can_undo(self) -> bool:
        return self.game.cursor > 0 or self.undo_takes_back

    @property
    def undo_takes_back(self) -> bool:
        """Only before the first move, so that holding Undo stops at the deal."""
        return not self.game.started and not self.game.cursor and bool(self.game.previous)

    @property
    def can_redo(self) -> bool:
        return self.game.cursor < len(self.game.steps)

    def undo(self) -> None:
        if self.game.cursor:
            self.go_to(self.game.cursor - 1)
        elif self.undo_takes_back:
            self.take_back()

    def redo(self) -> None:
        if self.can_redo:
            self.go_to(self._rewound_from or self.game.cursor + 1)

    def go_to(self, cursor: int) -> None:
        self.game.cursor, self._rewound_from = cursor, None
        self.save()

    def rewind_to(self, cursor: int) -> None:
        """Like `go_to`, but it counts as help, and one Redo returns."""
        origin = self.game.cursor
        if cursor < origin:
            self.game.help.add("rewind")
        self.go_to(cursor)
        self._rewound_from = origin if origin > cursor else None

    # Games

    def game_of(self, variant: Variant) -> Game | None:
        """The game in progress in that variant."""
        if variant not in self._by_variant:
            self._by_variant[variant] = self.restore(self.store.latest(variant.key))
        game = self._by_variant[variant]
        return game if game and not game.position.won else None

    def switch_to(self, variant: Variant) -> None:
        if game := self.game_of(variant):
            self._seat(game)
        else:
            self.new_deal(variant)

    def switch_to_next(self) -> None:
        variants = list(VARIANTS.values())
        self.switch_to(variants[(variants.index(self.game.variant) + 1) % len(variants)])

    def new_deal(self, variant: Variant, seed: int | None = None) -> None:
        if seed is None:
            last = self.game_of(variant)
            seed = choose_seed(variant, self.settings.deal, avoid=last.seed if last else None)
        self._begin(Game(variant, seed))

    def restart(self, past: Game | None = None) -> None:
        """The deal on the table, or a past game's, as a new game."""
        past = past or self.game
        game = Game(past.variant, past.seed)
        game.help = set(past.help)  # What a hint showed is still known.
        self._begin(game)

    def open_record(self, record: Record) -> None:
        game = Game.from_steps(record.variant, record.seed, ((move,) for move in record.moves))
        if record.moves:
            game.help.add("record")  # Those moves may be anyone's, and they were not timed.
        self._begin(game)

    def take_back(self) -> bool:
        """Returns to the game that a new deal, a restart or a record replaced."""
        earlier = self.restore(self.store.load(self.game.previous))
        if earlier:
            self._seat(earlier)
        else:
            self.game.previous = ""
        return earlier is not None

    def _begin(self, game: Game) -> None:
        displaced, on_table = self.game_of(game.variant), getattr(self, "game", None)
        replaced = displaced if displaced and displaced.started else on_table
        game.previous = replaced.id if replaced else ""
        self._seat(game)

    def _seat(self, game: Game) -> None:
        """Puts a game on the table. The one it displaces in its variant is abandoned."""
        touched = [self.game] if hasattr(self, "game") else []
        displaced = self._by_variant.get(game.variant)
        if displaced and displaced.id != game.id:
            displaced.leave()
            touched.append(displaced)
        for other in touched:
            other.clock.stop()
        game.take_up()
        self.game = self._by_variant[game.variant] = game
        self._rewound_from = None
        self.store.save(*(other.saved() for other in touched), game.saved())

    def restore(self, saved: SavedGame | None) -> Game | None:
        if saved is None:
            return None
        game, fault = Game.from_saved(saved)
        if fault:
            self.store.keep_copy(fault)
        return game


def last_played(folder: Path) -> Record:
    """Reads without repairing or creating anything. Raises StorageError."""
    path = folder / FILE_NAME
    saved = None
    try:
        if os.path.exists(path):  # noqa: PTH110 (Path.exists raises where there is no permission)
            with closing(Database(path)) as database:
                saved = database.latest()
    except NewerFormatError as error:
        raise NewerFormatError(f"{path} comes from a newer version: {error}") from None
    except StorageError as error:
        raise type(error)(f"cannot read {path}: {error}") from None
    if saved is None:
        raise StorageError("no game has been played yet: give a record, such as 'mcclellan 1'")
    game, fault = Game.from_saved(saved)
    if fault or game is None:
        raise DamagedFileError(f"the last game in {path} is damaged: {fault}")
    return game.record()
