"""The typeface, and the measuring and wrapping of text in it. Sizes here are in pixels."""

from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame


@lru_cache(maxsize=32)
def font(size: int, weight: str = "Regular") -> pygame.font.Font:
    """The game's typeface. `weight` is as in the font files' names: Regular, Semibold or Bold."""
    folder = Path(font_source_sans_pro.font_directory)
    return pygame.font.Font(folder / f"SourceSansPro-{weight}.ttf", size)


def face(size: int, bold: bool) -> pygame.font.Font:
    """The font for ordinary text, in which bold means the Semibold weight."""
    return font(size, "Semibold" if bold else "Regular")


def printable(text: str) -> str:
    """The text with a space in place of each unprintable character. No-break spaces are kept."""
    return "".join(
        character if character.isprintable() or character == "\xa0" else " " for character in text
    )


@lru_cache(maxsize=2048)
def text_width(text: str, size: int, bold: bool) -> int:
    return face(size, bold).size(printable(text))[0]


@lru_cache(maxsize=64)
def line_height(size: int) -> int:
    return face(size, False).get_height()


@lru_cache(maxsize=512)
def wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    """The text broken into lines of at most `width` pixels.

    Lines break at spaces, and inside a word only if the word alone is too wide.
    """
    if text_width(text, size, bold) <= width:
        return (text,)

    def fits(line: str) -> bool:
        return face(size, bold).size(line)[0] <= width

    lines: list[str] = []
    for word in printable(text).split(" "):
        if lines and fits(f"{lines[-1]} {word}"):
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and not fits(word):
            first_too_long = next(n for n in range(1, len(word) + 1) if not fits(word[:n]))
            cut = max(1, first_too_long - 1)
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return tuple(lines)
