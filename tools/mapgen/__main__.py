"""Regenerates terrain.svg and geometry.json."""

from . import anchors, atlas, geometry, mesh, relax, shapes, terrain

SEED = 3
OUTPUT = atlas.PACKAGE / "web" / "static" / "wotr" / "map"


def main() -> None:
    world = atlas.load()
    drawn = shapes.draw(world, relax.relax(world, mesh.build(world)), SEED)
    placed = anchors.place(world, drawn)
    stylesheet = (OUTPUT.parent / "colours.css").read_text(encoding="utf-8")
    files = {
        "geometry.json": geometry.describe(world, drawn, placed),
        "terrain.svg": terrain.paint(world, drawn, placed, stylesheet, SEED),
    }
    for name, text in files.items():
        (OUTPUT / name).write_text(text, encoding="utf-8", newline="\n")
        print(f"{name}: {len(text.encode()) // 1000} kB")


if __name__ == "__main__":
    main()
