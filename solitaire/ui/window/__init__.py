"""The top layer of the interface, which creates its parts, routes input and builds each frame."""
