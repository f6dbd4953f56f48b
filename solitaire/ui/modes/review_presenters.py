"""Decides the comments, buttons, arrows and highlights for each thing that a review can show.

A review shows one of five things at a time, and each has a *presenter* function here:

- a `Replay`: the game itself, stopped before one of its moves or playing through them;
- a `Story` (Show why): example games in which a mistake fails and the better plan works;
- an `Attempt` (Try again): the player looks for a better move;
- a `ShownSolution` (Show me): the solver's winning moves, played on a copy of the position;
- a `ShownLastChance` (Last chance): the last position that is proven to be winnable.

The last two are *peeks*, since they use the hidden cards. The review's *moments* are the moves that
Next moment leads the player through, and the *key moment* is the one with most to teach. A
`ReviewMoment` is the comment on any one position. A *fault* is a move for which the coach has a
better plan.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solitaire.play.review.attempt import Attempt, AttemptStage
from solitaire.play.review.peeks import ShownLastChance, ShownSolution
from solitaire.play.review.replay import Replay
from solitaire.play.review.story import Story
from solitaire.play.review.walkthrough import ReviewState
from solitaire.recovery import Health
from solitaire.ui.modes.remarks import (
    body_text,
    main_button,
    moment_remarks,
    solved_remarks,
    story_buttons,
    story_highlights,
    story_remarks,
    titled_remarks,
    waiting_remarks,
)
from solitaire.ui.table.card_art import DeckStyle
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.controls import Button
from solitaire.ui.widgets.labels import note
from solitaire.ui.widgets.node import Action, Node
from solitaire.words import hindsight
from solitaire.words.figures import percent
from solitaire.words.language import _
from solitaire.words.moments import moment_of_last_position, moment_of_mistake, moment_of_move
from solitaire.words.moves import brief_move_label

# The progress stays below 100 % until the game has been summed up, which follows the last check.
_MAX_PROGRESS = 0.99


class Presentation(NamedTuple):
    """What the panel and the table show for the review's current state."""

    remarks: Node  # The panel's comments on the position.
    buttons: list[Button]  # For the foot of the panel. The primary one, if any, is last.
    arrows: tuple[Arrow, ...] = ()
    # Highlights in addition to those of the cards that the remarks name. None turns off both kinds.
    marks: tuple[Highlight, ...] | None = ()


class ReviewControls(NamedTuple):
    """What the presenters need from the reviewing mode: its buttons, actions and settings."""

    deck: DeckStyle  # The look of the cards, for pictures in the remarks.
    back: Button  # Leaves an attempt or a peek.
    list_toggle: Button  # Switches between the report and the list of moves.
    is_listing_moves: bool  # If so, the remarks are cut short to leave room for the list.
    close: Action  # Leaves the review.
    play_from_here: Callable[[bool], Button]  # Makes that primary button, enabled if given True.


def present(review: ReviewState, controls: ReviewControls) -> Presentation:
    """Calls the presenter for whatever the review is showing."""
    match review.showing:
        case Replay():
            return _replay(review, controls)
        case Story() as story:
            return _story(review, controls, story, _("Done"), review.back_to_replay)
        case Attempt() as attempt:
            return _attempt(review, controls, attempt)
        case ShownSolution() as solution:
            return _solution(review, controls, solution)
        case ShownLastChance() as shown:
            return _last_chance(review, controls, shown)


def _replay(review: ReviewState, controls: ReviewControls) -> Presentation:
    """The comment on the next move or on the final position, or the progress until one is known."""
    findings, replay, judgement = review.findings, review.replay, review.judgement
    if review.next_moment is not None:
        main = main_button(_("Next moment"), partial(review.seek, review.next_moment))
    elif findings.conclusion:
        main = main_button(_("Done"), controls.close)
    else:
        main = main_button(_("Next moment"), None)
    buttons = [controls.list_toggle, main]
    arrows = _replay_arrows(review)
    if judgement and not review.awaits_key_moment:
        moment = moment_of_move(findings.conclusion, replay.cursor, judgement, replay.position)
    elif findings.conclusion:
        moment = moment_of_last_position(findings.conclusion, findings.judgements)
    else:
        return Presentation(_progress_remarks(review), buttons, arrows)
    if controls.is_listing_moves:
        moment = moment._replace(bars=(), lesson="", outcome="")
    marks = None if replay.is_playing else ()
    return Presentation(moment_remarks(moment), buttons, arrows, marks)


def _replay_arrows(review: ReviewState) -> tuple[Arrow, ...]:
    """An arrow for the move played next and, if that was a fault, one for a better move.

    There are none while the replay runs, at its end, or until the review first goes to a move.
    """
    replay, judgement, conclusion = review.replay, review.judgement, review.findings.conclusion
    if replay.is_playing or replay.is_at_end or review.awaits_key_moment:
        return ()
    if judgement and conclusion:
        judgement = conclusion.judgement_to_show(replay.cursor, judgement)
    if judgement and judgement.better:
        return Arrow(judgement.move, "bad"), Arrow(judgement.better_move, "good")
    return (Arrow(replay.moves[replay.cursor], "spoken"),)


def _progress_remarks(review: ReviewState) -> Node:
    """Says what share of the game's moves the coach has checked."""
    checked = len(review.findings.judgements)
    if not checked or review.helper.recovery.health is Health.FAILING:
        return waiting_remarks(review.helper)
    share = percent(min(_MAX_PROGRESS, checked / len(review.replay.moves)))
    return titled_remarks(_("Checking each move: {share}", share=share), "muted")


def _story(
    review: ReviewState, controls: ReviewControls, story: Story, leave_label: str, leave: Action
) -> Presentation:
    """One step of a story. `leave_label` and `leave` make the button that ends the story."""
    remarks = story_remarks(story, review.helper, controls.deck)
    buttons = story_buttons(story, leave_label, leave)
    return Presentation(remarks, buttons, marks=story_highlights(story))


def _attempt(review: ReviewState, controls: ReviewControls, attempt: Attempt) -> Presentation:
    """Try again: the question, the story of a wrong answer, or the outcome."""
    if attempt.failure_story:
        return _story(review, controls, attempt.failure_story, _("Try again"), attempt.undo)
    if attempt.is_over:
        return _finished_attempt(review, controls, attempt)
    buttons = [controls.back, Button("answer", _("Show the answer"), attempt.give_up)]
    if attempt.stage is AttemptStage.JUDGING:
        return Presentation(waiting_remarks(review.helper), buttons)
    if attempt.stage is AttemptStage.PARTLY_SOLVED:
        return Presentation(titled_remarks(_("That costs nothing. Go on."), "good"), buttons)
    played = _("You played: {move}.", move=brief_move_label(attempt.start, attempt.mistake.move))
    remarks = titled_remarks(_("Find a better move"), "accent", body_text(played))
    return Presentation(remarks, buttons, marks=None)


def _finished_attempt(
    review: ReviewState, controls: ReviewControls, attempt: Attempt
) -> Presentation:
    """Praise or the answer, with a button to try the next moment if that is a fault too."""
    buttons = [controls.back]
    next_index = review.next_moment
    if next_index is not None:
        next_judgement = review.findings.judgement_at(next_index)
        if next_judgement and next_judgement.better:
            buttons.append(main_button(_("Next decision"), partial(review.try_again, next_index)))
    if attempt.stage is AttemptStage.SOLVED:
        # A right move that would reveal a card is not played, but shown as an arrow.
        arrows = (Arrow(attempt.withheld_move, "good"),) if attempt.withheld_move else ()
        return Presentation(solved_remarks(_("Well done!"), attempt), buttons, arrows)
    mistake = attempt.mistake
    answer = moment_of_mistake(_("The answer"), mistake, attempt.start)._replace(label=None)
    both_moves = Arrow(mistake.move, "bad"), Arrow(mistake.better_move, "good")
    return Presentation(moment_remarks(answer), buttons, both_moves)


def _solution(
    review: ReviewState, controls: ReviewControls, solution: ShownSolution
) -> Presentation:
    """Show me: the winning moves as they play, or the reason why there are none to show."""
    replay = solution.replay  # None unless the solver has found a win.
    label = _("Pause") if replay and replay.is_playing else _("Play on")
    toggle = replay.toggle_playing if replay and not replay.is_at_end else None
    buttons = [controls.back, main_button(label, toggle)]
    if solution.verdict is None:
        return Presentation(waiting_remarks(review.helper), buttons)
    if replay:
        assurance = note(_("Your game is as it was."))
        return Presentation(titled_remarks(_("Playing the solution"), "accent", assurance), buttons)
    title, text = hindsight.no_solution_text(solution.verdict)
    return Presentation(titled_remarks(title, "accent", body_text(text)), buttons)


def _last_chance(
    review: ReviewState, controls: ReviewControls, shown: ShownLastChance
) -> Presentation:
    """Last chance: the last winnable position, with the losing and the saving move if known."""
    chance, replay = shown.chance, review.replay
    buttons = [controls.back, controls.play_from_here(chance is not None)]
    if chance is None:
        return Presentation(waiting_remarks(review.helper), buttons)
    title, text = hindsight.last_chance_text(chance, shown.position, len(replay.moves))
    arrows: tuple[Arrow, ...] = ()
    if chance.rescue:
        arrows = Arrow(replay.moves[replay.cursor], "bad"), Arrow(chance.rescue[0], "good")
    return Presentation(titled_remarks(title, "accent", body_text(text)), buttons, arrows)
