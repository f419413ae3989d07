"""Looking back in the log, so that a line can name what its event only points to."""

from bisect import bisect_left
from collections.abc import Sequence

from ringtable.core.data import JsonObject
from ringtable.core.events import Event, seen_by


class Earlier:
    """What everyone saw before the event numbered `now`."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.now = len(events)
        self._events = events
        self._numbers: dict[tuple[str, str], dict[object, list[int]]] = {}

    def latest(self, kind: str, field: str = "", value: object = None) -> JsonObject:
        """The data of the last such event, perhaps with that value in a field; or nothing."""
        if (kind, field) not in self._numbers:
            self._numbers[kind, field] = self._index(kind, field)
        numbers = self._numbers[kind, field].get(value, [])
        count = bisect_left(numbers, self.now)
        return self._data(numbers[count - 1]) if count else {}

    def _index(self, kind: str, field: str) -> dict[object, list[int]]:
        found: dict[object, list[int]] = {}
        for number, event in enumerate(self._events):
            shape = event[0]
            if shape.name == kind and field not in shape.secret:
                value = event[shape.fields.index(field) + 1] if field else None
                found.setdefault(value, []).append(number)
        return found

    def _data(self, number: int) -> JsonObject:
        data: JsonObject = seen_by(self._events[number], None)["data"]
        return data
