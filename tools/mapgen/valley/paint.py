"""Stacks the layers of the valley's terrain.svg."""

import re
from pathlib import Path

import numpy as np
import shapely
from shapely import LineString

from ..atlas import HEIGHT, HERE, WIDTH, Points
from ..scatter import scatter
from ..shapes import points_of, xy
from ..svg import area, line_data, number, stamp, tag
from ..terrain import INK, ageing, frame, stains
from .land import Land
from .plan import Plan

# For each terrain: its drawings, the distance between them, their scale and their opacity.
COVER = {
    "plains": (["grass"] * 9 + ["stones"], 27, 1.9, 1),
    "hills": (["hill", "hills", "hills", "hills", "pine"], 36, 2.1, 1),
    "mountains": ([f"peak{n}" for n in range(4)], 36, 1.35, 0.55),
    "ruins": (["arch", "column", "tower", "stones"], 35, 2, 1),
    "swamps": (["reeds", "reeds", "pool"], 28, 1.9, 1),
}


def paint(plan: Plan, land: Land, stylesheet: str, seed: int) -> str:
    rng = np.random.default_rng(seed)
    colours = dict(re.findall(r"--([\w-]+): (#\w+);", stylesheet))
    sheets = [(at / "glyphs.svg").read_text("utf-8") for at in (HERE, Path(__file__).parent)]
    return tag(
        "svg",
        *(text[text.index("<defs>") : text.index("</svg>")] for text in sheets),
        tag("rect", width=WIDTH, height=HEIGHT, fill="#6f6358"),
        *(area(land.cells[n], fill=colours[row["terrain"]]) for n, row in plan.regions.items()),
        stains(rng),
        _cover(plan, land, rng),
        _territories(plan, land, colours),
        _borders(land),
        _slopes(plan, land),
        _river(land),
        _mountains(plan, land, rng),
        _roads(plan, land),
        ageing(rng),
        frame(),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        width=WIDTH,
        height=HEIGHT,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def _cover(plan: Plan, land: Land, rng: np.random.Generator) -> str:
    parts = []
    for name, row in plan.regions.items():
        glyphs, spacing, scale, opacity = COVER[row["terrain"]]
        points = scatter(land.regions[name].buffer(-13), spacing, rng)
        drop = 9j if row["terrain"] == "mountains" else 0
        drawn = [
            stamp(rng.choice(glyphs), p + drop, scale * rng.uniform(0.85, 1.1)) for p in points
        ]
        parts.append(tag("g", *drawn, opacity=opacity))
    return "".join(parts)


def _territories(plan: Plan, land: Land, colours: dict[str, str]) -> str:
    parts = []
    for name in sorted({row["territory"] for row in plan.regions.values()}):
        cells = [land.cells[n] for n, row in plan.regions.items() if row["territory"] == name]
        whole = shapely.union_all(cells)
        for depth, opacity in ((26, 0.08), (18, 0.13), (11, 0.42)):
            band = (whole - whole.buffer(-depth)).simplify(0.5)
            parts.append(area(band, fill=colours[name], fill_opacity=opacity, fill_rule="evenodd"))
    return "".join(parts)


def _borders(land: Land) -> str:
    lines = shapely.get_parts(land.lines("plain", "slope", "ridge"))
    data = "".join(line_data(points_of(line)) for line in lines)
    return tag(
        "g",
        tag("path", d=data, stroke="#fbf2d6", stroke_width=5.5, stroke_opacity=0.5),
        tag("path", d=data, stroke=INK, stroke_width=2),
        fill="none",
    )


def _across(line: Points, share: float) -> tuple[complex, complex]:
    """A point on the line, and the direction that crosses it there."""
    shares = [max(share - 0.08, 0), share, min(share + 0.08, 1)]
    found = shapely.line_interpolate_point(LineString(xy(line)), shares, normalized=True)
    behind, here, ahead = points_of(found)
    return here, 1j * (ahead - behind) / abs(ahead - behind)


def _turned(glyph: str, at: complex, heading: complex) -> str:
    place = f"translate({number(at.real)} {number(at.imag)})rotate({np.angle(heading, True):.0f})"
    return tag("use", href=f"#{glyph}", transform=place)


def _slopes(plan: Plan, land: Land) -> str:
    """Teeth that point downhill."""
    parts = []
    for key, line in land.borders.items():
        if land.kinds[key] == "slope":
            upper = land.centres[plan.borders[min(key), max(key)]["upper"]]
            count = int(LineString(xy(line)).length / 11)
            for index in range(count):
                at, heading = _across(line, (index + 0.5) / count)
                downhill = np.sign(((at - upper) / heading).real)
                parts.append(_turned("hachure", at, heading * downhill))
    return "".join(parts)


def _river(land: Land) -> str:
    data = line_data(land.river)
    waters = (("#35586a", 19), ("#6ea6bd", 15.5), ("#93c3d2", 8))
    ripples = tag("path", d=data, stroke="#e6f3f2", stroke_width=1.2, stroke_dasharray="16 21 7 30")
    fords = [line for key, line in land.borders.items() if land.kinds[key] == "ford"]
    return tag(
        "g",
        *(tag("path", d=data, stroke=colour, stroke_width=width) for colour, width in waters),
        ripples,
        *(_turned("ford", *_across(line, 0.5)) for line in fords),
        fill="none",
    )


def _mountains(plan: Plan, land: Land, rng: np.random.Generator) -> str:
    """Dark ground under tall peaks, where no Army goes."""
    wild = shapely.union_all([cell for n, cell in land.cells.items() if n not in plan.regions])
    ridges = land.lines("ridge")
    peaks = [(at + 14j, rng.uniform(1.5, 2.3)) for at in scatter(wild.buffer(-14), 33, rng)]
    for ridge in shapely.get_parts(ridges):
        along = np.linspace(0, ridge.length, 2 + int(ridge.length / 15))
        for at in points_of(shapely.line_interpolate_point(ridge, along)):
            peaks.append((at + 9j + rng.uniform(-5, 5), rng.uniform(1.05, 1.5)))
    drawn = [
        (at.imag, stamp(f"{'snow' if scale > 1.8 else 'peak'}{rng.integers(4)}", at, scale))
        for at, scale in peaks
    ]
    summit = land.centres["north-1"] + 45j
    drawn.append((summit.imag, stamp("erebor", summit, 0.8)))
    shade = area(ridges.buffer(12).simplify(0.5), fill="#5b4c40", fill_rule="evenodd")
    return shade + "".join(text for _, text in sorted(drawn))


def _roads(plan: Plan, land: Land) -> str:
    data = ""
    for start, end in plan.roads:
        origin, goal = land.centres[start], land.centres[end]
        if end in plan.regions:
            gate, _ = _across(land.borders[end, start], 0.5)
            goal = gate + (goal - gate) / abs(goal - gate) * 22
            data += line_data(np.array([origin, gate, goal]))
        else:
            data += line_data(np.array([origin, goal]))
    return tag(
        "g",
        tag("path", d=data, stroke="#2e241c", stroke_width=17),
        tag("path", d=data, stroke="#dcc79a", stroke_width=13),
        tag("path", d=data, stroke="#8f2a1c", stroke_width=4, stroke_dasharray="5 9"),
        fill="none",
    )
