"""What the game reads from and keeps on disk."""
