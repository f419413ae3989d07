"""The expansion's events."""

from ringtable.core.events import event_kind

PICK_VERSIONS = event_kind("pick-versions", "side")
SHOW_VERSION = event_kind("show-version", "character version")
EXCHANGE_VERSION = event_kind("exchange-version", "character version")

GAIN_DIE = event_kind("gain-special-die", "side special")
LOSE_DIE = event_kind("lose-special-die", "side special")
ROLL_DIE = event_kind("roll-special-die", "side special face remove")
KEEP_DIE = event_kind("keep-special-die", "side special face")
DIE_BACK = event_kind("die-back", "side face")
DIE_TO_HUNT = event_kind("die-to-hunt", "side source")
DIE_SPARED = event_kind("die-spared", "side source")

RING_GOES = event_kind("ring-goes", "ring holder")

BALROG_WAKES = event_kind("balrog-wakes", "region")
BALROG_SLEEPS = event_kind("balrog-sleeps", "region")
SMEAGOL_JOINS = event_kind("smeagol-joins")
SMEAGOL_TURNS = event_kind("smeagol-turns")
TILES_ADDED = event_kind("smeagol-tiles", "count")
CARD_ENTERS = event_kind("card-enters", "side card")
SEE_HAND = event_kind("see-hand", "side owner cards", secret="cards")
PICK_CARD = event_kind("pick-card", "side card", secret="card")
REAPPEAR = event_kind("reappear", "character region")
