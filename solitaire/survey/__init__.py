"""Surveys of many deals: solving them, and grading them by the games of a simulated player."""
