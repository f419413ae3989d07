"""The words of `cards/` as a pack writes them. A parameter's name tells what it takes."""

from typing import Any, Final

from ringtable.core.data import Json
from ringtable.core.pack_values import Value
from ringtable.core.pack_words import Fields, Form, Many, Name, Number, Vocabulary, Word, words_in
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.cards import (
    abilities,
    conditions,
    lasting,
    location_effects,
    logic,
    pile_effects,
    selectors,
    table_effects,
)
from ringtable.games.cardgame.cards.selectors import Cards
from ringtable.games.cardgame.content import Ability, Condition, Effect, Piece
from ringtable.games.cardgame.data import TABLES
from ringtable.games.cardgame.rules.points import THIS_ROUND

_MODULES: Final = (
    *(selectors, conditions, logic, pile_effects, table_effects, location_effects),
    *(abilities, lasting),
)
KINDS: Final[dict[type, str]] = {Ability: "ability", Effect: "effect", Condition: "condition"}

SIDE: Final = Name("side", terms.SIDES)
FACTION: Final = Name("faction", terms.SIDE_OF_FACTION)
KIND: Final = Name("kind", terms.KINDS)
KEYWORD: Final = Name("keyword", terms.KEYWORDS)
PATH_NUMBER: Final = Number(1, terms.LAST_PATH)
CARD: Final = Name("card", TABLES["cards"], may_be_new=True)
BATTLEGROUND: Final = Name("battleground", TABLES["battlegrounds"], may_be_new=True)
LOCATION: Final = Name("location", TABLES["paths"] | TABLES["battlegrounds"], may_be_new=True)

_NAMES: Final = {
    **dict.fromkeys(("faction", "factions", "foe"), FACTION),
    **dict.fromkeys(("card", "named"), CARD),
    "side": SIDE,
    "kinds": KIND,
    "keyword": KEYWORD,
    "battleground": BATTLEGROUND,
    "location": LOCATION,
    "zone": Name("zone", terms.ZONES),
    "sources": Name("pile", (terms.DECK, terms.CYCLE)),
    "to": Name("destination", (terms.RESERVE, pile_effects.HERE)),
    "icon": Name("icon", (terms.ATTACK, terms.DEFENSE)),
    "occasion": Name("occasion", lasting.OCCASIONS),
}
_MOST: Final = 5
_SPAN: Final = Name("span", (*terms.ZONES, THIS_ROUND))
_PLACE: Final = Name("place", (terms.PATH, terms.BATTLEGROUND, terms.LOCATION))
_EXCEPTIONS: Final[dict[tuple[type, str], Form]] = {
    (conditions.OnPathNumber, "number"): PATH_NUMBER,
    (pile_effects.Draw, "count"): Number(1, 9),
    (pile_effects.Muster, "count"): Number(1, 9),
    (lasting.MayGoTo, "zone"): _SPAN,
    (lasting.AnyArmySupports, "zone"): _SPAN,
    (lasting.Carryover, "zone"): _SPAN,
    (table_effects.AddToken, "zone"): _PLACE,
    (table_effects.Ride, "zone"): _PLACE,
}


class Selector(Form):
    """Cards by name need no mapping: `gimli` is `{named: gimli}`."""

    def read(self, value: Value) -> Cards:
        if not isinstance(value.data, dict):
            return Cards(named=Many(CARD).read(value))
        cards: Cards = self.fields.read(value)
        if cards.named and cards != Cards(named=cards.named):
            value.refuse("named goes with no other field")
        return cards

    def write(self, thing: Cards) -> Json:
        return Many(CARD).write(thing.named) if thing.named else self.fields.write(thing)

    @property
    def fields(self) -> Fields:
        return VOCABULARY.words[Cards]

    def __str__(self) -> str:
        return "cards"


SELECTOR: Final = Selector()


def _leaf(word: type, name: str, hint: Any, default: Any) -> Form | None:
    if (word, name) in _EXCEPTIONS:
        return _EXCEPTIONS[word, name]
    if hint is int:
        return Number(0 if default == 0 else 1, _MOST)
    if hint is Cards:
        return SELECTOR
    return _NAMES.get(name) if hint is str else None


VOCABULARY: Final[Vocabulary] = Vocabulary(
    words_in(_MODULES, Piece), {**KINDS, location_effects.Activate: "activate"}, _leaf
)
ABILITIES: Final = Many(Word(VOCABULARY, Ability), may_be_empty=True)
EFFECTS: Final = Many(Word(VOCABULARY, Effect), may_be_empty=True)
