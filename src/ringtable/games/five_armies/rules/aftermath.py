"""Retreat, rout and advance (chapter X)."""

from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.five_armies import board, events
from ringtable.games.five_armies.rules import armies, damage, doors
from ringtable.games.five_armies.rules.asking import DONE, FIGHTING, AtPlace
from ringtable.games.five_armies.rules.party import Movement, shift, splits, whole
from ringtable.games.five_armies.state import Combat, Game, State
from ringtable.games.five_armies.terms import BEORN, ENEMY, REGROUP
from ringtable.kit.names import Names


class Retreating(AtPlace):
    rout: bool


ASK_RETREAT: Final = FIGHTING.question("retreat", Retreating, N_("{place}: stand, or retreat?"))
ASK_DRIVE: Final = FIGHTING.question(
    "drive", AtPlace, N_("{place}: the defender has no safe way out. Where do you drive it?")
)
ASK_ADVANCER: Final = FIGHTING.question(
    "advancer", AtPlace, N_("{place} is clear. Which Army advances?")
)
ASK_ADVANCE: Final = FIGHTING.question(
    "advance", Movement, N_("{place}: advance into the region that you have won?")
)


def ways_back(state: State, side: str, place: str) -> tuple[list[str], list[str]]:
    """Where a defender may go, and where the attacker could send it if there is no such place."""
    beorn = armies.is_beorn(state, side, place)
    possible = [
        to
        for to in armies.destinations(state, side, place)
        if not armies.controls(state, ENEMY[side], to) and not (beorn and to in state.armies)
    ]
    safe = [
        to
        for to in possible
        if to in state.armies
        or armies.controls(state, side, to)
        or not ((place, to) in board.FORDS or armies.faces_enemy(state, side, to))
    ]
    return safe, possible


def would_rout(state: State, combat: Combat) -> bool:
    defender = combat.defender
    if armies.is_beorn(state, defender.side, defender.place):
        return False
    return defender.maneuver != REGROUP or (combat.pinned and combat.round == 1)


def offer_retreat(game: Game, combat: Combat) -> Flow[bool]:
    """Return whether the defender has left."""
    state, side, place = game.state, combat.defender.side, combat.defender.place
    safe, possible = ways_back(state, side, place)
    keys = [f"retreat:{to}" for to in safe] or ["flee"] * bool(possible)
    rout = would_rout(state, combat)
    key = yield from ASK_RETREAT.ask(side, ["stand", *keys], place=place, rout=rout)
    if key == "stand":
        return False
    game.emit(events.RETREAT, side, rout)
    if rout:
        yield from damage.take_losses(game, place, most=1)
    to = target(key) or (yield from ASK_DRIVE.choose(ENEMY[side], "to", possible, place=place))
    _go(game, side, place, to)
    if not safe:
        yield from damage.strike(game, side, to, 1, sheltered=False)
    yield from damage.enforce_limit(game, to)
    return True


def _go(game: Game, side: str, origin: str, place: str) -> None:
    if armies.is_beorn(game.state, side, origin):
        doors.walk(game, BEORN, place)
    else:
        shift(game, origin, place, whole(game.state, origin))


def advance(game: Game, side: str, origins: Names, place: str) -> Flow[None]:
    state, forward = game.state, f"to:{place}"
    origin = yield from ASK_ADVANCER.choose(side, "army", origins, len(origins) > 1, place=place)
    if armies.is_beorn(state, side, origin):
        if (yield from ASK_ADVANCE.ask(side, (forward, DONE), place=origin)) == forward:
            _go(game, side, origin, place)
    elif origin:
        going = ready = whole(state, origin)
        while True:
            parts = splits(going, ready, lambda _: True)
            about = Movement(place=origin, going=going.described())
            about["staying"] = ready.minus(going).described()
            key = yield from ASK_ADVANCE.ask(side, (forward, *parts, DONE), **about)
            if key not in parts:
                break
            going = parts[key]
        if key == forward:
            shift(game, origin, place, going)
            yield from damage.enforce_limit(game, place)
