"""What the sea left on the salt flats: boats, a steamer, a lighthouse, buoys, a jetty, and the sea locks."""

import numpy as np

from deserter.salt_kit import (AMBER, BRINE, COBALT, CREAM, IRON, MUSTARD, OXIDE, SALT, TIMBER, VERDIGRIS,
                               cubes, drift, export, icicle, painted)
from deserter.works_kit import around, block, box, details, light, placed, rod, truss
from deserter.wreck_kit import both_sides
from studio.images import Colour, rgb
from studio.loft import Solid, beam, lathe

# Half a waterline, from the bow: across and along.
PLAN = np.array([(0.03, -1), (0.55, -0.72), (0.95, -0.25), (1, 0.3), (0.85, 0.75), (0.45, 0.95)])
GLASS, DARK_RED = rgb(70, 96, 130), rgb(224, 40, 24)


def _hull(long: float, wide: float, tall: float, colours: list[Colour], skin: str) -> list[Solid]:
    """Return a hull in four strakes, with a bulwark and a deck. Its keel is on the origin."""
    plan = np.vstack([PLAN, PLAN[::-1] * (-1, 1)])
    sheer = 1 + 0.5 * np.minimum(plan[:, 1], 0) ** 2 + 0.14 * np.maximum(plan[:, 1], 0) ** 2
    rows = ((0.12, 0.76, 0), (0.72, 0.87, 0.3), (0.83, 0.9, 0.42), (0.98, 0.98, 0.86), (1.03, 1.01, 1),
            (0.92, 0.95, 1), (0.9, 0.93, 0.84))
    rings = [np.column_stack([plan * (wide * x, long * y), tall * z * sheer ** z]) for x, y, z in rows]
    return [Solid(np.array(rings), np.array([*colours, colours[-1], TIMBER]), skin, roundness=0.5),
            box((0, long * 0.86, tall * 0.25), (wide * 0.05, long * 0.09, tall * 0.3), colours[0], skin)]


def _cabin(at: tuple[float, float, float], wide: float, deep: float, tall: float, roof: Colour,
           skin: str) -> list[Solid]:
    panes = [
        box((0, 0, tall * 0.7), (wide * x, deep * y, tall * 0.13), GLASS, skin)
        for x, y in ((1.02, 0.6), (0.6, 1.02))
    ]
    return placed([
        block([(-1, wide, deep), (tall, wide, deep)], CREAM, skin), *panes,
        block([(tall, wide * 1.2, deep * 1.2), (tall * 1.14, wide * 1.1, deep * 1.1)], roof, skin)
    ], at)


def boats() -> None:
    """A blue trawler and a red smack, each heeled over in its drift."""
    trawler = [
        *_hull(10, 3.8, 4.6, [OXIDE, SALT, COBALT, MUSTARD], "planks"), *_cabin(
            (0, 3.6, 4), 2, 2.2, 4.2, OXIDE, "planks"),
        lathe([(0.7, 8), (0.7, 10.4), (0.7, 11)], 6, [MUSTARD, IRON]).placed((0, 4.6, 0)),
        rod((0, -3, 3), (0, -3, 16), 0.4, TIMBER),
        rod((0, -3, 6), (6, -1, 13), 0.28, TIMBER),
        *details([rod((0, -3, 15.5), end, 0.1, CREAM)
                  for end in ((0, -10, 6.8), (6, -1, 13), (0, 3.6, 8.6))]),
        *details([icicle((3.9, y, 4.4), 0.45, 2.4) for y in (-2, 0, 1, 4)]),
        icicle((6, -1, 13), 0.9, 6, VERDIGRIS, "planks")
    ]
    export(__file__, "trawler",
           painted(placed(trawler, (0, 0, -0.4), (-5, 17, 0)), "planks") + [drift((2, 2, 0), 6, 2.2)])
    tatters = [
        Solid(
            np.array([[(x, y + 1.7, z), (x, y, z), (-x, y, z), (-x, y + 1.7, z)][::-1]
                      for x, z in ((0.08, foot), (0.08, 12.6 + 0.55 * (y + 1.6)))]), colour, "planks")
        for y, foot, colour in ((-1.6, 5.4, MUSTARD), (0.1, 6.6, CREAM), (1.8, 5.8, MUSTARD), (3.5, 10,
                                                                                               CREAM))
    ]
    smack = [
        *_hull(8, 3, 3.4, [CREAM, COBALT, OXIDE, SALT], "planks"), *tatters,
        rod((0, -2, 2), (0, -2, 17), 0.35, TIMBER),
        rod((0, -2, 12.2), (0, 6, 16.6), 0.25, TIMBER),
        rod((0, -2, 5), (0, 8, 5.4), 0.25, TIMBER),
        rod((0, -7, 4.6), (0, -12, 6), 0.25, TIMBER),
        rod((0, -12, 6), (0, -2, 16.5), 0.1, CREAM).detail()
    ]
    export(__file__, "smack",
           painted(placed(smack, (0, 0, -0.3), (-8, -20, 0)), "planks") + [drift((-1.5, 1, 0), 5, 1.8, 1)])


def steamer() -> None:
    """The ferry, 80 m long, with salt hanging from her. Her keel is on the origin."""
    funnel = lathe([(2.6, 0), (2.6, 6), (2.6, 8), (2.6, 9.5), (2, 9.6)], 8, [MUSTARD, OXIDE, IRON, IRON])
    ports = [box((8.7, y, 7.6), (0.25, 0.55, 0.55), CREAM).detail() for y in range(-9, 20, 4)]
    export(__file__, "steamer", [
        *_hull(40, 9, 11, [OXIDE, SALT, COBALT, SALT], "sheet"), *_cabin(
            (0, 4, 10), 6, 16, 5, OXIDE, "sheet"), *_cabin(
                (0, -6, 15.6), 5, 4, 4, COBALT, "sheet"), *(funnel.placed(
                    (0, y, 15), (-8, 0, 0)) for y in (3, 12)), *(rod((0, y, 9), (0, y + 2, 30), 0.6, CREAM)
                                                                 for y in (-22, 27)),
        rod((0, -40, 16.5), (0, -20, 29), 0.18, IRON),
        rod((0, -20, 29), (0, 29, 29), 0.18, IRON), *both_sides(ports),
        *both_sides([icicle((6, y, 3.6), 1.1, 5 + y % 4) for y in (-12, -7, -1, 3, 10, 16)]),
        *placed(around([box((2, 0, 0), (1.8, 0.9, 0.15), MUSTARD).placed(turn=(25, 0, 0))], 3), (0, 33.5, 2),
                (90, 0, 0))
    ], 99)


def lighthouse() -> None:
    """It leans, 62 m tall, and its lamp still burns."""
    tower = lathe([(8 - 0.55 * i, 6 + 7 * i) for i in range(7)], 10, [OXIDE, SALT] * 3, skin="concrete")
    lantern = [
        lathe([(4.6, 46), (7.2, 48.5), (7.2, 49.6), (3.6, 49.6)], 10, [SALT, COBALT, IRON]),
        lathe([(3.3, 49.6), (3.3, 55)], 8, AMBER, skin="glow"),
        lathe([(4.8, 55), (3.6, 57.6), (0.8, 59.6), (0.05, 64)], 8, VERDIGRIS),
        *around([rod((3.5, 0, 49), (3.5, 0, 55), 0.3, IRON),
                 icicle((6.4, 0, 48.4), 0.8, 5).detail()], 8)
    ]
    panes = [light((0, -7.6 + 0.55 * i, 9.5 + 7 * i), 0.7, 1.3, AMBER) for i in (1, 3, 4)]
    export(__file__, "lighthouse", [
        *placed([tower, *lantern, *around(panes, 3)], turn=(0, 5, 0)),
        lathe([(12, -6), (10.5, 6), (11.3, 6.2), (11.3, 7.4)], 10, CREAM, skin="concrete"), *_cabin(
            (13, 2, 1), 5, 4, 6, OXIDE, "concrete"),
        drift((-7, -6, 0), 10, 6),
        drift((4, 9, 0), 9, 4, 1)
    ], 7)


def seamarks() -> None:
    """A bell buoy, a channel stake, and 24 m of jetty along y."""
    buoy = [
        lathe([(0.8, -1), (2, 0.4), (2, 1.2), (2, 1.8), (1.3, 2.1)], 7, [SALT, OXIDE, SALT, OXIDE]),
        *around([rod((1.3, 0, 2), (0.3, 0, 6), 0.18, OXIDE)], 3),
        lathe([(0.7, 3), (0.2, 4.2)], 5, MUSTARD),
        lathe([(0.3, 6), (0.6, 6.6), (0.05, 7.4)], 5, AMBER, skin="glow")
    ]
    export(__file__, "buoy", placed(buoy, turn=(0, 20, 0)))
    export(
        __file__, "stake",
        placed([
            lathe([(1, -1), (0.26, 0.8), (0.24, 2.2), (0.22, 3.4),
                   (0.2, 4.6)], 4, [SALT, COBALT, SALT, COBALT], skin="planks"),
            lathe([(0.75, 4.6), (0.02, 6)], 4, OXIDE, skin="planks")
        ], turn=(4, 6, 0)))
    piles = [
        lathe([(1.5, -3), (0.7, 2.4), (1, 3.6), (0.45, 4), (0.45, 12.4)], 5,
              [SALT, SALT, SALT, TIMBER]).placed((3, y, 0)) for y in (-6, 6)
    ]
    export(
        __file__, "jetty",
        painted([
            *both_sides([
                *piles,
                rod((3, -6, 4.5), (3, 6, 10), 0.3, TIMBER),
                rod((3, -6, 4.5), (-3, -6, 10), 0.3, TIMBER)
            ]),
            box((0, 0, 10.6), (3.8, 12, 0.4), TIMBER),
            box((1, 2, 12), (1.2, 1.2, 1), COBALT).detail(),
            *details([icicle((3.6 * (-1) ** y, y, 10.3), 0.5, 2.6) for y in (-9, -2, 1, 8)])
        ], "planks"), 3)


def lock() -> None:
    """A sea lock's towers and bridge, one of its leaves, and 40 m of sea wall along x."""
    tower = [
        lathe([(7, -3), (5.6, 5), (5, 17), (5, 20), (6.4, 21.5), (6.4, 23)], 8,
              [SALT, CREAM, COBALT, CREAM, CREAM], skin="concrete"),
        lathe([(2.8, 23), (2.8, 27)], 8, BRINE, skin="glow"),
        lathe([(4.6, 27), (2, 30), (0.05, 34)], 8, OXIDE),
        drift((3, -5, 0), 6, 5), *details(cubes((0, -7, 0), 1.4, 3, [SALT], 2))
    ]
    wheel = [lathe([(3.6, 0), (3.6, 0.6), (2.8, 0.6), (2.8, 0.1)], 10, [MUSTARD, MUSTARD, COBALT]),
             *around([rod((0, 0, 0.5), (5, 0, 0.5), 0.4, MUSTARD)], 8)]
    export(__file__, "lock", [
        *both_sides(placed(tower, (18, 0, 0))), *truss(
            (-14, 0, 18), (14, 0, 18), (0, 0, 3.4), 8, 0.5, OXIDE), *placed(wheel, (0, -0.6, 21), (90, 0, 0))
    ], 3)
    export(__file__, "leaf", [
        box((0, 0, 7), (6.4, 0.6, 8), COBALT, "planks"), *(box(
            (0, 0, z), (6.5, 0.9, 0.6), CREAM) for z in (3, 14.6)), *(beam(
                (-6 * x, 0, 3), (6 * x, 0, 14.6), 0.5, 0.8, CREAM) for x in (-1, 1)),
        box((0, 0, 0.6), (6.5, 1, 1.6), SALT, "salt")
    ])
    export(__file__, "wall", [
        block([(-4, 20, 4), (3, 20, 3), (9, 20, 2.2), (10.4, 20, 2.8)], [SALT, CREAM, COBALT], "concrete"),
        *(block([(-4, 2.4, 5.5), (12, 1.8, 3.2), (13, 1.2, 2)], [CREAM, OXIDE], "concrete").placed((x, 0, 0))
          for x in (-10, 10)),
        drift((0, -3, 0), 7, 5),
        drift((16, -3, 0), 5, 3, 2)
    ], 4)


def harpoon() -> None:
    """A whaler's gun that the Directorate has woken. It turns about its origin."""
    iron = rgb(64, 58, 72)
    export(__file__, "harpoon", [
        lathe([(1.6, -3), (0.8, -1)], 6, iron),
        block([(-1.2, 1.5, 1.7), (0.6, 1.9, 2), (1.5, 1.1, 1.3)], iron),
        lathe([(0.7, 0), (0.6, 4), (0.25, 4), (0.25, 5), (0.9, 5),
               (0.02, 7)], 6, [iron, iron, IRON, OXIDE, OXIDE]).placed(turn=(90, 0, 0)),
        *both_sides([box((1.1, -1.9, 0.6), (0.42, 0.2, 0.2), DARK_RED, "glow")])
    ], 99)


if __name__ == "__main__":
    boats()
    steamer()
    lighthouse()
    seamarks()
    lock()
    harpoon()
