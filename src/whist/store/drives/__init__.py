"""Drives, and the people in them."""
