"""The abilities of Gothmog, the second Witch-king and the second Mouth of Sauron."""

from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.cards.abilities import Action
from ringtable.games.wotr.content import Card, Condition, Effect
from ringtable.games.wotr.expansions.lords import events, versions
from ringtable.games.wotr.expansions.lords.cards.conditions import Unsheltered
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.figures import ONE
from ringtable.games.wotr.rules import doors, hand, points
from ringtable.games.wotr.rules.asking import HUNTING, OfRegion
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import CHARACTER, MUSTER, SERVES_AS, SHADOW
from ringtable.games.wotr.text.reference import only_if
from ringtable.games.wotr.words import Words, sentences
from ringtable.kit.names import added

ASK_PURSUE = HUNTING.question(
    "pursue", OfRegion, N_("Does the Witch-king follow the Fellowship to {region}?")
)
EXCHANGE: Final = "exchange-witch-king"


class SpearOfTerror(points.BeforeEvent):
    def answer(self, game: Game, source: str, card: Card) -> Flow[bool]:
        state = game.state
        if (card.side, card.deck) != (SHADOW, CHARACTER):
            return False
        if state.places[source] != state.fellowship.place:
            return False
        return (yield from hand.offer_draw(game, SHADOW, CHARACTER, source))

    def text(self, t: Words) -> str:
        return t(
            "when you play the event of a Character card while he is in the Fellowship's region, "
            "you may first draw a Character card. You then draw none for the Palantír"
        )


class Pursues(points.AfterDeclaring):
    order = 1

    def follow(self, game: Game, source: str) -> Flow[None]:
        state = game.state
        origin, region = state.places[source], state.fellowship.region
        if origin != region and Unsheltered().holds(state):
            keys = [f"to:{region}", "decline"]
            if (yield from ASK_PURSUE.ask(SHADOW, keys, region=region)) != "decline":
                game.emit(base_events.ABILITY, SHADOW, source)
                doors.move(game, SHADOW, origin, region, ONE[source])

    def text(self, t: Words) -> str:
        return t(
            "when the Fellowship is declared in a region with no unconquered Free Peoples "
            "Stronghold, you may move him there at once"
        )


@dataclass(frozen=True)
class Becomes(points.ExtraAction):
    version: str
    needs: Condition
    then: Effect | None = None

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        paid = side == SHADOW and MUSTER in SERVES_AS[face] and not of(state).exchanged
        return [EXCHANGE] if paid and self.needs.holds(state) else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        lords = of(game.state)
        lords.exchanged = lords.black_captain_seen = True
        versions.set_minion(game.state, self.version)
        game.emit(events.EXCHANGE_VERSION, source, self.version)
        if self.then:
            yield from self.then.run(game, side)

    def text(self, t: Words) -> str:
        text = t("once a game, a Muster die makes him {title}", title=t.title(self.version))
        then = [self.then.text(t)] if self.then else []
        return f"{sentences([text, *then])} {only_if(t, self.needs)}".removesuffix(".")


class EvilKnowledge(points.ExtendsSiege):
    def text(self, t: Words) -> str:
        return t("once in a siege battle in which he attacks, a further round costs no Elite")


class Fray(Action):
    def text(self, t: Words) -> str:
        return t(
            "while he is with an Army in a region that is free for you, a Muster die recruits a "
            "Sauron Regular there, or turns one there into an Elite"
        )


class OnceATurn(Action):
    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        return [] if source in state.spent else super().keys(state, source, side, face)

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        game.state.spent = added(game.state.spent, source)
        yield from super().act(game, source, side, face, key)

    def text(self, t: Words) -> str:
        return t("once a turn, {action}", action=super().text(t))
