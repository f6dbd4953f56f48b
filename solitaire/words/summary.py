"""A review as plain text, for the command line and for programs. It says what the window shows."""

from collections.abc import Sequence

from solitaire.coach.answers import MISTAKE_COST, Conclusion, Ending, Judgement, costliest
from solitaire.engine.position import Position
from solitaire.words.comments import chances_text, comment
from solitaire.words.language import _, as_sentences
from solitaire.words.moments import last_moment, moment_of_move, small_costs_text


def move_text(conclusion: Conclusion, index: int, judgement: Judgement, position: Position) -> str:
    texts = [comment(judgement, position, conclusion.is_lost_at(index))]
    if judgement.better:
        texts.append(chances_text(judgement, position))
    if index in conclusion.got_away:
        texts.append(_("You got away with it."))
    return " ".join(texts)


def summary(
    conclusion: Conclusion, judgements: Sequence[Judgement], positions: Sequence[Position]
) -> str:
    """`positions` has the one before each move, and the last."""
    key, ending = conclusion.key, conclusion.ending
    last = last_moment(conclusion, judgements[-1] if judgements else None)
    if key == len(judgements):
        texts = [last.title, last.text]
    else:
        moment = moment_of_move(conclusion, key, judgements[key], positions[key])
        texts = [moment.title, moment.text]
        if conclusion.winning_guess:
            texts.append(last.text)
        elif ending is not Ending.OPEN:
            texts.append(small_costs_text(conclusion))
        if conclusion.passed_over:
            texts += [bar.label for bar in moment.bars]
    if ending is Ending.OPEN and judgements:
        standing = _("The game is not over. {odds}", odds=last.text)
        if key < len(judgements):
            return as_sentences([standing, *texts])
        is_doubtful = conclusion.small_costs or any(
            each.after.is_vague or each.cost >= MISTAKE_COST for each in judgements
        )
        return as_sentences([standing, "" if is_doubtful else _("You made no mistake.")])
    if ending is Ending.WON:
        result = _("You won, after a close call") if key in conclusion.got_away else _("You won")
        return as_sentences([result, *texts])
    if ending is not Ending.LOST_BY_MOVE:
        risks = (n for n in costliest(dict(enumerate(judgements))) if n in conclusion.got_away)
        if (risk := next(risks, key)) != key:
            texts.append(_("You got away with move {number}", number=risk + 1))
    return as_sentences(texts)
