"""Limits on how much the coach may search.

A budget is a count of *work*, never a time, so that every machine gives the same answer. One unit
of work is about one state of the solver's search. A computer does 7 to 14 million a second.
"""

# The maximum work for one answer: a position's odds, an exact count of wins, a proof, or the check
# of what one move cost. This takes about a tenth of a second, which is as long as a player should
# wait for a hint.
ANSWER_BUDGET = 1_000_000

# The maximum work that the solver spends on one arrangement of the unseen cards, where an answer
# needs many arrangements. With less, the solver does not reach the stage at which it plays three
# suits by themselves, which proves many endings of the variant Cornelius lost.
ARRANGEMENT_BUDGET = 150_000
