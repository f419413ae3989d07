"""The game's fixed names and limits."""

from typing import Final

FREE: Final = "free"
SHADOW: Final = "shadow"
SIDES: Final = (FREE, SHADOW)
ENEMY: Final = {FREE: SHADOW, SHADOW: FREE}

RECOVER: Final = "recover"
GENERALS: Final = "generals"
FATE: Final = "fate"
SHADOW_LEADERSHIP: Final = "shadow-leadership"
ROLL: Final = "roll"
ACTIONS: Final = "actions"
END: Final = "end"

ARMY: Final = "army"
CHARACTER: Final = "character"
MUSTER: Final = "muster"
EVENT: Final = "event"
EYE: Final = "eye"
WILL: Final = "will"
MUSTER_ARMY: Final = "muster-army"
RESULTS: Final = {
    ARMY: (ARMY,),
    CHARACTER: (CHARACTER,),
    MUSTER: (MUSTER,),
    EVENT: (EVENT,),
    EYE: (EYE,),
    MUSTER_ARMY: (MUSTER, ARMY),
    WILL: (WILL, CHARACTER, ARMY, MUSTER, EVENT),
}
"""What each face of an Action die may be used as."""
DICE: Final = {FREE: 5, SHADOW: 6}

STORY: Final = {FREE: "free-story", SHADOW: "shadow-story"}
DECKS: Final = (EVENT, *STORY.values())
"""The decks that are drawn into a hand. The fourth is `FATE`."""

DWARVES_AND_MEN: Final = "dwarves-and-men"
ELVES: Final = "elves"
POOLS: Final = {FREE: (DWARVES_AND_MEN, ELVES), SHADOW: (SHADOW,)}

SPEARMEN: Final = "elf-spearmen"
ARCHERS: Final = "elf-archers"
LAKE_MEN: Final = "lake-men"
VETERANS: Final = "dwarf-veterans"
REGULARS: Final = "dwarf-regulars"
ORCS: Final = "orcs"
GOBLINS: Final = "goblins"
WARGS: Final = "wargs"
GREAT_ORCS: Final = "great-orcs"

BARD: Final = "bard"
BEORN: Final = "beorn"
BILBO: Final = "bilbo"
BOLG: Final = "bolg"
DAIN: Final = "dain"
GANDALF: Final = "gandalf"
EAGLE_LORD: Final = "lord-of-the-eagles"
THORIN: Final = "thorin"
THRANDUIL: Final = "thranduil"
MARCHERS: Final = {FREE: (BARD, BILBO, DAIN, GANDALF, THORIN, THRANDUIL), SHADOW: (BOLG,)}
"""The characters who can be part of an Army."""
EAGLES: Final = "eagles"
BATS: Final = "bats"

WAITING: Final = "waiting"
HIDDEN: Final = "hidden"
"""In play, but in no region."""
ELIMINATED: Final = "eliminated"
EYRIE: Final = "eyrie"

REGROUP: Final = "regroup"
LEADER: Final = "leader"
"""A Leadership token, where it is named among figures."""

HAND_LIMIT: Final = 6
STACKING_LIMIT: Final = 5
MOST_COMBAT_DICE: Final = 5
MOST_GENERALS: Final = 3
MOST_LEADERS: Final = {FREE: 6, SHADOW: 14}
MOST_BATS: Final = 6
MOST_EAGLES: Final = 5
MOST_WRATH: Final = 16
PASS_OPENS_AT: Final = 5
DAMAGE_PER_LOSS: Final = 2
LAST_SPACE: Final = 15
SHADOW_WINS_AT: Final = 10
BEORN_WINS_BELOW: Final = 6
