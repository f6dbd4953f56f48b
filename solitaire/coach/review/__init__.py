"""What each move of a game cost, what was luck, and what lost the game."""
