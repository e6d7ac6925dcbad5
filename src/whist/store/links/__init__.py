"""Deal links."""
