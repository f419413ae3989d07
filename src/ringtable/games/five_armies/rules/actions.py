"""One turn of the Action phase (chapters V and VIII)."""

from collections.abc import Sequence
from functools import cache
from typing import Final, TypedDict

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import events, terms
from ringtable.games.five_armies.content import Effect, Use
from ringtable.games.five_armies.rules import (
    armies,
    characters,
    damage,
    hand,
    movement,
    points,
    recruiting,
)
from ringtable.games.five_armies.rules.asking import ACTING
from ringtable.games.five_armies.rules.combat import Edge
from ringtable.games.five_armies.rules.movement import AND, Orders
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import ARMY, CHARACTER, ENEMY, EVENT, EYE, FREE, MUSTER
from ringtable.kit.effects import any_matters, carry_out
from ringtable.kit.names import Names, distinct, removed
from ringtable.kit.questions import Nothing

RALLY_TARGET: Final = 5
_ORDERS: Final = {
    ARMY: (Orders(armies=2), Orders(attack=AND, edge=Edge(combined=True))),
    CHARACTER: (Orders(steps=2, led=True), Orders(attack=AND, led=True)),
    EYE: (Orders(armies=2, having=(terms.GOBLINS,)), Orders(attack=AND, having=(terms.GOBLINS,))),
}


class Die(TypedDict):
    face: str
    results: Names


ASK_ACTION: Final = ACTING.question("action", Nothing, N_("Pick one of your Action dice."))
ASK_USE: Final = ACTING.question("use", Die, N_("{face}: what do you do with it?"))
ASK_RECRUIT: Final = ACTING.question("recruit", Nothing, N_("Flip a token in a second region?"))
ASK_RALLY: Final = ACTING.question("rally", Nothing, N_("Rally a second Army?"))


@cache
def orders_for(results: Names) -> tuple[Orders, ...]:
    return tuple([orders for result in results for orders in _ORDERS.get(result, ())])


def ability_of(state: State, general: str) -> Sequence[Effect]:
    rules = points.holding(state, points.Command)
    return [effect for source, rule in rules if source == general for effect in rule.does]


def is_silenced(state: State, general: str) -> bool:
    return any(state.table[card] == general for card, _ in points.holding(state, points.Silences))


def commanders(state: State) -> list[str]:
    """The Generals whose ability can be used now."""
    return [
        general
        for general in state.active
        if not is_silenced(state, general)
        and any_matters(state, ability_of(state, general), Use(FREE, general))
    ]


def turn(game: Game) -> Flow[None]:
    state, side = game.state, game.state.to_act
    keys = [f"die:{face}" for face in distinct(state.dice[side])]
    if not state.commanded:
        keys += [f"general:{general}" for general in commanders(state)] if side == FREE else ()
        keys += ["pass"] * (len(state.dice[side]) < len(state.dice[ENEMY[side]]))
    # Asked even for the last die, so that each turn begins in the same way.
    verb, _, name = (yield ASK_ACTION.secretly(side, lambda: keys)).partition(":")
    if verb == "general":
        state.active, state.commanded = removed(state.active, name), True
        game.emit(events.GENERAL, name)
        yield from carry_out(game, ability_of(state, name), Use(side, name))
        return
    state.commanded = False
    if verb == "pass":
        game.emit(events.PASS, side)
    else:
        state.dice[side] = removed(state.dice[side], name)
        game.emit(events.DIE, side, name)
        results = terms.RESULTS[name]
        while results:
            results = yield from _use(game, side, name, results)
    if state.dice[ENEMY[side]]:
        state.to_act = ENEMY[side]
    elif not state.dice[side]:
        state.phase = terms.END


def _damaged(state: State, side: str) -> list[str]:
    return [place for place in armies.of(state, side) if state.armies[place].damage]


def uses(state: State, side: str, results: Names) -> list[str]:
    keys = []
    if plans := orders_for(results):
        keys += [f"army:{place}" for place in movement.origins(state, side, plans)]
    if CHARACTER in results:
        keys += [f"character:{name}" for name in characters.walkers(state, side)]
    if MUSTER in results:
        keys += [f"recruit:{place}" for place in recruiting.flippable(state, side)]
        keys += [f"rally:{place}" for place in _damaged(state, side)]
    if EVENT in results:
        keys.append("draw")
    if EYE in results and side != FREE and armies.spare(state, terms.GOBLINS):
        keys.append("goblins")
    for source, action in points.declared(state, points.Action):
        if action.offered(state, side, source, results):
            keys.append(action.key(source))
    for name in state.hands[side]:
        card = state.content.cards[name]
        if hand.fits(card, results) and hand.allowed(state, side, card):
            keys.append(f"card:{name}")
    return [*keys, "skip"]


def _use(game: Game, side: str, face: str, results: Names) -> Flow[Names]:
    """Return what the die may still be used as."""
    state = game.state
    key = yield ASK_USE.secretly(
        side, lambda: uses(state, side, results), face=face, results=results
    )
    verb, _, name = key.partition(":")
    if verb == "army":
        yield from movement.command(game, side, orders_for(results), origin=name)
    elif verb == "character":
        yield from characters.move_characters(game, side, name)
    elif verb == "recruit":
        yield from recruiting.flip(game, side, name)
        others = [place for place in recruiting.flippable(state, side) if place != name]
        if second := (yield from ASK_RECRUIT.choose(side, "recruit", others, True)):
            yield from recruiting.flip(game, side, second)
    elif verb == "rally":
        yield from damage.rally(game, name, RALLY_TARGET)
        others = [place for place in _damaged(state, side) if place != name]
        if second := (yield from ASK_RALLY.choose(side, "rally", others, True)):
            yield from damage.rally(game, second, RALLY_TARGET)
    elif verb == "draw":
        hand.draw_both(game, side)
        yield from hand.discard_to_limit(game, side)
    elif verb == "goblins":
        yield from recruiting.recruit_goblins(game)
    elif verb == "card":
        yield from hand.play(game, side, name, terms.WILL in results)
    elif verb == "skip":
        game.emit(events.SKIP, side)
    else:
        source, action = action_for(state, key)
        return (yield from action.take(game, side, source, results))
    return ()


def action_for(state: State, key: str) -> tuple[str, points.Action]:
    actions = points.declared(state, points.Action)
    return next((source, action) for source, action in actions if action.key(source) == key)
