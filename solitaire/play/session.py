"""The games on the table, one per variant, and everything that changes them. Saves as it goes."""

from typing import TYPE_CHECKING

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import apply, apply_all
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.helper.client import Helper
from solitaire.play.assists import safe_moves
from solitaire.play.current_games import CurrentGames
from solitaire.play.days import Days
from solitaire.play.dealer import deal_of_level, deal_of_seed, deal_of_the_day
from solitaire.play.endings import DeadEndWatch, finishing_moves
from solitaire.play.events import Dealt, Ended, Events, Jumped, Played, Resumed, Said, Undone, Won
from solitaire.play.game import Game, Step
from solitaire.play.help import Help
from solitaire.play.review.backlog import Backlog
from solitaire.play.statistics import PastGames
from solitaire.storage.file_thread import Pending
from solitaire.storage.saved_game import LOST, OPEN, WON, Answer, PracticeEntry, SavedGame
from solitaire.storage.settings import Settings
from solitaire.storage.store import Store
from solitaire.words.language import _

if TYPE_CHECKING:
    from solitaire.coach.puzzles.collection import Puzzle


class Session:
    game: Game

    def __init__(self, store: Store, opening: Record | Variant | None) -> None:
        self.events, self.loss = Events(), DeadEndWatch()
        self.helper = Helper(store.wake, store.log.note)
        self.backlog = Backlog(self.helper, store.games)
        self.events.listen(self.backlog.hear)
        self.games, self.past = CurrentGames(store.games), PastGames(store.games)
        self.change_settings = store.settings.change
        # The puzzles that have been set and not answered, so that they wait for the player.
        self.unanswered_puzzles: dict[object, Puzzle] = {}
        self.saving = store.games.thread.recovery
        self.days = Days(store.games, lambda: self.backlog.stored)
        self.events.listen(self.days.hear)
        self._file, self._settings = store.games, store.settings
        self._rewound_from: int | None = None
        self._previous: Pending[SavedGame | None] | None = None
        self._stand_ins: list[Game] = []  # Dealt only because the saved games could not be read.
        first = self.games.last_played or next(iter(VARIANTS.values()))
        self.is_first_start = not (opening or self.games.last_played or self.games.loading)
        if isinstance(opening, Record):
            self.open_record(opening)
        elif opening:
            self.new_deal(opening)
        else:
            self.switch_to(first, acted=False)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def update(self) -> float:
        """Takes in what the disk has answered, ends a dead game, and sets the helper to work."""
        for found in self.games.take_late_games():
            self._meet_late(found)
        self._save_quietly(self.games.take_lookups())
        self.loss.advance(self.position)
        if self.game.result == OPEN and (self.loss.lost or self.position.won):
            self.game.result = LOST
            self._acted_on(self.game)
            self.events.tell(Ended(self.game))
        waits = self.backlog.update(), self.helper.update()
        return 0 if self.loss.busy else min(waits)

    def tick(self, now: float, at_table: bool) -> None:
        going = self.game.result in (OPEN, WON) and not self.position.won
        self.game.clock.tick(now, at_table and going)

    def save_quietly(self) -> None:
        """Keeps the clock and the help. It is no act of the player's, and changes nothing else."""
        self._save_quietly([self.game])

    def note_help(self, kind: Help, game: Game | None = None) -> None:
        """The player has seen this help, in the game on the table unless another is given."""
        self._save_quietly(self.games.note_help(game or self.game, kind))

    def note_answer_seen(self, variant: Variant, seed: int) -> None:
        self._save_quietly(self.games.note_answer_seen(variant, seed))

    def save_practice(self, *entries: PracticeEntry | Answer) -> None:
        self._file.save_entries(*entries)
        self.days.read_again()

    def _save_quietly(self, games: list[Game]) -> None:
        if kept := [game.saved() for game in games if game not in self._stand_ins]:
            self._file.save(*kept, acted=False)

    def _acted_on(self, *games: Game, moved: str = "") -> None:
        self._stand_ins = [game for game in self._stand_ins if game not in games]
        self._file.save(*(game.saved() for game in games), moved=moved)

    # Moves

    def play(self, move: Move) -> None:
        """Plays a move and its automatic followers as one step. Raises IllegalMoveError."""
        followers = safe_moves(apply(self.position, move)) if self.settings.auto_home else ()
        self.play_all((move, *followers))

    def play_all(self, step: Step) -> None:
        game, before, was_won = self.game, self.position, self.game.result == WON
        # Someone who has undone an ending wants to play it, so it finishes itself only once.
        if self.settings.auto_finish == "automatic" and not was_won:
            step += finishing_moves(apply_all(before, step))
        game.play(step)
        self._stand_at(game.cursor, moved=not was_won)
        self.events.tell(Played(before, step, game.position))
        if game.position.won:
            if not was_won:
                self.events.tell(Ended(game))
            self.events.tell(Won(game))

    @property
    def offers_to_finish(self) -> bool:
        return self.settings.auto_finish != "off" and bool(finishing_moves(self.position))

    def _stand_at(self, cursor: int, moved: bool = False) -> None:
        self.game.cursor, self._rewound_from = cursor, None
        self.game.reopen()
        self._acted_on(self.game, moved=self.game.id if moved else "")

    @property
    def can_undo(self) -> bool:
        return self.game.cursor > 0 or self.undo_takes_back

    @property
    def undo_takes_back(self) -> bool:
        """Only before the first move, so that holding Undo stops at the deal."""
        return not self.game.started and not self.game.cursor and self.can_take_back

    @property
    def can_redo(self) -> bool:
        return self.game.cursor < len(self.game.steps)

    def undo(self) -> None:
        if self.game.cursor:
            self._stand_at(self.game.cursor - 1)
            self.events.tell(Undone(self.position))
        elif self.undo_takes_back:
            self.take_back()

    def redo(self) -> None:
        if self._rewound_from is not None:
            self._stand_at(self._rewound_from)
            self.events.tell(Jumped(self.position))
            self.events.tell(Said(_("Redone."), spoken_only=True))
        elif self.can_redo:
            before, step = self.position, self.game.steps[self.game.cursor]
            self._stand_at(self.game.cursor + 1)
            self.events.tell(Played(before, step, self.position, by_player=False))

    def rewind_to(self, cursor: int) -> None:
        """One Redo returns."""
        origin = self.game.cursor
        self._stand_at(cursor)
        self.events.tell(Jumped(self.position))
        self._rewound_from = origin if origin > cursor else None

    # Games

    @property
    def next_variant(self) -> Variant:
        variants = list(VARIANTS.values())
        return variants[(variants.index(self.game.variant) + 1) % len(variants)]

    def waiting_game(self, variant: Variant) -> Game | None:
        """The variant's game, if it has been begun and has no result yet."""
        game = self.games.current(variant)
        return game if game and game.result == OPEN else None

    def would_lose(self, variant: Variant) -> bool:
        """Whether replacing the variant's game would record a loss."""
        game = self.waiting_game(variant)
        return game is not None and not finishing_moves(game.position)

    def switch_to(self, variant: Variant, acted: bool = True) -> None:
        game = self.games.current(variant)
        if game and (game is getattr(self, "game", None) or not game.position.won):
            self._seat(game, acted and game not in self._stand_ins)
            self.events.tell(Resumed(game.position))
        elif self.games.loading and game is None:
            self._stand_ins.append(self._unused_deal(variant, self.settings.deal))
            self._seat(self._stand_ins[-1], acted=False)
            self.events.tell(Dealt(self.game))
        elif self.is_first_start and game is None:
            self.begin(self._unused_deal(variant, "easy"))
        else:
            self.new_deal(variant)

    def new_deal(self, variant: Variant, seed: int | None = None) -> None:
        if seed is not None:
            self.begin(deal_of_seed(variant, seed))
        else:
            self.begin(self._unused_deal(variant, self.settings.deal))

    def _unused_deal(self, variant: Variant, level: str) -> Game:
        return deal_of_level(variant, level, self.games.seeds_dealt(variant))

    def restart(self, past: SavedGame | None = None) -> None:
        """The deal on the table, or a past game's, as a new game."""
        past = past or self.game.saved()
        self.begin(deal_of_seed(VARIANTS[past.variant], int(past.seed), past.level, past.day))

    def play_day(self, variant: Variant, day: int) -> None:
        if game := self.games.unfinished(variant, day):
            self.take_up(game)
        else:
            self.begin(deal_of_the_day(variant, day))

    def open_record(self, record: Record) -> None:
        current = self.games.current(record.variant)
        if record.moves and current and current.record() == record:
            self.take_up(current)
        else:
            self.begin(deal_of_seed(record.variant, record.seed), record.moves)

    def play_from(self, game: Game, moves: tuple[Move, ...]) -> None:
        """Rewinds a game that is not over to those moves. A past game stays as it ended."""
        going_on = game.result not in (WON, LOST) or game is self.games.current(game.variant)
        if going_on and game.record_with_undone_moves().moves[: len(moves)] == moves:
            self.take_up(game)
            self.rewind_to(game.cursor_after(len(moves)))
        else:
            self.begin(deal_of_seed(game.variant, game.seed, game.level, game.day), moves)

    def begin(self, game: Game, opening: tuple[Move, ...] = ()) -> None:
        for move in opening:
            game.play((move,), by_player=False)
            game.help.add(Help.HEAD_START)
        displaced = self.games.current(game.variant)
        if displaced and displaced not in self._stand_ins:
            game.previous = displaced.id
        was_on_table = displaced is getattr(self, "game", None)
        self._seat(game, opening=" ".join(map(str, opening)))
        self.events.tell(Resumed(game.position) if opening else Dealt(game))
        if was_on_table and self.undo_takes_back:
            self.events.say(_("Undo returns to the game before"))

    @property
    def can_take_back(self) -> bool:
        return self._previous is not None and self._previous.answer is not None

    def take_back(self) -> None:
        """Returns to the game that a new deal, a restart or a record replaced."""
        if self._previous and self._previous.answer:
            self.take_up(self.games.restore(self._previous.answer))

    def take_up(self, game: Game) -> None:
        """Puts a stored game on the table. Taking that back returns to the one it displaces."""
        game.reopen()
        displaced = self.games.current(game.variant)
        if displaced and displaced is not game and displaced.started:
            game.previous = displaced.id
        self._seat(game)
        self.events.tell(Resumed(game.position))

    def _seat(self, game: Game, acted: bool = True, opening: str | None = None) -> None:
        """Puts a game on the table. The one it displaces in its variant is abandoned."""
        if hasattr(self, "game"):
            self.game.clock.stop()
            self.save_quietly()
        displaced, abandoned = self.games.current(game.variant), []
        if displaced and displaced is not game and displaced.result == OPEN:
            if rest := finishing_moves(displaced.position):
                displaced.play(rest)  # It was won in all but name.
            else:
                displaced.result = LOST
            abandoned.append(displaced)
        self.game, self._rewound_from = game, None
        self.games.put(game, opening)
        if acted:
            self._acted_on(*abandoned, game)
        self._previous = self._file.load(game.previous) if game.previous else None
        for ended in abandoned:
            self.events.tell(Ended(ended))

    def _meet_late(self, found: Game) -> None:
        """A saved game that could not be read at the start. It loses nothing by that."""
        mine = self.games.current(found.variant)
        if mine is None or mine in self._stand_ins:
            self.games.put(found)
        elif not mine.previous:
            mine.previous = found.id
            self._acted_on(mine, self.game)
            self._previous = self._file.load(self.game.previous)
        # If the player has only looked at a stand-in, the game that should have resumed does.
        if self.game in self._stand_ins and (
            found.variant == self.game.variant or found.variant == self.games.last_played
        ):
            self.switch_to(found.variant, acted=False)
