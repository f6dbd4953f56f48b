"""Games without a window: moves, undo, results, help and automatic moves."""

from random import Random

import pytest

from solitaire import apply, solve
from solitaire.engine.moves import DRAW
from solitaire.engine.record import Record, parse_record
from solitaire.engine.rules import apply_all
from solitaire.play.assists import move_for_click, safe_moves
from solitaire.play.endings import finishing_moves
from solitaire.play.statistics import summarise
from solitaire.storage.rows import Account, SavedReview
from solitaire.survey.players import casual, play_game
from tests.cases import CORNELIUS, MCCLELLAN, ask, ending, prefix, won_record

WIN = won_record(MCCLELLAN)


def figures(session, variant=MCCLELLAN):
    return summarise(ask(session.store, lambda games: games.accounts(variant.key)))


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
    second.switch_to(MCCLELLAN)
    assert (second.game.moves, second.game.clock.seconds) == (2, 42.5)
    second.redo()
    assert second.game.record() == Record(MCCLELLAN, 2**64 - 1, (DRAW,) * 3)
    assert figures(second).played == 0


def test_time_spent_in_the_other_game_is_not_counted(session):
    s = session(parse_record("mcclellan 1"))
    s.play(DRAW)
    s.tick(10, at_table=True)
    s.tick(11, at_table=True)
    s.switch_to(CORNELIUS)
    s.switch_to(MCCLELLAN)
    s.tick(12, at_table=True)
    assert s.game.clock.seconds == 1


def test_the_review_of_a_lost_game_is_dropped_when_the_game_goes_on(session):
    s = session(parse_record("mcclellan 1"))
    s.play(DRAW)
    lost = s.game.id
    s.new_deal(MCCLELLAN, 2)
    s.store.games.save_entries(SavedReview(lost, given_away=0.5, decisions=1, habits=""))
    assert ask(s.store, lambda games: games.review_of(lost))
    s.take_back_deal()
    assert ask(s.store, lambda games: games.review_of(lost)) is None


def test_restart_after_resuming_is_the_same_deal(session):
    first = session(CORNELIUS)
    first.play(DRAW)
    second = session()
    second.restart()
    assert second.position == first.game.positions[0]


def test_win_undo_and_win_again_is_one_win(session):
    s = session()
    s.change_settings(auto_finish="offer")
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
    s.store.flush()
    s.rewind_to(0)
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
    s.play_all(WIN.moves)
    assert (figures(s)[:3], figures(s).best_time) == ((1, 1, 1), None)


def test_streaks_and_records():
    results = [(1, 0, 90, 120), (1, 1, 10, 80), (1, 0, 70, 130), (0, 0, 5, 3), (1, 0, 99, 110)]
    accounts = [Account("won" if won else "lost", *rest) for won, *rest in results]
    assert summarise(accounts)[:7] == (5, 4, 1, 1, 3, 70, 110)


def test_automatic_moves_join_the_step_that_caused_them(session):
    s = session(Record(MCCLELLAN, 1))
    s.store.settings.change(auto_home=True)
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
        for move in play_game(position, casual, Random(seed))[0]:
            position = apply(position, move)
            if rest := finishing_moves(position):
                offers += 1
                assert apply_all(position, rest).won
    assert offers


def test_a_click_prefers_home_then_a_card_then_a_space():
    assert str(move_for_click(ending(MCCLELLAN, "KH QH", "KS"), 0, 1)) == "1-f"
    assert str(move_for_click(ending(MCCLELLAN, "JH KH QH", "", "KS"), 0, 1)) == "1-3"
    assert move_for_click(ending(MCCLELLAN, "KH", "QH"), 0, 1) is None


def test_finish_is_offered_when_a_few_moves_between_piles_are_needed():
    position = ending(MCCLELLAN, "QS KH", "QH KS", "QD KC", "QC KD")
    assert apply_all(position, finishing_moves(position)).won


def test_finish_is_offered_when_no_card_is_buried_even_if_the_piles_are_not_runs():
    position = ending(MCCLELLAN, "KS JS 9S 7S", "QS TS 8S 6S", "KH JH 9H 7H", "QH TH 8H 6H")
    assert len(finishing_moves(position)) == 16


def test_finish_is_not_offered_while_a_card_is_unseen_or_the_win_takes_thought():
    assert not finishing_moves(ending(MCCLELLAN, "QS KH", stock="KS"))
    tangled = ending(CORNELIUS._replace(ranks=5, piles=2), "5S 4S 4S AS 3S", "2S 2S 5S 3S AS")
    assert solve(tangled, 0.3).verdict == "winnable"
    assert not finishing_moves(tangled)


def test_taking_back_a_deal_returns_to_the_game_that_it_replaced(session):
    """The game on the table before it was the other variant's."""
    s = session(Record(MCCLELLAN, 1))
    s.play(DRAW)
    s.switch_to(CORNELIUS)
    s.switch_to(MCCLELLAN)
    s.new_deal(MCCLELLAN, 2)
    s.play_all((DRAW,) * 3)
    s.switch_to(CORNELIUS)
    s.undo()
    assert (s.game.variant, figures(s).played) == (CORNELIUS, 1)
    s.switch_to(MCCLELLAN)
    assert str(s.game.record()) == "mcclellan 2 d d d"


def test_help_marks_the_game_that_a_restart_replaced(session):
    s = session(Record(MCCLELLAN, 1))
    s.play(DRAW)
    s.restart()
    s.note_help("hint")
    s.take_back_deal()
    assert (s.game.moves, s.game.help) == (1, {"hint"})


def test_help_on_a_deal_is_remembered_when_it_is_dealt_again_by_seed(session):
    s = session(Record(MCCLELLAN, 1))
    s.play(DRAW)
    s.note_help("solution")
    s.new_deal(MCCLELLAN, 2)
    s = session(Record(MCCLELLAN, 1))
    s.store.flush()
    s.update()
    assert s.game.help == {"solution"}


def test_dealing_anew_while_finish_is_on_offer_counts_as_a_win(session):
    s = session(prefix(WIN, 0))
    s.play_all(WIN.moves[:-3])
    s.new_deal(MCCLELLAN)
    assert figures(s)[:3] == (1, 1, 0)


def test_a_copy_that_quits_keeps_the_other_copys_help_and_clock(session):
    first = session(Record(MCCLELLAN, 2))
    first.play(DRAW)
    second = session()
    first.game.clock.seconds = 50.0
    first.note_help("hint")
    first.store.flush()
    second.game.clock.seconds = 3.0
    second.save_quietly()
    resumed = session().game
    assert (resumed.help, resumed.clock.seconds) == ({"hint"}, 50)


def test_a_copy_that_only_quits_does_not_change_which_game_resumes(session):
    first = session(Record(MCCLELLAN, 2))
    first.play(DRAW)
    session().new_deal(CORNELIUS, 5)
    first.game.clock.seconds = 9.0
    first.save_quietly()
    assert str(session().game.record()) == "cornelius 5"
