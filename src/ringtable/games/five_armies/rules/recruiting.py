"""Recruitment tokens and new units (chapter IX)."""

from collections.abc import Sequence
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import board, events
from ringtable.games.five_armies.rules import armies, damage, doors
from ringtable.games.five_armies.rules.asking import ACTING, AtPlace
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import GOBLINS, POOLS, SHADOW
from ringtable.kit.names import Names, added, distinct, removed
from ringtable.kit.questions import Nothing


class Lacking(AtPlace):
    unit: str


ASK_POOL: Final = ACTING.question("pool", AtPlace, N_("{place}: which kind of token?"))
ASK_SUBSTITUTE: Final = ACTING.question(
    "substitute", Lacking, N_("{place}: no figure is left for {unit}. Take another.")
)
ASK_LAST_GOBLIN: Final = ACTING.question(
    "last-goblin", Nothing, N_("One Goblin is left in the box. Where does it go?")
)


def in_bag(state: State, pool: str) -> int:
    return len(state.faces[pool]) - sum([pools.count(pool) for pools in state.tokens.values()])


def placeable(state: State, side: str, place: str, pools: Sequence[str] = ()) -> list[str]:
    """The pools, of these or of all the side's, from which a token can go there."""
    if armies.is_hostile(state, side, place):
        return []
    return [pool for pool in pools or POOLS[side] if in_bag(state, pool)]


def pools_at(state: State, side: str, place: str) -> Names:
    return distinct([pool for pool in state.tokens.get(place, ()) if pool in POOLS[side]])


def can_flip(state: State, side: str, place: str) -> bool:
    return bool(pools_at(state, side, place)) and armies.has_room(state, side, place)


def flippable(state: State, side: str) -> list[str]:
    return [place for place in sorted(state.tokens) if can_flip(state, side, place)]


def place_token(game: Game, side: str, place: str, pools: Sequence[str] = ()) -> Flow[str]:
    """Return its pool; empty if none can be placed."""
    state = game.state
    pool = yield from ASK_POOL.choose(
        side, "pool", placeable(state, side, place, pools), place=place
    )
    if pool:
        state.tokens[place] = added(state.tokens.get(place, ()), pool)
        game.emit(events.TOKEN, pool, place)
    return pool


def flip(game: Game, side: str, place: str, pool: str = "") -> Flow[None]:
    state, tokens = game.state, game.state.content.tokens
    if not can_flip(state, side, place):
        return
    pool = pool or (
        yield from ASK_POOL.choose(side, "pool", pools_at(state, side, place), place=place)
    )
    face = game.pick(f"{pool}-token", state.faces[pool])
    state.faces[pool] = removed(state.faces[pool], face)
    doors.lift_token(game, place, pool)
    game.emit(events.FLIP, pool, place, face)
    token = tokens[face]
    count = min(token.count, armies.spare(state, token.unit))
    doors.bring(game, side, place, (token.unit,) * count)
    for _ in range(token.count - count):
        group = sorted({one.unit for one in tokens.values() if one.pool == pool})
        others = [unit for unit in group if armies.spare(state, unit)]
        unit = yield from ASK_SUBSTITUTE.choose(side, "unit", others, place=place, unit=token.unit)
        doors.bring(game, side, place, (unit,) if unit else ())
    yield from damage.enforce_limit(game, place)


def recruit(game: Game, side: str, place: str, units: Names, leaders: int = 0) -> Flow[None]:
    """As far as there are figures."""
    state = game.state
    if not armies.has_room(state, side, place):
        return
    there_are = {unit: min(units.count(unit), armies.spare(state, unit)) for unit in units}
    doors.bring(game, side, place, tuple([u for u, n in there_are.items() for _ in range(n)]))
    if place in state.armies:
        doors.change_leaders(game, place, leaders)
        yield from damage.enforce_limit(game, place)


def recruit_goblins(game: Game) -> Flow[None]:
    places = board.MUSTERING_POINTS
    if armies.spare(game.state, GOBLINS) == 1:
        places = ((yield from ASK_LAST_GOBLIN.choose(SHADOW, "at", places)),)
    for place in places:
        yield from recruit(game, SHADOW, place, (GOBLINS,))
