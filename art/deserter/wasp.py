"""The wasp: two great eyes, four beating blades, and a banded tail that curls under to point at you."""

import math

from deserter.livery import ARMOUR, BLOOD, EMBER, IRON, TUSK, WHITE_HEAT
from deserter.machine import lengthwise
from deserter.pursuer import Design, blade, horn, produce, torn_off
from studio import rig, shapes
from studio.part import Part, both_sides

ROOT, WAIST = (0.3, 0, 0.55), (0, 0.4, 0.15)


def body() -> list[Part]:
    """Return the thorax, the head and the tail."""
    thorax = lengthwise(0, 0.35, [(0.2, -0.55), (0.52, -0.25), (0.5, 0.25), (0, 0.6)], 6, ARMOUR).creased(30)
    head = shapes.hull([(0, -0.95, 0.55), (0.42, -0.6, 0.7), (0.45, -0.5, 0.25), (0, -1.0, 0.0),
                        (0, -0.4, 0.75),
                        (0, -0.45, 0.05)], IRON, symmetric=True).creased(20)
    eye = shapes.hull([(0.08, -0.98, 0.38), (0.5, -0.72, 0.72), (0.55, -0.66, 0.36), (0.2, -0.95, 0.2),
                       (0.25, -0.55, 0.4)], EMBER)
    feeler = horn([(0.15, -0.75, 0.68), (0.3, -0.95, 1.1), (0.55, -1.25, 1.25)], 0.07, IRON, 3)
    fang = horn([(0.25, -0.8, 0.15), (0.3, -1.05, -0.1), (0.08, -1.15, -0.3)], 0.1, sides=3)
    leg = horn([(0.35, -0.1, 0.1), (0.85, -0.35, -0.15), (0.75, -0.6, -0.85)], 0.12, ARMOUR, 3)
    tail = shapes.tube([WAIST, (0, 0.68, -0.2), (0, 0.66, -0.5), (0, 0.6, -0.64), (0, 0.42, -0.92),
                        (0, 0.3, -1.02), (0, -0.1, -1.2), (0, -0.85, -1.2)],
                       [0.16, 0.5, 0.57, 0.56, 0.47, 0.42, 0.18, 0], 6,
                       [ARMOUR, ARMOUR, WHITE_HEAT, ARMOUR, WHITE_HEAT, ARMOUR, TUSK], caps=False)
    return [thorax, head, *both_sides([eye, feeler, fang, leg]), tail.bound("tail")]


def wings() -> list[Part]:
    """Return the left wings, which are broad from ahead."""
    def wing(length: float, degrees: float) -> Part:
        spine = [(0, length * share) for share in (0, 0.3, 0.68, 0.78, 1)]
        return blade(spine, [0.14, 0.5, 0.68, 0.58], 0.1,
                     [IRON, ARMOUR, TUSK, BLOOD]).turned(z=70).turned(y=degrees).moved(*ROOT)

    return [wing(1.9, 52).bound("upper_l"), wing(1.35, 96).bound("lower_l")]


def beat(progress: float) -> rig.Pose:
    """Return one beat of the wings, each pair against the other."""
    swing = 17 * math.sin(math.tau * progress)
    pose = {"tail": rig.about(WAIST, x=swing * 0.15)}
    for side, mirror in (("l", 1), ("r", -1)):
        root = (ROOT[0] * mirror, *ROOT[1:])
        pose[f"upper_{side}"] = rig.about(root, y=swing * mirror)
        pose[f"lower_{side}"] = rig.about(root, y=-swing * mirror)
    return pose


def wreck(progress: float) -> rig.Pose:
    """Return the wasp as its wings and tail come off."""
    left, right = ROOT, (-ROOT[0], *ROOT[1:])
    return {"tail": torn_off(WAIST, (0.7, 0.3, -0.7), (-70, -60, 0), 0.7, progress),
            "upper_l": torn_off(left, (1.3, 0, 1.4), (40, 130, 0), 0.45, progress),
            "upper_r": torn_off(right, (-1.6, 0, 0.9), (0, 100, 50), 0.4, progress),
            "lower_l": torn_off(left, (0.5, 0, 0.2), (0, 70, 0), 0.2, progress),
            "lower_r": torn_off(right, (-1.2, 0, -0.6), (60, -110, 0), 0.5, progress)}


if __name__ == "__main__":
    produce(__file__, Design("wasp", [*body(), *both_sides(wings())], 128, 0.035,
                             clips={"beat": beat, "wreck": wreck},
                             bones=["tail", "upper_l", "upper_r", "lower_l", "lower_r"]))
