"""War of the Ring, second edition."""

from ringtable.games.wotr.game import WarOfTheRing

GAME = WarOfTheRing()
