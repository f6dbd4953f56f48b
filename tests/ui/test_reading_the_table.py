"""What a player must be able to read: long piles, the waste, marks and arrows."""

from itertools import combinations, pairwise

import pygame
import pytest

from solitaire import legal_moves, parse_record
from solitaire.engine.cards import SUITS, Card
from solitaire.engine.moves import DRAW, REDEAL
from solitaire.engine.record import Record
from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Box
from solitaire.ui.table import arrows
from solitaire.ui.table.card_art import CardArt, deck_style_of
from solitaire.ui.table.layout import Layout, strip_height
from solitaire.ui.table.spots import Mark, Spot, card_at, ends_of
from solitaire.ui.widgets.paint import Paint
from solitaire.ui.widgets.theme import THEMES
from solitaire.ui.window.arrangement import split_for_dock
from tests.cases import CORNELIUS, MCCLELLAN, casual_record, ending, long_pile_record, prefix

LONG = "cornelius 7 10-4x4 9-8x4 1-8x4 6-1x2 8-4x12"


def card_boxes(w):
    layout = w.view.layout
    return [
        Box(*look.top_left, layout.card_width, layout.card_height)
        for look in w.view.motion.appearances.values()
    ]


@pytest.mark.parametrize("width", [44, 62, 92, 300])
@pytest.mark.parametrize("large_print", [False, True])
def test_every_rank_and_suit_lies_whole_inside_its_strip(window, width, large_print):
    window("mcclellan 1")
    art = CardArt(width, deck_style_of(Settings(large_print=large_print)))
    for strip in {12, 15, strip_height(width, large_print)}:
        for rank in range(1, 14):
            paper = pygame.Surface((width, art.height), pygame.SRCALPHA)
            art._draw_index(paper, Card(rank, "S"), strip)
            index = Layout(MCCLELLAN, Box(0, 0, 800, 600))
            index.card_width, index.strip = width, strip_height(width, large_print)
            assert (
                paper.get_bounding_rect(60).right <= index.index_box(0, 0).right + 2
                or strip > index.strip
            )
            assert (
                Box(1, 1, width - 2, strip - 1).overlap_area(
                    ink := Box(*paper.get_bounding_rect(60))
                )
                == ink.w * ink.h
            )


@pytest.mark.parametrize("large_print", [False, True])
def test_a_pile_of_25_is_readable_without_pointing_and_with_a_hint(window, large_print):
    w = window(long_pile_record(), (1366, 728), large_print=large_print)
    position = parse_record(LONG).position()
    pile = position.tableau[3] + position.tableau[1]
    w.session.new_deal(CORNELIUS, 7)
    w.arrange(
        position._replace(
            tableau=(
                position.tableau[0],
                (),
                position.tableau[2],
                pile + position.tableau[4][:1],
                position.tableau[4][1:],
                *position.tableau[5:],
            )
        )
    )
    w.hint()
    w.settle()
    pile, poses = w.position.tableau[3], w.view.layout.poses(w.position)
    assert len(pile) == 25
    for card, above in pairwise(pile):
        assert poses[above].y - poses[card].y >= poses[card].strip >= 17
    assert poses[pile[-1]].y + w.view.layout.strip < w.view.layout.area.bottom
    before = dict(w.view.motion.appearances)
    w.move(w.at(3, 10), held=False)
    w.settle()
    assert w.view.motion.appearances == before


@pytest.mark.parametrize("size", [(800, 600), (1366, 728), (1920, 1080), (3840, 2160)])
@pytest.mark.parametrize("count", [15, 20])
def test_the_last_card_of_a_long_pile_stays_whole(size, count):
    position = parse_record("cornelius 7").position()
    position = position._replace(tableau=(position.stock[:count], *position.tableau[1:]))
    layout = Layout(CORNELIUS, Box(0, 40, size[0], size[1] - 66))
    tops = layout.card_tops(position, 0)
    assert tops[-1] + layout.card_height <= layout.area.bottom
    assert min(lower - upper for upper, lower in pairwise(tops)) >= 12


def spread_out():
    """Every pile is long, so a notice finds no free place."""
    position = parse_record("cornelius 7").position()
    piles = [pile + position.stock[n * 6 : n * 6 + 6] for n, pile in enumerate(position.tableau)]
    return position._replace(tableau=tuple(piles), stock=position.stock[60:])


@pytest.mark.parametrize(
    ("size", "text_size"), [((800, 600), 100), ((800, 600), 150), ((1366, 728), 100)]
)
@pytest.mark.parametrize("record", ["mcclellan 1 d", LONG, long_pile_record(), None], ids=range(4))
def test_a_notice_hides_no_index_and_the_cards_keep_their_size(window, size, text_size, record):
    w = window(record or "cornelius 7", size, text_size=text_size)
    if not record:
        w.arrange(spread_out())
    before = w.view.layout.poses(w.position), w.view.layout.card_width
    w.set(tips_seen={})
    for keys in ((), ("l",), ("s",), ("h",)):
        w.answer(*keys)
        w.settle()
        layout, notice = w.view.layout, w.node("notice").box
        for look in w.view.motion.appearances.values():
            assert not notice.overlap_area(layout.index_box(*look.top_left)), keys
        assert layout.card_width == before[1]
    while w.notice:
        w.keys("escape")
    assert w.view.layout.poses(w.position) == before[0]


@pytest.mark.parametrize("size", [(800, 600), (1366, 728), (480, 800)])
@pytest.mark.parametrize("record", ["mcclellan 1", "cornelius 1 d"])
def test_a_notice_covers_no_card_where_there_is_room(window, size, record):
    w = window(record, size)
    w.answer("h")
    assert not any(w.node("notice").box.overlap_area(box) for box in card_boxes(w))


def test_piles_are_numbered_while_a_text_may_name_one(window):
    w = window("cornelius 1 d")
    assert w.node("number/10") is None
    for opens, closes in (("h", "escape"), ("shift+t", "d")):
        w.keys(opens)
        w.wait(lambda: w.node("number/10"))
        w.keys(closes)
        assert w.node("number/10") is None


def test_no_tooltip_covers_a_card_that_is_pointed_out(window):
    def shows_tooltip():
        bare = len(w.scene.sprites())
        w.frame(1)
        return len(w.scene.sprites()) > bare

    w = window("mcclellan 1")
    w.move(w.node("toolbar/new").box.centre, held=False)
    assert shows_tooltip()
    w.keys("d")
    w.hint()
    w.settle()
    w.move(w.node("toolbar/new").box.grown(-8).top_left, held=False)
    assert not shows_tooltip()
    w.keys("escape")
    w.click(w.node("toolbar/hint").box.centre)
    w.answer()
    assert not shows_tooltip()


def test_the_waste_and_a_known_stock_can_be_looked_through(window):
    def listed(name):
        return [chip.label for chip in w.node(f"notice/{name}").children]

    w = window(Record(CORNELIUS, 1, (DRAW,) * 30))
    assert w.node("look/waste").hint == "30 cards"
    w.use("look/waste")
    assert listed("waste") == [card.name for card in reversed(w.position.waste)]
    assert (w.node("look/stock"), w.node("notice/stock")) == (None, None)
    w.session.play_all((DRAW,) * 34 + (REDEAL, DRAW))
    w.keys("escape", "l")
    assert listed("stock") == [card.name for card in w.position.stock]
    assert w.game.help == {"record", "head_start"}


def marked(w, place, depth=None):
    w.move(w.at(place, depth), held=False)
    return {(str(card_at(w.position, mark.spot)), mark.ink) for mark in w.table.marks}


@pytest.mark.parametrize("ink", ["good", "bad", "spoken"])
def test_a_mark_leaves_a_face_as_it_is(window, ink):
    w = window("mcclellan 1")
    box = w.view.box_of(Spot(0, 3))

    def pixels(area, *marks):
        w.surface.fblits(w.view.cloth() + w.view.cards(marks))
        return pygame.image.tobytes(w.surface.subsurface(area), "RGB")

    mark = Mark(Spot(0, 3), ink)
    assert pixels(box.grown(-6), mark) == pixels(box.grown(-6))
    assert pixels(box, mark) != pixels(box)


def test_a_pointer_at_rest_marks_only_where_its_card_can_go(window):
    w = window("mcclellan 1")
    w.arrange(ending(MCCLELLAN, "KH JH", "KS QS", "KC QC QH"))
    assert marked(w, 0) == {("QS", "good"), ("TH", "good"), ("None", "good")}
    assert marked(w, 2, 1) == set()
    assert marked(window("mcclellan 1"), 2) == {("JS", "good")}


def test_with_two_decks_a_last_card_shows_what_can_come_to_it(window):
    w = window("cornelius 7")
    assert marked(w, 8) == {("JC", "good"), ("9C", "spoken")}  # The 10 of clubs.
    assert marked(w, 0, 0) == {("TC", "good")}  # That 9 of clubs, which is buried.


def needy_cards(w, place):
    w.move(w.at(place), held=False)
    w.settle()
    return [str(each.card) for each in w.scene.highlights]


def test_pointing_at_a_card_that_can_go_home_shows_what_may_still_need_it(window):
    w = window("cornelius 1", auto_finish="off")
    piles = "KS KS QS", "QS TS JS", "JS", "KH"
    w.arrange(ending(CORNELIUS, *piles))
    assert needy_cards(w, 2) == ["TS"]
    assert w.label("status/need") == "The Jack of spades may still be needed for: 10 of spades"
    assert "good" in [mark.ink for mark in w.table.marks], "its own places are still marked"
    assert needy_cards(w, 3) == [], "it is safe"
    assert needy_cards(w, 0) == [], "it cannot go home"
    needy_cards(w, 2)
    w.click(w.at(2), times=2)
    assert (w.played, w.game.help) == (["3-f"], set())


def test_a_card_in_need_is_shown_only_once_it_has_been_seen(window):
    w = window("cornelius 1", auto_finish="off")
    position = ending(CORNELIUS, "KS KS QS QS", "JS", "JS", stock="TS KH", redeals=1)
    w.arrange(position)
    assert needy_cards(w, 1) == []
    w.arrange(position._replace(stock=(), waste=position.stock))
    assert needy_cards(w, 1) == ["TS"]


def test_the_keyboards_cursor_has_the_need_read_out(window):
    w, said = window("cornelius 1", auto_finish="off"), []
    w.arrange(ending(CORNELIUS, "KS KS QS", "QS TS JS", "JS"))
    w.window.modes.events.listen(said.append)
    w.keys("3")
    assert said[-1].text.endswith("may still be needed for: 10 of spades")


def test_a_foundation_shows_its_next_cards_once_they_have_been_seen(window):
    def shown():
        w.move(w.view.layout.foundations[2].centre, held=False)
        w.settle()
        assert all(w.view.motion.appearances[each.card].turn == 1 for each in w.scene.highlights)
        return [str(each.card) for each in w.scene.highlights]

    w = window("cornelius 3")
    assert shown() == ["AD"]
    w.session.play_all((DRAW,) * 40)
    assert shown() == ["AD", "AD"]
    assert "In the waste" in [getattr(node, "_text", "") for node in w.scene.tree.root.walk()]
    w.move(w.view.layout.area.centre, held=False)
    assert (w.scene.highlights, w.game.help) == ((), set())


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
@pytest.mark.parametrize(("size", "other_way"), [((1366, 728), False), ((800, 540), True)])
def test_an_arrow_is_short_and_crosses_no_index(variant, size, other_way):
    record = casual_record(variant, 2)
    layout = Layout(variant, Box(0, 0, *size), left_handed=other_way, large_print=other_way)
    for length in range(0, len(record.moves), 4):
        position = prefix(record, length).position()
        poses = layout.poses(position).values()
        indexes = [pygame.Rect(layout.index_box(p.x, p.y)) for p in poses if p.face_up]
        for move in legal_moves(position):
            curve = arrows.route(layout, position, poses, move, is_second=other_way)
            points = [(round(point.real), round(point.imag)) for point in curve]
            start, end = (layout.box_of(position, spot) for spot in ends_of(position, move))
            assert start.grown(3).contains(points[0]) and end.contains(points[-1])
            for a, b in pairwise(points):
                assert not any(index.clipline(a, b) for index in indexes), (length, move)
            detour = sum(abs(b - a) for a, b in pairwise(curve)) - abs(curve[-1] - curve[0])
            assert detour < size[1]


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def lab(colour, vision):
    def times(matrix, vector):
        return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]

    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in pygame.Color(colour)[:3]]
    x, y, z = (part ** (1 / 3) for part in times(_XYZ, times(VISIONS[vision], linear)))
    return pygame.Vector3(116 * y - 16, 500 * (x - y), 200 * (y - z))


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", ["felt", "dark", "contrast"])
def test_the_four_colours_are_far_apart_for_every_kind_of_colour_vision(theme, vision):
    art = CardArt(80, deck_style_of(Settings(theme=theme, four_colour=True)))
    colours = [lab(art.ink(suit), vision) for suit in SUITS]
    assert min(a.distance_to(b) for a, b in combinations(colours, 2)) > 25


def test_a_notice_is_as_wide_as_its_text_and_its_kind_has_one_place(window):
    boxes = []
    for record in ("mcclellan 1 d", "mcclellan 2", "mcclellan 3 d d"):
        w = window(record, (1366, 728))
        w.hint()
        boxes.append(w.node("notice").box)
        widest = max(
            n.natural_width(w.scene.paint)
            for n in w.node("notice").walk()
            if n.label and not n.children
        )
        assert boxes[-1].w <= widest + 280
        w.close()
    assert len({box.w for box in boxes}) > 1
    assert len({(box.right, box.bottom) for box in boxes}) == 1


def test_dropping_a_card_on_a_foundation_is_not_pointing_at_it(window):
    w = window("cornelius 3")
    w.drag(w.at(0), w.view.layout.foundations[1].centre)
    w.settle()
    assert w.scene.highlights == ()
    w.move(w.view.layout.foundations[1].centre, held=False)
    w.settle()
    assert [str(each.card) for each in w.scene.highlights] == ["AC"]


@pytest.mark.parametrize(("size", "is_below"), [((1600, 600), False), ((900, 1200), True)])
def test_a_panel_goes_where_it_leaves_the_larger_cards(size, is_below):
    area = Box(0, 0, *size)
    table = split_for_dock(Paint(THEMES["felt"], 1), area, CORNELIUS, (360, 250)).table
    assert (table.w == area.w) == is_below
