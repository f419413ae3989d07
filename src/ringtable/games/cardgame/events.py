"""Every kind of event, with its fields. A `place` is `reserve`, a location or a wielder."""

from ringtable.core.events import event_kind

ROUND = event_kind("round", "round player")
GAME_OVER = event_kind("game-over", "side reason free shadow")

DRAW = event_kind("draw", "seat player card", secret="card")
LOOK = event_kind("look", "seat player card", secret="card")
KEEP = event_kind("keep", "seat player card", secret="card")
CYCLE = event_kind("cycle", "seat player card", secret="card")
ELIMINATE = event_kind("eliminate", "seat player card pile", secret="card")
TAKE = event_kind("take", "player card pile")
RESHUFFLE = event_kind("reshuffle", "player")

PLAY = event_kind("play", "player card")
PLACE = event_kind("place", "player card place")
MOVE = event_kind("move", "player card place")
USE = event_kind("use", "player card")
WINNOW = event_kind("winnow", "player")
RING = event_kind("ring", "player")
PASS = event_kind("pass", "player")
LEAVE = event_kind("leave", "card pile")
SPARED = event_kind("spared", "card")

ACTIVATE = event_kind("activate", "location again")
TOKEN = event_kind("token", "place icon count")
CORRUPTION = event_kind("corruption", "change corruption")
COMBAT = event_kind("combat", "location attack defense")
REFUSE = event_kind("refuse", "player")
SCORE = event_kind("score", "side location points")
