"""The services running in a browser's worker, with the browser's storage behind their ports."""
