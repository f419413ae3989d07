"""Which lasting rules hold now."""

from collections.abc import Callable
from typing import TypeVar

from ringtable.games.wotr.content import ALWAYS, AS_GUIDE, ON_MAP, ON_TABLE, Lasting
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import OFF_MAP, WAITING

L = TypeVar("L", bound=Lasting)


def lasting(state: State, point: Callable[..., L]) -> list[tuple[str, L]]:
    found = []
    content = state.content
    cards = content.cards_by_point.get(point)
    rules = content.off_table if cards and cards.isdisjoint(state.table) else content.by_point
    for source, scope, rule in rules.get(point, ()):
        if source in content.persons:
            version, source = source, content.persons[source]
            # One who waits may enter in any version.
            if scope != WAITING and state.character(source).id != version:
                continue
        if scope == ON_TABLE:
            holds = source in state.table
        elif scope == ALWAYS:
            holds = True
        elif scope == AS_GUIDE:
            holds = source == state.fellowship.guide
        elif scope == ON_MAP:
            holds = state.places[source] not in OFF_MAP
        else:
            holds = state.places[source] == scope
        if holds:
            found.append((source, rule))
    return found
