"""The oil field: pumpjacks, derricks, flare stacks, the dump's tanks, and the refinery."""

import numpy as np

from deserter.pipeline_kit import BLUE, CREAM, GOLD, RED, SOOT, STEEL, barrel, export, sign
from deserter.works_kit import around, block, box, details, drum, lattice, placed, prism, rod
from deserter.wreck_kit import both_sides
from studio import tiled
from studio.loft import Solid, beam, lathe


def pumpjack() -> None:
    """It is 22 m tall, and nods towards the front."""
    head = prism([(-9.6, -1.4), (-12.2, -5.4), (-13.3, -2), (-13.3, 1.6), (-12, 5), (-9.6, 1.6)], (-1.1, 1.1),
                 RED)
    nodding = [
        beam((0, -10, 0), (0, 10, 0), 0.7, 1.1, GOLD),
        head.placed(turn=(0, 0, 90)),
        lathe([(1, -1.7), (3, -1.4), (3, 1.4), (1, 1.7)], 8, [CREAM, RED, CREAM]).placed((0, 10, -0.6),
                                                                                         (0, 90, 0)),
        rod((0, 7, 0), (0, 7, -12), 0.4, CREAM), *details([
            rod((0, 0, 0), (0, 0, 4), 0.3, CREAM), *(rod((0, y, 1), (0, 0, 4), 0.2, CREAM) for y in (-9, 8))
        ])
    ]
    legs = [beam((3.4, y, -3), (0.9, 0, 16), 0.45, 0.45, BLUE) for y in (-4.5, 4.5)]
    export(__file__, "pumpjack", [
        *both_sides([*legs, rod((2.2, -2.3, 6.5), (2.2, 2.3, 6.5), 0.35, CREAM).detail()]),
        box((0, -1, 0.2), (3.6, 13.6, 0.8), STEEL),
        *both_sides([rod((3, y, 0), (4.4, y, -16), 0.8, BLUE) for y in (-13, 11)]),
        block([(1, 2.2, 4.4), (6, 2, 4), (7.4, 1.2, 3.4)], [BLUE, CREAM]).placed((0, 7.5, 0)),
        rod((0, -13, 0), (0, -13, 15.5), 0.25, STEEL),
        lathe([(1, 1), (1, 3), (0.4, 4.4)], 6, RED).placed((0, -13, 0))
    ], 16, rocker=tiled.Rocker(nodding, (0, 0, 16), 19, 3.2))


def _stack(radius: float, height: float) -> Solid:
    shares = ((1.5, -0.15), (1.1, 0.3), (1, 0.55), (0.95, 0.67), (0.9, 0.79), (0.85, 0.91), (1.5, 0.95), (1.2,
                                                                                                          1))
    return lathe([(radius * r, height * z) for r, z in shares], 8,
                 [CREAM, CREAM, RED, CREAM, RED, STEEL, SOOT])


def towers() -> None:
    """A flare stack and a derrick."""
    stays = around(
        [beam((7, 0, -6), (1.6, 0, 26), 0.45, 0.45, BLUE),
         rod((4.8, 0, 7), (0, 0, 14), 0.35, BLUE).detail()], 3)
    export(__file__, "flare",
           [_stack(1.8, 48), *stays, lathe([(2, 25), (4, 26), (4, 27.2)], 8, GOLD)], 8, [((0, 0, 47), 11)])
    export(__file__, "derrick", [
        *lattice([(-8, 7), (10, 4.6), (24, 3), (36, 2), (46, 1.4)], 0.42, [CREAM, RED]),
        box((0, 0, 47), (2.6, 2.6, 1.2), BLUE),
        box((0, 0, 24), (4.6, 4.6, 0.5), GOLD),
        box((0, 0, 0), (8, 8, 4), BLUE),
        rod((0, 0, 4), (0, 0, 46), 0.3, STEEL)
    ], 8)


def _shell() -> Solid:
    return lathe([(13.6, -3), (13, 2), (13, 9), (13, 15), (13, 19), (13, 22)], 14,
                 [BLUE, CREAM, CREAM, RED, CREAM])


def _lid() -> Solid:
    return lathe([(13.6, 0), (13.6, 1), (8, 3.6), (2, 4.8), (1.6, 6.6)], 14, [RED, CREAM, CREAM, RED])


def _ball() -> Solid:
    angles = np.radians(np.linspace(-80, 80, 9))
    return lathe(
        [(11 * np.cos(a), 11 * np.sin(a)) for a in angles], 14,
        [RED, CREAM, CREAM, RED, RED, CREAM, CREAM, RED])


def tanks() -> None:
    """A storage tank, its lid, the petals that it bursts into, and a gas holder with its cradle."""
    turns = np.radians(np.linspace(-20, 100, 6))
    stair = [(13.9 * np.cos(turn), 13.9 * np.sin(turn), 4.4 * i) for i, turn in enumerate(turns)]
    export(__file__, "tank", [
        _shell(), *details([beam(a, b, 0.7, 0.35, GOLD) for a, b in zip(stair, stair[1:])]),
        sign("fuel", (0, -13.6, 10.5), 7),
        barrel([(1.3, 12), (1.3, 15.5), (2, 15.6), (2, 16.4)], 6, [BLUE, RED, RED], (0, 0, 3)).detail()
    ])
    export(__file__, "lid", [_lid()])
    random = np.random.RandomState(5)
    petals = [
        prism([(-4.4, 0), (4.4, 0), (3.4, tall * 0.6), (random.uniform(-3, 3), tall), (-3.8, tall * 0.5)],
              (-0.3, 0.3), colour).placed((0, -12, 2),
                                          (random.uniform(20, 50), 0, 0)).placed(turn=(0, 0, 40 * i))
        for i, (tall, colour) in enumerate(zip(random.uniform(4, 9, 9), [SOOT, CREAM * 0.6, RED * 0.6] * 3))
    ]
    export(__file__, "burst", [lathe([(13.6, -3), (13, 2), (12.6, 4)], 14, [BLUE, SOOT]), *petals])
    export(__file__, "holder", [_ball(), lathe([(11.2, -0.9), (11.2, 0.9)], 14, GOLD, skin="stripes")], 20)
    export(
        __file__, "cradle",
        around(
            [beam((10, 0, -4), (8.6, 0, 12), 0.7, 0.7, BLUE),
             rod((9.6, 0, 0), (4.4, 7.6, 10), 0.35, CREAM)], 6))


def refinery() -> None:
    """The landmark in which the line ends: columns and stacks up to 130 m tall."""
    def column(radius: float, height: float) -> list[Solid]:
        decks = [
            lathe([(radius + 2.4, z), (radius + 2.4, z + 1.6)], 8, GOLD)
            for z in np.arange(30, height - 6, 22)
        ]
        return [
            lathe([(radius, -10), (radius, height * 0.5), (radius, height * 0.85), (radius, height),
                   (radius * 0.4, height + radius * 0.7)], 10, [CREAM, CREAM, RED, CREAM]),
            rod((radius + 3, -2, 0), (radius + 3, -2, height), 1, BLUE), *decks
        ]

    export(__file__, "refinery", [
        block([(-10, 30, 24), (16, 28, 22), (40, 26, 20), (46, 20, 14)], [BLUE, CREAM, RED]),
        box((0, -14, 52), (34, 1, 4), BLUE),
        sign("oil", (0, -15.2, 52), 34), *placed(column(10, 104), (-14, 12, 0)),
        *placed(column(7, 80), (46, 0, 0)), *placed(column(8, 66), (-50, -4, 0)),
        _stack(4.5, 130).placed((18, 16, 0)),
        _stack(3.5, 100).placed((-72, 14, 0)),
        beam((-50, 0, 60), (46, 4, 72), 1.6, 1.6, BLUE),
        drum(18, 30, CREAM, RED, 12).placed((78, 6, -6)),
        _ball().placed((-96, -6, 14), scale=1.6)
    ], 12, [((18, 16, 128), 24), ((-72, 14, 99), 17)])


if __name__ == "__main__":
    for build in (pumpjack, towers, tanks, refinery):
        build()
