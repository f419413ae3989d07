"""War of the Ring: The Card Game."""

from ringtable.games.cardgame.game import CardGame

GAME = CardGame()
