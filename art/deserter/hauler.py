"""The fuel hauler: a tracked tractor under tanks that are striped to say that they will explode."""

import numpy as np

from deserter.livery import ARMOUR, EMBER, HAZARD, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell, spindle
from deserter.pursuer import Design, bands, horn, produce
from studio import shapes
from studio.decals import Decals, row
from studio.part import Part, both_sides

TANKS_Y, TANK_Z, TANK_RADIUS = (-0.35, 3.15), 3.0, 1.75


def tractor() -> list[Part]:
    """Return the bed, the cab and its plough."""
    cab = shell([[(0, y, top), (width * 0.7, y + 0.25, top), (width, y + 0.3, top - 0.7),
                  (width, y + 0.3, 1.2),
                  (0, y, 1.1)]
                 for y, width,
                 top in ((-4.7, 1.2, 2.2), (-4.2, 1.45, 3.1), (-3.7, 1.55, 3.45), (-2.5, 1.5, 3.3))],
                [ARMOUR, RUST, ARMOUR])
    plough = shell([[(0, -4.8, 1.65), (2.1, -4.0, 1.75), (0, -4.3, 1.5)],
                    [(0, -4.95, 1.3), (2.2, -4.1, 1.35), (0, -4.3, 1.2)],
                    [(0, -5.6, 0.2), (2.3, -4.5, 0.25), (0, -4.4, 0.3)]], [RUST, IRON])
    bed = shapes.box((3.2, 8.6, 0.9), IRON).moved(0, 0.4, 1.25).dense(0.4)
    return [cab.dense(1.3), plough, bed]


def flank() -> list[Part]:
    """Return the left tracks under their skirts, an exhaust stack and a tusk."""
    def track(front: float, back: float) -> list[Part]:
        outline = [(front, 0.9), (front + 0.6, -0.1), (back - 0.6, -0.1), (back, 0.9), (back - 0.3, 1.4),
                   (front + 0.3, 1.4)]
        skirt = [(x, y, z) for x, z,
                 inset in ((1.2, 1.85, 0.6), (2.1, 1.8, 0.6), (2.4, 1.35, 0), (2.36, 0.9, 0.3),
                           (1.2, 1.35, 0)) for y in (front + inset, back - inset)]
        return [shapes.loft([[(x, y, z) for y, z in outline] for x in (1.2, 2.2)],
                            IRON).creased(20).dense(0.8),
                shapes.hull(skirt, ARMOUR).creased(20)]

    stack = spindle((1.6, -2.5, 1.7), (1.75, -2.2, 4.6),
                    [(0.3, 0), (0.3, 1.7), (0.2, 1.8), (0.22, 2.5), (0.3, 2.9),
                     (0, 2.7)], 5, [ARMOUR, IRON, IRON, RUST, EMBER], False)
    tusk = horn([(1.3, -4.4, 0.8), (1.5, -5.4, 0.9), (1.4, -6.0, 1.5)], 0.3)
    return [*track(-3.9, -0.3), *track(0, 5.0), stack, tusk]


def tank(y: float) -> list[Part]:
    """Return a fat tank with a glowing gauge round its middle, and its filler."""
    half = [(0, 1.75), (0.55, 1.62), (0.9, 1.2), (1, 0.95), (1, 0.3), (1.05, 0.26), (1.0, 0.13)]
    profile = [(r * TANK_RADIUS, y - at) for r, at in half] + [(r * TANK_RADIUS, y + at) for r,
                                                               at in half[::-1]]
    paints = [RUST, HAZARD, HAZARD, HAZARD, IRON, IRON]
    filler = shapes.lathe([(0.5, 4.5), (0.45, 4.95), (0.25, 5.0), (0, 5.25)], 5, [IRON, IRON, EMBER], False)
    return [lengthwise(0, TANK_Z, profile, 10, [*paints, WHITE_HEAT, *paints[::-1]]).creased(50),
            filler.moved(y=y)]


def decorate(decals: Decals) -> None:
    """Add the stripes, the eyes, the wheels and the treads."""
    x, y, z = decals.position.T
    bands(decals, y + z * 0.8 + np.abs(x) * 0.2, 1.25, HAZARD, SOOT)
    face = decals.sheet(np.abs(x), z, y < -3.9, ARMOUR)
    face.fill([(0.12, 2.35), (0.12, 2.55), (1.05, 2.9), (1.1, 2.45), (0.6, 2.25)], EMBER)
    face.stripe([(0.35, 2.45), (0.8, 2.58)], 0.15, WHITE_HEAT)
    face.vents([(0.12, 1.75), (0.12, 2.0)], (0.3, 0), 3, 0.12, SOOT)
    wheels = decals.sheet(y, z, (np.abs(x) > 2.1) & (z < 1), IRON)
    for spot in (*row((-3.0, 0.45), (-1.2, 0.45), 3), *row((0.9, 0.45), (4.1, 0.45), 4)):
        wheels.vents([spot], (0, 0), 1, 0.62, RUST)
        wheels.stripe([spot], 0.24, SOOT)
    skirts = decals.sheet(y, z, np.abs(x) > 2.2, ARMOUR)
    skirts.vents([(-3.2, 1.2), (-2.7, 1.2)], (1.1, 0), 3, 0.16, EMBER)
    skirts.vents([(0.7, 1.2), (1.2, 1.2)], (1.05, 0), 4, 0.16, EMBER)
    decals.side(ARMOUR).stripe([(-3.2, 2.5), (-2.6, 2.5)], 0.3, TUSK)


if __name__ == "__main__":
    produce(__file__,
            Design("hauler", [*tractor(), *both_sides(flank()), *(part for y in TANKS_Y for part in tank(y))],
                   512, 0.06, decorate))
