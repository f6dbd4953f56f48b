"""Why the core cannot answer. Importing these does not load it."""

from solitaire.engine.errors import SolitaireError


class MissingLibraryError(SolitaireError):
    pass


class UnsupportedVariantError(SolitaireError):
    pass


class ImpossiblePositionError(SolitaireError):
    pass
