"""The database is the truth: a table is an append-only log of changes."""
