from random import Random

import pytest

from solitaire import apply, solve
from solitaire.engine.moves import DRAW
from solitaire.engine.record import Record, parse_record
from solitaire.engine.rules import apply_all
from solitaire.play.assists import best_move, finishing_moves, safe_moves
from solitaire.play.dealer import choose_seed
from solitaire.play.statistics import summarise
from solitaire.solver.players import casual, play_out
from solitaire.storage import catalogue
from solitaire.storage.saved_game import Outcome
from tests.cases import CORNELIUS, MCCLELLAN, ending, prefix, won_record

WIN = won_record(MCCLELLAN)


def figures(session, variant=MCCLELLAN):
    return summarise(session.store.read(lambda games: games.outcomes(variant.key), None))


def win(session):
    session.new_deal(MCCLELLAN, WIN.seed)
    for move in WIN.moves:
        session.play(move)


def test_a_game_resumes_with_its_history_and_clock_one_per_variant(session):
    first = session(Record(MCCLELLAN, 2**64 - 1))
    for _ in range(3):
        first.play(DRAW)
    first.game.clock.seconds = 42.5
    first.undo()
    first.new_deal(CORNELIUS, 7)
    first.play(DRAW)
    second = session()
    assert str(second.game.record()) == "cornelius 7 d"
    second.switch_to_next()
    assert (second.game.moves, second.game.clock.seconds) == (2, 42.5)
    second.redo()
    assert second.game.record() == Record(MCCLELLAN, 2**64 - 1, (DRAW,) * 3)
    assert figures(second).played == 0


def test_restart_after_resuming_is_the_same_deal(session):
    first = session(CORNELIUS)
    first.play(DRAW)
    second = session()
    second.restart()
    assert second.position == first.game.positions[0]


def test_win_undo_and_win_again_is_one_win(session):
    s = session()
    win(s)
    s.undo()
    s.play(WIN.moves[-1])
    s.undo()
    s.new_deal(MCCLELLAN)
    assert figures(s)[:3] == (1, 1, 0)
    assert figures(s).fewest_moves == len(WIN.moves)


@pytest.mark.parametrize(
    "leave",
    [
        lambda s: s.new_deal(MCCLELLAN),
        lambda s: s.restart(),
        lambda s: s.open_record(parse_record("mcclellan 9 d")),
    ],
    ids=["new deal", "restart", "record"],
)
def test_leaving_a_game_is_a_loss_that_can_be_taken_back_even_after_quitting(session, leave):
    s = session(Record(MCCLELLAN, 1))
    s.play(DRAW)
    leave(s)
    assert figures(s)[:2] == (1, 0)
    s = session()
    s.go_to(0)
    s.undo()
    assert (str(s.game.record()), figures(s).played) == ("mcclellan 1 d", 0)


def test_opening_a_record_at_start_abandons_the_saved_game(session):
    session(Record(MCCLELLAN, 1)).play(DRAW)
    assert figures(session(Record(MCCLELLAN, 2))).played == 1


def test_a_deal_with_no_move_and_a_pasted_win_count_for_nothing(session):
    s = session(WIN)
    s.new_deal(MCCLELLAN)
    s.new_deal(MCCLELLAN)
    assert figures(s).played == 0


def test_help_is_told_apart_and_survives_a_restart(session):
    s = session(prefix(WIN, 0))
    s.note_help("hint")
    s.restart()
    for move in WIN.moves:
        s.play(move)
    assert (figures(s)[:3], figures(s).best_time) == ((1, 1, 1), None)


def test_streaks_and_records():
    results = [(1, 0, 90, 120), (1, 1, 10, 80), (1, 0, 70, 130), (0, 0, 5, 3), (1, 0, 99, 110)]
    assert summarise([Outcome(*result) for result in results])[:7] == (5, 4, 1, 1, 3, 70, 110)


def test_automatic_moves_join_the_step_that_caused_them(session):
    s = session(Record(MCCLELLAN, 1))
    s.change_settings(auto_home=True)
    s.play(DRAW)
    assert str(s.game.record()) == "mcclellan 1 d w-f"
    s.undo()
    assert s.game.moves == 0


def test_automatic_moves_leave_a_card_that_is_still_needed():
    short = CORNELIUS._replace(ranks=5, piles=2)
    position = ending(short, "5S 4S 4S AS 3S", "2S 2S 5S 3S AS")
    moves = safe_moves(position)
    assert [str(move) for move in moves] == ["2-f"]
    assert solve(apply_all(position, moves), 0.3).verdict == "winnable"


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_an_offer_to_finish_always_finishes(variant):
    offers = 0
    for seed in range(12):
        position = Record(variant, seed).position()
        for move in play_out(position, casual, Random(seed))[0]:
            position = apply(position, move)
            if rest := finishing_moves(position):
                offers += 1
                assert apply_all(position, rest).won
    assert offers


def test_a_click_prefers_home_then_a_card_then_a_space():
    assert str(best_move(ending(MCCLELLAN, "KH QH", "KS"), 0, 1)) == "1-f"
    assert str(best_move(ending(MCCLELLAN, "JH KH QH", "", "KS"), 0, 1)) == "1-3"
    assert best_move(ending(MCCLELLAN, "KH", "QH"), 0, 1) is None


@pytest.mark.parametrize("grade", catalogue.GRADES)
def test_a_new_deal_has_the_grade_asked_for(grade):
    assert catalogue.grades(CORNELIUS)[choose_seed(CORNELIUS, grade)] == grade


def test_the_first_deal_is_winnable(session):
    game = session().game
    assert game.seed in catalogue.grades(game.variant)
