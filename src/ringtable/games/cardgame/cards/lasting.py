"""The paragraphs of a card that simply hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Final, TypeAlias

from ringtable.core.packs.scalars import Name
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.cards.selectors import Cards
from ringtable.games.cardgame.content import Card, Condition, Effect, Location
from ringtable.games.cardgame.rules import points, table
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import ATTACK, DEFENSE, IN_PLAY, PATH, RESERVE, SHADOW
from ringtable.games.cardgame.words import Words

ALWAYS: Final = "always"
IN_COMBAT: Final = "combat"
OCCASIONS: Final = (
    *(ALWAYS, IN_COMBAT, terms.PATH_COMBAT),
    *(terms.FORSAKEN_FROM_RESERVE, terms.FORSAKEN_FROM_DECK),
)
Span: TypeAlias = Annotated[str, Name("span", (*terms.ZONES, points.THIS_ROUND))]


def _while(t: Words, zone: str, rule: str) -> str:
    if zone == points.THIS_ROUND:
        return t("for this round, {rule}", rule=rule)
    return t("while {where}: {rule}", where=t.zone(zone), rule=rule)


@dataclass(frozen=True)
class Bonus(points.AddsIcons, only_on=terms.STAYING):
    zone = IN_PLAY
    condition: Condition
    attack: int = 0
    defense: int = 0
    path: int = 0

    def icons(self, state: State, source: str, card: Card, place: str, icon: str) -> int:
        if card.id != table.bearer(state, source) or not self.condition.holds(state, source):
            return 0
        return self.path if place == PATH else self.attack if icon == ATTACK else self.defense

    def text(self, t: Words) -> str:
        amounts = {ATTACK: self.attack, DEFENSE: self.defense, PATH: self.path}
        icons = t.all_of([t.icons(icon, n) for icon, n in amounts.items() if n])
        return t("{icons} if {condition}", icons=icons, condition=self.condition.text(t))

    def faults(self, kind: str) -> Iterator[str]:
        if not (self.attack or self.defense or self.path):
            yield "needs attack, defense or path"


@dataclass(frozen=True)
class Inspire(points.AddsIcons, only_on=terms.STAYING):
    zone = RESERVE
    cards: Cards

    def icons(self, state: State, source: str, card: Card, place: str, icon: str) -> int:
        return int(icon == DEFENSE and self.cards.matches(card))

    def text(self, t: Words) -> str:
        parts = {"card": self.cards.text(t), "icons": t.icons(DEFENSE, 1)}
        return _while(t, self.zone, t("{card} has {icons}, on a path too", **parts))


@dataclass(frozen=True)
class Rage(points.AddsIcons, only_on=terms.FIGHTERS):
    zone = IN_PLAY
    faction: str

    def icons(self, state: State, source: str, card: Card, place: str, icon: str) -> int:
        if card.id != source or place == PATH:
            return 0
        return (
            len([c for c in table.at(state, place) if state.cards[c].faction == self.faction]) // 2
        )

    def text(self, t: Words) -> str:
        return t(
            "{icons} for every two {faction} characters and armies on its battleground",
            icons=t.all_of([t.icons(ATTACK, 1), t.icons(DEFENSE, 1)]),
            faction=t.of_faction(self.faction),
        )


@dataclass(frozen=True)
class Sworn(points.RewardsSupport, only_on=(terms.ARMY,)):
    cards: Cards
    count: int

    def icons(self, character: Card) -> int:
        return self.count if self.cards.matches(character) else 0

    def text(self, t: Words) -> str:
        icons = t.all_of([t.icons(ATTACK, self.count), t.icons(DEFENSE, self.count)])
        return t("{icons} while it supports {card}", icons=icons, card=self.cards.one(t))


@dataclass(frozen=True)
class Ward(points.GuardsPath, only_on=terms.STAYING):
    zone = PATH
    count: int
    condition: Condition | None = None

    def defense(self, state: State, source: str) -> int:
        return self.count if self.condition is None or self.condition.holds(state, source) else 0

    def text(self, t: Words) -> str:
        rule = t("the path itself has {icons}", icons=t.icons(DEFENSE, self.count))
        if self.condition:
            rule = t("{icons} if {condition}", icons=rule, condition=self.condition.text(t))
        return _while(t, self.zone, rule)


@dataclass(frozen=True)
class MayGoTo(points.Opens):
    """To the battleground named, to those that show a faction, or to any."""

    cards: Cards
    zone: Span
    battleground: str | None = None
    faction: str | None = None

    def opens(self, source: str, card: Card, battleground: Location) -> bool:
        fits = self.faction is None or battleground.admits(self.faction)
        return fits and self.battleground in (None, battleground.id) and self.cards.matches(card)

    def text(self, t: Words) -> str:
        where = t.battleground(self.battleground, self.faction)
        who = self.cards.text(t) if self.cards.named else t("any {noun}", noun=self.cards.text(t))
        return _while(t, self.zone, t("{card} may go to {where}", card=who, where=where))

    def faults(self, kind: str) -> Iterator[str]:
        if self.battleground and self.faction:
            yield "takes battleground or faction, not both"


@dataclass(frozen=True)
class AnyArmySupports(points.Supports):
    cards: Cards
    zone: Span

    def supports(self, source: str, army: Card, character: Card) -> bool:
        return self.cards.matches(character)

    def text(self, t: Words) -> str:
        return _while(t, self.zone, t("any army can support {card}", card=self.cards.text(t)))


@dataclass(frozen=True)
class Squire(points.Opens, points.Supports, only_on=(terms.CHARACTER,)):
    """It holds for its own card even in the hand, so that the card can be played there."""

    zone = points.ANYWHERE
    faction: str

    def opens(self, source: str, card: Card, battleground: Location) -> bool:
        return card.id == source and battleground.admits(self.faction)

    def supports(self, source: str, army: Card, character: Card) -> bool:
        return character.id == source and army.faction == self.faction

    def text(self, t: Words) -> str:
        return t(
            "he may go to {faction} battlegrounds, and {faction} armies can support him",
            faction=t.of_faction(self.faction),
        )


class StaysHome(points.Bars, only_on=terms.FIGHTERS):
    def bars(self, state: State, place: str) -> bool:
        return place != PATH and state.content.locations[place].side == SHADOW

    def text(self, t: Words) -> str:
        return t("it never goes to a Shadow battleground")


class Distracted(points.Bars, only_on=(terms.CHARACTER,)):
    def bars(self, state: State, place: str) -> bool:
        locations = state.content.locations
        return place == PATH and any(locations[b].side == SHADOW for b in state.battlegrounds)

    def text(self, t: Words) -> str:
        return t("an active Shadow battleground keeps it from going to the path")


@dataclass(frozen=True)
class Survives(points.Spares, only_on=terms.FIGHTERS):
    occasion: str
    with_items: bool = True

    def spares(self, cause: str) -> bool:
        in_combat = self.occasion == IN_COMBAT and cause in (terms.PATH_COMBAT, terms.BATTLE)
        return in_combat or self.occasion in (ALWAYS, cause)

    def when(self, t: Words) -> str:
        return {
            ALWAYS: t("eliminated in any way"),
            IN_COMBAT: t("eliminated in combat"),
            terms.PATH_COMBAT: t("eliminated in combat on a path"),
            terms.FORSAKEN_FROM_RESERVE: t("forsaken from reserve"),
            terms.FORSAKEN_FROM_DECK: t("forsaken off the top of the deck"),
        }[self.occasion]

    def text(self, t: Words) -> str:
        if self.occasion == terms.FORSAKEN_FROM_DECK:
            return t("{when}, it is only cycled", when=self.when(t))
        if self.with_items:
            return t("{when}, it is only cycled, with any items", when=self.when(t))
        return t("{when}, it is only cycled, but its items are lost", when=self.when(t))

    def faults(self, kind: str) -> Iterator[str]:
        if kind == terms.ARMY and self.occasion in (ALWAYS, terms.FORSAKEN_FROM_RESERVE):
            yield "such an army could be played again and again in one round"


class SavesWielder(Survives, only_on=(terms.ITEM,)):
    def text(self, t: Words) -> str:
        return t("a wielder {when} is only cycled, and so are its items", when=self.when(t))

    def faults(self, kind: str) -> Iterator[str]:
        if self.occasion in (ALWAYS, terms.FORSAKEN_FROM_DECK):
            yield "occasion must be one on which the wielder is in play"
        elif not self.with_items:
            yield "always saves the items too"


@dataclass(frozen=True)
class ExtraDraw(points.InDrawStep, only_on=terms.STAYING):
    zone = RESERVE
    cards: int = 1
    then: Sequence[Effect] = ()

    def text(self, t: Words) -> str:
        rule = t("draw {n} more in each Draw step", n=self.cards)
        if self.then:
            rule = t("{first}, then {second}", first=rule, second=t.steps(self.then))
        return _while(t, self.zone, rule)


@dataclass(frozen=True)
class Carryover(points.RaisesLimit):
    zone: Span = IN_PLAY

    def text(self, t: Words) -> str:
        return _while(t, self.zone, t("you may carry over 1 more card"))


class Foresight(points.SeesTop, only_on=terms.STAYING):
    zone = IN_PLAY

    def text(self, t: Words) -> str:
        return _while(t, self.zone, t("you see the top card of your deck"))
