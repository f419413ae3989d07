"""What an expansion adds to the game's text."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, TypeAlias, TypeVar

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.games.wotr import installed
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.state import State
from ringtable.games.wotr.words import Words
from ringtable.kit.wording import Choice

T = TypeVar("T")
Verb: TypeAlias = tuple[str, Callable[[Words, str], str]]
"""The label of `verb:name`, and what words its `{name}`."""


class TextPart:
    """An expansion's `text.py` has a subclass. A method that takes a state is asked only in its
    games, and an empty answer leaves the base's."""

    choices: ClassVar[Mapping[str, Choice]] = {}
    """The words for those of its manifest."""
    keys: ClassVar[Mapping[str, str]] = {}
    """The labels of whole keys."""
    verbs: ClassVar[Mapping[str, Verb]] = {}
    lines: ClassVar[Mapping[str, str]] = {}
    """For the log, by kind of event."""
    when_empty: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """A field, and the line for an event in which it is secret."""

    def line(self, t: Words, kind: str, data: JsonObject) -> str:
        return ""

    def label(self, t: Words, state: State, decision: Decision, key: str) -> str:
        return ""

    def warning(self, t: Words, state: State, decision: Decision, key: str) -> str:
        """What a player should know before choosing the key."""
        return ""

    def why_not(self, t: Words, state: State, decision: Decision) -> dict[str, str]:
        """More reasons, by the keys of `hints.why_not`."""
        return {}

    def refusal(self, t: Words, state: State, decision: Decision, key: str) -> str:
        """Why the key is not offered."""
        return ""

    def bars_card(self, t: Words, state: State, card: Card) -> str:
        return ""

    def bars_nation(self, t: Words, state: State, side: str, nation: str) -> str:
        return ""

    def bars_army(
        self, t: Words, state: State, side: str, origin: str, attackers: Force | None
    ) -> str:
        """Why the Army in a region takes no orders, or why those of it cannot attack."""
        return ""

    def card_fields(self, card: Card) -> JsonObject:
        """More fields for a card's entry, in every game."""
        return {}

    def amend_reference(self, t: Words, options: Mapping[str, Any], shown: JsonObject) -> None:
        """It is asked in every game, so that the reference has one shape."""


@cache
def text_parts() -> dict[str, TextPart]:
    return installed.parts("text", TextPart)


@cache
def from_parts(table: str) -> dict[str, Any]:
    """One of the tables of every expansion. A log is worded without its game's options."""
    return {key: it for part in text_parts().values() for key, it in getattr(part, table).items()}


def first_answer(state: State, ask: Callable[[TextPart], T]) -> T | None:
    """Of the expansions in play."""
    return next(filter(None, [ask(text_parts()[name]) for name in state.expansions]), None)
