"""The habits that win."""
