"""Puzzles: positions from games, in which the player must find a better plan than the obvious."""
