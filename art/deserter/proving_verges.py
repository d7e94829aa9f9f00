"""What fills the proving ground's steppe: firs, golden poplars, tussocks, pylons and the watchers' stands."""

from dataclasses import replace

import numpy as np

from deserter.proving_kit import export, sign
from deserter.works_kit import (CONCRETE, ORANGE, SLATE, TEAL, WHITE, YELLOW, block, box, details, light,
                                placed, prism, rod)
from deserter.wreck_kit import both_sides
from studio.images import Array, rgb
from studio.loft import SQUARE, Solid, beam, lathe

BARK, STRAW = rgb(226, 214, 200), rgb(255, 232, 150)
NEEDLES = (rgb(84, 148, 132), rgb(104, 168, 136), rgb(132, 190, 140))
LEAVES = (rgb(236, 168, 60), rgb(255, 200, 72), rgb(255, 226, 110))


def _foliage(outline: list[tuple[float, float]], sides: int, colour: Array, seed: int) -> Solid:
    """Return a lumpy turned shape."""
    solid = lathe(outline, sides, colour, skin="leaves")
    solid.rings += np.random.RandomState(seed).normal(0, 0.09, solid.rings.shape) * np.array(outline)[:, :1,
                                                                                                      None]
    return replace(solid, roundness=0.5)


def _fir(seed: int) -> list[Solid]:
    tiers = zip(((3.6, 1.4, 7), (2.8, 4.8, 10), (1.8, 8.2, 14)), NEEDLES)
    return [rod((0, 0, -2), (0, 0, 3), 0.55, BARK * 0.7).detail(),
            *(_foliage([(wide, low), (0.02, high)], 6, colour, seed + i).placed(turn=(0, 0, 25 * i))
              for i, ((wide, low, high), colour) in enumerate(tiers))]


def _poplar(seed: int) -> list[Solid]:
    return [rod((0, 0, -2), (0, 0, 5), 0.45, BARK),
            _foliage([(0.7, 3), (2.4, 6), (2, 11), (0.02, 17)], 6, np.array(LEAVES), seed),
            *details([_foliage([(0.02, 0), (1.4, 2), (0.02, 6.5)], 5, LEAVES[1 + i], seed + i).placed(at)
                      for i, at in enumerate(((1.7, 0.4, 3.4), (-1.4, -0.7, 6)))])]


def plants() -> None:
    """A fir, a poplar, a copse of both for the hills, and tussocks."""
    export(__file__, "fir", _fir(1))
    export(__file__, "poplar", _poplar(2))
    trees = ((_fir, 0, 0, 1.4), (_fir, 8, 4, 1), (_fir, -7, 5, 1.1), (_poplar, 5, -7, 1.1),
             (_poplar, -9, -5, 0.85), (_fir, 14, -3, 0.7))
    export(__file__, "copse", [part for i, (tree, x, y, scale) in enumerate(trees)
                               for part in placed(tree(10 * i), (x, y, -1), scale=scale)], 5)
    random = np.random.RandomState(3)
    export(__file__, "tussocks", [
        _foliage([(0.32, -0.1), (0.01, random.uniform(1, 1.7))], 3, colour, i).placed((x, y, 0),
                                                                                      (26, 0, 72 * i))
        for x, y, colour in ((0, 0, STRAW), (2.2, 1.2, NEEDLES[2]), (-1.4, 2, STRAW)) for i in range(5)
    ], 0.2)


def pylon() -> None:
    """A pole with 40 m of wire, which runs along y, for rows."""
    wires = [rod((x, a, 13.4 - 1.6 * (a != 0)), (x, b, 13.4 - 1.6 * (b != 0)), 0.09, SLATE)
             for x in (-2.6, 2.6) for a, b in ((-20, 0), (0, 20))]
    export(__file__, "pylon", [block([(-3, 0.5, 0.5), (15, 0.3, 0.3)], CONCRETE, "concrete", SQUARE),
                               box((0, 0, 13.6), (3, 0.22, 0.25), ORANGE), *wires])


def stand() -> None:
    """Tiers of seats under a cantilevered roof, from which the trials are watched."""
    tiers = [box((0, 2 * i - 3, 0.9 * i - 1), (14, 1, 3 + 0.9 * i), TEAL if i % 2 else CONCRETE, "concrete")
             for i in range(4)]
    ribs = [beam((x, 5, -4), (x, 5.5, 13), 0.5, 0.7, WHITE) for x in (-13, 0, 13)]
    roof = [
        prism([(-7, 14.4), (6, 12.4), (6, 13.2), (-7, 14.8)], np.linspace(-15, 15, 8),
              [ORANGE, WHITE] * 3 + [ORANGE]).placed(turn=(0, 0, 90))
    ]
    export(__file__, "stand", [
        *tiers, *ribs, *roof,
        box((0, -4.4, 0), (14.4, 0.4, 2.6), YELLOW, "stripes"),
        box((0, 4.6, 10), (12.6, 0.3, 2.4), SLATE),
        sign("proving", (0, 4.2, 10.4), 12, 1.6), *both_sides([light((7, -5, 13.6), 3, 0.25)])
    ], 4)


if __name__ == "__main__":
    plants()
    pylon()
    stand()
