"""One table: its log, its people, and what may happen there."""
