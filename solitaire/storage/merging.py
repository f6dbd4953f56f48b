"""What to store when the file's version of a game is not the one that this copy left there.

Another copy of the program may have played on, or the file may have gone back to an older state.
"""

import os

from solitaire.storage.saved_game import FRESH, SUMMARY_FIELDS, WON, SavedGame


def random_id() -> str:
    return os.urandom(8).hex()


class TrackedGame:
    """One game that this copy has read or changed."""

    def __init__(self, game: SavedGame, stored: bool) -> None:
        self.wanted = game
        self.changed = self.acted = False  # Since it was last written.
        self.last_move = self.last_stored_move = 0  # Counted over all of this run's games.
        self.row_id, self._fork_of = game.id, game.fork_of  # They change if the game becomes two.
        # The steps on which this copy and the file last agreed, and their revision.
        self._agreed_steps = game.steps if stored else None
        self._first_revision = self._revision = game.revision
        self._own_steps = {hash(game.steps)}

    def merge(
        self, mine: SavedGame, acted: bool, stored: SavedGame | None
    ) -> tuple[SavedGame, bool]:
        """The row to store, and whether it should be the game that resumes."""
        played = mine.steps != self._agreed_steps
        revision = self._revision + (played or acted)
        mine = mine._replace(id=self.row_id, fork_of=self._fork_of, revision=revision)
        if stored is None:
            return mine, True
        if stored.steps == mine.steps:
            leads = acted or mine.revision > stored.revision
            row = _joined(mine if leads else stored, mine, stored)
            return row._replace(revision=max(mine.revision, stored.revision + acted)), leads
        went_back = stored.revision <= self._revision and (
            hash(stored.steps) in self._own_steps or stored.revision < self._first_revision
        )
        unplayed_there = stored.steps == self._agreed_steps
        # What is tried out after a win makes no new line of the game.
        after_one_win = played and mine.result == stored.result == WON and mine.line == stored.line
        if went_back or unplayed_there or after_one_win:
            row = _joined(mine, mine, stored)
            return row._replace(revision=max(mine.revision, stored.revision + 1)), True
        if not played and (stored.revision > self._revision or mine.result == FRESH):
            return _joined(stored, mine, stored), False  # This copy only looked on.
        # Both played on, so both lines are kept.
        return mine._replace(id=random_id(), fork_of=self._fork_of or self.row_id), True

    def committed(self, mine: SavedGame, row: SavedGame) -> None:
        self.row_id, self._fork_of = row.id, row.fork_of
        if row.steps == mine.steps:
            self._agreed_steps, self._revision = row.steps, row.revision
            self._own_steps.add(hash(row.steps))


def _joined(leader: SavedGame, mine: SavedGame, stored: SavedGame) -> SavedGame:
    """The `leader`'s steps. Help, time, a day and a win are kept, whichever copy they came from."""
    kinds = " ".join(sorted({*mine.help.split(), *stored.help.split()}))
    dealt = mine if mine.day else stored
    clock = max(mine.clock, stored.clock)
    row = leader._replace(help=kinds, clock=clock, level=dealt.level, day=dealt.day)
    winner = next((game for game in (stored, mine) if game.result == WON), None)
    if winner is None:
        return row._replace(helped=int(bool(kinds)), seconds=clock)
    # Help that was stored before the win counts, even if the other copy gave it.
    helped = winner.helped or (winner is mine and stored.help != "")
    helped = helped or (mine.line == winner.line and mine.helped)
    summary = {name: getattr(winner, name) for name in SUMMARY_FIELDS}
    return row._replace(**summary)._replace(result=WON, helped=int(helped))
