"""What the salt has made by itself: pillars, chimneys, slabs, the crust's plates and the grotto."""

from dataclasses import replace

import numpy as np

from deserter.salt_kit import AMBER, BRINE, CREAM, MINT, MUSTARD, SALT, VERDIGRIS, cubes, export, icicle, lump
from deserter.works_kit import details, placed
from studio.images import Array, rgb
from studio.loft import Solid, lathe, panel

DEEP, PALE = rgb(40, 190, 214), rgb(206, 255, 244)


def _fringe(radius: float, height: float, count: int, length: float) -> list[Solid]:
    return [icicle((radius * np.cos(2.4 * i), radius * np.sin(2.4 * i), height), length / 5,
                   length * (0.6 + 0.2 * (i % 3))) for i in range(count)]


def pillar() -> None:
    """A mushroom 21 m tall, which the waves undercut."""
    stem = lump([(7.5, -2), (5.6, 1.2), (3.4, 3), (2.6, 7), (3.9, 9.5), (2.9, 10.5), (3.4, 15.5)], 7,
                [MINT, SALT, SALT, SALT, CREAM, SALT], 1)
    cap = lump([(3.4, 15), (7.2, 17), (7.6, 18.6), (5.6, 19), (5.2, 20.6), (2, 21.3)], 7, SALT, 2)
    export(__file__, "pillar",
           [stem, cap, *details(_fringe(5.6, 16.8, 6, 5) + cubes((5, 3, 0.6), 1.3, 3, [SALT, MINT], 3))])


def chimney() -> None:
    """Three vents in terraces of sulphur and brine."""

    def vent(tall: float, seed: int) -> list[Solid]:
        rows = [(2.9, 0), (1.9, 0.3), (2.5, 0.36), (1.4, 0.42), (1.2, 0.68), (1.8, 0.73), (0.9, 0.8),
                (1.3, 1)]
        return [lump([(wide * (0.5 + tall / 26), z * tall) for wide, z in rows], 6,
                     [SALT, VERDIGRIS, SALT, CREAM, VERDIGRIS, SALT, MUSTARD], seed),
                lathe([(0.8, tall - 0.2), (0.02, tall + 2)], 4, BRINE, skin="glow")]

    export(__file__, "chimney", [
        lump([(7.6, -1.5), (7, 0.6), (6, 0.9)], 9, [MUSTARD, SALT], 4),
        lathe([(5.2, 0.5), (5.2, 1)], 9, rgb(70, 222, 212), skin="glow"), *vent(15, 5),
        *placed(vent(9, 6), (3.2, 1, 0), (0, 9, 0)), *details(placed(vent(5.5, 7), (-2.8, -2, 0),
                                                                     (8, -10, 0)))
    ])


def slabs() -> None:
    """Crust that has been pushed up into a ridge along y, and loose crystals."""
    random = np.random.RandomState(8)
    export(__file__, "ridge", [
        lump([(size, 0), (size, 0.6)], 5, MINT if i % 4 == 1 else SALT, i, "crust").placed(
            ((-1) ** i * 1.2, 2.7 * i - 11, 0.3),
            (random.normal(0, 12), (-1) ** i * random.uniform(28, 50), random.normal(0, 20)))
        for i, size in enumerate(random.uniform(2, 3.8, 9))
    ])
    export(__file__, "crystals", cubes((0, 0, 0), 1.1, 5, [SALT, MINT, SALT, CREAM], 9))


def plate() -> None:
    """A hexagon of the crust, 36.4 m from side to side along y. Its origin is on top."""
    slab = lathe([(13, -4.4), (19.6, -3), (20.7, -1.4), (20.7, 0)], 6, [DEEP, MINT, SALT], skin="crust")
    seam = lathe([(21.2, -1.2), (21.2, -0.12)], 6, BRINE, skin="glow")
    spikes = [
        icicle((5.2 * i ** 0.5 * np.cos(2.4 * i), 5.2 * i ** 0.5 * np.sin(2.4 * i), -3), 1.7,
               5.5 + 2.2 * (i % 3), *((BRINE, "glow") if i % 3 == 0 else (MINT, "crust")))
        for i in range(1, 10)
    ]
    export(__file__, "plate", placed([replace(slab, roundness=0), seam], turn=(0, 0, 30)) + spikes, 99)


def grotto() -> None:
    """Glowing crystals, a column, glowing brine, a great icicle, and the blister that holds the crust up."""

    def shard(tall: float, colour: Array, root: Array) -> Solid:
        return lathe([(tall / 9, -1), (tall / 7, tall * 0.35), (tall / 6.5, tall * 0.75), (0.02, tall)], 5,
                     [root * 0.8, colour * 0.88, colour], skin="glow")

    def spray(tall: float, colours: tuple[Array, Array, Array] = (BRINE, PALE, DEEP)) -> list[Solid]:
        return [
            shard(tall * 0.84 ** i, colours[i % 3], colours[2]).placed(turn=(14 * i ** 0.7, 0, 137 * i))
            for i in range(6)
        ]

    export(__file__, "glow", spray(8) + cubes((0, 0, 0), 1.5, 4, [SALT], 10))
    export(__file__, "geode",
           spray(9, (AMBER, CREAM, rgb(255, 160, 50))) + cubes((0, 0, 0), 2, 4, [SALT], 15))
    export(__file__, "pool", [panel((0, 0, 0), (34, 0, 0), (0, 20, 0), SALT, "brine", (0, 0, 1.7, 1))])
    column = lump([(7, -3), (4, 2), (4.6, 3), (2.4, 5), (1.5, 13), (2.6, 19), (4.4, 21), (3.8, 22), (7, 27)],
                  7, [MINT, SALT, MINT, SALT, SALT, MINT, SALT, SALT], 11)
    export(__file__, "column", [column, *placed(spray(5), (3.5, 1, 1)), *_fringe(4.4, 23, 5, 7)], 4)
    spike = lump([(0.05, -15), (1.3, -9), (2.2, -8), (1.8, -6.5), (3.2, -3), (4, 0)], 6, SALT, 12)
    export(__file__, "icicle",
           [spike, *_fringe(2.6, -2, 4, 7), *cubes((0, 0, -5), 1.8, 3, [BRINE, PALE], 13, "glow")], 99)
    export(__file__, "blister", [
        lump([(8, -0.5), (6, 2), (4, 2.4)], 8, [MINT, SALT], 14), *placed(spray(11), (0, 0, 1.5)),
        *(part for i in range(5)
          for part in placed([lump([(3.4, 0), (3.4, 0.7)], 5, SALT, i).placed(
              (5.5, 0, 2.4), (0, 48, 0))], turn=(0, 0, 72 * i)))
    ])


if __name__ == "__main__":
    pillar()
    chimney()
    slabs()
    plate()
    grotto()
