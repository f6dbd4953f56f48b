"""What stands around the cards: the toolbar, the status line, notices and the coach."""
