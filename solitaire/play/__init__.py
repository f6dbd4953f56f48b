"""Everything that the player does, without the window: games, reviews, practice and statistics."""
