"""Packs that were written against the mix of tiles and tokens of version 0.1.0.

A pack gives only the counts that it changes, so such a one may add up only with that mix.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Final

from ringtable.core.data import Json, JsonObject
from ringtable.core.packs import ORIGIN
from ringtable.core.packs.problems import BadPack
from ringtable.core.packs.rules import PackRules, Section

_COPIES: Final = {
    "tiles": {"one": 2, "one-fate": 2, "two": 3},
    "tokens": {"orcs": 9, "two-orcs": 8, "great-orcs": 3},
}


class WithLegacyCounts(PackRules):
    def normalise(self, data: Json) -> JsonObject:
        try:
            return super().normalise(data)
        except BadPack:
            for tables, earlier in self._earlier.items():
                with suppress(BadPack):
                    return super().normalise(_spelled_out(earlier.normalise(data), tables))
            raise

    @cached_property
    def _earlier(self) -> dict[tuple[str, ...], PackRules]:
        found: dict[tuple[str, ...], PackRules] = {}
        for tables in (("tiles",), ("tokens",), ("tiles", "tokens")):
            sections = {table: _as_it_was(table, self.sections[table]) for table in tables}
            found[tables] = PackRules(self.game, {**self.sections, **sections}, self.problems)
        return found


def _spelled_out(pack: JsonObject, tables: tuple[str, ...]) -> JsonObject:
    """The pack, with the earlier counts that it leaves unsaid in these sections."""
    for table in tables:
        own = pack.setdefault(table, {})
        for name, copies in _COPIES[table].items():
            own[name] = {"copies": copies} | own.get(name, {})
    return pack


def _as_it_was(table: str, section: Section) -> Section:
    rows = {
        name: section.printed[name] | {"copies": copies, "origin": ORIGIN}
        for name, copies in _COPIES[table].items()
    }
    return replace(section, printed={**section.printed, **rows})
