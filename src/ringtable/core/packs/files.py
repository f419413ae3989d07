"""A pack's file, as people save it: bytes to plain data, and back."""

import json
import re
from collections.abc import Sequence
from typing import Any, ClassVar, Final

import yaml
from yaml.composer import Composer

from ringtable.core.data import Json, JsonObject
from ringtable.core.errors import RingtableError
from ringtable.core.packs.scalars import find
from ringtable.core.text.decoding import NOT_TEXT, readings

MOST_BYTES: Final = 1024 * 1024
MOST_VALUES: Final = 100_000
"""With every alias counted as all that it stands for."""
MOST_DEPTH: Final = 24
"""It leaves room for the request or the record that carries a pack."""

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG: Final = "tag:yaml.org,2002:"
_TOO_DEEP: Final = f"it is nested over {MOST_DEPTH} deep"


class UnreadablePack(RingtableError, ValueError):
    """The file is not YAML or JSON, or is beyond a limit."""


class _Document(dict[str, Any]):
    node: yaml.Node


def line_of(data: Json, path: Sequence[str]) -> int | None:
    """In what `parse` has read from YAML: the line of the path's last step that the file has."""
    line, node = None, getattr(data, "node", None)
    for step in path:
        parts = {}
        if isinstance(node, yaml.MappingNode):
            parts = {key.value: (_line(key), value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            parts = {str(nth): (_line(item), item) for nth, item in enumerate(node.value, 1)}
        line, node = parts.get(find(step, parts), (line, None))
    return line


def parse(content: bytes) -> Json:
    """YAML's scalars stay text, since only the field knows whether `no` is a name or a flag."""
    if len(content) > MOST_BYTES:
        raise UnreadablePack("it is larger than 1 MB")
    if not (texts := readings(content)):
        raise UnreadablePack(NOT_TEXT)
    try:
        return _document(_western_or_czech(texts) if texts[1:] else texts[0])
    except RecursionError:
        raise UnreadablePack(_TOO_DEEP) from None


def _western_or_czech(texts: list[str]) -> str:
    """Of a file that fits both code pages. Czech letters belong in the Czech fields."""
    central, western = sorted(texts, key=lambda text: len(text.encode("cp1252", "ignore")))
    czech = [
        (number, line)
        for number, line in enumerate(central.split("\n"), 1)
        if re.search("(?i)[čďěňřťů]", line) and not line.lstrip().startswith("#")
    ]
    if czech and not any(re.search(r"(?i)[_-]cs\b", line) for _, line in czech):
        raise UnreadablePack(f"line {czech[0][0]}: its encoding cannot be told; save it as UTF-8")
    return central if czech else western


def _document(text: str) -> Json:
    fault = None
    if text.lstrip().startswith(("{", "//", "/*")):
        try:
            return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_int)
        except json.JSONDecodeError as error:
            comment = text.startswith(("//", "/*"), error.pos)
            cause = "it cannot have comments" if comment else error.msg
            fault = f"line {error.lineno}: bad JSON: {cause}"
    try:
        return _Loader(text).pack()
    except yaml.YAMLError as error:
        raise UnreadablePack(fault or _yaml_fault(error, text)) from None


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
        return NOT_TEXT
    number, cause = error.problem_mark.line, error.problem or ""
    if "nesting depth" in cause:
        return _TOO_DEEP
    if re.match(r" *\t", "".join(text.split("\n")[number : number + 1])):
        cause = "indent with spaces, not tabs"
    elif "for merging" in cause:
        cause = "<< takes a mapping"
    elif cause.startswith("mapping values"):
        cause = "check the indentation, and put text that holds a colon in quotes"
    return f"line {number + 1}: bad YAML: {cause}"


class _Guard(Composer):
    """Refuses, while the file is still being read, what would be too much work or is no data."""

    def __init__(self) -> None:
        self.anchors = {}
        self._sizes: dict[str, int] = {}
        self._depth = self._values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        event, before = self.peek_event(), self._values  # type: ignore[attr-defined]
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._sizes:
                raise _at(event, f"*{str(event.anchor)[:80]} names no finished anchor")
            self._count(event, self._sizes[event.anchor])
            return super().compose_node(parent, index)
        if event.tag and not re.fullmatch(f"{_TAG}(str|int|bool|seq|map)", event.tag):
            raise _at(event, "a pack has no tags; put text that begins with ! in quotes")
        event.tag = None
        if self._depth >= MOST_DEPTH and not isinstance(event, yaml.ScalarEvent):
            raise _at(event, _TOO_DEEP)
        # Long text weighs more, since each alias of it is read again.
        self._count(event, 1 + len(getattr(event, "value", "")) // 50)
        # YAML lets an anchor be defined again, which PyYAML would refuse.
        self.anchors.pop(event.anchor, None)
        self._sizes.pop(event.anchor, None)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        self._sizes[event.anchor] = self._values - before
        return node

    def compose_mapping_node(self, anchor: Any) -> Any:
        node = super().compose_mapping_node(anchor)
        lines: dict[str, int] = {}
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.tag == f"{_TAG}null":
                raise _at(key, "a key must be text")
            if key.value in lines and key.value != "<<":
                first = lines[key.value]
                raise _at(key, f"{key.value[:80]!r} is given twice, first on line {first}")
            lines[key.value] = _line(key)
        if "<<" in lines:
            # PyYAML would heed only the last of several `<<`, so they become one list.
            merged = [value for key, value in node.value if key.value == "<<"]
            items = [one for it in merged for one in (it.value if it.id == "sequence" else [it])]
            merge = yaml.ScalarNode(f"{_TAG}merge", "<<"), yaml.SequenceNode(f"{_TAG}seq", items)
            node.value = [merge, *[pair for pair in node.value if pair[0].value != "<<"]]
        return node

    def _count(self, event: Any, values: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise _at(event, f"it holds over {MOST_VALUES} values, counting those of its aliases")


class _Loader(_Guard, _SafeLoader):  # type: ignore[misc]
    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {}

    def __init__(self, text: str) -> None:
        _SafeLoader.__init__(self, text)
        _Guard.__init__(self)

    def pack(self) -> Json:
        data = None
        while self.check_node() and (node := self.get_node()):
            if data is not None and node.value != "":
                raise _at(node, "a second document begins; a file holds one pack")
            if data is None and isinstance(data := self.construct_document(node), dict):
                data = _Document(data)
                data.node = node
        return data


_Loader.add_implicit_resolver(f"{_TAG}null", re.compile(r"(~|null|Null|NULL|)\Z"), None)


def _line(node: Any) -> int:
    return int(node.start_mark.line) + 1


def _at(node: Any, cause: str) -> UnreadablePack:
    return UnreadablePack(f"line {_line(node)}: {cause}")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _sequence(dumper: _Dumper, items: list[Json]) -> yaml.Node:
    flat = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence(f"{_TAG}seq", items, flow_style=flat)


_Dumper.add_representer(list, _sequence)


def as_yaml(pack: JsonObject) -> str:
    note = "# A record or field that is left out stays as printed. See docs/content-packs.md.\n"
    return note + yaml.dump(pack, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def as_json(pack: JsonObject) -> str:
    return json.dumps(pack, ensure_ascii=False, indent=2) + "\n"
