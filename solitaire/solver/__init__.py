"""Proves positions winnable or lost."""
