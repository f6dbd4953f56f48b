"""What the review's panel says about the position on the table."""

from solitaire.coach.answers import HOPELESS, Judgement, Label, LastChance
from solitaire.engine.position import Position
from solitaire.play.review.puzzle import Puzzle, Stage
from solitaire.play.review.replay import Purpose, Show
from solitaire.play.review.trial import Trial
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.recovery import Health
from solitaire.ui.widgets.containers import Column
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Node
from solitaire.words import comments as words
from solitaire.words import hindsight
from solitaire.words.language import _
from solitaire.words.moves import instruction, later_steps, short_form

INKS = {Label.GOOD: "good", Label.SLIP: "accent", Label.MISTAKE: "bad", Label.BLUNDER: "bad"}


def is_failing(review: Trial) -> bool:
    return review.helper.recovery.health is Health.FAILING


def at_last_chance(review: Walkthrough) -> bool:
    return review.last_chance == review.replay.cursor and not (review.puzzle or review.show)


def remarks(review: Walkthrough) -> Node:
    judgement, chance = review.judgement, review.findings.chance
    if review.show:
        return on_show(review, review.show)
    if review.puzzle:
        return _on_puzzle(review, review.puzzle)
    if review.no_solution:
        title, text = hindsight.no_solution(review.no_solution)
        return titled(title, "accent", Text(text, 13))
    if chance and at_last_chance(review) and not (review.hides_answer or review.awaited):
        return _on_last_chance(review, chance)
    if review.awaited or not (judgement or review.replay.at_end):
        return titled(words.thinking_text(is_failing(review)), "muted")
    if judgement is None:
        title = _("The game is won.") if review.position.won else _("The last position")
        return titled(title, "accent")
    return _on_move(review, judgement)


def titled(title: str, ink: str, *rest: Node | None) -> Node:
    return Column(Text(title, 15, ink, bold=True, id="remark/title"), *rest, gap=2)


def said(text: str) -> Node | None:
    return Text(text, 13, id="remark/text") if text else None


def _peeks() -> Node:
    return note(_("This help sees the hidden cards."), "remark/peeks")


def no_example(review: Trial) -> Node | None:
    text = _("No one game was found that shows the difference.")
    return note(text) if review.no_example else None


def better_plan(position: Position, judgement: Judgement) -> list[Node]:
    first = _("Better: {move}.", move=instruction(position, judgement.better[0]))
    later = map(note, later_steps(position, judgement.better[:3]))
    return [Text(first, 13, "good", id="remark/better"), *later]


def _on_move(review: Walkthrough, judgement: Judgement) -> Node:
    replay, chance = review.replay, review.findings.chance
    title = f"{replay.cursor + 1}. {short_form(replay.position, judgement.move)}"
    lost = bool(chance and chance.is_lost_at(replay.cursor))
    is_checked = judgement.checked and not judgement.is_rough
    grade, ink = words.odds_text(judgement), "muted"
    if judgement.better or (is_checked and not lost and judgement.odds >= HOPELESS):
        grade, ink = f"{words.label_text(judgement.label)} · {grade}", INKS[judgement.label]
    label = Text(grade, 13, ink, bold=True, id="remark/label")
    if review.hides_answer:
        return titled(title, "text", label, said(words.chances(judgement)))
    better = better_plan(replay.position, judgement) if judgement.better else []
    comment = said(words.comment(judgement, lost))
    return titled(title, "text", label, comment, *better, no_example(review))


def _on_last_chance(review: Walkthrough, chance: LastChance) -> Node:
    replay, found = review.replay, review.hindsight
    title, text = hindsight.last_chance_text(chance, len(replay.moves))
    steps: tuple[str, ...] = ()
    if found:
        text = hindsight.explanation(found, review.findings.checked_at(replay.cursor))
        steps = hindsight.rescue_steps(replay.position, found.rescue)
    rescue = (Text(step, 13, "good") for step in steps)
    return titled(title, "accent", said(text), *rescue, no_example(review), _peeks())


def on_show(review: Trial, show: Show) -> Node:
    line, example = show.line, review.example
    if example is None:
        return titled(
            _("Playing the solution"), "accent", note(_("Your game is as it was.")), _peeks()
        )
    move = short_form(line.start, line.moves[0])
    shuffled = _("This is one way that the unseen cards could lie, played on by the coach.")
    footnote = note(shuffled if line.start.has_unseen else _("The coach plays on from there."))
    if line.purpose is Purpose.WINNING:
        ending = _("The game is won.") if show.replay.at_end else ""
        return titled(_("The better move: {move}", move=move), "good", said(ending), footnote)
    stuck = hindsight.stuck_text(example.stuck) if example.stuck else ""
    ending = f"{_('The game is lost.')} {stuck}".strip() if show.replay.at_end else ""
    attempt = review.puzzle and review.puzzle.attempt
    chances = Text(words.chances(attempt), 13) if attempt else None
    return titled(_("How it fails: {move}", move=move), "bad", chances, said(ending), footnote)


def _on_puzzle(review: Walkthrough, puzzle: Puzzle) -> Node:
    if puzzle.stage is Stage.WRONG and puzzle.attempt:
        title = _("Not that one. Try another move.")
        return titled(title, "bad", Text(words.chances(puzzle.attempt), 13))
    if puzzle.stage is Stage.JUDGING:
        return titled(words.thinking_text(is_failing(review)), "muted")
    if puzzle.stage is Stage.ON_THE_WAY:
        return titled(_("That costs nothing. Go on."), "good")
    played = short_form(puzzle.start, puzzle.mistake.move)
    question = Text(_("You played: {move}.", move=played), 13)
    if puzzle.stage is Stage.ASKING:
        return titled(_("Find a better move"), "accent", question)
    reason = said(words.comment(puzzle.mistake))
    if puzzle.stage is Stage.SOLVED:
        return titled(_("Well done!"), "good", question, reason)
    return titled(
        _("The answer"), "accent", question, reason, *better_plan(puzzle.start, puzzle.mistake)
    )
