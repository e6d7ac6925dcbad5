"""The HTTP routes. Each module here has a `router`, which the application finds by itself."""
