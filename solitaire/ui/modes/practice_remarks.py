"""Builds the title and the *remarks* of the practice panel: its comments on the position.

A `Course` is the state of practice: a lesson, or a *round* of five puzzles. An `Exercise` is one
puzzle, or the lesson on one *habit*, a rule of thumb of good play. Its `Attempt` holds the moves
that the player has tried, and its *line* is the moves of the intended answer. A puzzle made from
the player's own game has no line. The *rating* is the player's Elo rating at puzzles.
"""

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.goals import payoff_card
from solitaire.play.practice.course import Course, PuzzleRoundSubject
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.round import Round
from solitaire.play.practice.rules_lesson import RulesLesson, topic_of
from solitaire.play.practice.syllabus import RULES
from solitaire.play.progress import yardsticks
from solitaire.play.repetition import INTERVAL_DAYS
from solitaire.play.review.attempt import Attempt, AttemptStage
from solitaire.storage.rows import PUZZLES_PER_ROUND, Answer, PuzzleOutcome
from solitaire.ui import costs
from solitaire.ui.modes.remarks import (
    body_text,
    moment_remarks,
    solved_remarks,
    story_remarks,
    titled_remarks,
    waiting_remarks,
)
from solitaire.ui.panels.habit_card import habit_card
from solitaire.ui.panels.outcome_discs import outcome_discs
from solitaire.ui.table.card_art import DeckStyle
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.controls import cost_note
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Node
from solitaire.words import lessons
from solitaire.words.figures import streak_text
from solitaire.words.habits import habit_name, habit_worth_text
from solitaire.words.language import _, plural
from solitaire.words.manual import rule_paragraph
from solitaire.words.moments import moment_of_mistake
from solitaire.words.moves import card_with_place_note, move_instruction


def course_title(course: Course) -> str:
    """The panel's heading: the lesson's name, the puzzle's number, or the round's name."""
    if not isinstance(course.subject, PuzzleRoundSubject):
        return _("The rules") if course.subject == RULES else habit_name(Habit(course.subject))
    if course.round and course.exercise:
        number = len(course.round.answers)
        if course.answer is None:  # The puzzle on the table is not among the answers yet.
            number += 1
        if course.round.is_daily and course.round.day < course.syllabus.today:
            return _(
                "Yesterday's puzzle {number} of {total}", number=number, total=PUZZLES_PER_ROUND
            )
        return _("Puzzle {number} of {total}", number=number, total=PUZZLES_PER_ROUND)
    return _("Today's five") if course.round and course.round.is_daily else _("Puzzles")


def round_progress(course: Course) -> Node | None:
    """A disc for each puzzle of the round, the player's rating, and this puzzle's change to it.

    None unless a puzzle of a round is on the table.
    """
    if not (course.round and course.exercise):
        return None
    rating = note(lessons.rating_text(course.syllabus.known_rating), "rating")
    points = course.round.rating_change(course.answer) if course.answer else 0
    change = _rating_change(points, 13) if points else None
    return Row(outcome_discs(course.round.answers).growing(), rating, change, gap=5)


def _rating_change(points: int, font_size: float) -> Node:
    """A signed number of rating points, coloured as a gain, a loss or neither."""
    if points > 0:
        ink = "good"
    elif points < 0:
        ink = "bad"
    else:
        ink = "muted"
    return Text(lessons.rating_change_text(points), font_size, ink, bold=True, id="change")


def course_remarks(course: Course, deck: DeckStyle) -> Node:
    """The remarks for whatever state the course is in. `deck` is the look of the cards."""
    exercise = course.exercise
    if course.rules:
        return _rules_remarks(course.rules)
    if course.round and course.shows_summary:
        return _summary(course, course.round)
    if not exercise and not course.is_loading:
        return titled_remarks(_("There is nothing to practise here yet."), "muted")
    if not (exercise and exercise.attempt) or exercise.attempt.stage is AttemptStage.JUDGING:
        return waiting_remarks(course.syllabus.helper)
    if exercise.story:
        return story_remarks(exercise.story, exercise.helper, deck)
    if exercise.is_over:
        answer = _answer_remarks(exercise, exercise.attempt)
        return Column(answer, _habit_card(exercise, deck), _closing_note(course, exercise), gap=7)
    question = _question_remarks(course, exercise, exercise.attempt)
    # A lesson names its habit from the start. A puzzle names it only as a hint.
    habit = _habit_card(exercise, deck) if exercise.is_lesson or exercise.shows_habit else None
    return Column(question, _hint_text(exercise), habit, gap=7)


def _instruction_text(text: str, ink: str = "good") -> Node:
    """A bold line that tells the player what to do next, in the theme colour `ink`."""
    return CardText(text, 16, ink, bold=True, id="remark/move")


def _rules_remarks(lesson: RulesLesson) -> Node:
    """The next move of the lesson on the rules, with its rule spelt out the first time."""
    position, move = lesson.position, lesson.next_move
    if move is None:
        text = _(
            "Stuck? Hint gives a move and a reason. Afterwards, Review shows where the game turned."
        )
        return titled_remarks(_("That is the whole game"), "good", body_text(text))
    topic = topic_of(position, move)
    rule = rule_paragraph(position.variant, topic)
    text = (
        ""
        if topic in lesson.topics_shown
        else f"{rule.text} {lessons.how_to_move_text(topic)}".strip()
    )
    to_play = _instruction_text(move_instruction(position, move))
    return titled_remarks(rule.title, "accent", body_text(text), to_play)


def _question_remarks(course: Course, exercise: Exercise, attempt: Attempt) -> Node:
    """Sets the task, while the exercise is waiting for the player's move."""
    if exercise.expects_tempting_move:  # A lesson has the player make the mistake first.
        move = _instruction_text(move_instruction(attempt.start, attempt.mistake.move), "accent")
        text = _("This move is tempting. Play it, and see how it ends.")
        return titled_remarks(_("First, the wrong way"), "accent", body_text(text), move)
    if attempt.stage is AttemptStage.PARTLY_SOLVED:
        return _unfinished_remarks(attempt)
    if course.syllabus.is_from_own_game(exercise.puzzle):
        source = body_text(_("This is from a game of yours."))
        cost = cost_note(costs.star_cost())  # Answering counts as help with that deal.
        return titled_remarks(_("Find a better move"), "accent", source, cost)
    if (
        exercise.is_lesson
        or exercise.puzzle.is_from_own_game
        or exercise.outcome is PuzzleOutcome.FAILED
    ):
        return titled_remarks(_("Now find a better move"), "accent")
    text = plural(
        "A plan of {count} move gains something here that a careless move would lose.",
        "A plan of {count} moves gains something here that a careless move would lose.",
        len(exercise.line),
    )
    footnote = _rating_note(course, exercise)
    return titled_remarks(_("Play the best plan"), "accent", body_text(text), footnote)


def _rating_note(course: Course, exercise: Exercise) -> Node | None:
    """Says whether the puzzle is rated. None once its outcome is settled.

    A solution, a wrong move, a hint or giving up settles it.
    """
    if exercise.outcome:
        return None
    if course.syllabus.entry_of(exercise.puzzle):
        text = _("You have had this one before, with other suits. Your rating stays as it is.")
    else:
        text = _("Your first try is rated. With a hint it is not, and the puzzle comes back.")
    return note(text)


def _unfinished_remarks(attempt: Attempt) -> Node:
    """For a sound move that does not solve the puzzle yet.

    A player who is on the line is told how many moves remain. One who has left it is told which
    card the line aims to move, if there is such a card.
    """
    if moves_left := attempt.line_moves_left:
        text = plural("{count} move to go.", "{count} moves to go.", moves_left)
        return titled_remarks(_("Right so far"), "good", body_text(text))
    goal = payoff_card(attempt.start, attempt.line) if attempt.line else None
    text = ""
    if goal:
        card = card_with_place_note(attempt.position, goal)
        text = _("The aim here is to get {card:the} moving.", card=card)
    return titled_remarks(_("That costs nothing. Go on."), "good", body_text(text))


def _hint_text(exercise: Exercise) -> Node | None:
    """Names the card to move but not where it goes, or says that no card has to move.

    None until that hint has been asked for, and its move is known.
    """
    move, position = exercise.hinted_move, exercise.position
    if move is None:
        return None
    if move.uses_stock:
        return _instruction_text(_("No card has to move now"))
    card = card_with_place_note(position, position.lifted(move)[0])
    return _instruction_text(_("Look at {card:the}", card=card))


def _answer_remarks(exercise: Exercise, attempt: Attempt) -> Node:
    """Praises a solution or, if the player has given up, gives the answer."""
    if attempt.stage is AttemptStage.SOLVED:
        is_first_try = exercise.outcome is PuzzleOutcome.SOLVED
        return solved_remarks(_("Well done!") if is_first_try else _("That is right."), attempt)
    if move := exercise.next_solution_move:  # The player is stepping through the line.
        to_play = _instruction_text(move_instruction(attempt.position, move))
        return titled_remarks(_("The answer"), "good", to_play)
    if attempt.played:  # The whole line has been stepped through.
        return solved_remarks(_("The answer"), attempt)
    # A puzzle from the player's own game has no line, so its mistake is explained as in a review.
    moment = moment_of_mistake(_("The answer"), attempt.mistake, attempt.start)
    return moment_remarks(moment._replace(label=None))


def _habit_card(exercise: Exercise, deck: DeckStyle) -> Node | None:
    """A tile that explains the habit which the exercise teaches. None if it teaches none."""
    return habit_card(exercise.habit, deck) if exercise.habit else None


def _closing_note(course: Course, exercise: Exercise) -> Node | None:
    """After a lesson, how many wins its habit adds. After a puzzle, when it will come back.

    None if the habit's worth has not been measured, or if the puzzle has no schedule. Only one that
    has ever been missed or hinted, or is from the player's own game, has a schedule.
    """
    measurements = yardsticks(course.syllabus.variant)
    if exercise.is_lesson and exercise.habit and measurements:
        worth = habit_worth_text(measurements.worth[exercise.habit])
        return Text(f"{_('What this habit is worth')}: {worth}", 14, "good", bold=True)
    entry = course.syllabus.entry_of(exercise.puzzle)
    if entry and course.answer:
        # Each solution at the first try, with no hint, moves the puzzle on to a longer interval.
        # After the last, it retires.
        days = INTERVAL_DAYS[entry.passes] if entry.passes < len(INTERVAL_DAYS) else None
        return note(lessons.next_repetition_text(days))
    return None


def _summary(course: Course, round: Round) -> Node:
    """The end of a round: the score, the rating, a row for each puzzle, and what comes tomorrow."""
    answers, syllabus = round.answers, course.syllabus
    solved = sum(each.outcome is PuzzleOutcome.SOLVED for each in answers)
    is_mostly_solved = solved > len(answers) / 2
    title = _("{solved} of {total} solved", solved=solved, total=len(answers))
    rating = Text(lessons.rating_text(syllabus.known_rating), 22, bold=True, id="rating")
    streak = None
    if round.is_daily and syllabus.days_in_a_row > 1:
        streak = Text(streak_text(syllabus.days_in_a_row), 15, "accent")
    outlook = None
    if solved < len(answers):
        outlook = note(_("What you missed comes back tomorrow."))
    elif round.is_daily and round.day == syllabus.today:
        outlook = note(_("Done for today. Five new ones come tomorrow."))
    return titled_remarks(
        title,
        "good" if is_mostly_solved else "text",
        Row(rating, _rating_change(round.rating_change(answers[0]), 22)),
        *map(_summary_row, answers),
        streak,
        outlook,
    )


def _summary_row(answer: Answer) -> Node:
    """A disc that shows how one puzzle went, and what the puzzle was about."""
    if answer.habit in set(Habit):
        name = habit_name(Habit(answer.habit))
    elif answer.rating:
        name = _("A plan of several moves")
    else:
        # A puzzle made from the player's own mistake has no rating. Nor has a missed one that a
        # later release dropped from the collection, which is listed in the same way.
        name = _("A game of yours")
    return Row(outcome_discs([answer], places=1), Text(name).growing(60))
