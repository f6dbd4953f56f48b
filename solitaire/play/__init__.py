"""A game in progress: its history, assists, coach and statistics."""
