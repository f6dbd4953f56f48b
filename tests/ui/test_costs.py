"""Before an action costs a result, a streak or a star, its control says so."""

from tests.cases import MCCLELLAN, prefix, stuck_record, won_record

LOSS = "Your unfinished game of Cornelius will count as lost."


def test_hint_says_that_it_costs_a_star_for_as_long_as_it_does(window):
    w = window("mcclellan 1")
    assert "counts as help" in w.node("toolbar/hint").tooltip
    w.hint()
    assert w.node("toolbar/hint").cost is None


def test_a_lost_games_review_says_what_it_costs_and_play_again_costs_nothing(window):
    record = stuck_record(MCCLELLAN)
    w = window(prefix(record, 0))
    w.session.play_all(record.moves)
    w.settle()
    assert "counts as won with help" in w.label("notice/cost")
    assert [offer.id for offer in w.notice.buttons if offer.cost] == ["review"]
    w.use("notice/again")
    assert (w.game.record(), w.game.help) == (prefix(record, 0), set())


def test_new_deal_warns_of_the_other_games_loss_and_says_so_afterwards(window):
    w = window("cornelius 1")
    w.keys("d", "d", "g", "n")
    assert w.node("cost") is None
    w.use("game/cornelius")
    assert w.label("cost") == w.node("deal").hint == LOSS
    w.use("deal")
    assert w.notice.title == "Your last game counts as lost"


def test_every_other_way_of_leaving_a_game_warns_too(window):
    w = window("cornelius 2")
    w.keys("d", "n", "1", "return", "d", "f10")
    assert [w.node(f"menu/{name}").hint for name in ("restart", "take_back_deal", "paste")] == [
        LOSS
    ] * 3
    w.keys("escape", "c")
    assert w.node("deal/cornelius").cost.text == LOSS
    assert w.node("deal/mcclellan").cost is None
    w.keys("escape", "t")
    w.use("page/history")
    w.settle()
    assert w.node(f"play/{w.game.previous}").cost.text == LOSS
    assert w.node(f"play/{w.game.id}").cost is None


def test_leaving_a_routine_ending_costs_nothing(window):
    record = won_record(MCCLELLAN)
    w = window(prefix(record, 0))
    w.session.play_all(record.moves[:-3])
    w.keys("n")
    assert w.node("deal").cost is None
