"""The game's window: everything that the player sees, hears, clicks and types into."""
