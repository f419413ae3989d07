"""The option `players`."""

from typing import ClassVar

from ringtable.core.planning import HARMLESS
from ringtable.games.wotr.manifest import Manifest


class TeamManifest(Manifest):
    id = "team"
    choices: ClassVar = {"players": (2, 3, 4)}
    stores_defaults = True
    event_kinds: ClassVar = {HARMLESS: "leads unite keep-apart"}
    needs = "only for three or four players"
