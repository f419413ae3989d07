"""The part of the state that an expansion adds. Its rules hang on `rules/points.py`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.errors import BadOption

if TYPE_CHECKING:
    from ringtable.games.wotr.state import State
    from ringtable.games.wotr.words import Words


class Expansion:
    """This one adds nothing."""

    def copy(self) -> "Expansion":
        return self

    def cards(self) -> Sequence[tuple[str, str]]:
        """The cards that it holds in some order, each with the seat that has seen it."""
        return ()

    def known(self) -> Sequence[str]:
        """The cards that everyone saw go back into a hand."""
        return ()

    def rename(self, names: Mapping[str, str]) -> None:
        """Replace some of those cards by others."""

    def apart(self, state: "State") -> Sequence[str]:
        """The characters who are on the map and in no `Force`."""
        return ()

    def faults(self, state: "State", between_steps: bool) -> Iterator[str]:
        yield from ()

    def amend_view(self, state: "State", seat: str | None, view: JsonObject) -> None:
        """Add to a view."""

    def warning(self, t: "Words", state: "State", decision: Decision, key: str) -> str | None:
        """What a player should know before choosing the key."""
        return None

    def dump(self) -> JsonObject:
        """More fields for the stored state."""
        return {}

    def load(self, data: JsonObject) -> None:
        """Read what `dump` wrote."""

    def arrange(self, state: "State", given: JsonObject) -> None:
        """Apply a position's `warriors`."""
        if given:
            raise BadOption("position: warriors: only with the option warriors")


NO_EXPANSION: Final = Expansion()
