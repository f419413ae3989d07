"""Hits, casualties and the stacking limits (chapter VI)."""

from collections.abc import Sequence
from itertools import count

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.figures import ADRIFT, FIGURES, NOBODY, ONE, Force
from ringtable.games.wotr.rules import control, doors
from ringtable.games.wotr.rules.asking import ACTING, FIGHTING, Casualties, Excess
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import (
    ELITE,
    FOLLOWER,
    GARRISON_LIMIT,
    LEADER,
    REGION_LIMIT,
    REGULAR,
    SIDES,
)

ASK_CASUALTIES = FIGHTING.question(
    "casualties", Casualties, N_("Hits to take in {region}: {hits}.")
)
ASK_STACKING = ACTING.question(
    "stacking", Excess, N_("Too many units in {region}. Still to send home: {excess}.")
)


def count_hits(dice: Sequence[int], needs: int) -> int:
    return len([die for die in dice if die >= needs])


def take_hits(
    game: Game, side: str, region: str, hits: int, *, slays: bool, spared: Force = NOBODY
) -> Flow[None]:
    """The owner assigns each hit.

    If the Army falls, its Leaders and followers do; with `slays`, all in it.
    """
    while hits > 0:
        army = game.state.at(side, region) - spared
        if not army.units:
            return
        if hits >= army.hits_to_destroy:
            destroy(game, side, region, army, slays)
            return
        elites = army.ranked(ELITE)
        keys = [f"lose:{name}" for name in army.ranked(REGULAR)]
        keys += [f"reduce:{name}" for name in elites]
        keys += [f"lose:{name}" for name in elites if hits > 1]
        key = yield from ASK_CASUALTIES.ask(side, keys, region=region, hits=hits, figures=army)
        name = target(key)
        hits -= 2 if key.startswith("lose:") and name in elites else 1
        if key.startswith("reduce:") and can_reduce(game.state, name):
            reduce_elite(game, side, region, name)
        elif army.units == 1:
            destroy(game, side, region, army, slays)
        else:
            doors.eliminate(game, side, region, ONE[name])


def destroy(game: Game, side: str, region: str, army: Force, slays: bool) -> None:
    lost = army if slays else army.only(army.ranked(REGULAR, ELITE, LEADER, FOLLOWER))
    doors.eliminate(game, side, region, lost.without(ADRIFT))


def regular_for(elite: str) -> str:
    return f"{FIGURES[elite].nation}-{REGULAR}"


def can_reduce(state: State, elite: str) -> bool:
    regular = regular_for(elite)
    return regular in state.casualties or regular in state.reinforcements


def reduce_elite(game: Game, side: str, region: str, elite: str) -> None:
    regular = regular_for(elite)
    doors.exchange(game, side, region, elite, regular, regular in game.state.casualties)


def stacking_limit(state: State, side: str, region: str) -> int:
    return GARRISON_LIMIT if control.shut_in(state, side, region) else REGION_LIMIT


def keep_stacking_limits(game: Game) -> Flow[None]:
    """Only a region that figures have come to in this step can be over its limit."""
    state = game.state
    entered = sorted({e[-2] for e in game.events if e[0] is events.MOVE or e[0] is events.RECRUIT})
    for side in SIDES:
        for region in entered:
            for nth in count() if state.at(side, region).units > GARRISON_LIMIT else ():
                excess = state.at(side, region).units - stacking_limit(state, side, region)
                if excess <= 0:
                    break
                if not nth:
                    yield from state.seating.crowded(game, side, region)
                seat, units = state.seating.disbands(state, side, region, nth)
                unit = yield from ASK_STACKING.choose(
                    seat, "disband", units, region=region, excess=excess
                )
                doors.disband(game, side, region, ONE[unit])
    for expansion in state.expansions.values():
        yield from expansion.keep_limits(game, entered)
