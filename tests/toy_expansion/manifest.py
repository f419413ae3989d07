from typing import ClassVar

from ringtable.games.wotr.manifest import Manifest


class LanternManifest(Manifest):
    id = "lanterns"
    choices: ClassVar = {"lanterns": (False, True)}
    chance_sources = ("wick",)
    needs = "only with the option lanterns"
