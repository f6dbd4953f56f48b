"""Tests of a review's summary of a whole game, and of the *story* that shows why a move lost.

The *what-if test* of a blamed move: the real deal is won from before it, and lost from after it.
"""

from functools import cache
from itertools import accumulate, islice, pairwise
from random import Random

import pytest

from benchmarks.causes import faults_of
from solitaire import apply, deal, legal_moves, parse_record, review, solve
from solitaire.coach.answers import UNDECIDED_ODDS, Ending, StepKind
from solitaire.coach.fairness import follow_hints
from solitaire.coach.review.conclusion import conclude
from solitaire.coach.review.judge import judge_moves
from solitaire.coach.review.story import story_of
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW, REDEAL, WASTE
from solitaire.engine.record import Record
from solitaire.words.moments import moment_of_last_position, moment_of_move
from solitaire.words.sentence import Sentence
from solitaire.words.story import skipped_moves_text, story_step_caption
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    casual_record,
    named_cases,
    prefix,
    with_unseen_shuffled,
)

CASES = named_cases()
# Lost games, by name.
LOST = {
    name: CASES[name]
    for name in ("got-away", "could-know", "wrong-card", "no-link", "coin-toss", "other-nine")
}
LOST |= {"unwinnable": casual_record(MCCLELLAN, 54)}
LOST |= {"dead end at odds of 3 %": casual_record(MCCLELLAN, 63_000_017)}
LOST |= {"cornelius 116": casual_record(CORNELIUS, 116)}
GAMES = LOST | {"silent-win": CASES["silent-win"]}


def never_cancel():
    """A checkpoint that lets every long job run to its end."""


@cache
def concluded(record, is_given_up=False):
    """Return a game's conclusion, the judgement of each move, and every position."""
    start = deal(record.variant, record.seed)
    judgements = list(judge_moves(start, record.moves))
    positions = list(accumulate(record.moves, apply, initial=start))
    return conclude(start, judgements, is_given_up, never_cancel), judgements, positions


@pytest.mark.parametrize("name", LOST)
def test_what_is_blamed_passes_the_what_if_test(name):
    conclusion, judgements, positions = concluded(LOST[name])
    assert conclusion.ending not in (Ending.OPEN, Ending.WON, Ending.GIVEN_UP)
    assert list(faults_of(conclusion, judgements, positions)) == []


def test_the_what_if_test_can_fail():
    conclusion, judgements, positions = concluded(CASES["got-away"])
    blaming = conclusion._replace(lost_at=10)
    assert list(faults_of(blaming, judgements, positions)) == ["blames move 10, not None"]


@pytest.mark.parametrize(
    ("name", "lost_at", "start", "part"),
    [
        (
            "wrong-lesson",
            9,
            "Move 8 cost you most. Drawing buries the Ace",
            "lost this deal was move 9.",
        ),
        ("could-know", 17, "You made no mistake.", "A small slip at move 17 happened to lose"),
        ("same-trap", 58, "Move 58 cost you most.", "On this deal, your move lost the game."),
        ("could-and-could-not", None, "This deal could not be won", "Move 8 cost you most."),
        ("ignored-ace", 13, "You drew over a playable card 8 times. ", "Drawing buries"),
        ("silent-win", None, "You won. Move 56 cost you most.", "Better: "),
    ],
)
def test_the_summary_leads_with_the_costliest_decision_or_pattern(name, lost_at, start, part):
    found = review(CASES[name])
    assert (found.lost_at, found.text[: len(start)]) == (lost_at, start)
    assert part in found.text and "got away" not in found.text


def test_a_patterns_count_is_that_of_the_game():
    conclusion, judgements, positions = concluded(CASES["ignored-ace"])
    playable = (any(move.source == WASTE for move in legal_moves(each)) for each in positions)
    assert conclusion.pattern.times == sum(islice(playable, len(judgements))) == 8


def test_a_game_with_no_mistake_is_told_so_and_no_more():
    assert review(CASES["coin-toss"]).text == "You made no mistake. This one was down to luck."
    assert review(CASES["empty-win"]).text == "You won. You made no mistake."


def test_a_game_is_not_called_free_of_mistakes_where_the_coach_could_not_tell():
    conclusion, judgements, positions = concluded(CASES["coin-toss"])
    vague = [judgements[0]._replace(after=UNDECIDED_ODDS), *judgements[1:]]
    conclusion = conclude(positions[0], vague, False, never_cancel)
    assert moment_of_last_position(conclusion, vague).title == "The coach found no clear mistake"


def test_a_game_that_is_not_over_is_summed_up_without_its_hidden_cards():
    """This game is already lost with its real cards, which the player cannot know."""
    conclusion, judgements, positions = concluded(prefix(CASES["could-know"], 18))
    assert (conclusion.ending, conclusion.lost_at, conclusion.first_loss) == (
        Ending.OPEN,
        None,
        None,
    )
    assert conclude(positions[0], judgements, True, never_cancel).lost_at == 17


def test_a_game_that_was_given_up_while_the_hints_win_is_not_called_lost():
    assert concluded(parse_record("cornelius 3 d"), True)[0].ending is Ending.GIVEN_UP


@pytest.mark.parametrize("name", GAMES)
def test_a_moment_takes_sixty_words_at_most(name):
    """A moment is one page of a review. A card that is shown as a picture counts as one word."""
    conclusion, judgements, positions = concluded(GAMES[name])
    moments = [
        moment_of_move(conclusion, n, each, positions[n]) for n, each in enumerate(judgements)
    ]
    for moment in (*moments, moment_of_last_position(conclusion, judgements)):
        texts = (
            Sentence.of(text).with_placeholders
            for text in (moment.title, moment.text, moment.lesson)
        )
        assert len(" ".join(texts).split()) <= 60, moment


@pytest.mark.parametrize("name", ["got-away", "could-know", "no-link", "other-nine", "silent-win"])
def test_a_story_ends_on_a_card_whose_fate_differs_and_announces_all_skipped_moves(name):
    _, judgements, positions = concluded(GAMES[name])
    number = next(n for n, each in enumerate(judgements) if each.better)
    position, mistake = positions[number], judgements[number]
    story = story_of(position, mistake, False, never_cancel)
    first, stuck, better, freed = *story[:3], story[-1]
    assert len(story) <= 5 and all(map(story_step_caption, story))
    assert (first.move, stuck.kind, freed.kind) == (mistake.move, StepKind.STUCK, StepKind.FREED)
    assert better.moves_skipped == 0 and better.move == mistake.better_move
    assert first.before == better.before and view_of(first.before) == view_of(position)
    assert solve(stuck.after).verdict == "unwinnable" and follow_hints(freed.after)[1]
    assert stuck.card not in sum(stuck.after.foundations, ())
    assert freed.before.lifted(freed.move)[0] == stuck.card
    for earlier, later in pairwise(story):
        assert later.before == earlier.after or later is better or skipped_moves_text(later)


@pytest.mark.parametrize("both_win", [True, False])
def test_no_story_is_told_if_the_hints_end_alike_after_either_move(monkeypatch, both_win):
    _, judgements, positions = concluded(CASES["could-know"])
    assert story_of(positions[16], judgements[16], False, never_cancel)
    monkeypatch.setattr("solitaire.coach.review.story.hints_win", lambda _: both_win)
    monkeypatch.setattr("solitaire.coach.review.story.follow_hints", lambda _: ((), both_win))
    assert story_of(positions[16], judgements[16], False, never_cancel) == []


def test_a_story_of_a_game_that_is_over_is_told_on_the_real_deal():
    record = casual_record(MCCLELLAN, 1822)
    conclusion, judgements, positions = concluded(record)
    position, mistake = positions[conclusion.lost_at - 1], judgements[conclusion.lost_at - 1]
    starts = [story_of(position, mistake, peek, never_cancel)[0].before for peek in (True, False)]
    assert [start == position for start in starts] == [True, False]


def test_a_story_does_not_depend_on_where_the_unseen_cards_really_lie():
    _, judgements, positions = concluded(CASES["could-know"])
    twin = with_unseen_shuffled(positions[16], Random(1))
    assert story_of(twin, judgements[16], False, never_cancel) == story_of(
        positions[16], judgements[16], False, never_cancel
    )


def test_a_player_who_only_draws_is_told_so_although_the_odds_are_too_vague_to_add_up():
    conclusion, judgements, positions = concluded(
        Record(CORNELIUS, 6532, (DRAW,) * 64 + (REDEAL,) + (DRAW,) * 12)
    )
    key = conclusion.key_index
    moment = moment_of_move(conclusion, key, judgements[key], positions[key])
    assert moment.title.startswith("You drew ") and conclusion.pattern.cost is None
    assert "Better: " in moment.text
