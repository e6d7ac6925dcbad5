"""The service in a browser's worker, with the browser's storage behind its ports."""
