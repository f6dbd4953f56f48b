"""Which deal comes next, and what a deal is called however it was opened."""

from datetime import date

import pytest

from solitaire.engine.moves import DRAW
from solitaire.engine.record import Record
from solitaire.play import dealer
from solitaire.play.statistics import by_level
from solitaire.storage import catalogue
from solitaire.survey.grading import GRADES, has_grade, solve_and_grade
from tests.cases import CORNELIUS, MCCLELLAN

TODAY = date(2027, 1, 10).toordinal()


@pytest.fixture(autouse=True)
def no_past_days(monkeypatch):
    """Here the past year counts, and the date is fixed instead."""
    monkeypatch.setattr(dealer, "today", lambda: TODAY)


@pytest.mark.parametrize("grade", GRADES)
def test_a_new_deal_has_the_grade_asked_for(grade):
    game = dealer.deal_of_level(CORNELIUS, grade)
    assert catalogue.grades(CORNELIUS)[game.seed] == game.level == grade


def test_the_first_deal_is_fair_and_easy(session):
    game = session().game
    assert game.seed in catalogue.fair_seeds(game.variant, "easy")


def test_no_deal_comes_again_until_the_level_is_used_up_and_then_the_oldest_comes_first(
    session, monkeypatch
):
    monkeypatch.setattr(catalogue, "fair_seeds", lambda variant, grade: set(range(9001, 9013)))
    dealt = []
    for _start in range(6):
        opened = session(MCCLELLAN)
        dealt.append(opened.game.seed)
        for _deal in range(4):
            opened.new_deal(MCCLELLAN)
            dealt.append(opened.game.seed)
    assert sorted(dealt[:12]) == list(range(9001, 9013))
    assert dealt[12:] == dealt[:18]


def test_a_seed_that_was_typed_or_dealt_by_another_copy_is_not_dealt(session, monkeypatch):
    monkeypatch.setattr(catalogue, "fair_seeds", lambda variant, grade: set(range(9001, 9041)))
    mine, other = session(Record(MCCLELLAN, 9001, ())), session(Record(MCCLELLAN, 9002, ()))
    for seed in range(9003, 9040):
        other.new_deal(MCCLELLAN, seed)
    other.store.flush()
    mine.games.seeds_dealt(MCCLELLAN)
    mine.store.flush()
    mine.new_deal(MCCLELLAN)
    assert mine.game.seed == 9040


def test_the_deals_of_the_days_around_today_are_dealt_last():
    daily = set(catalogue.daily_seeds(CORNELIUS, range(TODAY - 300, TODAY + 300)))
    medium = catalogue.fair_seeds(CORNELIUS, "medium")
    had = sorted(medium - daily)
    assert dealer.deal_of_level(CORNELIUS, "medium", had).seed in daily
    spare = max(had)
    assert dealer.deal_of_level(CORNELIUS, "medium", had[:-1]).seed == spare


@pytest.mark.parametrize(
    ("seed", "level"), [(9267, "easy"), (1, ""), (228, "hard"), (123456789, "unproven")]
)
def test_a_seed_has_its_level_however_it_is_opened(session, seed, level):
    opened = session(Record(MCCLELLAN, seed, (DRAW,)))
    levels = [opened.game.level]
    opened.new_deal(MCCLELLAN, seed)
    levels.append(opened.game.level)
    opened.restart(opened.game.saved()._replace(level=""))
    assert [*levels, opened.game.level] == [level] * 3


@pytest.mark.parametrize(("ago", "counts"), [(0, True), (1, True), (365, True), (-1, False)])
def test_the_typed_seed_of_a_past_day_is_that_days_deal(session, ago, counts):
    typed = session(Record(MCCLELLAN, catalogue.daily_seed(MCCLELLAN, TODAY - ago), ())).game
    from_calendar = dealer.deal_of_the_day(MCCLELLAN, TODAY - ago)
    assert (typed.level, typed.day) == (from_calendar.level, from_calendar.day * counts)
    assert ("daily" in by_level([typed.account])) == counts


def test_the_quick_test_of_a_grade_agrees_with_the_survey():
    for seed in sorted(catalogue.grades(MCCLELLAN))[:8]:
        grades = [grade for grade in GRADES if has_grade(MCCLELLAN, seed, {grade})]
        assert grades == [solve_and_grade(MCCLELLAN, 10, seed).grade]
