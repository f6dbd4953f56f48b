"""Shows an error in a box of the system's, for a player who has no terminal to read."""

from contextlib import suppress

import pygame


def show_error(message: str) -> None:
    """Waits until the player closes the box. With no display, nothing is shown."""
    with suppress(pygame.error):
        pygame.display.message_box("Solitaire", message, "error")
