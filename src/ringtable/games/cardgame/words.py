"""The names of the game's things in one language."""

from typing import Any, Final

from ringtable.core.language import N_, Language
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.content import Content
from ringtable.games.cardgame.data import TABLES
from ringtable.kit.speaker import Speaker

PLAYERS: Final = {
    terms.FREE: N_("Free Peoples"),
    terms.SHADOW: N_("Shadow"),
    "frodo": N_("Frodo"),
    "aragorn": N_("Aragorn"),
    "gandalf": N_("Gandalf"),
    "witch-king": N_("Witch-king"),
    "saruman": N_("Saruman"),
    "balrog": N_("Balrog"),
}
_KINDS: Final = {
    terms.ARMY: N_("army"),
    terms.CHARACTER: N_("character"),
    terms.ITEM: N_("item"),
    terms.EVENT: N_("event"),
}
_KEYWORDS: Final = {
    terms.WEAPON: N_("Weapon"),
    terms.NAZGUL: N_("Nazgûl"),
    "mount": N_("Mount"),
    "ent": N_("Ent"),
}
_ZONES: Final = {
    terms.RESERVE: N_("in reserve"),
    terms.PATH: N_("on the path"),
    terms.BATTLEGROUND: N_("on a battleground"),
    terms.LOCATION: N_("on the path or a battleground"),
    terms.IN_PLAY: N_("in play"),
}
_FROM_PILES: Final = {
    terms.HAND: N_("from the hand"),
    terms.DECK: N_("from the deck"),
    terms.CYCLE: N_("from the cycle pile"),
    terms.LOOKED_AT: N_("from those looked at"),
}
_ICONS: Final = {
    terms.ATTACK: N_("+{n} attack"),
    terms.DEFENSE: N_("+{n} defense"),
    terms.PATH: N_("+{n} on the path"),
}


class Words(Speaker):
    """Czech messages keep names in the nominative."""

    seats = PLAYERS

    def __init__(self, language: Language, content: Content) -> None:
        super().__init__(language)
        self.content = content

    def name(self, name: str) -> str:
        """Of a card or a location."""
        card = self.content.cards.get(name)
        return self.content.names[card.printed if card else name, self.language.code]

    def field(self, name: str, value: Any) -> str:
        if name in ("card", "location", "place"):
            return self.name(value)
        if name == "cards":
            return self.all_of([self.name(card) for card in value])
        return self.from_pile(value) if name == "pile" else super().field(name, value)

    def faction(self, faction: str) -> str:
        return self._of_faction(faction, "name")

    def of_faction(self, faction: str) -> str:
        """The form that qualifies a noun: an adjective in English, the genitive in Czech."""
        return self._of_faction(faction, "attribute")

    def battleground(self, name: str | None, faction: str | None) -> str:
        """The one named, one that shows a faction, or any."""
        if faction and not name:
            return self(N_("any {faction} battleground"), faction=self.of_faction(faction))
        return self.name(name) if name else self(N_("any battleground"))

    def kind(self, kind: str) -> str:
        return self(_KINDS[kind])

    def keyword(self, keyword: str) -> str:
        return self(_KEYWORDS[keyword])

    def zone(self, zone: str) -> str:
        return self(_ZONES[zone])

    def from_pile(self, pile: str) -> str:
        return self(_FROM_PILES[pile])

    def icons(self, icon: str, count: int) -> str:
        return self(_ICONS[icon], n=count)

    def _of_faction(self, faction: str, field: str) -> str:
        row = TABLES["factions"][faction]
        return str(row.get(f"{field}_{self.language.code}", row[field]))
