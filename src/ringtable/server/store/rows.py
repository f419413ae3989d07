"""What the store takes and gives."""

from dataclasses import dataclass
from typing import Final

from ringtable.core.data import JsonObject

HUMAN: Final = "human"


@dataclass(frozen=True, slots=True)
class Seat:
    player: str
    bot_seed: int
    local: bool


@dataclass(frozen=True, slots=True)
class Setup:
    """All about a table that no move changes."""

    id: str
    game: str
    options: JsonObject
    arranged: bool
    seats: dict[str, Seat]

    @property
    def humans(self) -> tuple[str, ...]:
        return tuple(name for name, seat in self.seats.items() if seat.player == HUMAN)

    @property
    def local_humans(self) -> tuple[str, ...]:
        return tuple(name for name in self.humans if self.seats[name].local)


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a game stands, as a list of games shows it."""

    turn: int
    waiting_for: str | None
    bot_to_move: bool
    result: JsonObject | None


@dataclass(frozen=True, slots=True)
class Change:
    version: int
    keys: list[str]
    events_kept: int
    delta: JsonObject


@dataclass(frozen=True, slots=True)
class Listed:
    setup: Setup
    standing: Standing
    updated_at: float
