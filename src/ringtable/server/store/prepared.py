"""Statements that every move runs, handed straight to the driver to spare SQLAlchemy's work."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError


class Prepared:
    """An `INSERT` or `UPDATE` that sets the columns among its values' names."""

    def __init__(self, statement: sa.Insert | sa.Update) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], tuple[str, dict[str, Any], bool]] = {}

    def run(self, db: sa.Connection, values: Mapping[str, Any]) -> int:
        """Returns the number of rows."""
        key = (db.dialect.name, *values)
        if key not in self._compiled:
            self._compiled[key] = self._compile(db.dialect, list(values))
        text, converters, positional = self._compiled[key]
        sent = {
            name: convert(values[name]) if convert else values[name]
            for name, convert in converters.items()
        }
        cursor, fault = db.connection.cursor(), db.dialect.loaded_dbapi.Error
        try:
            cursor.execute(text, list(sent.values()) if positional else sent)
        except fault as error:
            if db.dialect.is_disconnect(error, db.connection, cursor):
                db.invalidate(error)
            raise DBAPIError(None, None, error) from error
        return cursor.rowcount

    def _compile(self, dialect: sa.Dialect, names: list[str]) -> tuple[str, dict[str, Any], bool]:
        compiled = self._statement.compile(dialect=dialect, column_keys=names)
        converters = {
            name: compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect)
            for name in compiled.positiontup or names
        }
        return compiled.string, converters, compiled.positional
