"""Drives: who sits where, and who is winning."""
