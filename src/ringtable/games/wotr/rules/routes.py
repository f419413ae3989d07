"""Choosing among the ways to a region, where the way matters."""

from collections.abc import Callable, Collection
from typing import Final

from ringtable.core.decision import Flow
from ringtable.games.wotr.board import ROADS, Roads, anywhere, roads_with
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.rules.asking import OfRegion
from ringtable.games.wotr.state import State
from ringtable.kit.questions import Question

CLEAR = "clear"

# Travellers, for whom a card may open a way.
RING_BEARERS: Final = "ring-bearers"
SEPARATING: Final = "separating"
COMPANIONS: Final = "companions"


def roads(state: State, traveller: str) -> Roads:
    ways = points.lasting(state, points.OpensWay)
    links = [link for _, way in ways for link in way.links(traveller)] if ways else ()
    return roads_with(tuple(links)) if links else ROADS


def places(content: Content) -> list[str]:
    """Where the Fellowship may ever be: the regions, and the cards that are one for it."""
    ways = [way for _, _, way in content.by_point.get(points.OpensWay, ())]
    return [*roads_with(tuple([link for w in ways for link in w.links(RING_BEARERS)])).neighbours]


def passings(
    start: str,
    end: str,
    steps: int,
    marked: Collection[str],
    may_enter: Callable[[str], bool] = anywhere,
    roads: Roads = ROADS,
) -> list[tuple[str, ...]]:
    """Each different set of marked regions that a way of at most `steps` can pass between its ends.

    The fewest come first.
    """
    to_end = roads.distances(end)
    between = [
        region
        for region in marked
        if region not in (start, end) and roads.distances(start)[region] + to_end[region] <= steps
    ]
    if not between:
        return [()]
    edge: set[tuple[str, tuple[str, ...]]] = {(start, ())}
    seen = set(edge)
    for left in range(steps - 1, -1, -1):
        edge = {
            (step, tuple(sorted({*passed, step})) if step in between else passed)
            for region, passed in edge
            for step in roads.neighbours[region]
            if to_end[step] <= left and may_enter(step)
        } - seen
        seen |= edge
    return sorted({passed for region, passed in seen if region == end}, key=lambda p: (len(p), p))


def choose_route(
    side: str, question: Question[..., OfRegion], end: str, ways: list[tuple[str, ...]]
) -> Flow[list[str]]:
    names = ["+".join(way) or CLEAR for way in ways]
    name = yield from question.choose(side, "via", names, region=end)
    return passed_on(name)


def passed_on(route: str) -> list[str]:
    return [] if route == CLEAR else route.split("+")
