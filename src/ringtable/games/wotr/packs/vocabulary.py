"""The words of `cards/` as a pack writes them. A parameter's name tells what it takes."""

from typing import Any, Final

from ringtable.core.data import Json
from ringtable.core.pack_values import Value, find, slug, unknown
from ringtable.core.pack_words import Fields, Form, Many, Name, Number, Vocabulary, Word, words_in
from ringtable.games.wotr import terms
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.cards import (
    battle_conditions,
    conditions,
    hit_tactics,
    lasting,
    people,
    places,
    roll_tactics,
)
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.cards.effects import (
    diplomacy,
    hunting,
    journeys,
    logic,
    marches,
    recruiting,
    resources,
    ring,
    strikes,
)
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.content import (
    Combat,
    Condition,
    Effect,
    Event,
    Instant,
    Lasting,
    Piece,
    Tactic,
)
from ringtable.games.wotr.figures import COMPANIONS, FIGURES, MINIONS
from ringtable.games.wotr.rules import hunt, points
from ringtable.games.wotr.warriors.cards import calls, card_effects, faction_effects, ring_effects
from ringtable.games.wotr.warriors.cards import conditions as faction_conditions
from ringtable.games.wotr.warriors.cards import lasting as faction_lasting
from ringtable.games.wotr.warriors.cards.decks import EVENTS as WARRIORS_EVENTS
from ringtable.games.wotr.warriors.terms import SIDE_OF_FACTION
from ringtable.games.wotr.warriors.voyages import Voyage

_MODULES: Final = (
    *(conditions, battle_conditions, places, logic, diplomacy, recruiting, marches, strikes),
    *(journeys, ring, hunting, resources, lasting, roll_tactics, hit_tactics),
)
_WARRIORS_MODULES: Final = (
    *(faction_conditions, faction_effects, card_effects, ring_effects, faction_lasting, calls),
)
KINDS: Final[dict[type, str]] = {
    Condition: "condition",
    places.Where: "place",
    places.Feature: "feature",
    Effect: "effect",
    Lasting: "lasting rule",
    Tactic: "tactic",
}
GROUPS: Final = {
    slug(name): who for name, who in vars(people).items() if isinstance(who, Who) and who.called
}
_PEOPLE: Final = Name("character", [*dict.fromkeys([*COMPANIONS, *MINIONS, terms.GOLLUM, *GROUPS])])

SIDE: Final = Name("side", terms.SIDES)
ICON: Final = Name("icon", (terms.CHARACTER, terms.ARMY, terms.MUSTER))
INITIATIVE: Final = Many(Number(0, 9))
REGION: Final = Name("region", REGIONS)
NATION: Final = Name("nation", SIDE_OF)
_UNITS: Final = [name for name, f in FIGURES.items() if f.rank in (terms.REGULAR, terms.ELITE)]
_SIGNALS: Final = (points.DECLARED, points.DECLARED_IN_HAVEN, points.REVEALED, points.ROUSED)
_NAMES: Final = {
    **dict.fromkeys(("region", "regions", "to", "port", "homes", "heartland"), REGION),
    **dict.fromkeys(("nation", "nations", "foes"), NATION),
    **dict.fromkeys(("faction", "factions"), Name("faction", SIDE_OF_FACTION)),
    "card": Name("card", WARRIORS_EVENTS),
    "side": SIDE,
    "face": Name("die result", terms.SERVES_AS),
    "tile": Name("tile", base_content().tiles, may_be_new=True),
    "recruits": Name("unit", _UNITS),
    "defence": Name("defence", (hunt.AS_USUAL, hunt.NOTHING, hunt.RANDOM_CASUALTY)),
    "ends_on": Name("signal", _SIGNALS),
}
_NUMBERS: Final = {
    "needs": (2, 6),
    "points": (1, terms.FATAL_CORRUPTION),
    **dict.fromkeys(("regulars", "elites", "units", "joined_by"), (1, terms.REGION_LIMIT)),
}
_OTHER_NUMBERS: Final = (1, terms.MOST_DICE)
_EXCEPTIONS: Final[dict[tuple[type, str], Form]] = {
    (resources.ChangeDie, "to"): Name("die result", (*terms.SERVES_AS, terms.EYE)),
    (conditions.CorruptionAtMost, "points"): Number(0, terms.FATAL_CORRUPTION),
    (marches.March, "steps"): Number(1, 4),
    (Voyage, "steps"): Number(1, 4),
    # The player orders the cards that go back by naming one of them.
    (card_effects.Foresee, "cards"): Number(1, 3),
}


class People(Form):
    """A character, a list of them, or a group such as `a-companion`."""

    def read(self, value: Value) -> Who:
        names = Many(_PEOPLE).read(value)
        if len(names) == 1 and names[0] in GROUPS:
            return GROUPS[names[0]]
        for name in names:
            if name in GROUPS and name not in FIGURES:
                value.refuse(f"{name} is a group, so it cannot be in a list")
        return Who(*names)

    def write(self, thing: Who) -> Json:
        if thing.called:
            return next(name for name, group in GROUPS.items() if group.called == thing.called)
        return Many(_PEOPLE).write(thing.figures)

    def __str__(self) -> str:
        return "who"


class Place(Word):
    """Regions need no word: `edoras` is `{at: edoras}`."""

    def read(self, value: Value) -> Any:
        data = value.data
        if isinstance(data, str) and not find(data, self.words) and not find(data, REGIONS):
            value.refuse(unknown("place", data, [*REGIONS, *self.words]))
        if isinstance(data, list | tuple) or (isinstance(data, str) and find(data, REGIONS)):
            return places.At(*Many(REGION).read(value))
        return super().read(value)

    def write(self, thing: Any) -> Json:
        return Many(REGION).write(thing.fixed) if type(thing) is places.At else super().write(thing)


def _leaf(word: type, name: str, hint: Any, default: Any) -> Form | None:
    if (word, name) in _EXCEPTIONS:
        return _EXCEPTIONS[word, name]
    if hint is int:
        least, most = _NUMBERS.get(name, _OTHER_NUMBERS)
        return Number(0 if default == 0 else least, most)
    if hint is places.Where:
        return Place(VOCABULARY, hint)
    if hint is Who:
        return People()
    if hint is Voyage:
        return Fields(WITH_WARRIORS, Voyage)
    return _NAMES.get(name) if hint is str else None


VOCABULARY: Final[Vocabulary] = Vocabulary(
    words_in(_MODULES, Piece),
    {
        **KINDS,
        Instant: "effect that asks nothing",
        roll_tactics.Automatic: "tactic that asks nothing",
    },
    _leaf,
    kept_as={
        (places.At, "regions"): "fixed",
        (places.EachOf, "regions"): "fixed",
        (places.Beside, "regions"): "centres",
        (places.Near, "region"): "centre",
    },
)
EVENT: Final = Fields(VOCABULARY, Event)
COMBAT: Final = Fields(VOCABULARY, Combat)

WITH_WARRIORS: Final[Vocabulary] = Vocabulary(
    words_in((*_MODULES, *_WARRIORS_MODULES), Piece), VOCABULARY.kinds, _leaf, VOCABULARY.kept_as
)
WARRIORS_EVENT: Final = Fields(WITH_WARRIORS, Event)
WARRIORS_COMBAT: Final = Fields(WITH_WARRIORS, Combat)
