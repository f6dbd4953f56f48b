"""The games on the table, one per variant, and everything that changes them. Saves as it goes."""

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import apply, apply_all
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.assists import safe_moves
from solitaire.play.current_games import CurrentGames
from solitaire.play.dealer import deal_of_level
from solitaire.play.endings import finishing_moves
from solitaire.play.events import Dealt, Ended, Events, Played, Resumed, Undone, Won
from solitaire.play.game import Game, Step
from solitaire.play.statistics import PastGames
from solitaire.storage.file_thread import Pending
from solitaire.storage.saved_game import OPEN, WON, SavedGame
from solitaire.storage.settings import Settings
from solitaire.storage.store import Store


class Session:
    game: Game

    def __init__(self, store: Store, events: Events, opening: Record | Variant | None) -> None:
        self.store, self.events, self.games = store, events, CurrentGames(store.games)
        self.past = PastGames(store.games)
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
        return self.store.settings.current

    def advance(self) -> None:
        """Takes in what the disk has answered."""
        for found in self.games.take_late_games():
            self._meet_late(found)
        for kind, game in self.games.take_stored_help():
            self.note_help(kind, game)

    def save_quietly(self) -> None:
        """Keeps the clock and the help. It is no act of the player's, and changes nothing else."""
        if self.game not in self._stand_ins:
            self.store.games.save(self.game.saved(), acted=False)

    def note_help(self, kind: str, game: Game | None = None) -> None:
        """Help is knowledge of a deal, so it marks every unfinished game of that deal."""
        for marked in self.games.note_help(game or self.game, kind):
            if marked not in self._stand_ins:
                self.store.games.save(marked.saved(), acted=False)

    def note_help_by_id(self, kind: str, copy: Game) -> None:
        """For a copy of a stored game, as a review has: the mark goes on the game itself."""
        if copy.result != WON:
            self.note_help(kind, self.games.restore(copy.saved()))

    def _acted_on(self, *games: Game, moved: str = "") -> None:
        self._stand_ins = [game for game in self._stand_ins if game not in games]
        self.store.games.save(*(game.saved() for game in games), moved=moved)

    # Moves

    def play(self, move: Move) -> None:
        """Plays a move and its automatic followers as one step. Raises IllegalMoveError."""
        followers = safe_moves(apply(self.position, move)) if self.settings.auto_home else ()
        self.play_all((move, *followers))

    def play_all(self, step: Step, by_player: bool = True) -> None:
        game, before, was_won = self.game, self.position, self.game.result == WON
        if self.settings.auto_finish == "automatic":
            step += finishing_moves(apply_all(before, step))
        game.play(step)
        self._rewound_from = None
        self._acted_on(game, moved=game.id)
        self.events.tell(Played(before, step, game.position, by_player))
        if game.position.won:
            if not was_won:
                self.events.tell(Ended(game))
            self.events.tell(Won(game))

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
            self.go_to(self.game.cursor - 1)
        elif self.undo_takes_back:
            self.take_back()

    def redo(self) -> None:
        if self._rewound_from is not None:
            self.go_to(self._rewound_from)
        elif self.can_redo:
            before, step = self.position, self.game.steps[self.game.cursor]
            self.game.cursor += 1
            self._acted_on(self.game)
            self.events.tell(Played(before, step, self.position, by_player=False))

    def go_to(self, cursor: int) -> None:
        self.game.cursor, self._rewound_from = cursor, None
        self._acted_on(self.game)
        self.events.tell(Undone(self.position))

    def rewind_to(self, cursor: int) -> None:
        """Like `go_to`, but one Redo returns."""
        origin = self.game.cursor
        self.go_to(cursor)
        self._rewound_from = origin if origin > cursor else None

    # Games

    @property
    def next_variant(self) -> Variant:
        variants = list(VARIANTS.values())
        return variants[(variants.index(self.game.variant) + 1) % len(variants)]

    def switch_to(self, variant: Variant, acted: bool = True) -> None:
        game = self.games.current(variant)
        if game and not game.position.won:
            self._seat(game, acted and game not in self._stand_ins)
            self.events.tell(Resumed(game.position))
        elif self.games.loading and game is None:
            self._stand_ins.append(deal_of_level(variant, self.settings.deal))
            self._seat(self._stand_ins[-1], acted=False)
            self.events.tell(Dealt(self.game))
        elif self.is_first_start and game is None:
            self.begin(deal_of_level(variant, "easy"))
        else:
            self.new_deal(variant)

    def new_deal(self, variant: Variant, seed: int | None = None) -> None:
        if seed is not None:
            self.begin(Game(variant, seed))
        else:
            last = self.games.current(variant)
            self.begin(deal_of_level(variant, self.settings.deal, last.seed if last else None))

    def restart(self, past: Game | None = None) -> None:
        """The deal on the table, or a past game's, as a new game."""
        past = past or self.game
        game = Game(past.variant, past.seed, past.level, past.day)
        game.help = set(past.help)  # What a hint showed is still known.
        self.begin(game)

    def open_record(self, record: Record) -> None:
        game = Game.from_steps(record.variant, record.seed, ((move,) for move in record.moves))
        if record.moves:
            game.help.add("record")  # Those moves may be anyone's, and they were not timed.
        self.begin(game)

    def begin(self, game: Game) -> None:
        displaced = self.games.current(game.variant)
        if displaced and displaced not in self._stand_ins:
            game.previous = displaced.id
        self._seat(game)
        self.events.tell(Resumed(game.position) if game.steps else Dealt(game))

    @property
    def can_take_back(self) -> bool:
        earlier = self._previous.answer if self._previous else None
        # Format 1 could name the other variant's game here, which this one never replaced.
        return earlier is not None and earlier.variant == self.game.variant.key

    def take_back(self) -> None:
        """Returns to the game that a new deal, a restart or a record replaced."""
        if self.can_take_back and self._previous and self._previous.answer:
            self.take_up(self._previous.answer)

    def take_up(self, saved: SavedGame) -> None:
        """Puts a stored game on the table. Taking that back returns to the one it displaces."""
        game = self.games.restore(saved)
        displaced = self.games.current(game.variant)
        if displaced and displaced.id != game.id and displaced.started:
            game.previous = displaced.id
        self._seat(game)
        self.events.tell(Resumed(game.position))

    def _seat(self, game: Game, acted: bool = True) -> None:
        """Puts a game on the table. The one it displaces in its variant is abandoned."""
        if hasattr(self, "game"):
            self.game.clock.stop()
            self.save_quietly()
        displaced, abandoned = self.games.current(game.variant), []
        if displaced and displaced is not game and displaced.result == OPEN:
            if rest := finishing_moves(displaced.position):
                displaced.play(rest)  # It was won in all but name.
            displaced.leave()
            abandoned.append(displaced)
        game.take_up()
        self.game, self._rewound_from = game, None
        self.games.put(game)
        if acted:
            self._acted_on(*abandoned, game)
        self._previous = self.store.games.load(game.previous) if game.previous else None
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
            self._previous = self.store.games.load(self.game.previous)
        # If the player has only looked at a stand-in, the game that should have resumed does.
        if self.game in self._stand_ins and (
            found.variant == self.game.variant or found.variant == self.games.last_played
        ):
            self.switch_to(found.variant, acted=False)
