"""Effects that move Armies or attack with them: each is a set of `Orders` with a text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from ringtable.core.decision import Flow
from ringtable.core.packs.scalars import Number
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS, spread
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.places import Coast
from ringtable.games.wotr.content import Condition, Effect
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import control, losses, movement
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.rules.orders import Orders
from ringtable.games.wotr.state import BattleTerms, Game, State
from ringtable.games.wotr.terms import ENEMY, SHADOW
from ringtable.games.wotr.words import Words


class Manoeuvre(Orders, Effect, takes_troops=True):
    """By itself it allows nothing."""

    armies = 1
    optional = False

    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        return []

    def targets(self, ground: Ground, origin: str) -> list[str]:
        return []

    def run(self, game: Game, side: str) -> Flow[None]:
        yield from movement.command(game, side, self, self.armies, optional=self.optional)

    def matters(self, state: State, side: str) -> bool:
        return bool(movement.ready_armies(state, side, self))


class March(Manoeuvre, names_own=True):
    """With `to_join`, each move must end with another Army that is not under siege."""

    def __init__(
        self,
        armies: int = 1,
        steps: Annotated[int, Number(1, 4)] = 1,
        led_by: Who | None = None,
        to_join: bool = False,
    ) -> None:
        self.armies, self.steps, self.led_by, self.to_join = armies, steps, led_by, to_join

    def qualifies(self, state: State, army: Force) -> bool:
        return self.led_by is None or bool(self.led_by.among(army))

    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        if origin in ground.hostile:
            return []
        reached = spread(origin, self.steps, lambda region: ground.may_enter(region, peaceful))
        return [
            region
            for region in reached
            if region != origin and (not self.to_join or ground.state.at(ground.side, region).units)
        ]

    def text(self, t: Words) -> str:
        if self.led_by:
            armies = t("an Army that includes {who}", who=self.led_by.text(t))
        else:
            armies = t.plural("{n} Army", "each of up to {n} Armies", self.armies)
        far = t.plural(
            "by {n} region", "through up to {n} regions that hold no enemy Army", self.steps
        )
        if self.to_join:
            return t(
                "move {armies} {far}, ending with another of your Armies that is not besieged",
                armies=armies,
                far=far,
            )
        return t("move {armies} {far}", armies=armies, far=far)

    def faults(self, side: str) -> Iterator[str]:
        if self.led_by and self.armies > 1:
            yield "led_by is for one Army"


class Lead(Manoeuvre, names_own=True):
    """An Army die's moves or attack, for Armies with one of some figures."""

    optional = True

    def __init__(self, who: Who, armies: int = 1) -> None:
        self.who, self.armies = who, armies

    def qualifies(self, state: State, army: Force) -> bool:
        return bool(self.who.among(army))

    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        return Orders.destinations(self, ground, origin, peaceful)

    def targets(self, ground: Ground, origin: str) -> list[str]:
        return Orders.targets(self, ground, origin)

    def text(self, t: Words) -> str:
        return t.plural(
            "you may move or attack with an Army that includes {who}",
            "you may move up to {n} Armies or attack with one; each must include {who}",
            self.armies,
            who=self.who.text(t),
        )


class SecretPath(Manoeuvre):
    def __init__(self, nation: str, to: str) -> None:
        self.nation, self.to = nation, to

    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        if REGIONS[origin].nation != self.nation:
            return []
        state = ground.state
        closed = self.to in state.captured or control.besieged(state, self.to)
        ends = NEIGHBOURS[self.to] if closed else (self.to,)
        return [region for region in ends if ground.may_enter(region, peaceful)]

    def text(self, t: Words) -> str:
        return t(
            "move an Army from any {nation} region, even out of a siege, straight to {region}. "
            "If that is besieged or conquered, it goes to a neighbouring region with no enemy Army",
            nation=t.of_nation(self.nation),
            region=t.region(self.to),
        )


class Relieve(Manoeuvre):
    terms = BattleTerms(garrison_helps=True)

    def targets(self, ground: Ground, origin: str) -> list[str]:
        if origin in ground.hostile:
            return []
        return [r for r in NEIGHBOURS[origin] if control.shut_in(ground.state, ground.side, r)]

    def text(self, t: Words) -> str:
        return t(
            "attack a besieging Army from a neighbouring region. All through the battle, each of "
            "your besieged units takes a die from the enemy's Combat roll, down to one"
        )


@dataclass(frozen=True)
class Besieger(Condition, takes_troops=True, names_own=True):
    """An Army of the side, with one of these figures in it, besieges a Stronghold."""

    side: str
    who: Who

    def holds(self, state: State) -> bool:
        return any(
            self.who.among(force) and control.besieging(state, self.side, region)
            for region, force in state.forces[self.side].items()
        )

    def text(self, t: Words) -> str:
        return t("{who} is in an Army that besieges a Stronghold", who=self.who.text(t))


class Assault(Manoeuvre, presumes=Besieger):
    """A siege battle, in any Stronghold or in the one named."""

    def __init__(self, region: str | None = None) -> None:
        self.region = region

    def targets(self, ground: Ground, origin: str) -> list[str]:
        besieging = control.besieging(ground.state, ground.side, origin)
        allowed = self.region in (None, origin) and origin not in ground.warded
        return [origin] if besieging and allowed else []

    def text(self, t: Words) -> str:
        return t("attack that Stronghold")


class Storm(Assault, only_for=SHADOW, names_own=True):
    terms = BattleTerms(siege_rounds=3, surprise=True)

    def __init__(self, who: Who) -> None:
        super().__init__()
        self.who = who

    def qualifies(self, state: State, army: Force) -> bool:
        return bool(self.who.among(army))

    def text(self, t: Words) -> str:
        return t(
            "{attack} for up to {n} rounds. In round 1 the defender plays a Combat card only if a "
            "Companion fights",
            attack=super().text(t),
            n=self.terms.siege_rounds,
        )


class Landing(Manoeuvre):
    terms = BattleTerms(landing=True)

    def __init__(self, port: str, coast: Coast) -> None:
        self.port, self.coast = port, coast

    def shores(self, ground: Ground, origin: str) -> Sequence[str]:
        return self.coast.fixed if origin == self.port and origin not in ground.hostile else ()

    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        return [r for r in self.shores(ground, origin) if ground.may_enter(r, peaceful)]

    def targets(self, ground: Ground, origin: str) -> list[str]:
        return [
            r for r in self.shores(ground, origin) if r in ground.hostile and r not in ground.warded
        ]

    def may_hold_back(self, rest: Force) -> bool:
        return True

    def run(self, game: Game, side: str) -> Flow[None]:
        for region in (yield from movement.command(game, side, self)):
            yield from losses.keep_stacking_limits(game)
            if game.state.at(ENEMY[side], region).units:
                yield from Assault(region).run(game, side)

    def text(self, t: Words) -> str:
        return t(
            "land an Army from {port} {where}. It attacks any enemy Army there, and cannot break "
            "off unless that Army was already besieged",
            port=t.region(self.port),
            where=self.coast.text(t),
        )
