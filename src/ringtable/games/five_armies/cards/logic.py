"""Effects made of other effects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import board
from ringtable.games.five_armies.cards.limits import DieResult
from ringtable.games.five_armies.content import Condition, Effect, Places, Use
from ringtable.games.five_armies.rules import dice, doors
from ringtable.games.five_armies.rules.asking import ACTING, AtPlace, Source
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import SHADOW
from ringtable.games.five_armies.words import Words
from ringtable.kit import effects
from ringtable.kit.effects import any_matters, carry_out
from ringtable.kit.questions import Left


class Choosing(Source, Left):
    effect: "Choose"


class Ways(Source, AtPlace):
    effect: "Either"


ASK_CHOOSE: Final = ACTING.question("choose", Choosing, N_("{source}: {effect}"))
ASK_EITHER: Final = ACTING.question("either", Ways, N_("{source}: which way?"))
ASK_BAT: Final = ACTING.question("bat", Source, N_("{source}: give up a Great Bat?"))


@dataclass(frozen=True)
class Choose(Effect):
    """One place, or `up_to` so many. Only those are offered where something would happen."""

    compound = True
    places: Places
    does: Sequence[Effect]
    up_to: int = 0
    repeat: bool = False

    def found(self, state: State, use: Use) -> list[str]:
        places = self.places.find(state, use.side)
        return [place for place in places if any_matters(state, self.does, use.picking(place))]

    def run(self, game: Game, use: Use) -> Flow[None]:
        picked: list[str] = []
        for left in range(self.up_to or 1, 0, -1):
            places = [p for p in self.found(game.state, use) if self.repeat or p not in picked]
            about = Choosing(source=use.source, effect=self, left=left)
            place = yield from ASK_CHOOSE.choose(use.side, "at", places, bool(self.up_to), **about)
            if not place:
                return
            picked.append(place)
            yield from carry_out(game, self.does, use.picking(place))

    def matters(self, state: State, use: Use) -> bool:
        return bool(self.found(state, use))

    def text(self, t: Words) -> str:
        does = t.steps(self.does)
        places = self.places.text(t, 1 if self.repeat else self.up_to or 1)
        if self.repeat:
            return t(
                "up to {n} times, pick {places}: {does}", n=self.up_to, places=places, does=does
            )
        if self.up_to:
            return t("pick up to {places}, and for each: {does}", places=places, does=does)
        return t("pick {places}: {does}", places=places, does=does)

    def faults(self, side: str) -> Iterator[str]:
        if self.repeat and not self.up_to:
            yield "repeat needs up_to"


@dataclass(frozen=True)
class InEachMusteringRegion(Effect):
    compound = True
    does: Sequence[Effect]

    def run(self, game: Game, use: Use) -> Flow[None]:
        for region in board.MUSTERING_REGIONS:
            yield from carry_out(game, self.does, use.picking(region))

    def text(self, t: Words) -> str:
        return t("for each mustering region: {does}", does=t.steps(self.does))


@dataclass(frozen=True)
class If(Effect, effects.If[State, Use], fated=True):
    compound = True
    condition: Condition
    then: Sequence[Effect]
    otherwise: Sequence[Effect] = ()


@dataclass(frozen=True)
class Either(Effect, effects.Either[State, Use]):
    compound = True
    ways: Sequence[Effect]

    def run(self, game: Game, use: Use) -> Flow[None]:
        numbers = [str(n) for n, way in enumerate(self.ways, 1) if way.matters(game.state, use)]
        about = Ways(source=use.source, effect=self, place=use.at)
        if number := (yield from ASK_EITHER.choose(use.side, "do", numbers, False, **about)):
            yield from self.ways[int(number) - 1].run(game, use)


@dataclass(frozen=True)
class ForEachHit(Effect):
    compound = True
    dice: int
    hits_on: DieResult
    does: Sequence[Effect]

    def run(self, game: Game, use: Use) -> Flow[None]:
        for _ in range(dice.roll(game, use.side, "card", None, self.dice, self.hits_on).hits):
            yield from carry_out(game, self.does, use)

    def matters(self, state: State, use: Use) -> bool:
        return any_matters(state, self.does, use)

    def text(self, t: Words) -> str:
        roll = t.roll(self.dice, self.hits_on)
        return t("roll {roll}, and for each hit {does}", roll=roll, does=t.steps(self.does))


@dataclass(frozen=True)
class ForEachBat(Effect, only_for=SHADOW):
    compound = True
    up_to: int
    does: Sequence[Effect]

    def run(self, game: Game, use: Use) -> Flow[None]:
        state = game.state
        for _ in range(self.up_to):
            if not self.matters(state, use):
                return
            roosts = [territory for territory in board.TERRITORIES if state.bats[territory]]
            roost = yield from ASK_BAT.choose(use.side, "bats", roosts, True, source=use.source)
            if not roost:
                return
            doors.change_bats(game, roost, -1)
            yield from carry_out(game, self.does, use)

    def matters(self, state: State, use: Use) -> bool:
        return any(state.bats.values()) and any_matters(state, self.does, use)

    def text(self, t: Words) -> str:
        return t.plural(
            "give up {n} Great Bat if you wish, and for it {does}",
            "give up as many as {n} Great Bats, and for each {does}",
            self.up_to,
            does=t.steps(self.does),
        )
