"""What the gorge's models share: their skins, and palms, bushes, rock and falling water."""

from dataclasses import replace
from typing import Sequence

import numpy as np

from deserter import works_kit
from deserter.cliffs import ragged
from deserter.gorge_pictures import DEPTH, WALL_METRES, window
from deserter.works_kit import TRIANGLE, Point
from studio import tiled
from studio.images import Array, Colour, rgb
from studio.loft import Solid, lathe, panel, sweep

Dice = np.random.RandomState
Mark = tuple[str, Array, float]

SKINS = {
    "rock": tiled.Skin("gorge_wall.jpg", metres=WALL_METRES, bedded=True, on_top="leaves"),
    "stone": tiled.Skin("gorge_wall.jpg", metres=WALL_METRES, bedded=True),
    "tufa": tiled.Skin("gorge_tufa.jpg", metres=WALL_METRES, bedded=True),
    "leaves": tiled.Skin("gorge_leaves.jpg", metres=(14, 14), soft=True),
    "wares": tiled.Skin("gorge_wares.jpg"),
    "thin": tiled.Skin("gorge_wares.jpg", both_sides=True),
    "foam": tiled.Skin("gorge_foam.jpg", metres=(22, 44), glows=True, soft=True),
    **works_kit.SKINS
}
SHADE = tiled.Shade(reach=13, crevice=(0.44, 0.34, 0.5), depth=DEPTH)
WHITE, WOOD, BARK = rgb(255, 255, 255), rgb(186, 128, 76), rgb(206, 156, 108)
GREENS = (rgb(92, 176, 60), rgb(150, 204, 64), rgb(56, 150, 84))


def quad(corners: Sequence[Point], colour: Colour, ware: str, skin: str = "thin") -> Solid:
    """Return a panel with any four corners, anticlockwise from its picture's bottom left."""
    return replace(panel((0, 0, 0), (1, 0, 0), (0, 0, 1), colour, skin, window(ware)),
                   rings=np.array([corners], float))


def column(dice: Dice, at: Point, radii: Sequence[float], rows: Sequence[Sequence[float]],
           sides: int = 7) -> Solid:
    """Return weathered rock through rows of height, scale and setback along y."""
    outline = ragged(dice, sides, radii, 0.12)
    rings = np.array([np.column_stack([outline * scale * dice.uniform(0.96, 1.04, (sides, 1)) + (0, back),
                                       np.full(sides, z)]) for z, scale, back in rows])
    return Solid(rings + at, WHITE * dice.uniform(0.92, 1), "rock", roundness=0.45)


def lump(dice: Dice, at: Point, radius: float, skin: str = "leaves") -> Solid:
    """Return a bush, a boulder or a heap of foam."""
    rows = [(-0.5 * radius, 0.75, 0), (0.25 * radius, 1, 0), (0.8 * radius, 0.55, 0)]
    return replace(column(dice, at, (radius, radius), rows, 5), skin=skin, roundness=0.9)


def palm(dice: Dice, at: Point, height: float, fronds: int = 8) -> list[Solid]:
    """Return a leaning palm."""
    lean = dice.uniform(-0.22, 0.22, 2) * height
    trunk = sweep([(*(lean * share ** 2), height * share - 1, girth, girth)
                   for share, girth in ((0, 0.9), (0.55, 0.55), (1.04, 0.45))], TRIANGLE, BARK).rings
    # Panels share the fronds' skin, which saves a draw.
    bark = [
        quad([low[i - 1], low[i], high[i], high[i - 1]], BARK, "planks")
        for low, high in zip(trunk, trunk[1:]) for i in range(3)
    ]
    long, leaves = 3.5 + height * 0.22, []
    for index in range(fronds):
        lift = (0.42, 0.12)[index % 2] + dice.uniform(-0.06, 0.06)
        spine = np.array([(0, 0, 0), (0, 0.55, lift), (0, 1, lift * 1.3 - 0.5)]) * long
        wide = np.outer((0.03, 0.19, 0.02), (long, 0, 0))
        leaves += [
            quad([
                spine[i] - wide[i], spine[i] + wide[i], spine[i + 1] + wide[i + 1], spine[i + 1] - wide[i + 1]
            ], GREENS[index % 3], "frond").placed(
                (*(lean * 1.08), height - 0.6), (0, 0, 360 * index / fronds + height * 40)) for i in range(2)
        ]
    return works_kit.placed(bark + leaves, at)


def stream(stations: Sequence[Sequence[float]]) -> Solid:
    """Return white water through stations of x, y, z, half width and half depth."""
    return sweep(stations, np.array([(1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1)]), WHITE,
                 skin="foam")


def plunge(at: Point, radius: float) -> Solid:
    """Return the boil at the foot of a fall."""
    return lathe([(radius, -4), (radius * 0.8, 0.8), (radius * 0.3, radius * 0.3)], 7, WHITE,
                 skin="foam").placed(at)


def export(script: str, name: str, solids: Sequence[Solid], marks: Sequence[Mark] = (),
           shade: tiled.Shade = SHADE) -> None:
    """Write gorge_NAME. A solid without a skin is of sheet metal."""
    solids = [replace(solid, skin=solid.skin or "sheet") for solid in solids]
    skins = {solids[0].skin: SKINS[solids[0].skin], **SKINS}
    works_kit.export(script, f"gorge_{name}", solids, skins, shade, marks)
