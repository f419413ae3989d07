"""Who commands an Army. It is asked of every Army before every action, so answers are kept."""

from functools import lru_cache
from typing import Final

from ringtable.games.wotr.expansions.teams.seats import (
    NATIONS_OF,
    OWN_BITS,
    SEAT_OF_MINION,
    TEAMS,
    share,
)
from ringtable.games.wotr.figures import FIGURES, Force, from_bits, mask
from ringtable.games.wotr.terms import ELITE, REGULAR, SHADOW, SIDE_OF_SEAT

BARRED: Final = {
    seat: tuple([m for m, own in SEAT_OF_MINION.items() if own != seat and side == SHADOW])
    for seat, side in SIDE_OF_SEAT.items()
}
"""By seat: its partner's Minions."""
_UNITS: Final = mask(f.id for f in FIGURES.values() if f.rank in (REGULAR, ELITE))
_OWN_UNITS: Final = {seat: bits & _UNITS for seat, bits in OWN_BITS.items()}


def commander(army: Force, seats: tuple[str, ...]) -> str:
    """More units, then more Elites, then the leading player, who is named first."""
    first, last = seats[0], seats[-1]
    if not army.bits & _OWN_UNITS[last]:
        return first
    if not army.bits & _OWN_UNITS[first]:
        return last
    one, other = share(army, first), share(army, last)
    return first if (one.units, one.elites) >= (other.units, other.elites) else last


def shared(army: Force, team: tuple[str, ...]) -> bool:
    bits = army.bits
    return len(team) > 1 and bits & _OWN_UNITS[team[0]] != 0 and bits & _OWN_UNITS[team[1]] != 0


@lru_cache(maxsize=8192)
def ready(bits: int, seat: str, leader: str, mixed: bool) -> Force:
    """The figures of an Army to which one of two partners may give orders."""
    army, team = from_bits(bits), TEAMS[SIDE_OF_SEAT[seat]]
    [partner] = [other for other in team if other != seat]
    commands = commander(army, (seat, partner) if seat == leader else (partner, seat)) == seat
    if commands and (mixed or not shared(army, team)):
        return army
    return army.without_nations(NATIONS_OF[partner]).without(BARRED[seat])
