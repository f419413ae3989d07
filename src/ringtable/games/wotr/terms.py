"""The game's fixed words and numbers."""

from typing import Final

from ringtable.games.wotr import data

FREE: Final = "free"
SHADOW: Final = "shadow"
SIDES: Final = (FREE, SHADOW)
ENEMY: Final = {FREE: SHADOW, SHADOW: FREE}

SIDE_OF_SEAT: Final[dict[str, str]] = {
    seat: side
    for side in SIDES
    for seat in (side, *[row["id"] for row in data.added("seats") if row["side"] == side])
}

DWARVES: Final = "dwarves"
ELVES: Final = "elves"
GONDOR: Final = "gondor"
NORTH: Final = "north"
ROHAN: Final = "rohan"
ISENGARD: Final = "isengard"
SAURON: Final = "sauron"
SOUTHRONS: Final = "southrons"

# Action die results. The first three are also the icons on cards.
CHARACTER: Final = "character"
ARMY: Final = "army"
MUSTER: Final = "muster"
MUSTER_ARMY: Final = "muster-army"
EVENT: Final = "event"
WILL: Final = "will-of-the-west"
EYE: Final = "eye"
SERVES_AS: Final[dict[str, tuple[str, ...]]] = {
    CHARACTER: (CHARACTER,),
    ARMY: (ARMY,),
    MUSTER: (MUSTER,),
    MUSTER_ARMY: (MUSTER, ARMY),
    EVENT: (EVENT,),
    WILL: (WILL, CHARACTER, ARMY, MUSTER, EVENT),
}
RESULTS: Final = tuple(SERVES_AS)
"""Those of the base game. An expansion's serve as themselves, and as a die of any result."""
SERVES_AS.update({row["id"]: (row["id"],) for row in data.added("results")})

STRATEGY: Final = "strategy"
DECKS: Final = (CHARACTER, STRATEGY)

CITY: Final = "city"
STRONGHOLD: Final = "stronghold"

REGULAR: Final = "regular"
ELITE: Final = "elite"
LEADER: Final = "leader"
NAZGUL: Final = "nazgul"
FOLLOWER: Final = "follower"
"""A figure of an expansion that goes with an Army and is no part of it."""
UNDER_ARMS: Final = "-under-arms"
"""After a follower's id: the same figure while it counts as a Regular."""

# Where a character is when he is not in a region.
FELLOWSHIP: Final = "fellowship"
WAITING: Final = "waiting"
FALLEN: Final = "fallen"
REPLACED: Final = "replaced"
OFF_MAP: Final = (FELLOWSHIP, WAITING, FALLEN, REPLACED)
GOLLUM: Final = "gollum"
STRIDER: Final = "strider"

# The phases that are steps of their own. The dice are rolled at the end of `ALLOCATION`.
DRAWING: Final = "draw"
ALLOCATION: Final = "allocation"
ACTIONS: Final = "actions"
PHASES: Final = (DRAWING, FELLOWSHIP, ALLOCATION, ACTIONS)

# In `State.spent`. The first two last until the Fellowship phase ends.
DECLARED: Final = "declared"
GUIDE_CHANGED: Final = "guide-changed"
MUST_HUNT: Final = "must-hunt"
"""The Shadow had to allocate a die. No rule asks again, but a line of the notation tells it."""
MARKS: Final = (DECLARED, GUIDE_CHANGED, MUST_HUNT)

FIELD: Final = "field"
SIEGE: Final = "siege"
SORTIE: Final = "sortie"

REGION_LIMIT: Final = 10
GARRISON_LIMIT: Final = 5
MOST_DICE: Final = 5
HAND_LIMIT: Final = 6
ELVEN_RINGS: Final = 3
FURTHEST_FROM_WAR: Final = 3
MOST_PROGRESS: Final = 12
FATAL_CORRUPTION: Final = 12
CRACK_OF_DOOM: Final = 5
GATES_OF_MORDOR: Final = ("minas-morgul", "morannon")
POINTS_TO_WIN: Final = {SHADOW: 10, FREE: 4}
