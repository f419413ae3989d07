"""The option `warriors`."""

from typing import ClassVar

from ringtable.core.planning import HARMLESS
from ringtable.games.wotr.manifest import Manifest


class WarriorsManifest(Manifest):
    id = "warriors"
    choices: ClassVar = {"warriors": (False, True)}
    stores_defaults = True
    chance_sources = ("free-faction", "free-faction-die", "shadow-faction", "shadow-faction-die")
    event_kinds: ClassVar = {
        HARMLESS: "faction-recruit faction-move faction-loss",
        "attack": "faction-attack",
    }
    needs = "only with the option warriors"
