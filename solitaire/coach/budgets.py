"""How much the coach may search.

A budget is a count of *work*, and never a time, so every machine gives the same answer. One unit is
about one state of the solver's search, and a second holds 7 to 14 million of them.
"""

# For one answer: a position's odds, a count, a proof, or the check of one cost. It is about a tenth
# of a second, which is as long as a player should wait for a hint.
ANSWER_BUDGET = 1_000_000

# For the solver's try at one of the many arrangements that go into an answer. With less, it does
# not get as far as playing three suits alone, which proves many Cornelius endings lost.
ARRANGEMENT_BUDGET = 150_000
