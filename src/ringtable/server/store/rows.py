"""What the store takes and gives."""

from dataclasses import dataclass
from typing import Final

from ringtable.core.data import JsonObject

HUMAN: Final = "human"
OPEN: Final = "open"
"""In a request for a table: a human seat that an invitation takes."""
INVITED: Final = ""
"""The seat of an invitation's token."""
OWNER: Final = "*"
"""The seat of the token of someone who made a table and took no seat at it."""

LISTED, UNLISTED, PRIVATE = "listed", "unlisted", "private"


@dataclass(frozen=True, slots=True)
class Account:
    id: str
    name: str
    email: str | None
    language: str = "en"
    pending_email: str | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    player: str
    bot_seed: int
    local: bool = False
    open: bool = False
    sitter: str | None = None
    account_id: str | None = None
    email: str | None = None
    language: str = "en"
    orders: tuple[str, ...] = ()
    consents_at: int | None = None
    inherited: bool = False
    offered_to: str | None = None
    offered_name: str | None = None
    pending_email: str | None = None
    hidden: bool = False
    leave_used: float = 0
    leave_until: float = 0
    nickname: str | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    """All about a table but its moves and its participants. `schema.py` explains the fields."""

    id: str
    game: str
    options: JsonObject
    arranged: bool
    seats: dict[str, Seat]
    visibility: str = UNLISTED
    rated: bool = False
    clock: JsonObject | None = None
    revision: int = 0
    takeback_seat: str | None = None
    takeback_version: int | None = None
    rematch: str | None = None
    time_left: dict[str, float] | None = None
    deadline: float | None = None
    owner_id: str | None = None
    tournament: str | None = None
    plans: JsonObject | None = None
    battle_orders: JsonObject | None = None
    secret_revision: int = 0
    sealed: JsonObject | None = None
    lesson: bool = False

    @property
    def humans(self) -> tuple[str, ...]:
        return tuple(name for name, seat in self.seats.items() if seat.player == HUMAN)

    @property
    def open_seats(self) -> tuple[str, ...]:
        return tuple(name for name, seat in self.seats.items() if seat.open)

    @property
    def building(self) -> tuple[str, ...]:
        """The seats that have yet to hand in a sealed deck."""
        sealed = self.sealed or {}
        return tuple(name for name in sealed.get("pools", ()) if name not in sealed["decks"])

    @property
    def local_humans(self) -> tuple[str, ...]:
        """What the host key opens. An account's seat is the account's alone."""
        seats = self.seats
        return tuple(n for n in self.humans if seats[n].local and not seats[n].account_id)

    @property
    def is_local(self) -> bool:
        """Whether all of it is the host key's."""
        taken = [seat for seat in self.seats.values() if not seat.open]
        return bool(taken) and all(seat.local and not seat.account_id for seat in taken)

    def offered_to(self, account_id: str) -> tuple[str, ...]:
        return tuple(name for name in self.open_seats if self.seats[name].offered_to == account_id)

    def seats_of(self, account_id: str) -> tuple[str, ...]:
        return tuple(name for name, seat in self.seats.items() if seat.account_id == account_id)


@dataclass(frozen=True, slots=True)
class Message:
    n: int
    seat: str
    text: str
    at: float


@dataclass(frozen=True, slots=True)
class Participants:
    """Who may come to a table, who is there, and what they have said lately."""

    tokens: dict[str, str]
    """By hash."""
    present: frozenset[str] = frozenset()
    watchers: int = 0
    chat: tuple[Message, ...] = ()


@dataclass(frozen=True, slots=True)
class Progress:
    """Where a game stands, as a list of games shows it."""

    turn: int
    waiting_for: str | None
    bot_to_move: bool
    result: JsonObject | None
    sides_open: bool


@dataclass(frozen=True, slots=True)
class Change:
    version: int
    keys: list[str]
    events_kept: int
    delta: JsonObject


@dataclass(frozen=True, slots=True)
class Listed:
    setup: Setup
    progress: Progress
    updated_at: float
