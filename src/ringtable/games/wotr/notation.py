"""Figures written the short way: `gondor 3r 1e 1l, rohan 2r, boromir, nazgul 2`."""

import re
from collections import Counter
from typing import Final

from ringtable.games.wotr.board import SIDE_OF
from ringtable.games.wotr.figures import ALL_TROOPS, FIGURES, Force
from ringtable.games.wotr.terms import ELITE, FOLLOWER, LEADER, NAZGUL, REGULAR

_RANKS: Final = {"r": REGULAR, "e": ELITE, "l": LEADER}
_PART: Final = re.compile(r"([a-z-]+)\s*(\d{1,3}|(?:\d{1,3}[reln]\s*)*)")


def read_force(text: str) -> Force:
    """Raises `ValueError`, naming the part that is wrong."""
    counts: Counter[str] = Counter()
    for part in filter(None, map(str.strip, text.lower().split(","))):
        match = _PART.fullmatch(part)
        name, amounts = match.groups() if match else ("", "")
        ranks = re.findall(r"(\d+)([reln])", amounts)
        if name in SIDE_OF and ranks:
            for count, letter in ranks:
                counts[NAZGUL if letter == "n" else f"{name}-{_RANKS[letter]}"] += int(count)
        elif name in FIGURES and not ranks:
            counts[name] += int(amounts or 1)
        else:
            raise ValueError(f"cannot read {part!r}; write it like 'gondor 3r 1e 1l, boromir'")
    for name, count in counts.items():
        if name not in FIGURES:
            raise ValueError(f"there is no {name}")
        if count > max(ALL_TROOPS[name], 8 if FIGURES[name].rank == FOLLOWER else 1):
            raise ValueError(f"the game does not have {count} of {name}")
    return Force.of(counts)


def write_force(force: Force) -> str:
    parts = []
    for nation in force.nations:
        counts = {x: force[name] for x, r in _RANKS.items() if (name := f"{nation}-{r}") in force}
        parts.append(" ".join([nation, *(f"{n}{letter}" for letter, n in counts.items())]))
    parts += [f"{NAZGUL} {force.nazgul}"] if force.nazgul else []
    followers = [f"{name} {force[name]}" for name in force.ranked(FOLLOWER)]
    return ", ".join([*parts, *force.characters, *followers])
