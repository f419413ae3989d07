"""The sea, lakes and rivers."""

import numpy as np
import shapely
from shapely import Polygon

from .atlas import SEA, Atlas, Points
from .scatter import scatter
from .shapes import Shapes, xy
from .svg import area, area_data, line_data, stamp, tag

DEEP, SHALLOW, RIVER, INK = "#8fb0ae", "#d3e2d2", "#79aab8", "#3d6470"
COMPASS = 172 + 770j
SHIPS = (128 + 570j, 330 + 712j)
SERPENT = 275 + 935j


def seas(atlas: Atlas, shapes: Shapes, rng: np.random.Generator) -> str:
    water = shapely.union_all(list(shapes.waters.values()))
    shore = shapes.land.simplify(0.5)
    shallows = [
        area(
            shore.buffer(reach + 5).buffer(-5).simplify(0.3),
            fill=SHALLOW,
            fill_opacity=0.17,
            fill_rule="evenodd",
            stroke=INK,
            stroke_width=0.55,
            stroke_opacity=ink,
        )
        for reach, ink in ((38, 0.07), (25, 0.16), (15, 0.27), (8, 0.4), (3.5, 0.55))
    ]
    rhumbs = "".join(
        line_data(np.array([COMPASS, COMPASS + 900 * np.exp(2j * np.pi * i / 16)]))
        for i in range(16)
    )
    ornaments = shapely.MultiPoint(xy(np.array([*SHIPS, SERPENT, atlas.sea_label]))).buffer(62)
    ornaments |= shapely.Point(COMPASS.real, COMPASS.imag).buffer(112)
    open_sea = shapes.waters[SEA].simplify(2).buffer(-30) - ornaments
    return tag("clipPath", tag("use", href="#water"), id="wet") + tag(
        "g",
        tag("g", tag("path", id="water", d=area_data(water)), fill=DEEP),
        *shallows,
        tag("path", d=rhumbs, stroke=INK, stroke_width=0.5, stroke_opacity=0.28),
        *(stamp("wave", at) for at in scatter(open_sea, 44, rng)),
        stamp("compass", COMPASS),
        stamp("ship", SHIPS[0]),
        stamp("ship", SHIPS[1], 0.75),
        stamp("serpent", SERPENT),
        tag("use", href="#water", fill="none", stroke="#46382a", stroke_width=2.6),
        clip_path="url(#wet)",
    )


def rivers(atlas: Atlas, shapes: Shapes) -> str:
    ribbons = [_ribbon(line, *atlas.rivers[name].width) for name, line in shapes.rivers.items()]
    network = shapely.union_all(ribbons).simplify(0.15)
    return area(network, fill=RIVER, fill_rule="evenodd", stroke=INK, stroke_width=0.9)


def mouths(atlas: Atlas, shapes: Shapes) -> str:
    """Opens the shore's line where a river comes through it, and lets the river fade out."""
    parts = []
    for name, river in atlas.rivers.items():
        if river.into in atlas.waters:
            line, width = shapes.rivers[name], river.width[1]
            plume = stamp("plume", line[-1], width / 5)
            parts.append(tag("g", plume, clip_path="url(#wet)"))
            parts.append(
                tag("path", d=line_data(line[-2:]), stroke=RIVER, stroke_width=width - 0.5)
            )
    return "".join(parts)


def _ribbon(line: Points, source: float, mouth: float) -> Polygon:
    heading = np.gradient(line)
    half = 1j * heading / abs(heading) * np.linspace(source, mouth, len(line)) / 2
    return Polygon(xy(np.concatenate([line + half, (line - half)[::-1]]))).buffer(0.25, 2)
