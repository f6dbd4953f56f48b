"""The cards on the cloth: where they lie, how they look and move, and how they are handled."""
