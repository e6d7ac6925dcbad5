"""A player's own name, devices and record."""
