"""What the launch tower's models share: white enamel, indigo and amber, and the shapes of its works."""

from dataclasses import replace
from typing import Sequence

import numpy as np

from deserter import works_kit
from deserter.tower_pictures import window
from deserter.works_kit import Point
from studio import tiled
from studio.images import Array, Colour, rgb
from studio.loft import Solid, circle, lathe, panel

WHITE, LILAC, INDIGO = rgb(255, 255, 255), rgb(186, 178, 232), rgb(98, 88, 200)
AMBER, COPPER = rgb(255, 196, 80), rgb(244, 140, 62)
BILLOW_M, FLAME_M = 44, 150  # The heights over which their pictures run.
SKINS = {
    "plates": tiled.Skin("tower_plates.jpg", metres=(22, 22)),
    "stripes": tiled.Skin("works_stripes.jpg", metres=(6, 6)),
    "glow": tiled.Skin(),
    "signs": tiled.Skin("tower_signs.jpg", glows=True),
    "windows": tiled.Skin("tower_windows.jpg", glows=True),
    "beam": tiled.Skin("tower_beam.png", glows=True, both_sides=True, sheer=True),
    "billow": tiled.Skin("tower_billow.png", metres=(16, BILLOW_M), bedded=True, soft=True),
    "smoke": tiled.Skin("tower_smoke.png", soft=True),
    "flame": tiled.Skin("tower_flame.jpg", metres=(40, FLAME_M), bedded=True, glows=True, soft=True),
    "throat": tiled.Skin("tower_throat.jpg", glows=True, both_sides=True)
}
ON_ITS_SIDE = (90, 0, 0)  # Turns +z to the front.


def sign(name: str, centre: Point, wide: float, tall: float) -> Solid:
    """Return a lit sign that faces the front."""
    return panel(centre, (wide, 0, 0), (0, 0, tall), WHITE, "signs", window(name))


def lit_wall(centre: Point, wide: float, tall: float) -> Solid:
    """Return a wall of windows that faces the front, in storeys of 6 m."""
    return panel(centre, (wide, 0, 0), (0, 0, tall), WHITE, "windows", (0, 0, wide / 14, tall / 12))


def ball(centre: Point, radius: float, colour: Colour | Sequence[Colour], sides: int = 12, bands: int = 6,
         skin: str = "") -> Solid:
    """Return a smooth sphere, whose bands may each have a colour."""
    angles = np.radians(np.linspace(-86, 86, bands + 1))
    outline = [(radius * np.cos(angle), radius * np.sin(angle)) for angle in angles]
    return replace(lathe(outline, sides, colour, skin=skin), smooth=True).placed(centre)


def hoop(section: Sequence[Sequence[float]], sides: int, colour: Colour | Sequence[Colour],
         skin: str = "") -> list[Solid]:
    """Return a ring about z, in pieces, from a section of radii and heights that runs anticlockwise.

    The pieces take turns at the colours.
    """
    colours, outline = np.atleast_2d(colour), np.array(section, float)[::-1]
    cuts = [np.column_stack([np.outer(outline[:, 0], way), outline[:, 1]]) for way in circle(sides)]
    return [Solid(np.array([cuts[i - 1], cuts[i]]), colours[i % len(colours)], skin) for i in range(sides)]


def band(radius: float, z: float, deep: float, tall: float) -> Array:
    """Return a square section for `hoop`."""
    return np.array([(deep, -tall), (deep, tall), (-deep, tall), (-deep, -tall)]) + (radius, z)


def export(script: str, name: str, solids: Sequence[Solid], depth: float = 400,
           crevice: Sequence[float] = (0.56, 0.52, 0.78)) -> None:
    """Write tower_NAME, without what lies more than `depth` below its origin.

    The whole place is in view at once, so rods and stripes are left out from afar.
    """
    solids = [solid.detail() if solid.skin == "stripes" or solid.rings.shape[1] == 3 and solid.skin != "glow"
              else solid for solid in solids]
    works_kit.export(script, f"tower_{name}", solids, SKINS, tiled.Shade(7, crevice, depth))
