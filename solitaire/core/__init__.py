"""The inner loops of the solver and the coach, in C, and the Python that calls them.

core.h says what the C code offers. `view` and `searches` are its Python interface.
"""
