"""Players: their names, and the record of their hands."""
