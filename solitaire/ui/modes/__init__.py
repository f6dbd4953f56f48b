"""What the player is doing: playing a game, reviewing one, or practising."""
