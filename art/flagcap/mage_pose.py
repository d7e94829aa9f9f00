"""Turning a few controls into a whole pose: limbs by inverse kinematics, and cloth that trails and yields.

Angles are degrees about x, y and z. Positive ones lean forward, tilt to the left and turn to the left.
"""

import math
from typing import Callable

from mathutils import Matrix, Vector

from flagcap import mage_skeleton as joints
from flagcap.mage_skeleton import BONES, SIDES, sided
from studio import rig
from studio.part import frame, turn
from studio.rig import Pose, about

Controls = dict[str, Vector]
Motion = Callable[[float], Controls]

STANCE: Controls = {name: Vector(value) for name, value in {
    "hips": (0, 0, -0.05),  # A shift.
    "pelvis": (0, 0, 0), "chest": (2, 0, 0), "head": (-3, 0, 0),  # The head is turned against the world.
    "hand_l": (0.3, -0.24, -0.4), "hand_r": (-0.34, -0.26, -0.33),  # Wrists, from their shoulders.
    "wrist": (0, 50, 0),  # The open hand: a positive y turns its palm up, a positive z bends it back.
    "staff": (4, -7, 0),
    "foot_l": (0.24, -0.1, 0.14), "foot_r": (-0.24, 0.1, 0.14), "toe_l": (0, 0, 12), "toe_r": (0, 0, -20),
    "cape": (2, 0, 2),  # How far it is blown back and sideways, and how much it flutters.
    "fall": (0, 0, 0),  # Turns the body, with the aims of its hands, about the hips.
    "hat": (0, 0, 0), "hat_shift": (0, 0, 0),
}.items()}

CLOTH_LAG = 0.06
FLUTTER_SECONDS = 0.3
ROBE_LENGTH, ROBE_SLACK, LEG_RADIUS = 0.74, 31, 0.125
FLAG_TILT, FLAG_TURN = -24, 8


def _shift(offset: Vector) -> Matrix:
    return Matrix.Translation(offset)


def _hung(carrier: Matrix, pivot: Vector, rotation: Matrix) -> Matrix:
    """Return the motion of something whose pivot is carried, but whose rotation is its own."""
    return _shift(carrier @ pivot) @ rotation @ _shift(-pivot)


def _arm(pose: Pose, now: Controls, side: str) -> None:
    fall, chest = turn(*now["fall"]), pose["chest"].to_quaternion()
    shoulder, wrist = pose["chest"] @ sided(joints.SHOULDER, side), sided(joints.WRIST, side)
    aim = fall @ now[f"hand_{side}"]
    # Swinging the elbow along with the aim keeps it from flipping in any reachable pose.
    swing = (chest @ sided(Vector((0.6, -0.6, -0.5)), side)).rotation_difference(aim)
    bend = swing @ chest @ sided(Vector((0.35, 0.75, -0.5)), side)
    pose[f"arm_{side}"], forearm = rig.reach(BONES[f"arm_{side}"], BONES[f"forearm_{side}"], shoulder,
                                             shoulder + aim, bend)
    pose[f"forearm_{side}"] = forearm
    if side == "l":
        nod, twist, flex = now["wrist"]
        pose["hand_l"] = forearm @ about(wrist, y=twist) @ about(wrist, nod, 0, flex)
        return
    staff = fall @ turn(*now["staff"])
    behind = (forearm.to_quaternion() @ Vector((0, 1, 0))) + staff @ Vector((0, 0.7, 0))
    pose["hand_r"] = _hung(forearm, wrist, frame((0, 0, 0), staff @ Vector((0, 0, 1)), behind))


def _leg(pose: Pose, now: Controls, side: str) -> None:
    toe = turn(*now[f"toe_{side}"])
    bend = turn(now["fall"].x * 0.6, 0, now[f"toe_{side}"].z) @ Vector((0, -1, 0.1))
    pose[f"thigh_{side}"], pose[f"shin_{side}"] = rig.reach(
        BONES[f"thigh_{side}"], BONES[f"shin_{side}"], pose["hips"] @ sided(joints.HIP, side),
        now[f"foot_{side}"], bend)
    pose[f"foot_{side}"] = _hung(pose[f"shin_{side}"], sided(joints.ANKLE, side), toe)


def _skirt(pose: Pose, side: str, wind: float) -> tuple[float, float]:
    """Swing one skirt clear of its leg, and return how far its front and its back had to go."""
    to_hips = pose["hips"].inverted()
    knee, ankle = (to_hips @ pose[f"shin_{side}"] @ sided(joint, side) - sided(joints.HIP, side)
                   for joint in (joints.KNEE, joints.ANKLE))
    front, back = 0.0, wind
    for point in (knee.lerp(ankle, share / 4) for share in range(5)):
        covered = min(max((ROBE_LENGTH + 0.08 - point.length) / 0.2, 0), 1)
        ahead = math.degrees(math.atan2(-point.y, -point.z))
        girth = math.degrees(LEG_RADIUS / max(point.length, 0.25)) - ROBE_SLACK
        front, back = max(front, (girth + ahead) * covered), max(back, (girth - ahead) * covered)
    spread = -SIDES[side] * max(math.degrees(math.atan2(knee.x * SIDES[side], math.hypot(*knee.yz))) - 6, 0)
    for name, angle in (("front", back * 0.15 * (front == 0) - front), ("back", back - front * 0.2)):
        pose[f"robe_{name}_{side}"] = pose["hips"] @ about(sided(joints.HIP, side), angle, spread * 0.8)
    return front, back


def _cape(pose: Pose, motion: Motion, time: float, least: float) -> None:
    carrier = pose["chest"]
    for name, link, phase in (("cape", 0, 0), ("cape_mid", 1, 0), ("cape_low_l", 2, -0.7),
                              ("cape_low_r", 2, 0.7)):
        now, then = motion(time), motion(time - CLOTH_LAG * link)
        blown, sideways, flutter = then["cape"]
        wave = math.sin(math.tau * time / FLUTTER_SECONDS - 1.5 * link + phase)
        ripple = flutter * (0.3 + 0.5 * link) * wave
        lean = now["pelvis"].x + now["chest"].x
        pitch = max(blown * (0.9 + 0.1 * link), lean * (1 - 0.2 * link), least) if blown >= 0 else blown
        heading = then["pelvis"].z + then["chest"].z * (1 - 0.2 * link)
        rotation = turn(*now["fall"]) @ turn(pitch + ripple, sideways * (1 + link) / 2, heading)
        pose[name] = _hung(carrier, joints.CAPE[link], rotation)
        carrier = pose[name] if link < 2 else carrier


def solve(motion: Motion, time: float) -> Pose:
    """Return the absolute motion of each bone. Cloth looks back a little in `motion`, so that it trails."""
    now, before = motion(time), motion(time - CLOTH_LAG * 1.5)
    body = _shift(now["hips"]) @ about(joints.HIPS, *now["fall"])
    pose = {"hips": body @ about(joints.HIPS, *now["pelvis"])}
    pose["chest"] = pose["hips"] @ about(joints.WAIST, *now["chest"])
    pose["head"] = _hung(pose["chest"], joints.NECK, turn(*now["fall"]) @ turn(*now["head"]))
    pose["hat"] = _shift(now["hat_shift"]) @ pose["head"] @ about(joints.CROWN, *now["hat"])
    drag = (before["head"] - now["head"]) * 0.7
    bounce = (before["hips"].z - now["hips"].z) * 110
    pose["hat_tip"] = pose["hat"] @ about(joints.HAT_BEND, drag.x - now["cape"].x * 0.25, drag.y - bounce,
                                          drag.z)
    pose["flag"] = pose["chest"] @ about(joints.FLAG_FOOT, x=FLAG_TILT) @ about(joints.FLAG_FOOT, z=FLAG_TURN)
    swings = []
    for side in SIDES:
        _arm(pose, now, side)
        _leg(pose, now, side)
        swings.append(_skirt(pose, side, max(before["cape"].x, 0) * 0.3))
    pose["tabard"] = pose["hips"] @ about(joints.HIPS, x=-max(front for front, _ in swings))
    _cape(pose, motion, time, max(back for _, back in swings) * 0.55 + now["pelvis"].x * 0.5)
    return pose
