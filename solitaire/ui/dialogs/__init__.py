"""The dialogs, which lie over the table and stop play until they are closed.

A dialog keeps no widgets. It builds them afresh from the present state whenever that changes.
"""
