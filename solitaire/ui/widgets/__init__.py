"""One tree of widgets, which drawing, the pointer, the focus, tests and screen readers all read."""
