"""The Battle of Five Armies."""

from ringtable.games.five_armies.game import FiveArmies

GAME = FiveArmies()
