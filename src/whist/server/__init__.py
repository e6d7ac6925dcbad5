"""The services over HTTP, with SQL and worker processes behind their ports."""
