"""The options `lords` and `council`."""

from collections.abc import Mapping
from typing import Any, ClassVar

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.games.wotr.manifest import Manifest


class LordsManifest(Manifest):
    id = "lords"
    choices: ClassVar = {"lords": (False, True), "council": (False, True)}
    chance_sources = ("balrog-die", "gothmog-die", "narya-die", "nenya-die", "vilya-die")
    needs = "only with the option lords"

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        options = super().read_options(given)
        if "council" in options and "lords" not in options:
            raise BadOption("wotr: council is a part of Lords of Middle-earth: it needs lords too")
        return options
