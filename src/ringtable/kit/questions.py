"""A question is declared once, beside the rule that asks it.

    class Losses(TypedDict):
        location: str
        left: int

    LOSSES = COMBAT.question("losses", Losses, N_("{location}: choose a defender to lose."))
    card = yield from LOSSES.choose(seat, "lose", cards, location=location, left=left)

The type checker holds whoever asks, scores or words it to the fields of its `about`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, ParamSpec, TypedDict, TypeGuard, TypeVar

from ringtable.core.decision import Decision, Flow

P = ParamSpec("P")
A = TypeVar("A", bound=Mapping[str, object], covariant=True)


class Nothing(TypedDict):
    """For a question that refers to nothing."""


class Left(TypedDict):
    left: int
    """How often it may still be asked, this time included."""


class Question(Generic[P, A]):
    """Make one with `Topic.question`. The keywords of its methods are the fields of `about`."""

    def __init__(self, topic: "Topic", kind: str, about: Callable[P, A], prompt: str) -> None:
        self.topic, self.kind, self.about, self.prompt = topic, kind, about, prompt

    def asks(self, decision: Decision[Any]) -> TypeGuard[Decision[A]]:
        return decision.kind == self.kind

    def secretly(
        self, seat: str, keys: Callable[[], Sequence[str]], /, *_: P.args, **about: P.kwargs
    ) -> Decision:
        """To `yield`, if the keys depend on a secret. Even one alone is asked: silence tells."""
        return Decision(seat, self.kind, keys, about)

    def always(self, seat: str, keys: Sequence[str], /, *_: P.args, **about: P.kwargs) -> Decision:
        """To `yield`, if the seat is to confirm even the only key."""
        return Decision(seat, self.kind, keys, about)

    def ask(self, seat: str, keys: Sequence[str], /, *_: P.args, **about: P.kwargs) -> Flow[str]:
        """Among keys that everyone can see. The only one is taken without asking."""
        if len(keys) == 1:
            return keys[0]
        return (yield Decision(seat, self.kind, keys, about))

    def choose(
        self,
        seat: str,
        verb: str,
        things: Sequence[str],
        optional: bool = False,
        /,
        *_: P.args,
        **about: P.kwargs,
    ) -> Flow[str]:
        """One of the things, offered as `verb:thing`. Empty if there is none or the seat stops."""
        if not things or (len(things) == 1 and not optional):
            return things[0] if things else ""
        keys = [f"{verb}:{thing}" for thing in things]
        if optional:
            keys.append(self.topic.questions.stop)
        key = yield Decision(seat, self.kind, keys, about)
        return key.partition(":")[2]

    def agrees(self, seat: str, /, *_: P.args, **about: P.kwargs) -> Flow[bool]:
        return (yield Decision(seat, self.kind, ("accept", "decline"), about)) == "accept"

    def __repr__(self) -> str:
        return f"<Question {self.kind}>"


class Questions:
    """All that a game asks. `stop` is the key that declines an optional choice."""

    def __init__(self, stop: str = "done") -> None:
        self.stop = stop
        self.by_kind: dict[str, Question[..., Any]] = {}

    def topic(self, waiting: str) -> "Topic":
        return Topic(self, waiting)


class Topic:
    """Questions during which the others read the same line, `waiting`. Its field is the seat."""

    def __init__(self, questions: Questions, waiting: str) -> None:
        self.questions, self.waiting = questions, waiting

    def question(self, kind: str, about: Callable[P, A], prompt: str) -> Question[P, A]:
        """`about` is a `TypedDict`, and the prompt may show its fields."""
        if kind in self.questions.by_kind:
            raise ValueError(f"the question {kind} is declared twice")
        question = Question(self, kind, about, prompt)
        self.questions.by_kind[kind] = question
        return question


def is_any(decision: Decision[Any], *questions: Question[..., A]) -> TypeGuard[Decision[A]]:
    return any(question.kind == decision.kind for question in questions)
