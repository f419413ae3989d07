"""Effects on the Fellowship and its Corruption."""

from collections.abc import Iterator
from dataclasses import dataclass

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.cards.limits import DieResult, Points
from ringtable.games.wotr.content import Effect, Instant
from ringtable.games.wotr.rules import combat, company, fellowship, hunt, routes
from ringtable.games.wotr.rules.asking import ON_FELLOWSHIP, Temptation
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW
from ringtable.games.wotr.words import Words, at_least
from ringtable.kit.questions import Nothing

ASK_SLIP_ON = ON_FELLOWSHIP.question("slip-on", Nothing, N_("Gollum knows a way. Do you take it?"))
ASK_DRIVE = ON_FELLOWSHIP.question("drive", Nothing, N_("Where do you drive the Fellowship?"))
ASK_TEMPTATION = ON_FELLOWSHIP.question(
    "temptation", Temptation, N_("The Ring tempts {character}.")
)


@dataclass(frozen=True)
class Heal(Instant):
    points: Points

    def apply(self, game: Game, side: str) -> None:
        hunt.corrupt(game, -self.points)

    def matters(self, state: State, side: str) -> bool:
        return state.fellowship.corruption > 0

    def text(self, t: Words) -> str:
        return t("heal {n} Corruption", n=self.points)


@dataclass(frozen=True)
class Corrupt(Instant):
    points: Points

    def apply(self, game: Game, side: str) -> None:
        hunt.corrupt(game, self.points)

    def text(self, t: Words) -> str:
        return t("add {n} Corruption", n=self.points)


@dataclass(frozen=True)
class ForEachSuccess(Instant):
    effect: Instant
    dice: int
    needs: DieResult

    def apply(self, game: Game, side: str) -> None:
        _, successes = combat.roll(game, events.ROLL, side, self.dice, self.needs)
        for _ in range(successes):
            self.effect.apply(game, side)

    def matters(self, state: State, side: str) -> bool:
        return self.effect.matters(state, side)

    def text(self, t: Words) -> str:
        return t(
            "roll {n} dice and for each {needs} {effect}",
            n=self.dice,
            needs=at_least(self.needs),
            effect=self.effect.text(t),
        )

    def faults(self, side: str) -> Iterator[str]:
        if isinstance(self.effect, ForEachSuccess):
            yield "cannot hold another for-each-success"


class HideOrMove(Effect, only_for=FREE):
    def run(self, game: Game, side: str) -> Flow[None]:
        state = game.state
        what = "fellowship:move" if state.fellowship.hidden else "fellowship:hide"
        if (yield from ASK_SLIP_ON.ask(side, [what, "decline"])) == "decline":
            return
        if state.fellowship.hidden:
            yield from fellowship.move(game)
        else:
            fellowship.hide(game)

    def text(self, t: Words) -> str:
        return t("you may hide the Fellowship, or move it as usual")


class Reveal(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        yield from fellowship.reveal(game)

    def matters(self, state: State, side: str) -> bool:
        return state.fellowship.hidden

    def text(self, t: Words) -> str:
        return t("reveal the Fellowship")


class Hide(Instant):
    def apply(self, game: Game, side: str) -> None:
        fellowship.hide(game)

    def matters(self, state: State, side: str) -> bool:
        return not state.fellowship.hidden

    def text(self, t: Words) -> str:
        return t("hide the Fellowship")


class Drive(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        if game.state.fellowship.mordor is not None:
            return
        regions = routes.roads(game.state, routes.RING_BEARERS).neighbours[
            game.state.fellowship.region
        ]
        fellowship.drive(game, (yield from ASK_DRIVE.choose(side, "to", regions)))

    def text(self, t: Words) -> str:
        return t("push the Ring-bearers' figure into a neighbouring region")


class Tempt(Effect, only_for=SHADOW):
    def run(self, game: Game, side: str) -> Flow[None]:
        if not game.state.fellowship.companions:
            return
        companion = company.random_companion(game)
        company.expose(game, companion)
        level = game.state.character(companion).level
        keys = ["ring", f"lose:{companion}"]
        if (yield from ASK_TEMPTATION.ask(FREE, keys, character=companion, damage=level)) == "ring":
            hunt.corrupt(game, level)
        else:
            yield from company.eliminate(game, companion)

    def text(self, t: Words) -> str:
        return t(
            "a Companion of the Fellowship is drawn by lot: your opponent gives him up or takes "
            "his Level in Corruption"
        )
