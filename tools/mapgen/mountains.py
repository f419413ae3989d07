"""The mountain walls. Tall shaded peaks are drawn nowhere else, so they always mean no way over."""

import numpy as np
import shapely

from .atlas import WALL, Atlas
from .shapes import Shapes, points_of
from .svg import area, stamp

PEAKS = 4  # drawings of each kind in glyphs.svg
# Rows of peaks along a ridge: offset to the side, distance between peaks, least and most scale.
ROWS = ((0, 14, 0.95, 1.35), (-7.5, 14, 0.55, 0.85), (7.5, 14, 0.55, 0.85))


def walls(atlas: Atlas, shapes: Shapes, rng: np.random.Generator) -> str:
    mordor = shapely.union_all([shapes.cells[name] for name in atlas.cover["ash"]]).buffer(16)
    tips = shapes.ridges.boundary
    peaks = []
    for ridge in shapely.get_parts(shapes.ridges):
        for offset, gap, least, most in ROWS:
            for along in np.linspace(0, ridge.length, 2 + int(ridge.length / gap)):
                behind, here, ahead = points_of(
                    shapely.line_interpolate_point(ridge, [max(along - 3, 0), along, along + 3])
                )
                at = here + 1j * (ahead - behind) / abs(ahead - behind) * offset
                at += complex(rng.uniform(-3.5, 3.5), rng.uniform(-2, 2))
                scale = rng.uniform(least, most)
                if tips.distance(shapely.Point(here.real, here.imag)) < WALL:
                    scale = min(scale, 0.9)  # a tall peak here would hide the pass behind it
                dark = shapely.contains_xy(mordor, at.real, at.imag)
                kind = "fang" if dark else "snow" if scale > 1.08 else "peak"
                peaks.append((at + 6.5j * scale, f"{kind}{rng.integers(PEAKS)}", scale))
    peaks.sort(key=lambda peak: peak[0].imag)
    shade = [
        area(
            (shapes.ridges.buffer(WALL + reach) & shapes.land).simplify(0.5),
            fill="#5b4632",
            fill_opacity=opacity,
        )
        for reach, opacity in ((9, 0.07), (4.5, 0.11), (0.5, 0.62))
    ]
    return "".join(shade + [stamp(glyph, at, scale) for at, glyph, scale in peaks])
