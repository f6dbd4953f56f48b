"""Whether Today's five are still waiting, for the toolbar. It reads only today's answers."""

from solitaire.engine.variants import Variant
from solitaire.play.dealer import today
from solitaire.storage.file_thread import Pending
from solitaire.storage.games_file import GamesFile


class Reminder:
    def __init__(self, games: GamesFile) -> None:
        self._games = games
        self._questions: dict[tuple[Variant, int], Pending[set[int]]] = {}
        self._waiting: dict[Variant, bool] = {}  # It stands while the file is asked again.

    def is_waiting(self, variant: Variant) -> bool:
        day = today()
        if (variant, day) not in self._questions:
            question = self._games.ask(lambda file: file.days_practised(variant.key, since=day))
            self._questions[variant, day] = question
        if (days := self._questions[variant, day].answer) is not None:
            self._waiting[variant] = day not in days
        return self._waiting.get(variant, False)

    def ask_again(self) -> None:
        self._questions.clear()
