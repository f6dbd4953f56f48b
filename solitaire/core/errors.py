"""The errors that say why the C core cannot answer. Importing them does not load the core."""

from solitaire.engine.errors import SolitaireError


class MissingLibraryError(SolitaireError):
    """The compiled C library cannot be loaded."""


class UnsupportedVariantError(SolitaireError):
    """The variant has more decks, piles or the like than the core has room for."""


class ImpossiblePositionError(SolitaireError):
    """The position cannot come from a deal of its variant, as when a card is missing."""
