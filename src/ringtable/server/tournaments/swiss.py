"""One round of a Swiss, as a matching of least cost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

import rustworkx

from ringtable.server.store.tournaments import Pairing


def side_balance(pairings: Sequence[Pairing]) -> Counter[int]:
    """By entrant: games in the first seat, less those in the second."""
    balance = Counter[int]()
    for pairing in pairings:
        if pairing.at_table and pairing.second is not None:
            balance[pairing.first] += 1
            balance[pairing.second] -= 1
    return balance


def seated(one: int, other: int, pairings: Sequence[Pairing]) -> tuple[int, int]:
    """Who has had the first seat less often takes it; else who had it longer ago; else `one`."""
    balance = side_balance(pairings)
    last = {pairing.first: pairing.round for pairing in pairings if pairing.at_table}
    first, second = sorted((one, other), key=lambda who: (balance[who], last.get(who, 0)))
    return first, second


def pair(
    ranked: Sequence[int], points: Mapping[int, float], earlier: Sequence[Pairing]
) -> list[tuple[int, int | None]]:
    """Empty if someone would have to sit out a second time.

    Each of these outweighs all that follow: no two meet again; everyone's sides stay even; points
    are close; the bye goes low, and the upper half of a score group meets its lower half.
    """
    met = Counter(frozenset(pairing.players) for pairing in earlier)
    balance, count = side_balance(earlier), len(ranked)
    group = Counter(points[who] for who in ranked)
    lowest = min(group)

    def costs(high: int, low: int) -> tuple[int, ...]:
        one, other = ranked[high], ranked[low]
        fewer, more = sorted((balance[one], balance[other]))
        gap = round(2 * (points[one] - points[other]))
        fold = abs(low - high - (1 if gap else group[points[one]] // 2))
        return met[frozenset((one, other))], (fewer + 1) ** 2 + (more - 1) ** 2, gap**2, fold**2

    edges = {(high, low): costs(high, low) for high, low in combinations(range(count), 2)}
    for place, who in enumerate(ranked) if count % 2 else ():
        if not met[frozenset([who])]:
            gap = round(2 * (points[who] - lowest))
            edges[place, count] = (0, balance[who] ** 2, gap**2, (count - place) * count**2)
    matched = _cheapest(edges, count + count % 2)
    if 2 * len(matched) < count:
        return []
    return [
        seated(ranked[high], ranked[low], earlier) if low < count else (ranked[high], None)
        for high, low in sorted(matched, key=lambda places: (places[1] == count, places))
    ]


def _cheapest(
    edges: Mapping[tuple[int, int], tuple[int, ...]], nodes: int
) -> list[tuple[int, int]]:
    """Of the largest matchings, the one whose summed costs come first in their order."""
    weights = dict.fromkeys(edges, 0)
    for level in range(4):
        most = max([costs[level] for costs in edges.values()], default=0)
        for edge, costs in edges.items():
            weights[edge] = weights[edge] * (most * nodes + 1) + most - costs[level]
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from([(*edge, weight + 1) for edge, weight in weights.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(min(edge), max(edge)) for edge in found]
