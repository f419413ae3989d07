"""The words of `cards/` as a pack writes them. A parameter's name tells what it takes."""

from typing import Any, Final

from ringtable.core.data import Json
from ringtable.core.packs.forms import Nullable
from ringtable.core.packs.scalars import Name, find
from ringtable.core.packs.words import Fields, Vocabulary, Word, words_in
from ringtable.games.five_armies import board, cards, terms
from ringtable.games.five_armies.cards import places, story_effects
from ringtable.games.five_armies.cards.limits import MARCHERS, RESULTS
from ringtable.games.five_armies.content import CardWord, Condition, Effect, Places, Rule, Tactic
from ringtable.games.five_armies.data import TABLES

KINDS: Final[dict[type, str]] = {
    Rule: "rule",
    Effect: "effect",
    Condition: "condition",
    Places: "places",
    Tactic: "tactic",
}

SIDE_OF_POOL: Final = {pool: side for side, pools in terms.POOLS.items() for pool in pools}

SIDE: Final = Name("side", terms.SIDES)
UNIT: Final = Name("unit", TABLES["units"])
CHARACTER: Final = Name("character", TABLES["characters"])
POOL: Final = Name("pool", SIDE_OF_POOL)
REGION: Final = Name("region", board.REGIONS)
TERRAIN: Final = Name("terrain", TABLES["terrains"])
FACE: Final = Name("face", terms.RESULTS)
ICON: Final = Name("icon", (terms.ARMY, terms.CHARACTER, terms.MUSTER))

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
    "result": Name("result", RESULTS),
    "tile": Name("tile", [name for name, row in TABLES["tiles"].items() if row["special"]]),
    "maneuver": Name("maneuver", [name for name in TABLES["maneuvers"] if name != terms.REGROUP]),
}


class Where(Word):
    """`armies` always names its fields."""

    def write(self, value: Any) -> Json:
        if isinstance(value, places.Armies) and (given := self.words["armies"].write(value)):
            return {"armies": given}
        return super().write(value)


class WhereOrEyrie(Where):
    def read(self, data: Json) -> Any:
        return None if find(data, [terms.EYRIE]) else super().read(data)

    def write(self, value: Any) -> Json:
        return terms.EYRIE if value is None else super().write(value)


VOCABULARY: Final = Vocabulary(
    words_in(cards, (CardWord, Places)),
    KINDS,
    most=6,
    names=_NAMES,
    special={
        Places: Where,
        Places | None: lambda vocabulary, _: WhereOrEyrie(vocabulary, Places),
        places.Armies: Fields,
        story_effects.Gain: Fields,
    },
)
RULES: Final = VOCABULARY.list_of(Rule)
EFFECTS: Final = VOCABULARY.list_of(Effect)
TACTICS: Final = VOCABULARY.list_of(Tactic, may_be_empty=False)
CONDITION: Final = Nullable(Word(VOCABULARY, Condition))
