"""The words of `cards/` as a pack writes them. A parameter's name tells what it takes."""

from typing import Any, Final

from ringtable.core.data import Json
from ringtable.core.pack_values import Value, find
from ringtable.core.pack_words import Form, Many, Name, Number, Vocabulary, Word, words_in
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards import (
    abilities,
    conditions,
    eagle_effects,
    lasting,
    logic,
    place_effects,
    places,
    story_effects,
    tactics,
    war_effects,
)
from ringtable.games.five_armies.content import Condition, Effect, Piece, Places, Rule, Tactic
from ringtable.games.five_armies.data import TABLES

_MODULES: Final = (
    *(places, conditions, logic, place_effects, story_effects, war_effects, eagle_effects),
    *(abilities, lasting, tactics),
)
KINDS: Final[dict[type, str]] = {
    Rule: "rule",
    Effect: "effect",
    Condition: "condition",
    Places: "places",
    Tactic: "tactic",
}

ON_THE_TRACK: Final = tuple([name for name, row in TABLES["characters"].items() if row["space"]])
MARCHERS: Final = (*terms.MARCHERS[terms.FREE], *terms.MARCHERS[terms.SHADOW])
SIDE_OF_POOL: Final = {pool: side for side, pools in terms.POOLS.items() for pool in pools}

SIDE: Final = Name("side", terms.SIDES)
UNIT: Final = Name("unit", TABLES["units"])
CHARACTER: Final = Name("character", TABLES["characters"])
POOL: Final = Name("pool", SIDE_OF_POOL)
REGION: Final = Name("region", board.REGIONS)
TERRAIN: Final = Name("terrain", TABLES["terrains"])
FACE: Final = Name("face", terms.RESULTS)
ICON: Final = Name("icon", (terms.ARMY, terms.CHARACTER, terms.MUSTER))
_RESULTS: Final = tuple([face for face in terms.RESULTS if face != terms.MUSTER_ARMY])
_MARCHER: Final = Name("marcher", MARCHERS)
_ARRIVAL: Final = Name("arrival", ON_THE_TRACK)
_TARGET: Final = Number(2, 6)

_NAMES: Final = {
    **dict.fromkeys(("unit", "units", "and_one", "against"), UNIT),
    **dict.fromkeys(("character", "toward"), CHARACTER),
    **dict.fromkeys(("figure", "having"), Name("figure", (*TABLES["units"], *MARCHERS))),
    "name": Name("ability", TABLES["abilities"], may_be_new=True),
    "pool": POOL,
    "region": REGION,
    "terrains": TERRAIN,
    "territory": Name("territory", board.TERRITORIES),
    "face": FACE,
    "result": Name("result", _RESULTS),
    "tile": Name("tile", [name for name, row in TABLES["tiles"].items() if row["special"]]),
    "maneuver": Name("maneuver", [name for name in TABLES["maneuvers"] if name != terms.REGROUP]),
}
_MOST: Final = 6
_EXCEPTIONS: Final[dict[tuple[type, str], Form]] = {
    (abilities.Ability, "result"): Name("result", (*_RESULTS, abilities.ANY)),
    (abilities.Ability, "cost"): Number(0, 1),
    (conditions.Waiting, "character"): _ARRIVAL,
    (story_effects.Hasten, "character"): _ARRIVAL,
    (story_effects.Gain, "count"): Number(1, terms.MOST_WRATH),
    (story_effects.Gain, "most"): Number(0, terms.MOST_WRATH),
    (story_effects.Send, "character"): _MARCHER,
    (war_effects.Move, "up_to"): Number(0, _MOST),
    (war_effects.Move, "regions"): Number(1, 3),
    (war_effects.Move, "attack"): Name("and/or", ("and", "or")),
    (war_effects.MagicBlast, "concentrated_dice"): Number(1, 9),
    (lasting.Inspire, "character"): _MARCHER,
    (lasting.Inspire, "strength"): Number(0, _MOST),
    (lasting.Inspire, "leadership"): Number(0, _MOST),
    (lasting.ManeuverOf, "character"): _MARCHER,
    (lasting.Armour, "character"): _MARCHER,
    (tactics.EnemyTarget, "target"): _TARGET,
    (tactics.Harry, "most"): Number(0, _MOST),
}


class Where(Word):
    """`armies` always names its fields, and an entry may be made in the `eyrie`."""

    def __init__(self, vocabulary: Vocabulary, or_eyrie: bool) -> None:
        super().__init__(vocabulary, Places)
        self.or_eyrie = or_eyrie

    def read(self, value: Value) -> Any:
        if self.or_eyrie and isinstance(value.data, str) and find(value.data, [terms.EYRIE]):
            return None
        return super().read(value)

    def write(self, thing: Any) -> Json:
        if isinstance(thing, places.Armies) and (given := self.words["armies"].write(thing)):
            return {"armies": given}
        return terms.EYRIE if thing is None else super().write(thing)


def _leaf(word: type, name: str, hint: Any, default: Any) -> Form | None:
    if (word, name) in _EXCEPTIONS:
        return _EXCEPTIONS[word, name]
    if hint is int:
        return _TARGET if name == "hits_on" else Number(0 if default == 0 else 1, _MOST)
    if hint is Places:
        return Where(VOCABULARY, or_eyrie=word is abilities.Entry)
    if hint in (places.Armies, story_effects.Gain):
        return VOCABULARY.words[hint]
    return _NAMES.get(name) if hint is str else None


VOCABULARY: Final[Vocabulary] = Vocabulary(
    [*words_in(_MODULES, Piece), *words_in(_MODULES, Places)], KINDS, _leaf
)
RULES: Final = Many(Word(VOCABULARY, Rule), may_be_empty=True)
EFFECTS: Final = Many(Word(VOCABULARY, Effect), may_be_empty=True)
TACTICS: Final = Many(Word(VOCABULARY, Tactic))
CONDITION: Final = Word(VOCABULARY, Condition)
