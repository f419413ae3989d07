"""Who commands an Army. It is asked of every Army before every action, so answers are kept."""

from functools import lru_cache
from typing import Final

from ringtable.games.wotr.figures import Force, from_bits
from ringtable.games.wotr.teams.seats import NATIONS_OF, SEAT_OF_MINION, share
from ringtable.games.wotr.terms import SHADOW, SIDE_OF_SEAT, TEAMS

BARRED: Final = {
    seat: tuple([m for m, own in SEAT_OF_MINION.items() if own != seat and side == SHADOW])
    for seat, side in SIDE_OF_SEAT.items()
}
"""By seat: its partner's Minions."""
ALONE: Final = {seat: frozenset((n,) for n in nations) for seat, nations in NATIONS_OF.items()}
"""By seat: the `nations` of a force that is of just one of its nations."""


@lru_cache(maxsize=8192)
def commander(army: Force, seats: tuple[str, ...]) -> str:
    """More units, then more Elites, then the leading player, who is named first."""
    return max(seats, key=lambda seat: (share(army, seat).units, share(army, seat).elites))


@lru_cache(maxsize=8192)
def shared(army: Force, team: tuple[str, ...]) -> bool:
    return len(team) > 1 and all(share(army, seat).units for seat in team)


@lru_cache(maxsize=8192)
def ready(bits: int, seat: str, leader: str, mixed: bool) -> Force:
    """The figures of an Army to which one of two partners may give orders."""
    army, team = from_bits(bits), TEAMS[SIDE_OF_SEAT[seat]]
    [partner] = [other for other in team if other != seat]
    commands = commander(army, (seat, partner) if seat == leader else (partner, seat)) == seat
    if commands and (mixed or not shared(army, team)):
        return army
    return army.without_nations(NATIONS_OF[partner]).without(BARRED[seat])
