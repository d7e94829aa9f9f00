"""The strider: two long legs that bend backwards, and a pod that peers over a tower shield."""

import math

import numpy as np
from mathutils import Matrix, Vector

from deserter.livery import ARMOUR, CYAN, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell, spindle
from deserter.pursuer import Design, blade, horn, produce
from studio import rig, shapes
from studio.decals import Decals, row
from studio.part import Part, Point, both_sides

HIP, KNEE, ANKLE = (1.35, 0, 6.9), (1.75, 2.1, 4.3), (1.75, 0, 0.7)
STRIDE, STEP_HEIGHT = 7.0, 1.5  # The first is for both legs together.


def leg() -> list[Part]:
    """Return the left leg: a ham, a shin with a spur, and three toes."""
    thigh = blade([(-0.7, 7.7), (0, 6.8), (1.2, 5.4), (2.0, 4.4), (2.3, 4.0)], [0.7, 2.0, 1.3, 0.7], 1.05,
                  [RUST, ARMOUR, ARMOUR, IRON]).warped(lambda p: (p.x + 1.35 + 0.15 * (6.9 - p.z), p.y, p.z))
    shin = blade([(2.9, 5.6), (2.15, 4.4), (1.6, 3.45), (1.45, 3.2), (0.6, 1.75), (0.05, 0.8), (-0.1, 0.5)],
                 [0.1, 1.1, 1.05, 1.0, 0.6, 0.6], 0.9,
                 [TUSK, ARMOUR, EMBER, ARMOUR, IRON, IRON]).moved(x=KNEE[0])
    knee = spindle((KNEE[0] - 0.6, *KNEE[1:]), KNEE,
                   [(0, 0), (0.55, 0.1), (0.55, 1.1), (0.3, 1.2), (0, 1.25)], 6,
                   [IRON, IRON, RUST, EMBER])
    toes = [horn([(0, 0, 0.75), (0, -0.9, 0.55), (0, -1.7, -0.15)], 0.45, [ARMOUR, TUSK]).turned(z=angle)
            .moved(x=ANKLE[0]) for angle in (-32, 32, 180)]
    return [thigh.bound("thigh_l"), shin.bound("shin_l"), knee.bound("shin_l"),
            *(toe.bound("foot_l") for toe in toes)]


def pelvis() -> Part:
    """Return what joins the legs, and carries the pod."""
    return shapes.lathe([(0, 5.7), (1.1, 6.5), (1.2, 7.0), (0.8, 7.1), (0.8, 7.6)], 6,
                        [ARMOUR, IRON, EMBER, IRON]).creased(30).bound("pelvis")


def pod() -> list[Part]:
    """Return the pod about its middle, with its eye, its guns, and the bare boiler on its back."""
    def section(y: float, width: float, top: float, keel: float) -> list[Point]:
        return [(0, y, top), (width * 0.7, y, top - 0.35), (width, y, 0.2), (0, y, keel)]

    hull = shell([section(-1.5, 0.8, 1.5, -0.6), section(-0.6, 1.5, 1.7, -1.15),
                  section(0.9, 1.4, 1.3, -1.05),
                  section(1.4, 1.0, 0.9, -0.7)], [ARMOUR, ARMOUR, RUST])
    eye = lengthwise(0, 1.85, [(0, -2.1), (0.3, -2.05), (0.48, -1.9), (0.62, -2.1), (0.72, -1.2), (0, 0.6)],
                     7,
                     [WHITE_HEAT, EMBER, SOOT, RUST, ARMOUR])
    boiler = lengthwise(0, 0.1, [(0.8, 1.3), (0.9, 1.7), (0.9, 1.95), (0.75, 2.2), (0.45, 2.4), (0, 2.5)], 8,
                        [EMBER, IRON, EMBER, IRON, WHITE_HEAT], False)
    gun = lengthwise(2.0, 1.55,
                     [(0, -2.7), (0.26, -2.8), (0.3, -2.3), (0.18, -2.2), (0.2, -1.0), (0.45, -0.8),
                                 (0.45, 0.7), (0, 1.0)], 5, [EMBER, TUSK, IRON, IRON, IRON, ARMOUR, RUST])
    arm = shapes.tube([(1.0, 0, 0.6), (2.0, 0, 1.4), (1.7, -2.0, -0.2)], 0.24, 4, IRON, caps=False)
    antler = horn([(0.4, -1.0, 2.2), (0.9, -0.5, 3.0), (0.8, 0.5, 3.7)], 0.24)
    return [hull, eye.dense(1.3), boiler, *both_sides([gun, arm, antler])]


def shield() -> Part:
    """Return the shield, keeled and pointed, with a rim that glows as all shields do."""
    def rib(z: float, width: float, dip: float = 0) -> list[Point]:
        return [(0, -2.95, z - dip), (width * 0.86, -2.25, z), (width, -2.05, z), (0, -2.5, z - dip)]

    plate = shell([rib(1.35, 2.3, 0.3), rib(0.95, 2.65, 0.3), rib(-1.3, 2.4), rib(-2.6, 1.35),
                   [(0, -2.6, -3.7)]],
                  [RUST, ARMOUR, ARMOUR, ARMOUR])
    return plate.repainted(CYAN, lambda centre, normal: normal.y < -0.1 and centre.y > -2.42).dense(1.2)


def decorate(decals: Decals) -> None:
    """Add the shield's chevrons and rivets, and the pod's slots."""
    x, y, z = decals.position.T
    face = decals.sheet(np.abs(x), z, (y < -2.2) & (z < 1), ARMOUR)
    face.fill([(-0.1, -0.9), (2.2, 0.3), (2.2, -0.25), (-0.1, -1.5)], TUSK)
    face.stripe([(0, -2.2), (1.7, -1.25)], 0.2, CYAN)
    face.groove([(0, -0.5), (2.1, 0.6)], 0.06)
    face.rivets(row((0.35, 0.35), (1.4, 0.6), 3), 0.09)
    flanks = decals.sheet(y, z, (y > -1.4) & (np.abs(x) < 1.6), ARMOUR)
    flanks.vents([(-0.4, -0.5), (-0.3, 0)], (0.36, 0), 4, 0.13, EMBER)


def walk(progress: float) -> rig.Pose:
    """Return the walk. A foot on the ground goes back as fast as the strider goes on."""
    hips = Matrix.Translation((0, 0, -0.2 - 0.2 * math.cos(2 * math.tau * progress)))
    pose = {"pelvis": hips}
    for side, mirror, phase in (("l", 1, progress % 1), ("r", -1, (progress + 0.5) % 1)):
        hip, knee, ankle = (Vector((x * mirror, y, z)) for x, y, z in (HIP, KNEE, ANKLE))
        swing = max(2 * phase - 1, 0)
        back = 2 * phase if phase < 0.5 else 1 - swing * swing * (3 - 2 * swing)
        step = Vector((0, STRIDE / 2 * (back - 0.5), STEP_HEIGHT * math.sin(math.pi * swing)))
        pose[f"thigh_{side}"], pose[f"shin_{side}"] = rig.reach(
            rig.Bone("thigh", hip, knee), rig.Bone("shin", knee, ankle), hips @ hip, ankle + step,
            (0.1 * mirror, 1, 0))
        pose[f"foot_{side}"] = Matrix.Translation(step) @ rig.about(ankle, x=35 * math.sin(math.pi * swing))
    return pose


if __name__ == "__main__":
    produce(__file__,
            Design("strider_legs", [pelvis(), *both_sides(leg())], 192, 0.07, clips={"walk": walk},
                   bones=["pelvis",
                          *(f"{bone}_{side}" for bone in ("thigh", "shin", "foot") for side in "lr")]),
            Design("strider_pod", [*pod(), shield()], 256, 0.06, decorate))
