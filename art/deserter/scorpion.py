"""The scorpion, boss of the dunes, in the pieces that the game strings together and throws apart.

The body's origin is its middle. A limb's piece starts at its origin and points forwards. The claw and the
sting have their weak point's centre as their origin, and leave it in sight from the sides.
"""

import numpy as np

from deserter.livery import ARMOUR, BLOOD, EMBER, IRON, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell, spindle
from deserter.pursuer import Design, around, blade, horn, produce
from studio.decals import Decals, row
from studio.part import Part, Point, both_sides

GRAIN = 0.11
# Where each plate of the back starts and ends, its half width and its height.
PLATES = ((-2.4, 0.6, 4.9, 3.7), (0.1, 3.0, 4.8, 3.6), (2.5, 5.2, 4.2, 3.2), (4.7, 7.2, 3.3, 2.6))
HIPS_Y = (-3.0, -0.4, 2.2, 4.6)
THIGH_M, SHIN_M, JOINT_M = 6.0, 9.0, 3.0


def arch(y: float, width: float, top: float, sweep: float = 0) -> list[Point]:
    """Return half a cross-section of the back, whose ridge is `sweep` further back than its edges."""
    return [(0, y + sweep, top), (width * 0.5, y + sweep * 0.4, top * 0.84), (width * 0.86, y, top * 0.45),
            (width, y + sweep * 0.5, -0.3), (width * 0.6, y, -0.6)]


def back() -> list[Part]:
    """Return the overlapping plates, with furnace light between them, and their spines."""
    parts = [shell([arch(y, width, top) for y, width,
                    top in ((-4, 3.8, 2.6), (2, 4.1, 2.9), (7.6, 2.4, 1.9))], EMBER)
             .without(lambda _, normal: normal.z < -0.5).dense(0.3)]
    for start, end, width, top in PLATES:
        plate = shell([arch(start + 0.75, width * 0.9, top * 0.86), arch(end - 0.7, width, top, 0.5),
                       arch(end - 0.1, width * 1.02, top * 1.03, 0.7)], [BLOOD, ARMOUR])
        parts += [plate.without(lambda _, normal: normal.z < -0.9),
                  blade([(end - 1.2, top - 0.4), (end - 0.5, top + 1.0), (end + 1.0, top + 1.9)], [1.7, 1.0],
                        0.6, TUSK),
                  *both_sides([horn([(width * 0.7, end - 1.1, top * 0.5), (width + 0.5, end - 0.7, top * 0.8),
                                     (width + 1.1, end + 0.6, top * 1.1)], 0.55)])]
    belly = shell([[(0, y, 0), (width, y, -0.3), (width * 0.8, y, -depth * 0.75), (0, y, -depth)]
                   for y, width, depth in ((-6, 2.2, 1.8), (-3, 3.9, 2.6), (3, 3.7, 2.5), (8, 1.8, 1.2))],
                  IRON)
    hips = [spindle((2.6, y, -1), (5, y, -1), [(1.15, 0), (1.15, 1.7), (0.8, 1.75), (0, 2.3)], 6,
                    [IRON, EMBER, IRON],
                    False).dense(0.6) for y in HIPS_Y]
    return [*parts, belly.without(lambda _, normal: normal.z > 0.9).dense(0.6), *both_sides(hips)]


def head() -> list[Part]:
    """Return the horned helm and the jaws, about the socket of the core."""
    helm = shell([[(0, -8.2, 3.1), (1.9, -7.5, 3.2), (3.2, -6.9, 1.9), (3.4, -6.6, -0.2), (1.6, -5.5, 0.4)],
                  [(0, -6.9, 4.5), (2.4, -6.4, 4.3), (4.1, -5.9, 2.5), (4.3, -5.7, -0.6), (2, -5.2, -0.6)],
                  arch(-2.9, 5.1, 4.5, 0.6), arch(-2.2, 5.3, 4.8, 0.9)], [ARMOUR, BLOOD, ARMOUR])
    antler = horn([(2.6, -5.8, 3.5), (4.6, -6.2, 5.0), (5.5, -5.6, 7.0), (4.8, -4.2, 8.8)], 0.95,
                  [BLOOD, TUSK, TUSK], 5)
    crest = blade([(-6.4, 4.0), (-6.4, 5.6), (-5.0, 7.2)], [2.4, 1.4], 0.8, [ARMOUR, TUSK])
    jaw = horn([(3.0, -5.6, -0.9), (3.7, -7.8, -1.4), (2.8, -9.8, -1.7), (1.0, -10.7, -1.5)], 1.0,
               [ARMOUR, BLOOD, TUSK], 5)
    tooth = horn([(1.0, -5.8, -1.2), (1.1, -7.4, -2.0), (0.6, -8.0, -3.3)], 0.6)
    return [helm.dense(1.3), crest, *both_sides([antler, jaw, tooth])]


def decorate_body(decals: Decals) -> None:
    """Add a row of eyes, war paint and plating."""
    x, y, z = decals.position.T
    face = decals.sheet(np.abs(x), z, (y < -5.7) & (decals.normal[:, 1] < -0.3), ARMOUR)
    face.fill([(0.3, 3.35), (0.3, 3.75), (2.2, 4.15), (2.0, 3.45)], EMBER)
    face.stripe([(0.8, 3.62), (1.7, 3.75)], 0.3, WHITE_HEAT)
    for spot, size in (((2.9, 3.05), 0.62), ((3.6, 2.05), 0.55), ((3.75, 1.05), 0.45)):
        face.vents([spot], (0, 0), 1, size, EMBER)
    top, side = decals.top(BLOOD), decals.side(BLOOD)
    top.stripe([(0, -6.2), (3.2, -4.4)], 0.55, TUSK)
    side.vents([(-5.0, 0.2), (-4.7, 1.5)], (0.7, 0), 3, 0.3, EMBER)
    for start, end, width, height in PLATES:
        top.groove([(width * 0.48, start), (width * 0.5, end)], 0.09)
        side.vents([(end - 1.35, 0.1), (end - 1.35, height * 0.33)], (0, 0), 1, 0.36, SOOT)
        decals.top(ARMOUR).rivets(row((0.7, end + 0.1), (width * 0.8, end - 0.35), 4), 0.12)
    decals.side(IRON).vents([(-4, -1.9), (-4, -2.2)], (1.2, 0), 9, 0.3, EMBER)


def thigh() -> list[Part]:
    """Return a plated beam that ends in the knee."""
    beam = blade([(0.5, 0), (-2.0, 0.35), (-4.6, 0.3), (-5.4, 0.1), (-7, 0)], [1.4, 2.0, 1.5, 1.1], 1.5,
                 [ARMOUR, BLOOD, ARMOUR, IRON])
    knee = spindle((-0.95, -THIGH_M, 0), (0, -THIGH_M, 0), [(0, 0), (0.45, 0.05), (0.9, 0.25), (0.9, 1.65),
                                                            (0.45, 1.85), (0, 1.9)], 6,
                   [EMBER, IRON, IRON, IRON, EMBER])
    return [beam, knee]


def shin() -> list[Part]:
    """Return a scythe of a leg, whose shield rises above the knee."""
    spine = [(2.6, 0.2), (0.7, 0.75), (0.2, 0.85), (-2.6, 1.05), (-3.2, 1.05), (-3.55, 1.05), (-6.2, 0.7),
             (-SHIN_M - 0.4, 0)]
    return [blade(spine, [0.1, 1.6, 1.9, 2.0, 1.9, 1.6, 1.1], 1.9,
                  [TUSK, ARMOUR, BLOOD, ARMOUR, EMBER, ARMOUR, TUSK])]


def joint() -> list[Part]:
    """Return one link of the tail or of an arm."""
    profile = [(0.9, 0.3), (1.45, -0.9), (1.7, -2.1), (1.55, -2.55), (1.15, -2.55), (1.0, -JOINT_M - 0.1)]
    spine = blade([(-1.3, 1.2), (-1.9, 2.1), (-3.0, 2.7)], [1.4, 0.8], 0.5, TUSK)
    return [lengthwise(0, 0, profile, 7, [ARMOUR, BLOOD, ARMOUR, IRON, EMBER]).creased(30), spine]


def claw() -> list[Part]:
    """Return a palm and two toothed pincers, above and below, with a cannon on each side."""
    palm = lengthwise(0, 0, [(0, 0.6), (2.0, 0.5), (2.45, 1.2), (2.5, 1.9), (2.3, 3.2), (1.2, 4.8)], 8,
                      [IRON, ARMOUR, BLOOD, BLOOD, ARMOUR]).creased(30)
    pincer = blade([(3.2, 1.5), (1.4, 2.9), (0.7, 3.15), (-1.2, 3.5), (-3.6, 3.3), (-4.2, 3.1), (-6.8, 1.7)],
                   [1.8, 2.4, 2.3, 2.1, 1.6, 1.4], 2.6, [ARMOUR, EMBER, BLOOD, BLOOD, ARMOUR, TUSK])
    teeth = [horn([(0, y, 2.8), (0, y - 0.1, 1.75)], 0.45) for y in (-2.4, -3.5)]
    cannon = lengthwise(2.55, 0,
                        [(0, -1.3), (0.4, -1.6), (0.62, -1.6), (0.62, -0.8), (0.42, -0.6), (0.45, 0.9),
                         (0.8, 1.1), (0.6, 3.0)], 6, [EMBER, IRON, TUSK, IRON, IRON, IRON, ARMOUR])
    return [palm, pincer, *teeth, pincer.scaled(0.85, 0.8, -0.85), *both_sides([cannon])]


def sting() -> list[Part]:
    """Return a bulb with a great hook over it, and a crown of barbs."""
    bulb = lengthwise(0, 0, [(0, 0.6), (2.0, 0.4), (2.5, 1.1), (2.55, 1.5), (2.4, 2.8), (1.1, 4.3)], 8,
                      [IRON, ARMOUR, EMBER, BLOOD, ARMOUR]).creased(30)
    hook = blade([(3.0, 1.4), (1.7, 3.2), (-0.6, 4.2), (-1.2, 4.3), (-3.4, 4.0), (-6.2, 2.2)],
                 [2.2, 2.5, 2.0, 1.8, 1.3],
                 2.0, [ARMOUR, BLOOD, EMBER, TUSK, TUSK])
    barb = horn([(0, 2.0, 2.0), (0, 1.2, 3.6), (0, -0.8, 4.3)], 0.7, [ARMOUR, TUSK])
    return [bulb, hook, *around([barb], 5, 0, "y")[1:]]


def decorate_claw(decals: Decals) -> None:
    """Add war paint and plating to the pincers."""
    side = decals.side(BLOOD)
    for sign in (1, -0.85):
        side.stripe([(-0.3, 2.2 * sign), (-1.3, 3.4 * sign), (-0.6, 4.6 * sign)], 0.5, TUSK)
        side.rivets(row((-1.9, 3.45 * sign), (-2.9, 3.35 * sign), 3), 0.13)


if __name__ == "__main__":
    produce(__file__, Design("scorpion_body", [*back(), *head()], 512, GRAIN, decorate_body),
            Design("scorpion_thigh", thigh(), 128, GRAIN), Design("scorpion_shin", shin(), 128, GRAIN),
            Design("scorpion_joint", joint(), 128, GRAIN),
            Design("scorpion_claw", claw(), 256, GRAIN, decorate_claw),
            Design("scorpion_sting", sting(), 256, GRAIN))
