"""Where every card belongs in a window of a given size, and what lies under a point."""

from collections.abc import Collection
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant
from solitaire.ui.geometry import Box, Point
from solitaire.ui.table.spots import Spot

LEGIBLE_STRIP = 12  # In pixels. A pile that is tighter than this fans out where it is pointed at.
_SMALL_CARD_WIDTH = 58  # Narrower cards always have large print.
_NARROW_AREA_WIDTH = 640
_CARDS_FANNED_EACH_SIDE = 2
_TRAY_Z = 110  # A height that no heap of cards reaches.


def card_height(width: int) -> int:
    return round(width * 1.4)


def has_large_print(width: int, wanted: bool) -> bool:
    return wanted or width < _SMALL_CARD_WIDTH


def strip_height(width: int, large_print: bool) -> int:
    """The strip is the top of a card, with its rank and suit. It is all that shows of most."""
    return round(width * (0.38 if has_large_print(width, large_print) else 0.29))


class Tray(NamedTuple):
    """A place on the cloth for cards that are brought into view."""

    place: int  # Where they really lie: WASTE or STOCK.
    cards: tuple[Card, ...]
    box: Box


class Pose(NamedTuple):
    x: int
    y: int
    z: int
    face_up: bool
    place: int
    strip: int = 0  # The height that its rank and suit must shrink to, or 0 if they fit.


class Layout:
    def __init__(
        self, variant: Variant, area: Box, left_handed: bool = False, large_print: bool = False
    ) -> None:
        self.variant, self.area, self.left_handed = variant, area, left_handed
        foundation_count, narrow = len(variant.foundation_suits), area.w < _NARROW_AREA_WIDTH
        self.waste_fan_size = 1 if narrow and foundation_count + 2 >= variant.piles else 3
        fan_step = 0.7 if large_print or narrow else 0.57
        fan_room = (self.waste_fan_size - 1) * fan_step + (0.1 if narrow else 0.25)
        columns = max(variant.piles, foundation_count + 2 + fan_room)
        by_width = area.w / (columns * (1.07 if narrow else 1.1) + 0.2)
        # Two decks make longer piles, which need more of the height.
        by_height = area.h / (3.75 + 0.65 * variant.decks) / 1.4
        self.width = width = max(16, int(min(by_width, by_height)))
        self.height = card_height(width)
        self.strip = strip_height(width, large_print)
        span = min(area.w - 0.3 * width, columns * width * 1.26)
        pitch = (span - width) / (variant.piles - 1)
        left = area.x + (area.w - span) / 2
        top = area.y + round(width * 0.14)
        self.row_gap = max(22, round(width * 0.32))  # Between the top row and the piles.
        below = top + self.height + self.row_gap
        self.piles = [self._card_box(left + pile * pitch, below) for pile in range(variant.piles)]

        def in_top_row(offset: float) -> Box:
            return self._card_box(left + (span - width - offset if left_handed else offset), top)

        top_pitch = min(pitch, (span - width * (1 + fan_room)) / (foundation_count + 1))
        self.stock, self.waste = in_top_row(0), in_top_row(top_pitch)
        homes_at = [in_top_row(span - width - slot * top_pitch) for slot in range(foundation_count)]
        self.foundations = sorted(homes_at)
        self.home_row = self.foundations[0].joined(self.foundations[-1])
        self._fan_step = round(width * fan_step)
        self.covered: Box | None = None  # By a notice. The piles above it close up if they must.

    def visible_bottom(self, x: int, width: int) -> int:
        """How far down this stretch of the table can be seen."""
        covered = self.covered
        if covered and covered.x < x + width and x < covered.right:
            return covered.y
        return self.area.bottom

    def index_box(self, x: int, y: int) -> Box:
        """The rank and the suit of a card with that corner."""
        left = round(self.width * 0.06)
        return Box(x + left, y + self.strip // 10, round(self.strip * 1.62), self.strip * 8 // 10)

    def _card_box(self, x: float, y: int) -> Box:
        return Box(round(x), y, self.width, self.height)

    def poses(
        self, position: Position, focus: Spot | None = None, named: Collection[Card] = ()
    ) -> dict[Card, Pose]:
        """The `named` cards are brought into view, if the waste or the stock hides them."""
        poses, trays = {}, self.trays(position, named)
        shown = {card for tray in trays for card in tray.cards}
        for depth, card in enumerate(c for c in reversed(position.stock) if c not in shown):
            rise = depth // 16 * max(2, self.width // 32)  # A thick stock looks thick.
            poses[card] = Pose(self.stock.x, self.stock.y - rise, depth, False, STOCK)
        for depth, card in enumerate(position.waste):
            poses[card] = Pose(self._waste_x(position, depth), self.waste.y, depth, True, WASTE)
        for box, pile in zip(self.foundations, position.foundations, strict=True):
            for depth, card in enumerate(pile):
                poses[card] = Pose(box.x, box.y, depth, True, HOME)
        for place, pile in enumerate(position.tableau):
            x, hidden = self.piles[place].x, position.face_down[place]
            gap = max(LEGIBLE_STRIP, int(self.gaps(position, place)[1]))
            tops = self.card_tops(position, place, focus)
            for depth, card in enumerate(pile):
                strip = gap if gap < self.strip and card is not pile[-1] else 0
                poses[card] = Pose(x, tops[depth], depth, depth >= hidden, place, strip)
        for tray in trays:
            for number, card in enumerate(tray.cards):
                x, y = (
                    tray.box.x + self._tray_margin + number * self._fan_step,
                    tray.box.y + self.row_gap,
                )
                poses[card] = Pose(x, y, _TRAY_Z + number, True, tray.place)
        return poses

    @property
    def _tray_margin(self) -> int:
        return self.width // 4

    def trays(self, position: Position, named: Collection[Card]) -> list[Tray]:
        """For those of these cards that the stock or the waste hides.

        An unseen card is shown only if it can lie nowhere else, and not in its real order.
        """
        if not named:
            return []
        is_known = position.stock_is_known or not any(position.face_down)
        stock = position.stock if position.stock_is_known else sorted(position.stock)
        heaps = {STOCK: stock if is_known else (), WASTE: position.waste[: -self.waste_fan_size]}
        trays, right = [], 0
        for place, heap in heaps.items():
            if cards := tuple(card for card in heap if card in named):
                width = self.width + (len(cards) - 1) * self._fan_step + 2 * self._tray_margin
                box = Box(right, 0, width, self.row_gap + self.height + self._tray_margin // 2)
                trays.append(Tray(place, cards, box))
                right = box.right + self._tray_margin
        if not trays:
            return []
        x, y = self._corner_for_trays(position, trays[-1].box.right)
        return [tray._replace(box=tray.box.moved(x, y)) for tray in trays]

    def _corner_for_trays(self, position: Position, width: int) -> Point:
        """Below the shortest piles. If they are all long, it slides under the table's edge."""
        ends = [self.card_tops(position, n)[-1] + self.height for n in range(len(self.piles))]

        def top_at(x: int) -> int:
            above = (
                end
                for box, end in zip(self.piles, ends, strict=True)
                if x - box.w < box.x < x + width
            )
            return max(above, default=self.piles[0].y) + self._tray_margin

        def lowest_top_at(x: int) -> int:
            return self.visible_bottom(x, width) - self.row_gap - self.strip * 3 // 2

        lefts = (min(box.x, self.area.right - width) for box in self.piles)
        x = min(lefts, key=lambda x: top_at(x) - lowest_top_at(x))
        return x, min(top_at(x), lowest_top_at(x))

    def _waste_x(self, position: Position, depth: int) -> int:
        """The fan always opens to the right, so that each card's corner stays in view."""
        shown = min(self.waste_fan_size, len(position.waste))
        step = max(0, depth - (len(position.waste) - shown))
        return self.waste.x + self._fan_step * (step - (max(1, shown) - 1) * self.left_handed)

    def gaps(self, position: Position, place: int) -> tuple[float, float]:
        """How much shows of each face-down card of a pile, and of each covered face-up one."""
        box, backs = self.piles[place], position.face_down[place]
        faces = max(0, len(position.tableau[place]) - 1 - backs)
        back_gap, face_gap = self._gaps_without_notice(box, backs, faces)
        room = self.visible_bottom(box.x, box.w) - box.y - self.strip * 1.1
        if self.covered is None or backs * back_gap + faces * face_gap <= room:
            return back_gap, face_gap
        back_gap = min(back_gap, self.width * 0.06)
        return back_gap, min(face_gap, (room - backs * back_gap) / max(1, faces))

    def _gaps_without_notice(self, box: Box, backs: int, faces: int) -> tuple[float, float]:
        """With nothing covering the table."""
        room = self.area.bottom - box.bottom - self.width * 0.06
        # Small cards lie further apart if they can, so that a finger can tell them apart.
        back_gap = self.width * 0.12
        face_gap = self.width * 0.5 if self.width < _SMALL_CARD_WIDTH else self.strip * 1.08
        if backs * back_gap + faces * face_gap <= room:
            return back_gap, face_gap
        back_gap /= 2
        # The indices shrink first. Only to keep them readable does the last card's lower part
        # slide under the status line.
        readable = max(LEGIBLE_STRIP + 1, self.strip * 0.65)
        missing = backs * back_gap + faces * readable - room
        room += max(0, min(missing, self.height - 1.5 * self.strip))
        return back_gap, min(face_gap, (room - backs * back_gap) / max(1, faces))

    def card_tops(self, position: Position, place: int, focus: Spot | None = None) -> list[int]:
        """The y of each card of a pile, or of the empty pile itself."""
        count, hidden = len(position.tableau[place]), position.face_down[place]
        back_gap, face_gap = self.gaps(position, place)
        gaps = [back_gap if depth < hidden else max(1, face_gap) for depth in range(count - 1)]
        if focus and focus.place == place and face_gap < min(self.strip, LEGIBLE_STRIP):
            _fan_out(gaps, focus.depth, hidden)
        tops, y = [self.piles[place].y], float(self.piles[place].y)
        for gap in gaps:
            y += gap
            tops.append(round(y))
        return tops

    def box_of(self, position: Position, spot: Spot, focus: Spot | None = None) -> Box:
        if spot.place == STOCK:
            return self.stock
        if spot.place == HOME:
            return self.foundations[spot.depth]
        if spot.place == WASTE:
            return self.waste._replace(x=self._waste_x(position, spot.depth))
        top = self.card_tops(position, spot.place, focus)[spot.depth]
        return self.piles[spot.place]._replace(y=top)

    def spot_at(self, position: Position, point: Point) -> Spot | None:
        if not self.area.holds(point):
            return None
        if self.stock.holds(point):
            return Spot(STOCK)
        for slot, box in enumerate(self.foundations):
            if box.holds(point):
                return Spot(HOME, slot)
        for depth in reversed(range(max(1, len(position.waste)))[-self.waste_fan_size :]):
            if self.box_of(position, Spot(WASTE, depth)).holds(point):
                return Spot(WASTE, depth)
        for place, box in enumerate(self.piles):
            if box.x <= point[0] < box.right:
                tops = self.card_tops(position, place)
                if tops[0] <= point[1] < tops[-1] + self.height:
                    return Spot(place, sum(top <= point[1] for top in tops) - 1)
        return None

    def places_under(self, position: Position, card: Box) -> list[int]:
        """The piles, and HOME, that a dropped card overlaps, the most overlapped first."""
        zones = {HOME: self.home_row}
        for place, box in enumerate(self.piles):
            last = self.card_tops(position, place)[-1]
            zones[place] = box._replace(h=last - box.y + self.height * 3 // 2)
        overlaps = {place: zone.overlap(card) for place, zone in zones.items()}
        return sorted((p for p in overlaps if overlaps[p]), key=overlaps.__getitem__, reverse=True)


def _fan_out(gaps: list[float], focus: int, hidden: int) -> None:
    """Opens the cards around the focus. That card stays put, so the pointer stays on it."""
    min_gap, wanted = min(gaps, default=0) * 0.4, LEGIBLE_STRIP + 1
    above = range(max(hidden, focus - _CARDS_FANNED_EACH_SIDE), min(focus, len(gaps)))
    below = range(max(hidden, focus), min(len(gaps), focus + _CARDS_FANNED_EACH_SIDE + 1))
    for opened, squeezed in ((above, range(above.start)), (below, range(below.stop, len(gaps)))):
        need = sum(wanted - gaps[depth] for depth in opened)
        spare = sum(gaps[depth] - min_gap for depth in squeezed)
        if need <= 0:
            continue
        for depth in squeezed:
            gaps[depth] -= (gaps[depth] - min_gap) * (min(1.0, need / spare) if spare else 0)
        # Below the focus, the last card may slide further down instead.
        share = min(1.0, spare / need) if opened is above else 1.0
        for depth in opened:
            gaps[depth] += (wanted - gaps[depth]) * share
