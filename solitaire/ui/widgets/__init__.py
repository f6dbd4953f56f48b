"""A small widget toolkit: text, controls, containers, charts and themes.

The widgets form one tree, which drawing, the pointer, the keyboard focus, tests and screen readers
all read. `node.py` has the base class, and is the place to start.
"""
