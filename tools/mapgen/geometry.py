"""Writes geometry.json, which the interactive layer draws from."""

import json

from shapely import Polygon

from .anchors import Placement
from .atlas import HEIGHT, INLAND_SEA, SEA, WIDTH, Atlas
from .shapes import Shapes, points_of
from .svg import number

WATER_LABELS = {SEA: 26, INLAND_SEA: 14}  # sizes; the lakes are too small for their names


def describe(atlas: Atlas, shapes: Shapes, placed: dict[str, Placement]) -> str:
    regions = {
        name: {
            **{part: _point(box.centre) for part, box in placed[name].boxes.items()},
            "lines": placed[name].lines,
            "size": placed[name].size,
            "dark": name in atlas.cover["ash"],
            "path": _path(shapes.regions[name]),
        }
        for name in atlas.regions
    }
    waters = [
        {
            "id": name,
            "name": water.name,
            "name_cs": water.name_cs,
            "label": _point(
                atlas.sea_label if name == SEA else points_of(shapes.waters[name].centroid)[0]
            ),
            "lines": 1 if name == SEA else 2,
            "size": WATER_LABELS.get(name, 0),
            "path": _path(shapes.waters[name]),
        }
        for name, water in atlas.waters.items()
    ]
    # One record a line keeps the file's diffs readable.
    region_lines = ",\n".join(f'  "{name}": {_json(region)}' for name, region in regions.items())
    water_lines = ",\n".join(f"  {_json(water)}" for water in waters)
    return (
        f'{{\n "width": {WIDTH},\n "height": {HEIGHT},\n'
        f' "mordor_track": {_json([_point(step) for step in atlas.track])},\n'
        f' "waters": [\n{water_lines}\n ],\n "regions": {{\n{region_lines}\n }}\n}}\n'
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _point(at: complex) -> list[int]:
    return [round(at.real), round(at.imag)]


def _path(shape: Polygon) -> str:
    """Absolute points, so that a shared border is the same numbers in both shapes."""
    points = points_of(shape.exterior)[:-1]
    return "M" + " ".join(f"{number(p.real)},{number(p.imag)}" for p in points) + "Z"
