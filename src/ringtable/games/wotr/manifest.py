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
    auction: ClassVar[str | None] = None
    handicaps: ClassVar[Mapping[str, int]] = {}
    """Both as in `GameRules`."""
    beyond_most: ClassVar[Sequence[str]] = ()
    """The words that a handicap takes in place of a number."""
    other_options: ClassVar[Sequence[str]] = ()
    """Those that `read_options` reads itself."""
    stores_defaults: ClassVar[bool] = False
    """Otherwise a game without the expansion is stored as if it were not installed."""
    chance_sources: ClassVar[Sequence[str]] = ()
    event_kinds: ClassVar[Mapping[str, str]] = {}
    """Its part of `Planning.kinds`."""
    needs: ClassVar[str]
    """What is said of a position that has its field, in a game without it."""

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        """Its own among all that are given. Raises `BadOption`."""
        options: JsonObject = {}
        for name, values in self.choices.items():
            value = given.get(name, values[0])
            if type(value) is not type(values[0]) or value not in values:
                allowed = ", ".join([str(one).lower() for one in values])
                raise BadOption(f"wotr: {name} must be one of {allowed}, not {value!r}")
            if self.stores_defaults or value != values[0]:
                options[name] = value
        for name in self.handicaps:
            if given.get(name) is not None:
                options[name] = self._read_handicap(name, given[name])
        return options

    def _read_handicap(self, name: str, counts: Any) -> JsonObject:
        if not isinstance(counts, Mapping) or not {*counts} <= {"free", "shadow"}:
            raise BadOption(f"wotr: {name} must be like {{'free': 2}}, not {counts!r}")
        most = self.handicaps[name]
        for side, n in counts.items():
            if n not in self.beyond_most and (type(n) is not int or not 0 <= n <= most):
                allowed = ", or ".join([f"from 0 to {most}", *map(repr, self.beyond_most)])
                raise BadOption(f"wotr: {name}: {side} must be {allowed}, not {n!r}")
        return dict(sorted(counts.items()))

    def is_chosen(self, options: Mapping[str, Any]) -> bool:
        changed = [n for n, values in self.choices.items() if options.get(n) in values[1:]]
        return bool(changed) or any(n in options for n in (*self.handicaps, *self.other_options))
