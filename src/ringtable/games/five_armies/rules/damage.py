"""Applying damage, taking losses and rallying (chapters IX and X)."""

from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import events, terms
from ringtable.games.five_armies.rules import armies, dice, doors, points
from ringtable.games.five_armies.rules.asking import DONE, FIGHTING, AtPlace, DamageAt
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import DAMAGE_PER_LOSS, LEADER
from ringtable.kit.names import distinct


class Losses(AtPlace):
    excess: int
    most: int | None


ASK_GUARD: Final = FIGHTING.question(
    "guard", DamageAt, N_("Spend a Bodyguard token to cancel {damage} damage?")
)
ASK_LOSSES: Final = FIGHTING.question(
    "losses", Losses, N_("{place}: take a loss? Each unit lost sheds 2 damage.")
)


@dataclass(slots=True)
class Relief:
    """The ways to be rid of damage that are open while it is applied."""

    dealt: int = 0
    """How much of it was just dealt by the enemy."""
    captain: int = 0
    redoubt: tuple[str, int] = ("", 0)


def suffer(game: Game, side: str, place: str, count: int, sheltered: bool = True) -> Flow[int]:
    """Place an attack's damage, and return how much of it reached the Army."""
    state = game.state
    force = state.combat.forces(side)[0] if state.combat else None
    if force is not None and force.guarded:
        return 0
    for guard, _ in points.holding(state, points.Guards) if count else ():
        present = guard in armies.characters(state, side, place) and guard in state.counters
        if present and (yield from ASK_GUARD.agrees(side, place=place, damage=count)):
            doors.change_counter(game, guard, -1)
            if force is not None:
                force.guarded = True
            return 0
    stopped = min(armies.walls(state, place), count) if sheltered else 0
    doors.change_breach(game, place, stopped)
    wound(game, side, place, count - stopped)
    return count - stopped


def wound(game: Game, side: str, place: str, count: int) -> None:
    if armies.is_beorn(game.state, side, place):
        doors.change_counter(game, terms.BEORN, -count)
    else:
        doors.change_damage(game, place, count)


def strike(game: Game, side: str, place: str, count: int, sheltered: bool = True) -> Flow[None]:
    """An attack on that side's Army outside the damage step of a combat."""
    dealt = yield from suffer(game, side, place, count, sheltered)
    if dealt:
        yield from take_losses(game, place, Relief(dealt))


def take_losses(
    game: Game, place: str, relief: Relief | None = None, most: int | None = None
) -> Flow[None]:
    """Until the damage is no more than the units, or than `most`, and the Army fits its place.

    With `most`, only the losses that are needed are taken.
    """
    state = game.state
    while (army := state.armies.get(place)) is not None:
        excess = armies.excess(state, place)
        must = excess > 0 or army.damage > (len(army.units) if most is None else most)
        if not must and (not army.damage or most is not None):
            return
        keys = [f"lose:{unit}" for unit in distinct(army.units)]
        keys += _reliefs(state, place, relief) if relief and army.damage else ()
        keys += () if must else (DONE,)
        key = yield from ASK_LOSSES.ask(army.side, keys, place=place, excess=excess, most=most)
        verb, _, name = key.partition(":")
        if key == DONE:
            return
        if verb == "lose":
            doors.lose_unit(game, place, name, DAMAGE_PER_LOSS)
        elif relief:
            _relieve(game, place, relief, verb, name)


def enforce_limit(game: Game, place: str) -> Flow[None]:
    if place in game.state.armies and armies.excess(game.state, place):
        yield from take_losses(game, place)


def _reliefs(state: State, place: str, relief: Relief) -> list[str]:
    army, keys = state.armies[place], []
    company = armies.characters(state, army.side, place)
    if relief.redoubt[0] in army.units:
        keys.append(f"redoubt:{relief.redoubt[0]}")
    if relief.captain:
        keys += [f"captain:{name}" for name in (LEADER,) * bool(army.leaders) + company]
    for name, _ in points.holding(state, points.Vanishes):
        if name in company and name in state.counters:
            keys.append(f"vanish:{name}")
    if _armour(state, army.side, place):
        keys += [f"armour:{count}" for count in range(1, min(relief.dealt, army.damage) + 1)]
    return keys


def _armour(state: State, side: str, place: str) -> str | None:
    company = armies.characters(state, side, place)
    cards = points.holding(state, points.Absorbs)
    return next((card for card, rule in cards if rule.character in company), None)


def _relieve(game: Game, place: str, relief: Relief, verb: str, name: str) -> None:
    state = game.state
    if verb == "redoubt":
        doors.lose_unit(game, place, name, relief.redoubt[1])
        relief.redoubt = ("", 0)
    elif verb == "captain":
        if name == LEADER:
            doors.change_leaders(game, place, -1)
        else:
            doors.eliminate(game, name)
        doors.change_damage(game, place, -relief.captain)
        relief.captain = 0
    elif verb == "vanish":
        doors.change_counter(game, name, -1)
        state.characters[name] = terms.HIDDEN
        game.emit(events.HIDE, name)
        doors.change_damage(game, place, -dict(points.holding(state, points.Vanishes))[name].damage)
    elif card := _armour(state, state.armies[place].side, place):
        doors.change_damage(game, place, -int(name))
        doors.change_counter(game, card, int(name))
        relief.dealt -= int(name)


def rally(game: Game, place: str, target: int) -> Flow[None]:
    state, army = game.state, game.state.armies[place]
    rerolls = armies.leadership(state, place)
    rolled = dice.roll(game, army.side, "rally", place, len(army.units), target, rerolls)
    doors.change_damage(game, place, -rolled.hits)
    yield from take_losses(game, place)
