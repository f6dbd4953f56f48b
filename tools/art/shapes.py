"""SVG shapes, in the subset that SDL's reader draws."""

import re

from solitaire.resources import resource

GOLD, DARK_GOLD, PAPER, LINE = "#e8b437", "#b9821c", "#fffdf7", "#2a2330"
INK = "#000001"  # The game puts the suit's colour in its place.


def document(width: int, height: int, *parts: str) -> str:
    head = f'viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
    body = "\n".join(filter(None, parts))
    return f'<svg xmlns="http://www.w3.org/2000/svg" {head}>\n{body}\n</svg>\n'


def shape(path: str, fill: str, edge: str = "", opacity: float = 1) -> str:
    stroke = f' stroke="{edge}" stroke-width="2" stroke-linejoin="round"' if edge else ""
    return f'<path d="{path}" fill="{fill}" fill-opacity="{opacity}"{stroke}/>'


def line(path: str, colour: str, width: float = 2, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> str:
    centre = f'cx="{x:.1f}" cy="{y:.1f}"'
    return f'<ellipse {centre} rx="{across}" ry="{down}" fill="{fill}" fill-opacity="{opacity}"/>'


def dots(fill: str, radius: float, *centres: tuple[float, float]) -> str:
    return "".join(oval(x, y, radius, radius, fill) for x, y in centres)


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def both_sides(*parts: str, width: int = 220) -> str:
    """The parts, and their mirror image."""
    return "".join(parts) + moved(f"translate({width} 0) scale(-1 1)", *parts)


def suit_sign(suit: str, x: float, y: float, side: float, fill: str = INK) -> str:
    source = resource("assets", "suits", f"{suit}.svg").read_text()
    [path] = re.findall(r' d="([^"]+)"', source)
    place = f"translate({x - side / 2} {y - side / 2}) scale({side / 100})"
    return moved(place, shape(path, fill))
