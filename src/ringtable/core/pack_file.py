"""A pack's file, as people save it: bytes to plain data, and back."""

import json
import re
from collections.abc import Iterator
from typing import Any, Final

import yaml

from ringtable.core.data import Json, JsonObject
from ringtable.core.errors import RingtableError
from ringtable.core.pack_values import MOST_DEPTH, LinedDict, LinedList
from ringtable.core.text_file import tidied, unicode_text

MOST_BYTES: Final = 1024 * 1024
MOST_VALUES: Final = 100_000
"""With every alias counted as all that it stands for."""

_CZECH: Final = frozenset("čďěňřťůČĎĚŇŘŤŮ")
_LOADER: Final = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP: Final = f"it is nested over {MOST_DEPTH} deep"


class UnreadablePack(RingtableError, ValueError):
    """The file is not YAML or JSON, or is beyond a limit."""


def parse(content: bytes) -> Json:
    """YAML's scalars stay text, since only the field knows whether `no` is a name or a flag."""
    if len(content) > MOST_BYTES:
        raise UnreadablePack("it is larger than 1 MB")
    text = tidied(_decode(content))
    fault = None
    if text.lstrip().startswith(("{", "//", "/*")):
        try:
            return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_int)
        except RecursionError:
            raise UnreadablePack(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            comment = text.startswith(("//", "/*"), error.pos)
            cause = "it cannot have comments" if comment else error.msg
            fault = f"line {error.lineno}: bad JSON: {cause}"
    try:
        return _Yaml(text).document()
    except yaml.YAMLError as error:
        raise UnreadablePack(fault or _yaml_fault(error, text)) from None


def _decode(content: bytes) -> str:
    try:
        text = unicode_text(content)
    except UnicodeDecodeError:
        raise UnreadablePack("it is not text; save it as UTF-8") from None
    return _decode_windows(content) if text is None else text


def _decode_windows(content: bytes) -> str:
    """Western or Central European. Where the two differ, the Czech fields tell which."""
    western, central = content.decode("cp1252", "replace"), content.decode("cp1250", "replace")
    doubtful = [
        (number, line)
        for number, (other, line) in enumerate(
            zip(western.split("\n"), central.split("\n"), strict=True), 1
        )
        if not line.lstrip().startswith("#")
        and any(a != b and b in _CZECH for a, b in zip(other, line, strict=True))
    ]
    czech = any(re.search(r"(?i)[_-]cs\b", line) for _, line in doubtful)
    if doubtful and not czech:
        number = doubtful[0][0]
        raise UnreadablePack(f"line {number}: its encoding cannot be told; save it as UTF-8")
    text = central if czech else western
    if "\ufffd" in text:
        raise UnreadablePack("it is not text; save it as UTF-8")
    return text


def _short_int(digits: str) -> int | str:
    return int(digits) if len(digits) < 20 else digits


def _without_repeats(pairs: list[tuple[str, Json]]) -> JsonObject:
    found: JsonObject = {}
    for key, value in pairs:
        if key in found:
            raise UnreadablePack(f"{key[:80]!r} is given twice")
        found[key] = value
    return found


def _yaml_fault(error: yaml.YAMLError, text: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return "it is not text; save it as UTF-8"
    number, cause = error.problem_mark.line, error.problem or ""
    if "nesting depth" in cause:
        return _TOO_DEEP
    if re.match(r" *\t", "".join(text.split("\n")[number : number + 1])):
        cause = "indent with spaces, not tabs"
    elif cause.startswith("mapping values"):
        cause = "check the indentation, and put text that holds a colon in quotes"
    return f"line {number + 1}: bad YAML: {cause}"


class _Yaml:
    """Builds data from the parser's events, so no tag makes an object and no alias is copied."""

    def __init__(self, text: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Json, int]] = {}
        self._values = 0

    def document(self) -> Json:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if found is not None and getattr(event, "value", None) != "":
                    raise _at(event, "a second document begins; a file holds one pack")
                found = self._value(event, 0) if found is None else found
        return found

    def _value(self, event: Any, depth: int) -> Json:
        before = self._values
        data: Json
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _at(event, f"*{str(event.anchor)[:80]} names no finished anchor")
            data, size = self._anchors[event.anchor]
            self._count(event, size)
            return data
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|bool|seq|map)", event.tag):
            raise _at(event, "a pack has no tags; put text that begins with ! in quotes")
        # Long text weighs more, since each alias of it is read again.
        self._count(event, 1 + len(getattr(event, "value", "")) // 50)
        if isinstance(event, yaml.ScalarEvent):
            empty = not event.style and event.value in ("", "~", "null", "Null", "NULL")
            data = None if empty else event.value
        elif depth >= MOST_DEPTH:
            raise _at(event, _TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = LinedList()
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                data.lines[len(data)] = item.start_mark.line + 1
                data.append(self._value(item, depth + 1))
        else:
            data = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = data, self._values - before
        return data

    def _mapping(self, depth: int) -> LinedDict:
        found, merged = LinedDict(), []
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, value = self._value(event, depth), self._value(next(self._events), depth)
            if not isinstance(key, str):
                raise _at(event, "a key must be text")
            if key in found:
                raise _at(event, f"{key[:80]!r} is given twice, first on line {found.lines[key]}")
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
                if not all(isinstance(other, LinedDict) for other in merged):
                    raise _at(event, "<< takes a mapping")
            else:
                found[key], found.lines[key] = value, event.start_mark.line + 1
        for other in merged:
            for key in other:
                if key not in found:
                    found[key], found.lines[key] = other[key], other.lines[key]
        return found

    def _count(self, event: Any, values: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise _at(event, f"it holds over {MOST_VALUES} values, counting those of its aliases")


def _at(event: Any, cause: str) -> UnreadablePack:
    return UnreadablePack(f"line {event.start_mark.line + 1}: {cause}")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _sequence(dumper: _Dumper, items: list[Json]) -> yaml.Node:
    flat = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


_Dumper.add_representer(list, _sequence)


def as_yaml(pack: JsonObject) -> str:
    note = "# A record or field that is left out stays as printed. See docs/content-packs.md.\n"
    return note + yaml.dump(pack, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def as_json(pack: JsonObject) -> str:
    return json.dumps(pack, ensure_ascii=False, indent=2) + "\n"
