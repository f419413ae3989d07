"""A seat's plan, as JSON data. It holds only what that seat may know."""

from typing import Final, TypedDict

from ringtable.core.data import Json, JsonObject, to_json
from ringtable.core.decision import Decision
from ringtable.core.match import Match
from ringtable.core.play import CHOICE, Entry

ASKED: Final = "asked"
TURN: Final = "turn"
UNDONE: Final = "undone"


class Choice(TypedDict):
    question: Json
    key: str
    labels: dict[str, str]
    """By language."""


class Action(TypedDict):
    """Choices in a row, up to the end of a step, a roll or another seat's question."""

    turn: int
    choices: list[Choice]
    allows: list[str]
    expects: list[JsonObject]
    """The events that its owner saw lead up to it, from the action before it on."""
    places: list[str]


class Lapse(TypedDict):
    why: str
    """An allowance that it lacked, or `ASKED`, `TURN` or `UNDONE`."""
    event: int | None


class Plan(TypedDict):
    actions: list[Action]
    """Those still to come. A plan that has lapsed keeps them, to be read."""
    step: int
    since: int
    """The number of the first event that the next action must allow."""
    lapsed: Lapse | None


def question_of(decision: Decision) -> Json:
    found: Json = to_json([decision.seat, decision.kind, dict(decision.about)])
    return found


def learnt_since(match: Match, mark: tuple[int, int]) -> list[Entry]:
    """The rolls, draws and secrets that came to light."""
    return [entry for entry in match.entries_since(mark) if entry[0] != CHOICE]


def lapsed(plan: Plan, why: str, event: int | None = None) -> Plan:
    return {**plan, "lapsed": {"why": why, "event": event}}


def after_undoing(plan: Plan, step: int, events: int) -> Plan:
    """Once the game has gone back to that step, with that many events left."""
    if plan["lapsed"] is None:
        return lapsed(plan, UNDONE) if step < plan["step"] or events < plan["since"] else plan
    event = plan["lapsed"]["event"]
    return plan if event is None or event < events else lapsed(plan, plan["lapsed"]["why"])
