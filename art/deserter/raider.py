"""The raider: a bike that is mostly back wheel, and the rider who twists round on it to glare and fire."""

import numpy as np

from deserter.livery import ARMOUR, BLOOD, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell, spindle
from deserter.pursuer import Design, blade, horn, produce, torn_off, wheel
from studio import rig, shapes
from studio.decals import Decals
from studio.part import Part, both_sides

BACK_AXLE, FRONT_AXLE = (0, 1.0, 0.95), (0, -2.15, 0.6)


def frame() -> list[Part]:
    """Return the tank, the beaked fairing, and the cowl over the back wheel with its lamp."""
    body = shell([[(0, -2.3, 1.35)],
                  [(0, -1.6, 1.85), (0.42, -1.45, 1.45), (0, -1.5, 1.05)],
                  [(0, -0.9, 1.8), (0.55, -0.8, 1.25), (0, -0.9, 0.5)],
                  [(0, -0.1, 1.5), (0.5, -0.1, 1.1), (0, -0.1, 0.45)]], [RUST, ARMOUR, ARMOUR])
    cowl = shell([[(0, -0.1, 1.6), (0.5, -0.05, 1.35), (0, 0, 1.3)],
                  [(0, 0.75, 2.2), (0.72, 0.7, 1.8), (0, 0.75, 1.9)],
                  [(0, 1.55, 2.25), (0.62, 1.5, 1.9), (0, 1.5, 1.85)],
                  [(0, 1.75, 2.27), (0.5, 1.68, 1.98), (0, 1.7, 1.92)], [(0, 1.95, 2.15)]],
                 [ARMOUR, ARMOUR, RUST, EMBER])
    pole = shapes.tube([(0, 1.3, 2.2), (0, 1.55, 4.1)], [0.07, 0.05], 3, IRON, caps=False)
    pennant = blade([(1.5, 3.75), (2.1, 3.7), (2.9, 3.5)], [0.7, 0.5], 0.1, [BLOOD, TUSK])
    return [body, cowl.dense(1.3), pole, pennant]


def flank() -> list[Part]:
    """Return the left fork, swing arm, scythe and two upswept pipes."""
    def pipe(end: tuple[float, float, float]) -> Part:
        return spindle((0.55, 0.1, 0.8), end, [(0.13, 0), (0.15, 1.2), (0.25, 1.3), (0.27, 1.95), (0.2, 2.0),
                                               (0, 1.85)], 5, [IRON, RUST, ARMOUR, TUSK, WHITE_HEAT], False)

    return [shapes.tube([(0.3, -1.3, 1.5), (0.32, *FRONT_AXLE[1:])], [0.13, 0.09], 4, TUSK, caps=False),
            shapes.tube([(0.5, -0.4, 0.8), (0.72, *BACK_AXLE[1:])], [0.2, 0.16], 4, ARMOUR),
            horn([(0.6, *BACK_AXLE[1:]), (1.2, 1.05, 0.8), (1.65, 1.5, 0.7)], 0.2),
            horn([(0.3, -1.45, 1.7), (0.75, -1.3, 2.0), (0.95, -0.8, 2.2)], 0.12),
            pipe((1.2, 1.7, 1.9))]


def rider() -> list[Part]:
    """Return the rider from the waist up, about its waist: all shoulders, horns and gun."""
    chest = shell([[(0, -0.25, 0), (0.3, 0, 0), (0, 0.25, 0)],
                   [(0, -0.5, 0.6), (0.6, -0.05, 0.75), (0, 0.4, 0.7)],
                   [(0, -0.25, 1.0), (0.35, 0, 1.05), (0, 0.25, 1.1)]], [IRON, ARMOUR])
    head = lengthwise(0, 1.22,
                      [(0, -0.66), (0.17, -0.62), (0.27, -0.56), (0.36, -0.6), (0.4, -0.2), (0, 0.2)], 6,
                      [WHITE_HEAT, EMBER, SOOT, ARMOUR, ARMOUR])
    pauldron = shapes.hull([(0.4, -0.4, 0.8), (0.4, 0.35, 0.85), (0.45, 0, 1.2), (1.0, -0.3, 0.65),
                            (1.0, 0.3, 0.7), (0.9, 0, 1.05)], RUST).creased(20)
    gun = lengthwise(0.72, 0.42, [(0, -1.5), (0.16, -1.55), (0.19, -1.25), (0.11, -1.2), (0.13, -0.6),
                                  (0.25, -0.5), (0.24, 0.3)], 5, [EMBER, TUSK, IRON, IRON, IRON, ARMOUR])
    return [chest, head.dense(1.5), gun,
            *both_sides([pauldron, horn([(0.28, -0.25, 1.4), (0.6, -0.2, 1.65), (0.58, -0.3, 2.1)], 0.13)])]


def decorate(decals: Decals) -> None:
    """Add the cowl's chevrons and the engine's slots."""
    x, y, z = decals.position.T
    cowl = decals.sheet(np.abs(x), y, z > 1.6, ARMOUR)
    cowl.stripe([(0, 0.95), (0.7, 1.3)], 0.18, TUSK)
    cowl.groove([(0, 0.6), (0.7, 0.95)], 0.03)
    decals.side(ARMOUR).vents([(-1.15, 1.0), (-1.05, 1.3)], (0.24, -0.02), 4, 0.09, EMBER)


def roll(progress: float) -> rig.Pose:
    """Return the wheels, part of the way round."""
    return {"back": rig.about(BACK_AXLE, x=360 * progress), "front": rig.about(FRONT_AXLE, x=720 * progress)}


def wreck(progress: float) -> rig.Pose:
    """Return the bike as it loses its wheels."""
    return {"back": torn_off(BACK_AXLE, (2.1, 0.5, 1.3), (0, 75, 40), 0.7, progress),
            "front": torn_off(FRONT_AXLE, (-1.8, -1.6, 1.6), (0, -60, 70), 0.9, progress),
            "root": torn_off((0, 0, 1.3), (-0.3, 0, 1.5), (25, -50, 0), 0.75, progress)}


if __name__ == "__main__":
    produce(__file__,
            Design("raider_bike", [*frame(), *both_sides(flank()),
                                   wheel(0.95, 1.1, 10).moved(*BACK_AXLE).bound("back"),
                                   wheel(0.6, 0.42, 8).moved(*FRONT_AXLE).bound("front")],
                   grain=0.035, decorate=decorate, bones=["back", "front"],
                   clips={"roll": roll, "wreck": wreck},
                   axles={"back": BACK_AXLE, "front": FRONT_AXLE}),
            Design("raider_rider", rider(), 128, 0.035))
