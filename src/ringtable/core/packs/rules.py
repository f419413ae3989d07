"""What a game lets a pack say, and how a pack's records are laid over the printed ones."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import Any, Final, TypeAlias, TypeVar

from ringtable.core.data import Json, JsonObject
from ringtable.core.language import Language
from ringtable.core.packs import ORIGIN
from ringtable.core.packs.files import MOST_DEPTH, line_of
from ringtable.core.packs.forms import (
    Converted,
    Nullable,
    Record,
    mapping,
    problems_in,
    read_entries,
)
from ringtable.core.packs.problems import BadPack, Problem
from ringtable.core.packs.scalars import Form, Invalid, Name, Number, Text, find
from ringtable.core.packs.summary import Summary
from ringtable.core.text.spelling import suggestion

FORMAT: Final = "ringtable-pack"
VERSION: Final = 1
MOST_RECORDS: Final = 300
MOST_PROBLEMS: Final = 20
MOST_STORED_BYTES: Final = 512 * 1024

NAMES: Final[Mapping[str, Form]] = {"name": Text(), "name_cs": Nullable(Text())}
"""The fields that name a record. A new one may leave out all but the first."""

T = TypeVar("T")
Records: TypeAlias = dict[str, dict[str, JsonObject]]
"""By section, then id, then field: the values as their forms read them."""
Faults: TypeAlias = Iterator[tuple[str, str]]
"""Of one record: each cause with its field, which is empty for the whole record."""


@dataclass(frozen=True)
class Section(Form):
    """The records of one kind. One with a single field is written as that field's value."""

    what: str
    fields: Mapping[str, Form]
    printed: Mapping[str, JsonObject]
    defaults: JsonObject | None = None
    """For what a new record may leave out besides Czech names. With `None`, none may be added."""

    @cached_property
    def _record(self) -> Record:
        return Record(self.fields)

    def read(self, data: Json) -> dict[str, JsonObject]:
        """By id: the fields that differ from the printed record's, or all of a new record's."""
        changes: dict[str, JsonObject] = {}
        entries = mapping(data, max(MOST_RECORDS, len(self.printed)))
        read_entries(entries, partial(self._read_entry, changes))
        return {key: changes[key] for key in sorted(changes) if changes[key]}

    def _read_entry(self, changes: dict[str, JsonObject], typed: Json, data: Json) -> None:
        key = Name(self.what, self.printed, may_be_new=self.defaults is not None).read(typed)
        if key in changes:
            raise Invalid("is given twice")
        changes[key] = {}
        record = self.read_record(data)
        if key in self.printed:
            given, printed = self._record.write(record), self._record.write(self.printed[key])
            changes[key] = {name: record[name] for name in given if given[name] != printed[name]}
            return
        unnamed = {name: None for name in self.fields if name.endswith("_cs")}
        changes[key] = unnamed | (self.defaults or {}) | record
        if missing := [name for name in self.fields if name not in changes[key]]:
            close = suggestion(key, self.printed) if len(changes) <= MOST_PROBLEMS else ""
            raise Invalid(f"a new {self.what} needs {', '.join(missing)}{close}")

    def read_record(self, data: Json) -> JsonObject:
        if _is_deeper(data, MOST_DEPTH - 2):
            raise Invalid(f"is nested over {MOST_DEPTH} deep")
        if len(self.fields) == 1:
            return {name: form.read(data) for name, form in self.fields.items()}
        return self._record.read(data)

    def write(self, value: Mapping[str, JsonObject]) -> JsonObject:
        written = {key: self._record.write(record) for key, record in value.items()}
        if len(self.fields) == 1:
            return {key: one for key, record in written.items() for one in record.values()}
        return written


@dataclass(frozen=True)
class PackRules:
    game: str
    sections: Mapping[str, Section]
    problems: Callable[[Records], Iterable[Problem]]
    """Given all records with the pack's laid over them: broken counts, references and the like."""
    sheet: Callable[[Records, Language], JsonObject] | None = None
    """What the game's page `correct.js` shows of those records."""
    content: Callable[[Records], Any] = lambda records: records
    """What the game makes of them."""
    summariser: type[Summary] = Summary

    @cached_property
    def content_with(self) -> Callable[[JsonObject], Any]:
        """Of a normalised pack."""
        return once_for_each_pack(lambda pack: self.content(self.records(pack)))

    @cached_property
    def _record(self) -> Record:
        return Record({**_HEAD.forms, "name": Text(), **self.sections})

    def export(self) -> JsonObject:
        """The whole printed content, as a pack that changes nothing."""
        return self._written("My pack", self.records({}))

    def normalise(self, data: Json) -> JsonObject:
        """The pack as a game stores it: just what differs. Raises `BadPack`."""
        _game_named(data, [self.game])
        with _refusing(data):
            given = self._record.read(data)
            pack = self._written(given.get("name", "Unnamed pack"), given)
            if _is_deeper(pack, MOST_DEPTH):
                raise Invalid(f"the pack is nested over {MOST_DEPTH} deep")
            records = self.records(pack)
        _refuse(data, self.problems(records))
        if len(json.dumps(pack)) > MOST_STORED_BYTES:
            raise BadPack(Problem((), f"its changes take over {MOST_STORED_BYTES // 1024} KB"))
        return pack

    def changes(self, pack: JsonObject) -> Records:
        """The fields that a normalised pack gives, in an order that JSON's cannot upset."""
        return {
            name: {key: section.read_record(r) for key, r in sorted(pack.get(name, {}).items())}
            for name, section in self.sections.items()
        }

    def records(self, pack: JsonObject) -> Records:
        """The printed records with a normalised pack's laid over them."""
        records = {name: dict(section.printed) for name, section in self.sections.items()}
        for name, changed in self.changes(pack).items():
            for key, record in changed.items():
                records[name][key] = records[name].get(key, {}) | record | {"origin": ORIGIN}
        return records

    def summary(self, pack: JsonObject, t: Language) -> list[str]:
        """A line for each record that a normalised pack changes or adds."""
        printed, records, lines = self.records({}), self.records(pack), []
        summary = self.summariser(printed, records, t)
        for name, changed in self.changes(pack).items():
            write = Record(self.sections[name].fields).write
            for key, record in changed.items():
                before = write(printed[name][key]) if key in printed[name] else None
                lines.append(summary.line(name, key, before, write(record)))
        return lines

    def _written(self, title: str, records: Records) -> JsonObject:
        pack = {"format": FORMAT, "version": VERSION, "game": self.game, "name": title}
        return pack | {n: s.write(records[n]) for n, s in self.sections.items() if records.get(n)}


def is_changed(record: JsonObject) -> bool:
    """Whether the pack has touched or added one of `PackRules.records`."""
    return record.get("origin") == ORIGIN


def changed(records: Mapping[str, JsonObject]) -> dict[str, JsonObject]:
    return {key: record for key, record in records.items() if is_changed(record)}


def located(section: str, key: str, faults: Iterable[tuple[str, str]]) -> list[Problem]:
    return [
        Problem((section, key, field) if field else (section, key), cause)
        for field, cause in dict.fromkeys(faults)
    ]


def id_clashes(
    ids: Mapping[tuple[str, str], list[str]],
    reserved: Iterable[str],
    blamed: Callable[[str, str], bool],
) -> Iterator[Problem]:
    """`ids` has, by section and key, the ids that each record takes in one name space."""
    uses = Counter([*reserved, *(one for own in ids.values() for one in own)])
    for path, own in ids.items():
        for one in [one for one in own if uses[one] > 1 and blamed(*path)]:
            yield Problem(path, f"the id {one} belongs to something else in the game")


def once_for_each_pack(make: Callable[[JsonObject], T]) -> Callable[[JsonObject], T]:
    """Games with equal packs share what is made of them."""
    made = lru_cache(maxsize=128)(lambda text: make(json.loads(text)))
    return lambda pack: made(json.dumps(pack, sort_keys=True))


def rules_for(data: Json, games: list[str], rules: Callable[[str], PackRules]) -> PackRules:
    """Those of the game that a pack names. Raises `BadPack`."""
    if not (game := _game_named(data, games)):
        raise BadPack(Problem((), "the pack lacks game, such as `game: wotr`"))
    with _refusing(data, "game"):
        return rules(game)


def _readable(version: int) -> int:
    if version > VERSION:
        raise Invalid(f"this Ringtable reads version {VERSION}, not {version}: upgrade it")
    return version


_HEAD: Final = Record(
    {
        "format": Name("format", [FORMAT]),
        "version": Converted(Number(1, 999), _readable),
        "game": Text(),
    }
)


def _game_named(data: Json, games: list[str]) -> str | None:
    """The head comes first, since a later version may have fields that this one does not."""
    with _refusing(data):
        if not isinstance(data, dict):
            raise Invalid("this is not a pack: it must be a mapping with game, name and records")
        head = _HEAD.read({k: value for k, value in mapping(data).items() if find(k, _HEAD.forms)})
    with _refusing(data, "game"):
        return Name("game", games).read(head["game"]) if "game" in head else None


def _is_deeper(data: Json, most: int) -> bool:
    """It goes level by level, so even data that holds itself comes to an end."""
    level = [data]
    for _ in range(most):
        holders = {id(one): one for one in level if isinstance(one, dict | list | tuple)}.values()
        level = [part for it in holders for part in (it.values() if isinstance(it, dict) else it)]
    return any(isinstance(one, dict | list | tuple) for one in level)


@contextmanager
def _refusing(data: Json, *path: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        _refuse(data, problems_in(error, *path))


def _refuse(data: Json, problems: Iterable[Problem]) -> None:
    """If there are any. One check tells of many."""
    if found := list(islice(problems, MOST_PROBLEMS)):
        raise BadPack(*[replace(one, line=line_of(data, one.path)) for one in found]) from None
