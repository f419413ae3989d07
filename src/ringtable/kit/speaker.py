"""Building the text of a card from the words of its declaration."""

from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from typing import Any, Protocol

from ringtable.core.language import Language


class Worded(Protocol):
    def text(self, t: Any) -> str:
        """A clause, with no capital or full stop."""
        ...


class Speaker:
    """A `Language` that joins clauses. A game's subclass adds the names of its things."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.plural = language.plural
        self.all_of = language.all_of
        self.one_of = language.one_of

    def __call__(self, message: str, /, **values: object) -> str:
        return self.language(message, **values)

    def fill(
        self,
        message: str,
        data: Mapping[str, Any],
        word: Callable[[str, Any], str],
        **worded: str,
    ) -> str:
        """Each field of the message that is not `worded` is `word(field, data[field])`."""
        for _, field, _, _ in Formatter().parse(message):
            if field and field not in worded:
                worded[field] = word(field, data[field])
        return self(message, **worded)

    def steps(self, pieces: Sequence[Worded]) -> str:
        t = self.language
        text, *rest = [piece.text(self) for piece in pieces]
        for second in rest:
            text = t("{first}, then {second}", first=text, second=second)
        return text

    def conditional(self, when: Worded, then: Sequence[Worded], otherwise: Sequence[Worded]) -> str:
        t, parts = self.language, {"condition": when.text(self), "then": self.steps(then)}
        if not otherwise:
            return t("if {condition}, {then}", **parts)
        parts["otherwise"] = self.steps(otherwise)
        return t("if {condition}, {then}; otherwise {otherwise}", **parts)

    def alternatives(self, ways: Sequence[Worded]) -> str:
        t = self.language
        return t("choose one: {ways}", ways=t("; or ").join(way.text(self) for way in ways))


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."
