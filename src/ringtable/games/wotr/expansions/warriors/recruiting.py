"""How each faction enters play and recruits."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import AllOf, AnyOf, AtWar, InPlay, Stands
from ringtable.games.wotr.cards.effects.recruiting import ASK_RECRUIT_SHORT
from ringtable.games.wotr.cards.places import At, With
from ringtable.games.wotr.content import Condition
from ringtable.games.wotr.expansions.warriors import events, figures, terms
from ringtable.games.wotr.expansions.warriors.asking import ON_FACTIONS, AboutFaction, Extra
from ringtable.games.wotr.expansions.warriors.conditions import FangornIsWatched, HasSetOut
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.expansions.warriors.terms import ERECH, SIDE_OF_FACTION
from ringtable.games.wotr.rules import control, doors, splitting
from ringtable.games.wotr.rules.asking import Split
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, ISENGARD, ROHAN, SHADOW, SOUTHRONS
from ringtable.kit.questions import Nothing

ASK_FACTION_EXTRA = ON_FACTIONS.question(
    "faction-extra", Extra, N_("{faction}: where does the next added figure start ({left} more)?")
)
ASK_ENTWOOD = ON_FACTIONS.question("entwood", Nothing, N_("Which Entwood?"))
ASK_FACTION_RECRUIT = ON_FACTIONS.question(
    "faction-recruit", AboutFaction, N_("{faction}: where do you recruit?")
)
ASK_JOIN_THE_DEAD = ON_FACTIONS.question(
    "join-the-dead", Split, N_("Who joins the Army of the Dead? No one can join it later.")
)


class Entry(NamedTuple):
    needs: Condition
    homes: Sequence[str]
    figures: int
    """In each of its homes."""


ENTRIES: Final = {
    terms.DEAD_MEN: Entry(
        Stands(who.STRIDER_OR_ARAGORN, At(ERECH, *NEIGHBOURS[ERECH], *terms.BEHIND_ERECH)),
        [ERECH],
        2,
    ),
    terms.EAGLES: Entry(AnyOf(HasSetOut(), InPlay(who.GANDALF_THE_WHITE)), [terms.EYRIE], 2),
    terms.ENTS: Entry(AllOf(InPlay(who.SARUMAN), FangornIsWatched()), [terms.FANGORN], 2),
    terms.CORSAIRS: Entry(AtWar(SOUTHRONS), [terms.UMBAR], 3),
    terms.DUNLENDINGS: Entry(InPlay(who.SARUMAN), terms.DUNLAND, 2),
    terms.SPIDERS: Entry(HasSetOut(), ["dol-guldur", "minas-morgul"], 1),
}


def homes(state: State, faction: str) -> list[str]:
    """Where its figures appear. No one appears in a Settlement that the enemy has taken."""
    if faction == terms.DEAD_MEN and figures.in_play(state, faction):
        return list(figures.positions(state, faction))
    return [region for region in ENTRIES[faction].homes if region not in state.captured]


def entwoods(state: State) -> list[str]:
    if not figures.in_play(state, terms.ENTS):
        return []
    return [terms.FANGORN, *[terms.OLD_FOREST] * of(state).second_entwood]


def may_enter(state: State, faction: str) -> bool:
    waits = of(state).factions[faction].status == terms.WAITING
    return waits and ENTRIES[faction].needs.holds(state) and bool(homes(state, faction))


def enter(game: Game, faction: str) -> Flow[None]:
    state, side = game.state, SIDE_OF_FACTION[faction]
    game.emit(events.FACTION_ENTERS, side, faction)
    if faction == terms.DEAD_MEN:
        yield from _take_the_paths(game)
    regions = homes(state, faction)
    for region in regions:
        if number := min(ENTRIES[faction].figures, figures.stock(state, faction)):
            figures.add(game, faction, region, number)
    for left in range(of(state).factions[faction].extra, 0, -1):
        if roomy := _with_room(state, faction, regions):
            region = yield from ASK_FACTION_EXTRA.choose(
                side, "muster", roomy, faction=faction, left=left
            )
            of(state).change(faction, extra=left - 1)
            figures.add(game, faction, region)
    of(state).change(faction, status=terms.IN_PLAY, extra=0)


def _take_the_paths(game: Game) -> Flow[None]:
    state = game.state
    [origin] = With(who.STRIDER_OR_ARAGORN).regions(state)
    present = state.at(FREE, origin)
    group = present.only(present.characters)
    if group.size > 1:
        _, group = yield from splitting.send(
            FREE,
            ASK_JOIN_THE_DEAD,
            origin,
            group,
            lambda group: [f"to:{ERECH}"],
            who.STRIDER_OR_ARAGORN.among,
        )
    if origin != ERECH:
        game.emit(base_events.MOVE, FREE, origin, ERECH, group)
    of(state).with_the_dead = group.characters
    doors.place_apart(game, FREE, ERECH, group)


def one_in_each(game: Game, faction: str, regions: Sequence[str]) -> Flow[None]:
    """When there are too few figures for every region, the player shares them out."""
    left = _with_room(game.state, faction, regions)
    while left and (stock := figures.stock(game.state, faction)):
        region = left[0]
        if stock < len(left):
            side = SIDE_OF_FACTION[faction]
            region = yield from ASK_RECRUIT_SHORT.choose(side, "muster", left, left=stock)
        figures.add(game, faction, region)
        left.remove(region)


def at_home(game: Game, faction: str) -> Flow[None]:
    regions = homes(game.state, faction)
    if faction == terms.ENTS:
        regions = [(yield from ASK_ENTWOOD.choose(FREE, "region", entwoods(game.state)))]
    yield from one_in_each(game, faction, regions)


def add_to_set_up(game: Game, faction: str, number: int) -> None:
    warriors = of(game.state)
    if number := min(number, figures.stock(game.state, faction)):
        warriors.change(faction, extra=warriors.factions[faction].extra + number)
        game.emit(events.FACTION_GATHERS, faction, number)


def ways(state: State, faction: str) -> list[str]:
    """The keys of the Recruit Faction action, for a faction in play."""
    if not figures.in_play(state, faction) or not figures.stock(state, faction):
        return []
    regions = entwoods(state) if faction == terms.ENTS else homes(state, faction)
    keys = ["at-home"] if _with_room(state, faction, regions) else []
    if faction == terms.DUNLENDINGS:
        camps = [
            region
            for region in control.armies(state, SHADOW)
            if REGIONS[region].nation in (ISENGARD, ROHAN)
            and not control.shut_in(state, SHADOW, region)
        ]
        keys += [f"muster:{region}" for region in _with_room(state, faction, camps)]
    return keys


def recruit(game: Game, faction: str) -> Flow[None]:
    keys = ways(game.state, faction)
    key = yield from ASK_FACTION_RECRUIT.ask(SIDE_OF_FACTION[faction], keys, faction=faction)
    if key == "at-home":
        yield from at_home(game, faction)
    else:
        figures.add(game, faction, target(key))


def _with_room(state: State, faction: str, regions: Sequence[str]) -> list[str]:
    return [region for region in regions if figures.room(state, faction, region) > 0]
