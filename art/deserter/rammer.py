"""The rammer: a boar of a hull with doors over its furnace, on a truck's wheels or a gunship's wings."""

import numpy as np

from deserter.livery import ARMOUR, BLOOD, EMBER, IRON, RUST, SLATE, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell, spindle
from deserter.pursuer import Design, blade, horn, produce, wheel
from studio import rig, shapes
from studio.decals import Decals, row
from studio.part import Part, Point, both_sides

HINGE = (1.45, 3.35, 2.3)
AXLES = {"front": (0, -2.3, 1.0), "back": (0, 1.9, 1.25)}


def hull() -> list[Part]:
    """Return the humped body, its plough, its furnace, and the mortar that points astern."""
    def section(y: float, width: float, top: float) -> list[Point]:
        return [(0, y, top), (width * 0.6, y, top - 0.15), (width, y, top - 1.0), (width * 0.85, y, 1.1),
                (0, y, 0.9)]

    body = shell([section(-3.9, 1.1, 2.3), section(-2.7, 1.55, 3.1), section(-2.3, 1.65, 3.7),
                  section(-0.6, 1.9, 4.1), section(-0.3, 1.75, 3.85), section(2.9, 1.7, 3.6),
                  section(3.25, 1.75, 3.65)], [ARMOUR, IRON, BLOOD, IRON, ARMOUR, RUST])
    plough = shell([[(0, -4.2, 2.2), (2.4, -3.2, 2.5), (0, -3.7, 2.0)],
                    [(0, -4.4, 1.7), (2.5, -3.4, 1.8), (0, -3.7, 1.5)],
                    [(0, -5.3, 0.3), (2.6, -3.9, 0.4), (0, -3.9, 0.5)]], [RUST, SLATE])
    furnace = lengthwise(0, 2.3, [(1.15, 3.1), (1.1, 3.34), (0.9, 3.3), (0.55, 3.38), (0, 3.42)], 8,
                         [IRON, SOOT, EMBER, WHITE_HEAT], False)
    mortar = spindle((0, 0.7, 3.6), (0, 2.6, 4.9),
                     [(0.8, 0), (0.75, 0.9), (0.55, 1.0), (0.55, 1.7), (0.72, 1.8),
                      (0.72, 2.2), (0.5, 2.2), (0, 1.7)], 7,
                     [ARMOUR, EMBER, IRON, IRON, TUSK, IRON, EMBER], False)
    crest = [blade([(y, 3.6), (y + 0.2, 4.4), (y + 0.9, 5.0)], [0.8, 0.5], 0.3, [IRON, TUSK]) for y in (-2,
                                                                                                        -1)]
    return [body.dense(1.2), plough, furnace, mortar, *crest]


def flank() -> list[Part]:
    """Return the left fender with its spikes, a tusk, a stack, a tail lamp and a door."""
    fender = shapes.hull([(x, y, z) for x, z, front, back in ((1.5, 3.0, -0.4, 2.8), (2.5, 2.85, -0.2, 2.9),
                                                              (2.85, 2.3, -0.9, 3.3), (1.5, 2.3, -0.9, 3.3))
                          for y in (front, back)], BLOOD).bevelled(0.07)
    spikes = [horn([(2.6, y, 2.55), (3.3, y, 2.6), (3.85, y + 0.25, 2.85)], 0.3) for y in (0, 1.2, 2.4)]
    tusk = horn([(1.7, -3.7, 1.2), (2.4, -4.9, 1.4), (2.3, -5.6, 2.6)], 0.38)
    stack = spindle((1.45, -0.1, 3.0), (1.85, 0.4, 5.2),
                    [(0.3, 0), (0.3, 1.3), (0.22, 1.4), (0.32, 2.2), (0, 2.0)],
                    5, [ARMOUR, IRON, RUST, EMBER], False)
    lamp = shapes.hull([(1.75, 3.36, 2.38), (2.65, 3.36, 2.38), (2.5, 3.1, 2.72), (1.75, 3.16, 2.6),
                        (2, 2.9, 2.4)],
                       EMBER)
    door = shapes.hull([(0.02, 3.95, 3.2), (0.02, 3.95, 1.5), (0.02, 3.45, 3.55), (0.02, 3.45, 1.05),
                        (1.05, 3.55, 3.45), (1.5, 3.5, 2.7), (1.3, 3.55, 1.15), (1.05, 3.3, 3.45),
                        (1.5, 3.3, 2.7),
                        (1.3, 3.3, 1.15)], SLATE).creased(20)
    return [fender, *spikes, tusk, stack, lamp, door.dense(1.5).bound("door_l")]


def wheels() -> list[Part]:
    """Return the left wheels."""
    return [wheel(axle[2], width, 10).moved(x, *axle[1:]).bound(name)
            for (name, axle), width, x in zip(AXLES.items(), (0.9, 1.3), (1.9, 2.1), strict=True)]


def wing() -> list[Part]:
    """Return the left wing, which droops to a great ducted jet."""
    ribs = [[(x, front, z), (x, front + 0.7, z + 0.3), (x, back, z), (x, front + 0.7, z - 0.3)]
            for x, z, front, back in ((1.4, 2.0, -2.6, 1.4), (3.3, 1.3, -1.6, 1.3), (4.6, 1.2, -0.9, 1.4),
                                      (4.9, 1.3, -0.7, 1.5))]
    jet = lengthwise(3.3, 1.1, [(0, -1.7), (0.6, -1.9), (0.85, -2.0), (0.98, -0.8), (0.9, 1.4), (0.72, 2.0),
                                (0.5, 1.8), (0, 1.9)], 8,
                     [EMBER, IRON, RUST, ARMOUR, IRON, EMBER, WHITE_HEAT])
    return [shapes.loft([*ribs, [(5.7, 2.2, 2.3)]], [ARMOUR, BLOOD, EMBER, TUSK]).creased(20),
            jet.creased(35)]


def decorate(decals: Decals) -> None:
    """Add the eyes, the doors' chevrons, and the plating."""
    x, y, z = decals.position.T
    face = decals.sheet(np.abs(x), z, y < -2.25, IRON)
    face.stripe([(0.2, 3.25), (1.05, 3.3)], 0.26, EMBER)
    doors = decals.sheet(np.abs(x), z, y > 3.4, SLATE)
    for rise in (0, 0.85):
        doors.fill([(-0.1, 1.45 + rise), (1.6, 2.25 + rise), (1.6, 2.65 + rise), (-0.1, 1.85 + rise)], SOOT)
    doors.rivets(row((0.25, 1.35), (1.1, 1.35), 3), 0.07)
    flanks = decals.side(ARMOUR, BLOOD)
    flanks.vents([(-2.0, 1.9), (-1.8, 2.6)], (0.36, 0), 3, 0.13, EMBER)
    flanks.rivets(row((0, 3.25), (2.6, 3.1), 6), 0.07)
    decals.top(BLOOD).vents([(1.8, 0.3), (2.4, 0.6)], (0, 0.6), 4, 0.16, SOOT)


def fling_open(progress: float) -> rig.Pose:
    """Return the doors on their way out."""
    return {"door_l": rig.about(HINGE, z=-125 * progress),
            "door_r": rig.about((-HINGE[0], *HINGE[1:]), z=125 * progress)}


def roll(progress: float) -> rig.Pose:
    """Return the wheels, part of the way round."""
    return {name: rig.about(axle, x=360 * progress) for name, axle in AXLES.items()}


if __name__ == "__main__":
    produce(__file__,
            Design("rammer", [*hull(), *both_sides(flank())], 384, 0.05, decorate, bones=["door_l", "door_r"],
                   clips={"open": fling_open}),
            Design("rammer_wheels", both_sides(wheels()), 128, bones=list(AXLES), clips={"roll": roll}),
            Design("rammer_wings", both_sides(wing()), 128))
