"""Which cards a text is about."""

from dataclasses import dataclass
from typing import Final

from ringtable.games.cardgame.content import Card, CardWord
from ringtable.games.cardgame.terms import ARMY, CHARACTER, NAZGUL
from ringtable.games.cardgame.words import Words


@dataclass(frozen=True)
class Cards(CardWord):
    """Those that fit all that is given. Its text is a name, or a noun with no article."""

    named: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    keyword: str | None = None

    def matches(self, card: Card) -> bool:
        if self.named and card.printed not in self.named:
            return False
        return (
            (not self.factions or card.faction in self.factions)
            and (not self.kinds or card.kind in self.kinds)
            and (self.keyword is None or self.keyword in card.keywords)
        )

    def text(self, t: Words) -> str:
        if self.named:
            return t.one_of([t.name(name) for name in self.named])
        noun = t.one_of([t.kind(kind) for kind in self.kinds]) or t("card")
        if self.keyword:
            noun = t("{keyword} {noun}", keyword=t.keyword(self.keyword), noun=noun)
        if self.factions:
            factions = t.one_of([t.of_faction(faction) for faction in self.factions])
            return t("{faction} {noun}", faction=factions, noun=noun)
        return noun

    def one(self, t: Words) -> str:
        return self.text(t) if self.named else t("one {noun}", noun=self.text(t))


def named(*names: str) -> Cards:
    return Cards(named=names)


def characters(*factions: str) -> Cards:
    return Cards(factions=factions, kinds=(CHARACTER,))


def armies(*factions: str) -> Cards:
    return Cards(factions=factions, kinds=(ARMY,))


A_NAZGUL: Final = Cards(kinds=(CHARACTER,), keyword=NAZGUL)
GANDALF: Final = named("gandalf-the-grey", "gandalf-the-white")
STRIDER_OR_ARAGORN: Final = named("strider", "aragorn")
FRODO_OR_SAM: Final = named("frodo-baggins", "sam-gamgee")
SARUMAN: Final = named("saruman")
