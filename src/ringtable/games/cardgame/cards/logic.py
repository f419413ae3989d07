"""Effects made of other effects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.cardgame.content import Condition, Effect
from ringtable.games.cardgame.rules.asking import CARDS, OfCard
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import FREE
from ringtable.games.cardgame.words import Words
from ringtable.kit import effects
from ringtable.kit.effects import carry_out


class Offer(OfCard):
    offer: "May"


class Ways(OfCard):
    ways: "Either"


ASK_OFFER: Final = CARDS.question("offer", Offer, N_("{card}: {offer}"))
ASK_EITHER: Final = CARDS.question("either", Ways, N_("{card}: choose one."))


@dataclass(frozen=True)
class If(Effect, effects.If[State, str, str]):
    condition: Condition
    then: Sequence[Effect]
    otherwise: Sequence[Effect] = ()

    def holds(self, state: State, player: str, source: str) -> bool:
        return self.condition.holds(state, source)


@dataclass(frozen=True)
class Either(Effect, effects.Either[State, str, str]):
    ways: Sequence[Effect]

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        """All are offered, since which of them matter may be a secret."""
        numbers = [str(number) for number in range(1, len(self.ways) + 1)]
        number = yield from ASK_EITHER.choose(player, "do", numbers, ways=self, card=source)
        yield from self.ways[int(number) - 1].run(game, player, source)

    def to_json(self) -> int:
        return len(self.ways)


@dataclass(frozen=True)
class May(Effect):
    """The cost's `matters` must rest on public facts alone."""

    cost: Effect
    does: Sequence[Effect]

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        keys = ["accept"] * self.matters(game.state, player, source) + ["decline"]
        key = yield from ASK_OFFER.ask(player, keys, offer=self, card=source)
        if key == "accept":
            yield from carry_out(game, [self.cost, *self.does], player, source)

    def matters(self, state: State, player: str, source: str) -> bool:
        return self.cost.matters(state, player, source)

    def text(self, t: Words) -> str:
        return t(
            "if you wish: {cost} → {effect}", cost=self.cost.text(t), effect=t.steps(self.does)
        )


@dataclass(frozen=True)
class Each(Effect):
    side: str
    does: Sequence[Effect]

    def players(self, state: State) -> list[str]:
        players = [state.setting.players[player] for player in state.in_turn_order()]
        return [p.id for p in players if p.side == self.side for _ in range(1 + p.counts_twice)]

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        for one in self.players(game.state):
            yield from carry_out(game, self.does, one, source)

    def text(self, t: Words) -> str:
        if self.side == FREE:
            return t("each Free Peoples player: {effect}", effect=t.steps(self.does))
        return t("each Shadow player: {effect}", effect=t.steps(self.does))


@dataclass(frozen=True)
class PlayerOf(Effect):
    faction: str
    does: Sequence[Effect]

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        return carry_out(game, self.does, game.state.setting.of_faction[self.faction], source)

    def text(self, t: Words) -> str:
        faction = t.of_faction(self.faction)
        return t("the {faction} player: {effect}", faction=faction, effect=t.steps(self.does))
