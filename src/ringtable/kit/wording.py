"""A game's `Wording`, put together from the functions of its `text/`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ringtable.core.data import Json, JsonObject
from ringtable.core.decision import Decision
from ringtable.core.earlier import Earlier
from ringtable.core.game import Result, S, Wording
from ringtable.core.language import Language
from ringtable.core.odds import Fortune
from ringtable.kit.questions import Questions
from ringtable.kit.speaker import Speaker, fields_in
from ringtable.kit.standing_orders import Order

T = TypeVar("T", bound=Speaker)


class Choice(NamedTuple):
    """The messages for an option in the form for a new game, and for each of its values."""

    label: str
    hint: str = ""
    names: Mapping[str, tuple[str, str]] = {}
    name_of: Callable[[Any, str], str] = lambda t, message: t(message)
    """For values that are named in the game's data, and not by a message."""


@dataclass(frozen=True)
class Texts(Generic[S, T]):
    """`T` is the game's `Speaker`."""

    title: str
    words: Callable[[Language, Any], T]
    """Given the game's `content`."""
    victories: Mapping[str, str]
    """By reason. `{seat}` is the first of the winners."""
    event: Callable[[T, str, JsonObject], str]
    label: Callable[[T, S, Decision, str], str]
    cards: Callable[[T, Mapping[str, Any]], list[JsonObject]]
    """Given a match's options, as `reference` is."""
    reference: Callable[[T, Mapping[str, Any]], JsonObject]
    recall: Callable[[str, JsonObject, Earlier], JsonObject] = lambda *_: {}
    """Further fields for an event's line, from the log before it."""
    prompt: Callable[[T, S, Decision, str], str] | None = None
    """Given the question's own prompt, for a game that does more than fill it in."""
    warning: Callable[[T, S, Decision, str], str | None] | None = None
    why_not: Callable[[T, S, Decision], dict[str, str]] | None = None
    """By the key that is not offered."""
    extras: Mapping[str, Callable[[T, S, Decision], Json]] = field(default_factory=dict)
    """More fields of a decision, for the game's page."""
    odds: Callable[[T, S, Decision], JsonObject | None] = lambda *_: None
    luck: Callable[[T, S, Sequence[JsonObject]], Iterable[Fortune]] = lambda *_: ()
    unseen: Callable[[T, S, str | None], list[JsonObject]] = lambda *_: []
    choices: Mapping[str, Choice] = field(default_factory=dict)

    def options(self, t: T, state: S, decision: Decision) -> list[JsonObject]:
        parts = {"label": self.label, "warning": self.warning}
        return [
            {"key": key} | {name: of(t, state, decision, key) for name, of in parts.items() if of}
            for key in decision.keys
        ]


class Parts(Protocol):
    """What the wording needs of a `KitGame`."""

    questions: Questions
    orders: Mapping[str, Order]
    texts: Texts[Any, Any]

    def content(self, options: Mapping[str, Any] | None) -> Any: ...


class KitWording(Wording[S]):
    def __init__(self, game: Parts, language: Language, options: Mapping[str, Any] | None) -> None:
        self.game, self.language = game, language
        self.texts: Texts[S, Speaker] = game.texts
        self.t = self._words(options)

    def title(self) -> str:
        return self.t(self.texts.title)

    def seat(self, seat: str) -> str:
        return self.t.seat(seat)

    def result(self, result: Result) -> str:
        return self.t.fill(self.texts.victories[result.reason], {"seat": result.winners[0]})

    def event(self, event: JsonObject) -> str:
        return self.texts.event(self.t, event["kind"], event["data"])

    def event_after(self, event: JsonObject, earlier: Earlier) -> str:
        kind, data = event["kind"], event["data"]
        return self.texts.event(self.t, kind, self.texts.recall(kind, data, earlier) | data)

    def waiting(self, seat: str, kind: str) -> str:
        message = self.game.questions.by_kind[kind].topic.waiting
        return self.t(message, **dict.fromkeys(fields_in(message), self.seat(seat)))

    def decision(self, state: S, decision: Decision) -> JsonObject:
        t, texts = self.t, self.texts
        prompt = self.game.questions.by_kind[decision.kind].prompt
        if texts.prompt:
            prompt = texts.prompt(t, state, decision, prompt)
        else:
            prompt = t.fill(prompt, decision.about)
        extras = {"options": texts.options, "why_not": texts.why_not, **texts.extras}
        return {"prompt": prompt} | {n: of(t, state, decision) for n, of in extras.items() if of}

    def odds(self, state: S, decision: Decision) -> JsonObject | None:
        return self.texts.odds(self.t, state, decision)

    def luck(self, state: S, events: Sequence[JsonObject]) -> Iterable[Fortune]:
        return self.texts.luck(self.t, state, events)

    def unseen(self, state: S, seat: str | None) -> list[JsonObject]:
        return self.texts.unseen(self.t, state, seat)

    def standing_order(self, order: str) -> JsonObject:
        t, one = self.t, self.game.orders[order]
        group = one.group and t(one.group)
        return {"label": t(one.label), "gives_away": t(one.gives_away), "group": group}

    def choice(self, option: str) -> JsonObject:
        t, (label, hint, names, name_of) = self.t, self.texts.choices[option]
        values = {n: {"label": name_of(t, one), "hint": t(why)} for n, (one, why) in names.items()}
        return {"label": t(label), "hint": hint and t(hint)} | ({"names": values} if values else {})

    def cards(self, options: Mapping[str, Any]) -> list[JsonObject]:
        return self.texts.cards(self._words(options), options)

    def reference(self, options: Mapping[str, Any]) -> JsonObject:
        return self.texts.reference(self._words(options), options)

    def _words(self, options: Mapping[str, Any] | None) -> Speaker:
        return self.texts.words(self.language, self.game.content(options))
