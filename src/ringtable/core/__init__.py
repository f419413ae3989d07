"""The engine that every game runs on. It knows no game."""

from typing import Final

from ringtable.core import native

COMPILED: Final = native.install()
