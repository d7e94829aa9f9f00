"""The lengths that the mine's ways are lined with: gallery, incline, burrow, track and trestle."""

import numpy as np

from deserter.mine_kit import (AMBER_LIGHT, AQUA, AQUA_LIGHT, FLAME, GLOOM, GREEN, IRON, OLD_WOOD, RUST,
                               STEEL, VIOLET, VIOLET_LIGHT, WOOD, YELLOW, Lamp, both_sides, crystals, export,
                               hollow, lantern, lump, pole, rails, sheet_of, wearing)
from deserter.works_kit import WHITE, arc, box, rod, vault
from studio.images import Array, rgb
from studio.loft import Solid, beam, circle

# Outlines of x and z, from the left foot to the right.
GALLERY = np.array([(12, -1), (12.6, 4), (11.8, 8.5), (9.8, 12.6), (5, 14.6), (0, 15.2), (-5, 14.6),
                    (-9.8, 12.6), (-11.8, 8.5), (-12.6, 4), (-12, -1)])
BURROW = arc(22, 19, 10, -28, 208) + (0, 8)
SHAFT = GALLERY * (1.15, 1.5) - (0, 3)


def tube(outline: Array, length: float, rough: float, seed: int, metres: float) -> Array:
    """Return a length's rock. Its far end flares on behind the next length, to hide the gap on a bend."""
    rows = round(length / metres)
    grid = np.array(
        [np.insert(outline, 1, y, axis=1) for y in np.linspace(length / 2, -length / 2, rows + 1)])
    jitter = np.random.RandomState(seed).uniform(-rough, rough, grid.shape)
    jitter[-1] = jitter[0]
    jitter[:, (0, -1)] = 0
    grid += jitter
    return np.vstack([grid, [grid[-1] * (1.12, 1.6, 1.12)]])


def repeated(lamps: list[Lamp], length: float) -> list[Lamp]:
    """Return the lamps with those of the lengths before and after."""
    return [
        lamp._replace(place=np.add(lamp.place, (0, y, 0))) for lamp in lamps for y in (-length, 0, length)
    ]


def floor(wide: float, columns: int, z: float = 0) -> list[Solid]:
    """Return 24 m of floor and sleepers, whose near end slips under the length before."""
    grid = np.array([[(x, y, z + 0.2 - y / 160) for x in np.linspace(-wide, wide, columns + 1)]
                     for y in range(16, -13, -4)])
    return sheet_of(grid, grid[..., :2] / 24 + 0.5, rgb(226, 214, 206), "track")


def gallery() -> None:
    """Write 24 m of timbered gallery."""
    dice = np.random.RandomState(1)
    solids = hollow(tube(GALLERY, 24, 0.6, 2, 4), 12) + floor(13, 6) + rails(12.2, -12.2, 0.4, 3)
    for y, colour in ((11.5, WOOD), (3.5, OLD_WOOD), (-4.5, WOOD)):
        solids += both_sides([
            pole((10.9, y, 0), (9.3, y, 11.6), 0.68, colour, 3),
            pole((9.7, y, 8), (5.8, y, 11.6), 0.42, colour)
        ])
        solids.append(pole((-10.8, y, 12), (10.8, y, 12), 0.8, colour, 4))
    solids += [pole((x, 12.4, 13.1), (x, -12.4, 13.1), 0.36, OLD_WOOD, 3) for x in (-6.5, 0, 6.5)]
    solids += [
        beam((x, 11.5, z), (x, 3.5, z + tilt), 0.12, 0.5, OLD_WOOD)
        for x, z, tilt in ((-11.3, 1.4, 0.1), (-11.1, 2.8, -0.2), (-10.9, 4.3, 0.2), (11.2, 1.5, 0), (11, 3,
                                                                                                      0.3))
    ]
    solids += [
        beam((7.4, y + 6.3, 9.9), (7.4, y - 6.3, 9.9), 0.75, 0.75, GREEN, profile=circle(6)) for y in (-6, 6)
    ]
    lamps = [
        Lamp((-7.6, 5, 7.6), AMBER_LIGHT, 17),
        Lamp((7.9, -3, 6.8), AMBER_LIGHT, 17),
        Lamp((-9.5, -8, 2.5), VIOLET_LIGHT, 9)
    ]
    for lamp in lamps[:2]:
        x, y, z = lamp.place
        solids += [*lantern(lamp.place, 1.1), rod((x, y, z + 1.1), (x * 1.25, y - 1.5, z + 1.6), 0.16, IRON)]
    solids += crystals((-11.4, -8.5, 0.6), (0.6, 0.1, 1), 4.4, 4, dice) + [lump((10.6, -8, 0.7), 1.6, dice)]
    export(__file__, "gallery", solids, repeated(lamps, 24), GLOOM)


def shaft() -> None:
    """Write 24 m of the incline: iron ribs, cold lamps, and the rack that the lift runs on."""
    solids = hollow(tube(SHAFT, 24, 0.6, 3, 6), 12) + floor(15, 4, -3.2)
    lamps = [Lamp((x, 7.5, 9), AQUA_LIGHT, 17) for x in (-10.5, 10.5)] + [Lamp((0, -3, 15), AMBER_LIGHT, 20)]
    ribs: Array = SHAFT[::-1][[0, 2, 3, 5, 7, 8, 10]] * (0.87, 0.9)
    iron = vault(ribs, 1.5, (7, 8.6), YELLOW) + vault(ribs, 1.5, (-5, -3.8), RUST)
    iron += both_sides([
        pole((7, 12.6, -2.2), (7, -12.6, -2.2), 0.5, STEEL, 2),
        pole((12, 12.8, 3), (12, -12.8, 3), 0.4, GREEN, 2),
        rod((11.8, 7, 3), (10.2, -4, 12), 0.35, RUST),
        rod((4, 13, 16), (4, -13, 16), 0.16, STEEL)
    ])
    iron += [box((0, y, -2.6), (8.5, 0.5, 0.3), RUST) for y in (-9, -3, 3, 9)]
    solids += wearing("sheet", iron + lantern((0, -3.2, 15.4), 1.3))
    solids += both_sides([beam((11.6, 8.8, 5.5), (10.9, 8.8, 10.5), 0.32, 0.2, AQUA[1], skin="glow")])
    export(__file__, "shaft", solids, repeated(lamps, 24), GLOOM)


def burrow() -> None:
    """Write 36 m of the Wyrm's own tunnel, which the miners gave up propping."""
    dice = np.random.RandomState(4)
    grid = tube(BURROW, 36, 1, 5, 6)
    grid[1:-1:2, 1:-1] *= (1.1, 1, 1.08)
    solids, lamps = hollow(grid, 18), []
    for row, column, size, hues in ((1, 1, 8, VIOLET), (4, 9, 9, VIOLET), (2, 6, 7, AQUA), (5, 3, 7, VIOLET),
                                    (2, 10, 6, AQUA), (5, 0, 7, VIOLET), (0, 8, 5, VIOLET)):
        root = grid[row, column]
        way = (0, root[1], 11) - root
        solids += crystals(root, way, size, 4, dice, hues)
        lamps.append(Lamp(root + way * 0.2, VIOLET_LIGHT if hues is VIOLET else AQUA_LIGHT, 17))
    solids += both_sides([pole((18.5, 8, 0), (15, 8, 19), 0.9, WOOD, 3)])
    solids += [
        pole((17, 8, 19.5), (-17, 8, 20.5), 1, WOOD, 4),
        pole((-19, -9, 0), (-14, -13, 11), 0.8, OLD_WOOD),
        lump((16, -4, 0.8), 2.6, dice)
    ]
    for x in (-10, 10):
        solids += [*lantern((x, 9, 16), 1.5), rod((x, 9, 17), (x, 8.5, 20), 0.15, IRON)]
        lamps.append(Lamp((x, 10, 15), AMBER_LIGHT, 19))
    export(__file__, "burrow", solids, repeated(lamps, 36), (0.5, 0.46, 0.64))


def lamp_post(x: float, y: float) -> list[Solid]:
    """Return a post whose arm holds a lantern towards the track."""
    inner = x - np.sign(x) * 2.6
    return [
        pole((x, y, -1), (x, y, 10), 0.34, WOOD, 2),
        pole((x, y, 9.4), (inner, y, 9.8), 0.24),
        rod((x, y, 7), (inner, y, 9.7), 0.2, OLD_WOOD), *lantern((inner, y, 8.5), 1.05, FLAME)
    ]


def track() -> None:
    """Write 24 m of track across a cavern's floor."""
    sleepers = [
        box((0.2 * np.sin(y * 3), y, 0.08), (3.5, 0.45, 0.16), OLD_WOOD) for y in np.arange(-10.5, 12, 3)
    ]
    export(__file__, "track", sleepers + rails(12.2, -12.2, 0.36))
    export(__file__, "post",
           lamp_post(0, 0)[:1] + [part.placed((-1, 0, 0)) for part in lamp_post(1, 0)[1:]],
           [Lamp((-2.6, 1, 8), AMBER_LIGHT, 9)])


def trestle() -> None:
    """Write a span of 24 m, on a bent that reaches 44 m down."""
    solids = [
        box((0.3 * np.sin(y * 2), y, -0.1 + y / 300), (7.4, 1.36, 0.2), WOOD if i % 3 else OLD_WOOD)
        for i, y in enumerate(np.arange(-12, 12.1, 3))
    ]
    solids += rails(12.2, -12.2, 0.3, 2) + lamp_post(7.6, 6) + lamp_post(-7.6, -6)
    solids += both_sides([
        pole((6, 12.4, -1.1), (6, -12.4, -1.1), 0.75, OLD_WOOD),
        pole((6, 0, -1), (13, 0, -44), 0.85, WOOD, 4),
        pole((7.4, 12, 2), (7.4, -12, 2),
             0.18), *(rod((7.4, y, 0), (7.4, y, 2), 0.22, WOOD) for y in (-9, 0, 9)),
        *(pole((7.7, 0, -12), (6, y, -1.5), 0.5) for y in (-12, 12)),
        pole((7.8, 12.5, -12), (7.8, -12.5, -12), 0.45, OLD_WOOD),
        rod((6, 0, -2), (-7.8, 0, -12), 0.55, OLD_WOOD)
    ])
    solids.append(pole((-9, 0, -12), (9, 0, -12), 0.6))
    export(
        __file__, "trestle", solids,
        repeated([
            Lamp((5, 6, 7), AMBER_LIGHT, 14),
            Lamp((-5, -6, 7), AMBER_LIGHT, 14),
            Lamp((0, 0, -34), AQUA_LIGHT, 26)
        ], 24), np.multiply(WHITE, 0.78), [[(x, -12, 4, 4), (x, 12, 4, 4)] for x in (-3, 3)])


if __name__ == "__main__":
    for model in (gallery, shaft, burrow, track, trestle):
        model()
