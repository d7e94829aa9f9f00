"""What the salt flats' models share: their skins and colours, and the salt that grows on everything."""

from dataclasses import replace
from typing import Sequence

import numpy as np

from deserter import works_kit
from deserter.works_kit import Point, box
from studio import tiled
from studio.images import Array, Colour, rgb
from studio.loft import Solid, lathe

SALT, CREAM, MINT = rgb(255, 255, 255), rgb(255, 240, 206), rgb(150, 238, 226)
OXIDE, COBALT, MUSTARD = rgb(214, 84, 48), rgb(62, 124, 214), rgb(255, 196, 66)
TIMBER, IRON, VERDIGRIS = rgb(190, 144, 104), rgb(126, 112, 120), rgb(88, 196, 176)
BRINE, AMBER, SPARK = rgb(96, 255, 232), rgb(255, 214, 110), rgb(196, 226, 255)
SKINS = {
    "salt": tiled.Skin("salt_layers.jpg", metres=(18, 18), bedded=True),
    "crust": tiled.Skin("salt_layers.jpg", metres=(12, 12), bedded=True, on_top="plate"),
    "plate": tiled.Skin("salt_plate.jpg", metres=(32, 32)),
    "brine": tiled.Skin("salt_brine.jpg", glows=True, soft=True),
    "planks": tiled.Skin("salt_planks.jpg", metres=(7, 5)),
    **works_kit.SKINS
}


def lump(outline: Sequence[Sequence[float]], sides: int, colour: Colour | Sequence[Colour], seed: int,
         skin: str = "salt") -> Solid:
    """Return a turned shape with uneven facets."""
    solid, random = lathe(outline, sides, colour, skin=skin), np.random.RandomState(seed)
    solid.rings[..., :2] *= (random.uniform(0.84, 1.16, sides) +
                             random.normal(0, 0.05, solid.rings.shape[:2]))[..., None]
    return replace(solid, roundness=0.15)


def drift(at: Point, radius: float, height: float, seed: int = 0) -> Solid:
    """Return a heap of salt."""
    return lump([(radius * 1.15, -1), (radius * 0.6, height * 0.55), (radius * 0.12, height)], 7, SALT,
                seed).placed(at)


def cubes(at: Point, size: float, count: int, colours: Sequence[Colour], seed: int,
          skin: str = "salt") -> list[Solid]:
    """Return a cluster of the cubes that salt grows in."""
    random = np.random.RandomState(seed)
    return [
        box((0, 0, 0), [size * 0.8 ** i] * 3, colours[i % len(colours)], skin).placed(
            (at[0] + np.cos(2.4 * i) * size * i ** 0.5, at[1] + np.sin(2.4 * i) * size * i ** 0.5,
             at[2] + 0.4 * size * 0.8 ** i), tuple(random.uniform(-40, 40, 3))) for i in range(count)
    ]


def icicle(at: Point, radius: float, length: float, colour: Colour = SALT, skin: str = "salt") -> Solid:
    """Return a spike that hangs from a point."""
    return lathe([(0.02, -length), (radius * 0.45, -length * 0.4), (radius, 0)], 4, colour,
                 skin=skin).placed(at)


def painted(solids: Sequence[Solid], skin: str) -> list[Solid]:
    """Return the solids, with this skin on those that have none."""
    return [replace(solid, skin=solid.skin or skin) for solid in solids]


def export(script: str, name: str, solids: Sequence[Solid], depth: float = 2,
           marks: Sequence[tuple[str, Array, float]] = ()) -> None:
    """Write salt_NAME, without what lies more than `depth` below its origin."""
    shade = tiled.Shade(6, (0.56, 0.62, 0.74), depth)
    works_kit.export(script, f"salt_{name}", painted(solids, "sheet"), SKINS, shade, marks)
