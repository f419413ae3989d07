"""Alembic runs this on the connection that `open_database` hands it."""

from alembic import context

from ringtable.server.store.database import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
with context.begin_transaction():
    context.run_migrations()
