"""Lessons and puzzles. Nothing here touches a game, a result or a streak."""
