"""Regenerates the valley's terrain.svg and geometry.json."""

import json

from ..atlas import HEIGHT, PACKAGE, WIDTH
from ..shapes import points_of
from ..svg import number
from . import cells, land, paint, plan

SEED = 5
OUTPUT = PACKAGE / "web" / "static" / "five-armies" / "map"
# A territory's banner hangs on the border between two of its regions.
BANNERS = {
    "eastern-bank": ("eb4", "eb9"),
    "southern-spur": ("ss4", "ss5"),
    "valley": ("v2", "v6"),
    "broken-lands": ("bl9", "bl11"),
}


def _point(at: complex) -> list[int]:
    return [round(at.real), round(at.imag)]


def describe(valley: plan.Plan, drawn: land.Land) -> str:
    rows = []
    for name in valley.regions | valley.boxes:
        outline = points_of((drawn.cells | drawn.regions)[name].exterior)[:-1]
        path = "M" + " ".join(f"{number(at.real)},{number(at.imag)}" for at in outline) + "Z"
        rows.append(f'"{name}": {json.dumps({"army": _point(drawn.centres[name]), "path": path})}')
    banners = {name: _point(drawn.borders[key].mean()) for name, key in BANNERS.items()}
    head = json.dumps({"width": WIDTH, "height": HEIGHT, "banners": banners})[:-1]
    return head + ', "regions": {\n' + ",\n".join(rows) + "\n}}\n"


def main() -> None:
    valley = plan.load()
    drawn = land.draw(valley, cells.divide(valley), SEED)
    colours = (OUTPUT.parent / "colours.css").read_text("utf-8")
    terrain = paint.paint(valley, drawn, colours, SEED)
    (OUTPUT / "geometry.json").write_text(describe(valley, drawn), "utf-8", newline="\n")
    (OUTPUT / "terrain.svg").write_text(terrain, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
