"""Whole sentences about cards, refusals, reasons and rules, in the player's language."""
