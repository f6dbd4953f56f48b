"""What belongs to the system: the window, SDL, keys, sound, the clipboard and screen readers."""
