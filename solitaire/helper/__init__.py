"""The helper: a second process of this program, in which the solver and the coach think."""

HELPER_FLAG = "--solver-worker"
