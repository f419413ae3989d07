"""Effects made of other effects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr.content import Condition, Effect
from ringtable.games.wotr.rules.asking import ACTING
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.words import Words
from ringtable.kit import effects


class Ways(TypedDict):
    ways: "Either"


ASK_EITHER = ACTING.question("either", Ways, N_("Choose one."))


@dataclass(frozen=True)
class If(Effect, effects.If[State, str]):
    condition: Condition
    then: Sequence[Effect]
    otherwise: Sequence[Effect] = ()

    def inner(self) -> Sequence[Effect]:
        return [*self.then, *self.otherwise]

    def holds(self, state: State, side: str) -> bool:
        return self.condition.holds(state)


class Either(Effect):
    """The player picks one by its keyword, which is offered as `do:keyword`."""

    def __init__(self, **ways: Effect) -> None:
        self.ways = ways

    def inner(self) -> Sequence[Effect]:
        return [*self.ways.values()]

    def run(self, game: Game, side: str) -> Flow[None]:
        open_ways = [name for name, way in self.ways.items() if way.matters(game.state, side)]
        if open_ways:
            name = yield from ASK_EITHER.choose(side, "do", open_ways, ways=self)
            yield from self.ways[name].run(game, side)

    def matters(self, state: State, side: str) -> bool:
        return effects.any_matters(state, self.inner(), side)

    def text(self, t: Words) -> str:
        return t.alternatives(self.inner())

    def to_json(self) -> list[str]:
        return list(self.ways)
