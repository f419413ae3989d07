"""Effects on the place that `Choose` has picked, and on the Army there."""

from collections.abc import Iterator
from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.games.five_armies.cards.limits import ENEMY_ARMY, OWN_ARMY, REGION, DieResult
from ringtable.games.five_armies.content import Effect, Instant, Use
from ringtable.games.five_armies.rules import armies, damage, doors, recruiting
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import ENEMY
from ringtable.games.five_armies.words import Words


@dataclass(frozen=True)
class Add(Effect, acts_on=(OWN_ARMY, REGION), own_pieces=("units",)):
    unit: str = ""
    count: int = 1
    and_one: str = ""
    leaders: int = 0

    @property
    def units(self) -> tuple[str, ...]:
        return tuple([unit for unit in (*[self.unit] * self.count, self.and_one) if unit])

    def run(self, game: Game, use: Use) -> Flow[None]:
        return recruiting.recruit(game, use.side, use.at, self.units, self.leaders)

    def matters(self, state: State, use: Use) -> bool:
        if not armies.has_room(state, use.side, use.at):
            return False
        led = self.leaders and use.at in state.armies and armies.spare_leaders(state, use.side)
        return bool(led) or any(armies.spare(state, unit) for unit in self.units)

    def text(self, t: Words) -> str:
        return t("add there {figures}", figures=t.figures(self.units, leaders=self.leaders))

    def faults(self, side: str) -> Iterator[str]:
        if not self.leaders and not self.units:
            yield "needs unit or leaders"


@dataclass(frozen=True)
class PlaceToken(Effect, acts_on=(OWN_ARMY, REGION), own_pieces=("pool",)):
    pool: str = ""
    flip: bool = False

    def run(self, game: Game, use: Use) -> Flow[None]:
        pool = yield from recruiting.place_token(game, use.side, use.at, self.pool.split())
        if pool and self.flip:
            yield from recruiting.flip(game, use.side, use.at, pool)

    def matters(self, state: State, use: Use) -> bool:
        return bool(recruiting.placeable(state, use.side, use.at, self.pool.split()))

    def text(self, t: Words) -> str:
        token = t("a recruitment token") + (f" ({t.pool(self.pool)})" if self.pool else "")
        if self.flip:
            return t("put {token} there and flip it", token=token)
        return t("put {token} there", token=token)


@dataclass(frozen=True)
class Flip(Effect, acts_on=(OWN_ARMY, REGION)):
    def run(self, game: Game, use: Use) -> Flow[None]:
        return recruiting.flip(game, use.side, use.at)

    def matters(self, state: State, use: Use) -> bool:
        return recruiting.can_flip(state, use.side, use.at)

    def text(self, t: Words) -> str:
        return t("flip a recruitment token of yours there")


@dataclass(frozen=True)
class RemoveToken(Effect, acts_on=(ENEMY_ARMY, REGION)):
    def run(self, game: Game, use: Use) -> Flow[None]:
        pools = recruiting.pools_at(game.state, ENEMY[use.side], use.at)
        if pool := (yield from recruiting.ASK_POOL.choose(use.side, "pool", pools, place=use.at)):
            doors.lose_token(game, use.at, pool)

    def matters(self, state: State, use: Use) -> bool:
        return bool(recruiting.pools_at(state, ENEMY[use.side], use.at))

    def text(self, t: Words) -> str:
        return t("take away an enemy recruitment token there")


@dataclass(frozen=True)
class RemoveLeaders(Instant, acts_on=(OWN_ARMY, ENEMY_ARMY)):
    every: bool = False

    def apply(self, game: Game, use: Use) -> None:
        if army := game.state.armies.get(use.at):
            doors.change_leaders(game, use.at, -army.leaders if self.every else -1)

    def matters(self, state: State, use: Use) -> bool:
        return use.at in state.armies and state.armies[use.at].leaders > 0

    def text(self, t: Words) -> str:
        if self.every:
            return t("it loses every Leadership token")
        return t("it loses a Leadership token")


def _is_damaged(state: State, use: Use) -> bool:
    return use.at in state.armies and state.armies[use.at].damage > 0


@dataclass(frozen=True)
class Heal(Instant, acts_on=(OWN_ARMY,)):
    damage: int

    def apply(self, game: Game, use: Use) -> None:
        if _is_damaged(game.state, use):
            doors.change_damage(game, use.at, -self.damage)

    def matters(self, state: State, use: Use) -> bool:
        return _is_damaged(state, use)

    def text(self, t: Words) -> str:
        return t("it sheds up to {damage} damage", damage=self.damage)


@dataclass(frozen=True)
class Rally(Effect, acts_on=(OWN_ARMY,)):
    hits_on: DieResult

    def run(self, game: Game, use: Use) -> Flow[None]:
        if _is_damaged(game.state, use):
            yield from damage.rally(game, use.at, self.hits_on)

    def matters(self, state: State, use: Use) -> bool:
        return _is_damaged(state, use)

    def text(self, t: Words) -> str:
        return t("it rallies on {on}+", on=self.hits_on)


@dataclass(frozen=True)
class Hurt(Effect, acts_on=(ENEMY_ARMY,)):
    damage: int

    def run(self, game: Game, use: Use) -> Flow[None]:
        if army := game.state.armies.get(use.at):
            yield from damage.strike(game, army.side, use.at, self.damage)

    def text(self, t: Words) -> str:
        return t("it suffers {damage} damage", damage=self.damage)


@dataclass(frozen=True)
class Repair(Instant, acts_on=(OWN_ARMY,)):
    def apply(self, game: Game, use: Use) -> None:
        state = game.state
        if self.matters(state, use):
            mended = min(armies.strength(state, use.at), state.breaches[use.at])
            doors.change_breach(game, use.at, -mended)

    def matters(self, state: State, use: Use) -> bool:
        return use.at in state.armies and state.breaches.get(use.at, 0) > 0

    def text(self, t: Words) -> str:
        return t("the Fortification sheds damage equal to that Army's Combat Strength")
