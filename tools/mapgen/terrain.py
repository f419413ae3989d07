"""Stacks the layers of terrain.svg."""

import re

import numpy as np
import shapely

from . import ground, mountains, water
from .anchors import Placement
from .atlas import HEIGHT, HERE, MARGIN, WIDTH, Atlas
from .scatter import scatter
from .shapes import SHEET, Shapes
from .svg import area, line_data, stamp, tag

PARCHMENT, INK = "#efe0b9", "#4a3722"


def paint(
    atlas: Atlas, shapes: Shapes, placed: dict[str, Placement], stylesheet: str, seed: int
) -> str:
    rng = np.random.default_rng(seed)
    colours = dict(re.findall(r"--nation-(\w+): (#\w+);", stylesheet))
    glyphs = (HERE / "glyphs.svg").read_text(encoding="utf-8")
    return tag(
        "svg",
        glyphs[glyphs.index("<defs>") : glyphs.index("</svg>")],
        tag("rect", width=WIDTH, height=HEIGHT, fill=PARCHMENT),
        stains(rng),
        *(tag("use", href=f"#{n}", fill=c, fill_opacity=0.17) for n, c in colours.items()),
        ground.washes(atlas, shapes),
        _nation_bands(atlas, shapes, colours),
        ground.growth(atlas, shapes, placed, rng),
        _borders(atlas, shapes),
        water.rivers(atlas, shapes),
        water.seas(atlas, shapes, rng),
        water.mouths(atlas, shapes),
        mountains.walls(atlas, shapes, rng),
        stamp("mount-doom", atlas.track[-1]),
        ageing(rng),
        frame(),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        width=WIDTH,
        height=HEIGHT,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def _nation_bands(atlas: Atlas, shapes: Shapes, colours: dict[str, str]) -> str:
    """Also defines each nation's outline, under the nation's id."""
    parts = []
    for nation, colour in colours.items():
        cells = [shapes.cells[r.id] for r in atlas.regions.values() if r.nation == nation]
        outline = shapely.union_all(cells).simplify(0.3)
        bands = [
            tag("use", href=f"#{nation}", stroke_width=width, stroke_opacity=opacity)
            for width, opacity in ((22, 0.12), (14, 0.16), (8.5, 0.6))
        ]
        parts += [
            tag("clipPath", area(outline, id=nation), id=f"in-{nation}"),
            tag("g", *bands, fill="none", stroke=colour, clip_path=f"url(#in-{nation})"),
        ]
    return "".join(parts)


def _borders(atlas: Atlas, shapes: Shapes) -> str:
    data = "".join(line_data(shapes.borders[key]) for key in atlas.passable)
    return tag(
        "g",
        tag("use", href="#borders", stroke="#fbf2d6", stroke_width=4.4, stroke_opacity=0.55),
        tag("g", tag("path", id="borders", d=data), stroke=INK, stroke_width=1.7),
        fill="none",
    )


def stains(rng: np.random.Generator) -> str:
    return "".join(
        stamp(("stain", "bleach")[rng.integers(2)], at, rng.uniform(0.6, 1.7))
        for at in scatter(SHEET, 130, rng)
    )


def ageing(rng: np.random.Generator) -> str:
    flecks = "".join(
        line_data(np.array([at, at + complex(rng.uniform(0.2, 1.6), rng.uniform(-0.6, 0.6))]))
        for at in scatter(SHEET, 27, rng)
    )
    vignette = tag("rect", width=WIDTH, height=HEIGHT, fill="url(#vignette)")
    return tag("path", d=flecks, stroke=INK, stroke_width=0.6, stroke_opacity=0.2) + vignette


def frame() -> str:
    def rule(inset: float, colour: str, width: float, **more: object) -> str:
        size = {"width": WIDTH - 2 * inset, "height": HEIGHT - 2 * inset}
        return tag("rect", x=inset, y=inset, **size, stroke=colour, stroke_width=width, **more)

    corners = [complex(x, y) for x in (9, WIDTH - 9) for y in (9, HEIGHT - 9)]
    return tag(
        "g",
        rule(MARGIN / 2, "#3a2a1a", MARGIN),
        rule(8.5, "#e3cf9c", 5),
        rule(8.5, "#7c5a2e", 3.4, stroke_dasharray=25, stroke_linecap="butt"),
        rule(3, "#b8924a", 1),
        *(stamp("corner", at) for at in corners),
        fill="none",
        stroke_linejoin="miter",
    )
