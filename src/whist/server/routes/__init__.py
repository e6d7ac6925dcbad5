"""The HTTP routes. Each parses a request, makes one call to the service, and returns its answer."""
