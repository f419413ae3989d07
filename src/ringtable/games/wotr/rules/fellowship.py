"""The Fellowship's journey: moving, declaring, being revealed, and Mordor (chapters VIII, IX)."""

from collections.abc import Sequence
from functools import partial

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.board import REGIONS, STRONGHOLDS
from ringtable.games.wotr.content import Tile
from ringtable.games.wotr.rules import (
    company,
    control,
    dice,
    hand,
    hunt,
    points,
    politics,
    routes,
    tiles,
    victory,
)
from ringtable.games.wotr.rules.asking import ON_FELLOWSHIP, OfRegion
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import (
    CRACK_OF_DOOM,
    DECLARED,
    FREE,
    GATES_OF_MORDOR,
    GUIDE_CHANGED,
    MOST_PROGRESS,
    SHADOW,
)
from ringtable.kit.names import added
from ringtable.kit.questions import Nothing

ASK_FELLOWSHIP = ON_FELLOWSHIP.question(
    "fellowship", Nothing, N_("Fellowship phase: you may declare where it is, or change the Guide.")
)
ASK_REVEAL = ON_FELLOWSHIP.question(
    "reveal", Nothing, N_("The Fellowship is revealed. Where is it?")
)
ASK_FELLOWSHIP_ROUTE = ON_FELLOWSHIP.question(
    "fellowship-route", OfRegion, N_("By which way did the Fellowship come to {region}?")
)


def within_reach(state: State) -> Sequence[str]:
    roads = routes.roads(state, routes.RING_BEARERS)
    return roads.within(state.fellowship.region, state.fellowship.progress)


def fellowship_phase(game: Game) -> Flow[None]:
    """Declaring comes first, since the Guide is changed at the end of the phase."""
    state, marks = game.state, (DECLARED, GUIDE_CHANGED)
    while True:
        may_declare = not any(mark in state.spent for mark in marks)
        may_change_guide = GUIDE_CHANGED not in state.spent
        keys = partial(_phase_keys, state, may_declare, may_change_guide)
        if may_change_guide and company.guides_are_secret(state):
            key = yield ASK_FELLOWSHIP.secretly(FREE, keys)
        else:
            key = yield from ASK_FELLOWSHIP.ask(FREE, keys())
        if key == "done":
            state.spent = tuple([one for one in state.spent if one not in marks])
            return
        if key == "mordor":
            enter_mordor(game)
        elif key.startswith("declare:"):
            state.spent = added(state.spent, DECLARED)
            yield from declare(game, target(key))
        else:
            company.appoint(game, target(key))
            state.spent = added(state.spent, GUIDE_CHANGED)


def _phase_keys(state: State, may_declare: bool, may_change_guide: bool) -> list[str]:
    fellowship, keys = state.fellowship, ["done"]
    if fellowship.place in GATES_OF_MORDOR:
        keys.append("mordor")
    if may_declare and fellowship.hidden and fellowship.mordor is None:
        keys += [f"declare:{r}" for r in within_reach(state)]
    if may_change_guide:
        keys += [
            f"guide:{name}" for name in company.fit_to_guide(state) if name != fellowship.guide
        ]
    return keys


def move(game: Game) -> Flow[None]:
    fellowship = game.state.fellowship
    fellowship.stirred = True
    if fellowship.mordor is None:
        step_on(game)
        yield from be_hunted(game)
        return
    game.emit(events.FELLOWSHIP_MOVE, None)
    tile = yield from tiles.draw(game)
    if tile:
        yield from suffer(game, tile, eye=sum(game.state.hunt_box.values()))
    if not (tile and tile.stop):
        fellowship.mordor += 1
        game.emit(events.MORDOR, fellowship.mordor)
        if fellowship.mordor == CRACK_OF_DOOM:
            victory.win(game, FREE, victory.RING_DESTROYED)


def be_hunted(game: Game) -> Flow[None]:
    successes = yield from hunt.hunt_roll(game)
    if successes and (tile := (yield from tiles.draw(game))):
        yield from suffer(game, tile, eye=successes)


def suffer(
    game: Game, tile: Tile, eye: int, defence: str = hunt.AS_USUAL, may_reveal: bool = True
) -> Flow[None]:
    """Resolve a tile as for a successful Hunt. `eye` is what an Eye is worth."""
    if (yield from hunt.bear_tile(game, tile, eye, defence, may_reveal)):
        yield from reveal(game)


def step_on(game: Game) -> None:
    fellowship = game.state.fellowship
    fellowship.progress = min(fellowship.progress + 1, MOST_PROGRESS)
    game.emit(events.FELLOWSHIP_MOVE, fellowship.progress)


def move_with_die(game: Game) -> Flow[None]:
    """This die makes the turn's next Hunts easier, which one that plays a card does not."""
    yield from move(game)
    if not points.lasting(game.state, points.SparesDice):
        dice.send_last_to_hunt_box(game.state, FREE)


def hide(game: Game) -> None:
    game.state.fellowship.hidden = game.state.fellowship.stirred = True
    game.emit(events.HIDE)


def declare(game: Game, region: str) -> Flow[None]:
    state = game.state
    route = yield from _travel(game, region, ())
    game.emit(events.DECLARE, region)
    _moved(game)
    hand.signal(game, points.DECLARED)
    haven = control.is_haven(state, region)
    if haven:
        hand.signal(game, points.DECLARED_IN_HAVEN)
        if region in STRONGHOLDS:
            hand.signal(game, points.DECLARED_IN_STRONGHOLD)
    # Unlike a Companion, the Fellowship activates a nation from a conquered City or Stronghold too.
    place = REGIONS.get(region)
    if place is not None and place.nation and place.points:
        politics.activate(game, place.nation, points.BY_FELLOWSHIP, region)
    yield from _wake_lurkers(game, route)
    if haven:
        hunt.corrupt(game, -1)
    rules = points.lasting(state, points.AfterDeclaring)
    for source, rule in sorted(rules, key=lambda one: one[1].order):
        yield from rule.follow(game, source)
    yield from _waylay(game, route)


def reveal(game: Game) -> Flow[None]:
    state, fellowship = game.state, game.state.fellowship
    if not fellowship.hidden:
        return
    fellowship.hidden = False
    hand.signal(game, points.REVEALED)
    if fellowship.mordor is not None:
        game.emit(events.REVEAL, None)
        return
    origin = fellowship.region
    ends = [r for r in within_reach(state) if not control.is_haven(state, r)]
    region = yield from ASK_REVEAL.choose(FREE, "to", ends or [origin])
    # A conquered Stronghold of either side does not watch the road.
    watched = [r for r in STRONGHOLDS if REGIONS[r].side == SHADOW and r not in state.captured]
    route = yield from _travel(game, region, watched)
    game.emit(events.REVEAL, region)
    _moved(game)
    yield from _wake_lurkers(game, route)
    yield from _waylay(game, route)
    for passed in route:
        if passed in watched and (tile := (yield from tiles.draw(game))):
            yield from suffer(game, tile, eye=0)


def drive(game: Game, region: str) -> None:
    """Move the Ring-bearers' figure without declaring or revealing them."""
    game.state.fellowship.region = region
    game.emit(events.DRIVE, region)
    _moved(game)


def _moved(game: Game) -> None:
    for expansion in game.state.expansions.values():
        expansion.after_change(game)


def enter_mordor(game: Game) -> None:
    fellowship = game.state.fellowship
    fellowship.mordor = fellowship.progress = 0
    tiles.prepare_for_mordor(game.state)
    game.emit(events.MORDOR, 0)


def _travel(game: Game, end: str, watched: Sequence[str]) -> Flow[list[str]]:
    """Move the figure. Return the regions of its route that can matter: the ends and the marked."""
    fellowship = game.state.fellowship
    start = fellowship.region
    lairs = [rule.lair() for _, rule in points.lasting(game.state, points.Lurks)]
    for source, ambush in points.lasting(game.state, points.Waylays):
        lairs += ambush.regions(game.state, source)
    roads = routes.roads(game.state, routes.RING_BEARERS)
    ways = routes.passings(start, end, fellowship.progress, {*watched, *lairs}, roads=roads)
    passed = yield from routes.choose_route(FREE, ASK_FELLOWSHIP_ROUTE, end, ways)
    fellowship.region, fellowship.progress = end, 0
    return list(dict.fromkeys([start, *passed, end]))


def _wake_lurkers(game: Game, route: Sequence[str]) -> Flow[None]:
    for source, rule in points.lasting(game.state, points.Lurks):
        if len(route) > 1 and rule.lair() in route:
            yield from rule.strike(game, source)


def _waylay(game: Game, route: Sequence[str]) -> Flow[None]:
    state = game.state
    for source, rule in points.lasting(state, points.Waylays):
        if not {*route}.isdisjoint(rule.regions(state, source)):
            yield from rule.strike(game, source)
