"""What to store when the file's version of a game is not the one that this copy left there.

Another copy of the program may have played on, or the file may have gone back to an older state.
"""

import os

from solitaire.storage.saved_game import FRESH, SUMMARY_FIELDS, WON, SavedGame


def new_game_id() -> str:
    return os.urandom(8).hex()


class Tracked:
    """One game that this copy has read or changed."""

    def __init__(self, game: SavedGame, stored: bool) -> None:
        self.wanted = game
        self.changed = self.acted = False  # Since it was last written.
        self.row_id = game.id  # It differs once the game has become two.
        # The steps on which this copy and the file last agreed, and their revision.
        self._agreed_steps = game.steps if stored else None
        self._first_revision = self._revision = game.revision
        self._own_steps = {hash(game.steps)}

    def merge(
        self, mine: SavedGame, acted: bool, stored: SavedGame | None
    ) -> tuple[SavedGame, bool]:
        """The row to store, and whether it should be the game that resumes."""
        played = mine.steps != self._agreed_steps
        mine = mine._replace(id=self.row_id, revision=self._revision + played)
        if stored is None:
            return mine, True
        if stored.steps == mine.steps:
            leads = acted or mine.dated > stored.dated
            row = _with_marks_of(mine, stored) if leads else _with_marks_of(stored, mine)
            return row._replace(revision=max(mine.revision, stored.revision)), leads
        went_back = stored.revision <= self._revision and (
            hash(stored.steps) in self._own_steps or stored.revision < self._first_revision
        )
        unplayed_there = stored.steps == self._agreed_steps
        if went_back or unplayed_there or (played and self._was_won_by_both(mine, stored)):
            row = _with_marks_of(mine, stored)
            if row.result == WON != stored.result and stored.help:  # Another copy gave a hint.
                row = row._replace(helped=1)
            return row._replace(revision=max(mine.revision, stored.revision + 1)), True
        if not played and (stored.revision > self._revision or mine.result == FRESH):
            return _with_marks_of(stored, mine), False  # This copy only looked on.
        return mine._replace(id=new_game_id()), True  # Both played on: keep both.

    @staticmethod
    def _was_won_by_both(mine: SavedGame, stored: SavedGame) -> bool:
        """What is tried out after a win must not make two wins of it."""
        return mine.result == stored.result == WON and mine.dated == stored.dated

    def committed(self, mine: SavedGame, row: SavedGame) -> None:
        self.row_id = row.id
        if row.steps == mine.steps:
            self._agreed_steps, self._revision = row.steps, row.revision
            self._own_steps.add(hash(row.steps))


def _with_marks_of(game: SavedGame, other: SavedGame) -> SavedGame:
    """Help, time and a win are never forgotten, whichever copy they came from."""
    kinds = " ".join(sorted({*game.help.split(), *other.help.split()}))
    merged = game._replace(help=kinds, clock=max(game.clock, other.clock))
    if other.result == WON and (game.result != WON or other.dated <= game.dated):
        return merged._replace(result=WON, **{f: getattr(other, f) for f in SUMMARY_FIELDS})
    if game.result == WON:
        return merged
    return merged._replace(helped=int(bool(kinds)), seconds=merged.clock)
