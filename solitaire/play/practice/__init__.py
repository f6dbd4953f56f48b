"""Lessons and puzzles. They are played on positions of their own, and change no game's moves."""
