"""Progress in lessons and puzzles."""
