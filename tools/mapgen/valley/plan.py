"""The generator's input: the rules' places, the wild ground between them, and who must touch."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from ..atlas import PACKAGE, Pair, pair, read_json

SCALE = (1.6, 1.39)  # from the sheet of board.json
WILDS = {"north-1": 300 + 30j, "north-2": 610 + 40j, "west-1": 40 + 150j, "west-2": 35 + 430j}
# These regions lie against a mountain ridge, so they may touch places that are not neighbours.
RIDGED = ("front-gate", "eastern-spur")
LEFT_BANK = ("eastern-bank", "broken-lands")


@dataclass(frozen=True)
class Plan:
    regions: dict[str, dict[str, Any]]
    boxes: dict[str, dict[str, Any]]
    borders: dict[Pair, dict[str, Any]]
    centres: dict[str, complex]

    @property
    def roads(self) -> list[Pair]:
        """The ways from each Mustering Point to its pass, and on to the map."""
        return [(name, box["leads_to"]) for name, box in self.boxes.items() if "leads_to" in box]

    def kind(self, a: str, b: str) -> str | None:
        """What lies between two cells that touch; None if they must not."""
        if border := self.borders.get(pair(a, b)):
            return str(border["kind"])
        if a not in self.regions or b not in self.regions:
            return "ridge" if a in self.regions or b in self.regions else "wild"
        if a in RIDGED or b in RIDGED:
            return "ridge"
        banks = {self.regions[name]["territory"] in LEFT_BANK for name in (a, b)}
        return "river" if len(banks) == 2 else None

    def apart(self) -> list[Pair]:
        return [(a, b) for a, b in combinations(self.regions, 2) if self.kind(a, b) is None]

    def room(self, name: str) -> float:
        """The area wanted, against 1 for a plain region."""
        if name in self.regions:
            return 1.3 if "points" in self.regions[name] else 1
        return 0.8 if name in self.boxes else 0.55


def load() -> Plan:
    rules = read_json(PACKAGE / "games" / "five_armies" / "data" / "board.json")
    regions, boxes = ({row["id"]: row for row in rules[table]} for table in ("regions", "boxes"))
    sketch = {name: complex(row["x"], row["y"]) for name, row in (regions | boxes).items()} | WILDS
    return Plan(
        regions,
        boxes,
        {pair(*row["id"].split()): row for row in rules["borders"]},
        {name: complex(at.real * SCALE[0], at.imag * SCALE[1]) for name, at in sketch.items()},
    )
