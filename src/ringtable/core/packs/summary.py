"""What a pack changes, in words."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from ringtable.core.data import Json, JsonObject
from ringtable.core.language import Language

_Records: TypeAlias = Mapping[str, Mapping[str, JsonObject]]


class Summary:
    """It calls fields as a pack's file does. A game whose form writes packs has words for them."""

    def __init__(self, printed: _Records, records: _Records, language: Language) -> None:
        self.printed, self.records, self.language = printed, records, language

    def line(self, section: str, key: str, before: JsonObject | None, after: JsonObject) -> str:
        """`before` and `after` are the changed fields as a pack writes them."""
        if before is None:
            changes = [self.added(section, key)]
        else:
            changes = [
                change
                for field, value in after.items()
                for change in self.changes(section, key, field, before[field], value)
            ]
        return f"{self.title(section, key)}: {'; '.join(changes)}"

    def title(self, section: str, key: str) -> str:
        record = self.printed[section].get(key) or self.records[section][key]
        return str(record.get(f"name_{self.language.code}") or record.get("name") or key)

    def added(self, section: str, key: str) -> str:
        return self.language("newly added")

    def changes(self, section: str, key: str, field: str, old: Json, new: Json) -> Iterator[str]:
        yield self.change(field, old, new)

    def change(self, label: str, old: Json, new: Json) -> str:
        if isinstance(old, dict | list) or isinstance(new, dict | list):
            return self.language("changes to {field}", field=label)
        return f"{label} {self._value(old)} → {self._value(new)}".lstrip()

    def _value(self, value: Json) -> str:
        if isinstance(value, bool):
            return self.language("yes") if value else self.language("no")
        return "–" if value is None else str(value)
