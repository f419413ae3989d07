"""The names of the expansion's things."""

from typing import ClassVar

from ringtable.core.language import N_
from ringtable.games.wotr.expansions.warriors.terms import DATA
from ringtable.games.wotr.words import Glossary, Words


def faction_name(t: Words, faction: str) -> str:
    [row] = [row for row in DATA["factions"] if row["id"] == faction]
    return str(row.get(f"name_{t.language.code}", row["name"]))


class FactionGlossary(Glossary):
    faces: ClassVar = {
        "faction-recruit": N_("Faction: Recruit"),
        "faction-draw": N_("Faction: Draw"),
        "faction-play-draw": N_("Faction: Play/Draw"),
        "faction-recruit-play": N_("Faction: Recruit/Play"),
        "faction-recruit-draw": N_("Faction: Recruit/Draw"),
        "faction-wild": N_("Faction: Any"),
    }
    decks: ClassVar = {"faction": N_("Faction deck"), "call": N_("Call to battle")}
    fields: ClassVar = {"faction": faction_name}

    def figure(self, t: Words, name: str, n: int) -> str | None:
        match name:
            case "dead-men":
                return t.plural("{n} Dead Man", "{n} Dead Men", n)
            case "eagles":
                return t.plural("{n} Eagle", "{n} Eagles", n)
            case "ents":
                return t.plural("{n} Ent", "{n} Ents", n)
            case "corsairs":
                return t.plural("{n} Corsair", "{n} Corsairs", n)
            case "dunlendings":
                return t.plural("{n} Dunlending", "{n} Dunlendings", n)
            case "dunlendings-under-arms":
                return t.plural("{n} Dunlending in arms", "{n} Dunlendings in arms", n)
            case "spiders":
                return t.plural("{n} Spider", "{n} Spiders", n)
        return None
