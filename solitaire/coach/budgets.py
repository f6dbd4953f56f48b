"""Limits on how much the coach may search.

An *answer* is one result of the coach's, such as a position's odds or a proof. A budget is a count
of *work*, never a time, so that every machine gives the same answer. One unit of work is about one
state of the solver's search. A computer does 7 to 14 million a second.
"""

# The work after which one search stops: the sampling of a position's odds, an exact count of wins,
# or a proof. Sampling first finishes its present game, and the check of what a move cost gets this
# much for each of the two plans that it compares. It takes about a tenth of a second, which is as
# long as a player should wait for a hint.
ANSWER_BUDGET = 1_000_000

# The work for the solver's longest try at one *arrangement* (a way in which the unseen cards could
# lie), where an answer needs many arrangements. With less, the solver does not reach the stage at
# which it plays three suits by themselves, which proves many endings of the variant Cornelius lost.
ARRANGEMENT_BUDGET = 150_000
