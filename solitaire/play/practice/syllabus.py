"""What there is to practise in one game, what the player has done, and what comes next."""

from collections.abc import Iterator
from contextlib import suppress

from solitaire.coach.answers import Habit, habits_of
from solitaire.coach.puzzles.collection import Puzzle, collection_of, own_puzzle
from solitaire.engine.errors import SolitaireError
from solitaire.engine.record import parse_record
from solitaire.engine.variants import Variant
from solitaire.play.dealer import today
from solitaire.play.practice.choosing import new_puzzle
from solitaire.play.practice.rating import rating_after
from solitaire.play.practice.rules_lesson import script_of
from solitaire.play.repetition import after_attempt, is_due
from solitaire.play.review.backlog import RefreshedQuery
from solitaire.play.session import Session
from solitaire.storage.merging import random_id
from solitaire.storage.saved_game import ROUND, Answer, PracticeEntry, PuzzleOutcome

RULES = "rules"  # With the habits' keys, this is the subject of a lesson.


class Syllabus:
    def __init__(self, session: Session, variant: Variant) -> None:
        self.variant, self.helper, self.saving = variant, session.helper, session.saving
        self.collection, self.script = collection_of(variant), script_of(variant)
        self.answers: list[Answer] = []  # The oldest first.
        self._session = session
        self._past = RefreshedQuery(session.backlog, lambda: session.past.practice(variant))
        self._entries: dict[str, PracticeEntry] = {}
        self._taken_in: object = None  # The file's last answer.
        self._past_is_current = False
        for unwritten in session.past.unwritten_practice(variant):
            if isinstance(unwritten, Answer):
                self.answers.append(unwritten)
            else:
                self._entries[unwritten.item] = unwritten

    def update(self) -> None:
        """What has been noted here and is not in the file yet is kept."""
        self._past_is_current = self._past.update()
        if (past := self._past.answer) and past is not self._taken_in:
            self._taken_in, stored = past, {each.key for each in past.answers}
            later = [each for each in self.answers if each.key not in stored]
            self.answers = past.answers + later
            for entry in past.practised:
                known = self._entries.get(entry.item, entry)
                self._entries[entry.item] = max(entry, known, key=lambda each: each.attempts)

    @property
    def has_history(self) -> bool:
        """Whether the stored answers have been read. Until then they are unknown, not absent."""
        return self._taken_in is not None

    @property
    def is_ready(self) -> bool:
        """Whether a round may begin: the history has been read, or reading it keeps failing."""
        return self.has_history or (self.saving.is_failing and self._session.past.is_unreadable)

    def catch_up(self) -> None:
        """The last game may have mistakes that are due. Older games wait for the Progress page."""
        if self._past_is_current and self._past.answer:
            self._session.backlog.catch_up(self._past.answer.unreviewed_last_game)

    # Lessons

    @property
    def lessons(self) -> list[str]:
        habits = [each for each in habits_of(self.variant) if each in self.collection.lessons]
        return [*[RULES] * bool(self.script), *habits]

    def _lesson_entry(self, subject: str) -> PracticeEntry:
        item = f"{self.variant.key} lesson {subject}"
        return self._entries.get(item) or PracticeEntry(item, self.variant.key, 0)

    def has_taken(self, subject: str) -> bool:
        return self._lesson_entry(subject).attempts > 0

    def note_lesson(self, subject: str) -> None:
        entry = after_attempt(self._lesson_entry(subject), True, today())
        self._entries[entry.item] = entry
        self._session.save_practice(entry)

    # Puzzles

    @property
    def rating(self) -> int:
        return rating_after(self.answers).points

    @property
    def known_rating(self) -> int | None:
        """The rating to show the player, or None while the stored answers have not been read."""
        return self.rating if self.has_history else None

    @property
    def today(self) -> int:
        return today()

    def answers_on(self, day: int) -> list[Answer]:
        return [a for a in self.answers if a.day == day and a.outcome is not PuzzleOutcome.SKIPPED]

    @property
    def day_in_progress(self) -> int:
        """Today, unless yesterday's five were begun and are still waiting to be finished."""
        is_waiting = 0 < len(self.answers_on(today() - 1)) < ROUND and not self.answers_on(today())
        return today() - 1 if is_waiting else today()

    def times_seen(self, puzzle: Puzzle) -> int:
        attempts = (each for each in self.answers if each.item == puzzle.record)
        return sum(each.outcome is not PuzzleOutcome.SKIPPED for each in attempts)

    def is_from_own_game(self, puzzle: Puzzle) -> bool:
        """A puzzle that has left the collection comes back as an own mistake does, but is none."""
        return puzzle.is_own and not any(a.rating for a in self.answers if a.item == puzzle.record)

    @property
    def days_in_a_row(self) -> int:
        return self._session.days.streak

    def due(self) -> Iterator[Puzzle]:
        """Missed puzzles, and then own mistakes. One that was skipped today waits for tomorrow.

        So does a deal that is being played, since its puzzle would be help with it.
        """
        day, rated = today(), self.collection.puzzles
        in_play = self._past.answer.open_seeds if self._past.answer else set()
        skipped = {
            a.item for a in self.answers if a.day == day and a.outcome is PuzzleOutcome.SKIPPED
        }
        for entry in sorted(self._entries.values(), key=lambda each: not each.attempts):
            if is_due(entry, day) and entry.item not in skipped:
                with suppress(SolitaireError):
                    if str(parse_record(entry.item).seed) not in in_play:
                        own = entry.item, entry.tempting, entry.answer
                        yield rated.get(entry.item) or own_puzzle(*own)

    def next_puzzle(self, habit: Habit | None, takes_own: bool) -> Puzzle | None:
        """The last one set, if it has no answer yet. Or else one that is due, or a new one."""
        level, on_show = self._session.settings.puzzle_level, self._session.unanswered_puzzles
        key = self.variant, habit, level
        if key not in on_show:
            due = (each for each in self.due() if takes_own or not self.is_from_own_game(each))
            puzzle = None if habit else next(due, None)
            puzzle = puzzle or new_puzzle(self.collection.puzzles, self.answers, habit, level)
            if puzzle is None:
                return None
            on_show[key] = puzzle
        return on_show[key]

    def entry_of(self, puzzle: Puzzle) -> PracticeEntry | None:
        """A puzzle has one if it is to come back, or has been."""
        entry = self._entries.get(puzzle.record)
        return entry if entry and entry.tempting else None

    def note_answer(
        self, puzzle: Puzzle, outcome: PuzzleOutcome, day: int, ends_round: bool = False
    ) -> Answer:
        """`day` is the one that the answer counts for."""
        key, entry, on_show = (
            self.variant.key,
            self.entry_of(puzzle),
            self._session.unanswered_puzzles,
        )
        for place in [place for place, each in on_show.items() if each == puzzle]:
            del on_show[place]
        attempt = 1 + sum(each.item == puzzle.record for each in self.answers)
        answer = Answer(
            puzzle.record,
            attempt,
            key,
            day,
            outcome,
            puzzle.rating,
            puzzle.habit or "",
            ends_round,
            random_id(),
        )
        self.answers.append(answer)
        if outcome is PuzzleOutcome.SKIPPED or (outcome is PuzzleOutcome.SOLVED and not entry):
            self._session.save_practice(answer)
        else:
            entry = entry or PracticeEntry(
                puzzle.record, key, 0, str(puzzle.tempting), str(puzzle.answer)
            )
            self._entries[entry.item] = entry = after_attempt(
                entry, outcome is PuzzleOutcome.SOLVED, today()
            )
            self._session.save_practice(answer, entry)
        if outcome is not PuzzleOutcome.SKIPPED:
            self._session.note_answer_seen(self.variant, parse_record(puzzle.record).seed)
        return answer
