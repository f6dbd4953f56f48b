"""One game: a list of positions and a cursor, its clock and its result."""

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
from solitaire.storage.saved_game import FRESH, LOST, OPEN, WON, Account, SavedGame

# While it runs, it is told the time every second. A longer silence means that the program was
# suspended or the computer asleep, and nobody was playing.
_LONGEST_TICK = 1.5


class Clock:
    def __init__(self, seconds: float = 0.0) -> None:
        self.seconds = seconds
        self._read_at: float | None = None

    @property
    def next_second_in(self) -> float:
        return math.inf if self._read_at is None else 1 - self.seconds % 1

    def tick(self, now: float, running: bool) -> None:
        if self._read_at is not None and now - self._read_at <= _LONGEST_TICK:
            self.seconds += now - self._read_at
        self._read_at = now if running else None

    def stop(self) -> None:
        self._read_at = None


# A move of the player's with the automatic moves that followed it: what one Undo takes back.
Step = tuple[Move, ...]


def _text_of(step: Step) -> str:
    return " ".join(map(str, step))


class SummaryColumns(NamedTuple):
    line: str
    moves: int
    seconds: float
    helped: int
    dated: float


class Game:
    def __init__(self, variant: Variant, seed: int, level: str = "", day: int = 0) -> None:
        self.id = random_id()
        self.variant = variant
        self.seed = seed
        self.level, self.day = level, day
        self.dated = time.time()  # When its last move was played.
        self.steps: list[Step] = []
        self.positions = [deal(variant, seed)]
        self.cursor = 0
        self.clock = Clock()
        self.help: set[str] = set()
        self.previous = ""
        self.result = FRESH
        self.first_win: SummaryColumns | None = None
        self._step_texts: list[str] = []  # Kept, so that saving a long game stays cheap.
        self._move_counts = [0]

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def started(self) -> bool:
        return self.result != FRESH

    @property
    def deal(self) -> tuple[Variant, int]:
        return self.variant, self.seed

    @property
    def moves(self) -> int:
        return self._move_counts[self.cursor]

    @property
    def account(self) -> Account:
        return self.saved().account

    def moves_at(self, cursor: int) -> int:
        return self._move_counts[cursor]

    def record(self) -> Record:
        steps = self.steps[: self.cursor]
        return Record(self.variant, self.seed, tuple(move for step in steps for move in step))

    def record_with_undone_moves(self) -> Record:
        """With the moves that have been undone and could be redone."""
        return Record(self.variant, self.seed, tuple(move for step in self.steps for move in step))

    def position_after(self, moves: int) -> Position:
        """That many moves may end in the middle of a step."""
        cursor = bisect_right(self._move_counts, moves) - 1
        rest = moves - self._move_counts[cursor]
        return apply_all(self.positions[cursor], self.steps[cursor][:rest] if rest else ())

    def cursor_after(self, moves: int) -> int:
        """If that many moves end in the middle of a step, it becomes two steps."""
        cursor = bisect_left(self._move_counts, moves)
        if extra := self._move_counts[cursor] - moves:
            halves = self.steps[cursor - 1][:-extra], self.steps[cursor - 1][-extra:]
            self.positions.insert(cursor, self.position_after(moves))
            self._move_counts.insert(cursor, moves)
            self.steps[cursor - 1 : cursor] = halves
            self._step_texts[cursor - 1 : cursor] = map(_text_of, halves)
            self.cursor += self.cursor >= cursor
        return cursor

    def as_judged(self) -> "Game":
        """What a review goes through: a won game as it was won, and any other as it stands."""
        if self.first_win is None or self._text(self.cursor) == (line := self.first_win.line):
            return self
        return Game.from_saved(self.saved()._replace(steps=line, cursor=line.count(";") + 1))[0]

    def play(self, step: Step, by_player: bool = True) -> None:
        """Only the player's step makes a game count, or wins it. Raises IllegalMoveError."""
        self._push(step)
        if by_player and self.result != WON:
            self.result, self.dated = OPEN, time.time()
            if self.position.won:
                self.result, self.first_win = WON, self._summary(self._text(self.cursor))

    def reopen(self) -> None:
        if self.result == LOST:
            self.result = OPEN

    def _push(self, step: Step) -> None:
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
        return ";".join(self._step_texts[:steps])

    def _summary(self, line: str) -> SummaryColumns:
        return SummaryColumns(
            line, self.moves, self.clock.seconds, int(bool(self.help)), self.dated
        )

    def saved(self) -> SavedGame:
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
        """Replays a row through the rules. Gives its sound part, and whether that is all of it."""
        game = cls(VARIANTS[saved.variant], int(saved.seed), saved.level, saved.day)
        game.id, game.previous, game.result = saved.id, saved.previous, saved.result
        game.dated, game.clock, game.help = saved.dated, Clock(saved.clock), set(saved.help.split())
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
