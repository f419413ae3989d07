"""The notation's codes, each table in the order of a canonical line. They map to our ids."""

from typing import Final

from ringtable.games.wotr import data, terms
from ringtable.games.wotr.figures import FIGURES
from ringtable.games.wotr.rules import victory

VERSION: Final = "wpn1"
RULES: Final = "base-2e"
KEYS: Final = ("b", "k", "p", "f", "c", "d", "h", "cf", "cs", "r", "fl")
EMPTY: Final = "-"
MESSENGER: Final = "mouth-of-sauron"

REGIONS: Final[dict[str, str]] = data.read("wpn")["regions"]
NATIONS: Final[dict[str, str]] = data.read("wpn")["nations"]
CHARACTERS: Final[dict[str, str]] = data.read("wpn")["characters"]
FACES: Final[dict[str, str]] = data.read("wpn")["faces"]
TILES: Final[dict[str, str]] = data.read("wpn")["tiles"]
CARDS: Final[dict[str, str]] = data.read("wpn")["cards"]
SIDES: Final = {"F": terms.FREE, "S": terms.SHADOW}
CARD_KEYS: Final = {"cf": terms.FREE, "cs": terms.SHADOW}
PHASES: Final = {
    "R": terms.DRAWING,
    "F": terms.FELLOWSHIP,
    "H": terms.ALLOCATION,
    "A": terms.ACTIONS,
}
ENDS: Final = {
    "F:ring": victory.RING_DESTROYED,
    "F:military": victory.MILITARY[terms.FREE],
    "S:corruption": victory.CORRUPTED,
    "S:military": victory.MILITARY[terms.SHADOW],
}


def ranks(nation: str) -> dict[int, str]:
    """The figures that an army's numbers count, by their place."""
    own = [f"{nation}-{rank}" for rank in (terms.REGULAR, terms.ELITE, terms.LEADER)]
    named = own + [terms.NAZGUL] * (nation == terms.SAURON)
    return {place: name for place, name in enumerate(named) if name in FIGURES}
