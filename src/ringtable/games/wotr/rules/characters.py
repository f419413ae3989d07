"""Moving Companions, Minions and Nazgûl without an Army (chapter VI)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.board import REGIONS, ROADS, STRONGHOLDS
from ringtable.games.wotr.figures import NOBODY, WRAITHS, Force
from ringtable.games.wotr.rules import control, doors, points, routes, splitting
from ringtable.games.wotr.rules.asking import ACTING, Split
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW
from ringtable.kit.questions import Nothing

ASK_CHARACTERS = ACTING.question("characters", Nothing, N_("Choose who moves next, or finish."))
ASK_WALK = ACTING.question("walk", Split, N_("Where do they go from {origin}?"))
ASK_FLY = ACTING.question("fly", Split, N_("Where do the Nazgûl fly from {origin}?"))


@dataclass(frozen=True, slots=True)
class Pace:
    """How a card changes a group's range."""

    extra: int = 0
    level: int = 0
    into_sieges: bool = False


OWN_PACE: Final = Pace()


def group_range(state: State, group: Force, pace: Pace = OWN_PACE) -> int:
    levels = [state.character(character).move_level for character in group.characters]
    levels += [rule.level(source, group) for source, rule in points.lasting(state, points.Swift)]
    return (pace.level or max(levels)) + pace.extra


def reachable(
    state: State,
    side: str,
    origin: str,
    steps: int,
    into_sieges: bool = False,
    traveller: str = routes.COMPANIONS,
) -> list[str]:
    """Where characters on foot can end their move, the origin included."""
    if control.shut_in(state, side, origin):
        return [origin]
    sieges = [r for r in _met_at(state) if control.shut_in(state, side, r)]
    closed = [] if into_sieges else sieges
    if side == SHADOW:
        closed = closed + closed_to_minions(state)
    roads = routes.roads(state, traveller) if side == FREE else ROADS
    if steps == 1:
        near = [origin, *[region for region in roads.neighbours[origin] if region not in closed]]
        return sorted([region for region in near if region in REGIONS])
    stops = sieges + control.strongholds(state, SHADOW) if side == FREE else sieges
    found = roads.spread(origin, steps, lambda r: r not in closed, lambda r: r not in stops)
    return sorted([region for region in found if region in REGIONS])


def _met_at(state: State) -> list[str]:
    free, shadow = state.forces[FREE], state.forces[SHADOW]
    return [region for region in STRONGHOLDS if region in free and region in shadow]


def closed_to_minions(state: State) -> list[str]:
    sieges = [region for region in _met_at(state) if control.besieged(state, region)]
    return [region for region in control.strongholds(state, FREE) if region not in sieges]


def walkers(state: State, force: Force) -> Force:
    return force.only([c for c in force.characters if c not in WRAITHS and c not in state.rooted()])


def ready_groups(
    state: State,
    side: str,
    moved: Mapping[str, Force],
    on_foot: bool = True,
    pace: Pace = OWN_PACE,
) -> list[str]:
    """`walk:region` and `fly:region` for the figures that have not moved yet."""
    keys, barred = [], state.seating.barred(side)
    for region, force in state.forces[side].items():
        if not (force.characters or force.nazgul):
            continue
        if region in moved:
            force -= moved[region]
        if barred and force.characters:
            force = force.without(barred)
        if force.nazgul or (force.characters and force.wraiths):
            keys.append(f"fly:{region}")
        if (
            on_foot
            and force.characters
            and walkers(state, force)
            and len(reachable(state, side, region, 1, pace.into_sieges)) > 1
        ):
            keys.append(f"walk:{region}")
    return sorted(keys)


def move_any(game: Game, side: str, first: str | None = None, on_foot: bool = True) -> Flow[None]:
    """Move any or all of the side's characters and Nazgûl, each once."""
    moved: dict[str, Force] = {}
    while True:
        key, first = first, None
        if key is None:
            keys = ready_groups(game.state, side, moved, on_foot)
            key = yield from ASK_CHARACTERS.ask(side, [*keys, "done"])
        if key == "done":
            return
        origin = target(key)
        ready = game.state.at(side, origin) - moved.get(origin, NOBODY)
        ready = ready.without(game.state.seating.barred(side))
        if key.startswith("fly:"):
            region, group = yield from _fly(game, origin, ready.only(WRAITHS))
        else:
            region, group = yield from walk(game, side, origin, walkers(game.state, ready))
        moved[region] = moved.get(region, NOBODY) + group


def walk(
    game: Game, side: str, origin: str, ready: Force, pace: Pace = OWN_PACE
) -> Flow[tuple[str, Force]]:
    def offers(group: Force) -> list[str]:
        steps = group_range(game.state, group, pace)
        ends = reachable(game.state, side, origin, steps, pace.into_sieges)
        return [f"to:{region}" for region in ends if region != origin]

    key, group = yield from splitting.send(side, ASK_WALK, origin, ready, offers, bool)
    doors.move(game, side, origin, target(key), group)
    return target(key), group


_FLIGHTS: Final = {region: f"to:{region}" for region in sorted(REGIONS)}


def _fly(game: Game, origin: str, ready: Force) -> Flow[tuple[str, Force]]:
    flights = _FLIGHTS.copy()
    for region in {origin, *closed_to_minions(game.state)}:
        del flights[region]
    key, group = yield from splitting.send(
        SHADOW, ASK_FLY, origin, ready, lambda group: list(flights.values()), bool
    )
    doors.move(game, SHADOW, origin, target(key), group)
    return target(key), group
