"""Effects that move characters and Nazgûl."""

from collections.abc import Iterator
from dataclasses import dataclass

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.places import With
from ringtable.games.wotr.content import Effect, Instant
from ringtable.games.wotr.figures import ROOTED
from ringtable.games.wotr.rules import characters, company, doors
from ringtable.games.wotr.rules.asking import ON_CARDS
from ringtable.games.wotr.rules.characters import Pace
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import Nothing

ASK_SEND_WHO = ON_CARDS.question("send-who", Nothing, N_("Who travels?"))


class MoveCompanions(Effect, only_for=FREE):
    def run(self, game: Game, side: str) -> Flow[None]:
        yield from characters.move_any(game, side)

    def matters(self, state: State, side: str) -> bool:
        return bool(characters.ready_groups(state, side, {}))

    def text(self, t: Words) -> str:
        return t("move as many of the Companions on the map as you like")


class MoveNazgul(Effect, only_for=SHADOW):
    def run(self, game: Game, side: str) -> Flow[None]:
        yield from characters.move_any(game, side, on_foot=False)

    def matters(self, state: State, side: str) -> bool:
        return bool(characters.ready_groups(state, side, {}, on_foot=False))

    def text(self, t: Words) -> str:
        return t("fly as many Nazgûl as you like")


@dataclass(frozen=True)
class Separate(Effect, only_for=FREE):
    """With `or_move`, a group that is already on the map may go instead."""

    pace: Pace
    or_move: bool = False

    def keys(self, state: State, side: str) -> list[str]:
        keys = ["fellowship:separate"] if state.fellowship.companions else []
        if self.or_move:
            keys += characters.ready_groups(state, side, {}, pace=self.pace)
        return keys

    def run(self, game: Game, side: str) -> Flow[None]:
        if not (keys := self.keys(game.state, side)):
            return
        key = yield from ASK_SEND_WHO.ask(side, keys)
        if key.startswith("walk:"):
            group = characters.walkers(game.state, game.state.at(side, target(key)))
            yield from characters.walk(game, side, target(key), group, self.pace)
        else:
            yield from company.separate(game, self.pace)

    def matters(self, state: State, side: str) -> bool:
        return bool(self.keys(state, side))

    def text(self, t: Words) -> str:
        if self.pace.level:
            far = t("as if their Level were {n}", n=self.pace.level)
        else:
            far = t.plural("{n} region further", "{n} regions further", self.pace.extra)
        if self.or_move:
            text = t("separate or move one group of Companions, who may travel {far}", far=far)
        else:
            text = t("separate one group of Companions, who may travel {far}", far=far)
        if self.pace.into_sieges:
            return t("{move}. They may end inside a besieged Stronghold", move=text)
        return text

    def faults(self, side: str) -> Iterator[str]:
        if self.pace.level and self.pace.extra:
            yield "pace takes level or extra, not both"


@dataclass(frozen=True)
class Summon(Instant, takes_one_person=True, names_own=True):
    who: Who
    to: str

    def apply(self, game: Game, side: str) -> None:
        for origin in With(self.who).regions(game.state):
            # An expansion may have set him apart from the region's figures.
            group = game.state.at(side, origin).only(self.who.figures)
            if group and origin != self.to:
                doors.move(game, side, origin, self.to, group)

    def text(self, t: Words) -> str:
        return t("{who} moves to {region}", who=self.who.text(t), region=t.region(self.to))

    def faults(self, side: str) -> Iterator[str]:
        if self.who.figures[0] in ROOTED:
            yield f"{self.who.figures[0]} never leaves his region"
