"""What spares a player wasted effort: automatic moves, and a word when a game is hopeless."""

from solitaire.storage.settings import parse_settings
from tests.cases import MCCLELLAN, ending, prefix, won_record


def test_a_new_players_routine_ending_plays_itself_and_one_undo_takes_it_back(window):
    record = won_record(MCCLELLAN)
    w, moves = window(prefix(record, 0)), iter(record.moves)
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
    w.close()
    w = window("mcclellan 2")
    send_three_safe_cards_home(w)
    assert (w.notice, w.session.settings.auto_home) == (None, False)
