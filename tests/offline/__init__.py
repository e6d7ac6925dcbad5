"""Offline play in real browsers. They need the runtime, so `make test-offline` runs them apart."""
