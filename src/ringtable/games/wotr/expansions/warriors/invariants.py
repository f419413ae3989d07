"""What must be true of the factions."""

from collections.abc import Iterator

from ringtable.games.wotr.expansions.warriors import figures, points, stacking, terms
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SHADOW, SIDES


def faults(state: State, between_steps: bool) -> Iterator[str]:
    for name in of(state).factions:
        if figures.stock(state, name) < 0:
            yield f"there are not so many {name}"
        if between_steps:
            yield from _limits(state, name)
    for region in figures.positions(state, terms.CORSAIRS).keys() - terms.WATERS:
        yield f"Corsairs are inland, in {region}"
    for side in SIDES:
        if len([face for face in state.dice[side] if face in terms.ALLOWS]) > 1:
            yield f"{side} has more than one faction die"
    if between_steps:
        yield from _the_dead(state)


def _limits(state: State, name: str) -> Iterator[str]:
    faction, regions = of(state).factions[name], figures.positions(state, name)
    if faction.status != terms.IN_PLAY and regions:
        yield f"the {name} are on the map and not in play"
    if faction.status == terms.IN_PLAY and not figures.endures(state, name):
        yield f"the {name} should have been eliminated"
    if faction.extra and faction.status != terms.WAITING:
        yield f"the {name} have figures left over from their set-up"
    if faction.on_card and name not in points.factions_at(state, points.HoldsFigures):
        yield f"{name} wait on a card that is not on the table"
    bulky = name in points.factions_at(state, points.TakesRoom)
    for region in regions:
        if figures.room(state, name, region) < 0:
            yield f"there are too many {name} in {region}"
        if bulky and stacking.excess(state, name, region) > 0:
            yield f"{SHADOW} has too many units and {name} in {region}"


def _the_dead(state: State) -> Iterator[str]:
    regions = set(figures.positions(state, terms.DEAD_MEN))
    if len(regions) > 1 or regions != {state.places[who] for who in of(state).with_the_dead}:
        yield "the Army of the Dead is not together with its Companions"
    if regions and not {"strider", "aragorn"} & set(of(state).with_the_dead):
        yield "the Army of the Dead needs Strider or Aragorn"
