"""Circles, and their own boards."""
