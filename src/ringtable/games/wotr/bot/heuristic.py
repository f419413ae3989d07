"""The scorers, once the base and every expansion have registered theirs."""

from ringtable.games.wotr.bot import actions, battles, choices, quest  # noqa: F401
from ringtable.games.wotr.bot.part import bot_parts
from ringtable.games.wotr.bot.scorers import SCORERS as SCORERS

bot_parts()
