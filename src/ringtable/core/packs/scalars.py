"""The forms of single values. Card words name these as their limits, so this module stays light.

The field decides the type, so a name may be `No` or `1984`, and a number may be quoted.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, Final

from ringtable.core.data import Json, JsonObject, to_json
from ringtable.core.language import N_
from ringtable.core.text.spelling import LONGEST_TEXT, slug

_FLAGS: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Invalid(ValueError):
    """With `values`, the cause is a message to translate. `key` is the part that is wrong."""

    def __init__(self, cause: str, values: JsonObject | None = None) -> None:
        super().__init__(cause)
        self.values = values
        self.key: object = None


class Misspelt(Invalid):
    """The closest of the names is slow to find, so that waits until the problem is told."""

    def __init__(self, what: str, given: str, names: Collection[str]) -> None:
        super().__init__(what)
        self.lookup = (what, given, names)


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    return slug(name).replace("-", "")


def find(given: Json, names: Collection[str]) -> str | None:
    """The name that was meant, whatever the letter case, accents and separators."""
    if not isinstance(given, str):
        return None
    if given in names:
        return given
    letters = _letters(given[: 2 * LONGEST_TEXT])
    return next((name for name in names if _letters(name) == letters), None)


class Form(ABC):
    """How one type of value is written."""

    @abstractmethod
    def read(self, data: Json) -> Any:
        """Raises `ValueError`."""

    def write(self, value: Any) -> Json:
        """The one way of writing it, so that equal means unchanged."""
        return to_json(value)


class Text(Form):
    def __init__(self, longest: int = LONGEST_TEXT) -> None:
        self.longest = longest

    def read(self, data: Json) -> str:
        if type(data) not in (str, int):
            raise Invalid("has no value" if data is None else "must be one piece of text")
        text = unicodedata.normalize("NFC", " ".join(str(data).split()))
        if not 0 < len(text) <= self.longest:
            raise Invalid(N_("must have 1 to {longest} characters"), {"longest": self.longest})
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise Invalid(N_("has a character that cannot be shown"), {})
        return text


class Flag(Form):
    def read(self, data: Json) -> bool:
        if (flag := _FLAGS.get(_typed(data).lower())) is None:
            raise Invalid("must be true or false")
        return flag


class Number(Form):
    """One of the `names` may stand in its place."""

    def __init__(self, least: int, most: int, names: Sequence[str] = ()) -> None:
        self.least, self.most, self.names = least, most, names

    def read(self, data: Json) -> int | str:
        text = _typed(data).replace("−", "-")
        whole = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0+)?", text)
        if whole and self.least <= int(whole[1]) <= self.most:
            return int(whole[1])
        if name := find(data, self.names):
            return name
        if self.names and not text[-1:].isdigit():
            raise Invalid(f"must be a number or one of: {', '.join(self.names)}")
        message = N_("must be a whole number from {least} to {most}")
        if text:
            message = N_("must be a whole number from {least} to {most}, not {given}")
        raise Invalid(message, {"least": self.least, "most": self.most, "given": repr(text[:20])})


class Name(Form):
    """If it `may_be_new`, a pack may add such records, and the game checks it once it has all."""

    def __init__(self, what: str, names: Collection[str], may_be_new: bool = False) -> None:
        self.what, self.names, self.may_be_new = what, names, may_be_new

    def read(self, data: Json) -> str:
        text = Text().read(data)
        if name := find(text, self.names):
            return name
        if not self.may_be_new:
            raise Misspelt(self.what, text, self.names)
        name = slug(text)
        if not name or not name.isascii() or len(name) > LONGEST_TEXT:
            raise Invalid("an id is made of Latin letters, digits and hyphens")
        return name


def _typed(data: Json) -> str:
    return str(data).strip() if isinstance(data, str | int | float) else ""
