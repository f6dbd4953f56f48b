"""One presenter for each thing that a review can show. It gives the remarks, marks and buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solitaire.play.review.attempt import Attempt, Stage
from solitaire.play.review.peeks import ShownLastChance, ShownSolution
from solitaire.play.review.replay import Replay
from solitaire.play.review.story import Story
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.recovery import Health
from solitaire.ui.modes.remarks import (
    MAIN_BUTTON,
    body_text,
    moment_remarks,
    solved_remarks,
    story_buttons,
    story_highlights,
    story_remarks,
    titled_remarks,
    waiting_remarks,
)
from solitaire.ui.table.card_art import Deck
from solitaire.ui.table.spots import Arrow, Highlight
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.labels import note
from solitaire.ui.widgets.node import Action, Node
from solitaire.words import hindsight
from solitaire.words.figures import percent
from solitaire.words.language import _
from solitaire.words.moments import fault_moment, last_moment, moment_of_move
from solitaire.words.moves import brief_form


class Presentation(NamedTuple):
    remarks: Node
    buttons: list[Button]  # The last leads on.
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Highlight, ...] | None = ()  # Beside those of the named cards. None hides all.


class ReviewControls(NamedTuple):
    """What the presenters need of the mode."""

    deck: Deck
    back: Button  # It leaves an attempt or a peek.
    list_toggle: Button
    is_listing_moves: bool  # Then a moment is told in brief, so that the list has room.
    close: Action
    play_from_here: Callable[[bool], Button]  # As the main button, enabled or not.


def present(review: Walkthrough, controls: ReviewControls) -> Presentation:
    match review.showing:
        case Replay():
            return _replay(review, controls)
        case Story() as story:
            return _story(review, controls, story, _("Done"), review.back_to_moment)
        case Attempt() as attempt:
            return _attempt(review, controls, attempt)
        case ShownSolution() as solution:
            return _solution(review, controls, solution)
        case ShownLastChance() as shown:
            return _last_chance(review, controls, shown)


def _main_button(label: str, action: Action | None) -> Button:
    return Button(MAIN_BUTTON, label, action, Look.PRIMARY)


def _replay(review: Walkthrough, controls: ReviewControls) -> Presentation:
    found, replay, judgement = review.findings, review.replay, review.judgement
    number = review.next_moment
    onward = _main_button(
        _("Next moment"), None if number is None else partial(review.seek, number)
    )
    if found.conclusion and number is None:
        onward = _main_button(_("Done"), controls.close)
    buttons, arrows = [controls.list_toggle, onward], tuple[Arrow, ...]()
    if not (replay.playing or replay.at_end or review.is_opening):
        arrows = (Arrow(replay.moves[replay.cursor], "spoken"),)
        shown = judgement
        if judgement and found.conclusion:
            shown = found.conclusion.shown(replay.cursor, judgement)
        if shown and shown.better:
            arrows = Arrow(shown.move, "bad"), Arrow(shown.better_move, "good")
    if judgement and not review.is_opening:
        moment = moment_of_move(found.conclusion, replay.cursor, judgement, replay.position)
    elif found.conclusion:
        moment = last_moment(found.conclusion, found.judgements)
    else:
        return Presentation(_progress_remarks(review), buttons, arrows)
    if controls.is_listing_moves:
        moment = moment._replace(bars=(), lesson="", outcome="")
    return Presentation(moment_remarks(moment), buttons, arrows, None if replay.playing else ())


def _progress_remarks(review: Walkthrough) -> Node:
    checked = len(review.findings.judgements)
    if not checked or review.helper.recovery.health is Health.FAILING:
        return waiting_remarks(review.helper)
    share = percent(min(0.99, checked / len(review.replay.moves)))
    return titled_remarks(_("Checking each move: {share}", share=share), "muted")


def _story(
    review: Walkthrough, controls: ReviewControls, story: Story, leave_label: str, leave: Action
) -> Presentation:
    remarks = story_remarks(story, review.helper, controls.deck)
    return Presentation(
        remarks, story_buttons(story, leave_label, leave), (), story_highlights(story)
    )


def _attempt(review: Walkthrough, controls: ReviewControls, attempt: Attempt) -> Presentation:
    if attempt.failure:
        return _story(review, controls, attempt.failure, _("Try again"), attempt.undo)
    mistake = attempt.mistake
    if not attempt.is_over:
        buttons = [controls.back, Button("answer", _("Show the answer"), attempt.give_up)]
        if attempt.stage is Stage.JUDGING:
            return Presentation(waiting_remarks(review.helper), buttons)
        if attempt.stage is Stage.ON_THE_WAY:
            return Presentation(titled_remarks(_("That costs nothing. Go on."), "good"), buttons)
        played = _("You played: {move}.", move=brief_form(attempt.start, mistake.move))
        return Presentation(
            titled_remarks(_("Find a better move"), "accent", body_text(played)), buttons, (), None
        )
    buttons, number = [controls.back], review.next_moment
    if number is not None and (later := review.findings.checked_at(number)) and later.better:
        buttons.append(_main_button(_("Next decision"), partial(review.try_again, number)))
    if attempt.stage is Stage.SOLVED:
        arrows = (Arrow(attempt.unplayed, "good"),) if attempt.unplayed else ()
        return Presentation(solved_remarks(_("Well done!"), attempt), buttons, arrows)
    answer = moment_remarks(
        fault_moment(_("The answer"), mistake, attempt.start)._replace(label=None)
    )
    return Presentation(
        answer, buttons, (Arrow(mistake.move, "bad"), Arrow(mistake.better_move, "good"))
    )


def _solution(
    review: Walkthrough, controls: ReviewControls, solution: ShownSolution
) -> Presentation:
    replay = solution.replay
    label = _("Pause") if replay and replay.playing else _("Play on")
    buttons = [
        controls.back,
        _main_button(label, replay.toggle_playing if replay and not replay.at_end else None),
    ]
    if solution.verdict is None:
        return Presentation(waiting_remarks(review.helper), buttons)
    if replay:
        remarks = titled_remarks(
            _("Playing the solution"), "accent", note(_("Your game is as it was."))
        )
        return Presentation(remarks, buttons)
    title, text = hindsight.no_solution(solution.verdict)
    return Presentation(titled_remarks(title, "accent", body_text(text)), buttons)


def _last_chance(
    review: Walkthrough, controls: ReviewControls, shown: ShownLastChance
) -> Presentation:
    chance, replay = shown.chance, review.replay
    buttons = [controls.back, controls.play_from_here(chance is not None)]
    if chance is None:
        return Presentation(waiting_remarks(review.helper), buttons)
    title, text = hindsight.last_chance_text(chance, shown.position, len(replay.moves))
    arrows: tuple[Arrow, ...] = ()
    if chance.rescue:
        arrows = Arrow(replay.moves[replay.cursor], "bad"), Arrow(chance.rescue[0], "good")
    return Presentation(titled_remarks(title, "accent", body_text(text)), buttons, arrows)
