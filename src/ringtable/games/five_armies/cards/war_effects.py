"""Effects that move Armies and attack them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Final, Literal

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Name, Number
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards.limits import Amount, DieResult
from ringtable.games.five_armies.cards.places import Armies
from ringtable.games.five_armies.content import Effect, Use
from ringtable.games.five_armies.rules import (
    armies,
    characters,
    combat,
    damage,
    dice,
    doors,
    movement,
    points,
)
from ringtable.games.five_armies.rules.asking import ACTING, AtPlace, Source
from ringtable.games.five_armies.rules.movement import Orders
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import ENEMY, FREE, SHADOW
from ringtable.games.five_armies.words import Words


class Aiming(Source):
    hits_on: int
    dice: dict[str, int]
    shooters: Sequence[str]


class Concentrating(AtPlace):
    dice: int
    usual: int


ASK_ENCIRCLE: Final = ACTING.question(
    "encircle", Source, N_("{source}: which Army do you attack together?")
)
ASK_AIM: Final = ACTING.question("aim", Aiming, N_("{source}: pick a target in range."))
ASK_CONCENTRATE: Final = ACTING.question(
    "concentrate",
    Concentrating,
    N_("Spend the Concentration token, for {dice} dice in place of {usual}?"),
)


@dataclass(frozen=True)
class Move(Effect):
    """With no `armies`, it is the Army picked. With `up_to` 0, every one of them."""

    armies: Armies | None = None
    up_to: Amount = 1
    regions: Annotated[int, Number(1, 3)] = 1
    attack: Annotated[Literal["", "and", "or"], Name("and/or", ("and", "or"))] = ""
    toward: str = ""
    superiority: bool = False
    leadership: int = 0
    pins: bool = False

    def orders(self, state: State, use: Use) -> Orders:
        who = self.armies or Armies()
        among = who.find(state, use.side) if self.armies else (use.at,)
        goal = state.characters[self.toward] if self.toward else ""
        return Orders(
            armies=self.up_to or len(among),
            steps=self.regions,
            attack=self.attack if self.up_to == 1 else "",
            led=who.led,
            having=tuple(who.having),
            among=() if self.toward and goal not in board.TERRAIN else among,
            toward=goal,
            whole_armies=not self.up_to,
            edge=combat.Edge(False, self.superiority, self.leadership, self.pins),
        )

    def run(self, game: Game, use: Use) -> Flow[None]:
        return movement.command(game, use.side, [self.orders(game.state, use)], use.source)

    def matters(self, state: State, use: Use) -> bool:
        return bool(movement.origins(state, use.side, [self.orders(state, use)]))

    def text(self, t: Words) -> str:
        far = t.plural("{n} region onward", "up to {n} regions onward", self.regions)
        if not self.armies:
            text = t("you may move it {far}", far=far)
        elif not self.up_to:
            text = t("move every Army of yours{which} {far}", which=self.armies.which(t), far=far)
        elif self.up_to == 1:
            text = t("move {armies} {far}", armies=self.armies.text(t, 1), far=far)
        else:
            text = t("move up to {armies} {far}", armies=self.armies.text(t, self.up_to), far=far)
        parts = [
            self.toward and t(", each ending nearer to {character}", character=t.name(self.toward)),
            self.attack == movement.AND and t(", after which it may attack"),
            self.attack == movement.OR and t(", or attack with it instead"),
            self.superiority and t(", with Terrain Superiority"),
            self.leadership and t(", with Leadership {n} for the whole combat", n=self.leadership),
            self.pins and t("; a defender who leaves after round 1 is routed"),
        ]
        return text + "".join([part for part in parts if part])

    def faults(self, side: str) -> Iterator[str]:
        if self.armies and self.armies.enemy:
            yield "moves only your own Armies"
        elif self.up_to != 1 and (self.attack or not self.armies):
            yield "up_to needs armies, and does not go with attack"
        elif self.toward and side != FREE:
            yield f"toward is only for the side {FREE}"
        elif not self.attack and (self.superiority or self.leadership or self.pins):
            yield "superiority, leadership and pins need attack"


@dataclass(frozen=True)
class CombinedAttack(Effect):
    def foes(self, state: State, side: str) -> list[str]:
        held = [region for region in board.REGIONS if armies.holds(state, ENEMY[side], region)]
        return [region for region in held if len(armies.around(state, side, region)) > 1]

    def run(self, game: Game, use: Use) -> Flow[None]:
        state, side = game.state, use.side
        foes = self.foes(state, side)
        if place := (yield from ASK_ENCIRCLE.choose(side, "attack", foes, True, source=use.source)):
            around = armies.around(state, side, place)
            origin = yield from combat.ASK_SPEARHEAD.choose(side, "army", around, place=place)
            yield from combat.fight(game, side, origin, place, combat.Edge(combined=True))

    def matters(self, state: State, use: Use) -> bool:
        return bool(self.foes(state, use.side))

    def text(self, t: Words) -> str:
        return t("you may make a Combined Attack with at least two Armies")


def shoot(
    game: Game, use: Use, purpose: str, place: str, count: int, hits_on: int, rerolls: int = 0
) -> Flow[None]:
    hits = dice.roll(game, use.side, purpose, place, count, hits_on, rerolls).hits
    yield from damage.strike(game, ENEMY[use.side], place, hits)


def aim(use: Use, hits_on: int, shots: dict[str, int], sources: Sequence[str]) -> Flow[str]:
    """`shots` are the dice against each target; `sources`, the regions whose range counts."""
    about = Aiming(source=use.source, hits_on=hits_on, dice=shots, shooters=sources)
    return ASK_AIM.choose(use.side, "aim", list(shots), True, **about)


@dataclass(frozen=True)
class Archery(Effect):
    hits_on: DieResult
    most_dice: int = 5
    units: Sequence[str] = (terms.ARCHERS, terms.LAKE_MEN)
    terrains: Sequence[str] = (board.HILLS, board.MOUNTAINS)

    def bows(self, state: State, side: str) -> dict[str, int]:
        high = [at for at in armies.of(state, side) if board.TERRAIN.get(at) in self.terrains]
        bows = {at: sum([unit in self.units for unit in state.armies[at].units]) for at in high}
        return {place: count for place, count in bows.items() if count}

    def shots(self, state: State, side: str) -> dict[str, int]:
        bows, ranges = self.bows(state, side).items(), state.content.ranges
        foes = armies.of(state, ENEMY[side])
        shots = {foe: sum([count for at, count in bows if foe in ranges[at]]) for foe in foes}
        return {foe: min(count, self.most_dice) for foe, count in shots.items() if count}

    def run(self, game: Game, use: Use) -> Flow[None]:
        shots, bows = self.shots(game.state, use.side), self.bows(game.state, use.side)
        if place := (yield from aim(use, self.hits_on, shots, list(bows))):
            yield from shoot(game, use, "archery", place, shots[place], self.hits_on)

    def matters(self, state: State, use: Use) -> bool:
        return bool(self.shots(state, use.side))

    def text(self, t: Words) -> str:
        return t(
            "Archery at an enemy Army: a die, hitting on {on}+, for each unit ({units}) that is "
            "in range and on high ground ({terrains}), {most} at most",
            on=self.hits_on,
            units=t.one_of([t.name(unit) for unit in self.units]),
            terrains=t.one_of([t.name(terrain) for terrain in self.terrains]),
            most=self.most_dice,
        )


@dataclass(frozen=True)
class MagicBlast(Effect, sources=terms.MARCHERS[FREE]):
    dice: int
    concentrated_dice: Annotated[int, Number(1, 9)]
    hits_on: DieResult

    def foes(self, state: State, use: Use) -> list[str]:
        # Alone, he may stand in the very region of an enemy Army.
        place = state.characters.get(use.source, "")
        reach = (place, *state.content.ranges.get(place, ()))
        return [foe for foe in armies.of(state, ENEMY[use.side]) if foe in reach]

    def run(self, game: Game, use: Use) -> Flow[None]:
        state, count = game.state, self.dice
        shots = dict.fromkeys(self.foes(state, use), count)
        place = yield from aim(use, self.hits_on, shots, [state.characters.get(use.source, "")])
        if not place:
            return
        about = Concentrating(place=place, dice=self.concentrated_dice, usual=count)
        if use.source in state.counters and (yield from ASK_CONCENTRATE.agrees(use.side, **about)):
            doors.change_counter(game, use.source, -1)
            count = self.concentrated_dice
        yield from shoot(game, use, "magic-blast", place, count, self.hits_on)

    def matters(self, state: State, use: Use) -> bool:
        return bool(self.foes(state, use))

    def text(self, t: Words) -> str:
        return t(
            "Magic Blast at an enemy Army in range: {roll}, or {more} for the Concentration token",
            roll=t.roll(self.dice, self.hits_on),
            more=self.concentrated_dice,
        )


@dataclass(frozen=True)
class Rampage(Effect, only_for=FREE):
    def run(self, game: Game, use: Use) -> Flow[None]:
        if self.matters(game.state, use):
            yield from characters.rampage(game)

    def matters(self, state: State, use: Use) -> bool:
        return points.in_play(state, terms.BEORN)

    def text(self, t: Words) -> str:
        return t("Beorn may move and then attack")


@dataclass(frozen=True)
class CloudOfBats(Effect, only_for=SHADOW):
    def orders(self, state: State, side: str) -> Orders:
        own = armies.of(state, side)
        return Orders(among=[at for at in own if state.bats.get(board.TERRITORY.get(at, ""))])

    def run(self, game: Game, use: Use) -> Flow[None]:
        orders = self.orders(game.state, use.side)
        places = movement.origins(game.state, use.side, [orders])
        if origin := (
            yield from movement.ASK_ARMY.choose(use.side, "army", places, source=use.source)
        ):
            doors.change_bats(game, board.TERRITORY[origin], -1)
            yield from movement.command(
                game, use.side, [replace(orders, among=None)], origin=origin
            )

    def matters(self, state: State, use: Use) -> bool:
        orders = self.orders(state, use.side)
        return bool(orders.among and movement.origins(state, use.side, [orders]))

    def text(self, t: Words) -> str:
        return t("give up a Great Bat to move an Army of yours in its territory by 1 region")
