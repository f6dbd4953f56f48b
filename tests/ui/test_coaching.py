"""The faults that players meet in the help of other solitaires."""

import psutil
import pygame
import pytest

from solitaire.engine.record import parse_record
from solitaire.play import coach
from solitaire.solver.verdict import Solution, Verdict
from solitaire.solver.worker import WORKER_FLAG, Answer
from solitaire.ui.coaching import Task
from tests.cases import CORNELIUS, MCCLELLAN, prefix, stuck_record

WINNABLE = {MCCLELLAN: "mcclellan 3", CORNELIUS: "cornelius 3"}
variants = pytest.mark.parametrize("variant", WINNABLE, ids=lambda variant: variant.key)


def workers():
    children = psutil.Process().children()
    return [
        child for child in children if child.status() != "zombie" and WORKER_FLAG in child.cmdline()
    ]


def ask(w, key):
    w.keys(key)
    w.wait(lambda: w.shell.coaching.task is None)
    return w.notice


@pytest.fixture
def solver_says(monkeypatch):
    """Replaces the worker with a function from a position to a Solution, or to None for never."""

    def install(verdict_of):
        class Scripted:
            question = None

            def ask(self, question):
                self.question = question
                asked.append(question)

            def poll(self):
                solution = verdict_of(self.question.position)
                return solution and Answer(solution, final=True)

            cancel = close = staticmethod(lambda: None)

        asked = []
        monkeypatch.setattr(coach, "Worker", Scripted)
        return asked

    return install


@variants
@pytest.mark.parametrize("auto_home", [False, True])
def test_hint_after_hint_wins_without_a_circle(window, variant, auto_home):
    w = window(WINNABLE[variant], auto_home=auto_home, animation="none", auto_finish="off")
    while not w.position.won:
        assert "Moves to the win" in ask(w, "h").text
        w.keys("return")
        assert len(set(w.game.positions)) == len(w.game.positions)
    assert w.game.saved().helped


@variants
def test_the_last_chance_shows_the_losing_move_beside_a_winning_one(window, variant):
    record = stuck_record(variant)
    w = window(record)
    assert ask(w, "h").title == "This position cannot be won"
    notice = ask(w, "b")
    lost, wins = (arrow.move for arrow in w.shell.coaching.arrows)
    assert notice.title == f"Move {w.game.moves + 1} lost the game"
    assert lost == record.moves[w.game.moves] != wins
    assert ("face down" in notice.text) == (variant is MCCLELLAN)
    w.keys("ctrl+y")
    assert w.game.record() == record


def test_no_move_is_blamed_without_proof(window, solver_says):
    w = window("mcclellan 1" + " d" * 20)

    def verdict(position):
        drawn = len(position.waste)
        if drawn <= 11:
            return Solution(Verdict.WINNABLE, w.game.steps[drawn])
        return Solution(Verdict.UNWINNABLE if drawn >= 15 else Verdict.UNKNOWN)

    solver_says(verdict)
    assert ask(w, "b").title == "Lost between moves 12 and 15"
    assert w.game.moves == 11
    assert w.shell.paint.theme.bad not in [arrow.colour for arrow in w.shell.coaching.arrows]


def test_a_deal_that_was_never_winnable_is_not_the_players_fault(window):
    w = window(prefix(parse_record("mcclellan 54 d d"), 2))
    assert ask(w, "b").title == "This deal could never be won"
    assert w.game.moves == 2


def test_with_no_answer_yet_the_hint_is_called_a_guess(window, solver_says):
    solver_says(lambda position: None)
    w = window("mcclellan 1", indicator=True)
    w.keys("h")
    assert (w.notice.title, w.shell.coaching.indication) == ("Thinking…", None)
    w.frame(3)
    assert w.notice.title == "A guess: move the 10 of diamonds onto the Jack of spades"
    assert "no answer yet" in w.notice.text


def test_a_hard_position_left_open_is_searched_once(window, solver_says):
    asked = solver_says(lambda position: Solution(Verdict.UNKNOWN))
    w = window("mcclellan 1", indicator=True)
    for _ in range(60):
        w.frame(60)
    assert [question.seconds for question in asked] == [coach.LONG_SECONDS]
    assert w.shell.coaching.indication is Verdict.UNKNOWN
    w.settle()
    assert w.shell.patience() > 1
    assert ask(w, "h").title.startswith("A guess")


def test_a_known_line_is_followed_without_asking_again(window, solver_says):
    line = parse_record("mcclellan 1 3-2 d w-f").moves
    asked = solver_says(lambda position: Solution(Verdict.WINNABLE, line))
    w = window("mcclellan 1", indicator=True)
    for move in line[:2]:
        w.session.play(move)
        w.settle()
    assert len(asked) == 1
    assert ask(w, "h").title == "Send the Ace of spades home"


def test_a_new_deal_drops_the_old_answer_and_quitting_leaves_no_process(window):
    w = window("mcclellan 54")
    assert not workers(), "the worker starts only when it is needed"
    w.session.change_settings(indicator=True)
    w.keys("h", "n", "3", "return")
    w.wait(lambda: w.shell.coaching.indication)
    assert (w.shell.coaching.indication, w.notice) == (Verdict.WINNABLE, None)
    assert w.game.help == {"indicator"}
    assert workers()
    w.close()
    assert not workers()


def test_a_worker_that_dies_costs_one_answer(window):
    w = window("cornelius 3")
    w.keys("h")
    w.wait(workers)
    workers()[0].kill()
    w.wait(lambda: w.shell.coaching.task is None)
    w.keys("d")
    assert "Moves to the win" in ask(w, "h").text


def test_show_me_can_be_stopped_at_any_move(window):
    w = window("mcclellan 3")
    w.keys("s")
    w.wait(lambda: w.frame(0.1) or w.game.moves == 5)
    assert w.shell.coaching.task is Task.SHOW
    w.keys("d")
    w.settle()
    assert w.game.moves == 5


def test_the_review_colours_the_timeline_and_leaves_the_game_alone(window):
    record = stuck_record(MCCLELLAN)
    w = window(record)
    w.keys("v")
    w.wait(lambda: not w.shell.coaching.busy)
    surface, box = w.app.screen.window.get_surface(), w.shell.form().control("timeline").box
    ends = [surface.get_at((x, box.centre[1])) for x in (box.x + 6, box.right - 28)]
    assert ends == [pygame.Color(w.shell.paint.theme.good), pygame.Color(w.shell.paint.theme.bad)]
    w.click((box.x + 2, box.centre[1]))
    assert w.shell.table.position == prefix(record, 0).position()
    w.keys("escape")
    assert w.game.record() == record
