"""The service over HTTP, with SQL and worker processes behind its ports."""
