"""The coach: gives hints, odds of winning and reviews.

Hints, odds and the judgement of a move depend only on the cards that the player sees. Where the
hidden cards really lie is used to explain a game that is over, to find its last winnable position,
and to decide whether a deal is fair or a game is hopeless.
"""
