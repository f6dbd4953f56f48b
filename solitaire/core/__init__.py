"""The inner loops, in C, and the Python that calls them. core.h says what they offer."""
