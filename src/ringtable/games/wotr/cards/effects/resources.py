"""Effects on cards and Action dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Name
from ringtable.games.wotr import events
from ringtable.games.wotr.content import Effect, Instant
from ringtable.games.wotr.rules import dice, hand
from ringtable.games.wotr.rules.asking import ON_CARDS
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import CHARACTER, ENEMY, EYE, RESULTS, SERVES_AS, SHADOW, STRATEGY
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Left, Nothing

ASK_FREE_CARD = ON_CARDS.question("free-card", Nothing, N_("You may play another Character card."))
ASK_TO_EYE = ON_CARDS.question(
    "to-eye", Left, N_("Put a die into the Hunt Box (up to {left} more), or finish.")
)


@dataclass(frozen=True)
class DrawStrategy(Effect):
    count: int = 1

    def run(self, game: Game, side: str) -> Flow[None]:
        yield from hand.draw(game, side, STRATEGY, self.count)

    def matters(self, state: State, side: str) -> bool:
        return bool(hand.stocked_decks(state, side, [STRATEGY]))

    def text(self, t: Words) -> str:
        return t.plural("draw {n} Strategy card", "draw {n} Strategy cards", self.count)


class PlayAnother(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        def keys() -> list[str]:
            return [*(f"card:{c}" for c in hand.playable(game.state, side, [CHARACTER])), "decline"]

        if any(card.deck == CHARACTER for card in hand.held(game.state, side)):
            card = target((yield ASK_FREE_CARD.secretly(side, keys)))
            if card:
                yield from hand.play(game, side, card)

    def text(self, t: Words) -> str:
        return t("you may at once play one more Character card, with no die")


@dataclass(frozen=True)
class ChangeDie(Instant):
    face: str
    to: Annotated[str, Name("die result", (*RESULTS, EYE))]

    def apply(self, game: Game, side: str) -> None:
        if self.matters(game.state, side):
            dice.change(game, side, self.face, self.to)

    def matters(self, state: State, side: str) -> bool:
        return self.face in state.dice[side]

    def text(self, t: Words) -> str:
        return t(
            "turn one of your unused {face} dice to {to}",
            face=t.face(self.face),
            to=t.face(self.to),
        )

    def faults(self, side: str) -> Iterator[str]:
        if not {self.face, self.to} <= set(dice.FACES[side]):
            faces = ", ".join(dict.fromkeys(dice.FACES[side]))
            yield f"the dice of the side {side} show only {faces}"


@dataclass(frozen=True)
class TurnToEyes(Effect, only_for=SHADOW):
    most: int

    def run(self, game: Game, side: str) -> Flow[None]:
        for left in range(self.most, 0, -1):
            faces = dice.unused_faces(game.state, side)
            if not (face := (yield from ASK_TO_EYE.choose(side, "die", faces, True, left=left))):
                return
            dice.change(game, side, face, EYE)

    def matters(self, state: State, side: str) -> bool:
        return len([face for face in state.dice[side] if face in SERVES_AS]) > 1

    def text(self, t: Words) -> str:
        return t("put up to {n} of your unused dice into the Hunt Box as Eyes", n=self.most)


@dataclass(frozen=True)
class SpoilDice(Instant):
    face: str

    def apply(self, game: Game, side: str) -> None:
        state, enemy = game.state, ENEMY[side]
        while self.matters(state, side):
            dice.spend(state, enemy, self.face)
            game.emit(events.LOSE_DIE, enemy, self.face)

    def matters(self, state: State, side: str) -> bool:
        return self.face in state.dice[ENEMY[side]]

    def text(self, t: Words) -> str:
        return t("your opponent loses every unused {face} die", face=t.face(self.face))
