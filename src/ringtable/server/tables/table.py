"""A table at one version, and a draft of its next."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from ringtable.core.errors import IllegalChoice
from ringtable.core.language import N_
from ringtable.core.match import Match
from ringtable.core.records import history
from ringtable.server.errors import ApiError, game_over, not_your_seat
from ringtable.server.fast_json import verbatim
from ringtable.server.store import clocks
from ringtable.server.store.reseating import Moves, moves_between
from ringtable.server.store.rows import Change, Participants, Progress, Setup

UNDO: Final = "undo"
TAKE_BACK: Final = "take-back"


@dataclass(frozen=True, slots=True)
class Table:
    """Never changed once made, match included, so any thread may read it."""

    setup: Setup
    participants: Participants
    match: Match
    events_kept: tuple[int, ...]
    """For each version, how many of the events before it still stood."""
    trouble: str | None = None
    """A message about a bot's failure, marked with `N_`. It is not stored."""
    dumped_start: bytes | None = field(default=None, compare=False)
    """The running step's first state as this server stored it, for the next change to repeat.

    As JSON text: a hundred dicts and lists a table would be most of the garbage collector's work.
    """
    rendered: dict[Any, Any] = field(default_factory=dict, compare=False)
    """What has been worded for this version, since each seat gets it by answer and by socket."""
    progress: Progress = field(init=False)
    event_count: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "progress", _progress(self.match, self.setup))
        object.__setattr__(self, "event_count", self.match.event_count)

    @property
    def stamp(self) -> tuple[int, int, int]:
        return self.version, self.setup.revision, self.setup.secret_revision

    @property
    def takeback(self) -> str | None:
        """The seat that asks for one. Any move ends the asking."""
        return self.setup.takeback_seat if self.setup.takeback_version == self.version else None

    @property
    def lapsed_takeback(self) -> int | None:
        """The version at which the last take-back was asked, if a move came before every answer."""
        asked, seats = self.setup.takeback_version, self.setup.seats
        agreed = all(seats[name].consents_at == asked for name in self.setup.humans)
        return None if agreed or asked == self.version else asked

    @property
    def yet_to_consent(self) -> list[str]:
        """Bots always agree."""
        return [n for n in self.setup.humans if self.setup.seats[n].consents_at != self.version]

    @property
    def awaits_players(self) -> bool:
        """It may yet be set up again, with what they bring."""
        awaited = self.setup.open_seats or self.setup.building
        return bool(self.match.game.brought and awaited and not self.setup.arranged)

    @property
    def version(self) -> int:
        return len(self.events_kept) - 1

    def first_event_after(self, version: int) -> int:
        """The first event that someone who saw this version lacks or must replace."""
        if version > self.version:
            return 0
        return min(self.events_kept[version + 1 :], default=self.event_count)


def _progress(match: Match, setup: Setup) -> Progress:
    decision, result = match.decision, match.result
    return Progress(
        turn=match.turn,
        waiting_for=decision.seat if decision else None,
        bot_to_move=bool(decision and decision.seat not in setup.humans and not setup.building),
        result=result.to_json() if result else None,
        sides_open=match.sides_open,
    )


def first_version(setup: Setup, match: Match) -> Table:
    asked = match.decision.seat if match.decision else None
    return Table(clocks.pressed(setup, None, asked, time.time()), Participants({}), match, (0,))


class Draft:
    """Choices made on a clone. Nothing has happened until it is stored."""

    def __init__(self, base: Table) -> None:
        self.base = base
        self.match = base.match.clone()
        self.keys: list[str] = []
        self.choosers: list[str] = []
        """The seat of each choice."""
        self.first_step = self.match.step
        self.events_kept = base.event_count
        self.needs_open: str | None = None
        """A seat whose sitter would lose what they brought, were this stored after they sat."""
        self.hands_over = False
        """Whether the seats' orders and plans go on from it, as they do but after an undo."""
        self.set_up: dict[str, Any] = {}
        """The fields of the table's `Setup` that a sealed deck changes."""

    @property
    def moves(self) -> Moves:
        """Of the players whom these choices have put in other seats."""
        return moves_between(self.base.match.players, self.match.players)

    def choose(self, key: str) -> None:
        if self.match.decision:
            self.choosers.append(self.match.decision.seat)
        self.match.choose(key)
        self.keys.append(key)

    def play(self, keys: Sequence[str], held: Collection[str]) -> None:
        """Apply a caller's keys, or raise `ApiError`."""
        # All-or-none would let a player try what follows a roll without keeping the roll.
        has_rivals = not set(self.base.setup.humans) <= set(held)
        learnt = False
        for key in keys:
            if learnt and has_rivals:
                raise ApiError(422, N_("Nothing may follow a roll or a draw in the same request."))
            moves = self.moves
            now = [moves.get(seat, seat) for seat in held]
            if key == UNDO:
                self._undo(now)
            else:
                learnt = not self.match.can_undo(self._choose_as(key, now))
        self.hands_over = keys[-1] != UNDO

    def begin_again(self, match: Match, seat: str) -> None:
        self.match, self.first_step, self.events_kept = match, 0, 0
        self.needs_open = seat
        self.keys.append("set-up")

    def hand_in(self, sealed: dict[str, Any], match: Match | None) -> None:
        """With the last deck comes the match that is played."""
        self.keys.append("deck")
        if match:
            self.match, self.first_step, self.events_kept = match, 0, 0
            self.hands_over = True
        self.set_up = {"sealed": sealed, "options": self.match.options}

    def concede(self, seat: str, reason: str) -> None:
        if self.match.over:
            raise game_over()
        self.match.concede(seat, reason)
        self.keys.append(reason)

    def take_back(self, seat: str) -> None:
        try:
            self.match = history.take_back(self.match, seat)
        except IllegalChoice:
            raise ApiError(422, N_("There is no action of yours to take back.")) from None
        self.keys.append(TAKE_BACK)
        self.first_step = self.match.step - 1
        self.events_kept = history.events_before(self.match)[self.first_step]

    def change(self) -> Change:
        before, dumped = self.base.match, self.base.dumped_start
        goes_on = self.first_step == before.step and not (self.needs_open or self.set_up)
        start = (before.now.start, verbatim(dumped)) if dumped and goes_on else None
        delta = self.match.delta(self.first_step, start)
        return Change(self.base.version + 1, self.keys, self.events_kept, delta)

    def _choose_as(self, key: str, held: Collection[str]) -> str:
        decision = self.match.decision
        if decision is None:
            raise game_over()
        if decision.seat not in held:
            # After the caller's own keys, the fault is one key too many and not the seat.
            raise ApiError(422 if self.keys else 403, N_("It is not your move."))
        if key not in decision.keys:
            raise ApiError(422, N_("“{key}” is not one of the options now."), key=key)
        self.choose(key)
        return decision.seat

    def _undo(self, held: Collection[str]) -> None:
        if not held:
            raise not_your_seat()
        seat = next((seat for seat in held if self.match.can_undo(seat)), next(iter(held)))
        try:
            self.match.undo(seat)
        except IllegalChoice:
            message = N_("Undo goes back only to the last roll, draw or opponent’s decision.")
            raise ApiError(422, message) from None
        self.keys.append(UNDO)
        self.first_step = min(self.first_step, self.match.step)
        self.events_kept = min(self.events_kept, self.match.event_count)
