"""The rules of whist. Import the public names from `whist` itself."""
