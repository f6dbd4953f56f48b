"""The player's games in progress, and every action that changes them. Each change is saved.

Each variant has one *current* game, and one of those is *on the table*. A *step* is a move with the
automatic moves after it, and a *cursor* counts a game's played steps. A *record* is a deal and its
moves. A *routine ending* has no unseen card and is won by a fixed rule, which `play.endings` gives.
A *dead end* is a position from which no move makes progress. A card is *safe* to send to a
foundation if no other card can still need it. *Help* is anything that tells the player about a
deal, such as a hint. A *stand-in* is a deal that is shown only because the saved games could not be
read in time; it is not saved unless the player acts on it.
"""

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
from solitaire.play.review.backlog import ReviewBacklog
from solitaire.play.statistics import PastGames
from solitaire.storage.file_thread import Pending
from solitaire.storage.rows import LOST, OPEN, WON, Answer, PracticeEntry, SavedGame
from solitaire.storage.settings import Settings
from solitaire.storage.store import Store
from solitaire.words.language import _

if TYPE_CHECKING:
    from solitaire.coach.puzzles.collection import Puzzle


class Session:
    """The state of one run of the program, apart from the window. It reports in `events`."""

    game: Game  # The game on the table. It is first set by `_seat`, during `__init__`.

    def __init__(self, store: Store, opening: Record | Variant | None) -> None:
        """Open with a record's position, with a new deal of a variant, or with the saved game."""
        self.events = Events()
        self.dead_end = DeadEndWatch()  # Says whether the position on the table is a dead end.
        self.helper = Helper(store.wake, store.log.note)  # The process in which the coach thinks.
        # The ended games that await a review.
        self.backlog = ReviewBacklog(self.helper, store.games)
        self.events.listen(self.backlog.hear)
        self.games = CurrentGames(store.games)
        self.past = PastGames(store.games)
        self.change_settings = store.settings.change
        # The puzzles that have been shown and not answered, by (variant, habit, puzzle level).
        # They are kept here so that each is still there if the player leaves Practice and returns.
        self.unanswered_puzzles: dict[object, Puzzle] = {}
        self.saving = store.games.thread.recovery  # Whether the games file is failing, and why.
        self.days = Days(store.games, lambda: self.backlog.stored_count)
        self.events.listen(self.days.hear)
        self._file = store.games
        self._settings = store.settings
        self._rewound_from: int | None = None  # Just after a rewind, the cursor that Redo goes to.
        self._previous: Pending[SavedGame | None] | None = None  # The game that this one replaced.
        self._stand_ins: list[Game] = []
        first = self.games.last_played or next(iter(VARIANTS.values()))
        # Whether this is a new player, who has no saved game and has asked for no deal.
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
        """Take in the disk's answers, end a game that is at a dead end, and drive the helper.

        Call this in every frame. Return the seconds until it must be called again.
        """
        for found in self.games.take_late_games():
            self._meet_late(found)
        self._save_quietly(self.games.take_lookups())
        self.dead_end.advance(self.position)
        # An open game with every card home was not finished by a move of the player's: no win.
        if self.game.result == OPEN and (self.dead_end.lost or self.position.won):
            self.game.result = LOST
            self._acted_on(self.game)
            self.events.tell(Ended(self.game))
        waits = self.backlog.update(), self.helper.update()
        return 0 if self.dead_end.busy else min(waits)

    def tick(self, now: float, at_table: bool) -> None:
        """Advance the game's clock to `now`, in seconds.

        It runs only while the player is `at_table`, in a game that is begun, is not lost and has
        cards left to play.
        """
        is_going = self.game.result in (OPEN, WON) and not self.position.won
        self.game.clock.tick(now, at_table and is_going)

    def save_quietly(self) -> None:
        """Save the clock and the help of the game on the table.

        This is no action of the player's, so it does not change which game the next start opens.
        """
        self._save_quietly([self.game])

    def note_help(self, kind: Help, game: Game | None = None) -> None:
        """Note that the player has seen this help, in `game` or else in the game on the table."""
        self._save_quietly(self.games.note_help(game or self.game, kind))

    def note_answer_seen(self, variant: Variant, seed: int) -> None:
        """Note that the player has attempted a puzzle from this deal, which is help with it."""
        self._save_quietly(self.games.note_answer_seen(variant, seed))

    def save_practice(self, *entries: PracticeEntry | Answer) -> None:
        """Save lessons, puzzle schedules and answers, in one transaction."""
        self._file.save_entries(*entries)
        self.days.read_again()

    def _save_quietly(self, games: list[Game]) -> None:
        if kept := [game.saved() for game in games if game not in self._stand_ins]:
            self._file.save(*kept, acted=False)

    def _acted_on(self, *games: Game, moved: str = "") -> None:
        """Save games that the player has acted on. The next start opens the last of them.

        `moved` is the id of a game that has just had a move, or "".
        """
        self._stand_ins = [game for game in self._stand_ins if game not in games]
        self._file.save(*(game.saved() for game in games), moved=moved)

    # Moves

    def play(self, move: Move) -> None:
        """Play a move as one step. If the settings ask, safe cards then go to the foundations.

        Raises IllegalMoveError.
        """
        followers = safe_moves(apply(self.position, move)) if self.settings.auto_home else ()
        self.play_all((move, *followers))

    def play_all(self, step: Step) -> None:
        """Play these moves as one step, with a routine ending after them if the settings ask.

        Raises IllegalMoveError.
        """
        game = self.game
        before = game.position
        was_won = game.result == WON
        # A routine ending plays itself only once: a player who has undone it wants to play it.
        if self.settings.auto_finish == "automatic" and not was_won:
            step += finishing_moves(apply_all(before, step))
        game.play(step)
        self._move_cursor_and_save(game.cursor, moved=not was_won)
        self.events.tell(Played(before, step, game.position))
        if game.position.won:
            if not was_won:
                self.events.tell(Ended(game))
            self.events.tell(Won(game))

    @property
    def offers_to_finish(self) -> bool:
        """Whether the player should be offered to have a routine ending played."""
        return self.settings.auto_finish != "off" and bool(finishing_moves(self.position))

    def _move_cursor_and_save(self, cursor: int, moved: bool = False) -> None:
        """Move the cursor, reopen the game if it was lost, and save it.

        `moved` says that a new move has led there, in a game that had not been won before.
        """
        self.game.cursor = cursor
        self._rewound_from = None
        self.game.reopen()
        self._acted_on(self.game, moved=self.game.id if moved else "")

    @property
    def can_undo(self) -> bool:
        """Whether Undo would do anything. It may, even with no move to take back."""
        return self.game.cursor > 0 or self.undo_takes_back_deal

    @property
    def undo_takes_back_deal(self) -> bool:
        """Whether Undo would return to the game that this one replaced.

        It does so only before the player's first move, so that holding Undo down stops at the deal.
        """
        return not self.game.started and not self.game.cursor and self.can_take_back_deal

    @property
    def can_redo(self) -> bool:
        return self.game.cursor < len(self.game.steps)

    def undo(self) -> None:
        """Take back one step, or in an untouched deal, return to the game that it replaced."""
        if self.game.cursor:
            self._move_cursor_and_save(self.game.cursor - 1)
            self.events.tell(Undone(self.position))
        elif self.undo_takes_back_deal:
            self.take_back_deal()

    def redo(self) -> None:
        """Play the next undone step again. Just after a rewind, reverse the whole rewind."""
        if self._rewound_from is not None:
            self._move_cursor_and_save(self._rewound_from)
            self.events.tell(Jumped(self.position))
            self.events.tell(Said(_("Redone."), spoken_only=True))
        elif self.can_redo:
            before = self.position
            step = self.game.steps[self.game.cursor]
            self._move_cursor_and_save(self.game.cursor + 1)
            self.events.tell(Played(before, step, self.position, by_player=False))

    def rewind_to(self, cursor: int) -> None:
        """Jump to the position at that cursor. After a jump back, a single Redo returns."""
        origin = self.game.cursor
        self._move_cursor_and_save(cursor)
        self.events.tell(Jumped(self.position))
        self._rewound_from = origin if origin > cursor else None

    # Games

    @property
    def next_variant(self) -> Variant:
        """The variant after the one on the table. The last is followed by the first."""
        variants = list(VARIANTS.values())
        return variants[(variants.index(self.game.variant) + 1) % len(variants)]

    def waiting_game(self, variant: Variant) -> Game | None:
        """Return the variant's current game if it is begun and has not ended, or else None."""
        game = self.games.current(variant)
        return game if game and game.result == OPEN else None

    def would_lose(self, variant: Variant) -> bool:
        """Return whether replacing the variant's current game would record a loss."""
        game = self.waiting_game(variant)
        return game is not None and not finishing_moves(game.position)

    def switch_to(self, variant: Variant, acted: bool = True) -> None:
        """Put the variant's current game on the table, or a new deal if it has none.

        A game with every card on the foundations gives way to a new deal too, unless it is on the
        table already. A new player's first deal is an easy one, whatever the settings say.

        `acted` is False if the program makes the switch by itself, as at the start.
        """
        game = self.games.current(variant)
        if game and (game is getattr(self, "game", None) or not game.position.won):
            self._seat(game, acted and game not in self._stand_ins)
            self.events.tell(Resumed(game.position))
        elif self.games.loading and game is None:
            stand_in = self._unused_deal(variant, self.settings.deal)
            self._stand_ins.append(stand_in)
            self._seat(stand_in, acted=False)
            self.events.tell(Dealt(self.game))
        elif self.is_first_start and game is None:
            self.begin(self._unused_deal(variant, "easy"))
        else:
            self.new_deal(variant)

    def new_deal(self, variant: Variant, seed: int | None = None) -> None:
        """Begin a game of that seed, or else of a new deal of the level in the settings."""
        if seed is not None:
            self.begin(deal_of_seed(variant, seed))
        else:
            self.begin(self._unused_deal(variant, self.settings.deal))

    def _unused_deal(self, variant: Variant, level: str) -> Game:
        """Return a new game of that level, of a deal that the player has not had if possible."""
        return deal_of_level(variant, level, self.games.seeds_dealt(variant))

    def restart(self, past: SavedGame | None = None) -> None:
        """Begin a new game of a `past` game's deal, or else of the deal on the table."""
        past = past or self.game.saved()
        self.begin(deal_of_seed(VARIANTS[past.variant], int(past.seed), past.level, past.day))

    def play_day(self, variant: Variant, day: int) -> None:
        """Continue the game of that day's deal, or begin one. `day` is a date's ordinal."""
        if game := self.games.unfinished(variant, day):
            self.take_up(game)
        else:
            self.begin(deal_of_the_day(variant, day))

    def open_record(self, record: Record) -> None:
        """Begin a game at a record's position, or return to the current game if it is there."""
        current = self.games.current(record.variant)
        if record.moves and current and current.record() == record:
            self.take_up(current)
        else:
            self.begin(deal_of_seed(record.variant, record.seed), record.moves)

    def play_from(self, game: Game, moves: tuple[Move, ...]) -> None:
        """Let the player go on from the position after these `moves` of `game`.

        A game that is not over, or is still current, is rewound if its moves still begin with
        these. Otherwise a new game of its deal begins with these moves.
        """
        going_on = game.result not in (WON, LOST) or game is self.games.current(game.variant)
        if going_on and game.record_with_undone_moves().moves[: len(moves)] == moves:
            self.take_up(game)
            self.rewind_to(game.cursor_after(len(moves)))
        else:
            self.begin(deal_of_seed(game.variant, game.seed, game.level, game.day), moves)

    def begin(self, game: Game, opening: tuple[Move, ...] = ()) -> None:
        """Put a new game on the table. Any `opening` moves are made for the player first."""
        for move in opening:
            game.play((move,), by_player=False)
            game.help.add(Help.HEAD_START)
        displaced = self.games.current(game.variant)
        if displaced and displaced not in self._stand_ins:
            game.previous = displaced.id
        was_on_table = displaced is getattr(self, "game", None)
        self._seat(game, opening=" ".join(map(str, opening)))
        self.events.tell(Resumed(game.position) if opening else Dealt(game))
        if was_on_table and self.undo_takes_back_deal:
            self.events.say(_("Undo returns to the game before"))

    @property
    def can_take_back_deal(self) -> bool:
        """Whether the game on the table replaced another, which has been read from the file."""
        return self._previous is not None and self._previous.answer is not None

    def take_back_deal(self) -> None:
        """Return to the game that the one on the table replaced, if `can_take_back_deal`."""
        if self._previous and self._previous.answer:
            self.take_up(self.games.restore(self._previous.answer))

    def take_up(self, game: Game) -> None:
        """Put a stored game on the table, to be continued.

        If that displaces a game that has been begun, `take_back_deal` returns to the displaced one.
        """
        game.reopen()
        displaced = self.games.current(game.variant)
        if displaced and displaced is not game and displaced.started:
            game.previous = displaced.id
        self._seat(game)
        self.events.tell(Resumed(game.position))

    def _seat(self, game: Game, acted: bool = True, opening: str | None = None) -> None:
        """Put a game on the table as its variant's current game, and end the one it displaces.

        A displaced game that was open is lost, or won if only a routine ending was left. The two
        are saved only if the player has `acted`. `opening` is None for a stored game; for a new one
        it is the moves that were made for the player, as text, or "".
        """
        if hasattr(self, "game"):
            self.game.clock.stop()
            self.save_quietly()
        displaced = self.games.current(game.variant)
        abandoned = []
        if displaced and displaced is not game and displaced.result == OPEN:
            if rest := finishing_moves(displaced.position):
                displaced.play(rest)  # Only a routine ending was left, so it counts as a win.
            else:
                displaced.result = LOST
            abandoned.append(displaced)
        self.game = game
        self._rewound_from = None
        self.games.put(game, opening)
        if acted:
            self._acted_on(*abandoned, game)
        self._previous = self._file.load(game.previous) if game.previous else None
        for ended in abandoned:
            self.events.tell(Ended(ended))

    def _meet_late(self, found: Game) -> None:
        """Take in a saved game that could not be read at the start.

        It becomes current, unless the player has meanwhile played its variant. In that case it
        stays as it was, with no loss recorded, and `take_back_deal` leads to it if to no other
        game.
        """
        mine = self.games.current(found.variant)
        if mine is None or mine in self._stand_ins:
            self.games.put(found)
        elif not mine.previous:
            mine.previous = found.id
            self._acted_on(mine, self.game)
            self._previous = self._file.load(self.game.previous)
        # A stand-in on the table gives way to the game that should have been resumed.
        if self.game in self._stand_ins and (
            found.variant == self.game.variant or found.variant == self.games.last_played
        ):
            self.switch_to(found.variant, acted=False)
