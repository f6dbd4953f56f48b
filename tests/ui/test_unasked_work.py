"""Work that nobody asked for is about one review after each game, and pauses while minimised."""

from solitaire.engine.moves import DRAW
from solitaire.play.progress import FEWEST_REVIEWED_MOVES
from tests.cases import CORNELIUS, sql


def play_a_short_game(session, seed):
    session.new_deal(CORNELIUS, seed)
    session.play_all((DRAW,) * FEWEST_REVIEWED_MOVES)


def reviewed_seeds(w, home):
    w.settle()
    return sorted(
        int(seed) for [seed] in sql(home, "SELECT seed FROM games JOIN reviews USING (id)")
    )


def test_practice_reviews_only_the_last_game_and_progress_the_rest(session, window, home):
    earlier = session()  # It is never updated, so it reviews nothing.
    for seed in (1, 2, 3):
        play_a_short_game(earlier, seed)
    earlier.new_deal(CORNELIUS, 4)
    earlier.store.flush()
    w = window()
    assert not w.session.helper.busy
    for _again in range(2):
        w.keys("i")
        w.settle()
        w.wait(lambda: "Looking through" not in w.texts() and not w.session.helper.busy)
        assert (reviewed_seeds(w, home), w.session.helper.busy) == ([3], False)
        w.keys("escape")
    w.keys("t")
    w.use("page/learning")
    w.wait(lambda: w.session.backlog.stored == 3)
    assert reviewed_seeds(w, home) == [1, 2, 3]
