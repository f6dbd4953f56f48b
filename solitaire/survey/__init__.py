"""Grading deals, and the simulated players that do it."""
