"""What stands around the cards without stopping play: the toolbar, the status line and notices.

A *notice* is a message on the table, such as a hint or a win's result. Small widgets that the
dialogs and the modes share, such as a row of stars, are here too. The panel that stands beside the
cards in a review or practice is not: it is in `modes`.
"""
