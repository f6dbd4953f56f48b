"""Reviews of played games: what each move cost, what was luck, and which move lost the game."""
