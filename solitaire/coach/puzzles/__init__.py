"""Puzzles: positions from games, each with a plan that matters."""
