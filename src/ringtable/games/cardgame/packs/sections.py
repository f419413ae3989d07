"""The records that a pack may correct or add."""

from typing import Final

from ringtable.core.packs.forms import Converted, Many, Nullable, set_of
from ringtable.core.packs.rules import NAMES, Section
from ringtable.core.packs.scalars import Form, Number
from ringtable.games.cardgame.cards.catalogue import ICONS, PLAIN_CARD, PLAIN_LOCATION, PRINTED
from ringtable.games.cardgame.packs import vocabulary
from ringtable.games.cardgame.packs.vocabulary import ABILITIES, EFFECTS, FACTION, SELECTOR
from ringtable.games.cardgame.terms import LAST_PATH

_DIGIT: Final = Number(0, 9)
_PATH_NUMBER: Final = Number(1, LAST_PATH)
_FACTIONS: Final = Converted(Many(FACTION))
_CARD: Final = {
    **NAMES,
    "faction": FACTION,
    "kind": vocabulary.KIND,
    "copies": Number(1, 9),
    **dict.fromkeys(ICONS, _DIGIT),
    "paths": set_of(Many(_PATH_NUMBER, may_be_empty=True)),
    "keywords": Converted(Many(vocabulary.KEYWORD, may_be_empty=True)),
    "wielders": Nullable(SELECTOR),
    "abilities": ABILITIES,
}


def _locations(what: str, **own: Form) -> Section:
    fields = {**NAMES, **own, "points": _DIGIT, "defense": _DIGIT, "does": EFFECTS}
    return Section(what, fields, PRINTED[f"{what}s"], PLAIN_LOCATION)


SECTIONS: Final = {
    "cards": Section("card", _CARD, PRINTED["cards"], PLAIN_CARD),
    "paths": _locations("path", number=_PATH_NUMBER),
    "battlegrounds": _locations(
        "battleground", side=vocabulary.SIDE, defenders=_FACTIONS, attackers=_FACTIONS
    ),
}
