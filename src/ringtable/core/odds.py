"""What the games' exact odds have in common."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption


def _binomial(count: int, each: float) -> list[float]:
    return [comb(count, n) * each**n * (1 - each) ** (count - n) for n in range(count + 1)]


@cache
def hit_chances(dice: int, needs: int, rerolls: int) -> tuple[float, ...]:
    """Of 0 to `dice` hits, where up to `rerolls` misses are rolled once more."""
    each, chances = (7 - needs) / 6, [0.0] * (dice + 1)
    for hits, first in enumerate(_binomial(dice, each)):
        for more, second in enumerate(_binomial(min(rerolls, dice - hits), each)):
            chances[hits + more] += first * second
    return tuple(chances)


def mean(chances: Sequence[float]) -> float:
    """Of a number that has these chances of being 0, 1, 2 and so on."""
    return sum([number * chance for number, chance in enumerate(chances)])


def percent(chance: float) -> str:
    """Only what is impossible or sure reads as 0 or 100."""
    if 1e-12 < chance < 0.005 or 0.995 <= chance < 1 - 1e-12:
        return "<1" if chance < 0.5 else ">99"
    return f"{100 * chance:.0f}"


def read_counts(flag: str, written: str, letters: str, example: str) -> dict[str, int]:
    """`5r2e` is 5 of r and 2 of e. A letter that is left out is 0."""
    parts = re.findall(r"([0-9]{1,2})([a-z])", written.lower())
    counts = {letter: int(count) for count, letter in parts}
    whole = "".join([count + letter for count, letter in parts]) == written.lower()
    if not parts or not whole or len(counts) < len(parts) or not set(counts) <= set(letters):
        known = ", ".join(letters)
        raise BadOption(f"--{flag} must be counts of {known}, as in {example}, not {written!r}")
    return dict.fromkeys(letters, 0) | counts


def require(flag: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise BadOption(f"--{flag} must be from {least} to {most}, not {value}")


def row(label: str, chance: float, text: str) -> JsonObject:
    """One of the `rows` of a decision's `odds`."""
    return {"label": label, "chance": round(chance, 4), "text": text}


class Fortune(NamedTuple):
    """One roll or draw, as a number of which more is better for the side."""

    side: str
    what: str
    got: float
    expected: float
    variance: float


def fortune(side: str, what: str, got: Sequence[float], possible: Iterable[float]) -> Fortune:
    """Each of `got` was one of the `possible`, which were all as likely."""
    values = list(possible)
    average = sum(values) / len(values)
    variance = sum([(value - average) ** 2 for value in values]) / len(values)
    return Fortune(side, what, sum(got), len(got) * average, len(got) * variance)
