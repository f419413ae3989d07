"""Who holds what: Settlements, sieges and free regions (chapters II and VI)."""

from ringtable.games.wotr.board import REGIONS, STRONGHOLDS
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ENEMY, FREE, OFF_MAP, SHADOW, STRONGHOLD, WAITING


def holder(state: State, region: str) -> str | None:
    """The side that controls the region's Settlement, if it has one."""
    place = REGIONS[region]
    if place.settlement is None or place.side is None:
        return None
    return ENEMY[place.side] if region in state.captured else place.side


def holds_stronghold(state: State, side: str, region: str) -> bool:
    return REGIONS[region].settlement == STRONGHOLD and holder(state, region) == side


def strongholds(state: State, side: str) -> list[str]:
    captured = state.captured
    return [r for r in STRONGHOLDS if (REGIONS[r].side == side) != (r in captured)]


def is_haven(state: State, region: str | None) -> bool:
    """An unconquered Free Peoples City or Stronghold."""
    place = REGIONS.get(region or "")
    if place is None:
        return False
    return place.side == FREE and place.points > 0 and region not in state.captured


def besieged(state: State, region: str) -> bool:
    free, shadow = state.forces[FREE], state.forces[SHADOW]
    both = region in free and region in shadow
    return both and free[region].units > 0 and shadow[region].units > 0


def shut_in(state: State, side: str, region: str) -> bool:
    """The region holds the side's Stronghold, and it is under siege."""
    return besieged(state, region) and holder(state, region) == side


def besieging(state: State, side: str, region: str) -> bool:
    return besieged(state, region) and holder(state, region) != side


def is_free(state: State, side: str, region: str) -> bool:
    enemy = ENEMY[side]
    if state.at(enemy, region).units:
        return besieging(state, side, region)
    return holder(state, region) != enemy


def armies(state: State, side: str) -> list[str]:
    return sorted([region for region, force in state.forces[side].items() if force.units])


def warded(state: State, side: str) -> list[str]:
    wards = points.lasting(state, points.Ward) if state.table else ()
    return [region for _, ward in wards for region in ward.closed_to(side)]


def on_map(state: State, character: str) -> bool:
    return state.places.get(character, WAITING) not in OFF_MAP


def victory_points(state: State, side: str) -> int:
    return sum([REGIONS[r].points for r in state.captured if REGIONS[r].side != side])
