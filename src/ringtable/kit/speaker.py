"""Building the text of a card from the words of its declaration."""

import re
from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Any, ClassVar, Final, Protocol

from ringtable.core.language import N_, Language
from ringtable.kit.effects import Word

_NUMBERS: Final = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_SUBJECTS: Final = {"free": N_("The Free Peoples"), "shadow": N_("The Shadow")}


class Worded(Protocol):
    def text(self, t: Any) -> str:
        """A clause, with no capital or full stop."""
        ...


class Speaker:
    """A `Language` that joins clauses. A game's subclass adds the names of its things."""

    seats: ClassVar[Mapping[str, str]] = {}
    """The message that names each seat or side."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.plural = language.plural
        self.all_of = language.all_of
        self.one_of = language.one_of

    def __call__(self, message: str, /, **values: object) -> str:
        return self.language(message, **values)

    def seat(self, seat: str) -> str:
        return self(self.seats[seat])

    def field(self, name: str, value: Any) -> str:
        """A field of an event or a decision in words. Its name tells what it is."""
        if name in ("seat", "side", "player", "owner", "winner"):
            return self.seat(value)
        if isinstance(value, Word):
            return sentence(value.text(self))
        return f"{value:+}".replace("-", "−") if name == "change" else str(value)

    def fill(self, message: str, data: Mapping[str, Any], **worded: str) -> str:
        """The message with its fields from the data, but for those that come `worded`."""
        rest = [name for name in fields_in(message) if name not in worded]
        return self(message, **worded, **{name: self.field(name, data[name]) for name in rest})

    def tell(self, message: str, data: Mapping[str, Any], **worded: str) -> str:
        """`fill` for a line of the log.

        `{who}` is the `player` or the `side` as a subject, and `<draws|draw>` agrees with it.
        """
        names = fields_in(message)
        if "who" not in names:
            return self.fill(message, data, **worded)
        who = data.get("player") or data["side"]
        worded["who"] = self(_SUBJECTS[who]) if who in _SUBJECTS else self.seat(who)
        template = self(message, **{name: f"{{{name}}}" for name in names})
        rest = {name: self.field(name, data[name]) for name in names if name not in worded}
        return _NUMBERS.sub(r"\2" if who == "free" else r"\1", template).format(**worded, **rest)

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


def fields_in(message: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(message) if name]


def capital(clause: str) -> str:
    return clause[:1].upper() + clause[1:]


def sentence(clause: str) -> str:
    return f"{capital(clause)}."
