"""Effects made of other effects."""

from collections.abc import Sequence
from dataclasses import dataclass

from ringtable.core.decision import Flow, choose
from ringtable.games.wotr.content import Condition, Effect
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.words import Words


@dataclass(frozen=True)
class If(Effect):
    condition: Condition
    then: Sequence[Effect]
    otherwise: Sequence[Effect] = ()

    def inner(self) -> Sequence[Effect]:
        return [*self.then, *self.otherwise]

    def branch(self, state: State) -> Sequence[Effect]:
        return self.then if self.condition.holds(state) else self.otherwise

    def run(self, game: Game, side: str) -> Flow[None]:
        for effect in self.branch(game.state):
            yield from effect.run(game, side)

    def matters(self, state: State, side: str) -> bool:
        return any(effect.matters(state, side) for effect in self.branch(state))

    def text(self, t: Words) -> str:
        parts = {
            "condition": self.condition.text(t),
            "then": t.all_of([effect.text(t) for effect in self.then]),
            "otherwise": t.all_of([effect.text(t) for effect in self.otherwise]),
        }
        if self.otherwise:
            return t("if {condition}, {then}; otherwise {otherwise}", **parts)
        return t("if {condition}, {then}", **parts)


class Either(Effect):
    """The player picks one by its keyword, which is offered as `do:keyword`."""

    def __init__(self, **ways: Effect) -> None:
        self.ways = ways

    def inner(self) -> Sequence[Effect]:
        return [*self.ways.values()]

    def run(self, game: Game, side: str) -> Flow[None]:
        open_ways = [name for name, way in self.ways.items() if way.matters(game.state, side)]
        if open_ways:
            name = yield from choose(side, "either", "do", open_ways, ways=self)
            yield from self.ways[name].run(game, side)

    def matters(self, state: State, side: str) -> bool:
        return any(way.matters(state, side) for way in self.ways.values())

    def text(self, t: Words) -> str:
        return t("choose one: {ways}", ways=t("; or ").join(w.text(t) for w in self.ways.values()))

    def to_json(self) -> list[str]:
        return list(self.ways)
