"""What the bots know of Dwarven Rings."""

from math import sqrt
from statistics import fmean
from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.core.features import keys_of
from ringtable.games.wotr.bot.actions import best_use
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.part import BotPart
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.expansions.dwarven_rings.expansion import (
    ASK_REROLL,
    ASK_ROLL_ON,
    outcomes,
)
from ringtable.games.wotr.rules.asking import OfDie
from ringtable.games.wotr.terms import EYE, MUSTER_ARMY, RESULTS
from ringtable.kit.questions import Left

_LAST_RING: Final = 2.5
"""The gain for which the last Ring is spent. The more there are, the less each is worth."""
_FIRST_EYE: Final = 5.0
_FURTHER: Final = 0.65
"""What a die is worth beside one more that shows the same."""


class RingsBot(BotPart):
    actions = ("roll-on", *keys_of("reroll", [*RESULTS, EYE]))
    unlearned = (ASK_REROLL.kind, ASK_ROLL_ON.kind)


def _worth(outlook: Outlook, face: str, in_hand: str) -> float:
    """Of the die that shows `in_hand`, if it showed `face`."""
    state, side = outlook.state, outlook.side
    alike = state.hunt_box[side] if face == EYE else state.dice[side].count(face)
    first = _FIRST_EYE if face == EYE else best_use(outlook, face)
    return first * _FURTHER ** (alike - (face == in_hand))


@SCORERS.of(ASK_REROLL)
def _reroll(outlook: Outlook, decision: Decision[Left], key: str) -> float:
    if not (face := target(key)):
        return _LAST_RING / sqrt(decision.about["left"])
    hoped = fmean([_worth(outlook, to, face) for to in outcomes(outlook.side, face)])
    return hoped - _worth(outlook, face, face)


@SCORERS.of(ASK_ROLL_ON)
def _roll_on(outlook: Outlook, decision: Decision[OfDie], key: str) -> float:
    face = decision.about["die"]
    ends = outcomes(outlook.side, face, rolls_on=True) if key == "roll-on" else [MUSTER_ARMY]
    return fmean([_worth(outlook, to, face) for to in ends])
