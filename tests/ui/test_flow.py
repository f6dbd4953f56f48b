"""What spares a player wasted effort: automatic moves, and a word when a game is hopeless."""

import pygame

from solitaire import parse_record, solve
from solitaire.coach.hopeless import is_hopeless
from solitaire.core.verdict import Verdict
from solitaire.play import hopeless_watch
from solitaire.storage.settings import Settings
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    POSITIONS,
    casual_record,
    ending,
    parse_settings,
    prefix,
    won_record,
)
from tests.window import helpers


def test_a_new_players_routine_ending_plays_itself_and_one_undo_takes_it_back(window):
    record = won_record(MCCLELLAN)
    w, moves = window(prefix(record, 0), auto_finish=Settings().auto_finish), iter(record.moves)
    while not w.position.won:
        before, move = w.position, next(moves)
        w.session.play(move)
    assert w.game.cursor < len(record.moves) - 10
    w.keys("ctrl+z")
    assert w.position == before
    w.session.play(move)
    w.settle()
    assert (w.position.won, w.notice.title) == (False, "The rest is routine")


def test_a_player_of_an_earlier_release_is_still_asked_before_a_finish():
    assert parse_settings(b'{"format": 2}').auto_finish == "offer"
    assert parse_settings(b'{"format": 3}').auto_finish == "automatic"


def send_three_safe_cards_home(w):
    w.arrange(ending(MCCLELLAN, "KS JS", "KH JH", "KD JD", "KC JC", "QS QH QD QC"))
    for pile in range(3):
        assert w.notice is None
        w.click(w.at(pile), times=2)


def test_safe_cards_are_offered_to_go_home_after_three_by_hand(window):
    w = window("mcclellan 1", auto_finish="off")
    send_three_safe_cards_home(w)
    w.use("notice/yes")
    assert (w.session.settings.auto_home, w.position.won) == (True, True)


def test_that_offer_is_made_only_once(window):
    w = window("mcclellan 1", auto_finish="off")
    send_three_safe_cards_home(w)
    w.use("notice/no")
    assert w.session.settings.auto_home_offered
    w.keys("ctrl+z", "ctrl+z", "ctrl+z")
    send_three_safe_cards_home(w)
    assert (w.notice, w.session.settings.auto_home) == (None, False)


LOST = casual_record(CORNELIUS, 500)
BAD_NEWS = "This game can no longer be won"


def play_until_told(w):
    for move in LOST.moves[w.game.moves :]:
        w.session.play(move)
        w.frame()
        w.wait(lambda: not w.session.helper.is_busy)
        if w.notice and w.notice.title == BAD_NEWS:
            return True
    return False


def hopeless_game(window, **settings):
    w = window(prefix(LOST, 0), animation="none", auto_home_offered=True, **settings)
    assert play_until_told(w)
    return w


def test_a_hopeless_game_is_told_some_ten_moves_late_and_that_is_no_help(window):
    w = hopeless_game(window)
    first = next(n for n, p in enumerate(w.game.positions) if is_hopeless(p, 10**7))
    assert 8 <= w.game.moves - first <= 12 and w.game.moves < len(LOST.moves) - 20
    assert solve(w.position).verdict is Verdict.UNWINNABLE
    assert (w.game.help, w.game.result, helpers()) == (set(), "open", [])
    w.use("notice/again")
    assert (str(w.game.record()), w.notice, w.game.help) == ("cornelius 500", None, set())


def test_a_player_who_plays_on_is_not_told_again(window):
    w = hopeless_game(window)
    w.use("notice/keep")
    assert not play_until_told(w)


def test_undo_puts_the_news_away_for_a_while(window):
    w = hopeless_game(window)
    told_at = w.game.moves
    w.keys("ctrl+z")
    assert w.notice is None
    assert play_until_told(w) and w.game.moves == told_at + 7


def test_a_check_that_is_too_long_for_the_window_goes_to_the_helper(window, monkeypatch):
    monkeypatch.setattr(hopeless_watch, "QUICK_BUDGET", 1)
    hopeless_game(window)
    assert helpers()


def test_the_check_can_be_turned_off_and_an_idle_game_is_not_checked(window, monkeypatch):
    checked = []
    monkeypatch.setattr(
        hopeless_watch, "quick_hopeless_check", lambda p: checked.append(p) or False
    )
    w = window(prefix(LOST, -5), hopeless_notice=False)
    assert checked == []
    w.set(hopeless_notice=True)
    for _ in range(5):
        w.post(pygame.WINDOWEXPOSED)
    assert len(checked) == 1


def test_no_position_that_can_be_won_is_called_hopeless():
    winnable = [case["record"] for case in POSITIONS if case["verdict"] == "winnable"]
    assert winnable
    assert not any(is_hopeless(parse_record(record).position(), 10**5) for record in winnable)


def test_a_loss_that_only_the_hidden_cards_show_is_kept_secret():
    position = parse_record("mcclellan 54").position()
    assert solve(position).verdict is Verdict.UNWINNABLE
    assert is_hopeless(position, 10**7) is False


def test_a_game_whose_shuffles_are_lost_is_not_hopeless_if_its_real_deal_is_won(monkeypatch):
    position = parse_record("mcclellan 8").position()
    monkeypatch.setattr("solitaire.coach.hopeless.SHUFFLES_TO_PROVE", 0)
    assert is_hopeless(position, 10**7) is False
