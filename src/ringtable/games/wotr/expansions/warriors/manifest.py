"""The option `warriors`."""

from typing import ClassVar

from ringtable.core.language import N_
from ringtable.games.wotr.manifest import Choice, Manifest


class WarriorsManifest(Manifest):
    id = "warriors"
    choices: ClassVar = {
        "warriors": Choice(
            (False, True),
            N_("Warriors of Middle-earth"),
            N_("The expansion: six factions, with their own dice and cards."),
        )
    }
    stores_defaults = True
    chance_sources = ("free-faction", "free-faction-die", "shadow-faction", "shadow-faction-die")
    needs = "only with the option warriors"
