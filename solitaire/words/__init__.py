"""Turns the game's data into whole sentences, in the player's language.

The sentences name cards and moves, and give the rules, the causes for refusing a move, and the
reasons of the *coach*: the part of the program that estimates the odds of winning and judges moves.
`language.py` does the translating.
"""
