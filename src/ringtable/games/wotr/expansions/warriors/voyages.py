"""Corsairs carrying an Army."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Number
from ringtable.games.wotr.board import REGIONS, spread
from ringtable.games.wotr.expansions.warriors import figures
from ringtable.games.wotr.expansions.warriors.asking import ON_FACTIONS, Sailing
from ringtable.games.wotr.expansions.warriors.terms import CORSAIRS, DUNLENDINGS, SPIDERS, WATERS
from ringtable.games.wotr.figures import NOBODY, ONE, Force
from ringtable.games.wotr.rules import doors, losses, movement, splitting
from ringtable.games.wotr.rules.armies import Army
from ringtable.games.wotr.rules.asking import Numbered
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.rules.orders import ANY_ARMY, Orders
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import ELITE, REGULAR, SHADOW

UNITS_ON_A_SHIP: Final = 2
INLAND: Final = frozenset(REGIONS).difference(WATERS)
ASK_FLEET = ON_FACTIONS.question(
    "fleet", Numbered, N_("Choose an Army to ship ({number} of at most {most}).")
)
ASK_VOYAGE = ON_FACTIONS.question(
    "voyage", Sailing, N_("Where do they sail from {origin}? A Corsair carries two units.")
)


class Voyage(Orders):
    """With `to_attack` it must end beside someone to attack, perhaps where it began."""

    def __init__(self, steps: Annotated[int, Number(1, 4)], to_attack: bool) -> None:
        self.steps, self.to_attack = steps, to_attack

    def qualifies(self, state: State, army: Force) -> bool:
        return army.units <= UNITS_ON_A_SHIP * army[CORSAIRS]

    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        if origin in ground.hostile or (self.to_attack and peaceful):
            return []
        reached = spread(origin, self.steps, lambda region: ground.may_enter(region, peaceful))
        if self.to_attack:
            return [region for region in reached if ANY_ARMY.targets(ground, region)]
        return [region for region in reached if region != origin]


class _Attack(Orders):
    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        return []


ATTACK: Final = _Attack()


def aboard(fleet: Army, moved: Force | None) -> Force:
    return fleet.ready(moved).without((DUNLENDINGS, SPIDERS))


def can_sail(fleet: Army, group: Force) -> bool:
    """Units must be left ashore until the ships can carry the rest."""
    units = group.ranked(REGULAR, ELITE) if group[CORSAIRS] else []
    return any(fleet.moves(ONE[unit] + ONE[CORSAIRS]) for unit in units)


def fleets(state: State, voyage: Voyage, moved: Mapping[str, Force]) -> dict[str, Army]:
    waters = Ground(state, SHADOW)
    waters.barred = waters.barred | INLAND
    found = [Army(waters, voyage, r, may_attack=False) for r in figures.positions(state, CORSAIRS)]
    return {one.origin: one for one in found if can_sail(one, aboard(one, moved.get(one.origin)))}


def transport(game: Game, voyage: Voyage, armies: int) -> Flow[None]:
    moved: dict[str, Force] = {}
    for number in range(1, armies + 1):
        ready = fleets(game.state, voyage, moved)
        keys = [f"army:{region}" for region in ready] + ["done"] * (bool(moved) or not ready)
        origin = target((yield from ASK_FLEET.ask(SHADOW, keys, number=number, most=armies)))
        if not origin:
            return
        fleet = ready[origin]
        key, chosen = yield from splitting.send(
            SHADOW,
            ASK_VOYAGE,
            origin,
            aboard(fleet, moved.get(origin)),
            fleet.keys,
            partial(can_sail, fleet),
            to_attack=voyage.to_attack,
        )
        region = target(key)
        going = fleet.moves(chosen)[region]
        if region != origin:
            via = yield from movement.choose_way(fleet, region, going)
            doors.carry(game, SHADOW, origin, region, going, via)
        moved[region] = moved.get(region, NOBODY) + going
    if voyage.to_attack:
        yield from losses.keep_stacking_limits(game)
        if region in movement.ready_armies(game.state, SHADOW, ATTACK):
            yield from movement.command(game, SHADOW, ATTACK, first=region)
