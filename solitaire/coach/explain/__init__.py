"""The reasons for hints and for mistakes, as data."""
