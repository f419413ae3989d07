"""Points, tie-breaks and ranks."""

from collections import defaultdict
from typing import NamedTuple

from ringtable.server.store.tournaments import (
    DRAW,
    KNOCKOUT,
    ROUND_ROBIN,
    SWISS,
    Entrant,
    Pairing,
    Tournament,
)


class Standing(NamedTuple):
    rank: int
    """Those whom no tie-break parts share one."""
    entrant: Entrant
    points: float
    tie_breaks: dict[str, float]


def _score(pairing: Pairing, who: int) -> float:
    return 0.5 if pairing.result == DRAW else float(pairing.winner == who)


def points(tournament: Tournament) -> dict[int, float]:
    """In a knockout, the rounds won. A bye is a win, except in a round robin."""
    found = dict.fromkeys([one.number for one in tournament.entrants], 0.0)
    for pairing in tournament.counted:
        rest = pairing.second is None and tournament.system == ROUND_ROBIN
        replayed = pairing.result == DRAW and tournament.system == KNOCKOUT
        for who in () if rest or replayed else pairing.players:
            found[who] += _score(pairing, who)
    return found


def standings(tournament: Tournament) -> list[Standing]:
    won = points(tournament)
    games: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for pairing in tournament.counted:
        if pairing.result and pairing.second is not None:
            for who, other in (pairing.players, pairing.players[::-1]):
                games[who].append((other, _score(pairing, who)))

    def tie_breaks(who: int) -> dict[str, float]:
        beaten = sum([won[other] * score for other, score in games[who]])
        if tournament.system == SWISS:
            return {
                "buchholz": sum([won[other] for other, _ in games[who]]),
                "sonneborn_berger": beaten,
            }
        direct = sum([score for other, score in games[who] if won[other] == won[who]])
        both = {"head_to_head": direct, "sonneborn_berger": beaten}
        return both if tournament.system == ROUND_ROBIN else {}

    breaks = {who: tie_breaks(who) for who in won}
    merits = {who: (won[who], *breaks[who].values()) for who in won}
    ranks = {who: 1 + sum([other > merits[who] for other in merits.values()]) for who in won}
    ordered = sorted(tournament.entrants, key=lambda one: (ranks[one.number], one.seed, one.number))
    return [Standing(ranks[e.number], e, won[e.number], breaks[e.number]) for e in ordered]
