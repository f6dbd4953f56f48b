"""What a review says of a whole game, and the story that shows it."""

from functools import cache
from itertools import accumulate
from random import Random

import pytest

from benchmarks.causes import faults_of
from solitaire import apply, deal, parse_record, review, solve
from solitaire.coach.answers import Ending, Sight
from solitaire.coach.fairness import follow_hints
from solitaire.coach.review.conclusion import conclude
from solitaire.coach.review.hindsight import freed, trapped_cards
from solitaire.coach.review.judge import judge_moves
from solitaire.coach.review.story import story_of
from solitaire.core.view import view_of
from solitaire.engine.record import Record
from solitaire.words.moments import last_moment, moment_of_move
from solitaire.words.sentence import Sentence
from solitaire.words.story import caption
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    casual_record,
    ending,
    named_cases,
    prefix,
    with_unseen_shuffled,
)

CASES = named_cases()
LOST = {name: CASES[name] for name in ("got-away", "could-know", "wrong-card", "no-link")}
LOST |= {"coin-toss": CASES["coin-toss"]}
LOST |= {"other-nine": CASES["other-nine"], "unwinnable": casual_record(MCCLELLAN, 54)}
LOST |= {"dead end at odds of 3 %": casual_record(MCCLELLAN, 63_000_017)}
LOST |= {"cornelius 116": casual_record(CORNELIUS, 116)}
GAMES = LOST | {"silent-win": CASES["silent-win"]}


def nothing():
    pass


@cache
def concluded(record, is_given_up=False):
    start = deal(record.variant, record.seed)
    judgements = list(judge_moves(start, record.moves))
    positions = list(accumulate(record.moves, apply, initial=start))
    return conclude(start, judgements, is_given_up, nothing), judgements, positions


@pytest.mark.parametrize("name", LOST)
def test_what_is_blamed_passes_the_what_if_test(name):
    conclusion, judgements, positions = concluded(LOST[name])
    assert conclusion.ending not in (Ending.OPEN, Ending.WON, Ending.GIVEN_UP)
    assert list(faults_of(conclusion, judgements, positions)) == []


def test_the_what_if_test_can_fail():
    conclusion, judgements, positions = concluded(CASES["got-away"])
    blaming = conclusion._replace(ending=Ending.LOST_BY_MOVE, key=9, trapped=conclusion.trapped[:1])
    assert list(faults_of(blaming, judgements, positions)) == [
        "blames move 10, not None",
        "freeing its cards does not win",
    ]


@pytest.mark.parametrize(
    ("name", "lost_at", "start", "part"),
    [
        ("got-away", None, "No one move lost this game.", "You got away with move 10."),
        (
            "could-know",
            17,
            "The risk at move 17 lost the game.",
            "The Jack of clubs could go there.",
        ),
        ("coin-toss", None, "A fair guess went wrong at move 1.", "5 of diamonds onto the 6 of"),
        ("wrong-card", None, "The game slipped away at move 3.", "cannot tell whether that was"),
        ("silent-win", None, "You won, after a close call.", "got away with move 56."),
        ("unwinnable", None, "This deal could not be won.", ""),
    ],
)
def test_the_summary(name, lost_at, start, part):
    found = review(GAMES[name])
    assert (found.lost_at, found.text[: len(start)]) == (lost_at, start)
    assert part in found.text and "2 of diamonds" not in found.text


def test_a_win_without_a_mistake_has_a_best_find():
    record = Record(MCCLELLAN, 1822, tuple(follow_hints(deal(MCCLELLAN, 1822))[0]))
    conclusion, _, _ = concluded(record)
    assert conclusion.passed_over.better[0] == record.moves[conclusion.key]
    assert review(record).text.startswith(f"You won. Your best find was move {conclusion.key + 1}.")


def test_a_win_with_nothing_to_find_has_a_closest_call():
    record = Record(MCCLELLAN, 1821, tuple(follow_hints(deal(MCCLELLAN, 1821))[0]))
    conclusion, judgements, _ = concluded(record)
    assert judgements[conclusion.key].odds == min(each.odds for each in judgements)
    assert f"Your closest call was move {conclusion.key + 1}." in review(record).text


def test_a_game_that_is_not_over_is_summed_up_without_its_hidden_cards():
    """It is proven lost already, which the player cannot know."""
    conclusion, judgements, positions = concluded(prefix(CASES["could-know"], 18))
    assert (conclusion.ending, conclusion.key, conclusion.first_loss) == (Ending.OPEN, 16, None)
    assert conclude(positions[0], judgements, True, nothing).lost_at == 17


def test_a_game_that_was_given_up_while_the_hints_win_is_not_called_lost():
    assert concluded(parse_record("cornelius 3 d"), True)[0].ending is Ending.GIVEN_UP


@pytest.mark.parametrize(("suits", "blamed"), [("S", "JS"), ("HS", "JH JS"), ("DHS", "")])
def test_cards_are_blamed_only_if_freeing_one_or_two_wins(suits, blamed):
    """In each of these suits, the Queen lies over the Jack and its King lies under both."""
    variant = CORNELIUS._replace(key="single", decks=1)
    position = ending(variant, waste=" ".join(f"K{suit} J{suit} Q{suit}" for suit in suits))
    assert solve(position).verdict == "unwinnable"
    assert " ".join(map(str, trapped_cards(position, nothing))) == blamed


def test_freeing_the_last_face_up_card_of_a_pile_turns_up_the_next():
    position = ending(MCCLELLAN, "KS QS JS")
    position = position._replace(face_down=(2, *position.face_down[1:]))
    after = freed(position, position.tableau[0][-1])
    assert (after.face_down[0], after.cards_home) == (1, position.cards_home + 1)


@pytest.mark.parametrize("name", GAMES)
def test_a_moment_takes_forty_words_at_most(name):
    """A card that is drawn counts as one word."""
    conclusion, judgements, positions = concluded(GAMES[name])
    moments = [
        moment_of_move(conclusion, n, each, positions[n]) for n, each in enumerate(judgements)
    ]
    for moment in (*moments, last_moment(conclusion, judgements[-1])):
        texts = (Sentence.of(text).drawn for text in (moment.title, moment.text, moment.lesson))
        assert len(" ".join(texts).split()) <= 40, moment


@pytest.mark.parametrize("name", ["got-away", "could-know", "no-link", "other-nine", "silent-win"])
def test_a_story_has_six_steps_at_most_and_stops_where_the_game_is_lost(name):
    _, judgements, positions = concluded(GAMES[name])
    number = next(n for n, each in enumerate(judgements) if each.better)
    position, mistake = positions[number], judgements[number]
    story = story_of(position, mistake, False, nothing)
    failing = [step for step in story if step.sight is not Sight.BETTER]
    first, last, better = story[0], failing[-1], story[len(failing)]
    assert len(story) <= 6 and all(map(caption, story))
    assert (first.move, better.move) == (mistake.move, mistake.better[0])
    assert first.before == better.before and view_of(first.before) == view_of(position)
    end = apply(last.before, last.move)
    assert solve(end).verdict == "unwinnable" and last.card not in sum(end.foundations, ())
    assert follow_hints(apply(story[-1].before, story[-1].move))[1]


def test_a_story_of_a_game_that_is_over_is_told_on_the_real_deal():
    record = casual_record(MCCLELLAN, 1822)
    conclusion, judgements, positions = concluded(record)
    position, mistake = positions[conclusion.key], judgements[conclusion.key]
    starts = [story_of(position, mistake, peek, nothing)[0].before for peek in (True, False)]
    assert [start == position for start in starts] == [True, False]


def test_a_story_does_not_depend_on_where_the_unseen_cards_really_lie():
    _, judgements, positions = concluded(CASES["could-know"])
    twin = with_unseen_shuffled(positions[16], Random(1))
    assert story_of(twin, judgements[16], False, nothing) == story_of(
        positions[16], judgements[16], False, nothing
    )
