"""What the mine's models share. No sun reaches them, so the light of their lamps is baked into them.

The way runs towards -y, so +x is on the driver's left.
"""

from dataclasses import replace
from typing import NamedTuple, Sequence

import numpy as np

from deserter import works_kit
from deserter.mine_pictures import window
from deserter.works_kit import WHITE, Point
from studio import hulls, tiled
from studio.images import Array, Colour, normalised, rgb
from studio.loft import Solid, beam, circle, lathe, panel, sweep

ROCK, WOOD, OLD_WOOD = rgb(150, 146, 178), rgb(244, 186, 116), rgb(196, 146, 104)
IRON, STEEL, GREEN = rgb(120, 122, 146), rgb(226, 230, 240), rgb(84, 190, 156)
RUST, YELLOW, FLAME = rgb(224, 116, 60), rgb(255, 206, 56), rgb(255, 232, 150)
# From root to tip.
VIOLET = (rgb(122, 70, 250), rgb(190, 160, 255))
AQUA = (rgb(30, 190, 226), rgb(170, 255, 250))
AMBER_LIGHT, VIOLET_LIGHT, AQUA_LIGHT = (1.3, 0.82, 0.16), (0.55, 0.25, 1.2), (0.1, 0.85, 0.9)
GLOOM, OPEN = (0.4, 0.38, 0.5), (0.86, 0.84, 0.88)
SKINS = {
    "timber": tiled.Skin("mine_timber.jpg", metres=(4, 10)),
    "rock": tiled.Skin("mine_rock.jpg", metres=(18, 18)),
    "track": tiled.Skin("mine_track.jpg"),
    "signs": tiled.Skin("mine_signs.jpg", glows=True),
    "sheet": works_kit.SKINS["sheet"],
    "stripes": works_kit.SKINS["stripes"],
    "glow": tiled.Skin()
}
KEY = normalised((0.6, 0.5, 0.62))  # Where the light that gives facets their form comes from.


class Lamp(NamedTuple):
    """Light to be baked."""

    place: Array
    colour: Colour
    reach: float


def wearing(skin: str, solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids, with this skin on those that have none."""
    return [replace(solid, skin=solid.skin or skin) for solid in solids]


def both_sides(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids and their mirror images."""
    return [*solids, *(solid.mirrored() for solid in solids)]


def sheet_of(grid: Array, places: Array, colour: Colour, skin: str) -> list[Solid]:
    """Return a one-sided surface through a grid of points. Its rows run towards -y, and its columns towards
    -x across a roof or +x across a floor."""
    quads = [([i, i, i + 1, i + 1], [j + 1, j, j, j + 1])
             for i, j in np.ndindex(len(grid) - 1, grid.shape[1] - 1)]
    return [Solid(grid[quad][None], np.array(colour), skin, window=places[quad]) for quad in quads]


def hollow(grid: Array, metres: float) -> list[Solid]:
    """Return rock seen from within, whose picture covers so many metres."""
    around = np.cumsum(np.linalg.norm(np.diff(grid, axis=1, prepend=grid[:, :1]), axis=2), 1)
    along = np.cumsum(np.linalg.norm(np.diff(grid, axis=0, prepend=grid[:1]), axis=2), 0)
    middle = grid.shape[1] // 2
    return sheet_of(grid, np.dstack([along, around - around[:, middle:middle + 1]]) / metres, ROCK, "rock")


def pole(start: Point, end: Point, half: float, colour: Colour = WOOD, pieces: int = 1) -> Solid:
    """Return a squared timber, in enough pieces for the light to change along it."""
    rings = beam(start, end, half, half, colour).rings
    return Solid(np.linspace(rings[0], rings[1], pieces + 1), np.array(colour))


def spike(root: Point, way: Point, rows: Sequence[Sequence[float]], colour: Colour | Sequence[Colour],
          skin: str, sides: int = 5) -> Solid:
    """Return something that grows from its root, through rows of share of the way and radius."""
    stations = [(*np.add(root, np.multiply(way, share)), radius, radius) for share, radius in rows]
    across = normalised(np.cross(way, (0.31, 0.9, 0.13)))
    return replace(sweep(stations, circle(sides), colour, skin=skin, across=across, straight=True),
                   roundness=0)


def crystals(root: Array, way: Array, size: float, count: int, dice: np.random.RandomState,
             hues: Sequence[Colour] = VIOLET) -> list[Solid]:
    """Return one long crystal, and shorter ones that splay out round it."""
    solids = []
    for i in range(count):
        splay = normalised(np.cross(way, dice.normal(size=3))) * (dice.uniform(0.45, 0.95) if i else 0.12)
        long = size * (dice.uniform(0.4, 0.72) if i else 1)
        solids.append(spike(root + splay * size * 0.12, normalised(normalised(way) + splay) * long,
                            ((-0.15, long * 0.09), (0.76, long * 0.15), (1, 0.02)), hues, "glow"))
    return solids


def lump(at: Point, size: float, dice: np.random.RandomState, colour: Colour = ROCK) -> Solid:
    """Return a broken stone."""
    stone = lathe([(0.5, -0.8), (1, -0.3), (0.9, 0.45), (0.4, 0.85)], 5, colour, skin="rock")
    return replace(stone, rings=stone.rings + dice.uniform(-0.16, 0.16, stone.rings.shape),
                   roundness=0).placed(at, dice.uniform(-40, 40, 3).tolist(), size)


def lantern(at: Point, size: float = 1, colour: Colour = FLAME) -> list[Solid]:
    """Return a lit glass under a hood."""
    return works_kit.placed([lathe([(0.35, -0.7), (0.62, 0.5)], 5, colour, skin="glow"),
                             lathe([(1, 0.45), (0.15, 1.1)], 5, GREEN)], at, scale=size)


def rails(first: float, last: float, z: float, pieces: int = 1) -> list[Solid]:
    """Return a pair of rails along y."""
    return both_sides([pole((2.3, first, z), (2.3, last, z), 0.17, rgb(200, 216, 255), pieces)])


def sign(name: str, centre: Point, wide: float) -> Solid:
    """Return a sign that faces whoever drives up to it."""
    return panel(centre, (-wide, 0, 0), (0, 0, wide / 4), WHITE, "signs", window(name))


def export(script: str, name: str, solids: Sequence[Solid], lamps: Sequence[Lamp] = (),
           ambient: Colour = OPEN, passages: hulls.Passages = ()) -> None:
    """Write mine_NAME, lit by its lamps. What glows is only given facets."""

    def light(face: tiled.Face) -> Array:
        normal = normalised(face.normals.mean(0))
        if face.solid.skin == "signs":
            return 1
        if face.solid.skin == "glow":
            return 1 if face.colour[0] > face.colour[2] else 0.92 + 0.42 * (normal @ KEY) * np.array(
                [1, 1.1, 0.5])
        total = np.tile(np.multiply(ambient, 1 + 0.3 * normal @ KEY), (len(face.corners), 1))
        for lamp in lamps:
            to_lamp = lamp.place - face.corners
            near = np.clip(1 - np.linalg.norm(to_lamp, axis=1) / lamp.reach, 0, 1) ** 1.4
            total += np.outer(near * np.clip(0.6 + 0.6 * normalised(to_lamp) @ normal, 0, 1), lamp.colour)
        return total

    first = solids[0].skin or "timber"
    skins = SKINS if any(not solid.skin for solid in solids) else {first: SKINS[first], **SKINS}
    shade = tiled.Shade(3, (0.6, 0.56, 0.7), 200, light=light)
    works_kit.export(script, f"mine_{name}", solids, skins, shade, passages=passages)
