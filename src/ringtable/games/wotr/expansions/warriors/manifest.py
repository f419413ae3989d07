"""The option `warriors`."""

from typing import ClassVar

from ringtable.games.wotr.manifest import Manifest


class WarriorsManifest(Manifest):
    id = "warriors"
    choices: ClassVar = {"warriors": (False, True)}
    stores_defaults = True
    chance_sources = ("free-faction", "free-faction-die", "shadow-faction", "shadow-faction-die")
    needs = "only with the option warriors"
