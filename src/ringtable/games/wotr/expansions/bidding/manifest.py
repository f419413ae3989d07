"""The option `bidding`."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.games.wotr.manifest import Manifest

HANDICAPS: Final = {"tokens": "tokens", "dwarven-rings": "dwarven_rings"}
"""By kind of bid: the option that sets the number directly, and the id of its expansion."""


class BiddingManifest(Manifest):
    id = "bidding"
    choices: ClassVar = {"bidding": ("none", *HANDICAPS)}
    auction = "bidding"
    chance_sources = ("first-bidder",)
    needs = "only with the option bidding"

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        options = super().read_options(given)
        if options and given.get("players", 2) != 2:
            raise BadOption("wotr: bidding is for two players")
        for name in HANDICAPS.values() if options else ():
            if given.get(name) is not None:
                raise BadOption(f"wotr: bidding decides what a side gets, so leave out {name}")
        return options
