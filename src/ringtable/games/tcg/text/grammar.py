"""Case, number and gender, for a language that declines."""

from collections.abc import Callable
from typing import Final, NamedTuple

NOM, GEN, DAT, ACC, LOC = CASES = ("nom", "gen", "dat", "acc", "loc")

# By gender (masculine animate, inanimate, feminine, neuter): the singular's cases, the plural's.
_HARD: Final = {
    "m": "ý ého ému ého ém í ých ým é ých",
    "i": "ý ého ému ý ém é ých ým é ých",
    "f": "á é é ou é é ých ým é ých",
    "n": "é ého ému é ém á ých ým á ých",
}
_SOFT: Final = {
    "m": "í ího ímu ího ím í ích ím í ích",
    "i": "í ího ímu í ím í ích ím í ích",
    "f": "í í í í í í ích ím í ích",
    "n": "í ího ímu í ím í ích ím í ích",
}
_YOUR: Final = {
    "m": "váš vašeho vašemu vašeho vašem vaši vašich vašim vaše vašich",
    "i": "váš vašeho vašemu váš vašem vaše vašich vašim vaše vašich",
    "f": "vaše vaší vaší vaši vaší vaše vašich vašim vaše vašich",
    "n": "vaše vašeho vašemu vaše vašem vaše vašich vašim vaše vašich",
}


class Form(NamedTuple):
    case: str = NOM
    plural: bool = False
    gender: str = "f"

    @property
    def place(self) -> int:
        """In a list of a word's forms."""
        return CASES.index(self.case) + len(CASES) * self.plural


class Phrase(str):
    """Words that can be formatted in any of the `CASES`, as in `f"{cards:acc}"`.

    Its `note` is put after the message that it is used in.
    """

    _decline: Callable[[str], str]
    note: str

    def __new__(cls, decline: Callable[[str], str], note: str = "") -> "Phrase":
        phrase = super().__new__(cls, decline(NOM))
        phrase._decline, phrase.note = decline, note
        return phrase

    def __format__(self, case: str) -> str:
        return self._decline(case) if case else str(self)


def czech_adjective(word: str, form: Form) -> str:
    if word == "váš":
        return _YOUR[form.gender].split()[form.place]
    ending = (_SOFT if word.endswith("í") else _HARD)[form.gender].split()[form.place]
    if word == "svůj":
        return word if ending == "ý" else f"sv{ending}"
    declined = word[:-1] + ending
    return declined.replace("skí", "ští").replace("ckí", "čtí")
