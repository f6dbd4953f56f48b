"""The files that the game keeps for the player, and the lists of deals that ship with it."""
