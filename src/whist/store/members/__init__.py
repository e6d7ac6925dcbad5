"""Players, their secrets and their counted hands."""
