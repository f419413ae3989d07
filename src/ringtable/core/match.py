"""Match: one game being played."""

from typing import Any, Final

from ringtable.core import registry
from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject, to_json
from ringtable.core.decision import Decision
from ringtable.core.errors import BadOption, IllegalChoice, UnknownName
from ringtable.core.events import disclosed, dump_event, seen_by
from ringtable.core.game import RESIGNED, GameRules, Result
from ringtable.core.play import CHOICE, CONCEDE, Entry, Mismatch
from ringtable.core.record_format import fold
from ringtable.core.step import PastStep, RunningStep, run_on, shared, unpack
from ringtable.core.validation.shapes import ShapeError, writable

EVERYONE: Final = "all"
"""In place of a seat: with every secret shown."""


class Match:
    """Make one with `new_match` or `load`.

    `past`, `now` and `veiled` are for `core`; they hold every secret.
    """

    __slots__ = ("game", "now", "options", "past", "seats", "veiled")

    def __init__(
        self,
        game: GameRules[Any],
        options: JsonObject,
        past: list[PastStep],
        now: RunningStep,
        veiled: dict[str, int],
    ) -> None:
        self.game = game
        self.options = options
        self.seats = tuple([seat for seats in game.sides(options).values() for seat in seats])
        self.past = past
        self.now = now
        # For each seat, how many events had happened when its secrets were last dealt afresh.
        self.veiled = veiled
        self._run_on()

    @property
    def turn(self) -> int:
        turn: int = self.now.play.state.turn
        return turn

    @property
    def step(self) -> int:
        """How many steps are finished."""
        return len(self.past)

    @property
    def over(self) -> bool:
        return self.now.decision is None

    @property
    def result(self) -> Result | None:
        result: Result | None = self.now.play.state.result
        return result

    @property
    def decision(self) -> Decision | None:
        """What is asked now; None once the game is over."""
        return self.now.decision

    @property
    def players(self) -> dict[str, str]:
        """By seat, who plays it: the seat that they began in. Only an auction changes it."""
        moved = self.game.players(self.now.play.state) or {}
        return {seat: moved.get(seat, seat) for seat in self.seats}

    @property
    def sides_open(self) -> bool:
        """Whether the players are still bidding for sides."""
        return self.game.players(self.now.play.state) is None

    def seat_of(self, player: str) -> str:
        """Where the player who began in a seat sits now."""
        self._require_seat(player)
        return next(seat for seat, began in self.players.items() if began == player)

    @property
    def event_count(self) -> int:
        return sum([len(step.events) for step in self.past]) + len(self.now.play.events)

    @property
    def true_state(self) -> Any:
        """The game's own state object, secrets and all. It must not be changed."""
        return self.now.play.state

    @property
    def mark(self) -> tuple[int, int]:
        """This moment, for `entries_since`."""
        return len(self.past), len(self.now.play.entries)

    def entries_since(self, mark: tuple[int, int]) -> tuple[Entry, ...]:
        """The choices and chance since a `mark`, secrets and all, as a record has them."""
        step, skipped = mark
        finished = [entry for past in self.past[step:] for entry in past.entries]
        return (*finished, *self.now.play.entries)[skipped:]

    def choose(self, key: str) -> None:
        decision = self.now.decision
        if decision is None:
            raise IllegalChoice(f"{key!r} cannot be chosen: the game is over")
        if key not in decision.keys:
            refusal = f"{key!r} is not an option of {decision.seat} in {decision.kind}"
            reason = self.game.refusal(self.known_state(decision.seat), decision, str(key))
            raise IllegalChoice(f"{refusal}. {reason}" if reason else refusal)
        self.now.choose(shared(CHOICE, decision.seat, key))
        if self.now.decision is None:
            self._run_on()

    def can_undo(self, seat: str) -> bool:
        """Whether the last thing that happened is this seat's choice, with no chance after it."""
        _, entries = self._last_entries()
        return not self.over and bool(entries) and entries[-1][:2] == (CHOICE, seat)

    def undo(self, seat: str) -> None:
        """Take back the seat's last choice, or raise `IllegalChoice`."""
        if not self.can_undo(seat):
            raise IllegalChoice(f"{seat} has no choice to undo")
        index, entries = self._last_entries()
        try:
            now = RunningStep(self.game, self.state_at(index), self.now.play.chance, entries[:-1])
        except Mismatch:
            raise IllegalChoice("that choice was made under earlier rules") from None
        self.past = self.past[:index]
        self.now = now
        self._run_on()

    def concede(self, seat: str, reason: str = RESIGNED) -> None:
        """End the game, at any time, as a loss for the seat's side."""
        self._require_seat(seat)
        if self.over:
            raise IllegalChoice(f"{seat} cannot concede: the game is over")
        sides = self.game.sides(self.options).values()
        winners = [other for seats in sides if seat not in seats for other in seats]
        self.now.concede((CONCEDE, seat, reason, *winners))

    def view(self, seat: str | None = None) -> JsonObject:
        """The position as the seat may know it; None is a spectator."""
        self._require_seat(seat)
        return self.game.view(self.now.play.state, seat)

    def events(self, seat: str | None = None, since: int = 0) -> list[JsonObject]:
        """What has happened as the seat may know it, leaving out the first `since` events."""
        self._require_seat(seat)
        events = [event for step in self.past for event in step.events] + self.now.play.events
        veiled = self.veiled.get(seat or "", 0)
        return [
            seen_by(events[index], seat if index >= veiled else None)
            for index in range(max(since, 0), len(events))
        ]

    def all_events(self, since: int = 0) -> list[JsonObject]:
        """The same with every secret shown."""
        events = [event for step in self.past for event in step.events] + self.now.play.events
        return [disclosed(event) for event in events[since:]]

    def known_state(self, seat: str | None) -> Any:
        """The game's own state object, with all that the seat cannot know dealt afresh."""
        self._require_seat(seat)
        state = self.now.play.state.copy()
        self.game.redeal(state, seat, Chance.seeded(0))
        return state

    def clone(self) -> "Match":
        """An independent match with the same future chance."""
        play = self.now.play
        now = RunningStep(self.game, self.now.start, play.chance.copy(), play.entries)
        return Match(self.game, self.options, self.past.copy(), now, self.veiled)

    def resample(self, seat: str | None, seed: int | None = None) -> "Match":
        """A clone that looks the same to the seat, with its unknowns and the future dealt anew."""
        self._require_seat(seat)
        chance = Chance.seeded(seed, "resample")
        twin = self.clone()
        twin.now.resample(seat, int.from_bytes(chance.key[:6]))
        twin.now.play.chance = Chance.seeded(int.from_bytes(chance.key), "future")
        count = self.event_count
        twin.veiled = {**self.veiled, **{other: count for other in self.seats if other != seat}}
        return twin

    def script(self, source: str, *outcomes: str | int) -> None:
        """Fix the next outcomes of one source of chance, as a position's `chance` does."""
        _require_source(self.game, source)
        chance = self.now.play.chance
        if outcomes:
            chance.script = {**chance.script, source: chance.script.get(source, ()) + outcomes}

    def check(self) -> None:
        """Raise `BrokenInvariant` if figures or cards are not conserved or a limit is broken."""
        self.game.check(self.now.play.state)
        self.game.check_between_steps(self.now.start)

    def record(self, future: bool = True) -> JsonObject:
        """The whole game as JSON data. Without `future`, it does not tell the dice to come."""
        whole = self.delta(0)
        if not future:
            whole["chance"] = None
        return fold(self.game.id, self.options, [whole])

    def notation(self) -> str:
        """The position on one line, secrets and all. Raises `IllegalChoice` during an action."""
        notation, now = self.game.notation(self.options), self.now
        if now.decision and not notation.holds(now.decision):
            raise IllegalChoice("a line holds a position between actions, and one is under way")
        # No line tells of a resignation, so it has the position before the action then under way.
        return notation.write(now.start if now.conceded else now.play.state)

    def delta(self, since: int, start: tuple[Any, JsonObject] | None = None) -> JsonObject:
        """The part of the record from step `since` on, for a store that only appends.

        After some choices and undos, `since` is the lowest that `step` has been. `start` is the
        state in which that step began and its dump, if the caller still has them.
        """
        play = self.now.play
        steps = [*self.past[since:], PastStep(self.now.start, (*play.entries,), (*play.events,))]
        written = []
        state = None
        for index, step in enumerate(steps):
            if isinstance(step.start, bytes):
                version, data = unpack(step.start)
            elif start and not index:
                version, (state, data) = self.game.state_version, start
            else:
                if step.start is not None:
                    state = step.start
                elif index:
                    state = self.state_after(state, steps[index - 1])
                else:
                    state = self.state_at(since)
                version, data = self.game.state_version, self.game.dump_state(state)
            written.append(
                {
                    "state_version": version,
                    "state": data,
                    "entries": to_json(step.entries),
                    "events": [dump_event(event) for event in step.events],
                }
            )
        veiled = dict(self.veiled)
        return {"since": since, "steps": written, "chance": play.chance.to_json(), "veiled": veiled}

    def state_at(self, index: int) -> Any:
        """The state in which a step began. It must not be changed."""
        if index == len(self.past):
            return self.now.start
        kept = index
        while self.past[kept].start is None:
            kept -= 1
        state = self.past[kept].start
        if isinstance(state, bytes):
            version, data = unpack(state)
            state = self.game.load_state(self.options, data, version)
        for step in self.past[kept:index]:
            state = self.state_after(state, step)
        return state

    def state_after(self, start: Any, step: PastStep) -> Any:
        return RunningStep(self.game, start, Chance(b""), step.entries).play.state

    def _run_on(self) -> None:
        self.now = run_on(self.now, self.past)

    def _last_entries(self) -> tuple[int, tuple[Entry, ...]]:
        index, entries = len(self.past), tuple(self.now.play.entries)
        while index and not entries:
            index -= 1
            entries = self.past[index].entries
        return index, entries

    def _require_seat(self, seat: str | None) -> None:
        if seat is not None and seat not in self.seats:
            raise UnknownName(f"unknown seat {seat!r}; there are: {', '.join(self.seats)}")

    def __repr__(self) -> str:
        return f"<Match {self.game.id}, turn {self.turn}: {self.result or self.decision}>"


def new_match(
    game: str, seed: int | None = None, position: JsonObject | str | None = None, **options: Any
) -> Match:
    """Set up a game. Further keywords are the game's options."""
    rules = registry.game(game)
    all_options = rules.read_options(options)
    chance = Chance.seeded(seed)
    if isinstance(position, str):
        notation, state = rules.notation(all_options), rules.set_up(all_options, None)
        notation.arrange(state, position)
    else:
        if position is not None:
            if not isinstance(position, dict):
                raise BadOption("position: must be an object")
            position = dict(position)
            chance.script = _read_script(rules, position.pop("chance", {}))
        state = rules.set_up(all_options, position)
    return Match(rules, to_json(all_options), [], RunningStep(rules, state, chance), {})


def _require_source(rules: GameRules[Any], source: str, place: str = "chance") -> None:
    if rules.chance_sources is not None and source not in rules.chance_sources:
        known = ", ".join(rules.chance_sources)
        raise BadOption(f"{place}: unknown source {source!r}; there are: {known}")


def _read_script(rules: GameRules[Any], script: Any) -> dict[str, tuple[str | int, ...]]:
    if not isinstance(script, dict):
        raise BadOption("position: chance: must be an object")
    for source, outcomes in script.items():
        _require_source(rules, source, "position: chance")
        listed = isinstance(outcomes, list | tuple)
        if not listed or not all(isinstance(outcome, str | int) for outcome in outcomes):
            raise BadOption(f"position: chance.{source}: must be a list of names or numbers")
    try:
        writable(script)
    except ShapeError as error:
        raise BadOption(f"position: chance: {error}") from None
    return {source: tuple(outcomes) for source, outcomes in script.items() if outcomes}
