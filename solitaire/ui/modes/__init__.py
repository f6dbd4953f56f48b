"""What the player is doing: playing a game, or reviewing one."""
