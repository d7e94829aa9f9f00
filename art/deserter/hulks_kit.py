"""What the dead ship is built of: ivory plate, cobalt bands and brass.

Its models are written as the driver meets them, with x to the right, y ahead and z up.
"""

from typing import Iterable, Sequence

import numpy as np

from deserter import works_kit
from deserter.works_kit import Point
from studio import hulls, tiled
from studio.images import Array, Colour, rgb
from studio.loft import CHAMFERED, Solid, circle, panel

IVORY, COBALT, BRASS = rgb(250, 240, 216), rgb(70, 116, 226), rgb(255, 196, 72)
STEEL, SOOT = rgb(164, 186, 204), rgb(84, 104, 140)
GREEN, GOLD, WHITE = rgb(110, 255, 176), rgb(255, 232, 150), rgb(255, 255, 255)
DECK = 14  # The main deck's height above the glass.
SKINS = {
    "plating": tiled.Skin("hulks_plating.jpg", metres=(40, 40)),
    "guts": tiled.Skin("hulks_guts.jpg", metres=(22, 22)),
    "deck": tiled.Skin("hulks_deck.jpg", metres=(18, 18)),
    "name": tiled.Skin("hulks_name.jpg"),
    "glow": tiled.Skin()
}
Paint = Colour | Sequence[Colour]
Rows = Sequence[Sequence[float]]


def lofted(rings: Array, colour: Paint, skin: str = "", roundness: float = 0.15) -> Solid:
    """Return a solid through rings that may run either way round."""
    rings = np.array(rings, float)
    facing = np.cross(rings[0], np.roll(rings[0], -1, 0)).sum(0)
    forwards = facing @ (rings[1].mean(0) - rings[0].mean(0)) > 0
    return Solid(rings if forwards else rings[:, ::-1], np.array(colour), skin, roundness=roundness)


def body(rows: Rows, colour: Paint, skin: str = "", profile: Array = CHAMFERED) -> Solid:
    """Return a solid that lies along y, through rows of y, half width and half height."""
    return lofted([np.insert(profile * (wide, tall), 1, y, axis=1) for y, wide, tall in rows], colour, skin,
                  0.6 if len(profile) > 8 else 0.2)


def barrel(rows: Rows, colour: Paint, sides: int = 10, skin: str = "") -> Solid:
    """Return a round solid that lies along y, through rows of y and radius."""
    return body([(y, radius, radius) for y, radius in rows], colour, skin, circle(sides))


def slab(xs: Point, ys: Array, zs: Point, colour: Paint, skin: str = "") -> Solid:
    """Return a box between two xs and two zs, with a band between each two ys."""
    return works_kit.prism([(xs[0], zs[0]), (xs[1], zs[0]), (xs[1], zs[1]), (xs[0], zs[1])], ys, colour, skin)


def staves(rows: Rows, sides: int, colour: Paint, skin: str = "",
           which: Iterable[int] | None = None) -> list[Solid]:
    """Return a tube along y, by rows of y and two radii. Stave 0 is lowest, and 1 to its right."""
    solids = []
    for stave in range(sides) if which is None else which:
        angles = (stave + np.array([-0.5, 0.5, 0.5, -0.5])) * 2 * np.pi / sides
        rings = []
        for y, inner, outer in rows:
            radii = np.array([inner, inner, outer, outer])
            rings.append(np.column_stack([radii * np.sin(angles), np.full(4, y), -radii * np.cos(angles)]))
        solids.append(lofted(rings, colour, skin, 0))
    return solids


def pane(centre: Point, right: Point, up: Point, colour: Colour = GOLD) -> Solid:
    """Return a light, which faces the driver if `right` is x and `up` is z."""
    return panel(centre, right, up, colour, "glow")


def halo(y: float, radius: float, half: float, sides: int, colour: Colour,
         which: Iterable[int] | None = None) -> list[Solid]:
    """Return a broken ring of lights about y that face the driver, numbered as staves are."""
    light = pane((0, y, -radius), (0.8 * np.pi * radius / sides, 0, 0), (0, 0, half), colour)
    return [light.placed(turn=(0, -360 * i / sides, 0)) for i in (range(sides) if which is None else which)]


def both(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids, and their twins on the left."""
    return [*solids, *(solid.mirrored() for solid in solids)]


def export(script: str, name: str, solids: Sequence[Solid], beacons: Rows = (), depth: float = 2,
           passages: hulls.Passages = ()) -> None:
    """Write hulks_NAME down to `depth` below its origin. A beacon is x, y, z and a size."""
    shade = tiled.Shade(12, (0.45, 0.52, 0.68), depth)
    marks = [("beacon", np.array([-x, -y, z]), size) for x, y, z, size in beacons]
    works_kit.export(script, f"hulks_{name}", works_kit.placed(solids, turn=(0, 0, 180)), SKINS, shade, marks,
                     passages=[np.multiply(line, (-1, -1, 1, 1)).tolist() for line in passages])
