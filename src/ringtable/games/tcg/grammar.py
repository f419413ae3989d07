"""Case, number, gender and word order, for a language that declines."""

import re
from collections.abc import Callable
from typing import Final, Literal, NamedTuple, TypeAlias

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
_THAT: Final = {
    "m": "ten toho tomu toho tom ti těch těm ty těch",
    "i": "ten toho tomu ten tom ty těch těm ty těch",
    "f": "ta té té tu té ty těch těm ty těch",
    "n": "to toho tomu to tom ta těch těm ta těch",
}
_MENDS: Final = (
    (re.compile(r"\b(pak|Potom|buď|nebo|jinak|toho|nakonec) (\w+te) si\b"), r"\1 si \2"),
    (re.compile(r"\b(jinak|toho) (\w+) se\b"), r"\1 se \2"),
    (re.compile(r"\b(musí|smí) si\b"), r"si \1"),
    (re.compile(r"\bz (?=[sšzž])"), "ze "),
)

Place: TypeAlias = Literal["first", "after-conjunction", "after-clause"]
"""Where a clause stands."""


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


class Referent(NamedTuple):
    """What a pronoun is called."""

    phrase: str
    gender: str
    near: bool = False
    """No other card competes with it, so a subject can be a bare "it"."""
    yours: bool = False


class Figure(NamedTuple):
    """An amount as it is said: 2 "for each burden" ("6 at most")."""

    number: int | str
    unit: str = ""
    remarks: tuple[str, ...] = ()

    @property
    def note(self) -> str:
        remarks = f" ({'; '.join(self.remarks)})" if self.remarks else ""
        return f"{self.unit}{remarks}".strip()

    def remarked(self, remark: str) -> "Figure":
        return self._replace(remarks=(*self.remarks, remark))


def czech_clause(subject: str, predicate: str, place: Place) -> str:
    """A predicate is given as it would follow its subject: "se účastní soubojů"."""
    words = predicate.split(" ")
    if place == "after-clause":
        verb = 2 if words[0] == "se" else 1
        front, rest = words[:verb][::-1], words[verb:]
    else:
        verb = place == "after-conjunction" and words[0] in ("je", "není", "se", "má")
        front, rest = words[:verb], words[verb:]
    return " ".join(filter(None, [*front, subject, *rest]))


def czech_joints(text: str) -> str:
    """Mends where two messages meet: "si" and "se" come second in a clause, and "z" may be "ze"."""
    for pattern, mended in _MENDS:
        text = pattern.sub(mended, text)
    return text


def czech_adjective(word: str, form: Form) -> str:
    if word in ("váš", "ten"):
        return (_YOUR if word == "váš" else _THAT)[form.gender].split()[form.place]
    ending = (_SOFT if word.endswith("í") else _HARD)[form.gender].split()[form.place]
    if word == "svůj":
        return word if ending == "ý" else f"sv{ending}"
    declined = word[:-1] + ending
    return declined.replace("skí", "ští").replace("ckí", "čtí")
