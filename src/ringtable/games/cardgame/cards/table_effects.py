"""Effects on the cards in play, on tokens and on corruption."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Final, TypeAlias

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Name
from ringtable.games.cardgame.cards.selectors import Cards
from ringtable.games.cardgame.content import Effect, Instant
from ringtable.games.cardgame.rules import playing, points, scoring, table
from ringtable.games.cardgame.rules.asking import CARDS, OfCard
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import (
    ATTACK,
    BATTLEGROUND,
    CHARACTER,
    CYCLE,
    DEFENSE,
    FREE,
    ITEM,
    LOCATION,
    OTHERWISE,
    PATH,
    RESERVE,
    SIDE_OF_FACTION,
    STAYING,
)
from ringtable.games.cardgame.words import Words

Place: TypeAlias = Annotated[str, Name("place", (PATH, BATTLEGROUND, LOCATION))]


class Sacrificing(OfCard):
    count: int


class Token(OfCard):
    icon: str


ASK_SLAY: Final = CARDS.question("slay", OfCard, N_("{card}: which card is eliminated?"))
ASK_SACRIFICE: Final = CARDS.question(
    "sacrifice", Sacrificing, N_("{card}: give up a card? Given up so far: {count}.")
)
ASK_TOKEN: Final = CARDS.question("token", Token, N_("{card}: where does the token go?"))


class CycleThis(Instant, only_on=(CHARACTER, ITEM)):
    def apply(self, game: Game, player: str, source: str) -> None:
        if source in game.state.in_play:
            table.leave(game, source, CYCLE)

    def text(self, t: Words) -> str:
        return t("cycle this card")


class EliminateThis(Instant, only_on=STAYING):
    def apply(self, game: Game, player: str, source: str) -> None:
        if source in game.state.in_play:
            table.eliminate(game, source, OTHERWISE)

    def text(self, t: Words) -> str:
        return t("eliminate this card")


class CycleWielder(Instant, only_on=(ITEM,)):
    def apply(self, game: Game, player: str, source: str) -> None:
        if source in game.state.in_play:
            table.leave(game, table.bearer(game.state, source), CYCLE)

    def text(self, t: Words) -> str:
        return t("cycle the wielder with all its items")


@dataclass(frozen=True)
class Eliminate(Effect):
    """With `here`, one at the source's own place. With `by_owner`, its player picks."""

    cards: Cards
    here: bool = False
    optional: bool = False
    by_owner: bool = False

    def victims(self, state: State, source: str) -> list[str]:
        place = points.place_of(state, source) or ""
        cards = table.at(state, place) if self.here else sorted(state.in_play)
        return [card for card in cards if self.cards.matches(state.cards[card])]

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        state, victims = game.state, self.victims(game.state, source)
        if self.by_owner and victims:
            player = state.setting.owner[victims[0]]
        card = yield from ASK_SLAY.choose(player, "slay", victims, self.optional, card=source)
        if card:
            table.eliminate(game, card, OTHERWISE)

    def matters(self, state: State, player: str, source: str) -> bool:
        return bool(self.victims(state, source))

    def text(self, t: Words) -> str:
        parts = {"card": self.cards.one(t), "where": t("there") if self.here else t("in play")}
        if self.by_owner:
            return t("{card} {where} is eliminated; its player picks which", **parts)
        if self.optional:
            return t("you may eliminate {card} {where}", **parts)
        return t("eliminate {card} {where}", **parts)

    def faults(self, kind: str) -> Iterator[str]:
        if self.here and kind not in STAYING:
            yield "here is only for a card that stays in play"
        if self.by_owner and self.optional:
            yield "takes by_owner or optional, not both"


@dataclass(frozen=True)
class TradeLives(Effect):
    faction: str
    foe: str

    def among(self, state: State, faction: str, zone: str) -> list[str]:
        return [card for card in table.within(state, zone) if state.cards[card].faction == faction]

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        state, count = game.state, 0
        while True:
            own = self.among(state, self.faction, RESERVE)
            about = Sacrificing(card=source, count=count)
            if not (card := (yield from ASK_SACRIFICE.choose(player, "slay", own, True, **about))):
                break
            table.eliminate(game, card, OTHERWISE)
            count += 1
        for _ in range(count):
            victims = self.among(state, self.foe, BATTLEGROUND)
            foe = state.setting.of_faction[self.foe]
            if card := (yield from ASK_SLAY.choose(foe, "slay", victims, card=source)):
                table.eliminate(game, card, OTHERWISE)

    def matters(self, state: State, player: str, source: str) -> bool:
        own = self.among(state, self.faction, RESERVE)
        foes = self.among(state, self.foe, BATTLEGROUND)
        return bool(own and foes)

    def text(self, t: Words) -> str:
        return t(
            "give up as many {faction} cards in reserve as you like. For each, the {foe} player "
            "eliminates a {foe} card on a battleground",
            faction=t.of_faction(self.faction),
            foe=t.of_faction(self.foe),
        )

    def faults(self, kind: str) -> Iterator[str]:
        if SIDE_OF_FACTION[self.faction] == SIDE_OF_FACTION[self.foe]:
            yield "faction and foe must be of different sides"


@dataclass(frozen=True)
class AddToken(Effect):
    icon: str
    zone: Place

    def places(self, state: State) -> list[str]:
        active = [*[PATH] * bool(state.path), *state.battlegrounds]
        return [place for place in active if points.in_zone(place, self.zone)]

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        places = self.places(game.state)
        place = yield from ASK_TOKEN.choose(player, "to", places, card=source, icon=self.icon)
        if place:
            table.add_token(game, place, self.icon, 1)

    def matters(self, state: State, player: str, source: str) -> bool:
        return bool(self.places(state))

    def text(self, t: Words) -> str:
        return t("put {icons} {where}", icons=t.icons(self.icon, 1), where=t.zone(self.zone))


@dataclass(frozen=True)
class Empower(Instant, only_on=(CHARACTER,)):
    count: int

    def apply(self, game: Game, player: str, source: str) -> None:
        if source in game.state.in_play:
            icon = DEFENSE if game.state.cards[source].side == FREE else ATTACK
            table.add_token(game, source, icon, self.count)

    def text(self, t: Words) -> str:
        return t("give it {icons}", icons=t.icons(PATH, self.count))


@dataclass(frozen=True)
class Corrupt(Instant):
    count: int

    def apply(self, game: Game, player: str, source: str) -> None:
        scoring.corrupt(game, self.count)

    def text(self, t: Words) -> str:
        return t("add {n} corruption", n=self.count)


@dataclass(frozen=True)
class Heal(Instant):
    cards: Cards

    def count(self, state: State) -> int:
        there = [card for card in table.at(state, PATH) if self.cards.matches(state.cards[card])]
        return min(len(there), state.corruption)

    def apply(self, game: Game, player: str, source: str) -> None:
        scoring.corrupt(game, -self.count(game.state))

    def matters(self, state: State, player: str, source: str) -> bool:
        return self.count(state) > 0

    def text(self, t: Words) -> str:
        return t("take away 1 corruption for each {card} on the path", card=self.cards.text(t))


@dataclass(frozen=True)
class Ride(Effect, only_on=(ITEM,)):
    zone: Place

    def run(self, game: Game, player: str, source: str) -> Flow[None]:
        state, rider = game.state, table.bearer(game.state, source)
        if state.in_play.get(rider) != RESERVE:
            return
        open_to = playing.locations_for(state, state.cards[rider])
        places = [place for place in open_to if points.in_zone(place, self.zone)]
        if place := (yield from playing.ASK_MOVE.choose(player, "to", places, True, card=rider)):
            yield from playing.move(game, rider, place)

    def text(self, t: Words) -> str:
        return t(
            "a wielder in reserve may at once take a place {where}, even if new this round",
            where=t.zone(self.zone),
        )
