"""The warden, boss of the wreck field: a hovering citadel in a ring. It is mostly seen from below, by night.

The hub and a quarter of the ring share their origin, in the middle of both. The turret and the pylon have
their weak point's centre as their origin.
"""

import math

import numpy as np

from deserter.livery import ARMOUR, CYAN, ICE, IRON, SLATE, TUSK, VIOLET
from deserter.machine import lengthwise
from deserter.pursuer import Design, around, blade, horn, produce
from studio import shapes
from studio.decals import Decals
from studio.part import Part, Point, both_sides

GRAIN = 0.12
RING_M, EYE_Z = 14.0, -2.0
ARC_DEGREES = (0, 11, 18, 33, 45, 57, 72, 79, 90)  # A turret hangs where two quarters meet.


def hub() -> list[Part]:
    """Return a crowned keep on a belly that tapers to hanging spikes."""
    keep = [(0, -11.5), (1.0, -8.4), (2.2, -7.4), (2.0, -6.8), (4.2, -5.0), (5.3, -2.0), (5.4, 0.8),
            (5.0, 1.0), (5.0, 1.7),
            (7.0, 3.0), (7.5, 3.6), (7.4, 4.4), (6.2, 4.8), (5.2, 7.6), (5.6, 8.0), (3.4, 8.8), (2.7, 12.2),
            (3.2, 12.5),
            (3.2, 13.0), (1.3, 14.0), (0.8, 17.0), (0, 21)]
    paints = [VIOLET, ARMOUR, VIOLET, ARMOUR, SLATE, SLATE, IRON, VIOLET, ARMOUR, TUSK, IRON, ARMOUR, SLATE,
              ARMOUR, IRON,
              SLATE, IRON, VIOLET, ARMOUR, SLATE, VIOLET]
    spire = blade([(-5.2, 4.0), (-6.8, 6.2), (-7.0, 8.6), (-6.95, 9.2), (-6.0, 14.2)], [1.8, 2.4, 1.7, 1.5],
                  1.6,
                  [ARMOUR, SLATE, VIOLET, TUSK])
    fang = blade([(-3.0, -4.2), (-5.0, -5.6), (-5.2, -7.4), (-3.6, -10.6)], [1.6, 1.9, 1.4], 1.2,
                 [ARMOUR, SLATE, TUSK])
    return [shapes.lathe(keep, 12, paints).creased(25), *around([spire], 4, 45), *around([fang], 4, 45),
            *face()]


def face() -> list[Part]:
    """Return the eye's socket under its brows, and the arms that hold the pylons."""
    socket = lengthwise(0, EYE_Z, [(0, -5.4), (2.8, -5.6), (3.1, -6.3), (3.6, -6.2), (4.0, -3.6)], 10,
                        [IRON, VIOLET, TUSK, ARMOUR], caps=False)
    brow = horn([(0.3, -6.5, 1.2), (3.2, -6.4, 2.4), (5.6, -5.6, 4.4), (6.4, -5.2, 7.4)], 1.0,
                [ARMOUR, TUSK, TUSK], 5)
    arm = shapes.tube([(4.6, 0, 6), (7.6, 0.4, 6), (9, -0.6, 6)], [1.6, 1.2, 0.9], 6, [ARMOUR, IRON])
    return [socket, *both_sides([brow, arm])]


def decorate_hub(decals: Decals) -> None:
    """Light the windows, on the walls and underneath."""
    x, y, z = decals.position.T
    sector, radius = math.tau / 12, np.hypot(x, y)
    across = np.abs((np.arctan2(x, y) + sector / 2) % sector - sector / 2) * radius
    walls = decals.sheet(across, z, (radius < 6.2), SLATE)
    walls.vents([(0.5, 5.6), (0.5, 6.8)], (0, 0), 1, 0.36, ICE)
    walls.vents([(0, 10.0), (0, 11.5)], (0, 0), 1, 0.36, ICE)
    walls.vents([(0, -3.6), (0.5, -3.2)], (0, 1.3), 3, 0.3, ICE)
    walls.groove([(1.1, -5), (1.38, -2), (1.4, 0.8)], 0.1)
    decals.sheet(across, radius, (z > 1.6) & (z < 3), ARMOUR).vents([(0, 5.6), (0, 6.4)], (0, 0), 1, 0.42,
                                                                    ICE)


def quarter() -> list[Part]:
    """Return a quarter of the ring, with its lodestone, its thruster and its battlements."""
    def section(degrees: float, size: float) -> list[Point]:
        outline = ((-1.9, 0.2), (-1.0, 1.5), (1.3, 1.5), (2.6, 0.45), (2.75, 0), (2.2, -0.7), (0.9, -1.6),
                   (-1.0, -1.4))
        angle = math.radians(degrees)
        return [((RING_M + out * size) * math.sin(angle), -(RING_M + out * size) * math.cos(angle), z * size)
                for out, z in outline]

    sizes = (0.75, 0.7, 1.1, 0.95, 1.1, 0.95, 1.1, 0.7, 0.75)
    arc = shapes.loft([section(*ring) for ring in zip(ARC_DEGREES, sizes)],
                      [IRON, ARMOUR, SLATE, SLATE, SLATE, SLATE, ARMOUR, IRON])
    arc = arc.repainted(VIOLET, lambda centre, normal: 0 < centre.z < 0.3 and centre.xy.length > RING_M + 2.2)
    lodestone = blade([(-13, 0), (-11, 0.1), (-10.2, 0.3), (-8.2, 1.2)], [2.4, 1.7, 1.4], 2.2,
                      [ARMOUR, TUSK, VIOLET])
    thruster = shapes.lathe([(0, -3.0), (1.15, -3.5), (1.55, -3.5), (1.9, -2.4), (1.4, -1.2)], 8,
                            [ICE, IRON, TUSK, ARMOUR], False).moved(y=-RING_M)
    prow = blade([(-15.4, 0), (-17.4, 0.5), (-18.6, 2.0), (-18.6, 5.0)], [2.6, 2.0, 1.3], 1.3,
                 [ARMOUR, SLATE, TUSK])
    merlon = horn([(0, -14.6, 1.2), (0, -15.0, 2.8), (0, -14.6, 4.4)], 0.8, [ARMOUR, TUSK])
    talon = horn([(0, -15, -1), (0, -15.6, -2.8), (0, -14.8, -4.8)], 0.75, [ARMOUR, TUSK])
    return [arc.creased(25).dense(1.2), *(part.turned(z=45) for part in (lodestone, thruster, prow)),
            *(part.turned(z=angle) for part in (merlon, talon) for angle in (24, 66))]


def decorate_quarter(decals: Decals) -> None:
    """Add portholes and panel lines round the ring."""
    x, y, z = decals.position.T
    along, radius = np.arctan2(x, -y) * RING_M, np.hypot(x, y)
    ring = decals.sheet(along, radius, (radius > 11.9) & (np.abs(z) < 1.7), SLATE)
    for start in (6.0, 13.2):
        ring.vents([(start, 15.3), (start, 15.8)], (0.95, 0), 4, 0.36, ICE)
        ring.vents([(start + 0.6, 13.7), (start + 2.3, 13.7)], (0, 0), 1, 0.4, VIOLET)
    for at in (5.2, 9.6, 12.4, 16.8):
        ring.groove([(at, 12), (at, 17)], 0.1)


def turret() -> list[Part]:
    """Return a cowl with four barrels round its weak point, and a searchlight below."""
    cowl = lengthwise(0, 0, [(0, 0.7), (2.2, 0.4), (2.7, 0.9), (2.7, 1.4), (2.3, 2.5), (0, 3.2)], 8,
                      [IRON, TUSK, VIOLET, SLATE, ARMOUR]).creased(30)
    barrel = lengthwise(0, 2.8,
                        [(0, -3.3), (0.5, -3.6), (0.55, -2.7), (0.32, -2.5), (0.36, -0.5), (0.7, -0.3),
                         (0.6, 1.8)], 5, [VIOLET, SLATE, IRON, IRON, IRON, ARMOUR])
    lamp = lengthwise(0, -3.3, [(0, -0.3), (0.7, -0.2), (0.9, -0.4), (0.8, 1.0), (0, 1.6)], 6,
                      [ICE, IRON, SLATE, ARMOUR])
    return [cowl, *around([barrel], 4, 45, "y"), lamp]


def pylon() -> list[Part]:
    """Return a fork whose prongs hold the weak point, and a spark above it."""
    prong = blade([(0.3, -3.6), (2.3, -2.2), (3.0, 0.2), (2.9, 1.0), (2.3, 3.4), (2.1, 4.2), (2.6, 8.6)],
                  [1.0, 1.3, 1.5, 1.5, 1.3, 1.2], 1.6, [ARMOUR, SLATE, CYAN, SLATE, CYAN, TUSK]).turned(z=90)
    spark = shapes.lathe([(0, 2.9), (0.8, 4.2), (0, 6.4)], 4, [CYAN, ICE]).creased(0)
    return [*both_sides([prong]), spark]


if __name__ == "__main__":
    produce(__file__, Design("warden_hub", hub(), 512, GRAIN, decorate_hub),
            Design("warden_quarter", quarter(), 512, GRAIN, decorate_quarter),
            Design("warden_turret", turret(), 256, 0.08), Design("warden_pylon", pylon(), 128, 0.08))
