"""The system's clipboard, as text."""

import pygame


def paste() -> str:
    """Empty if there is no text, and also if SDL cannot fetch it: on X11, when it is very long."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
