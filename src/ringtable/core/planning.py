"""What a game says so that its players can plan ahead."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_

HARMLESS: Final = ""
NEAR: Final = "near"
OTHER: Final = "other"


@dataclass(frozen=True)
class Planning:
    """An event is an item of `Match.events`. Neither it nor a state has another seat's secrets."""

    idle: Callable[[Decision], str | None]
    """The key with which another seat changes least, or None if there is no telling."""
    labels: Mapping[str, str]
    """A message for each thing that a plan may allow, with `NEAR` if the game has `is_near`."""
    kinds: Mapping[str, str]
    """By allowance or `HARMLESS`, its kinds of event, with spaces between. The rest are `OTHER`."""
    places: Callable[[Any, JsonObject], Iterable[str]] = lambda state, event: ()
    """Where an event happens."""
    is_near: Callable[[Any, str, JsonObject, Collection[str]], bool] = lambda *_: False
    """Given the state, the seat, an event and the places of the seat's plan."""
    assumed: Mapping[str, int] = field(default_factory=dict)
    """By source of chance, the roll with which nothing happens. A plan may go on past those."""
    battle: str | None = None
    """The kind of event that begins a battle, which ends in the same step."""

    @property
    def allowances(self) -> dict[str, str]:
        return {**self.labels, OTHER: N_("Anything else")}

    def needs(self, state: Any, seat: str, event: JsonObject, places: Collection[str]) -> list[str]:
        """What a plan must allow for the event not to end it."""
        named = (name for name, kinds in self.kinds.items() if event["kind"] in kinds.split())
        needed = [
            next(named, OTHER),
            NEAR if self.is_near(state, seat, event, places) else HARMLESS,
        ]
        return [name for name in needed if name != HARMLESS]


def first_of(*verbs: str) -> Callable[[Decision], str | None]:
    """An `idle` that takes a key with the earliest of these verbs."""
    return lambda decision: next(
        (key for verb in verbs for key in decision.keys if key.partition(":")[0] == verb), None
    )


def fields(*names: str) -> Callable[[Any, JsonObject], list[str]]:
    """A `places` that reads these fields of any event."""
    return lambda _, event: [event["data"][name] for name in names if event["data"].get(name)]
