"""Organising a drive, and playing in one."""
