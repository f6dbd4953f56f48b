"""On every screen, no text is cut off, overlaps another, or was never marked for translation.

The pseudo-language is a third longer than English and has no Latin letter.
"""

import re
from itertools import combinations

import pygame
import pytest

from solitaire import parse_record
from solitaire.play import dealer
from solitaire.ui.geometry import Box
from solitaire.ui.panels.auto_home_offer import AutoHomeOffer
from solitaire.ui.widgets.paint import Canvas, Paint
from solitaire.ui.widgets.tree import describe
from solitaire.words import language
from tests import hazards
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    casual_record,
    first_mistake,
    prefix,
    stuck_record,
    won_record,
)

_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ",
)
_THE_SAME_EVERYWHERE = re.compile(
    r"McClellan|Cornelius|English|Deutsch|Español|Français|Polski|Cmd|Esc|Tab|\b[A-Z]\d*\b|'.*'"
    r"|\S*[/\\].*"  # A path.
    # Dates take their names from the language's data, and the pseudo-language has none.
    r"|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w*|\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b"
)


class Pseudo:
    def gettext(self, text):
        def stretch(match):
            word = match[0]
            return (
                word
                if word[0] == "{" or word[-1] == "="
                else (word + word[: (len(word) + 1) // 3]).translate(_LETTERS)
            )

        return re.sub(r"\{.*?\}|[A-Za-z]+=?", stretch, text)

    def ngettext(self, singular, several, count):
        return self.gettext(several)


class Inspector(Canvas):
    """It keeps each line of text with its place, and the area that it is cut to."""

    def __init__(self, paint):
        super().__init__(Paint(paint.theme, paint.scale))
        self.lines, self._texts, line = [], {}, self.paint.text_line

        def noted(text, *rest, **named):
            self._texts[line(text, *rest, **named)] = text
            return line(text, *rest, **named)

        self.paint.text_line = noted

    def put(self, surface, corner):
        if self._texts.get(surface, "").strip():
            ink = Box(*surface.get_bounding_rect(40)).moved(*corner)
            self.lines.append((self._texts[surface], ink, self.clip))


def check(w, name):
    w.settle()
    for _ in range(40):
        tree, canvas = w.scene.tree, Inspector(w.scene.paint)
        tree.active.draw(canvas)
        shown = []
        for text, box, clip in canvas.lines:
            bounds = clip._replace(y=box.y, h=box.h) if clip else w.scene.window_box
            assert box.intersection(bounds) == box, f"{name}: {text!r} is cut off"
            shown.append((text, box.intersection(clip) if clip else box))
        for (one, first), (other, second) in combinations(shown, 2):
            assert not first.overlap_area(second), f"{name}: {one!r} overlaps {other!r}"
        for node in tree.active.walk():
            if node.children and node.box.w:
                inside = (
                    node.box.x <= c.box.x and c.box.right <= node.box.right + 1
                    for c in node.children
                )
                assert all(inside), f"{name}: {node.id or node} is too narrow"
        if language._catalogue.__class__ is Pseudo:
            described = describe(tree.root, tree.active).values()
            said = [text for node in described for text in (node.label, node.hint)]
            drawn = [text for text, *_ in canvas.lines if text not in " ".join(said)]
            for text in said + drawn:
                assert not re.search("[A-Za-z]", _THE_SAME_EVERYWHERE.sub("", text)), (
                    f"{name}: {text!r}"
                )
        scroll = next(iter(tree.scrollable_areas()), None)
        if scroll is None or scroll.children[0].box.bottom <= scroll.box.bottom:
            return
        assert scroll.box.h >= w.scene.paint.px(32), f"{name}: too little of it shows"
        w.keys("page down")
    raise AssertionError(f"{name}: Page Down does not reach its end")


def visit_pages(w, name):
    for option in w.node("page").options if w.node("page") else [None]:
        if option:
            option.action()
            w.dialog.scrolled.offset = 0
            w.post(pygame.WINDOWEXPOSED)
        check(w, option.id if option else name)


def tour_of_practice(w):
    w.keys("i")
    check(w, "practice")
    w.use("lesson/rules")
    while move := w.course.rules.next_move:
        check(w, "rules lesson")
        w.course.rules.play(move)
    w.use("main")
    exercise = w.wait(lambda: w.window.modes.playable)
    check(w, "tempting")
    exercise.play(exercise.tempting)
    w.post(pygame.WINDOWEXPOSED)  # A real move comes with an event, which wakes the loop.
    w.wait(lambda: exercise.story and exercise.story.steps)
    exercise.story.step_by(9)
    check(w, "failing")
    w.use("main")
    w.use("answer")
    check(w, "lesson's end")
    w.keys("escape")
    w.use("five")
    for number in range(5):
        exercise = w.wait(lambda: w.window.modes.playable)
        if number == 0:
            w.keys("h", "h")
            check(w, "puzzle")
        exercise.give_up()
        w.keys("l")
        if number == 0:
            check(w, "puzzle's answer")
        w.course.go_on()
        w.keys("l")
    check(w, "summary")
    w.keys("escape")
    check(w, "practice, done")
    w.keys("escape")


def tour(w, home):
    check(w, "welcome")
    w.keys("escape")
    check(w, "first lesson")
    w.keys("escape")
    w.session.new_deal(MCCLELLAN, won_record(MCCLELLAN).seed)
    w.game.day = dealer.today()
    w.session.play_all(won_record(MCCLELLAN).moves[:-3])
    check(w, "finish")
    w.keys("e")
    check(w, "won")
    w.session.open_record(stuck_record(CORNELIUS))
    check(w, "lost")
    w.session.open_record(prefix(casual_record(CORNELIUS, 500), -20))
    w.wait(lambda: w.node("notice/keep"))
    check(w, "hopeless")
    w.session.open_record(parse_record("mcclellan 1 d"))
    for source in w.window.playing._notice_sources:
        if isinstance(source, AutoHomeOffer):
            source._moves_left = 1
    w.post(pygame.WINDOWEXPOSED)
    check(w, "offer")
    w.use("notice/no")
    w.session.open_record(won_record(CORNELIUS))
    check(w, "not a win")
    w.session.new_deal(MCCLELLAN, 2)
    w.keys("d", "v")
    check(w, "review question")
    w.keys("escape")
    w.set(odds=True, tutor=True)
    w.session.new_deal(MCCLELLAN, first_mistake().seed)
    w.session.play_all(prefix(first_mistake(), -1).moves)
    w.session.play(first_mistake().moves[-1])
    w.answer()
    check(w, "tutor")
    for key, name in (("h", "hint"), ("b", "asking"), ("l", "waste"), ("shift+t", "reading")):
        w.answer(key)
        check(w, name)
        if name == "asking":
            w.use("notice/peek")
            w.wait(lambda: w.review.findings.conclusion and not w.session.helper.is_busy)
            check(w, "last chance")
            w.keys("escape", "escape")
    w.keys("escape", "1")
    w.keys("v")
    w.wait(lambda: w.review.findings.conclusion)
    for control in ("retry", "answer", "back", "why", "main", "main", "previous", "leave", "list"):
        check(w, f"review before {control}")
        if control == "previous":
            w.keys("end")
            check(w, "two outcomes")
            w.keys("left")
        w.use(control)
        w.wait(lambda: not w.session.helper.is_busy)
    check(w, "list of moves")
    w.keys("escape", "r")
    check(w, "left")
    w.wait(lambda: not w.session.helper.is_busy)
    tour_of_practice(w)
    for key in ("n", "c", "f1", "o", "t", "k", "p", "f10"):
        w.keys(key)
        visit_pages(w, key)
        w.keys("escape")
    w.post(pygame.DROPTEXT, text="mcclellan 1 3-3")
    check(w, "bad record")
    with hazards.full_disk(home):
        w.keys("d")
        w.wait(lambda: w.node("status/unsaved"))
        check(w, "not saving")
        w.quit()
        check(w, "unsaved")


@pytest.mark.parametrize(
    ("code", "size", "text_size"),
    [
        ("pseudo", (480, 400), 200),
        ("pseudo", (800, 600), 100),
        ("de", (800, 600), 200),
        ("pl", (480, 800), 150),
        ("ru", (1366, 728), 100),
    ],
)
def test_every_screen(window, home, code, size, text_size):
    w = window(None, size, text_size=text_size, tips_seen={}, language=code, animation="none")
    if code == "pseudo":
        language._catalogue = Pseudo()
        w.post(pygame.WINDOWEXPOSED)
    tour(w, home)


@pytest.mark.parametrize("key", ["n", "i", "c", "f1", "o", "t", "k", "p", "f10", "v"])
def test_tab_visits_every_control_of_a_dialog_and_brings_it_into_view(window, key):
    w = window("mcclellan 1", (480, 400))
    w.keys("d", key)
    w.wait(lambda: not w.session.helper.is_busy)
    w.settle()
    stops, visited = w.scene.tree.tab_stops(), set()
    for _ in stops:
        w.keys("tab")
        visited.add(w.window.modes.focus.id)
        node = w.node(w.window.modes.focus.id)
        assert node in w.scene.tree.nodes_at((node.box.centre[0], node.box.y + 6))
    assert visited == set(stops) != set()
    w.assert_no_stale_pixel()
    w.keys("escape")
    assert w.dialog is None
