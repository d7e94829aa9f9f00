"""The salt works that nobody turned off: walking harvesters, their heaps, and the lightning masts."""

import numpy as np

from deserter.salt_kit import (AMBER, COBALT, CREAM, IRON, MUSTARD, OXIDE, SALT, SPARK, VERDIGRIS, drift,
                               export, icicle, lump)
from deserter.works_kit import (TRIANGLE, arc, around, block, box, details, lattice, light, placed, rod,
                                truss, vault)
from deserter.wreck_kit import both_sides
from studio.loft import CHAMFERED, Solid, beam, lathe, sweep

HIP = (11, 15, 24)  # salt.stage mounts the legs here, the wheel 38 m ahead and the boiler 24 m behind


def harvester() -> list[Solid]:
    """Return a hopper with a factory on it, and a boom for its wheel. Its origin is on the ground."""
    hull = block([(19, 4, 13), (22, 8, 20), (25, 10, 22), (26.4, 10.2, 22.2), (32, 11, 23), (33, 11.6, 23.6),
                  (33, 10, 22)], [IRON, OXIDE, CREAM, OXIDE, MUSTARD, MUSTARD])
    hip = [
        lathe([(2.4, -5), (4.2, -3), (4.2, 2), (4.2, 3.4), (3.4, 8), (1.5, 9.5)], 8,
              [IRON, OXIDE, MUSTARD, CREAM, IRON])
    ]
    stack = lathe([(2.4, 32), (1.9, 44), (1.9, 46.5), (1.9, 50), (2.8, 52), (2, 52)], 8,
                  [CREAM, OXIDE, CREAM, IRON, IRON])
    bridge = [
        block([(32, 6, 5), (36, 8.6, 6.6), (40, 9, 7), (40.2, 10, 8), (41.6, 8, 6)],
              [CREAM, CREAM, COBALT, COBALT]),
        *(light((x, -7.05, 38), 1.1, 1.1, AMBER) for x in (-4.5, -1.5, 1.5, 4.5)),
        *both_sides([box((8.9, y, 38), (0.15, 1, 1), AMBER, "glow") for y in (-3, 0, 3)]),
        rod((4, 0, 41), (4, 0, 50), 0.3, IRON)
    ]
    side = [
        *(part for y in (-1, 1) for part in placed(hip, (HIP[0], y * HIP[1], HIP[2]))),
        stack.placed((5, 16, 0)), *truss((3, -20, 23), (3, -38, 21), (0, 0, 4), 5, 0.5, MUSTARD),
        rod((3, -38, 25), (0, -19, 47), 0.25, IRON),
        rod((5, -20, 33), (0, -19, 47), 0.55,
            MUSTARD), *(box((10.7, y, 29.4), (0.3, 0.9, 0.9), AMBER, "glow") for y in (-7.5, -2.5, 2.5, 7.5)),
        *(box((6.2, y, 20.2), (0.7, 0.9, 0.3), AMBER, "glow") for y in (-12, -4, 4, 12)),
        box((6, -22.8, 29), (1.3, 0.5, 1.3), AMBER, "glow"),
        box((7, 22.8, 30), (0.8, 0.4, 0.8), AMBER,
            "glow"), *details([icicle((9, y, 24), 1, 5 + y % 3) for y in (-8, -4, 1, 6)])
    ]
    return [
        hull, *placed(bridge, (0, -13, 0)), *both_sides(side), drift((0, 4, 33), 10, 9),
        *(box((0, y, 20), (6.5, 0.6, 1.6), MUSTARD, "stripes") for y in (-8, 0, 8)),
        *(lathe([(1.2, 15), (1.2, 16.5), (3, 19.5)], 6, [MUSTARD, IRON]).placed((0, y, 0)) for y in (-4, 4))]


def leg() -> list[Solid]:
    """Return one that hangs from its hip, knee to the front, with its sole 24 m below and 4 m ahead."""
    knee, ankle = (0, -13, -3), (0, -4, -19)
    thigh = sweep([(0, 0, 0, 2, 2.2), (0, -6, -0.5, 2.3, 2.8), (*knee, 1.7, 1.9)], CHAMFERED, OXIDE)
    shin = sweep([(*knee, 2, 2), (0, -11.6, -8, 2.9, 3), (0, -10.6, -10, 2.7, 2.7),
                  (0, -7.6, -14.6, 1.8, 1.8), (*ankle, 1.2, 1.2)], CHAMFERED, [OXIDE, CREAM, OXIDE, IRON])
    joint = lathe([(1.4, -3.2), (3.2, -2.6), (3.2, 2.6), (1.4, 3.2)], 8,
                  [MUSTARD, IRON, MUSTARD]).placed(knee, (0, 90, 0))
    toe = sweep([(2, 0, -20.6, 1.2, 1), (5, 0, -21.6, 1.4, 1.2), (6.8, 0, -24.4, 0.7, 0.4)], CHAMFERED, CREAM,
                across=(0, 1, 0))
    foot = [
        lathe([(4.8, -24.6), (5, -22.4)], 10, MUSTARD, skin="stripes"),
        lathe([(5, -22.4), (3.6, -20.6), (1.8, -19.8), (2, -18.4)], 10, [OXIDE, OXIDE, IRON]),
        *around([toe], 4)
    ]
    return [thigh, shin, joint, rod((0, -1, -3), (0, -9, -12), 0.7, CREAM), *placed(foot, (0, -4, 0)),
            box((0, -16.2, -3), (0.8, 0.3, 0.8), AMBER, "glow")]


def walkers() -> None:
    """The parts of one that walks, and the whole of one that has stopped."""
    export(__file__, "harvester", harvester(), 99)
    export(__file__, "leg", leg(), 99)
    legs = [
        part for y in (-1, 1) for part in placed(leg(), (HIP[0], y * HIP[1], HIP[2]), (0, 0, 90 + 20 * y))
    ]
    export(__file__, "sleeper", [solid for solid in harvester() + both_sides(legs) if 1 in solid.lods], 0)


def wheel() -> None:
    """Ten buckets of salt about x, and the boiler that drives them."""
    bucket = [block([(8, 1.6, 1), (11, 2.3, 1.9), (11.8, 2.3, 0.4)], [MUSTARD, SALT]).placed(turn=(0, 0, 90)),
              rod((0, 0, 0), (0, 0, 8), 0.5, CREAM)]
    ring = vault(arc(7, 7, 10, 360, 0), 1.5, np.array([-1.3, 1.3]), OXIDE)
    hub = lathe([(1, -3.6), (2.4, -2.6), (2.4, 2.6), (1, 3.6)], 8, COBALT).placed(turn=(90, 0, 0))
    export(
        __file__, "wheel",
        placed([*ring, hub, *(part for i in range(10) for part in placed(bucket, turn=(0, 36 * i, 0)))],
               turn=(0, 0, 90)), 99)
    export(__file__, "boiler", placed([
        lathe([(4.6, -3), (5, 0), (5, 1.4), (3.8, 2.6)], 10, [COBALT, MUSTARD, IRON]),
        lathe([(3.6, 2), (3, 3.4), (1, 4.2)], 10, [AMBER * (1, 0.8, 0.5), AMBER], skin="glow"),
        *around([beam((4.4, 0, 2), (0, 0, 4.8), 0.25, 0.25, IRON)], 6)], turn=(90, 0, 0)), 99)


def heap() -> None:
    """A cone of salt, under the belt that piled it."""
    export(__file__, "heap", [
        lump([(17, -2), (9, 8), (0.6, 16)], 9, SALT, 1),
        drift((13, 8, 0), 9, 8), *truss(
            (-30, 0, 0), (-1, 0, 19),
            (0, 0, 2), 8, 0.4, OXIDE), *(rod((-16, y, -1), (-15, 0, 10), 0.4, OXIDE) for y in (-4, 4)),
        block([(-1, 2, 2), (3, 2, 2), (6, 3.6, 3.6)], [IRON, MUSTARD]).placed((-30, 0, 0))
    ])


def _insulator(height: float) -> Solid:
    return lathe([(2.2 if i % 2 else 0.8, height + 0.7 * i) for i in range(7)], 6, VERDIGRIS)


def masts() -> None:
    """A mast 30 m tall, the jar at its foot, and the arch that stands over the road."""
    crown = [
        _insulator(19),
        lathe([(0.3, 23), (1.7, 24.6), (0.3, 26.2), (0.05, 31)], 6, SPARK, skin="glow"), *around([
            sweep([(0, 0, 22.5, 0.3, 0.3), (3.8, 0, 24, 0.3, 0.3),
                   (4.4, 0, 28.6, 0.05, 0.05)], TRIANGLE, MUSTARD, across=(0, 1, 0))
        ], 3)
    ]
    export(__file__, "mast",
           [*lattice([(-2, 3.8), (7, 2.2), (13, 1.4), (19, 1)], 0.34, [OXIDE, CREAM]), *crown])
    export(__file__, "jar", [
        lathe([(2, -2), (2.8, -1.6), (2.8, -1)], 8, VERDIGRIS),
        lathe([(2.4, -1), (2.7, 0.6), (2.2, 2)], 8, SPARK, skin="glow"),
        lathe([(2.7, 2), (1.2, 3),
               (0.4, 5)], 8, VERDIGRIS), *around([rod((2.8, 0, -1), (2.6, 0, 2), 0.22, MUSTARD)], 4)
    ], 99)
    hoop = vault(arc(14, 20, 10), 1.6, np.array([-1, 1]), OXIDE)
    spikes = [
        part for angle in (-64, -32, 32, 64) for part in placed(
            placed([_insulator(0), lathe([(0.9, 4), (0.05, 10)], 5, SPARK, skin="glow")], (
                0, 0, 21 - abs(angle) / 13)), turn=(0, angle, 0))
    ]
    export(__file__, "arch", [
        *hoop, *spikes, *placed(crown, (0, 0, 2)),
        icicle((0, 0, 20), 1.2, 7, SPARK, "glow"),
        *both_sides([block([(-3, 3.4, 3.4), (4, 2.2, 2.2)], MUSTARD, "stripes").placed((14.6, 0, 0))])
    ], 3)


if __name__ == "__main__":
    walkers()
    wheel()
    heap()
    masts()
