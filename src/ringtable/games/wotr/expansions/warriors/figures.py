"""The only ways in which a faction's figures come and go, and the end of a faction."""

from collections.abc import Callable, Sequence

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.expansions.warriors import events, points, terms
from ringtable.games.wotr.expansions.warriors.asking import (
    ON_FACTIONS,
    AboutFaction,
    FactionMove,
    Shielding,
)
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.expansions.warriors.terms import FOLLOWERS, IN_PLAY, SIDE_OF_FACTION
from ringtable.games.wotr.figures import ONE, party
from ringtable.games.wotr.rules import control, doors, hand
from ringtable.games.wotr.rules.asking import FIGHTING
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW

ASK_SPEND = ON_FACTIONS.question("spend", AboutFaction, N_("{faction}: give up one figure?"))
ASK_SHIELD = FIGHTING.question(
    "shield", Shielding, N_("{faction}: how many fall, each for one hit? Hits against you: {hits}.")
)
ASK_FACTION_GROUP = ON_FACTIONS.question(
    "faction-group", AboutFaction, N_("{faction}: choose a group to move, or finish.")
)
ASK_FACTION_MOVE = ON_FACTIONS.question(
    "faction-move", FactionMove, N_("{faction}: where do they go from {origin}? Figures: {count}.")
)


def in_play(state: State, faction: str) -> bool:
    return of(state).factions[faction].status == IN_PLAY


def any_in_play(state: State, side: str) -> bool:
    return any(in_play(state, name) for name, own in SIDE_OF_FACTION.items() if own == side)


def positions(state: State, faction: str) -> dict[str, int]:
    """How many figures stand in each region, in alphabetical order."""
    if faction in FOLLOWERS:
        forces = state.forces[SHADOW].items()
        return dict(sorted([(r, f[faction]) for r, f in forces if f.followers and f[faction]]))
    regions = of(state).factions[faction].regions
    return {region: regions.count(region) for region in regions}


def total(state: State, faction: str) -> int:
    return sum(positions(state, faction).values())


def count(state: State, faction: str, region: str | None) -> int:
    if faction in FOLLOWERS:
        return state.at(SHADOW, region)[faction]
    return of(state).factions[faction].regions.count(region)


def stock(state: State, faction: str) -> int:
    """The figures that can still be recruited."""
    own = of(state).factions[faction]
    if faction in FOLLOWERS:
        return state.reinforcements[faction] - own.extra
    return terms.FIGURES_OF[faction] - len(own.regions) - own.lost - own.extra - own.on_card


def room(state: State, faction: str, region: str) -> int:
    most = terms.MOST_IN_A_REGION.get(faction, terms.FIGURES_OF[faction])
    return most - count(state, faction, region)


def add(game: Game, faction: str, region: str, number: int = 1) -> None:
    if faction in FOLLOWERS:
        doors.recruit(game, SHADOW, region, ONE[faction] * number)
    else:
        _place(game.state, faction, region, number)
        game.emit(events.FACTION_RECRUIT, faction, region, number)


def shift(game: Game, faction: str, origin: str, region: str, number: int) -> None:
    if faction in FOLLOWERS:
        doors.carry(game, SHADOW, origin, region, ONE[faction] * number)
        return
    _place(game.state, faction, origin, -number)
    _place(game.state, faction, region, number)
    game.emit(events.FACTION_MOVE, faction, origin, region, number)
    if faction == terms.DEAD_MEN:
        doors.place_apart(game, FREE, region, party(of(game.state).with_the_dead))
    settle(game)


def eliminate(game: Game, faction: str, region: str, number: int = 1) -> None:
    if faction in FOLLOWERS:
        doors.eliminate(game, SHADOW, region, ONE[faction] * number)
        return
    warriors = of(game.state)
    _place(game.state, faction, region, -number)
    warriors.change(faction, lost=warriors.factions[faction].lost + number)
    game.emit(events.FACTION_LOSS, faction, region, number)
    settle(game)


def spend(game: Game, faction: str, regions: Sequence[str], optional: bool) -> Flow[bool]:
    """Eliminate a figure in one of the regions as a price. Return whether it was paid."""
    if not regions:
        return False
    keys = [f"spend:{region}" for region in regions] + ["decline"] * optional
    region = target((yield from ASK_SPEND.ask(SIDE_OF_FACTION[faction], keys, faction=faction)))
    if region:
        eliminate(game, faction, region)
    return bool(region)


def lose_some(game: Game, faction: str, region: str, hits: int, most: int) -> Flow[int]:
    """Let the owner give up figures, each for one hit."""
    amounts = [str(number) for number in range(min(hits, most) + 1)]
    number = int(
        (
            yield from ASK_SHIELD.choose(
                SIDE_OF_FACTION[faction],
                "count",
                amounts,
                faction=faction,
                region=region,
                hits=hits,
            )
        )
    )
    if number:
        eliminate(game, faction, region, number)
    return number


def move_all(game: Game, faction: str, reach: Callable[[State, str], Sequence[str]]) -> Flow[None]:
    """Each figure may move once, alone or with others, to a region within its reach."""
    state, side = game.state, SIDE_OF_FACTION[faction]
    ready = positions(state, faction)
    within = {origin: reach(state, origin) for origin in ready}
    while True:
        keys = [f"from:{r}" for r, number in ready.items() if number and within[r]]
        origin = target((yield from ASK_FACTION_GROUP.ask(side, [*keys, "done"], faction=faction)))
        if not origin:
            return
        ends = [f"to:{region}" for region in within[origin]]
        for going in range(ready[origin], 0, -1):
            keys = ends + ["fewer"] * (going > 1)
            key = yield ASK_FACTION_MOVE.always(
                side, keys, faction=faction, origin=origin, count=going
            )
            if key != "fewer":
                ready[origin] -= going
                shift(game, faction, origin, target(key), going)
                break


def watched_over(state: State) -> bool:
    """A Companion or the Fellowship is in Fangorn."""
    if state.fellowship.place == terms.FANGORN or state.at(FREE, terms.FANGORN).characters:
        return True
    return any(state.places[who] == terms.FANGORN for who in of(state).with_the_dead)


def endures(state: State, faction: str) -> bool:
    if faction == terms.CORSAIRS:
        return terms.UMBAR not in state.captured
    if faction == terms.DUNLENDINGS:
        return terms.DUNLAND[0] not in state.captured or terms.DUNLAND[1] not in state.captured
    if faction == terms.SPIDERS:
        return state.reinforcements[faction] < terms.FIGURES_OF[faction]
    regions = of(state).factions[faction].regions
    if faction == terms.ENTS:
        return terms.FANGORN in regions and watched_over(state)
    return bool(regions)


def settle(game: Game) -> None:
    """Draw the consequences of any change on the map or the table."""
    state, warriors = game.state, of(game.state)
    if warriors.with_the_dead:
        _follow_successors(state)
    if warriors.second_entwood and not count(state, terms.ENTS, terms.OLD_FOREST):
        warriors.second_entwood = False
    for name, faction in warriors.factions.items():
        if faction.on_card and name not in points.factions_at(state, points.HoldsFigures):
            warriors.change(name, on_card=0)
        # Dissolving one faction settles the others.
        if faction.status == IN_PLAY and not endures(state, name) and in_play(state, name):
            dissolve(game, name)


def dissolve(game: Game, faction: str) -> None:
    state, warriors = game.state, of(game.state)
    own = warriors.factions[faction]
    lost = own.lost + len(own.regions)
    warriors.change(faction, status=terms.ELIMINATED, regions=(), on_card=0, lost=lost)
    game.emit(events.FACTION_FALLS, SIDE_OF_FACTION[faction], faction)
    for region, number in positions(state, faction).items():
        eliminate(game, faction, region, number)
    if faction == terms.DEAD_MEN:
        companions, warriors.with_the_dead = warriors.with_the_dead, ()
        doors.place_characters(game, FREE, state.places[companions[0]], party(companions))
    settle(game)
    hand.drop_lapsed_cards(game)


def _follow_successors(state: State) -> None:
    """Aragorn and Gandalf the White take the places of those whom they replace."""
    warriors = of(state)
    if not all(control.on_map(state, who) for who in warriors.with_the_dead):
        successors = {"strider": "aragorn", "gandalf-the-grey": "gandalf-the-white"}
        warriors.with_the_dead = tuple(
            [
                who if control.on_map(state, who) else successors[who]
                for who in warriors.with_the_dead
            ]
        )


def _place(state: State, faction: str, region: str, change: int) -> None:
    regions = [*of(state).factions[faction].regions, *[region] * change]
    for _ in range(-change):
        regions.remove(region)
    of(state).change(faction, regions=tuple(sorted(regions)))
