"""Habits: the rules of thumb that the coach teaches, and the check of a move against them."""
