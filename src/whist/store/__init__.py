"""The storage ports in SQL, for SQLite and PostgreSQL. Each feature's folder has its own schema."""
