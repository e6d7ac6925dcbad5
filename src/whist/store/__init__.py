"""The database: schema, migrations and queries, with one code path for SQLite and PostgreSQL."""
