"""The expansion's fixed words, and its data."""

from typing import Final, NamedTuple

from ringtable.games.wotr import data
from ringtable.games.wotr.terms import STRIDER

DATA: Final = data.read("data", __package__)

GANDALF: Final = "gandalf-the-grey"
ELROND: Final = "elrond"
GALADRIEL: Final = "galadriel"
SMEAGOL: Final = "smeagol"
"""The character, and the kind of his tiles."""
BALROG: Final = "balrog"
GOTHMOG: Final = "gothmog"
WITCH_KING: Final = "witch-king"
MOUTH: Final = "mouth-of-sauron"
MORIA: Final = "moria"

SECOND_VERSION: Final[dict[str, str]] = {
    row["version_of"]: row["id"] for row in DATA["characters"] if "version_of" in row
}
"""By person. The first version has the person's own id."""
COUNCIL: Final = (STRIDER, "boromir", "legolas", "gimli", "meriadoc", "peregrin")
COUNCIL_START: Final[dict[str, str]] = {
    row["version_of"]: row["council_start"] for row in DATA["characters"] if "council_start" in row
}

VILYA: Final = "vilya"
NENYA: Final = "nenya"
NARYA: Final = "narya"
RINGS: Final = (NARYA, NENYA, VILYA)
GONE: Final = "gone"
"""Where a Ring is that neither side holds."""

CARD_DRAW: Final = "card-draw"
USE_BALROG: Final = "use-balrog"
REMOVE: Final = "-remove"
"""After the result on a face that may cost the die."""


class SpecialDie(NamedTuple):
    side: str
    owner: str
    faces: tuple[str, ...]


DICE: Final = {r["id"]: SpecialDie(r["side"], r["owner"], tuple(r["faces"])) for r in DATA["dice"]}

FIRST_TILES: Final = ("smeagol-a", "smeagol-b")
LATER_TILES: Final = ("smeagol-c", "smeagol-d")
WE_SHALL_GET_IT: Final = "we-shall-get-it"
SPECIAL: Final = "special"
"""The deck of a card that is in none."""


def result(face: str) -> str:
    return face.removesuffix(REMOVE)
