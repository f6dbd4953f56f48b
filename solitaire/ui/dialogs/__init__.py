"""One dialog a module. Each declares its widgets from the present state."""
