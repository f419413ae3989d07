"""A pack cannot correct Lords, so it must leave the expansion's ids alone."""

from collections.abc import Iterator

from ringtable.core.data import JsonObject
from ringtable.core.packs.problems import Problem
from ringtable.games.wotr.expansions.lords.catalogue import IDS
from ringtable.games.wotr.packs.part import PackPart


class LordsPacks(PackPart):
    def clashes(self, pack: JsonObject) -> Iterator[Problem]:
        for section in ("cards", "combat", "tiles"):
            for name in sorted(IDS & pack.get(section, {}).keys()):
                yield Problem((section, name), "this id belongs to Lords of Middle-earth")
