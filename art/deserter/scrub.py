"""A 1.2 m agave: a rosette of keeled, rust-tipped leaves among pebbles."""

from typing import Sequence

import numpy as np

from studio import atlas, bake, export, mesh, meta, paint, scene, shapes
from studio.images import smoothstep
from studio.paint import Paint
from studio.part import Part, Point

LEAF = Paint("35605c", "669c84", "b4cf9c", edges=0.45)
TIP = Paint("a4482e", "cf7040", "e8a860", edges=0.3)
PEBBLE = Paint("74382c", "ac5c3c", "d89a6c", edges=0.6)
SIZE = 128
LEAVES = 15
GOLDEN_ANGLE = 137.5
PEBBLES = ((0.62, -0.42, 0.27), (-0.55, 0.5, 0.22), (0.28, -0.7, 0.15))
PEBBLE_CORNERS = ((-1.3, -0.7, -0.6), (0.5, -1.2, -0.6), (1.4, 0.4, -0.6), (-0.6, 1.1, -0.6),
                  (-0.9, 0.1, 0.75), (0.0, -0.8, 0.55), (0.95, -0.2, 0.35), (0.3, 0.7, 0.6))


def leaf(index: int, near: bool) -> Part:
    """Return a leaf; later ones lie further out. A far leaf is a plain spike."""
    age = index / (LEAVES - 1)
    length, width = 1.25 - 0.2 * age, 0.12 + 0.07 * age
    waist = length * (0.45 if near else 0.1)
    section = [(-width, -0.02, waist), (width, -0.02, waist), (0, 0.1, waist)]
    rings: list[Sequence[Point]] = [[(0, 0, -0.15)], section, [(0, 0.2 * age, length)]]
    blade = shapes.loft(rings if near else rings[1:], LEAF, caps=False).creased(60)
    blade = blade.shaded(lambda point: 0.15 + 0.7 * point.z / length)
    return blade.turned(-6 - 60 * age, 0, index * GOLDEN_ANGLE)


def pebble(x: float, y: float, radius: float) -> Part:
    """Return a flat-topped stone that reaches into the sand."""
    stone = shapes.hull(PEBBLE_CORNERS, PEBBLE).without(lambda _, normal: normal.z < -0.9).creased(30)
    return stone.scaled(radius, radius, radius).turned(z=x * 190).moved(x, y)


def main() -> None:
    """Build, paint and export the plant."""
    scene.reset()
    near = [leaf(index, True) for index in range(LEAVES)] + [pebble(*place) for place in PEBBLES]
    far = [leaf(index, False) for index in (0, 2, 4, 6, 8, 10, 11, 12, 13, 14)] + [pebble(*PEBBLES[0])]
    levels = [mesh.assemble("scrub_LOD0", near), mesh.assemble("scrub_LOD1", far)]
    atlas.unwrap(levels, SIZE, (1, 0.5), margin=1.5, angle=75)
    texels = bake.survey(levels, SIZE, reach=0.25, edge_width=0.025, samples=12)
    surface = paint.compose(texels, occlusion=0.5)
    reach = np.linalg.norm(texels.position, axis=1)
    paint.overpaint(surface, TIP, texels.painted(LEAF) * smoothstep(0.75, 1.05, reach))
    export.model("deserter", "scrub", levels, surface, meta.Meta(__file__))


if __name__ == "__main__":
    main()
