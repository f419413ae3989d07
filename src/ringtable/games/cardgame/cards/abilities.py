"""The paragraphs of a card that make something happen: triggers and actions."""

from collections.abc import Sequence
from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.games.cardgame.content import Effect
from ringtable.games.cardgame.rules import points
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import EVENT, IN_PLAY, STAYING
from ringtable.games.cardgame.words import Words
from ringtable.kit.effects import any_matters, carry_out
from ringtable.kit.names import added


@dataclass(frozen=True)
class Event(points.Trigger, only_on=(EVENT,)):
    does: Sequence[Effect]

    def fires(self, state: State, source: str, played: bool) -> bool:
        return played

    def text(self, t: Words) -> str:
        return t.steps(self.does)


@dataclass(frozen=True)
class WhenPlayed(points.Trigger, only_on=STAYING):
    does: Sequence[Effect]
    zone: str = IN_PLAY
    or_moved: bool = False

    def fires(self, state: State, source: str, played: bool) -> bool:
        place = points.place_of(state, source)
        return (played or self.or_moved) and points.in_zone(place, self.zone)

    def text(self, t: Words) -> str:
        parts = {"where": t.zone(self.zone), "effect": t.steps(self.does)}
        if self.or_moved:
            return t("on arriving {where}: {effect}", **parts)
        if self.zone == IN_PLAY:
            return t("on being played: {effect}", **parts)
        return t("on being played {where}: {effect}", **parts)


@dataclass(frozen=True)
class Action(points.Usable, only_on=STAYING):
    """One with no cost is offered only if it does something, so that it is no way to pass."""

    zone: str
    does: Sequence[Effect]
    cost: Effect | None = None
    once_a_round: bool = False

    def usable(self, state: State, player: str, source: str) -> bool:
        if not points.in_zone(points.place_of(state, source), self.zone) or source in state.used:
            return False
        if self.cost:
            return self.cost.matters(state, player, source)
        return self.does[0].matters(state, player, source)

    def use(self, game: Game, player: str, source: str) -> Flow[None]:
        if self.once_a_round:
            game.state.used = added(game.state.used, source)
        if self.cost:
            yield from self.cost.run(game, player, source)
        yield from carry_out(game, self.does, player, source)

    def matters(self, state: State, player: str, source: str) -> bool:
        return any_matters(state, self.does, player, source)

    def text(self, t: Words) -> str:
        effect = t.steps(self.does)
        if self.cost:
            effect = t("{cost} → {effect}", cost=self.cost.text(t), effect=effect)
        if self.once_a_round:
            return t(
                "action {where}, once a round: {effect}", where=t.zone(self.zone), effect=effect
            )
        return t("action {where}: {effect}", where=t.zone(self.zone), effect=effect)
