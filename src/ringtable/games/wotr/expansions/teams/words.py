"""The names of the seats."""

from typing import ClassVar

from ringtable.core.language import N_
from ringtable.games.wotr.words import Glossary


class SeatGlossary(Glossary):
    sides: ClassVar = {
        "gondor": N_("Gondor"),
        "rohan": N_("Rohan"),
        "witch-king": N_("Witch-king"),
        "saruman": N_("Saruman"),
    }
