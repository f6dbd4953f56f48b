"""One dialog a module. Each builds its form from the present state."""
