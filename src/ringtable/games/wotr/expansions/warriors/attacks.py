"""The March of the Ents, and the march and attack of the Army of the Dead."""

from collections.abc import Sequence
from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.board import NEIGHBOURS, spread
from ringtable.games.wotr.cards.effects.strikes import ASK_ROUT
from ringtable.games.wotr.expansions.warriors import events, figures, points, recruiting
from ringtable.games.wotr.expansions.warriors.asking import ON_FACTIONS, FactionAttack, FactionMarch
from ringtable.games.wotr.expansions.warriors.recruiting import ASK_ENTWOOD
from ringtable.games.wotr.expansions.warriors.terms import DEAD_MEN, ENTS
from ringtable.games.wotr.figures import ADRIFT, NOBODY, ROOTED
from ringtable.games.wotr.rules import (
    battle,
    combat,
    control,
    doors,
    losses,
    politics,
    routes,
    splitting,
)
from ringtable.games.wotr.rules.asking import OfRegion
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW

DICE: Final = 3
HITS_ON: Final = 4
ASK_ENT_MARCH = ON_FACTIONS.question(
    "ent-march",
    FactionMarch,
    N_("Ents in the Entwood: {count}. Lengthen the chain, attack, or finish."),
)
ASK_DEAD_MARCH = ON_FACTIONS.question(
    "dead-march", FactionMarch, N_("The Dead in {origin} ({count}): march on, attack, or finish.")
)
ASK_DEAD_ATTACK = ON_FACTIONS.question(
    "dead-attack", FactionAttack, N_("Dead Men left: {count}. Attack {region} again?")
)
ASK_DEAD_ADVANCE = ON_FACTIONS.question(
    "dead-advance", OfRegion, N_("Do the Dead advance into {region}?")
)


def shielded(game: Game, faction: str, region: str, hits: int) -> Flow[int]:
    """The hits of a faction's attack that are left for the Army itself."""
    state = game.state
    for shield in points.factions_at(state, points.ShieldsFromEnts) if faction == ENTS else ():
        army = state.at(SHADOW, region)
        army -= state.battle.held_back(SHADOW) if state.battle else NOBODY
        hits -= yield from figures.lose_some(game, shield, region, hits, army[shield])
    return hits


def _attack(game: Game, faction: str, source: str, region: str, first: bool) -> Flow[None]:
    game.emit(events.FACTION_ATTACK, faction, region)
    if first:
        politics.react_to_attack(game, game.state.at(SHADOW, region), region)
    figures.eliminate(game, faction, source)
    _, hits = combat.roll(game, base_events.ROLL, FREE, DICE, HITS_ON)
    hits = yield from shielded(game, faction, region, hits)
    yield from losses.take_hits(game, SHADOW, region, hits, slays=True)


def _orders(state: State, near: Sequence[str], may_move: bool, own: Sequence[str]) -> list[str]:
    """Marches and attacks into the regions nearby. `own` are those that the faction holds."""
    regions = [region for region in sorted({*near, *own}) if not points.guarded(state, region)]
    armies = [region for region in regions if state.at(SHADOW, region).units]
    ends = [region for region in regions if may_move and region not in (*armies, *own)]
    return [f"to:{region}" for region in ends] + [f"attack:{region}" for region in armies]


def chain(state: State, wood: str) -> list[str]:
    """The regions with Ents that are joined to an Entwood."""
    ents = figures.positions(state, ENTS)
    return list(spread(wood, len(ents), ents.__contains__)) if wood in ents else []


def ent_orders(state: State, wood: str) -> list[str]:
    held = chain(state, wood)
    near = [neighbour for region in held for neighbour in NEIGHBOURS[region]]
    return _orders(state, near, figures.count(state, ENTS, wood) > 1, held)


def march_of_the_ents(game: Game) -> Flow[None]:
    state, attacked = game.state, []
    if not (woods := [wood for wood in recruiting.entwoods(state) if ent_orders(state, wood)]):
        return
    wood = yield from ASK_ENTWOOD.choose(FREE, "region", woods)
    while True:
        key = yield from ASK_ENT_MARCH.ask(
            FREE,
            [*ent_orders(state, wood), "done"],
            origin=wood,
            count=figures.count(state, ENTS, wood),
        )
        region = target(key)
        if key == "done":
            return
        if key.startswith("attack:"):
            yield from _attack(game, ENTS, wood, region, first=region not in attacked)
            attacked.append(region)
            continue
        figures.shift(game, ENTS, wood, region, 1)
        if rooted := state.at(SHADOW, region).only(ROOTED):
            doors.eliminate(game, SHADOW, region, rooted)


def near_the_dead(state: State) -> list[str]:
    """The region of the Army of the Dead, then its neighbours."""
    roads = routes.roads(state, points.ARMY_OF_THE_DEAD)
    return [r for own in figures.positions(state, DEAD_MEN) for r in (own, *roads.neighbours[own])]


def dead_orders(state: State) -> list[str]:
    near = near_the_dead(state)
    return _orders(
        state, near, bool(near) and figures.count(state, DEAD_MEN, near[0]) > 1, near[:1]
    )


def march_of_the_dead(game: Game) -> Flow[None]:
    state = game.state
    while keys := dead_orders(state):
        [(origin, number)] = figures.positions(state, DEAD_MEN).items()
        key = yield from ASK_DEAD_MARCH.ask(FREE, [*keys, "done"], origin=origin, count=number)
        if key == "done":
            return
        if key.startswith("attack:"):
            yield from _terrify(game, origin, target(key))
            return
        figures.eliminate(game, DEAD_MEN, origin)
        figures.shift(game, DEAD_MEN, origin, target(key), number - 1)


def _terrify(game: Game, origin: str, region: str) -> Flow[None]:
    state = game.state
    yield from _attack(game, DEAD_MEN, origin, region, first=True)
    while (number := figures.count(state, DEAD_MEN, origin)) and state.at(SHADOW, region).units:
        keys = [f"attack:{region}", "cease"]
        if (yield from ASK_DEAD_ATTACK.ask(FREE, keys, region=region, count=number)) == "cease":
            break
        yield from _attack(game, DEAD_MEN, origin, region, first=False)
    yield from _flee(game, region, origin)
    if number and region != origin and not state.at(SHADOW, region).units:
        keys = [f"to:{region}", "stay"]
        if (yield from ASK_DEAD_ADVANCE.ask(FREE, keys, region=region)) != "stay":
            figures.shift(game, DEAD_MEN, origin, region, number)


def _flee(game: Game, region: str, dead: str) -> Flow[None]:
    """Minions and Nazgûl may stay behind."""
    state = game.state
    army = state.at(SHADOW, region).without(state.rooted() + ADRIFT)
    keys = [key for key in battle.retreat_keys(state, SHADOW, region) if target(key) != dead]
    if not army.units or not keys or control.shut_in(state, SHADOW, region):
        return
    key, going = yield from splitting.send(
        SHADOW,
        ASK_ROUT,
        region,
        army,
        lambda going: list(keys),
        lambda going: (going.units, going.followers) == (army.units, army.followers),
    )
    yield from battle.retreat(game, SHADOW, region, target(key), army - going)
