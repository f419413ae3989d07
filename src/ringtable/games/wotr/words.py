"""The names of the game's things in one language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Final

from ringtable.core.language import N_, Language
from ringtable.games.wotr import data, installed, terms
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.content import TILES, Content, Tile
from ringtable.games.wotr.figures import CHARACTERS, FIGURES
from ringtable.kit.speaker import Speaker, Worded, sentence

_SIDES: Final = {
    terms.FREE: N_("Free Peoples"),
    terms.SHADOW: N_("Shadow"),
}
_FACES: Final = {
    terms.CHARACTER: N_("Character"),
    terms.ARMY: N_("Army"),
    terms.MUSTER: N_("Muster"),
    terms.MUSTER_ARMY: N_("Muster/Army"),
    terms.EVENT: N_("Event"),
    terms.WILL: N_("Will of the West"),
    terms.EYE: N_("Eye"),
}
_DECKS: Final = {
    terms.CHARACTER: N_("Character deck"),
    terms.STRATEGY: N_("Strategy deck"),
}


@cache
def _names(file: str, table: str, field: str, code: str) -> dict[str, str]:
    rows = data.read(file)[table] + (data.added(table) if table == "characters" else [])
    return {row["id"]: row.get(f"{field}_{code}", row[field]) for row in rows}


class Glossary:
    """An expansion's `words.py` has a subclass, if it has things to name."""

    sides: ClassVar[Mapping[str, str]] = {}
    faces: ClassVar[Mapping[str, str]] = {}
    decks: ClassVar[Mapping[str, str]] = {}
    fields: ClassVar[Mapping[str, Callable[["Words", Any], str]]] = {}
    """What words a placeholder in a prompt or a line of the log."""

    def figure(self, t: "Words", name: str, n: int) -> str | None:
        return None

    def tile(self, t: "Words", tile: Tile) -> str | None:
        return None


@cache
def _parts() -> list[Glossary]:
    return list(installed.parts("words", Glossary).values())


@cache
def _terms() -> dict[str, dict[str, Any]]:
    base: dict[str, dict[str, Any]] = {"sides": _SIDES, "faces": _FACES, "decks": _DECKS}
    return {
        table: own | {key: name for part in _parts() for key, name in getattr(part, table).items()}
        for table, own in (base | {"fields": _FIELDS}).items()
    }


class Words(Speaker):
    """A `Language` that also knows the names. Czech messages keep names in the nominative."""

    def __init__(self, language: Language, content: Content | None = None) -> None:
        super().__init__(language)
        self.content = content or Content({}, {}, TILES)

    def seat(self, seat: str) -> str:
        """Or a side."""
        return self(_terms()["sides"][seat])

    def field(self, name: str, value: Any) -> str:
        word = _terms()["fields"].get(name)
        return str(word(self, value)) if word else super().field(name, value)

    def steps(self, pieces: Sequence[Worded]) -> str:
        return self.all_of([piece.text(self) for piece in pieces])

    def face(self, face: str) -> str:
        return self(_terms()["faces"][face])

    def deck(self, deck: str) -> str:
        return self(_terms()["decks"][deck])

    def region(self, region: str) -> str:
        if region not in REGIONS:
            return self.card(region)
        return self._name("board", "regions", region)

    def regions(self, regions: Iterable[str]) -> list[str]:
        return [self.region(region) for region in regions]

    def nation(self, nation: str) -> str:
        return self._name("pieces", "nations", nation)

    def of_nation(self, nation: str) -> str:
        """The form that qualifies a noun: an adjective in English, the genitive in Czech."""
        return self._name("pieces", "nations", nation, "attribute")

    def character(self, character: str) -> str:
        return self._name("pieces", "characters", character)

    def title(self, character: str) -> str:
        return self._name("pieces", "characters", character, "title")

    def card(self, card: str) -> str:
        return self._card_name("events", card)

    def combat(self, combat: str) -> str:
        return self._card_name("combat", combat)

    def source(self, source: str) -> str:
        """The card or character that carries a rule."""
        return self.character(source) if source in CHARACTERS else self.card(source)

    def figure(self, name: str, count: int = 1) -> str:
        for part in _parts():
            if worded := part.figure(self, name, count):
                return worded
        figure = FIGURES[name]
        if figure.rank == terms.CHARACTER:
            return self.character(name)
        if figure.nation is None:
            return self.plural("{n} Nazgûl", "{n} Nazgûl", count)
        of = self.of_nation(figure.nation)
        if figure.rank == terms.REGULAR:
            return self.plural("{n} {nation} Regular", "{n} {nation} Regulars", count, nation=of)
        if figure.rank == terms.ELITE:
            return self.plural("{n} {nation} Elite", "{n} {nation} Elites", count, nation=of)
        return self.plural("{n} {nation} Leader", "{n} {nation} Leaders", count, nation=of)

    def figures(self, counts: Mapping[str, int]) -> str:
        """In one fixed order, since JSON objects keep none."""
        return self.all_of([self.figure(name, counts[name]) for name in FIGURES if name in counts])

    def tile(self, tile: str) -> str:
        one = self.content.tiles[tile]
        for part in _parts():
            if worded := part.tile(self, one):
                return worded
        if one.eye:
            parts = [self("Eye")]
        else:
            parts = [self(N_("a die roll")) if one.die else str(one.value).replace("-", "−")]
        icons = [N_("reveal")] * one.reveal + [N_("stop")] * one.stop
        return ", ".join([*parts, *map(self, icons)])

    def _card_name(self, table: str, key: str) -> str:
        own = self.content.names.get((table, key, self.language.code))
        return own or self._name("cards", table, key)

    def _name(self, file: str, table: str, key: str, field: str = "name") -> str:
        return _names(file, table, field, self.language.code)[key]


def at_least(number: int) -> str:
    return "6" if number == 6 else f"{number}+"


def sentences(clauses: Sequence[str]) -> str:
    return " ".join(map(sentence, clauses))


_FIELDS: Final[dict[str, Callable[[Words, Any], str]]] = {
    **{name: getattr(Words, name) for name in ("nation", "character", "card", "source", "deck")},
    **dict.fromkeys(("region", "origin"), Words.region),
    **dict.fromkeys(("face", "die"), Words.face),
    **dict.fromkeys(("figures", "attackers", "defenders"), Words.figures),
    "tile": Words.tile,
    "faces": lambda t, faces: ", ".join(map(t.face, faces)),
    "dice": lambda t, dice: ", ".join(map(str, dice)),
    "needs": lambda t, needs: at_least(needs),
}
