"""One game: its history as a list of positions with a cursor into it, its clock and its result.

A *step* is a move with the automatic moves after it. The history has a position for each step. A
*record* is a deal and a plain list of its moves, with no steps. *Help* is anything that tells the
player about the deal, such as a hint or the odds. Undo is not help.
"""

import math
import time
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from solitaire.engine.deal import deal
from solitaire.engine.errors import SolitaireError
from solitaire.engine.moves import Move, parse_move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import apply_all
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.storage.merging import random_id
from solitaire.storage.rows import FRESH, LOST, OPEN, WON, Account, SavedGame

# A running clock is ticked every second. A longer gap than this means that the program was
# suspended or the computer asleep. Nobody was playing then, so the gap is not counted.
_MAX_TICK_SECONDS = 1.5


class Clock:
    """Counts the seconds for which a game has been played."""

    def __init__(self, seconds: float = 0.0) -> None:
        self.seconds = seconds
        self._read_at: float | None = None  # The time of the last tick, or None while stopped.

    @property
    def next_second_in(self) -> float:
        """The seconds until the clock shows the next whole second, or infinity if it is stopped."""
        return math.inf if self._read_at is None else 1 - self.seconds % 1

    def tick(self, now: float, running: bool) -> None:
        """Add the time since the last tick, if the clock was running and the gap is not too long.

        `now` is in seconds, and `running` says whether to count on from then.
        """
        if self._read_at is not None and now - self._read_at <= _MAX_TICK_SECONDS:
            self.seconds += now - self._read_at
        self._read_at = now if running else None

    def stop(self) -> None:
        """Stop counting. The time since the last tick is not added."""
        self._read_at = None


# What one Undo takes back: a move with the automatic moves that followed it, or the moves of one
# command, such as Finish.
Step = tuple[Move, ...]


def _text_of(step: Step) -> str:
    return " ".join(map(str, step))


class SummaryColumns(NamedTuple):
    """The figures that are stored with a game for its statistics.

    The first win fixes them, except that `helped` can still be set. Help in the deal's other games
    counts too, and the games file may report it only after the win (see `help.add_help`).
    """

    line: str  # The steps that won, as text, or "" if the game is not won.
    moves: int  # Automatic moves are counted, and undone ones are not.
    seconds: float  # The time on the game's clock.
    helped: int  # 1 if the player had help, or else 0.
    dated: float  # As `Game.dated`.


class Game:
    """One attempt at one deal, which its variant and seed name. It saves nothing itself."""

    def __init__(self, variant: Variant, seed: int, level: str = "", day: int = 0) -> None:
        self.id = random_id()
        self.variant = variant
        self.seed = seed
        # "easy", "medium", "hard", "unproven" for a plain shuffle, "daily" in some old games, or ""
        # if it is unknown.
        self.level = level
        self.day = day  # The ordinal of the date whose deal of the day this is, or 0.
        # The Unix time of the player's last move up to the first win. Before any, that of the deal.
        self.dated = time.time()
        self.steps: list[Step] = []  # Those that have been undone and can be redone are included.
        self.positions = [deal(variant, seed)]  # The deal, and the position after each step.
        self.cursor = 0  # The index of the position on the table: how many steps are played.
        self.clock = Clock()
        self.help: set[str] = set()  # The kinds of help that the player has had on this deal.
        # The id of the game that this one replaced as its variant's current game, or "".
        self.previous = ""
        # FRESH until the player's first move, and then OPEN or WON. `Session` makes an open game
        # LOST when no move can make progress, or when another replaces it while more than a routine
        # ending (see `play.endings`) is left.
        self.result = FRESH
        self.first_win: SummaryColumns | None = None  # The figures at the first win, if any.
        self._step_texts: list[str] = []  # Each step as text, so that a long game saves quickly.
        self._move_counts = [0]  # By cursor, how many moves lead to that position.

    @property
    def position(self) -> Position:
        """The position on the table."""
        return self.positions[self.cursor]

    @property
    def started(self) -> bool:
        """Whether the player has made a move, even if it has been undone since."""
        return self.result != FRESH

    @property
    def deal(self) -> tuple[Variant, int]:
        """The variant and the seed. They are the same for every game of one deal."""
        return self.variant, self.seed

    @property
    def moves(self) -> int:
        """How many moves lead to the position on the table, automatic ones included."""
        return self._move_counts[self.cursor]

    @property
    def account(self) -> Account:
        """The result and the figures, without the count of mistakes, which a review has."""
        return self.saved().account

    def moves_at(self, cursor: int) -> int:
        """Return how many moves lead to the position at that cursor."""
        return self._move_counts[cursor]

    def record(self) -> Record:
        """Return the record of the moves up to the position on the table."""
        steps = self.steps[: self.cursor]
        return Record(self.variant, self.seed, tuple(move for step in steps for move in step))

    def record_with_undone_moves(self) -> Record:
        """Return the record of all the moves, with those that could be redone."""
        return Record(self.variant, self.seed, tuple(move for step in self.steps for move in step))

    def position_after(self, moves: int) -> Position:
        """Return the position after that many moves, which may end in the middle of a step."""
        cursor = bisect_right(self._move_counts, moves) - 1
        rest = moves - self._move_counts[cursor]
        return apply_all(self.positions[cursor], self.steps[cursor][:rest] if rest else ())

    def cursor_after(self, moves: int) -> int:
        """Return the cursor of the position after that many moves.

        If they end in the middle of a step, that step is split in two, so that such a cursor
        exists.
        """
        cursor = bisect_left(self._move_counts, moves)
        if extra := self._move_counts[cursor] - moves:
            halves = self.steps[cursor - 1][:-extra], self.steps[cursor - 1][-extra:]
            self.positions.insert(cursor, self.position_after(moves))
            self._move_counts.insert(cursor, moves)
            self.steps[cursor - 1 : cursor] = halves
            self._step_texts[cursor - 1 : cursor] = map(_text_of, halves)
            if self.cursor >= cursor:
                self.cursor += 1
        return cursor

    def as_reviewed(self) -> "Game":
        """Return the game that a review goes through.

        That is this game as it stands, unless it was won and has been changed since. In that case
        it is a copy, as it was at the win.
        """
        if self.first_win is None or self._text(self.cursor) == self.first_win.line:
            return self
        line = self.first_win.line
        as_won, _ = Game.from_saved(self.saved()._replace(steps=line, cursor=line.count(";") + 1))
        return as_won

    def play(self, step: Step, by_player: bool = True) -> None:
        """Play a step in place of any undone ones. Raises IllegalMoveError.

        Only a step that is made `by_player` changes the result: to OPEN, or to WON if it wins. A
        game that has been won stays so. The other steps are the moves with which a game is opened,
        as from a record.
        """
        self._push(step)
        if by_player and self.result != WON:
            self.result = OPEN
            self.dated = time.time()
            if self.position.won:
                self.result = WON
                self.first_win = self._summary(self._text(self.cursor))

    def reopen(self) -> None:
        """Make a lost game open again, because the player is going on with it."""
        if self.result == LOST:
            self.result = OPEN

    def _push(self, step: Step) -> None:
        """Add a step at the cursor, in place of any undone ones. The result is left alone."""
        after = apply_all(self.position, step)
        moves = self.moves + len(step)
        del self.steps[self.cursor :], self._step_texts[self.cursor :]
        self.cursor += 1
        del self.positions[self.cursor :], self._move_counts[self.cursor :]
        self.steps.append(step)
        self._step_texts.append(_text_of(step))
        self.positions.append(after)
        self._move_counts.append(moves)

    def _text(self, steps: int) -> str:
        """Return the first so many steps in their stored form, with semicolons between them."""
        return ";".join(self._step_texts[:steps])

    def _summary(self, line: str) -> SummaryColumns:
        """Return the figures as they stand now. `line` is the winning steps, or ""."""
        return SummaryColumns(
            line, self.moves, self.clock.seconds, int(bool(self.help)), self.dated
        )

    def saved(self) -> SavedGame:
        """Return the game as a row for the games file."""
        return SavedGame(
            self.id,
            self.variant.key,
            str(self.seed),
            self._text(len(self.steps)),
            self.cursor,
            self.clock.seconds,
            " ".join(sorted(self.help)),
            self.previous,
            self.result,
            *(self.first_win or self._summary("")),
            self.level,
            self.day,
        )

    @classmethod
    def from_saved(cls, saved: SavedGame) -> tuple["Game", bool]:
        """Replay a stored row through the rules. Return the game, and whether the row was sound.

        A row is unsound if it has an illegal step, or a cursor beyond its last step. The game then
        has only the steps before the illegal one, and stands at the end of them.
        """
        game = cls(VARIANTS[saved.variant], int(saved.seed), saved.level, saved.day)
        game.id = saved.id
        game.previous = saved.previous
        game.result = saved.result
        game.dated = saved.dated
        game.clock = Clock(saved.clock)
        game.help = set(saved.help.split())
        if saved.result == WON:
            game.first_win = SummaryColumns(
                *(getattr(saved, name) for name in SummaryColumns._fields)
            )
        try:
            for text in saved.steps.split(";") if saved.steps else ():
                game._push(tuple(map(parse_move, text.split(" "))))
        except SolitaireError:
            return game, False
        game.cursor = min(saved.cursor, len(game.steps))
        return game, game.cursor == saved.cursor
