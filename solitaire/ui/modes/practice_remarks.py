"""What Practice's panel says about the position on the table."""

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.goals import payoff_card
from solitaire.play.practice.course import Course, Puzzles
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.round import Round
from solitaire.play.practice.rules_lesson import RulesLesson, topic_of
from solitaire.play.practice.syllabus import RULES
from solitaire.play.progress import yardsticks
from solitaire.play.repetition import INTERVALS
from solitaire.play.review.attempt import Attempt, Stage
from solitaire.storage.saved_game import ROUND, Answer, PuzzleOutcome
from solitaire.ui import costs
from solitaire.ui.modes.remarks import on_moment, on_solved, on_story, said, thinking, titled
from solitaire.ui.panels.habit_card import habit_card
from solitaire.ui.panels.pips import pips
from solitaire.ui.table.card_art import Deck
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.controls import cost_note
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Node
from solitaire.words import lessons
from solitaire.words.figures import days_text
from solitaire.words.habits import habit_name, worth_text
from solitaire.words.language import _, plural
from solitaire.words.manual import rule_of
from solitaire.words.moments import fault_moment
from solitaire.words.moves import instruction, told_apart


def title_of(course: Course) -> str:
    if not isinstance(course.subject, Puzzles):
        return _("The rules") if course.subject == RULES else habit_name(Habit(course.subject))
    if course.round and course.exercise:
        number = len(course.round.answers) + (course.answer is None)
        if course.round.is_daily and course.round.day < course.syllabus.today:
            return _("Yesterday's puzzle {number} of {total}", number=number, total=ROUND)
        return _("Puzzle {number} of {total}", number=number, total=ROUND)
    return _("Today's five") if course.round and course.round.is_daily else _("Puzzles")


def standing(course: Course) -> Node | None:
    """The round so far, and the rating with what this puzzle has done to it."""
    if not (course.round and course.exercise):
        return None
    rating, change = note(lessons.rating_text(course.syllabus.rating), "rating"), None
    if course.answer and (points := course.round.rating_change(course.answer)):
        change = _change(points, 13)
    return Row(pips(course.round.answers).growing(), rating, change, gap=5)


def _change(points: int, size: float) -> Node:
    ink = "good" if points > 0 else "bad" if points else "muted"
    return Text(lessons.change_text(points), size, ink, bold=True, id="change")


def remarks(course: Course, deck: Deck) -> Node:
    exercise = course.exercise
    if course.rules:
        return _on_rules(course.rules)
    if course.round and course.shows_summary:
        return _summary(course, course.round)
    if not exercise and not course.is_loading:
        return titled(_("There is nothing to practise here yet."), "muted")
    if not (exercise and exercise.attempt) or exercise.attempt.stage is Stage.JUDGING:
        return thinking(course.syllabus.helper)
    if exercise.story:
        return on_story(exercise.story, exercise.helper, deck)
    if exercise.is_over:
        answer = _on_answer(exercise, exercise.attempt)
        return Column(answer, _habit(exercise, deck), _afterwards(course, exercise), gap=7)
    question, is_told = _on_question(course, exercise, exercise.attempt), exercise.shows_habit
    habit = _habit(exercise, deck) if exercise.is_lesson or is_told else None
    return Column(question, _hinted_card(exercise), habit, gap=7)


def _to_do(text: str, ink: str = "good") -> Node:
    return CardText(text, 16, ink, bold=True, id="remark/move")


def _on_rules(lesson: RulesLesson) -> Node:
    position, move = lesson.position, lesson.next_move
    if move is None:
        text = _(
            "Stuck? Hint gives a move and a reason. Afterwards, Review shows where the game turned."
        )
        return titled(_("That is the whole game"), "good", said(text))
    topic = topic_of(position, move)
    rule = rule_of(position.variant, topic)
    text = "" if topic in lesson.topics_shown else f"{rule.text} {lessons.how_to(topic)}".strip()
    return titled(rule.title, "accent", said(text), _to_do(instruction(position, move)))


def _on_question(course: Course, exercise: Exercise, attempt: Attempt) -> Node:
    if exercise.tempts:
        move = _to_do(instruction(attempt.start, attempt.mistake.move), "accent")
        text = _("This move is tempting. Play it, and see how it ends.")
        return titled(_("First, the wrong way"), "accent", said(text), move)
    if attempt.stage is Stage.ON_THE_WAY:
        return _on_the_way(attempt)
    if course.syllabus.is_from_own_game(exercise.puzzle):
        source, cost = said(_("This is from a game of yours.")), cost_note(costs.star_cost())
        return titled(_("Find a better move"), "accent", source, cost)
    if exercise.is_lesson or exercise.puzzle.is_own or exercise.outcome is PuzzleOutcome.FAILED:
        return titled(_("Now find a better move"), "accent")
    text = plural(
        "A plan of {count} move gains something here that a careless move would lose.",
        "A plan of {count} moves gains something here that a careless move would lose.",
        len(exercise.line),
    )
    footnote = ""
    if not exercise.outcome and course.syllabus.entry_of(exercise.puzzle):
        footnote = _("You have had this one before, with other suits. Your rating stays as it is.")
    elif not exercise.outcome:
        footnote = _("Your first try is rated. With a hint it is not, and the puzzle comes back.")
    return titled(
        _("Play the best plan"), "accent", said(text), note(footnote) if footnote else None
    )


def _on_the_way(attempt: Attempt) -> Node:
    """A player who has left the line is told where it leads."""
    if left := attempt.line_moves_left:
        text = plural("{count} move to go.", "{count} moves to go.", left)
        return titled(_("Right so far"), "good", said(text))
    goal = payoff_card(attempt.start, attempt.line) if attempt.line else None
    text = ""
    if goal:
        card = told_apart(attempt.position, goal)
        text = _("The aim here is to get {card:the} moving.", card=card)
    return titled(_("That costs nothing. Go on."), "good", said(text))


def _hinted_card(exercise: Exercise) -> Node | None:
    move, position = exercise.hinted_move, exercise.position
    if move is None:
        return None
    if move.uses_stock:
        return _to_do(_("No card has to move now"))
    return _to_do(_("Look at {card:the}", card=told_apart(position, position.lifted(move)[0])))


def _on_answer(exercise: Exercise, attempt: Attempt) -> Node:
    if attempt.stage is Stage.SOLVED:
        is_first_try = exercise.outcome is PuzzleOutcome.SOLVED
        return on_solved(_("Well done!") if is_first_try else _("That is right."), attempt)
    if move := exercise.answers_next_move:
        return titled(_("The answer"), "good", _to_do(instruction(attempt.position, move)))
    if attempt.played:
        return on_solved(_("The answer"), attempt)
    return on_moment(
        fault_moment(_("The answer"), attempt.mistake, attempt.start)._replace(label=None)
    )


def _habit(exercise: Exercise, deck: Deck) -> Node | None:
    return habit_card(exercise.habit, deck) if exercise.habit else None


def _afterwards(course: Course, exercise: Exercise) -> Node | None:
    marks, entry = yardsticks(course.syllabus.variant), course.syllabus.entry_of(exercise.puzzle)
    if exercise.is_lesson and exercise.habit and marks:
        worth = f"{_('What this habit is worth')}: {worth_text(marks.worth[exercise.habit])}"
        return Text(worth, 14, "good", bold=True)
    if entry and course.answer:
        days = INTERVALS[entry.passes] if entry.passes < len(INTERVALS) else None
        return note(lessons.comes_back(days))
    return None


def _summary(course: Course, round: Round) -> Node:
    answers = round.answers
    solved = sum(each.outcome is PuzzleOutcome.SOLVED for each in answers)
    title = _("{solved} of {total} solved", solved=solved, total=len(answers))
    rating = Text(lessons.rating_text(course.syllabus.rating), 22, bold=True, id="rating")
    days, streak = course.syllabus.days_in_a_row, None
    if round.is_daily and days > 1:
        streak = Text(days_text(days), 15, "accent")
    is_todays = round.is_daily and round.day == course.syllabus.today
    outlook = _("Done for today. Five new ones come tomorrow.") if is_todays else ""
    if solved < len(answers):
        outlook = _("What you missed comes back tomorrow.")
    return titled(
        title,
        "good" if 2 * solved > len(answers) else "text",
        Row(rating, _change(round.rating_change(answers[0]), 22)),
        *map(_summary_row, answers),
        streak,
        note(outlook) if outlook else None,
    )


def _summary_row(answer: Answer) -> Node:
    name = _("A plan of several moves") if answer.rating else _("A game of yours")
    if answer.habit in set(Habit):
        name = habit_name(Habit(answer.habit))
    return Row(pips([answer], places=1), Text(name).growing(60))
