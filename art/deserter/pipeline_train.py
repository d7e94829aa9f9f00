"""The fuel train, half as large again as life, and its track."""

import numpy as np

from deserter.pipeline_kit import AMBER, BLUE, CREAM, GOLD, RED, SOOT, STEEL, barrel, export, sign
from deserter.works_kit import WHITE, block, box, details, drum, light, placed, prism, rod
from deserter.wreck_kit import both_sides
from studio.loft import Solid, beam, lathe, panel


def _wheels(stations: tuple[float, ...], radius: float) -> list[Solid]:
    wheel = lathe([(radius, 0), (radius * 0.85, 0.6)], 8, RED)
    return both_sides([wheel.placed((2.4, y, radius + 0.4), (0, 90, 0)) for y in stations])


def _flat() -> list[Solid]:
    """Return a wagon's frame, 20 m over its couplings."""
    return [box((0, 0, 3), (3.2, 8.8, 0.45), BLUE), *details(_wheels((-7, -4.3, 4.3, 7), 1.15)),
            *(box((0, y, 1.8), (2.3, 2.4, 0.8), STEEL) for y in (-5.6, 5.6)),
            *(box((0, y, 3), (1.7, 0.8, 0.9), GOLD, "stripes") for y in (-9.4, 9.4))]


def _on_flanks(name: str, x: float, z: float, wide: float) -> list[Solid]:
    return [sign(name, (0, -x, z), wide).placed(turn=(0, 0, turn)) for turn in (90, -90)]


def wagons() -> None:
    """A tank wagon, what is left of one, and a wagon with a gun that points back."""
    outline = [(1.4, -8.8), (3.1, -8), (3.8, -6.6), (3.8, -5), (3.8, 5), (3.8, 6.6), (3.1, 8), (1.4, 8.8)]
    export(__file__, "wagon", [
        *_flat(),
        barrel(outline, 12, [RED, CREAM, RED, CREAM, RED, CREAM, RED], (0, 0, 7)),
        drum(1.4, 1.6, RED, GOLD).placed((0, 0, 10.4)), *_on_flanks("fuel", 3.85, 7, 4.6), *details(
            both_sides([
                rod((1.8, -6, 11.2), (1.8, 6, 11.2), 0.14, GOLD),
                rod((0.8, 9, 3.4), (0.8, 8.8, 10), 0.14, GOLD)
            ]))
    ])
    torn = barrel(outline, 8, [SOOT, CREAM * 0.7, RED * 0.7, SOOT, RED * 0.7, CREAM * 0.7, SOOT], (0, 0, 6.6))
    torn.rings += np.random.RandomState(2).normal(0, 0.4, torn.rings.shape)
    export(__file__, "burnt", [*_flat(), torn])
    gun = [
        barrel([(0.75, 0), (0.5, 6), (0.85, 6.2), (0.85, 7.4)], 6, [STEEL, RED, RED]).placed((1.1, 2, 9),
                                                                                             (12, 0, 170))
    ]
    export(__file__, "gun_wagon", [
        *_flat(),
        block([(3.4, 3.5, 8.4), (5, 3.7, 8.6), (7, 2.9, 7.2)], [RED, CREAM]),
        lathe([(2.6, 7), (3.3, 8), (3, 10.2),
               (1.4, 11.2)], 8, [STEEL, BLUE, BLUE]), *gun, *placed(gun, (-2.2, 0, 0)),
        rod((2, -5, 7), (2, -5.6, 14), 0.14, GOLD)
    ])


def engine() -> None:
    """A streamlined locomotive, 34 m long, with a fin, a plough, and stacks that flame."""
    boiler = [(3.9, -8), (3.9, 2), (4.1, 2.2), (4.1, 3.4), (3.9, 3.6), (3.9, 11), (3.2, 14.4), (1.3, 16.6)]
    export(__file__, "engine", [
        barrel(boiler, 12, [RED, GOLD, GOLD, GOLD, RED, CREAM, CREAM], (0, 0, 8.2)),
        barrel([(1.2, 16.5), (0.8, 17.1)], 8, AMBER, (0, 0, 8.2), "glow"),
        box((0, 0, 4.6), (4.3, 15.5, 0.5), CREAM),
        box((0, 0, 2.8), (2.3, 15, 1.4), BLUE), *_wheels((-6, -1.4, 3.2, 7.8), 2.1), *_wheels(
            (-13, -10.2, 12.6), 1.15), *both_sides([
                beam((3.4, -6, 1.8), (3.4, 7.8, 1.8), 0.16, 0.3, GOLD),
                box((4.3, -9, 7.6), (0.2, 3.6, 2.8), BLUE)
            ]),
        block([(5, 4.3, 4.2), (10, 4.3, 4.2), (13.4, 3.9, 4), (14.6, 2.6, 4.6)], [RED, CREAM, BLUE]).placed(
            (0, 11.6, 0)), *(light((0, -4.25, 11.7), 2.3, 0.9, AMBER).placed((0, 11.6, 0), (0, 0, turn))
                             for turn in (90, 180, 270)),
        block([(0.5, 4, 4), (4.2, 2.6, 1.4)], GOLD, "stripes").placed((0, -15, 0)),
        prism([(-0.3, 11.5), (0.3, 11.5), (0.1, 13.6), (-0.1, 13.6)],
              (-3, 7.6), GOLD), *(lathe([(1.2, 11), (1, 14.4), (1.7, 15.6),
                                         (1.4, 16.2)], 8, [BLUE, CREAM, RED]).placed((0, y, 0))
                                  for y in (-9.5, -5.5)), *_on_flanks("line", 4.15, 8.2, 5.2)
    ], fires=[((0, y, 16), 3.4) for y in (-9.5, -5.5)])


def track() -> None:
    """Forty metres, with a telegraph pole to its left."""
    export(__file__, "track", [
        panel((0, 0, 0.2), (5, 0, 0), (0, 20.6, 0), WHITE, "track",
              (0, 0, 1, 4)), *both_sides([rod((2.6, -20.6, 0.35), (2.6, 20.6, 0.35), 0.3, STEEL)]),
        rod((6.5, 0, -3), (6.5, 0, 14), 0.4, CREAM),
        *details([rod((4.5, 0, z), (8.5, 0, z), 0.22, RED) for z in (11.6, 13)])
    ])


if __name__ == "__main__":
    for build in (wagons, engine, track):
        build()
