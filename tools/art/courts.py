"""The twelve court figures, each on a field of 220 by 250."""

import math

from tools.art.figure import Face, Figure
from tools.art.shapes import (
    DARK_GOLD,
    GOLD,
    LINE,
    PAPER,
    both_sides,
    dots,
    line,
    moved,
    oval,
    shape,
)

STEEL, DARK_STEEL, WOOD, LEAF, WHITE_HAIR = "#c3ccd8", "#76839a", "#7a4e2a", "#3f8a4f", "#e6e6ea"
NAVY, RED, WINE, ORANGE, GREEN = "#28436f", "#b8232f", "#64203f", "#d9622b", "#22604a"


def _arc(
    count: int, x: float, y: float, across: float, down: float, first: float, last: float
) -> list[tuple[float, float]]:
    """Points along an ellipse, from one angle to another, in degrees clockwise from the right."""
    angles = (math.radians(first + (last - first) * n / (count - 1)) for n in range(count))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def _leaves(colour: str, *places: tuple[float, float, float]) -> str:
    leaf = shape("M0 0Q9-9 0-22Q-9-9 0 0Z", colour)
    return "".join(
        moved(f"translate({x:.0f} {y:.0f}) rotate({turn:.0f})", leaf) for x, y, turn in places
    )


KINGS = {
    "S": Figure(  # An old soldier.
        Face("#f0cdb0", "#b9b9c2", width=29, frown=3, smile=0, nose=18),
        NAVY,
        DARK_STEEL,
        behind=shape(
            "M78 66C62 96 60 130 54 156H166C160 130 158 96 142 66Z", WHITE_HAIR, "#b9b9c2"
        ),
        clothes=both_sides(
            shape("M26 204C28 186 44 176 66 180L62 204Q42 198 26 204Z", DARK_STEEL),
            shape("M28 188C34 162 58 152 86 156L78 184Q52 176 28 188Z", STEEL, DARK_STEEL),
        ),
        front=shape(
            "M80 110C86 126 98 132 110 132C122 132 134 126 140 110C146 150 128 180 110 200C92 180 74 150 80 110Z",
            WHITE_HAIR,
            "#b9b9c2",
        )
        + line("M98 146Q100 166 106 180M122 146Q120 166 114 180", "#b9b9c2")
        + both_sides(
            shape("M110 118C98 116 92 126 86 140C98 136 106 130 110 124Z", PAPER, "#b9b9c2")
        )
        + shape(
            "M77 76L70 22L85 50L91 14L102 48L110 7L118 48L129 14L135 50L150 22L143 76Z",
            GOLD,
            DARK_GOLD,
        )
        + line("M79 67H141", NAVY, 6),
        held=shape("M-7-22V-140L0-158L7-140V-22Z", STEEL, DARK_STEEL)
        + line("M0-28V-138", DARK_STEEL, 1.5)
        + line("M-20-21H20M0-20V18", GOLD, 7),
    ),
    "H": Figure(  # Stout and merry.
        Face("#f7c9a8", "#b5502a", width=37, jaw=26, smile=6, nose=13, frown=-1),
        RED,
        WINE,
        behind=dots(
            "#c45a2c", 13, *_arc(3, 110, 100, 42, 34, 150, 215), *_arc(3, 110, 100, 42, 34, 30, -35)
        ),
        clothes=shape(
            "M78 140C46 144 24 162 16 190C44 206 76 204 110 184C144 204 176 206 204 190C196 162 174 144 142 140Z",
            PAPER,
            "#d9cfbd",
        )
        + both_sides(shape("M36 176l4 11h-8zM56 158l4 11h-8zM64 180l4 11h-8z", LINE)),
        front=dots("#c45a2c", 13, *_arc(9, 110, 122, 35, 36, 0, 180))
        + oval(110, 150, 24, 12, "#c45a2c")
        + both_sides(line("M108 120Q96 118 90 126Q84 126 85 120", "#a5461f", 6))
        + shape("M72 66C52 26 96 22 110 34C124 22 168 26 148 66Z", WINE)
        + both_sides(line("M73 64C54 26 96 22 110 34V64", GOLD, 7))
        + line("M110 28V8M103 15H117", GOLD, 5)
        + line("M74 69H146", PAPER, 16)
        + dots(LINE, 2.2, *((x, 69) for x in range(80, 141, 15))),
        held=shape(
            "M-21-62H21C21-36 12-28 4-24V14L15 22H-15L-4 14V-24C-12-28-21-36-21-62Z",
            GOLD,
            DARK_GOLD,
        )
        + oval(0, -62, 20, 4, WINE)
        + dots(RED, 4, (0, -44)),
        shoulders=100,
        mirrored=True,
    ),
    "D": Figure(  # A merchant prince.
        Face("#9c6540", "#1f1a1e", jaw=13, turn=4, smile=2, nose=17),
        ORANGE,
        "#7c1f2e",
        behind="",
        clothes=both_sides(
            shape("M96 150L76 156L84 248H110V172Z", "#7c1f2e"), line("M76 158L84 246", GOLD, 6)
        )
        + dots(PAPER, 3.5, *_arc(9, 110, 156, 24, 30, 10, 170)),
        front=moved(
            "translate(4 0)",
            shape("M100 136Q110 140 120 136Q120 156 110 166Q100 156 100 136Z", "#1f1a1e"),
            both_sides(line("M109 121Q98 120 92 126", "#1f1a1e", 4)),
        )
        + shape(
            "M74 88C50 62 68 28 110 28C152 28 170 62 146 88Q128 72 110 70Q92 72 74 88Z",
            PAPER,
            "#d9cfbd",
        )
        + line("M68 72Q96 48 134 34M68 54Q86 40 108 30M152 72Q134 58 116 52", "#d9cfbd", 2.5)
        + shape("M86 36L82 12L98 24L110 5L122 24L138 12L134 36Q110 28 86 36Z", GOLD, DARK_GOLD)
        + shape("M110 46L120 59L110 72L100 59Z", RED, GOLD)
        + dots(GOLD, 4, (78, 116)),
        held=line("M0 22V-96", GOLD, 7)
        + shape("M0-136L15-114L0-92L-15-114Z", RED, DARK_GOLD)
        + line("M-8-88H8M-6-50H6", DARK_GOLD, 5),
    ),
    "C": Figure(  # A scholar.
        Face("#e6bd8e", "#34323c", width=33, jaw=22, chin=143, turn=-3, smile=1, nose=12),
        GREEN,
        "#26283a",
        behind=shape("M74 70H146L150 118H70Z", "#34323c"),
        clothes=line("M88 150L136 214", GOLD, 13)
        + line("M132 150L80 220", GOLD, 13)
        + line("M132 150L80 220", "#26283a", 6),
        front=moved(
            "translate(-3 0)",
            both_sides(line("M108 119Q92 118 90 152", "#34323c", 4)),
            shape("M105 136H115L110 176Z", "#34323c"),
            both_sides(line("M87 98a9 9 0 1 0 18 0a9 9 0 1 0-18 0M105 96H110", DARK_GOLD, 2)),
        )
        + shape("M76 78L68 30H86V44H101V26H119V44H134V30H152L144 78Z", GOLD, DARK_GOLD)
        + dots(GOLD, 7, (77, 24), (110, 18), (143, 24))
        + dots(GREEN, 5, (88, 63), (110, 60), (132, 63)),
        held=oval(0, -32, 21, 21, "#2e6f9e") + line("M-20-32H20M0-32V-74M-8-66H8", GOLD, 5),
        mirrored=True,
    ),
}

QUEENS = {
    "S": Figure(  # A dowager.
        Face("#f3d9c4", "#8b8b98", width=28, jaw=12, smile=0, frown=1, nose=17, lips="#8e3550"),
        "#2c2a4e",
        NAVY,
        behind=shape(
            "M110 176L36 150C30 110 44 88 60 84L110 130L160 84C176 88 190 110 184 150Z",
            PAPER,
            DARK_STEEL,
        )
        + both_sides(line("M100 160L40 132M100 152L46 106", STEEL))
        + dots("#b4b6c4", 19, (82, 76), (138, 76), (110, 58)),
        clothes=shape("M94 146H126L130 176H90Z", "#2c2a4e")
        + dots(PAPER, 3.5, *_arc(11, 110, 152, 34, 36, 10, 170)),
        front=both_sides(
            shape("M110 58C90 52 76 70 80 100C88 84 100 80 110 70Z", "#b4b6c4"),
            line("M86 106q4 3 9 2M96 119q-3 5-2 10", LINE, 1.2, 0.25),
            dots(PAPER, 4, (80, 118)),
        )
        + shape("M88 54L82 24L98 38L110 12L122 38L138 24L132 54Q110 46 88 54Z", STEEL, DARK_STEEL)
        + dots(NAVY, 4.5, (110, 38)),
        held=line("M0 20V-62M0-58H13M0-46H10", GOLD, 6)
        + line("M-10 26a10 10 0 1 0 20 0a10 10 0 1 0-20 0", GOLD, 4),
        shoulders=84,
        mirrored=True,
    ),
    "H": Figure(  # Young, with her hair down.
        Face(
            "#fbdcc2",
            "#b98230",
            width=29,
            jaw=12,
            chin=143,
            turn=3,
            nose=12,
            lips="#cf3446",
            frown=-1,
        ),
        RED,
        "#e98a93",
        behind=shape(
            "M110 44C66 44 66 84 58 110C48 132 60 144 44 172C70 186 150 186 176 172C160 144 172 132 162 110C154 84 154 44 110 44Z",
            "#eebb4d",
        ),
        clothes=shape("M74 160Q110 146 146 160Q138 190 110 188Q82 190 74 160Z", "#fbdcc2")
        + line("M74 160Q82 190 110 188Q138 190 146 160", PAPER, 6)
        + line("M96 156Q110 178 124 156", GOLD),
        front=shape(
            "M122 56C92 48 70 74 78 118C68 140 82 160 66 192C50 164 66 140 62 116C62 70 84 44 122 50Z",
            "#f4ca66",
        )
        + shape(
            "M118 56C106 78 92 84 78 98C72 62 96 48 118 52C142 50 148 76 142 104C134 88 124 76 118 56Z",
            "#f4ca66",
        )
        + shape("M84 56L76 26L96 38L110 18L124 38L144 26L136 56Q110 48 84 56Z", GOLD, DARK_GOLD)
        + dots(RED, 5.5, (76, 24), (110, 15), (144, 24)),
        held=line("M0 20V-56", LEAF, 4)
        + _leaves(LEAF, (0, -24, -55), (0, -32, 50))
        + dots("#cf3446", 9, *_arc(6, 0, -68, 9, 9, 0, 300))
        + line("M-5-68a5 5 0 1 1 5 5", WINE),
        shoulders=82,
    ),
    "D": Figure(  # With a halo of hair.
        Face("#7d4a2e", "#1a1418", width=29, jaw=14, chin=143, turn=-3, nose=13, lips="#a8323c"),
        "#e8a02c",
        ORANGE,
        behind=oval(110, 82, 50, 48, "#1f181d")
        + dots("#1f181d", 13, *_arc(13, 110, 82, 47, 45, 135, 405)),
        clothes="".join(
            line(
                f"M{94 - 9 * n} {152 + 2 * n}Q110 {168 + 17 * n} {126 + 9 * n} {152 + 2 * n}",
                colour,
                8,
            )
            for n, colour in enumerate((GOLD, "#1c7479", PAPER, RED))
        ),
        front=shape("M78 86C76 48 144 48 142 86Q110 58 78 86Z", "#1f181d")
        + shape(
            "M74 76L66 48L86 56L90 30L102 48L110 16L118 48L130 30L134 56L154 48L146 76Q110 54 74 76Z",
            GOLD,
            DARK_GOLD,
        )
        + shape("M110 42L116 52L110 62L104 52Z", RED)
        + both_sides(line("M69 122a9 9 0 1 0 18 0a9 9 0 1 0-18 0", GOLD, 3.5)),
        held=shape("M0-10L-30-52Q0-78 30-52Z", "#1c7479", GOLD)
        + line("M0 18V-64M0-10L-15-61M0-10L15-61", GOLD),
        shoulders=82,
        mirrored=True,
    ),
    "C": Figure(  # Of the harvest.
        Face("#efc49c", "#6b3a20", width=32, jaw=20, chin=142, smile=5, nose=11, lips="#c2584c"),
        "#2f7a55",
        PAPER,
        behind=oval(110, 88, 42, 42, "#7d3f20"),
        clothes=shape("M82 156H138L134 192H86Z", PAPER, "#d9cfbd")
        + line("M82 156L86 192H134L138 156", GOLD, 4),
        front=both_sides(
            shape("M110 56C84 50 70 74 76 108C84 88 102 82 110 64Z", "#8f4a25"),
            *(
                oval(73 - 2 * n + 3 * (n % 2), 118 + 15 * n, 10, 11, ("#8f4a25", "#7d3f20")[n % 2])
                for n in range(6)
            ),
            line("M59 203H71", GOLD, 5),
            dots("#b5713f", 1.2, (90, 110), (95, 113), (98, 108)),
        )
        + shape("M86 54L84 28L98 38L110 20L122 38L136 28L134 54Z", GOLD, DARK_GOLD)
        + _leaves(LEAF, *((x, y, (x - 110) * 2.2) for x, y in _arc(8, 110, 80, 36, 22, 195, 345)))
        + dots(PAPER, 5, *_arc(5, 110, 80, 36, 23, 205, 335)),
        held=line("M0 20V-84", DARK_GOLD, 3)
        + _leaves(
            GOLD, (0, -84, 0), *((0, -y, turn) for y in (42, 56, 70, 82) for turn in (-32, 32))
        ),
        shoulders=86,
    ),
}

JACKS = {
    "S": Figure(  # A guard.
        Face("#c68e62", "#2a2330", width=29, jaw=22, turn=-3, frown=2, smile=0),
        DARK_STEEL,
        NAVY,
        behind=shape("M108 40C112 6 62 2 44 40C38 56 40 70 46 80C56 52 76 40 108 48Z", "#2e6f9e"),
        clothes=shape("M66 164L92 160Q110 178 128 160L154 164L148 248H72Z", NAVY)
        + shape("M86 144Q110 160 134 144L142 164Q110 188 78 164Z", STEEL, DARK_STEEL),
        front=shape("M72 132V84C72 22 148 22 148 84V132L136 122V84H84V122Z", STEEL, DARK_STEEL)
        + line("M70 78H150", DARK_STEEL, 9)
        + line("M110 38V74", GOLD, 6)
        + dots(GOLD, 2.5, *((x, 78) for x in (78, 94, 126, 142))),
        held=line("M0 56V-130", WOOD, 6)
        + shape(
            "M0-174L8-146L3-132L24-142Q16-120 24-98L3-110H-3L-16-121L-3-132L-8-146Z",
            STEEL,
            DARK_STEEL,
        ),
        shoulders=86,
        mirrored=True,
    ),
    "H": Figure(  # A page with a letter.
        Face("#f8d3b8", "#3a2a26", width=29, jaw=13, chin=142, turn=4, smile=4, nose=12, frown=-2),
        WINE,
        RED,
        behind=shape(
            "M76 70C66 96 64 118 68 132Q110 146 152 132C156 118 154 96 144 70Z", "#3a2a26"
        ),
        clothes=both_sides(line("M44 196L40 240M64 180L60 240", RED, 8))
        + dots("#d9cfbd", 10.5, *_arc(8, 110, 146, 34, 14, 0, 180))
        + dots(PAPER, 9, *_arc(8, 110, 146, 34, 14, 0, 180)),
        front=shape("M78 96V66H142V96L136 80H84Z", "#3a2a26")
        + shape("M96 48C84 18 56 10 28 18C44 24 50 46 92 56Z", PAPER, "#d9cfbd")
        + shape("M76 70C50 62 68 38 112 36C160 34 176 62 144 68Z", RED)
        + line("M78 68L142 66", GOLD, 7),
        held=moved(
            "rotate(-14)",
            shape("M-24-44H24V-8H-24Z", PAPER, DARK_GOLD),
            line("M-24-44L0-24L24-44", DARK_GOLD),
            dots(RED, 6, (0, -25)),
        ),
        shoulders=80,
    ),
    "D": Figure(  # A herald.
        Face("#eebf98", "#8a5a2a", width=30, jaw=11, chin=148, turn=-4, smile=3, nose=18),
        "#a8322a",
        GOLD,
        behind=both_sides(dots("#9a672f", 12, (76, 90), (70, 108), (74, 126), (66, 140))),
        clothes=line("M50 176L150 244", GOLD, 16)
        + both_sides(shape("M96 150L72 158L82 184L110 170Z", PAPER, "#d9cfbd")),
        front=moved(
            "translate(-4 0)",
            both_sides(line("M109 122Q96 124 90 116", "#8a5a2a", 3.5)),
            shape("M106 137H114L110 150Z", "#8a5a2a"),
        )
        + shape("M130 52C140 18 170 14 186 30C166 30 160 50 138 60Z", ORANGE)
        + shape("M78 66C74 22 136 18 142 60Z", "#33283a")
        + line("M80 60L140 54", GOLD, 7)
        + shape("M36 82C60 56 150 50 178 58C160 80 84 78 36 82Z", "#33283a"),
        held=shape("M-3 24V-72Q-4-92-18-104H18Q4-92 3-72V24Z", GOLD, DARK_GOLD)
        + shape("M4-66H27L21-47L27-28H4Z", RED, DARK_GOLD),
        shoulders=86,
        mirrored=True,
    ),
    "C": Figure(  # A forester.
        Face("#5f3a26", "#17120f", width=29, jaw=18, chin=144, turn=3, smile=5, nose=13),
        "#6b4a2b",
        GREEN,
        behind=shape(
            "M96 22C150 28 164 84 154 136L110 166L66 136C54 96 70 60 84 46Q76 30 52 30Q72 14 96 22Z",
            "#3c8552",
        )
        + oval(110, 102, 38, 48, "#1f4a35"),
        clothes=line("M150 176L60 246", "#3d2a18", 10)
        + shape(
            "M70 134L110 160L150 134L176 172L152 172L146 192L126 182L110 196L94 182L74 192L68 172L44 172Z",
            "#3c8552",
        ),
        front=dots("#17120f", 8, *_arc(7, 110, 82, 25, 16, 180, 360))
        + line("M72 112C66 38 154 38 148 112", "#57a36b", 8)
        + shape("M105 128Q113 135 121 128Z", PAPER),
        held=line("M-8-134C22-90 2-30 0 0C2 20 6 40 2 54", WOOD, 6)
        + line("M-8-134L-14 52", LINE, 1.2, 0.6),
        shoulders=84,
    ),
}

FIGURES = {"K": KINGS, "Q": QUEENS, "J": JACKS}
