"""The Lord of the Rings Trading Card Game, sets 1–6."""

from ringtable.games.tcg.game import TradingCardGame

GAME = TradingCardGame()
