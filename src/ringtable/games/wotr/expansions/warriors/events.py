"""The expansion's events. The Shadow's factions come and go in the base events, as figures."""

from ringtable.core.events import event_kind

ROLL_FACTION = event_kind("roll-faction", "side face")
FACTION_ENTERS = event_kind("faction-enters", "side faction")
FACTION_FALLS = event_kind("faction-falls", "side faction")
FACTION_RECRUIT = event_kind("faction-recruit", "faction region count")
FACTION_MOVE = event_kind("faction-move", "faction origin region count")
FACTION_LOSS = event_kind("faction-loss", "faction region count")
FACTION_GATHERS = event_kind("faction-gathers", "faction count")
FACTION_WAITS = event_kind("faction-waits", "faction count")
FACTION_ATTACK = event_kind("faction-attack", "faction region")
FACTION_ROLL = event_kind("faction-roll", "side dice")
UNDER_ARMS = event_kind("under-arms", "faction count")
SECOND_ENTWOOD = event_kind("second-entwood", "region")
END_BATTLE = event_kind("end-battle", "side")

RESHUFFLE = event_kind("reshuffle", "side count")
LOOK = event_kind("look", "side card", secret="card")
KEEP = event_kind("keep", "side card", secret="card")
PUT_BACK = event_kind("put-back", "side end count")
TAKE_BACK = event_kind("take-card", "side card")
TAKE_BACK_UNSEEN = event_kind("take-card", "side card", secret="card")
SHOW_DISCARD = event_kind("show-discard", "side card")
