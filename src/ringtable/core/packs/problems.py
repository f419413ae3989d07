"""What is wrong with a pack: each problem with its record, its field and its line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ringtable.core.errors import BadOption
from ringtable.core.language import Language


@dataclass(frozen=True, slots=True)
class Problem:
    path: tuple[str, ...]
    """Section, record, field and on into the field, as far as the problem is known to lie."""
    cause: str
    line: int | None = None
    message: str = field(default="", compare=False)
    values: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @classmethod
    def translatable(cls, path: tuple[str, ...], message: str, **values: Any) -> "Problem":
        """One that a form can show in its reader's language. A value may be a dict by language."""
        return cls(path, message.format(**_spoken(values, "en")), None, message, values)

    def cause_in(self, t: Language) -> str:
        return t(self.message, **_spoken(self.values, t.code)) if self.message else self.cause

    def __str__(self) -> str:
        parts = [f"line {self.line}" if self.line else "", ".".join(self.path), self.cause]
        return ": ".join(filter(None, parts))


def _spoken(values: Mapping[str, Any], code: str) -> dict[str, Any]:
    return {name: one[code] if isinstance(one, dict) else one for name, one in values.items()}


class BadPack(BadOption):
    """The pack is not acceptable. The message is the first of its `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        more = len(self.problems) - 1
        return f"{self.problems[0]}" + (f" (and {more} more)" if more else "")
