"""What an expansion lets a pack say."""

from collections.abc import Iterable, Mapping, Sequence

from ringtable.core.data import JsonObject
from ringtable.core.packs.problems import Problem
from ringtable.core.packs.rules import Records, Section


class PackPart:
    """An expansion's `packs.py` has a subclass. A pack may have its sections in any game.

    They reach the expansion in `Content.records`.
    """

    sections: Mapping[str, Section] = {}
    card_sections: Sequence[str] = ()
    """Those whose records have a `side`, and a `combat` that may be one of the base game's."""

    def problems(self, records: Records) -> Iterable[Problem]:
        return ()

    def clashes(self, pack: JsonObject) -> Iterable[Problem]:
        """What is wrong with a pack only when the expansion is played."""
        return ()
