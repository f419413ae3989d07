"""A combat, round by round (chapter X)."""

from typing import Final, NamedTuple

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import events
from ringtable.games.five_armies.content import BEFORE_ROLL, DAMAGE, END_OF_ROUND
from ringtable.games.five_armies.rules import (
    aftermath,
    armies,
    damage,
    dice,
    doors,
    hand,
    maneuvers,
    odds,
    points,
)
from ringtable.games.five_armies.rules.asking import FIGHTING, AtPlace
from ringtable.games.five_armies.state import Combat, Force, Game, State
from ringtable.games.five_armies.terms import ENEMY, EVENT
from ringtable.kit.names import added

ASK_PRESS: Final = FIGHTING.question("press", AtPlace, N_("{place}: fight another round?"))
ASK_SPEARHEAD: Final = FIGHTING.question(
    "spearhead", AtPlace, N_("{place}: which Army attacks in this round?")
)


class Edge(NamedTuple):
    """What the die or card gives an attack."""

    combined: bool = False
    superiority: bool = False
    leadership: int = 0
    pins: bool = False


NO_EDGE: Final = Edge()


def fight(game: Game, side: str, origin: str, place: str, edge: Edge) -> Flow[None]:
    state = game.state
    around = armies.around(state, side, place)
    attackers = around if edge.combined and origin in around else (origin,)
    combat = Combat(Force(side, origin), Force(ENEMY[side], place), attackers)
    combat.leadership, combat.pinned, state.combat = edge.leadership, edge.pins, combat
    game.emit(events.ATTACK, side, origin, place)
    combat.superiority = odds.superiority(state, origin, place, edge.superiority)
    if combat.superiority:
        game.emit(events.SUPERIORITY, combat.superiority)
        hand.draw(game, combat.superiority, EVENT)
        yield from hand.discard_to_limit(game, combat.superiority)
    while True:
        yield from _round(game, combat)
        if not (yield from _goes_on(game, combat)):
            break
        yield from _next_round(combat)
    taken = not _stands(state, combat.defender)
    winner = combat.defender.side if not taken else side if combat.armies else None
    game.emit(events.COMBAT_OVER, place, winner)
    state.combat = None
    if taken:
        yield from aftermath.advance(game, side, combat.armies, place)


def _stands(state: State, force: Force) -> bool:
    return armies.holds(state, force.side, force.place)


def _round(game: Game, combat: Combat) -> Flow[None]:
    state, attacker, defender = game.state, combat.attacker, combat.defender
    yield from maneuvers.choose(game, combat)
    yield from _tactics(game, BEFORE_ROLL, defender, attacker)
    for own, enemy in ((attacker, defender), (defender, attacker)):
        throw = odds.throw(state, combat, own)
        own.roll = dice.roll(game, own.side, "combat", enemy.place, *throw)
        enemy.struck = own.roll.hits
        if any(own.roll.hit[: own.roll.black]):
            own.tactics += (own.maneuver,)
            game.emit(events.TRIGGER, own.side, own.maneuver)
    if attacker.place not in combat.fought:
        combat.fought = added(combat.fought, attacker.place)
    yield from _tactics(game, DAMAGE, attacker, defender)
    yield from _apply_damage(game, attacker, defender)
    yield from _tactics(game, END_OF_ROUND, attacker, defender)
    for card, rule in points.holding(state, points.Absorbs):
        if state.counters.get(card, 0) > rule.most:
            doors.clear(game, card)
    combat.armies = tuple([at for at in combat.armies if armies.holds(state, attacker.side, at)])


def _tactics(game: Game, timing: str, first: Force, second: Force) -> Flow[None]:
    for own, enemy in ((first, second), (second, first)):
        # A tactic may add another to the list.
        index = 0
        while index < len(own.tactics):
            for tactic in game.state.content.tactics[own.tactics[index]]:
                if tactic.timing == timing:
                    yield from tactic.run(game, own, enemy)
            index += 1


def _apply_damage(game: Game, attacker: Force, defender: Force) -> Flow[None]:
    reliefs = []
    for force in (attacker, defender):
        count, sheltered = max(force.struck - force.cancelled, 0), force is defender
        dealt = yield from damage.suffer(game, force.side, force.place, count, sheltered)
        if force.self_inflicted:
            doors.change_damage(game, force.place, force.self_inflicted)
        reliefs.append(damage.Relief(dealt, force.captain, force.redoubt))
    for force, relief in zip((attacker, defender), reliefs, strict=True):
        yield from damage.take_losses(game, force.place, relief)


def _goes_on(game: Game, combat: Combat) -> Flow[bool]:
    attacker, defender = combat.attacker, combat.defender
    if not combat.armies or not _stands(game.state, defender):
        return False
    if attacker.ends_combat or defender.ends_combat:
        return False
    key = yield from ASK_PRESS.ask(attacker.side, ("continue", "cease"), place=defender.place)
    return key == "continue" and not (yield from aftermath.offer_retreat(game, combat))


def _next_round(combat: Combat) -> Flow[None]:
    attacker, defender = combat.attacker, combat.defender
    origin = yield from ASK_SPEARHEAD.choose(
        attacker.side, "army", combat.armies, place=defender.place
    )
    combat.attacker = Force(
        attacker.side, origin, attacker.used if origin == attacker.place else ()
    )
    combat.defender = Force(defender.side, defender.place, defender.used)
    combat.round += 1
