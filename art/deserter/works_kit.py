"""What the Directorate builds with: concrete, sheet metal, girders, stripes and lamps.

Z is up, and a model's front is towards -y. Sizes are half sizes, as in `loft`.
"""

from dataclasses import replace
from typing import Mapping, Sequence

import numpy as np

from studio import hulls, tiled
from studio.images import Array, Colour, normalised, rgb
from studio.loft import CHAMFERED, SQUARE, Solid, beam, circle, lathe, panel

Point = Sequence[float]

WHITE, CONCRETE, SLATE = rgb(255, 252, 244), rgb(236, 228, 216), rgb(112, 126, 156)
TEAL, ORANGE, YELLOW = rgb(74, 172, 176), rgb(255, 124, 52), rgb(255, 208, 64)
LAMP, ICE = rgb(255, 240, 190), rgb(150, 240, 255)
# The pictures are pale, for a solid's colour to paint. The first skin is the default.
SKINS = {
    "sheet": tiled.Skin("works_sheet.jpg", metres=(12, 12)),
    "concrete": tiled.Skin("works_concrete.jpg", metres=(16, 16)),
    "stripes": tiled.Skin("works_stripes.jpg", metres=(3, 3)),
    "glow": tiled.Skin()
}
SHADE = tiled.Shade(reach=7, crevice=(0.42, 0.44, 0.6), depth=2)
TRIANGLE = circle(3)


def block(rows: Sequence[Sequence[float]], colour: Colour | Sequence[Colour], skin: str = "",
          profile: Array = CHAMFERED) -> Solid:
    """Return an upright solid through rows of height, half width and half depth."""
    rings = [np.column_stack([profile * (wide, deep), np.full(len(profile), z)]) for z, wide, deep in rows]
    return Solid(np.array(rings), np.array(colour), skin)


def box(centre: Point, half: Point, colour: Colour, skin: str = "") -> Solid:
    """Return a square-edged box."""
    return block([(-half[2], *half[:2]), (half[2], *half[:2])], colour, skin, SQUARE).placed(centre)


def prism(outline: Sequence[Sequence[float]], stations: Array, colour: Colour | Sequence[Colour],
          skin: str = "") -> Solid:
    """Carry a convex outline of x and z along y, through rising stations."""
    points = np.array(outline, float)
    if np.cross(points, np.roll(points, -1, 0)).sum() > 0:
        points = points[::-1]
    return Solid(np.array([np.insert(points, 1, y, axis=1) for y in stations]), np.array(colour), skin,
                 roundness=0.1)


def vault(outline: Sequence[Sequence[float]], thickness: float, stations: Array,
          colour: Colour | Sequence[Colour], skin: str = "") -> list[Solid]:
    """Return an arch, a roof or a tube along y. Its inner face follows x and z, clockwise seen from -y."""
    inner = np.array(outline, float)
    way = normalised(np.gradient(inner, axis=0))
    if np.allclose(inner[0], inner[-1]):
        way[0] = way[-1] = normalised(inner[1] - inner[-2])
    outer = inner + thickness * way[:, ::-1] * (-1, 1)
    return [prism([inner[i], inner[i + 1], outer[i + 1], outer[i]], stations, colour, skin)
            for i in range(len(inner) - 1)]


def arc(wide: float, tall: float, pieces: int, first: float = 180, last: float = 0) -> Array:
    """Return an outline for `vault`: part of an ellipse, between two angles in degrees."""
    angles = np.radians(np.linspace(first, last, pieces + 1))
    return np.column_stack([wide * np.cos(angles), tall * np.sin(angles)])


def rod(start: Point, end: Point, radius: float, colour: Colour) -> Solid:
    """Return the cheapest bar, which has three sides."""
    return replace(beam(start, end, radius, radius, colour, profile=TRIANGLE), roundness=0.8)


def truss(start: Point, end: Point, depth: Point, bays: int, size: float, colour: Colour) -> list[Solid]:
    """Return a flat girder: two chords, the second `depth` from the first, and a zigzag between them."""
    lower = np.linspace(start, end, bays + 1)
    zigzag = lower + np.outer(np.arange(bays + 1) % 2, depth)
    return [beam(start, end, size, size, colour),
            beam(lower[0] + depth, lower[-1] + depth, size, size, colour),
            *(rod(a, b, size * 0.9, colour) for a, b in zip(zigzag, zigzag[1:]))]


def lattice(rows: Sequence[Sequence[float]], size: float, colours: Sequence[Colour]) -> list[Solid]:
    """Return a hollow square mast through rows of height and half width. Storeys take turns at colours."""
    corners = [np.column_stack([SQUARE * wide, np.full(4, z)]) for z, wide in rows]
    solids = []
    for storey, (low, high) in enumerate(zip(corners, corners[1:])):
        colour = colours[storey % len(colours)]
        for i in range(4):
            crown = (high[i] + high[i - 1]) / 2
            solids += [
                beam(low[i], high[i], size, size, colour),
                rod(high[i], high[i - 1], size * 0.8, colour),
                rod(low[i], crown, size * 0.65, colour),
                rod(low[i - 1], crown, size * 0.65, colour)
            ]
    return solids


def drum(radius: float, height: float, colour: Colour, band: Colour, sides: int = 8) -> Solid:
    """Return a barrel or a tank, with a band round its middle."""
    outline = [(radius, 0), (radius, height * 0.4), (radius, height * 0.62), (radius, height),
               (radius * 0.7, height + radius * 0.15)]
    return lathe(outline, sides, [colour, band, colour, colour])


def light(centre: Point, wide: float, tall: float, colour: Colour = LAMP) -> Solid:
    """Return a glowing pane that faces the front."""
    return panel(centre, (wide, 0, 0), (0, 0, tall), colour, "glow")


def placed(solids: Sequence[Solid], at: Point = (0, 0, 0), turn: Point = (0, 0, 0),
           scale: float = 1) -> list[Solid]:
    """Return all the solids scaled, turned and moved."""
    return [solid.placed(at, turn, scale) for solid in solids]


def around(solids: Sequence[Solid], count: int) -> list[Solid]:
    """Return the solids so many times, evenly about z."""
    return [solid.placed(turn=(0, 0, 360 * i / count)) for i in range(count) for solid in solids]


def details(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids as things that are left out from afar."""
    return [solid.detail() for solid in solids]


def one_hull(solids: Sequence[Solid], name: str = "all") -> list[Solid]:
    """Return the solids in one collision hull."""
    return [replace(solid, hull=name) for solid in solids]


def soft(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids as things that stop nothing."""
    return [replace(solid, soft=True) for solid in solids]


def export(script: str, name: str, solids: Sequence[Solid], skins: Mapping[str, tiled.Skin] = SKINS,
           shade: tiled.Shade = SHADE, marks: Sequence[tuple[str, Array, float]] = (),
           rocker: tiled.Rocker | None = None, passages: hulls.Passages = ()) -> None:
    """Write a packed model, which names only the skins that it wears."""
    worn = {solid.skin for solid in (*solids, *(rocker.solids if rocker else ()))} | {next(iter(skins))}
    worn |= {skins[skin].on_top for skin in worn - {""}}
    tiled.model(script, "deserter", name, solids, {key: skin for key, skin in skins.items() if key in worn},
                shade, marks, packed=True, rocker=rocker, passages=passages)
