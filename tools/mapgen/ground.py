"""Woods, hills, marsh, ash and sand: a wash of colour and a scatter of small drawings."""

from dataclasses import dataclass

import numpy as np
import shapely

from .anchors import Placement
from .atlas import Atlas
from .scatter import scatter
from .shapes import Shapes
from .svg import area, stamp, tag


@dataclass(frozen=True)
class Ground:
    glyphs: tuple[str, ...]
    spacing: float
    wash: str | None = None
    strength: float = 0


GROUNDS = {
    "mirkwood": Ground(("dark-tree", "dark-tree", "dark-pine"), 9.5, "#5c7a48", 0.36),
    "forest": Ground(("tree", "tree", "dark-tree"), 9.5, "#63853f", 0.36),
    "golden": Ground(("gold-tree",), 9.5, "#e0bb3c", 0.4),
    "pines": Ground(("pine",), 12, "#6f9158", 0.2),
    "groves": Ground(("tree", "tree", "grass"), 18, "#93ad55", 0.2),
    "marsh": Ground(("reeds", "pool"), 15, "#6f958a", 0.3),
    "hills": Ground(("hill", "hills"), 22, "#b39a55", 0.12),
    "crags": Ground(("crag", "hills"), 19, "#8d8678", 0.22),
    "waste": Ground(("stones", "crack"), 21, "#99703f", 0.24),
    "ash": Ground(("cinder", "ember", "cinder"), 19, "#3d3a39", 0.64),
    "desert": Ground(("dune", "dune", "stones"), 24, "#efb95a", 0.3),
}
GRASS = Ground(("grass",), 25)


def washes(atlas: Atlas, shapes: Shapes) -> str:
    parts = []
    for kind, names in atlas.cover.items():
        ground = GROUNDS[kind]
        cells = shapely.union_all([shapes.cells[name] for name in names]).simplify(0.3)
        parts.append(area(cells, fill=ground.wash, fill_opacity=ground.strength))
        if kind == "ash":
            fumes = [cells.buffer(reach).simplify(1) for reach in (6, 13, 21, 30)]
            parts += [area(fume, fill=ground.wash, fill_opacity=0.035) for fume in fumes]
    return "".join(parts)


def growth(
    atlas: Atlas, shapes: Shapes, placed: dict[str, Placement], rng: np.random.Generator
) -> str:
    """Nothing is drawn under names, and only faintly where pieces may stand."""
    grounds = {name: GROUNDS[kind] for kind, names in atlas.cover.items() for name in names}
    track = shapely.LineString([(p.real, p.imag) for p in atlas.track]).buffer(20)
    clear: list[str] = []
    faint: list[str] = []
    for name, shape in shapes.regions.items():
        ground = grounds.get(name, GRASS)
        boxes = {part: box.polygon() for part, box in placed[name].boxes.items()}
        written = shapely.union_all([boxes[part] for part in ("label", "site") if part in boxes])
        pieces = boxes["army"] | boxes["second"]
        room = shape.buffer(-7 if ground.spacing < 13 else -10) - written.buffer(3) - track
        for at in scatter(room, ground.spacing, rng):
            layer = faint if shapely.contains_xy(pieces, at.real, at.imag) else clear
            layer.append(stamp(ground.glyphs[rng.integers(len(ground.glyphs))], at))
    return tag("g", *faint, opacity=0.5) + tag("g", *clear, opacity=0.92)
