"""What the expansion's questions share."""

from typing import Final, TypedDict

from ringtable.core.language import N_
from ringtable.games.wotr.rules.asking import QUESTIONS, OfOrigin, OfRegion, Split

ON_FACTIONS: Final = QUESTIONS.topic(N_("{side}: deciding about a faction…"))


class AboutFaction(TypedDict):
    faction: str


class Extra(AboutFaction):
    left: int


class Counted(TypedDict):
    count: int


class FactionMarch(Counted):
    origin: str


class FactionMove(FactionMarch):
    faction: str


class FactionAttack(Counted):
    region: str


class Sailing(Split):
    to_attack: bool


class Following(OfOrigin):
    region: str


class Shielding(AboutFaction, OfRegion):
    hits: int
