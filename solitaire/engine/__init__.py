"""The rules of the games: cards, positions, moves and records.

Nothing here knows of a window, a file or a search.
"""
