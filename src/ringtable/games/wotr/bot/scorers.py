"""Where the scores of all questions are registered."""

from typing import Final

from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.terms import SIDE_OF_SEAT
from ringtable.kit.handlers import Scorers

SCORERS: Final = Scorers(
    lambda state, decision, seed: Outlook(state, SIDE_OF_SEAT[decision.seat], seed)
)
