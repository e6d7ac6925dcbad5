"""The routes that only a server has. Those that a device answers too are in `whist.service.routes`."""
