"""What each faction's card tells a player."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.games.wotr.expansions.warriors import terms
from ringtable.games.wotr.expansions.warriors.cards.lasting import SeaRoad
from ringtable.games.wotr.expansions.warriors.recruiting import ENTRIES
from ringtable.games.wotr.expansions.warriors.words import faction_name
from ringtable.games.wotr.rules.routes import RING_BEARERS
from ringtable.games.wotr.words import Words, sentences

_ENDS_WHEN_GONE: Final = N_("They are out for good once none is on the map.")
_RULES: Final = {
    terms.DEAD_MEN: (
        N_("Strider or Aragorn leads them from Erech, with any Companions who go along at once."),
        N_("Recruiting adds one to the Army of the Dead, which is no Army of the Free Peoples."),
        N_("They are out for good when the last is spent, or when the Companions leave them."),
    ),
    terms.EAGLES: (
        N_("Cards let them fly anywhere, and they join battles up to 4 regions away."),
        N_("Recruiting adds one in the Eagles' Eyrie."),
        _ENDS_WHEN_GONE,
    ),
    terms.ENTS: (
        N_(
            "They march out of the Entwood in an unbroken chain. If Orthanc is left to them, "
            "Saruman falls."
        ),
        N_("Recruiting adds one in the Entwood."),
        N_("They are out for good when Fangorn has no Ent, or no Companion or Fellowship."),
    ),
    terms.CORSAIRS: (
        N_(
            "They keep to the coast, Osgiliath and Gondor except Erech, and may go along with an "
            "Army. A region holds 5."
        ),
        N_("Recruiting adds one in Umbar."),
        N_("They are out for good when Umbar is taken."),
    ),
    terms.DUNLENDINGS: (
        N_(
            "They march, retreat and fall with an Army. Alone they avoid enemy Armies and "
            "Strongholds. A region holds 3."
        ),
        N_(
            "Recruiting adds one in each Dunland Settlement, or one to an Army in Isengard or "
            "Rohan."
        ),
        N_("They are out for good when both Dunland Settlements are taken."),
    ),
    terms.SPIDERS: (
        N_(
            "They march, retreat and fall with an Army. Alone they avoid enemy Armies and "
            "Settlements."
        ),
        N_("Recruiting adds one in Dol Guldur and one in Minas Morgul."),
        _ENDS_WHEN_GONE,
    ),
}


def factions(t: Words) -> JsonObject:
    return {
        faction: {
            "name": faction_name(t, faction),
            "one": t.figure(faction),
            "side": terms.SIDE_OF_FACTION[faction],
            "figures": terms.FIGURES_OF[faction],
            "enters_if": sentences([entry.needs.text(t)]),
            "set_up": dict.fromkeys(entry.homes, entry.figures),
            "rules": [t(rule) for rule in _RULES[faction]],
        }
        for faction, entry in ENTRIES.items()
    }


def sea_ways(t: Words) -> JsonObject:
    """The cards that are a region while they lie on the table."""
    ports = [port for _, port in SeaRoad().links(RING_BEARERS)]
    return {terms.WESTERN_WAY: {"name": t.region(terms.WESTERN_WAY), "ports": ports}}
