"""What is known of an expansion before any of its rules are loaded."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption


class Manifest:
    """An expansion's `manifest.py` has a subclass."""

    id: ClassVar[str]
    """Its field in a stored state, a view and a position."""
    choices: ClassVar[Mapping[str, Sequence[int | bool | str]]] = {}
    """The options that the form for a new game offers. The first value is the default."""
    other_options: ClassVar[Sequence[str]] = ()
    """Those that `read_options` reads itself."""
    stores_defaults: ClassVar[bool] = False
    """Otherwise a game without the expansion is stored as if it were not installed."""
    chance_sources: ClassVar[Sequence[str]] = ()
    needs: ClassVar[str]
    """What is said of a position that has its field, in a game without it."""

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        """Its own among all that are given. Raises `BadOption`."""
        options = {}
        for name, values in self.choices.items():
            value = given.get(name, values[0])
            if type(value) is not type(values[0]) or value not in values:
                allowed = ", ".join([str(one).lower() for one in values])
                raise BadOption(f"wotr: {name} must be one of {allowed}, not {value!r}")
            if self.stores_defaults or value != values[0]:
                options[name] = value
        return options

    def is_chosen(self, options: Mapping[str, Any]) -> bool:
        changed = [n for n, values in self.choices.items() if options.get(n) in values[1:]]
        return bool(changed) or any(name in options for name in self.other_options)
