"""The state of a *review*, in which the coach takes the player through the moves of a game.

This package has the replay, second attempts at a mistake, and the queue of ended games that are
reviewed in the background. `walkthrough.py` puts the parts of one review together.
"""
