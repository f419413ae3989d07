"""The option `players`."""

from typing import ClassVar

from ringtable.core.language import N_
from ringtable.games.wotr.manifest import Choice, Manifest


class TeamManifest(Manifest):
    id = "team"
    choices: ClassVar = {
        "players": Choice((2, 3, 4), N_("Players"), N_("Three or four play in teams."))
    }
    stores_defaults = True
    needs = "only for three or four players"
