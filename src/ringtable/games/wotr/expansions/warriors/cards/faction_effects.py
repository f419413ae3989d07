"""Effects that recruit, move and spend the factions' figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import Stands
from ringtable.games.wotr.cards.effects.marches import Manoeuvre
from ringtable.games.wotr.cards.effects.recruiting import Recruit
from ringtable.games.wotr.cards.effects.strikes import ASK_STRIKE, flee
from ringtable.games.wotr.cards.limits import DieResult
from ringtable.games.wotr.cards.places import Inside
from ringtable.games.wotr.content import Effect, Instant
from ringtable.games.wotr.expansions.warriors import (
    attacks,
    events,
    figures,
    points,
    ranges,
    recruiting,
    terms,
    voyages,
)
from ringtable.games.wotr.expansions.warriors.asking import ON_FACTIONS
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.expansions.warriors.terms import (
    DEAD_MEN,
    DUNLENDINGS,
    EAGLES,
    ENTS,
    FANGORN,
)
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.figures import ONE, WRAITHS, Force
from ringtable.games.wotr.rules import combat, control, doors, strength
from ringtable.games.wotr.rules import points as base
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.rules.orders import Orders
from ringtable.games.wotr.state import Battle, BattleTerms, Game, State
from ringtable.games.wotr.terms import FREE, GONDOR, NAZGUL, ROHAN, SHADOW, UNDER_ARMS
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

_UNDER_ARMS: Final = "under-arms"
ASK_SECOND_ENTWOOD = ON_FACTIONS.question(
    "second-entwood", Nothing, N_("Does an Ent found a second Entwood?")
)
ASK_SUMMON_THE_DEAD = ON_FACTIONS.question(
    "summon-the-dead", Nothing, N_("Take the Paths of the Dead?")
)
ASK_PURGE = ON_FACTIONS.question(
    "purge", Nothing, N_("Where do you destroy the Shadow's factions?")
)


@dataclass(frozen=True)
class Reinforce(Effect):
    """One figure in each of the faction's homes."""

    faction: str
    or_set_up: bool = True
    where_free: bool = False

    def regions(self, state: State, side: str) -> list[str]:
        homes = recruiting.homes(state, self.faction)
        return [r for r in homes if not self.where_free or control.is_free(state, side, r)]

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not self.matters(state, side):
            return
        if not figures.in_play(state, self.faction):
            recruiting.add_to_set_up(game, self.faction, len(self.regions(state, side)))
        elif self.faction == ENTS:
            yield from recruiting.at_home(game, self.faction)
        else:
            yield from recruiting.one_in_each(game, self.faction, self.regions(state, side))

    def matters(self, state: State, side: str) -> bool:
        wanted = self.or_set_up or figures.in_play(state, self.faction)
        return wanted and figures.stock(state, self.faction) > 0 and bool(self.regions(state, side))

    def text(self, t: Words) -> str:
        one, homes = t.figure(self.faction), t.regions(recruiting.ENTRIES[self.faction].homes)
        if self.faction == DEAD_MEN:
            where = t("in the Army of the Dead")
        elif self.faction == ENTS:
            where = t("in the Entwood")
        elif len(homes) > 1:
            where = t("in each of {regions}", regions=t.all_of(homes))
        else:
            where = t("in {region}", region=homes[0])
        if self.where_free:
            where = t("{where}, provided it {features}", where=where, features=t("is free for you"))
        text = t("recruit {figures} {where}", figures=one, where=where)
        if self.or_set_up:
            return t("{recruit}; before the faction enters, this adds to its set-up", recruit=text)
        return text


@dataclass(frozen=True)
class PutOnCard(Instant):
    faction: str
    number: int

    def apply(self, game: Game, side: str) -> None:
        number = min(self.number, figures.stock(game.state, self.faction))
        of(game.state).change(self.faction, on_card=number)
        game.emit(events.FACTION_WAITS, self.faction, number)

    def matters(self, state: State, side: str) -> bool:
        return figures.stock(state, self.faction) > 0

    def text(self, t: Words) -> str:
        return t("put on this card {figures}", figures=t.figure(self.faction, self.number))


@dataclass(frozen=True)
class MoveAll(Effect):
    faction: str

    def run(self, game: Game, side: str) -> Flow[None]:
        yield from figures.move_all(game, self.faction, ranges.REACH[self.faction])

    def matters(self, state: State, side: str) -> bool:
        return bool(figures.positions(state, self.faction))

    def text(self, t: Words) -> str:
        faction = faction_name(t, self.faction)
        if self.faction not in ranges.STEPS:
            return t("the {faction} may fly anywhere", faction=faction)
        steps = ranges.STEPS[self.faction]
        return t("the {faction} may each move up to {n} regions", faction=faction, n=steps)


@dataclass(frozen=True)
class Spend(Effect):
    """With `by_the_ring`, the figure must be in the Fellowship's region."""

    faction: str
    effect: Effect
    optional: bool = False
    by_the_ring: bool = False

    def inner(self) -> Sequence[Effect]:
        return [self.effect]

    def regions(self, state: State) -> list[str]:
        regions = figures.positions(state, self.faction)
        return [r for r in regions if not self.by_the_ring or r == state.fellowship.place]

    def run(self, game: Game, side: str) -> Flow[None]:
        regions = self.regions(game.state) if self.effect.matters(game.state, side) else []
        if (yield from figures.spend(game, self.faction, regions, self.optional)):
            yield from self.effect.run(game, side)

    def matters(self, state: State, side: str) -> bool:
        return bool(self.regions(state)) and self.effect.matters(state, side)

    def text(self, t: Words) -> str:
        parts = {"faction": faction_name(t, self.faction), "effect": self.effect.text(t)}
        if self.by_the_ring:
            return t(
                "you may give up one of the {faction} in the Fellowship's region to {effect}",
                **parts,
            )
        if self.optional:
            return t("you may give up one of the {faction} to {effect}", **parts)
        return t("give up one of the {faction} to {effect}", **parts)


class GatherTheEnts(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not self.matters(state, side):
            return
        for region, number in figures.positions(state, ENTS).items():
            if region != FANGORN:
                figures.shift(game, ENTS, region, FANGORN, number)
        yield from recruiting.one_in_each(game, ENTS, [FANGORN])
        keys = [f"to:{terms.OLD_FOREST}"] * (figures.count(state, ENTS, FANGORN) > 1)
        if (yield from ASK_SECOND_ENTWOOD.ask(side, [*keys, "decline"])) != "decline":
            figures.shift(game, ENTS, FANGORN, terms.OLD_FOREST, 1)
            of(state).second_entwood = True
            game.emit(events.SECOND_ENTWOOD, terms.OLD_FOREST)

    def matters(self, state: State, side: str) -> bool:
        return figures.in_play(state, ENTS)

    def text(self, t: Words) -> str:
        return t(
            "every Ent comes home to Fangorn, and you recruit one more there. One may then found a "
            "second Entwood in the Old Forest; each later use of the Entwood takes one of the two"
        )


class MarchEnts(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        yield from attacks.march_of_the_ents(game)

    def matters(self, state: State, side: str) -> bool:
        return any(attacks.ent_orders(state, wood) for wood in recruiting.entwoods(state))

    def text(self, t: Words) -> str:
        return t(
            "as often as you like, lengthen the chain of Ents by one from the Entwood, or give one "
            "up there to roll {n} dice against an Army on or beside the chain, hitting on {needs}+",
            n=attacks.DICE,
            needs=attacks.HITS_ON,
        )


class MarchDead(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        yield from attacks.march_of_the_dead(game)

    def matters(self, state: State, side: str) -> bool:
        return bool(attacks.dead_orders(state))

    def text(self, t: Words) -> str:
        return t(
            "the Army of the Dead marches, losing a figure for each region. Then each figure you "
            "give up rolls {n} dice against one Army in or beside its region, hitting on {needs}+. "
            "What is left of that Army must retreat if it can",
            n=attacks.DICE,
            needs=attacks.HITS_ON,
        )


class SummonTheDead(Effect):
    _NEAR = Stands(who.STRIDER_OR_ARAGORN, Inside(GONDOR, ROHAN))

    def run(self, game: Game, side: str) -> Flow[None]:
        keys = [f"summon:{DEAD_MEN}"] * self.matters(game.state, side) + ["decline"]
        if (yield from ASK_SUMMON_THE_DEAD.ask(side, keys)) != "decline":
            yield from recruiting.enter(game, DEAD_MEN)

    def matters(self, state: State, side: str) -> bool:
        return of(state).factions[DEAD_MEN].status == terms.WAITING and self._NEAR.holds(state)

    def text(self, t: Words) -> str:
        return t(
            "if {condition}, even under siege, he may go to Erech with any Companions beside him "
            "and bring the Dead Men into play",
            condition=self._NEAR.text(t),
        )


@dataclass(frozen=True)
class Dive(Effect):
    needs: DieResult

    def regions(self, state: State) -> list[str]:
        return [
            region
            for region in figures.positions(state, EAGLES)
            if state.at(SHADOW, region).nazgul
            and not (state.at(SHADOW, region).units and points.guarded(state, region))
        ]

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not (regions := self.regions(state)):
            return
        region = yield from ASK_STRIKE.choose(side, "attack", regions)
        eagles = figures.count(state, EAGLES, region)
        game.emit(base_events.STRIKE, side, region)
        _, hits = combat.roll(game, base_events.ROLL, side, eagles, self.needs)
        if not hits:
            return
        figures.eliminate(game, EAGLES, region, hits)
        doors.eliminate(
            game, SHADOW, region, ONE[NAZGUL] * min(hits, state.at(SHADOW, region).nazgul)
        )
        yield from flee(game, region, state.at(SHADOW, region).only(WRAITHS))

    def matters(self, state: State, side: str) -> bool:
        return bool(self.regions(state))

    def text(self, t: Words) -> str:
        return t(
            "in one region with Nazgûl, roll a die for each Eagle, five at most. Each {needs}+ "
            "costs an Eagle and slays a Nazgûl, though not the Witch-king. If any is slain, the "
            "rest flee with him to one unconquered Sauron Stronghold",
            needs=self.needs,
        )


@dataclass(frozen=True)
class Transport(Effect):
    armies: int
    voyage: voyages.Voyage

    def run(self, game: Game, side: str) -> Flow[None]:
        yield from voyages.transport(game, self.voyage, self.armies)

    def matters(self, state: State, side: str) -> bool:
        return bool(voyages.fleets(state, self.voyage, {}))

    def text(self, t: Words) -> str:
        if self.voyage.to_attack:
            return t("ship one Army up to {n} regions, and attack with it", n=self.voyage.steps)
        return t(
            "ship up to {armies} Armies up to {n} regions, two units to a Corsair",
            armies=self.armies,
            n=self.voyage.steps,
        )


class Vengeance(Manoeuvre):
    terms = BattleTerms(marks=(_UNDER_ARMS,))

    def __init__(self, *foes: str) -> None:
        self.foes = foes

    def qualifies(self, state: State, army: Force) -> bool:
        return army[DUNLENDINGS] > 0

    def targets(self, ground: Ground, origin: str) -> list[str]:
        return [
            region
            for region in Orders.targets(self, ground, origin)
            if set(self.foes) & set(ground.state.at(FREE, region).unit_nations)
        ]

    def text(self, t: Words) -> str:
        return t(
            "with an Army that has Dunlendings, attack one that has a {nation} unit. All through "
            "that battle they are Isengard Regulars",
            nation=t.one_of([t.of_nation(nation) for nation in self.foes]),
        )


class TakeUpArms(base.OpensBattle):
    """What a `Vengeance` does once there is a fight. The extension undoes it afterwards."""

    def prepare(self, game: Game, source: str, battle: Battle) -> Flow[None]:
        if _UNDER_ARMS in battle.terms.marks:
            number = strength.fighting(game.state, battle, SHADOW)[DUNLENDINGS]
            old, new = ONE[DUNLENDINGS] * number, ONE[DUNLENDINGS + UNDER_ARMS] * number
            doors.swap_figures(game.state, SHADOW, battle.origin, old, new)
            game.emit(events.UNDER_ARMS, DUNLENDINGS, number)
        yield from ()

    def text(self, t: Words) -> str:
        return t("Dunlendings who avenge themselves fight as Isengard Regulars")


class RecruitInEach(Recruit):
    @property
    def everywhere(self) -> bool:
        return True

    def text(self, t: Words) -> str:
        return t("{recruit}, and so in every such region", recruit=super().text(t))


class Purge(Effect):
    def regions(self, state: State) -> Sequence[str]:
        return [
            region
            for region, army in sorted(state.forces[FREE].items())
            if army.units and army.size > army.units and state.at(SHADOW, region).followers
        ]

    def run(self, game: Game, side: str) -> Flow[None]:
        if regions := self.regions(game.state):
            region = yield from ASK_PURGE.choose(side, "region", regions)
            doors.eliminate(
                game, SHADOW, region, game.state.at(SHADOW, region).only(terms.FOLLOWERS)
            )

    def matters(self, state: State, side: str) -> bool:
        return bool(self.regions(state))

    def text(self, t: Words) -> str:
        return t(
            "in one region where your Army has a Leader or Companion, eliminate every figure of "
            "the Shadow's factions"
        )
