"""One value of a pack with its place in the file, and the errors that name that place."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Final, NoReturn

from ringtable.core.data import Json
from ringtable.core.errors import BadOption
from ringtable.core.language import N_, Language

MOST_DEPTH: Final = 24
"""It leaves room for the request or the record that carries a pack."""
LONGEST_TEXT: Final = 80
_FLAGS: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Problem:
    path: tuple[str, ...]
    """Section, record, field and on into the field, as far as the problem is known to lie."""
    cause: str
    line: int | None = None
    message: str = field(default="", compare=False)
    values: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @classmethod
    def told(cls, path: tuple[str, ...], message: str, **values: Any) -> "Problem":
        """One that a form can show in its reader's language. A value may be a dict by language."""
        return cls(path, message.format(**_spoken(values, "en")), None, message, values)

    def cause_in(self, t: Language) -> str:
        return t(self.message, **_spoken(self.values, t.code)) if self.message else self.cause

    def __str__(self) -> str:
        parts = [f"line {self.line}" if self.line else "", ".".join(self.path), self.cause]
        return ": ".join(filter(None, parts))


def _spoken(values: Mapping[str, Any], code: str) -> dict[str, Any]:
    return {name: one[code] if isinstance(one, dict) else one for name, one in values.items()}


class BadPack(BadOption):
    """The pack is not acceptable. The message is the first of its `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        more = len(self.problems) - 1
        return f"{self.problems[0]}" + (f" (and {more} more)" if more else "")


class LinedDict(dict[str, Any]):
    """A mapping from a YAML file, which knows the line of each key."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


class LinedList(list[Any]):
    def __init__(self) -> None:
        self.lines: dict[int, int] = {}


def slug(text: str) -> str:
    """`Helm's Deep` and `HELMS_DEEP` are both `helms-deep`."""
    plain = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return "-".join(re.findall(r"[^\W_]+", plain))


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    return slug(name).replace("-", "")


def find(given: str, names: Collection[str]) -> str | None:
    """The name that was meant, whatever the letter case, accents and separators."""
    if given in names:
        return given
    letters = _letters(given[: 2 * LONGEST_TEXT])
    return next((name for name in names if _letters(name) == letters), None)


def suggestion(given: str, names: Collection[str]) -> str:
    close = get_close_matches(slug(given[:LONGEST_TEXT]), list(names), n=1)
    return "".join(f"; is it {name}?" for name in close)


def unknown(what: str, given: str, names: Collection[str]) -> str:
    listed = f"; there are: {', '.join(names)}" if 0 < len(names) <= 10 else ""
    return f"unknown {what} {given[:LONGEST_TEXT]!r}{suggestion(given, names) or listed}"


@dataclass(frozen=True, slots=True)
class Value:
    """Each method returns the data as one type, or raises `BadPack`.

    The field decides the type, so a name may be `No` or `1984`, and a number may be quoted.
    """

    data: Json
    path: tuple[str, ...] = ()
    line: int | None = None

    def refuse(self, cause: str) -> NoReturn:
        raise BadPack(Problem(self.path, cause, self.line))

    def _tell(self, message: str, **values: Any) -> NoReturn:
        raise BadPack(replace(Problem.told(self.path, message, **values), line=self.line))

    def text(self, longest: int = LONGEST_TEXT) -> str:
        if self.data is None:
            self.refuse("has no value")
        if type(self.data) not in (str, int):
            self.refuse("must be one piece of text")
        text = unicodedata.normalize("NFC", " ".join(str(self.data).split()))
        if not 0 < len(text) <= longest:
            self._tell(N_("must have 1 to {longest} characters"), longest=longest)
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            self._tell(N_("has a character that cannot be shown"))
        return text

    def number(self, least: int, most: int) -> int:
        text = str(self.data).strip().replace("−", "-") if self.is_scalar else ""
        whole = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0+)?", text)
        if not whole or not least <= int(whole[1]) <= most:
            message = N_("must be a whole number from {least} to {most}")
            if text:
                message = N_("must be a whole number from {least} to {most}, not {given}")
            self._tell(message, least=least, most=most, given=repr(text[:20]))
        return int(whole[1])

    def flag(self) -> bool:
        flag = _FLAGS.get(str(self.data).strip().lower()) if self.is_scalar else None
        if flag is None:
            self.refuse("must be true or false")
        return flag

    def one_of(self, names: Collection[str], what: str) -> str:
        text = self.text()
        return find(text, names) or self.refuse(unknown(what, text, names))

    def id(self, known: Collection[str] = ()) -> str:
        """One of the known ids, or a new one."""
        text = self.text()
        name = find(text, known) or slug(text)
        if not name or not name.isascii() or len(name) > LONGEST_TEXT:
            self.refuse("an id is made of Latin letters, digits and hyphens")
        return name

    @property
    def is_scalar(self) -> bool:
        return isinstance(self.data, str | int | float)

    def items(self, most: int) -> list["Value"]:
        """A lone value is a list of one."""
        if not isinstance(self.data, list | tuple):
            return [] if self.data is None else [self]
        if len(self.data) > most:
            self.refuse(f"may have {most} items at most")
        return [self._part(index, str(index + 1)) for index in range(len(self.data))]

    def entries(self, most: int) -> list[tuple["Value", "Value"]]:
        """The keys and values of a mapping."""
        if self.data is None:
            return []
        if not isinstance(self.data, dict):
            self.refuse("must be a mapping, written as `name: value`")
        if len(self.data) > most:
            self.refuse(f"may have {most} entries at most")
        parts = [(key, self._part(key, _label(key))) for key in self.data]
        return [(Value(key, part.path, part.line), part) for key, part in parts]

    def fields(self, names: Sequence[str], required: Collection[str] = ()) -> dict[str, "Value"]:
        found = {}
        for key, value in self.entries(100):
            name = key.one_of(names, "field")
            if name in found:
                key.refuse("is given twice")
            found[name] = value
        if missing := [name for name in required if name not in found]:
            self.refuse(f"lacks {', '.join(missing)}")
        return found

    def _part(self, key: Any, label: str) -> "Value":
        if len(self.path) >= MOST_DEPTH:
            raise BadPack(Problem(self.path[:3], f"is nested over {MOST_DEPTH} deep", self.line))
        line = getattr(self.data, "lines", {}).get(key, self.line)
        return Value(self.data[key], (*self.path, label), line)


def _label(key: object) -> str:
    return repr(str(key)[:LONGEST_TEXT])[1:-1]
