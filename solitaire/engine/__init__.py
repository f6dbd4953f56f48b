"""The rules of the games. Nothing here knows of a window, a file or a search."""
