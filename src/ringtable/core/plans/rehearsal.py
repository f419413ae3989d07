"""Composing a plan, on a copy of the match in which the others do as little as they can."""

from collections.abc import Collection, Sequence
from typing import Final

from ringtable.core.describe import describe_label
from ringtable.core.errors import BadOption, IllegalChoice
from ringtable.core.language import Language
from ringtable.core.match import Match
from ringtable.core.plans.following import ordered_key
from ringtable.core.plans.plan import Action, Choice, Plan, learnt_since, question_of
from ringtable.core.play import CHANCE

MOST_ACTIONS: Final = 12
_MOST_IDLE: Final = 200
_MOST_ASSUMED: Final = 200

UNKNOWN: Final = "unknown"
WAITS: Final = "waits"
FULL: Final = "full"


class Rehearsal:
    """The copy's secrets and dice are made up from what the seat knows, so it tells nothing.

    It ends before anything made up would show. `match` is then the last position that is sure,
    and `end` says why: something `UNKNOWN` comes next, it `WAITS` for another seat, or is `FULL`.
    """

    def __init__(
        self, match: Match, seat: str, orders: Sequence[str] = (), words: Sequence[Language] = ()
    ) -> None:
        if match.game.planning is None:
            raise BadOption(f"{match.game.id} has no plans")
        self._planning, self._orders, self._words = match.game.planning, orders, words
        self._start = match.step, match.event_count
        self._since = self._begun_at = match.event_count
        self.seat = seat
        self.actions: list[Action] = []
        self.unfinished: list[Choice] = []
        self.end: str | None = None
        self.match = match.resample(seat, 0)
        for source, outcome in self._planning.assumed.items():
            self.match.script(source, *[outcome] * _MOST_ASSUMED)
        if match.sides_open:
            self.end = WAITS
        else:
            self._wait()

    def choose(self, key: str) -> None:
        before, after, decision = self.match, self.match.clone(), self.match.decision
        if self.end or decision is None:
            raise IllegalChoice(f"{key!r} cannot be planned: the plan can go no further")
        after.choose(key)
        if not self.unfinished:
            self._begun_at = before.event_count
        labels = {t.code: describe_label(before, key, t) for t in self._words}
        self.unfinished.append({"question": question_of(decision), "key": key, "labels": labels})
        sure = self._is_sure(after, before.mark)
        if sure:
            self.match = after
            in_a_row = after.step == before.step and not learnt_since(after, before.mark)
            if in_a_row and self._is_asked(after):
                return
        self._finish_action(before.turn, after)
        if not sure:
            self.end = UNKNOWN
        elif len(self.actions) == MOST_ACTIONS:
            self.end = FULL
        else:
            self._wait()

    def plan(self, allows: Sequence[Collection[str]]) -> Plan:
        """The finished actions, each with what it allows before it."""
        actions: list[Action] = [
            {**action, "allows": [name for name in self._planning.allowances if name in allowed]}
            for action, allowed in zip(self.actions, allows, strict=True)
        ]
        step, since = self._start
        return {"actions": actions, "step": step, "since": since, "lapsed": None}

    def _finish_action(self, turn: int, after: Match) -> None:
        events, state = after.events(self.seat, self._since), self.match.true_state
        led_up = self._begun_at - self._since
        places = {place for one in events[led_up:] for place in self._planning.places(state, one)}
        self.actions.append(
            {
                "turn": turn,
                "choices": self.unfinished,
                "allows": [],
                "expects": events[:led_up],
                "places": sorted(places),
            }
        )
        self.unfinished, self._since = [], self._begun_at

    def _wait(self) -> None:
        """Go on until the seat is asked."""
        twin, mark = self.match.clone(), self.match.mark
        for _ in range(_MOST_IDLE):
            if (decision := twin.decision) is None or not self._is_sure(twin, mark):
                self.end = UNKNOWN
                return
            own = decision.seat == self.seat
            key = ordered_key(twin, self._orders) if own else self._planning.idle(decision)
            if key is None and own:
                self.match = twin
                return
            if key is None:
                break
            twin.choose(key)
        self.end = WAITS

    def _is_asked(self, match: Match) -> bool:
        own = match.decision is not None and match.decision.seat == self.seat
        return own and not ordered_key(match, self._orders)

    def _is_sure(self, match: Match, mark: tuple[int, int]) -> bool:
        assumed = self._planning.assumed
        return not match.over and all(
            entry[0] == CHANCE and entry[1] in assumed for entry in learnt_since(match, mark)
        )
