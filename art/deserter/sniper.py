"""The sniper: a heron of a tripod, and the head that turns on it, all lens and barrel."""

import numpy as np

from deserter.livery import ARMOUR, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell
from deserter.pursuer import Design, around, blade, produce
from studio import shapes
from studio.decals import Decals
from studio.part import Part, both_sides

BARREL_Z = -0.62


def stilts() -> list[Part]:
    """Return the hip and three legs with high, sharp knees."""
    hip = shapes.lathe([(0, 4.3), (0.55, 5.2), (0.6, 5.45), (0.85, 5.5), (0.6, 6.0), (0.35, 6.5)], 6,
                       [ARMOUR, EMBER, IRON, RUST, IRON]).creased(30)
    thigh = blade([(-0.4, 5.6), (-1.1, 5.2), (-1.75, 4.3), (-1.8, 3.8)], [0.45, 0.6, 0.4], 0.45, IRON)
    shin = blade([(-1.95, 5.3), (-1.8, 4.4), (-1.75, 3.9), (-1.72, 3.6), (-1.65, 2.2), (-1.7, 1.2),
                  (-1.9, -0.7)],
                 [0.08, 0.75, 0.8, 0.75, 0.45, 0.42], 0.62, [RUST, ARMOUR, EMBER, ARMOUR, ARMOUR, TUSK])
    return [hip, *around([thigh, shin], 3, 60)]


def head() -> list[Part]:
    """Return the head about its pivot: a hooded lens over a rail gun, between two vanes."""
    eye = lengthwise(0, 0.15, [(0, -1.2), (0.3, -1.15), (0.56, -1.0), (0.64, -1.2), (0.8, -1.1), (0.9, -0.3),
                               (0.7, 0.9), (0.4, 1.4), (0, 1.3)], 9,
                     [WHITE_HEAT, EMBER, SOOT, TUSK, IRON, ARMOUR, IRON, EMBER]).creased(35)
    hood = shell([[(0, -1.9, 0.72)], [(0, -1.1, 1.2), (0.9, -0.9, 0.7), (0, -1.0, 0.8)],
                  [(0, -0.6, 1.35), (1.0, -0.4, 0.7), (0, -0.6, 0.8)],
                  [(0, 0.6, 1.25), (0.75, 0.7, 0.7), (0, 0.6, 0.7)], [(0, 2.2, 1.3)]],
                 [RUST, RUST, ARMOUR, ARMOUR])
    barrel = lengthwise(0, BARREL_Z, [(0, -4.4), (0.26, -4.5), (0.28, -3.9), (0.13, -3.8), (0.15, -2.3),
                                      (0.26, -2.25), (0.26, -2.0), (0.34, -1.9), (0.4, 0.4)], 5,
                        [EMBER, RUST, IRON, IRON, IRON, EMBER, IRON, ARMOUR])
    vane = blade([(-0.2, 0.6), (0.0, 1.3), (0.3, 1.75), (0.9, 2.35)], [0.8, 1.1, 0.8], 0.25,
                 [IRON, ARMOUR, RUST])
    return [eye.dense(1.3), hood, barrel,
            *both_sides([vane.turned(y=68), vane.scaled(0.7, 0.7, 0.7).turned(y=118)])]


def decorate(decals: Decals) -> None:
    """Add the vanes' lights and the hood's slots."""
    x, y, _ = decals.position.T
    decals.sheet(np.abs(x), y, np.abs(x) > 1.0, ARMOUR).stripe([(1.4, -0.6), (1.5, 0.6)], 0.14, EMBER)
    decals.top(ARMOUR).vents([(0.15, -0.2), (0.5, -0.1)], (0, 0.28), 3, 0.1, SOOT)


if __name__ == "__main__":
    produce(__file__, Design("sniper_legs", stilts(), 128, 0.06),
            Design("sniper_head", head(), decorate=decorate))
