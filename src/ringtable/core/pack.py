"""Content packs: a user's corrections and additions to a game's records (docs/content-packs.md)."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Final, TypeAlias, TypeVar

from ringtable.core import registry
from ringtable.core.data import Json, JsonObject, to_json
from ringtable.core.errors import BadOption
from ringtable.core.language import Language
from ringtable.core.pack_values import MOST_DEPTH, BadPack, Problem, Value, find, suggestion

FORMAT: Final = "ringtable-pack"
VERSION: Final = 1
ORIGIN: Final = "pack"
"""The `origin` of whatever a pack has changed or added."""
MOST_RECORDS: Final = 300
MOST_PROBLEMS: Final = 20
MOST_STORED_BYTES: Final = 512 * 1024
_HEAD: Final = ("format", "version", "game", "name")

NAMES: Final[Mapping[str, Callable[[Value], Json]]] = {
    "name": Value.text,
    "name_cs": lambda value: None if value.data is None else value.text(),
}
"""The fields that name a record. A new one may leave out all but the first."""

T = TypeVar("T")
Records: TypeAlias = dict[str, dict[str, JsonObject]]
"""By section, then id, then field."""


@dataclass(frozen=True, slots=True)
class Section:
    """One kind of record. With a single field, a record is written as that field's value."""

    what: str
    fields: Mapping[str, Callable[[Value], Json]]
    """Each reads a value and returns the one way of writing it, so that equal means unchanged."""
    printed: Mapping[str, JsonObject]
    may_add: bool = False
    defaults: JsonObject = field(default_factory=dict)
    """For the fields that a new record may leave out."""

    def is_printed(self, key: str, record: JsonObject) -> bool:
        """Whether one of `PackRules.records` is untouched by the pack."""
        return record is self.printed.get(key)

    def read(self, record: Value) -> dict[str, Value]:
        if len(self.fields) == 1:
            return dict.fromkeys(self.fields, record)
        return record.fields(list(self.fields))

    def write(self, record: JsonObject) -> Json:
        ordered = {name: to_json(record[name]) for name in self.fields if name in record}
        return next(iter(ordered.values())) if len(self.fields) == 1 else ordered


@dataclass(frozen=True, slots=True)
class PackRules:
    """What a game lets a pack say."""

    game: str
    sections: Mapping[str, Section]
    problems: Callable[[Records], Iterable[Problem]]
    """Given all records with the pack's laid over them: broken counts, references and the like."""
    sheet: Callable[[Records, Language], JsonObject] | None = None
    """What the game's page `correct.js` shows of those records."""

    def export(self) -> JsonObject:
        """The whole printed content, as a pack that changes nothing."""
        return self._written("My pack", {n: dict(s.printed) for n, s in self.sections.items()})

    def normalise(self, data: Json) -> JsonObject:
        """The pack as a game stores it: just what differs. Raises `BadPack`."""
        given = _whole(data).fields([*_HEAD, *self.sections])
        if "game" in given:
            given["game"].one_of([self.game], "game")
        reading = _Reading()
        name = "Unnamed pack"
        if "name" in given:
            with reading.noting():
                name = given["name"].text()
        changes = {
            n: reading.section(n, s, given[n]) for n, s in self.sections.items() if n in given
        }
        pack = self._written(name, changes)
        if not reading.problems:
            for problem in self.problems(self.records(pack)):
                reading.note(problem)
        if reading.problems:
            raise BadPack(*reading.problems)
        if _depth(pack) > MOST_DEPTH:
            raise BadPack(Problem((), f"the pack is nested over {MOST_DEPTH} deep"))
        if len(json.dumps(pack)) > MOST_STORED_BYTES:
            raise BadPack(Problem((), f"its changes take over {MOST_STORED_BYTES // 1024} KB"))
        return pack

    def changes(self, pack: JsonObject) -> Records:
        """The fields that a normalised pack gives, in an order that JSON's cannot upset."""
        return {
            name: {
                key: {f: value.data for f, value in section.read(Value(record)).items()}
                for key, record in sorted(pack.get(name, {}).items())
            }
            for name, section in self.sections.items()
        }

    def records(self, pack: JsonObject) -> Records:
        """The printed records with a normalised pack's laid over them."""
        records = {name: dict(section.printed) for name, section in self.sections.items()}
        for name, changed in self.changes(pack).items():
            for key, record in changed.items():
                records[name][key] = records[name].get(key, {}) | record
        return records

    def summary(self, pack: JsonObject, t: Language) -> list[str]:
        """A line for each record that a normalised pack changes or adds."""
        return [
            t("{record}: changes {fields}", record=f"{name}.{key}", fields=", ".join(record))
            if key in self.sections[name].printed
            else t("{record}: new", record=f"{name}.{key}")
            for name, changed in self.changes(pack).items()
            for key, record in changed.items()
        ]

    def _written(self, title: str, records: Records) -> JsonObject:
        pack = {"format": FORMAT, "version": VERSION, "game": self.game, "name": title}
        return pack | {
            name: {key: self.sections[name].write(record) for key, record in found.items()}
            for name, found in records.items()
            if found
        }


def name_in(record: JsonObject, code: str) -> str:
    """A record's name in a language, or else its English one."""
    return str(record.get(f"name_{code}") or record["name"])


def once_for_each_pack(make: Callable[[JsonObject], T]) -> Callable[[JsonObject], T]:
    """Games with equal packs share what is made of them."""
    made = lru_cache(maxsize=128)(lambda text: make(json.loads(text)))
    return lambda pack: made(json.dumps(pack, sort_keys=True))


def read_pack(data: Json) -> JsonObject:
    """Normalise a pack for the game that it names. Raises `BadPack`."""
    whole = _whole(data)
    game = _head(whole).get("game") or whole.refuse("the pack lacks game, such as `game: wotr`")
    rules = registry.game(game.one_of(registry.game_ids(), "game"))
    try:
        pack_rules = rules.pack_rules()
    except BadOption as error:
        game.refuse(str(error))
    return pack_rules.normalise(data)


def _head(whole: Value) -> dict[str, Value]:
    return {name: value for key, value in whole.entries(100) if (name := find(key.text(), _HEAD))}


def _whole(data: Json) -> Value:
    """The format comes first, since a later version may have fields that this one does not."""
    whole = Value(data)
    if not isinstance(data, dict):
        whole.refuse("this is not a pack: it must be a mapping with game, name and records")
    head = _head(whole)
    if "format" in head:
        head["format"].one_of([FORMAT], "format")
    if "version" in head and (version := head["version"].number(1, 999)) > VERSION:
        head["version"].refuse(f"this Ringtable reads version {VERSION}, not {version}: upgrade it")
    return whole


def _depth(data: Json) -> int:
    if not isinstance(data, dict | list):
        return 0
    return 1 + max(map(_depth, data.values() if isinstance(data, dict) else data), default=0)


class _Reading:
    """Goes on after a problem, so that one check tells of many."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._lines: dict[tuple[str, ...], int | None] = {}

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except BadPack as error:
            if len(self.problems) >= MOST_PROBLEMS:
                raise BadPack(*self.problems) from None
            self.problems += error.problems

    def note(self, problem: Problem) -> None:
        lines = [self._lines.get(problem.path[:length]) for length in (3, 2, 1)]
        with self.noting():
            raise BadPack(replace(problem, line=next(filter(None, lines), None)))

    def section(self, name: str, section: Section, given: Value) -> dict[str, JsonObject]:
        self._lines[name,] = given.line
        found: dict[str, JsonObject] = {}
        known = section.printed
        with self.noting():
            for key, record in given.entries(max(MOST_RECORDS, len(known))):
                with self.noting():
                    one = key.id(known) if section.may_add else key.one_of(known, section.what)
                    if one in found:
                        key.refuse("is given twice")
                    found[one] = self._record(name, section, one, record)
        return {key: record for key, record in sorted(found.items()) if record}

    def _record(self, name: str, section: Section, key: str, given: Value) -> JsonObject:
        self._lines[name, key] = given.line
        values, printed = section.read(given), section.printed.get(key)
        record = {}
        if printed is None:
            record = dict(section.defaults)
            if missing := [f for f in section.fields if f not in values and f not in record]:
                close = suggestion(key, section.printed)
                given.refuse(f"a new {section.what} needs {', '.join(missing)}{close}")
        for field_name, value in values.items():
            self._lines[name, key, field_name] = value.line
            with self.noting():
                read = section.fields[field_name](value)
                if printed is None or read != printed[field_name]:
                    record[field_name] = read
        return record
