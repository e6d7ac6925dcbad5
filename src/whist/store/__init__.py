"""The storage ports in SQL, with one code path for SQLite and PostgreSQL. Each folder has its schema."""
