"""Recruiting (chapter VI)."""

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr.board import REGIONS, SETTLEMENTS
from ringtable.games.wotr.figures import ONE
from ringtable.games.wotr.rules import control, doors, points
from ringtable.games.wotr.rules.asking import ACTING, OfRegion, Second
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import (
    ELITE,
    ENEMY,
    FREE,
    LEADER,
    NAZGUL,
    REGULAR,
    SAURON,
    STRONGHOLD,
)

ASK_SECOND_MUSTER = ACTING.question(
    "second-muster", Second, N_("Recruit a second figure in another Settlement, or finish.")
)
ASK_RECRUIT = ACTING.question("recruit", OfRegion, N_("What do you recruit in {region}?"))


def recruits(state: State, side: str, region: str, elite: bool) -> list[str]:
    """The figures that a die could raise in a Settlement."""
    place = REGIONS[region]
    names = [f"{place.nation}-{REGULAR}"]
    if elite:
        names.append(f"{place.nation}-{ELITE}")
    if side == FREE and state.at(FREE, region).units:
        names.append(f"{place.nation}-{LEADER}")
    elif place.nation == SAURON and place.settlement == STRONGHOLD:
        names.append(NAZGUL)
    return [name for name in names if name in state.reinforcements.kinds]


def settlements(state: State, side: str, after: str | None = None) -> list[str]:
    """Where a die can raise its first figure, or its second after the region of the first."""
    enemy, stock = ENEMY[side], state.reinforcements.kinds
    return [
        region
        for nation in state.seating.nations(side)
        if state.steps_to_war[nation] == 0
        for region in SETTLEMENTS[nation]
        if region != after
        and region not in state.captured
        and (region not in state.forces[enemy] or _is_open(state, side, region))
        and (f"{nation}-{REGULAR}" in stock or recruits(state, side, region, after is None))
    ]


def _is_open(state: State, side: str, region: str) -> bool:
    if not state.at(ENEMY[side], region).units:
        return True
    hosts = points.lasting(state, points.MustersUnderSiege)
    return any(source in state.at(side, region) for source, _ in hosts)


def muster(game: Game, side: str, region: str) -> Flow[None]:
    first = yield from _raise_one(game, side, region, elite=True)
    if not ONE[first].elites:
        rest = settlements(game.state, side, region)
        if other := (yield from ASK_SECOND_MUSTER.choose(side, "muster", rest, True, first=region)):
            yield from _raise_one(game, side, other, elite=False)


def open_to_card(state: State, side: str, region: str) -> bool:
    """A card recruits in a free region or inside the side's besieged Stronghold."""
    return control.is_free(state, side, region) or control.shut_in(state, side, region)


def _raise_one(game: Game, side: str, region: str, elite: bool) -> Flow[str]:
    names = recruits(game.state, side, region, elite)
    name = yield from ASK_RECRUIT.choose(side, "recruit", names, region=region)
    doors.recruit(game, side, region, ONE[name])
    return name
