"""The expansion's fixed words and numbers."""

from typing import Final

from ringtable.games.wotr import data
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.terms import FREE

DEAD_MEN: Final = "dead-men"
EAGLES: Final = "eagles"
ENTS: Final = "ents"
CORSAIRS: Final = "corsairs"
DUNLENDINGS: Final = "dunlendings"
SPIDERS: Final = "spiders"

DATA: Final = data.read("data", __name__.rpartition(".")[0])
SIDE_OF_FACTION: Final[dict[str, str]] = {row["id"]: row["side"] for row in DATA["factions"]}
FIGURES_OF: Final[dict[str, int]] = {row["id"]: row["figures"] for row in DATA["factions"]}
FOLLOWERS: Final = (CORSAIRS, DUNLENDINGS, SPIDERS)
"""The factions whose figures are in a `Force`, since they go with Armies."""
MOST_IN_A_REGION: Final = {CORSAIRS: 5, DUNLENDINGS: 3}

# How a faction stands.
WAITING: Final = "waiting"
IN_PLAY: Final = "in-play"
ELIMINATED: Final = "eliminated"

FACTION_DECK: Final = "faction"
CALLS: Final = "call"

FACES: Final[dict[str, tuple[str, ...]]] = {
    row["side"]: tuple(row["faces"]) for row in DATA["dice"]
}
RESULTS: Final[dict[str, tuple[str, ...]]] = {**FACES, FREE: (*FACES[FREE], "faction-draw")}
"""No die rolls Draw alone, but a game stored by version 0.1.0 may hold one."""
RECRUIT, PLAY, DRAW = "recruit", "play", "draw"
ALLOWS: Final = {
    "faction-recruit": (RECRUIT,),
    "faction-draw": (DRAW,),
    "faction-play-draw": (PLAY, DRAW),
    "faction-recruit-play": (RECRUIT, PLAY),
    "faction-recruit-draw": (RECRUIT, DRAW),
    "faction-wild": (RECRUIT, PLAY, DRAW),
}

ERECH: Final = "erech"
BEHIND_ERECH: Final = ("edoras", "helms-deep", "westemnet")
FANGORN: Final = "fangorn"
OLD_FOREST: Final = "old-forest"
EYRIE: Final = "eagles-eyrie"
UMBAR: Final = "umbar"
DUNLAND: Final = ("north-dunland", "south-dunland")
WESTERN_WAY: Final = "the-western-way"
WATERS: Final = frozenset(
    r.id
    for r in REGIONS.values()
    if r.coastal or (r.nation == "gondor" and r.id != ERECH) or r.id == "osgiliath"
)
"""Where Corsairs can be."""
