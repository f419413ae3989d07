"""The names of the game's things in one language."""

from collections.abc import Sequence
from typing import Any, Final

from ringtable.core.language import N_, Language
from ringtable.games.five_armies import terms
from ringtable.games.five_armies.content import Content
from ringtable.kit.names import distinct
from ringtable.kit.speaker import Speaker

SIDES: Final = {terms.FREE: N_("Free Peoples"), terms.SHADOW: N_("Shadow")}
FACES: Final = {
    terms.ARMY: N_("Army"),
    terms.CHARACTER: N_("Character"),
    terms.MUSTER: N_("Muster"),
    terms.MUSTER_ARMY: N_("Muster/Army"),
    terms.EVENT: N_("Event"),
    terms.EYE: N_("Lidless Eye"),
    terms.WILL: N_("Will of the West"),
}
POOLS: Final = {
    terms.DWARVES_AND_MEN: N_("Dwarves and Men"),
    terms.ELVES: N_("Elves"),
    terms.SHADOW: N_("Shadow"),
}


class Words(Speaker):
    """Czech messages keep names in the nominative."""

    seats = SIDES

    def __init__(self, language: Language, content: Content) -> None:
        super().__init__(language)
        self.content = content

    def name(self, name: str) -> str:
        """Of a card, figure, place, territory, terrain or ability."""
        return self.content.names[name, self.language.code]

    def field(self, name: str, value: Any) -> str:
        if name in ("place", "origin", "card", "source", "character", "unit", "ability"):
            return self.name(value)
        if name == "faces":
            return ", ".join(map(self.face, value))
        if name in ("face", "new"):
            return self.face(value)
        if name == "units":
            return self.figures(value)
        if name == "pool":
            return self.pool(value)
        return self.tile(value) if name == "tile" else super().field(name, value)

    def maneuver(self, card: str) -> str:
        """Of what a card does in combat."""
        if card in self.content.cards:
            return self.name(self.content.cards[card].combat)
        return self.name(f"{card}-maneuver" if card in self.content.units else card)

    def steps(self, pieces: Sequence[Any]) -> str:
        for index, piece in enumerate(pieces[:-1], 1):
            if piece.compound:
                first, second = super().steps(pieces[:index]), self.steps(pieces[index:])
                return self(N_("{first}. After that, {second}"), first=first, second=second)
        return super().steps(pieces)

    def face(self, face: str) -> str:
        return self(FACES[face])

    def pool(self, pool: str) -> str:
        return self(POOLS[pool])

    def figures(
        self, units: Sequence[str], characters: Sequence[str] = (), leaders: int = 0
    ) -> str:
        parts = [f"{units.count(unit)} × {self.name(unit)}" for unit in distinct(units)]
        parts += [self.name(character) for character in characters]
        return self.all_of(parts + [self.leaders(leaders)] * bool(leaders))

    def leaders(self, count: int) -> str:
        return self.plural("{n} Leadership token", "{n} Leadership tokens", count)

    def counters(self, source: str, count: int) -> str:
        """What lies on a character or a card."""
        if source == terms.BEORN:
            return self.plural("{n} Wrath token", "{n} Wrath tokens", count)
        if source == terms.BILBO:
            return self.plural("{n} Ring token", "{n} Ring tokens", count)
        if source == terms.BOLG:
            return self.plural("{n} Bodyguard token", "{n} Bodyguard tokens", count)
        if source == terms.GANDALF:
            return self.plural("{n} Concentration token", "{n} Concentration tokens", count)
        return self.plural("{n} marker", "{n} markers", count)

    def roll(self, dice: int, hits_on: int) -> str:
        return self.plural(
            "{n} die hitting on {on}+", "{n} dice hitting on {on}+", dice, on=hits_on
        )

    def tile(self, name: str) -> str:
        tile = self.content.tiles[name]
        text = (
            self(N_("{value} with a Fate card"), value=tile.value) if tile.fate_card else tile.value
        )
        return f"{self.name(name)} ({text})" if tile.special else str(text)
