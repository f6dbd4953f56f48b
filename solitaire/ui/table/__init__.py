"""The card table: where the cards lie, how they look and move, and how the player handles them.

`card_table.py` puts the parts together, and is the place to start.
"""
