"""The leaper: a hound of blades, which gallops, crouches, springs and gnaws; and the wings it may wear."""

import math

import numpy as np
from mathutils import Matrix

from deserter.livery import ARMOUR, BLOOD, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell
from deserter.pursuer import Design, blade, horn, produce
from studio import rig, shapes
from studio.decals import Decals
from studio.part import Part, Point, both_sides

WAIST, NECK, JAW, RUMP = (0, 0.3, 1.75), (0, -1.25, 1.95), (0, -1.75, 1.8), (0, 1.6, 1.85)
SHOULDER, ELBOW, HIP, HOCK = (0.68, -0.8, 1.75), (0.74, -0.5, 0.95), (0.58, 1.2, 1.7), (0.66, 1.65, 0.8)
LIMBS = [f"{limb}_{side}" for limb in ("arm", "paw", "thigh", "foot") for side in "lr"]


def _section(y: float, width: float, top: float, keel: float) -> list[Point]:
    return [(0, y, top), (width * 0.75, y, top - 0.2), (width, y, (top + keel) / 2), (0, y, keel)]


def trunk() -> list[Part]:
    """Return the deep chest under its hackles, the glowing waist, the haunches and the tail."""
    chest = shell([_section(-1.45, 0.35, 2.2, 1.6), _section(-0.9, 0.72, 2.45, 1.0),
                   _section(-0.2, 0.62, 2.35, 1.15), _section(0.15, 0.36, 2.1, 1.5)], [IRON, ARMOUR, ARMOUR])
    waist = lengthwise(0, 1.8, [(0.3, 0), (0.24, 0.25), (0.3, 0.4), (0.24, 0.55), (0.3, 0.8)], 6,
                       [EMBER, IRON, EMBER, IRON], False)
    haunch = shell([_section(0.7, 0.3, 2.08, 1.5), _section(1.2, 0.55, 2.2, 1.3),
                    _section(1.7, 0.3, 2.0, 1.55)],
                   ARMOUR)
    hackles = [blade([(y, 2.2), (y + 0.25, 2.3 + rise * 0.6), (y + 0.85, 2.3 + rise)], [0.55, 0.36], 0.2,
                     [BLOOD, TUSK]) for y, rise in ((-1.1, 0.95), (-0.6, 0.8), (-0.15, 0.5))]
    tail = blade([(1.6, 1.85), (2.3, 2.05), (2.75, 2.5), (2.9, 2.85), (2.8, 3.6)], [0.26, 0.2, 0.2, 0.55],
                 0.3,
                 [IRON, ARMOUR, EMBER, TUSK])
    return [*(part.bound("chest") for part in (chest, *hackles)), waist.bound("haunch"),
            haunch.bound("haunch"), tail.bound("tail")]


def head() -> list[Part]:
    """Return the skull and the jaw, which are seen from very near, with the furnace between them."""
    skull = shell([[(0, -1.2, 2.3), (0.36, -1.2, 2.15), (0.4, -1.2, 1.8), (0, -1.2, 1.75)],
                   [(0, -1.85, 2.5), (0.48, -1.75, 2.36), (0.56, -1.75, 1.9), (0, -1.8, 1.88)],
                   [(0, -2.3, 2.24), (0.3, -2.22, 2.16), (0.38, -2.25, 1.86), (0, -2.25, 1.88)],
                   [(0, -2.95, 2.08), (0.2, -2.85, 2.02), (0.25, -2.85, 1.82), (0, -2.95, 1.82)]],
                  [IRON, ARMOUR, ARMOUR]).repainted(EMBER, lambda centre, normal: normal.z < -0.9)
    jaw = shell([[(0, -1.6, 1.8), (0.46, -1.6, 1.82), (0, -1.6, 1.42)],
                 [(0, -2.25, 1.7), (0.34, -2.25, 1.72), (0, -2.25, 1.42)],
                 [(0, -2.8, 1.68), (0.18, -2.75, 1.7), (0, -2.85, 1.52)]],
                [IRON, RUST]).repainted(EMBER, lambda centre, normal: normal.z > 0.9)
    eye = shapes.hull([(0.14, -2.3, 2.25), (0.5, -1.85, 2.4), (0.5, -1.98, 2.18), (0.26, -2.3, 2.14),
                       (0.2, -1.9, 2.2)], WHITE_HEAT)
    brow = horn([(0.1, -2.3, 2.3), (0.46, -1.8, 2.5), (0.72, -1.15, 3.05)], 0.15, [BLOOD, BLOOD])
    fangs = [horn([(x, y, 1.86), (x + 0.03, y - 0.03, 1.86 - drop)], 0.08, sides=3)
             for x, y, drop in ((0.18, -2.8, 0.42), (0.28, -2.5, 0.22), (0.36, -2.2, 0.28))]
    teeth = [horn([(x, y, 1.68), (x + 0.03, y - 0.04, 1.94)], 0.07, sides=3)
             for x, y in ((0.1, -2.7), (0.24, -2.36))]
    return [*(part.dense(1.9).bound("head") for part in (skull, *both_sides([eye, brow, *fangs]))),
            *(part.dense(1.5).bound("jaw") for part in (jaw, *both_sides(teeth)))]


def legs() -> list[Part]:
    """Return the left legs, each a broad plate over a clawed blade."""
    def claws(x: float, y: float) -> list[Part]:
        return [horn([(x + dx, y + 0.1, 0.25), (x + dx * 1.6, y - 0.25, 0.2), (x + dx * 2, y - 0.5, 0)], 0.11,
                     sides=3) for dx in (-0.09, 0.09)]

    arm = blade([(-1.0, 2.3), (-0.85, 1.75), (-0.55, 1.05), (-0.4, 0.75)], [0.4, 0.9, 0.42], 0.5,
                [RUST, ARMOUR, IRON]).moved(x=SHOULDER[0])
    paw = blade([(-0.4, 1.15), (-0.65, 0.7), (-0.85, 0.2), (-0.9, 0)], [0.24, 0.42, 0.28], 0.36,
                [ARMOUR, ARMOUR, IRON]).moved(x=ELBOW[0])
    thigh = blade([(1.25, 2.2), (1.1, 1.6), (1.2, 1.1), (1.8, 0.7)], [0.45, 1.05, 0.5], 0.55,
                  [RUST, ARMOUR, IRON]).moved(x=HIP[0])
    foot = blade([(1.8, 1.1), (1.62, 0.7), (1.4, 0.2), (1.35, 0)], [0.12, 0.36, 0.26], 0.32,
                 [EMBER, ARMOUR, IRON]).moved(x=HOCK[0])
    return [arm.bound("arm_l"), thigh.bound("thigh_l"),
            *(part.bound("paw_l") for part in (paw, *claws(ELBOW[0], -0.85))),
            *(part.bound("foot_l") for part in (foot, *claws(HOCK[0], 1.4)))]


def wings() -> list[Part]:
    """Return the left of two bat's wings, and its jet."""
    ribs = [[(x, front, z), (x, (front + back) / 2 - 0.2, z + depth), (x, back, z - 0.1),
             (x, (front + back) / 2, z - depth)]
            for x, z, front, back, depth in ((0.3, 2.3, -1.0, 0.1, 0.14), (1.5, 3.0, -1.3, 0.3, 0.12),
                                             (1.75, 3.05, -1.25, 0.75, 0.12), (2.6, 2.6, -0.6, 0.4, 0.08))]
    return [shapes.loft([*ribs, [(3.2, 0.9, 2.0)]], [ARMOUR, EMBER, BLOOD, ARMOUR]).creased(20),
            lengthwise(1.0, 2.45, [(0, -1.0), (0.28, -0.8), (0.3, 0.3), (0.22, 0.5), (0, 0.4)], 6,
                       [RUST, IRON, IRON, WHITE_HEAT]),
            horn([(1.6, -1.2, 3.03), (1.6, -1.7, 3.0), (1.55, -2.0, 2.7)], 0.12)]


def decorate(decals: Decals) -> None:
    """Add the ribs, the joints' lamps and the muzzle's plates."""
    x, y, z = decals.position.T
    flanks = decals.sheet(y, z, np.abs(x) > 0.3, ARMOUR)
    flanks.vents([(-0.35, 1.45), (-0.25, 2.0)], (0.2, 0.04), 2, 0.08, EMBER)
    for joint in (SHOULDER, HIP):
        flanks.vents([joint[1:]], (0, 0), 1, 0.36, SOOT)
        flanks.stripe([joint[1:]], 0.2, EMBER)
    muzzle = decals.sheet(np.abs(x), y, (y < -1.7) & (z > 1.95), ARMOUR)
    muzzle.stripe([(0, -2.8), (0, -1.8)], 0.1, TUSK)
    muzzle.vents([(0.1, -2.75), (0.22, -2.7)], (0.01, 0.13), 3, 0.04, SOOT)


def _pose(lift: float, pitch: float, arch: float, fore: list[tuple[float, float]],
          hind: list[tuple[float, float]], nod: float = 0, gape: float = 8, shake: float = 0) -> rig.Pose:
    """In degrees: `pitch` and `nod` lower the front, and a leg's pair swings its two halves back."""
    body = Matrix.Translation((0, 0, lift)) @ rig.about(WAIST, x=pitch)
    chest, haunch = body @ rig.about(WAIST, x=arch), body @ rig.about(WAIST, x=-arch)
    skull = chest @ rig.about(NECK, x=nod - arch - pitch, y=shake, z=shake * 0.5)
    pose = {"chest": chest, "haunch": haunch, "head": skull @ rig.about(JAW, x=-gape * 0.4),
            "jaw": skull @ rig.about(JAW, x=gape * 0.6),
            "tail": haunch @ rig.about(RUMP, x=2 * arch, y=shake)}
    for side, (arm, paw), (thigh, foot) in zip("lr", fore, hind, strict=True):
        pose[f"arm_{side}"] = chest @ rig.about(SHOULDER, x=arm)
        pose[f"paw_{side}"] = pose[f"arm_{side}"] @ rig.about(ELBOW, x=paw)
        pose[f"thigh_{side}"] = haunch @ rig.about(HIP, x=thigh)
        pose[f"foot_{side}"] = pose[f"thigh_{side}"] @ rig.about(HOCK, x=foot)
    return pose


def run(progress: float) -> rig.Pose:
    """Return the gallop: it bunches and stretches, and folds each leg to bring it forward."""
    def stride(phase: float, fold: float) -> tuple[float, float]:
        return 48 * math.sin(math.tau * phase), fold * max(-math.cos(math.tau * phase), 0)

    beat = math.tau * progress
    return _pose(0.1 - 0.16 * math.cos(2 * beat), 6 * math.cos(beat), 12 * math.sin(beat),
                 [stride(progress + lag, 75) for lag in (0, 0.09)],
                 [stride(progress + lag, -55) for lag in (0.5, 0.59)], 6)


def crouch(progress: float) -> rig.Pose:
    """Return it low on its elbows, with its tail up and its jaws working."""
    quiver = math.sin(math.tau * progress)
    return _pose(-0.5, 12, 0, [(5, -75)] * 2, [(-30, -10)] * 2, -8, 34 + 8 * quiver, 5 * quiver)


def leap(progress: float) -> rig.Pose:
    """Return it at full stretch, claws first."""
    return _pose(0, -14, -8, [(-55 - 12 * progress, -25), (-45 - 12 * progress, -35)], [(55, 25)] * 2, 5,
                 30 + 30 * progress)


def gnaw(progress: float) -> rig.Pose:
    """Return one bite, as it hangs by its claws: its jaws open slowly, and snap shut at the end."""
    rear = math.sin(math.pi * progress ** 2.2)
    scrabble = 14 * math.sin(2 * math.tau * progress)
    return _pose(0, -36 - 8 * rear, 0, [(-42 + scrabble, 35), (-42 - scrabble, 35)],
                 [(-20 - scrabble, 10), (-20 + scrabble, 10)], 12 - 20 * rear, 4 + 56 * rear,
                 16 * (1 - rear) * math.sin(2 * math.tau * progress))


if __name__ == "__main__":
    produce(__file__,
            Design("leaper", [*trunk(), *head(), *both_sides(legs())], 384, 0.03, decorate,
                   bones=["chest", "haunch", "head", "jaw", "tail", *LIMBS],
                   clips={"run": run, "crouch": crouch, "leap": leap, "gnaw": gnaw}),
            Design("leaper_wings", both_sides(wings()), 128, 0.04))
