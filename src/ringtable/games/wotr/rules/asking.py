"""What the game's questions share: their topics, and the fields that they refer to."""

from collections.abc import Mapping
from typing import Final, TypedDict

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.wotr.figures import NOBODY, Force
from ringtable.kit.questions import Left, Questions

QUESTIONS: Final = Questions()
ACTING: Final = QUESTIONS.topic(N_("{side}: taking an action…"))
ON_CARDS: Final = QUESTIONS.topic(N_("{side}: deciding about a card…"))
ON_FELLOWSHIP: Final = QUESTIONS.topic(N_("{side}: deciding about the Fellowship…"))
HUNTING: Final = QUESTIONS.topic(N_("{side}: deciding about the Hunt…"))
FIGHTING: Final = QUESTIONS.topic(N_("{side}: giving orders in battle…"))


class OfRegion(TypedDict):
    region: str


class OfOrigin(TypedDict):
    origin: str


class OfFigures(TypedDict):
    figures: Force


class OfSource(TypedDict):
    source: str


class OfTile(OfSource):
    tile: str


class OfDie(TypedDict):
    die: str


class OfCharacter(TypedDict):
    character: str


class OfNation(TypedDict):
    nation: str


class Levy(OfNation):
    region: str


class Damage(TypedDict):
    damage: int


class HuntDamage(Damage):
    tile: str | None


class Temptation(Damage):
    character: str


class Hits(TypedDict):
    hits: int


class Casualties(OfRegion, OfFigures):
    hits: int


class Numbered(TypedDict):
    number: int
    most: int


class Armies(Numbered):
    moved: Mapping[str, Force]


class Split(OfOrigin, OfFigures):
    staying: Force


class Advancing(Split):
    region: str


class Second(TypedDict):
    first: str


class Excess(OfRegion):
    excess: int


class Recruits(OfRegion):
    figure: str


class Gathering(Left):
    region: str


class Scattering(Left):
    figures: Force


def figures_in(decision: Decision, field: str = "figures") -> Force:
    """For a reader of every question. Nobody, if this one has no such field."""
    figures = decision.about.get(field)
    return figures if isinstance(figures, Force) else NOBODY


def region_in(decision: Decision) -> str | None:
    """The same for the region in which the question is put."""
    region = decision.about.get("origin") or decision.about.get("region")
    return region if isinstance(region, str) else None


def damage_in(decision: Decision) -> int:
    """The same for Hunt damage."""
    damage = decision.about.get("damage")
    return damage if isinstance(damage, int) else 0


def tile_in(decision: Decision) -> str | None:
    """The same for a Hunt tile."""
    tile = decision.about.get("tile")
    return tile if isinstance(tile, str) else None
