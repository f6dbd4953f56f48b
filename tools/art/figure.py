"""What the court figures share: a frame, a body with an arm, and the features of a face."""

from typing import NamedTuple

from tools.art import shapes
from tools.art.shapes import DARK_GOLD, GOLD, LINE, PAPER, both_sides, line, moved, oval, shape

_BACKDROPS = {"C": "#e0ebdd", "D": "#fbebcd", "H": "#fae1dc", "S": "#dfe6f1"}


class Face(NamedTuple):
    skin: str
    brows: str
    width: int = 31  # From the middle to the cheek.
    jaw: int = 16  # The larger, the squarer.
    chin: int = 146
    turn: int = 0  # How far the features lie to one side.
    frown: int = 0
    smile: int = 4
    nose: int = 15
    lips: str = ""


class Figure(NamedTuple):
    face: Face
    robe: str
    sleeve: str
    behind: str  # Hair and collars that lie behind the head.
    clothes: str
    front: str  # Hair, beard and headgear.
    held: str  # Upright, with the hand at (0, 0).
    shoulders: int = 92
    mirrored: bool = False


def _head(face: Face) -> str:
    left, right, chin, jaw = 110 - face.width, 110 + face.width, face.chin, face.jaw
    outline = (
        f"M{left} 84C{left} 52 {right} 52 {right} 84V108C{right} 132 {110 + jaw} {chin} 110 {chin}"
        f"C{110 - jaw} {chin} {left} 132 {left} 108Z"
    )
    eye = (
        oval(96, 98, 6.2, 4.2, PAPER)
        + line("M89.5 98Q96 91.5 102.5 98", LINE, 2.4 if face.lips else 1.6)
        + line(f"M88 {88 - face.frown}Q95 84 103 {87 + face.frown}", face.brows, 3)
        + oval(89, 114, 6.5, 5, "#e8604e", 0.22)
    )
    pupils = shapes.dots(LINE, 3.1, *((x + face.turn * 0.45, 98) for x in (96, 124)))
    side, tip = 1 if face.turn > 0 else -1, 99 + face.nose
    nose = line(
        f"M110 99L{110 + 5 * side} {tip}Q110 {tip + 4} {110 - 4 * side} {tip + 1}", LINE, 2, 0.35
    )
    mouth = line(f"M101 127Q110 {127 + 2 * face.smile} 119 127", "#8c3b34", 2.4)
    if face.lips:
        mouth = shape(
            f"M100 126Q106 122 110 124Q114 122 120 126Q110 {133 + face.smile} 100 126Z", face.lips
        )
    ears = both_sides(oval(left, 104, 5, 8, face.skin))
    features = moved(f"translate({face.turn} 0)", both_sides(eye), pupils, nose, mouth)
    return ears + shape(outline, face.skin) + features


def _arm(figure: Figure) -> str:
    """The forearm rises from the elbow, and the fingers close round what is held."""
    skin = figure.face.skin
    sleeve = "M150 248C154 228 160 212 168 200L196 208C200 222 200 236 198 248Z"
    fingers = line("M-9-6H3M-10 0H3M-9 6H3", LINE, 1.3, 0.35)
    hand = shape("M-12-9Q-12-13-6-13H6Q13-11 12 0Q13 14 0 15Q-12 14-12 8Z", skin)
    thumb = line("M8-4Q5-14-3-15", skin, 7)
    return (
        shape(sleeve, figure.sleeve, DARK_GOLD)
        + moved("translate(184 188) rotate(5)", figure.held, hand, thumb, fingers)
        + line("M169 202L195 209", PAPER, 7)
    )


def court(figure: Figure, suit: str) -> str:
    left, right, skin = 110 - figure.shoulders, 110 + figure.shoulders, figure.face.skin
    body = (
        f"M{left} 248C{left} 188 {left + 26} 158 110 150C{right - 26} 158 {right} 188 {right} 248Z"
    )
    shade = f"M110 150C{left + 26} 158 {left} 188 {left} 248H{left + 26}C{left + 26} 200 64 170 110 150Z"
    neck = shape("M96 130H124V160Q110 174 96 160Z", skin) + shape(
        "M96 130H124V148Q110 158 96 148Z", LINE, opacity=0.14
    )
    person = (
        figure.behind,
        shape(body, figure.robe),
        shape(shade, "#000000", opacity=0.14),
        neck,
        figure.clothes,
        _head(figure.face),
        figure.front,
        _arm(figure),
    )
    frame = 'x="1.5" y="1.5" width="217" height="247" rx="10"'
    return shapes.document(
        220,
        250,
        f'<rect {frame} fill="{_BACKDROPS[suit]}"/>',
        oval(110, 104, 88, 88, "#ffffff", 0.55),
        moved("translate(220 0) scale(-1 1)" if figure.mirrored else "translate(0 0)", *person),
        oval(110, 219, 23, 23, GOLD) + oval(110, 219, 19, 19, PAPER),
        shapes.suit_sign(suit, 110, 219, 25),
        f'<rect {frame} fill="none" stroke="{DARK_GOLD}" stroke-width="3"/>',
    )
