"""The Daily: its calendar, its deals and its ranking."""
