"""What a character or a card on the table lets a player do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Name, Number
from ringtable.games.five_armies import events, terms
from ringtable.games.five_armies.cards.limits import ARRIVING, GENERALS, RESULTS
from ringtable.games.five_armies.content import Condition, Content, Effect, Places, Use
from ringtable.games.five_armies.rules import armies, doors, fate, points
from ringtable.games.five_armies.rules.asking import ACTING, OfCharacter
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import ENEMY, FREE, SHADOW, WILL
from ringtable.games.five_armies.words import Words
from ringtable.kit.effects import any_matters, carry_out
from ringtable.kit.names import Names

ANY: Final = "any"


ASK_ENTER: Final = ACTING.question("enter", OfCharacter, N_("{character}: where does he enter?"))


def owner(content: Content, source: str) -> str:
    if source in content.characters:
        return content.characters[source].side
    card = content.cards.get(source)
    return SHADOW if source == terms.BATS or (card and card.deck == terms.STORY[SHADOW]) else FREE


@dataclass(frozen=True)
class General(points.Command, sources=GENERALS):
    does: Sequence[Effect]

    def text(self, t: Words) -> str:
        return t("as a General, for his activation token: {does}", does=t.steps(self.does))


@dataclass(frozen=True)
class Entry(points.Action, sources=ARRIVING):
    """With no `places`, he enters in the Eyrie."""

    result: str
    places: Places | None
    does: Sequence[Effect] = ()
    needs: Condition | None = None

    def key(self, source: str) -> str:
        return f"enter:{source}"

    def found(self, state: State, source: str) -> list[str]:
        if self.places is None:
            return [terms.EYRIE]
        side = owner(state.content, source)
        return [
            at for at in self.places.find(state, side) if not armies.is_hostile(state, side, at)
        ]

    def is_ready(self, state: State, source: str) -> bool:
        if not fate.is_ready(state, source):
            return False
        return self.needs is None or self.needs.holds(
            state, Use(owner(state.content, source), source)
        )

    def possible(self, state: State, source: str) -> bool:
        return self.is_ready(state, source) and bool(self.found(state, source))

    def offered(self, state: State, side: str, source: str, results: Names) -> bool:
        return (
            self.result in results
            and owner(state.content, source) == side
            and self.possible(state, source)
        )

    def take(self, game: Game, side: str, source: str, results: Names) -> Flow[Names]:
        yield from self.enter(game, source)
        return ()

    def enter(self, game: Game, source: str) -> Flow[None]:
        side, places = owner(game.state.content, source), self.found(game.state, source)
        place = yield from ASK_ENTER.choose(side, "at", places, character=source)
        doors.enter(game, source, place)
        yield from carry_out(game, self.does, Use(side, source, at=place))

    def text(self, t: Words) -> str:
        when = t("if {condition}", condition=self.needs.text(t)) if self.needs else t("once ready")
        where = self.places.text(t, 1) if self.places else t("the Eyrie")
        text = t(
            "{when}, he enters for a die ({face}); pick {where}",
            when=when,
            face=t.face(self.result),
            where=where,
        )
        return f"{text}: {t.steps(self.does)}" if self.does else text


@dataclass(frozen=True)
class Ability(points.Action):
    """`cost` is in the tokens on its source. One that comes `first` leaves the die to be used."""

    name: str
    result: Annotated[str, Name("result", (*RESULTS, ANY))]
    does: Sequence[Effect]
    needs: Condition | None = None
    cost: Annotated[int, Number(0, 1)] = 0
    first: bool = False
    for_enemy: bool = False
    without_will: bool = False
    """A Will of the West does the same for nothing, so it is not offered for one."""

    def key(self, source: str) -> str:
        return f"ability:{self.name}"

    def offered(self, state: State, side: str, source: str, results: Names) -> bool:
        if (self.result not in results and self.result != ANY) or not points.in_play(state, source):
            return False
        if owner(state.content, source) != (ENEMY[side] if self.for_enemy else side):
            return False
        # Beorn's last token is his life.
        tokens = state.counters.get(source, 0) - (source == terms.BEORN)
        if (self.cost and tokens < self.cost) or (self.without_will and WILL in results):
            return False
        use = Use(side, source)
        if self.needs is not None and not self.needs.holds(state, use):
            return False
        return any_matters(state, self.does, use)

    def take(self, game: Game, side: str, source: str, results: Names) -> Flow[Names]:
        game.emit(events.ABILITY, side, self.name)
        doors.change_counter(game, source, -self.cost)
        yield from carry_out(game, self.does, Use(side, source))
        return (self.result,) if self.first else ()

    def text(self, t: Words) -> str:
        price = (
            t("any die") if self.result == ANY else t("a die ({face})", face=t.face(self.result))
        )
        if self.first:
            when = t("before using {price}, for one of his tokens", price=price)
        elif self.cost:
            when = t("for {price} and one of his tokens", price=price)
        elif self.for_enemy:
            when = t("the enemy may use {price}", price=price)
        else:
            when = t("for {price}", price=price)
        if self.needs:
            when += ", " + t("if {condition}", condition=self.needs.text(t))
        return f"{t.name(self.name)} – {when}: {t.steps(self.does)}"
