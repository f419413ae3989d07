"""Effects that grow with what a player spots, where he may spot less than there is.

Their questions have `spot` in `about`, for the standing order `spot-all`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.games.tcg.cards.amounts import BURDENS, Spotted, X
from ringtable.games.tcg.cards.conditions import AtLeast, Spot
from ringtable.games.tcg.cards.effects.base import ASK_COUNT
from ringtable.games.tcg.cards.effects.logic import ASK_MAY, If, probe
from ringtable.games.tcg.cards.selectors.pickers import counted
from ringtable.games.tcg.content import Condition, Effect, Number, Use, within
from ringtable.games.tcg.grammar import Figure
from ringtable.games.tcg.rules.asking import OfEffect
from ringtable.games.tcg.rules.resolution import any_matters, carry_out
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.words import Words


@dataclass(frozen=True)
class SpotX(Effect):
    """The player says how many of `most` he spots, and in `does` that is X."""

    compound = True
    imperative = False
    most: Number
    does: Sequence[Effect]

    def run(self, game: Game, use: Use) -> Flow[bool]:
        use.x = self.most.value(game.state, use)
        if self.matters(game.state, probe(use, blind=True)):
            counts = [str(count) for count in range(use.x + 1)]
            about = OfEffect(use=use, effect=self, spot=True)
            use.x = int((yield from ASK_COUNT.choose(use.player, "count", counts, False, **about)))
        return (yield from carry_out(game, self.does, use))

    def matters(self, state: State, use: Use) -> bool:
        use.x = self.most.value(state, use)
        return use.x > 0 and any_matters(state, self.does, use)

    def text(self, t: Words) -> str:
        def figure(sign: str) -> Figure:
            return self.most.figure(t, sign).remarked(t("you may count fewer"))

        if len([word for word in within(self.does) if word == X or isinstance(word, Spotted)]) == 1:
            return t.but(x=figure).steps(self.does)
        named = t("pick a number X (no higher than {amount})", amount=self.most.text(t))
        return t.sentences(named, t.steps(self.does))

    def leaves(self, t: Words) -> Words:
        return t.after(self.does)


@dataclass(frozen=True)
class _Spotted(Condition):
    spots: Sequence[Spot | AtLeast]

    def holds(self, state: State, use: Use) -> bool:
        return all(spot.holds(state, use) for spot in self.spots)

    def text(self, t: Words) -> str:
        seen = [
            counted(t, spot.count, spot.cards)
            if isinstance(spot, Spot)
            else t.count(spot.least, "unit:burden" if spot.amount == BURDENS else "unit:twilight")
            for spot in self.spots
        ]
        return t("you choose to spot {cards}", cards=t.listed(seen))


@dataclass(frozen=True)
class IfSpotted(Effect):
    """The player may settle for `otherwise`, though all of `spots` are there."""

    compound = own_sentence = True
    imperative = False
    spots: Sequence[Spot | AtLeast]
    """An `AtLeast` is of burdens or of twilight."""
    then: Sequence[Effect]
    otherwise: Sequence[Effect] = ()

    @property
    def _at_most(self) -> If:
        return If(_Spotted(self.spots), self.then, self.otherwise)

    def run(self, game: Game, use: Use) -> Flow[bool]:
        state, spotted = game.state, _Spotted(self.spots).holds(game.state, use)
        if spotted and any_matters(state, self.then, probe(use, blind=True)):
            spotted = yield from ASK_MAY.agrees(use.player, use=use, effect=self, spot=True)
        return (yield from carry_out(game, self.then if spotted else self.otherwise, use))

    def matters(self, state: State, use: Use) -> bool:
        return self._at_most.matters(state, use)

    def text(self, t: Words) -> str:
        return self._at_most.as_exception(t) if self.otherwise else self._at_most.text(t)
