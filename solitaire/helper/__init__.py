"""The *helper*: a second process of this program, which runs the solver and the coach.

Their long searches therefore never hold up the window. `client.py` is the side that asks,
`serve.py` is the side that answers, and `jobs.py` lists what can be asked.
"""

HELPER_FLAG = "--solver-worker"  # The command-line argument that starts the program as the helper.
