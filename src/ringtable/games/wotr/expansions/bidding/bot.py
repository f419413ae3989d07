"""How the bots bid: for the Shadow, as tournament players do, and up to a price."""

from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.core.features import keys_of
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.part import BotPart
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.expansions.bidding.expansion import (
    ASK_BID,
    ASK_SIDE,
    LADDERS,
    NO_BID,
    OfSide,
)
from ringtable.games.wotr.terms import SHADOW, SIDES

_PRICES: Final = {ASK_BID["tokens"].kind: (1, 2), ASK_BID["dwarven-rings"].kind: (2, 3)}
"""The most that a bot gives for the Shadow. Its seed picks one."""


class AuctionBot(BotPart):
    actions = (
        NO_BID,
        *keys_of("side", SIDES),
        *keys_of("bid", dict.fromkeys(sum(LADDERS.values(), ()))),
    )
    unlearned = (ASK_SIDE.kind, *_PRICES)


def _bid(outlook: Outlook, decision: Decision[OfSide], key: str) -> float:
    """It raises by one. Whoever wants the Free Peoples may have them."""
    if key == NO_BID:
        return 0
    prices, amount = _PRICES[decision.kind], target(key)
    most = prices[outlook.seed % len(prices)] if decision.about["side"] == SHADOW else 0
    return most + 0.5 - int(amount) if amount.isdecimal() else -99


SCORERS[ASK_SIDE] = lambda outlook, decision, key: float(target(key) == SHADOW)
for _question in ASK_BID.values():
    SCORERS[_question] = _bid
