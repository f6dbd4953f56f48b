"""What there is to practise in one variant, what the player has done, and what comes next.

A *habit* is a rule of good play, which has a lesson and puzzles. An *own mistake* is a puzzle made
from one of the player's games. Those, and puzzles that were missed, become *due* again after some
days. *Today's five* are a day's first five answers, skips aside, and a *day* is the ordinal of a
date. An *entry* says that a lesson was taken, or holds a puzzle's schedule. Its *item* names the
lesson, or is the puzzle's *record*: the text of the deal and the moves that lead to it.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from solitaire.coach.answers import Habit, habits_of
from solitaire.coach.puzzles.collection import Puzzle, collection_of, own_puzzle
from solitaire.engine.errors import SolitaireError
from solitaire.engine.record import parse_record
from solitaire.engine.variants import Variant
from solitaire.play.days import answers_on, day_in_progress
from solitaire.play.dealer import today
from solitaire.play.practice.choosing import new_puzzle
from solitaire.play.practice.rating import rating_after
from solitaire.play.practice.rules_lesson import rules_script_of
from solitaire.play.repetition import after_attempt, is_due
from solitaire.play.review.backlog import RefreshedQuery
from solitaire.play.session import Session
from solitaire.storage.merging import random_id
from solitaire.storage.rows import Answer, PracticeEntry, PuzzleOutcome

RULES = "rules"  # The subject of the lesson on the rules. Any other lesson's is its habit's key.


class Syllabus:
    """One variant's lessons and puzzles, with the player's history. Call `update` in each frame."""

    def __init__(self, session: Session, variant: Variant) -> None:
        self.variant = variant
        self.helper = session.helper  # The process in which the coach thinks.
        self.saving = session.saving  # Whether the games file is failing, and why.
        self.collection = collection_of(variant)  # The puzzles and lessons that ship with the game.
        self.script = rules_script_of(variant)  # The moves of the lesson on the rules, or None.
        self.answers: list[Answer] = []  # Every known attempt at a puzzle, oldest first.
        self._session = session
        self._entries: dict[str, PracticeEntry] = {}  # Lessons and puzzle schedules, by item.
        self._taken_in: object = None  # The file's reply that was merged last, or None.
        self._past_is_current = False  # Whether that reply reflects every finished review.
        for unwritten in session.past.unwritten_practice(variant):
            if isinstance(unwritten, Answer):
                self.answers.append(unwritten)
            else:
                self._entries[unwritten.item] = unwritten
        self._ask_for_history()

    def _ask_for_history(self) -> None:
        ask = partial(self._session.past.practice, self.variant)
        self._past = RefreshedQuery(self._session.backlog, ask)
        self._answers_when_asked = len(self.answers)  # The reply is sure to include so many.

    def update(self) -> None:
        """Merge in the file's reply, if a new one has come. What is not yet in it is kept."""
        self._past_is_current = self._past.update()
        past = self._past.answer
        if not past or past is self._taken_in:
            return
        stored = {each.key for each in past.answers}
        later = [each for each in self.answers if each.key not in stored]
        if later and not self.has_history and len(self.answers) > self._answers_when_asked:
            # Answers that were given without the history may have wrong attempt numbers, which
            # would distort the rating. Only the file has the right ones, so it is asked again.
            self._ask_for_history()
            return
        self._taken_in = past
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
        """Have the newest game that deserves a review get one, as its mistakes may be due.

        Older games that lack a review are left for the pages that show their figures.
        """
        if self._past_is_current and self._past.answer:
            self._session.backlog.catch_up(self._past.answer.unreviewed_last_game)

    # Lessons

    @property
    def lessons(self) -> list[str]:
        """The subjects of the variant's lessons, in teaching order."""
        habits = [each for each in habits_of(self.variant) if each in self.collection.lessons]
        return [RULES, *habits] if self.script else [*habits]

    def _lesson_entry(self, subject: str) -> PracticeEntry:
        """Return a lesson's entry, or a new one with no attempts if it has not been taken."""
        item = f"{self.variant.key} lesson {subject}"
        return self._entries.get(item) or PracticeEntry(item, self.variant.key, 0)

    def has_taken(self, subject: str) -> bool:
        """Return whether the player has ever finished this lesson."""
        return self._lesson_entry(subject).attempts > 0

    def note_lesson(self, subject: str) -> None:
        """Save that the player has finished this lesson."""
        entry = after_attempt(self._lesson_entry(subject), right=True, today=today())
        self._entries[entry.item] = entry
        self._session.save_practice(entry)

    # Puzzles

    @property
    def rating(self) -> int:
        """The Elo rating that follows from the known answers. Show `known_rating` instead."""
        return rating_after(self.answers).points

    @property
    def known_rating(self) -> int | None:
        """The rating to show the player, or None while the stored answers have not been read."""
        return self.rating if self.has_history else None

    @property
    def today(self) -> int:
        return today()

    def answers_on(self, day: int) -> list[Answer]:
        """Return the answers that count for that day, without the skipped puzzles."""
        return answers_on(self.answers, day)

    @property
    def day_in_progress(self) -> int:
        """The day that Today's five count for, which may be yesterday."""
        return day_in_progress(self.answers, today())

    def times_seen(self, puzzle: Puzzle) -> int:
        """Return how often the player has attempted this puzzle, skips aside."""
        attempts = (each for each in self.answers if each.item == puzzle.record)
        return sum(each.outcome is not PuzzleOutcome.SKIPPED for each in attempts)

    def is_from_own_game(self, puzzle: Puzzle) -> bool:
        """Return whether the puzzle really is an own mistake.

        A missed puzzle that a later release has dropped from the collection is rebuilt without a
        rating, and so looks like one. Its earlier answers still have the rating, which tells them
        apart.
        """
        return puzzle.is_from_own_game and not any(
            a.rating for a in self.answers if a.item == puzzle.record
        )

    @property
    def days_in_a_row(self) -> int:
        """The player's streak: the days in a row with a daily deal won or five puzzles answered."""
        return self._session.days.streak

    def due(self) -> Iterator[Puzzle]:
        """Yield the puzzles that are due: first those attempted before, and then new own mistakes.

        One that was skipped today waits for tomorrow. One from a deal that is being played waits
        until that game ends, since its answer would be help with the game.
        """
        day = today()
        in_play = self._past.answer.open_seeds if self._past.answer else set()
        skipped = {
            a.item for a in self.answers if a.day == day and a.outcome is PuzzleOutcome.SKIPPED
        }
        for entry in sorted(self._entries.values(), key=lambda each: not each.attempts):
            if is_due(entry, day) and entry.item not in skipped:
                with suppress(SolitaireError):  # An entry that cannot be played is passed over.
                    if str(parse_record(entry.item).seed) not in in_play:
                        own = entry.item, entry.tempting, entry.answer
                        yield self.collection.puzzles.get(entry.item) or own_puzzle(*own)

    def next_puzzle(self, habit: Habit | None, takes_own: bool) -> Puzzle | None:
        """Return the puzzle to set next, of one `habit` or of any; or None if there is none.

        That is the one that was set last, if it has no answer yet; or else, if no habit is given,
        one that is due; or else a new one. A due own mistake is chosen only if `takes_own` is true.
        """
        level = self._session.settings.puzzle_level
        unanswered = self._session.unanswered_puzzles
        key = self.variant, habit, level
        if key not in unanswered:
            due = (each for each in self.due() if takes_own or not self.is_from_own_game(each))
            puzzle = None if habit else next(due, None)
            puzzle = puzzle or new_puzzle(self.collection.puzzles, self.answers, habit, level)
            if puzzle is None:
                return None
            unanswered[key] = puzzle
        return unanswered[key]

    def entry_of(self, puzzle: Puzzle) -> PracticeEntry | None:
        """Return a puzzle's schedule, or None unless it is an own mistake or was ever missed."""
        entry = self._entries.get(puzzle.record)
        return entry if entry and entry.tempting else None

    def note_answer(
        self, puzzle: Puzzle, outcome: PuzzleOutcome, day: int, ends_round: bool = False
    ) -> Answer:
        """Save the outcome of an attempt, update the puzzle's schedule, and return the answer.

        `day` is the day that it counts for, and `ends_round` says whether it is a round's last.
        """
        unanswered = self._session.unanswered_puzzles
        for key in [key for key, each in unanswered.items() if each == puzzle]:
            del unanswered[key]
        answer = Answer(
            item=puzzle.record,
            # If this run does not know every earlier attempt, the file corrects the number.
            attempt=1 + sum(each.item == puzzle.record for each in self.answers),
            variant=self.variant.key,
            day=day,
            outcome=outcome,
            rating=puzzle.rating,
            habit=puzzle.habit or "",
            ends_round=ends_round,
            answer_id=random_id(),
        )
        self.answers.append(answer)
        if outcome is PuzzleOutcome.SKIPPED:
            self._session.save_practice(answer)
            return answer

        is_solved = outcome is PuzzleOutcome.SOLVED
        entry = self.entry_of(puzzle)
        if entry is None and not is_solved:
            entry = PracticeEntry(
                puzzle.record, self.variant.key, 0, str(puzzle.tempting), str(puzzle.answer)
            )
        if entry is None:
            self._session.save_practice(answer)
        else:
            entry = after_attempt(entry, is_solved, today())
            self._entries[entry.item] = entry
            self._session.save_practice(answer, entry)
        self._session.note_answer_seen(self.variant, parse_record(puzzle.record).seed)
        return answer
