"""The rules of the games: cards, positions, moves and records.

Nothing here uses the window, a file, the solver or the coach.
"""
