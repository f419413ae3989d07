"""The prizes that a side could snatch before the enemy's Armies come to their help."""

from math import exp
from typing import Final, NamedTuple

from ringtable.games.wotr.bot import odds
from ringtable.games.wotr.bot.hosts import (
    FAR,
    GROUND,
    NATION_OF,
    OWNER,
    POINTS,
    PRIZES,
    Field,
    Situation,
    stock_by_nation,
)

_IN_TIME: Final = (1.0, 1.0, 0.4, 0.12)
"""The chance, by the dice that the raid needs."""
_AT_PEACE: Final = 0.25
_MUSTERED: Final = 2.0


class Raid(NamedTuple):
    """In victory points that are likely to change hands."""

    prize: int
    origin: int
    points: float
    unguarded: float
    """If the garrison left."""


class _Raider:
    def __init__(self, region: int, life: float, nations: int, delay: int) -> None:
        self.region, self.life, self.nations, self.delay = region, life, nations, delay


def raids(field: Field, seen: Situation, side: int) -> list[Raid]:
    at_war = sum([1 << nation for nation, steps in enumerate(seen.steps) if not steps])
    raiders, found = _raiders(field, seen, side), []
    for prize in PRIZES:
        if field.holder[prize] == side:
            continue
        far, garrison, walls = FAR[prize], field.life(1 - side, prize), GROUND[prize] == odds.WALLS
        best, unguarded, origin = 0.0, 0.0, -1
        for raider in raiders:
            dice = far[raider.region] + raider.delay
            if dice < len(_IN_TIME):
                fights = 1.0 if raider.nations & at_war else _AT_PEACE
                # A nation at peace may still walk into its own land.
                walks = 1.0 if raider.nations >> NATION_OF[prize] & 1 else fights
                chance = fights * _beats(raider.life, garrison, walls) if garrison else walks
                unguarded = max(unguarded, _IN_TIME[dice] * walks)
                if _IN_TIME[dice] * chance > best:
                    best, origin = _IN_TIME[dice] * chance, raider.region
        if origin >= 0:
            found.append(Raid(prize, origin, POINTS[prize] * best, POINTS[prize] * unguarded))
    return found


def _beats(life: float, garrison: float, walls: bool) -> float:
    lead = life - 1 - garrison * (2.8 if walls else 1.3)
    return (0.45 if walls else 0.85) / (1 + exp(-lead / 1.3))


def _raiders(field: Field, seen: Situation, side: int) -> list[_Raider]:
    """The Armies that are free to move, and those that one die would muster."""
    stock = stock_by_nation(seen.stock)
    found = [
        _Raider(region, host.life, host.nations, 0)
        for region, host in sorted(field.hosts[side].items())
        if host.life >= 1 and not field.shut_in(side, region)
    ]
    for region, owner in enumerate(OWNER):
        if owner == side == field.holder[region] and not field.life(1 - side, region):
            nation = NATION_OF[region]
            if stock[nation] and not seen.steps[nation]:
                life = field.life(side, region) + min(stock[nation], _MUSTERED)
                found.append(_Raider(region, life, 1 << nation, 1))
    return found
