"""Sitting down at a table, and playing there."""
