"""What there is to practise in one game, what the player has done, and what comes next."""

from contextlib import suppress
from itertools import chain, zip_longest
from typing import NamedTuple

from solitaire.coach.answers import Habit, habits_of
from solitaire.coach.habits.drills import Drill, parse_drill
from solitaire.engine.errors import SolitaireError
from solitaire.engine.variants import Variant
from solitaire.helper import jobs
from solitaire.play.dealer import today
from solitaire.play.practice.rules_lesson import script_of
from solitaire.play.repetition import after_attempt, is_due
from solitaire.play.review.backlog import Following
from solitaire.play.session import Session
from solitaire.storage.saved_game import Practised

RULES, DRILLS = "rules", "drills"  # With the habits' keys, these are the subjects of practice.
ROUND = 5


class Task(NamedTuple):
    drill: Drill
    entry: Practised  # What is stored of it so far.


class Syllabus:
    def __init__(self, session: Session, variant: Variant) -> None:
        self.variant, self.helper = variant, session.helper
        self.collection: list[Drill] | None = None  # None until the helper has read it.
        self.script = script_of(variant)
        self._session = session
        self._past = Following(session.backlog, lambda: session.past.practice(variant))
        self._noted: dict[str, Practised] = {}  # Since the file was last asked.
        self._past_is_current = False

    def update(self) -> None:
        if self.collection is None:
            self.collection = self.helper.want(jobs.drills, self.variant).last
        self._past_is_current = self._past.update()

    def catch_up(self) -> None:
        """The last game may have mistakes that are due. Older games wait for the Progress page."""
        if self._past_is_current and self._past.answer:
            self._session.backlog.catch_up(self._past.answer.cut_short)

    @property
    def is_catching_up(self) -> bool:
        games = self._past.answer.cut_short if self._past.answer else []
        return any(game.id not in self._session.backlog.set_aside for game in games)

    @property
    def lessons(self) -> list[str]:
        return [RULES] * bool(self.script) + list(self.variant.habits)

    def _entries(self) -> dict[str, Practised]:
        stored = self._past.answer.practised if self._past.answer else []
        entries = {entry.item: entry for entry in stored}
        for item, noted in self._noted.items():
            entries[item] = max(noted, entries.get(item, noted), key=lambda each: each.attempts)
        return entries

    def lesson_entry(self, subject: str) -> Practised:
        item = f"{self.variant.key} lesson {subject}"
        return self._entries().get(item) or Practised(item, self.variant.key, 0)

    def note(self, entry: Practised, right: bool) -> Practised:
        """Stores a first attempt, or that a lesson has been taken to its end."""
        self._noted[entry.item] = entry = after_attempt(entry, right, today())
        self._session.save_practised(entry)
        return entry

    def drills_of(self, habit: Habit) -> list[Drill]:
        """The first is the habit's lesson."""
        return [drill for drill in self.collection or () if drill.habit is habit]

    def due(self) -> list[Task]:
        """A deal that is being played waits, since its drill would be help with it."""
        in_play = self._past.answer.open_seeds if self._past.answer else set()
        tasks: list[Task] = []
        for entry in self._entries().values():
            if len(tasks) < ROUND and is_due(entry, today()):
                with suppress(SolitaireError):
                    drill = parse_drill(entry.item, entry.tempting, entry.answer)
                    tasks += [Task(drill, entry)] * (str(drill.record.seed) not in in_play)
        return tasks

    def next_round(self) -> list[Task]:
        """Those due, and then the habit that costs most. Until one does, the habits take turns."""
        costliest = self._past.answer.learning.costliest_habit if self._past.answer else None
        habits = habits_of(self.variant)
        if costliest and costliest in habits:
            habits = [costliest]
        queues = map(self._queue, habits)
        in_turn = filter(None, chain.from_iterable(zip_longest(*queues)))
        fewest_first = sorted(in_turn, key=lambda task: task.entry.attempts)
        return (self.due() + fewest_first)[:ROUND]

    def _queue(self, habit: Habit) -> list[Task]:
        entries, tasks = self._entries(), []
        for drill in self.drills_of(habit)[1:]:
            item = str(drill.record)
            tasks.append(Task(drill, entries.get(item) or Practised(item, self.variant.key, 0)))
        return tasks
