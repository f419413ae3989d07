"""What can be read off the map (chapter IX)."""

from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.rules import points
from ringtable.games.five_armies.state import Army, State
from ringtable.games.five_armies.terms import BEORN, ENEMY, FREE, MARCHERS, SHADOW
from ringtable.kit.names import Names


def of(state: State, side: str) -> list[str]:
    return sorted([place for place, army in state.armies.items() if army.side == side])


def own(state: State, side: str, place: str) -> Army | None:
    army = state.armies.get(place)
    return army if army is not None and army.side == side else None


def characters(state: State, side: str, place: str) -> Names:
    return tuple([name for name in MARCHERS[side] if state.characters[name] == place])


def leadership_of(state: State, leaders: int, company: Names) -> int:
    if not company:
        return leaders
    inspired = [
        r.leadership for _, r in points.holding(state, points.Inspires) if r.character in company
    ]
    return leaders + sum(inspired) + sum([state.content.characters[c].leadership for c in company])


def leadership(state: State, place: str) -> int:
    army = state.armies[place]
    return leadership_of(state, army.leaders, characters(state, army.side, place))


def strength(state: State, place: str, each: int = 0) -> int:
    army, units = state.armies[place], state.content.units
    total = sum([each or units[unit].strength for unit in army.units])
    for _, rule in points.holding(state, points.Inspires):
        if rule.character in characters(state, army.side, place):
            total += rule.strength
    return total


def is_beorn(state: State, side: str, place: str) -> bool:
    return side == FREE and state.characters[BEORN] == place


def holds(state: State, side: str, place: str) -> bool:
    """It has an Army there, or Beorn, who stands in the enemy's way as one does."""
    army = state.armies.get(place)
    return is_beorn(state, side, place) if army is None else army.side == side


def has_room(state: State, side: str, place: str) -> bool:
    """Its units may come there."""
    army = state.armies.get(place)
    return state.characters[BEORN] != place if army is None else army.side == side


def controls(state: State, side: str, place: str) -> bool:
    return place in board.POINTS and (place in state.captured) == (side == SHADOW)


def is_hostile(state: State, side: str, place: str) -> bool:
    return holds(state, ENEMY[side], place) or controls(state, ENEMY[side], place)


def ways_out(state: State, place: str) -> Names:
    onward = board.LEADS_TO.get(place)
    if onward is None:
        return board.ADJACENT[place]
    return (onward,) if place in board.PASSES or onward in state.open_passes else ()


def destinations(state: State, side: str, place: str) -> list[str]:
    return [to for to in ways_out(state, place) if has_room(state, side, to)]


def targets(state: State, side: str, place: str) -> list[str]:
    enemy = ENEMY[side]
    return [to for to in ways_out(state, place) if holds(state, enemy, to)]


def faces_enemy(state: State, side: str, place: str) -> bool:
    return place not in board.LEADS_TO and bool(targets(state, side, place))


def around(state: State, side: str, region: str) -> Names:
    """The side's Armies that could join in a Combined Attack on the region."""
    return tuple([place for place in board.ADJACENT[region] if own(state, side, place)])


def excess(state: State, place: str) -> int:
    army = state.armies[place]
    if army.side == SHADOW and place in board.UNLIMITED:
        return 0
    return max(len(army.units) - terms.STACKING_LIMIT, 0)


def walls(state: State, place: str) -> int:
    """The damage that a Fortification can still take."""
    return board.DEFENCE[place] - state.breaches[place] if place in board.DEFENCE else 0


def spare_leaders(state: State, side: str) -> int:
    used = sum([army.leaders for army in state.armies.values() if army.side == side])
    return terms.MOST_LEADERS[side] - used


def spare(state: State, unit: str) -> int:
    """The figures left in the box."""
    used = sum([army.units.count(unit) for army in state.armies.values()])
    for source, rule in points.holding(state, points.Keeps):
        if rule.unit == unit:
            used += state.counters.get(source, 0)
    return state.content.units[unit].figures - used


def victory_points(state: State) -> int:
    return sum([board.POINTS[region] for region in state.captured])
