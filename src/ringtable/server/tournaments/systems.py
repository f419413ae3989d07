"""Which pairings are due in each system. It reads a tournament and changes nothing."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ringtable.server.store.tournaments import (
    DRAW,
    KNOCKOUT,
    MATCH,
    ROUND_ROBIN,
    SWISS,
    Pairing,
    Tournament,
)
from ringtable.server.tournaments import standings, swiss

PLAYERS: Final = {MATCH: (2, 2), ROUND_ROBIN: (3, 24), SWISS: (4, 128), KNOCKOUT: (2, 128)}
"""The fewest and the most."""
_UNKNOWN: Final = -1
"""In a bracket: the place of someone who has yet to win it."""


class Due(NamedTuple):
    round: int
    slot: int
    first: int
    second: int | None


class Plan(NamedTuple):
    new: Sequence[Due] = ()
    annul: Sequence[Pairing] = ()


def rounds(tournament: Tournament) -> int:
    """A Swiss may end sooner."""
    count = max(len(tournament.entrants), 2)
    halvings = (count - 1).bit_length()
    if tournament.system == SWISS:
        return min(tournament.rounds or halvings, count - 1)
    return {MATCH: 2, ROUND_ROBIN: count - 1 + count % 2, KNOCKOUT: halvings}[tournament.system]


def plan(tournament: Tournament) -> Plan:
    seeded = [one.number for one in sorted(tournament.entrants, key=lambda one: one.seed)]
    if tournament.system == KNOCKOUT:
        return _knockout(tournament, seeded)
    earlier = tournament.counted
    number = max([pairing.round for pairing in earlier], default=0) + 1
    if number > rounds(tournament) or any(pairing.result is None for pairing in earlier):
        return Plan()
    pairs: Sequence[tuple[int, int | None]]
    if tournament.system == MATCH:
        pairs = [(seeded[number - 1], seeded[number % 2])]
    elif tournament.system == ROUND_ROBIN:
        pairs = _round_robin(seeded, number)
    else:
        points = standings.points(tournament)
        playing = {one.number for one in tournament.entrants if not one.withdrawn}
        ranked = sorted([who for who in seeded if who in playing], key=lambda who: -points[who])
        pairs = swiss.pair(ranked, points, earlier) if len(ranked) > 1 else []
    return Plan([Due(number, slot, *pair) for slot, pair in enumerate(pairs)])


def _round_robin(seeded: Sequence[int], number: int) -> list[tuple[int, int | None]]:
    """Berger's tables: all but one go round a circle, and sides alternate."""
    size = len(seeded) - 1 + len(seeded) % 2
    head = (number - 1) * (size + 1) // 2

    def at(step: int) -> int:
        return seeded[(head + step) % size]

    pairs: list[tuple[int, int | None]] = [(at(n), at(-n)) for n in range(1, size // 2 + 1)]
    if len(seeded) % 2:
        return [*pairs, (at(0), None)]
    return [(at(0), seeded[-1]) if number % 2 else (seeded[-1], at(0)), *pairs]


def _knockout(tournament: Tournament, seeded: Sequence[int]) -> Plan:
    """A match begins as soon as both its players are known. The best seeds get the byes."""
    order = [0]
    while len(order) < len(seeded):
        order = [seed for upper in order for seed in (upper, 2 * len(order) - 1 - upper)]
    places = [seeded[seed] if seed < len(seeded) else None for seed in order]
    new: list[Due] = []
    annul: list[Pairing] = []
    counted = tournament.counted
    for number in range(1, rounds(tournament) + 1):
        before, places = places, []
        for slot in range(len(before) // 2):
            players = [who for who in before[2 * slot : 2 * slot + 2] if who is not None]
            last = None
            for game in [one for one in counted if (one.round, one.slot) == (number, slot)]:
                if {*game.players} != {*players} or (last and last.result != DRAW):
                    annul.append(game)
                else:
                    last = game
            if last and last.result != DRAW:
                places.append(last.winner if last.result else _UNKNOWN)
                continue
            places.append(_UNKNOWN if players else None)
            if last:
                new.append(Due(number, slot, last.players[1], last.first))
            elif len(players) == 2 and _UNKNOWN not in players:
                new.append(Due(number, slot, *swiss.seated(players[0], players[1], counted)))
            elif players and _UNKNOWN not in players:
                new.append(Due(number, slot, players[0], None))
    return Plan(new, annul)
