"""The words of `cards/` as a pack writes them. A parameter's name tells what it takes."""

from typing import Final

from ringtable.core.data import Json
from ringtable.core.packs.forms import Many
from ringtable.core.packs.scalars import Invalid, Name
from ringtable.core.packs.words import Fields, Vocabulary, words_in
from ringtable.games.cardgame import cards, terms
from ringtable.games.cardgame.cards import lasting, pile_effects
from ringtable.games.cardgame.cards.selectors import Cards
from ringtable.games.cardgame.content import Ability, CardWord, Condition, Effect
from ringtable.games.cardgame.data import TABLES

KINDS: Final[dict[type, str]] = {Ability: "ability", Effect: "effect", Condition: "condition"}

SIDE: Final = Name("side", terms.SIDES)
FACTION: Final = Name("faction", terms.SIDE_OF_FACTION)
KIND: Final = Name("kind", terms.KINDS)
KEYWORD: Final = Name("keyword", terms.KEYWORDS)
CARD: Final = Name("card", TABLES["cards"], may_be_new=True)

_NAMES: Final = {
    **dict.fromkeys(("faction", "factions", "foe"), FACTION),
    **dict.fromkeys(("card", "named"), CARD),
    "side": SIDE,
    "kinds": KIND,
    "keyword": KEYWORD,
    "battleground": Name("battleground", TABLES["battlegrounds"], may_be_new=True),
    "location": Name("location", TABLES["paths"] | TABLES["battlegrounds"], may_be_new=True),
    "zone": Name("zone", terms.ZONES),
    "sources": Name("pile", (terms.DECK, terms.CYCLE)),
    "to": Name("destination", (terms.RESERVE, pile_effects.HERE)),
    "icon": Name("icon", (terms.ATTACK, terms.DEFENSE)),
    "occasion": Name("occasion", lasting.OCCASIONS),
}


class Selector(Fields):
    """Cards by name need no mapping: `gimli` is `{named: gimli}`."""

    what = "cards"

    def read(self, data: Json) -> Cards:
        if not isinstance(data, dict):
            return Cards(named=Many(CARD).read(data))
        found: Cards = super().read(data)
        if found.named and found != Cards(named=found.named):
            raise Invalid("named goes with no other field")
        return found

    def write(self, value: Cards) -> Json:
        return Many(CARD).write(value.named) if value.named else super().write(value)


VOCABULARY: Final = Vocabulary(
    words_in(cards, CardWord), KINDS, most=5, names=_NAMES, special={Cards: Selector}
)
SELECTOR: Final = Selector(VOCABULARY, Cards)
ABILITIES: Final = VOCABULARY.list_of(Ability)
EFFECTS: Final = VOCABULARY.list_of(Effect)
