"""Compact SVG text."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .atlas import Points
from .shapes import points_of


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def line_data(points: Points) -> str:
    """An open path in relative steps, which are rounded so that errors do not add up."""
    points = np.round(points, 1)
    steps = " ".join(f"{number(s.real)} {number(s.imag)}" for s in np.diff(points) if s)
    return f"M{number(points[0].real)} {number(points[0].imag)}l{steps}".replace(" -", "-")


def area_data(shape: BaseGeometry) -> str:
    rings = shapely.get_rings(shapely.get_parts(shape))
    return "".join(line_data(points_of(ring)[:-1]) + "z" for ring in rings)


def tag(name: str, *children: str, **attributes: object) -> str:
    text = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{text}>{''.join(children)}</{name}>\n" if children else f"<{name}{text}/>\n"


def area(shape: BaseGeometry, **attributes: object) -> str:
    return tag("path", d=area_data(shape), **attributes)


def stamp(glyph: str, at: complex, scale: float = 1) -> str:
    """One of the drawings in glyphs.svg."""
    if scale == 1:
        return tag("use", href=f"#{glyph}", x=round(at.real), y=round(at.imag))
    place = f"translate({number(at.real)} {number(at.imag)})scale({scale:.2f})"
    return tag("use", href=f"#{glyph}", transform=place)
