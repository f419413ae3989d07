"""Effects that harm an Army outside a battle."""

from collections.abc import Iterator
from dataclasses import dataclass

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.board import NEIGHBOURS
from ringtable.games.wotr.cards.conditions import Stands
from ringtable.games.wotr.cards.limits import DieResult
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.places import (
    NOT_BESIEGED,
    UNCONQUERED,
    At,
    Strongholds,
    Where,
    With,
)
from ringtable.games.wotr.content import Condition, Effect
from ringtable.games.wotr.figures import FIGURES, ONE, ROOTED, Force
from ringtable.games.wotr.rules import battle, combat, doors, losses, politics, splitting
from ringtable.games.wotr.rules.asking import FIGHTING, ON_CARDS, OfOrigin, OfRegion, Recruits
from ringtable.games.wotr.rules.characters import ASK_WALK
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import ELITE, ENEMY, FREE, LEADER, NAZGUL, REGULAR, SAURON, SHADOW
from ringtable.games.wotr.words import Words, at_least
from ringtable.kit.questions import Nothing

ASK_STRIKE = ON_CARDS.question("strike", Nothing, N_("Which Army do you strike?"))
ASK_STRIKE_WITH = ON_CARDS.question(
    "strike-with", OfRegion, N_("Which Army's Nazgûl strike at {region}?")
)
ASK_FLEE = ON_CARDS.question("flee", OfOrigin, N_("Where do the Nazgûl flee from {origin}?"))
ASK_SLAY = FIGHTING.question("slay", OfRegion, N_("Who is slain?"))
ASK_RECRUIT_COUNT = ON_CARDS.question(
    "recruit-count", Recruits, N_("How many do you recruit in {region}?")
)
ASK_ROUT = ON_CARDS.question("rout", OfOrigin, N_("Where does the Army retreat from {origin}?"))


def strike(game: Game, side: str, region: str, dice: int, needs: int, slays: bool) -> Flow[None]:
    game.emit(events.STRIKE, side, region)
    _, hits = combat.roll(game, events.ROLL, side, dice, needs)
    yield from losses.take_hits(game, ENEMY[side], region, hits, slays=slays)


@dataclass(frozen=True)
class Strike(Effect):
    at: Where
    dice: int
    needs: DieResult

    def regions(self, state: State, side: str) -> list[str]:
        return [region for region in self.at.regions(state) if state.at(ENEMY[side], region).units]

    def run(self, game: Game, side: str) -> Flow[None]:
        if region := (yield from ASK_STRIKE.choose(side, "attack", self.regions(game.state, side))):
            yield from strike(game, side, region, self.dice, self.needs, slays=False)

    def matters(self, state: State, side: str) -> bool:
        return bool(self.regions(state, side))

    def text(self, t: Words) -> str:
        return t(
            "roll {n} dice against an enemy Army {where}; each {needs} is a hit",
            n=self.dice,
            where=self.at.text(t),
            needs=at_least(self.needs),
        )


@dataclass(frozen=True)
class Flood(Strike, only_for=FREE):
    """An attack that spares no one in a fallen Army, nor a Minion who cannot flee."""

    def run(self, game: Game, side: str) -> Flow[None]:
        state, enemy = game.state, ENEMY[side]
        for region in self.at.regions(state):
            army = state.at(enemy, region)
            if army.units:
                politics.react_to_attack(game, army, region)
                yield from strike(game, side, region, self.dice, self.needs, slays=True)
            elif army.only(ROOTED):
                doors.eliminate(game, enemy, region, army.only(ROOTED))

    def matters(self, state: State, side: str) -> bool:
        forces = [state.at(ENEMY[side], region) for region in self.at.regions(state)]
        return any(force.units or force.only(ROOTED) for force in forces)

    def text(self, t: Words) -> str:
        return t(
            "{strike}. If that Army falls, so do its Nazgûl and Minions. If Saruman is there "
            "with no Army, he falls",
            strike=super().text(t),
        )

    def faults(self, side: str) -> Iterator[str]:
        if type(self.at) is not At or len(self.at.fixed) > 1:
            yield "at must be one region"


@dataclass(frozen=True)
class Faces(Condition, takes_troops=True, names_own=True):
    """An Army with `who` is next to, or in one region with, an enemy Army with `whom`."""

    side: str
    who: Who
    whom: Who | None = None

    def pairs(self, state: State) -> list[tuple[str, str]]:
        """The regions of the side's Army and of the enemy's."""
        enemy = ENEMY[self.side]
        return sorted(
            (origin, region)
            for origin, force in state.forces[self.side].items()
            if force.units and self.who.among(force)
            for region in (origin, *NEIGHBOURS[origin])
            if state.at(enemy, region).units
            and (self.whom is None or self.whom.among(state.at(enemy, region)))
        )

    def targets(self, state: State) -> list[str]:
        return sorted({region for _, region in self.pairs(state)})

    def holds(self, state: State) -> bool:
        return bool(self.pairs(state))

    def text(self, t: Words) -> str:
        text = t(
            "{who} is with an Army that shares or borders the region of an enemy Army",
            who=self.who.text(t),
        )
        return t("{faces} with {who}", faces=text, who=self.whom.text(t)) if self.whom else text


@dataclass(frozen=True)
class Sorcery(Effect, only_for=SHADOW, presumes=Faces):
    armies: Faces
    needs: DieResult

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not (targets := self.armies.targets(state)):
            return
        region = yield from ASK_STRIKE.choose(side, "attack", targets)
        origins = [origin for origin, other in self.armies.pairs(state) if other == region]
        origin = yield from ASK_STRIKE_WITH.choose(side, "army", origins, region=region)
        yield from strike(game, side, region, state.at(side, origin).wraiths, self.needs, False)

    def text(self, t: Words) -> str:
        return t(
            "roll a die against it for each of those Nazgûl, five at most; each {needs} is a hit",
            needs=at_least(self.needs),
        )


def flee(game: Game, region: str, wraiths: Force) -> Flow[None]:
    refuges = Strongholds(SAURON).that(UNCONQUERED).regions(game.state) if wraiths else ()
    refuge = yield from ASK_FLEE.choose(SHADOW, "to", refuges, origin=region)
    if refuge and refuge != region:
        doors.move(game, SHADOW, region, refuge, wraiths)


@dataclass(frozen=True)
class Swoop(Effect, only_for=FREE, presumes=Faces):
    armies: Faces
    needs: DieResult

    def run(self, game: Game, side: str) -> Flow[None]:
        state, enemy = game.state, ENEMY[side]
        if not (targets := self.armies.targets(state)):
            return
        region = yield from ASK_STRIKE.choose(side, "attack", targets)
        count = state.at(enemy, region).nazgul
        game.emit(events.STRIKE, side, region)
        _, slain = combat.roll(game, events.ROLL, side, count, self.needs)
        if slain:
            doors.eliminate(game, enemy, region, ONE[NAZGUL] * slain)
        yield from flee(game, region, ONE[NAZGUL] * (count - slain))

    def text(self, t: Words) -> str:
        return t(
            "roll a die for each of those Nazgûl, five at most; each {needs} slays one. "
            "The others flee together to an unconquered Sauron Stronghold",
            needs=at_least(self.needs),
        )


@dataclass(frozen=True)
class Dwindle(Effect, names_enemy=True):
    nation: str
    needs: DieResult

    def garrisons(self, state: State, side: str) -> dict[str, int]:
        names = [f"{self.nation}-{rank}" for rank in (REGULAR, ELITE)]
        regions = Strongholds(self.nation).that(NOT_BESIEGED).regions(state)
        units = {region: state.at(ENEMY[side], region).only(names).units for region in regions}
        return {region: count for region, count in units.items() if count}

    def run(self, game: Game, side: str) -> Flow[None]:
        for region, count in self.garrisons(game.state, side).items():
            yield from strike(game, side, region, count, self.needs, slays=False)

    def matters(self, state: State, side: str) -> bool:
        return bool(self.garrisons(state, side))

    def text(self, t: Words) -> str:
        return t(
            "in every {nation} Stronghold that is not besieged, roll a die for each {nation} unit, "
            "five at most; each {needs} is a hit on that Army",
            nation=t.of_nation(self.nation),
            needs=at_least(self.needs),
        )


@dataclass(frozen=True)
class SlayLeader(Effect, only_for=SHADOW):
    region: str

    def run(self, game: Game, side: str) -> Flow[None]:
        if leaders := game.state.at(ENEMY[side], self.region).ranked(LEADER):
            leader = yield from ASK_SLAY.choose(side, "slay", leaders, region=self.region)
            doors.eliminate(game, ENEMY[side], self.region, ONE[leader])

    def matters(self, state: State, side: str) -> bool:
        return state.at(ENEMY[side], self.region).leaders > 0

    def text(self, t: Words) -> str:
        return t("eliminate an enemy Leader in {region}", region=t.region(self.region))


@dataclass(frozen=True)
class PathsOfTheDead(Effect, only_for=FREE, presumes=Stands, takes_one_person=True, names_own=True):
    who: Who
    to: tuple[str, ...]
    recruits: str
    most: int

    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        if not (origins := With(self.who).regions(state)):
            return
        [origin] = origins
        present = state.at(side, origin)
        if not present.only(self.who.figures):
            return
        key, group = yield from splitting.send(
            side,
            ASK_WALK,
            origin,
            present.only(present.characters),
            lambda group: [f"to:{region}" for region in self.to],
            self.who.among,
        )
        region = target(key)
        doors.move(game, side, origin, region, group)
        if state.at(ENEMY[side], region).units:
            yield from _rout(game, side, region)
        if not state.seating.directs(side, FIGURES[self.recruits].nation or SAURON):
            return
        counts = [str(n) for n in range(min(self.most, state.reinforcements[self.recruits]) + 1)]
        count = int(
            (
                yield from ASK_RECRUIT_COUNT.choose(
                    side, "count", counts, region=region, figure=self.recruits
                )
            )
        )
        if count:
            doors.recruit(game, side, region, ONE[self.recruits] * count)

    def text(self, t: Words) -> str:
        return t(
            "he goes to {regions}, and any Companions beside him may go along. An enemy Army there "
            "takes one die's worth of hits and must retreat, or fall if it cannot. If it falls, so "
            "do its Nazgûl and Minions. Then you may recruit up to {figures} there, even if the "
            "enemy held the region",
            regions=t.one_of(t.regions(self.to)),
            figures=t.figure(self.recruits, self.most),
        )


def _rout(game: Game, side: str, region: str) -> Flow[None]:
    state, enemy = game.state, ENEMY[side]
    politics.react_to_attack(game, state.at(enemy, region), region)
    [hits] = game.d6(f"{side}-roll", 1)
    game.emit(events.ROLL_NUMBER, side, hits)
    yield from losses.take_hits(game, enemy, region, hits, slays=True)
    if not state.at(enemy, region).units:
        return
    if ways := [target(key) for key in battle.retreat_keys(state, enemy, region)]:
        refuge = yield from ASK_ROUT.choose(enemy, "retreat", ways, origin=region)
        yield from battle.retreat(game, enemy, region, refuge)
    else:
        losses.destroy(game, enemy, region, state.at(enemy, region), slays=True)
