"""The option `dwarven_rings`."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final

from ringtable.games.wotr.manifest import Manifest

MOST_RINGS: Final = 50


class RingsManifest(Manifest):
    id = "dwarven_rings"
    handicaps: ClassVar = {"dwarven_rings": MOST_RINGS}
    needs = "only with the option dwarven_rings, or with a bid for them"

    def is_chosen(self, options: Mapping[str, Any]) -> bool:
        return super().is_chosen(options) or options.get("bidding") == "dwarven-rings"
