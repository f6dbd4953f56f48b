"""The fair coach: it sees what the player sees, and gives plans, odds and reasons."""
