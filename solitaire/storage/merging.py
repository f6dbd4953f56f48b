"""Decides what to store when the file's version of a game is not the one that this copy left there.

A *copy* is one running instance of the program. Another copy may have played on in the same game,
or a backup or sync tool may have put back an older file. A game's *steps* are its moves, as text.
Its *revision* rises each time that an action of the player's is stored, which tells a newer row
from an older one. If two copies both play on, the game *forks*: each gets a row of its own.
"""

import os

from solitaire.storage.rows import FRESH, SUMMARY_FIELDS, WON, SavedGame


def random_id() -> str:
    """Return a new id for a game or an answer, which no other copy will choose too."""
    return os.urandom(8).hex()


class TrackedGame:
    """One game that this copy has read or changed, with what it knows of the game's stored row."""

    def __init__(self, game: SavedGame, stored: bool) -> None:
        """`stored` says whether the game has come from the file, as opposed to being new."""
        self.wanted = game  # This copy's newest version, which is the one to be written.
        self.changed = False  # Whether it has changed since it was last written.
        self.acted = False  # Whether the player has acted on it since then.
        # The number of its last move, counting the moves of all this run's games, or 0 if it has
        # had none; and what that number was when the game was last written.
        self.last_move = 0
        self.last_stored_move = 0
        self.row_id = game.id  # This and `_fork_of` change if the game forks.
        self._fork_of = game.fork_of
        # The steps on which this copy and the file last agreed, and their revision.
        self._agreed_steps = game.steps if stored else None
        self._revision = game.revision
        self._first_revision = game.revision  # As it was when this copy met the game.
        # The hash of the steps as this copy met them, and of each version that it has written.
        self._own_steps = {hash(game.steps)}

    def merge(
        self, mine: SavedGame, acted: bool, stored: SavedGame | None
    ) -> tuple[SavedGame, bool]:
        """Return the row to store, and whether it should be the game that the next start opens.

        `mine` is this copy's version, and `stored` is the file's, or None if the file has none.
        `acted` says whether the player has acted on the game since it was last written.
        """
        played_here = mine.steps != self._agreed_steps
        revision = self._revision + 1 if played_here or acted else self._revision
        mine = mine._replace(id=self.row_id, fork_of=self._fork_of, revision=revision)

        # 1. The file does not have the game.
        if stored is None:
            return mine, True

        # 2. Both have the same steps. The cursor comes from the one that acted last, and so does
        # the result, unless either is won.
        if stored.steps == mine.steps:
            mine_is_newer = acted or mine.revision > stored.revision
            row = _joined(mine if mine_is_newer else stored, mine, stored)
            min_revision = stored.revision + 1 if acted else stored.revision
            return row._replace(revision=max(mine.revision, min_revision)), mine_is_newer

        # 3. The file's steps hold nothing worth keeping, so this copy's replace them.
        file_is_older = stored.revision <= self._revision and (
            hash(stored.steps) in self._own_steps or stored.revision < self._first_revision
        )
        unplayed_there = stored.steps == self._agreed_steps
        # Moves that are tried out after a win do not fork the game.
        share_a_win = mine.result == stored.result == WON and mine.line == stored.line
        if file_is_older or unplayed_there or (played_here and share_a_win):
            row = _joined(mine, mine, stored)
            return row._replace(revision=max(mine.revision, stored.revision + 1)), True

        # 4. Only another copy has played on, so its steps stay.
        if not played_here and (stored.revision > self._revision or mine.result == FRESH):
            return _joined(stored, mine, stored), False

        # 5. Both have played on, so this copy's version gets a new row.
        return mine._replace(id=random_id(), fork_of=self._fork_of or self.row_id), True

    def committed(self, mine: SavedGame, row: SavedGame) -> None:
        """Note that `row`, which `merge` made from `mine`, has reached the disk."""
        self.row_id = row.id
        self._fork_of = row.fork_of
        if row.steps == mine.steps:
            self._agreed_steps = row.steps
            self._revision = row.revision
            self._own_steps.add(hash(row.steps))


def _joined(leader: SavedGame, mine: SavedGame, stored: SavedGame) -> SavedGame:
    """Return `leader`, which is either `mine` or `stored`, with what must not be lost of the other.

    That is any help, such as a hint, that the player had; the longer time; the day whose deal of
    the day it is; and a win. If both are won, the stored win is kept.
    """
    help_kinds = " ".join(sorted({*mine.help.split(), *stored.help.split()}))
    with_day = mine if mine.day else stored
    clock = max(mine.clock, stored.clock)
    row = leader._replace(help=help_kinds, clock=clock, level=with_day.level, day=with_day.day)
    winner = next((game for game in (stored, mine) if game.result == WON), None)
    if winner is None:
        return row._replace(helped=int(bool(help_kinds)), seconds=clock)
    # Help that was stored before the win counts, even if the other copy gave it.
    helped_in_other_copy = winner is mine and stored.help != ""
    # This copy may have learnt only after the win was stored that the deal had had help before.
    helped_in_same_win = mine.line == winner.line and mine.helped
    helped = winner.helped or helped_in_other_copy or helped_in_same_win
    summary = {name: getattr(winner, name) for name in SUMMARY_FIELDS}
    return row._replace(**summary)._replace(result=WON, helped=int(helped))
