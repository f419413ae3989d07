"""The generator's input: the rules' regions and the sketch in layout.json."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1] / "src" / "ringtable"

WIDTH, HEIGHT = 1600, 1000
MARGIN = 14  # the frame
WALL = 10  # half the width of a mountain wall
SEA = "western-sea"
INLAND_SEA = "sea-of-rhun"
OUTSIDE = (SEA, "north", "east", "south")

# A point is a complex number, x + yj, with y pointing south.
Points = NDArray[np.complex128]
Pair = tuple[str, str]


def pair(a: str, b: str) -> Pair:
    return (a, b) if a < b else (b, a)


@dataclass(frozen=True)
class Region:
    id: str
    names: tuple[str, str]
    nation: str | None
    settlement: str | None
    fortification: bool

    @property
    def has_site(self) -> bool:
        return self.fortification or self.settlement is not None


@dataclass(frozen=True)
class River:
    into: str
    borders: list[Pair]  # from source to mouth
    width: tuple[float, float]


@dataclass(frozen=True)
class Water:
    name: str
    name_cs: str
    shore: list[str]


@dataclass(frozen=True)
class Atlas:
    regions: dict[str, Region]
    passable: list[Pair]
    walls: list[Pair]
    centres: dict[str, complex]
    coast: dict[str, list[complex]]  # each coastal region's stretch, from north to south
    pins: dict[tuple[str, ...], complex]  # where some junctions belong, by the cells that meet
    edges: dict[str, list[str]]
    area: dict[str, float]  # room wanted, against 1 for a plain region
    waters: dict[str, Water]
    rivers: dict[str, River]
    cover: dict[str, list[str]]  # the regions under each kind of ground
    track: list[complex]
    sea_label: complex


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def load() -> Atlas:
    rules = read_json(PACKAGE / "games" / "wotr" / "data" / "board.json")["regions"]
    layout = read_json(HERE / "layout.json")
    return Atlas(
        regions={
            r["id"]: Region(
                r["id"], (r["name"], r["name_cs"]), r["nation"], r["settlement"], r["fortification"]
            )
            for r in rules
        },
        passable=sorted({pair(r["id"], other) for r in rules for other in r["neighbours"]}),
        walls=[pair(*wall) for wall in layout["walls"]],
        centres={name: complex(*at) for name, at in layout["centres"].items()},
        coast={name: [complex(*at) for at in line] for name, line in layout["coast"].items()},
        pins={tuple(sorted(k.split())): complex(*at) for k, at in layout["pins"].items()},
        cover=layout["cover"],
        track=[complex(*at) for at in layout["mordor_track"]],
        sea_label=complex(*layout["sea_label"]),
        edges=layout["edges"],
        area=layout["area"],
        waters={name: Water(**water) for name, water in layout["waters"].items()},
        rivers={
            name: River(r["into"], [pair(*b) for b in r["borders"]], tuple(r["width"]))
            for name, r in layout["rivers"].items()
        },
    )
