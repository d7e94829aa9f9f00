"""The skeleton that both mages share. They face -y, so their left is +x."""

from mathutils import Vector

from studio.rig import Bone

HIPS = Vector((0, 0, 0.98))
WAIST = Vector((0, 0, 1.12))
NECK = Vector((0, 0, 1.64))
CROWN = Vector((0, 0, 1.94))
HAT_BEND = Vector((0, 0.1, 2.3))
SHOULDER = Vector((0.35, 0, 1.52))
ELBOW = Vector((0.56, 0.07, 1.23))
WRIST = Vector((0.63, -0.27, 1.16))
HIP = Vector((0.15, 0, 0.94))
KNEE = Vector((0.17, -0.06, 0.54))
ANKLE = Vector((0.18, 0, 0.14))
GRIP_FROM_WRIST = Vector((-0.035, -0.15, 0))
FLAG_FOOT = Vector((0, 0.27, 1.2))
CAPE = (Vector((0, 0.2, 1.6)), Vector((0, 0.35, 1.22)), Vector((0, 0.46, 0.84)))
SIDES = {"l": 1, "r": -1}


def sided(point: Vector, side: str) -> Vector:
    """Return a point of the left side on the given side."""
    return Vector((point.x * SIDES[side], point.y, point.z))


def _upright(name: str, head: Vector, parent: str | None) -> Bone:
    """Return a bone whose exported node has the model's own axes, as sockets must."""
    return Bone(name, head, head + Vector((0, 0, 0.15)), parent)


def _limbs(side: str) -> list[Bone]:
    shoulder, elbow, wrist, hip, knee, ankle = (
        sided(joint, side) for joint in (SHOULDER, ELBOW, WRIST, HIP, KNEE, ANKLE))
    return [Bone(f"arm_{side}", shoulder, elbow, "chest"),
            Bone(f"forearm_{side}", elbow, wrist, f"arm_{side}"),
            _upright(f"hand_{side}", wrist, f"forearm_{side}"),
            Bone(f"thigh_{side}", hip, knee, "hips"),
            Bone(f"shin_{side}", knee, ankle, f"thigh_{side}"),
            _upright(f"foot_{side}", ankle, f"shin_{side}"),
            _upright(f"robe_front_{side}", hip, "hips"),
            _upright(f"robe_back_{side}", hip, "hips"),
            _upright(f"cape_low_{side}", CAPE[2], "cape_mid")]


BONES = {bone.name: bone for bone in (
    _upright("hips", HIPS, None), _upright("chest", WAIST, "hips"), _upright("head", NECK, "chest"),
    _upright("hat", CROWN, "head"), _upright("hat_tip", HAT_BEND, "hat"), _upright("tabard", HIPS, "hips"),
    _upright("cape", CAPE[0], "chest"), _upright("cape_mid", CAPE[1], "cape"), *_limbs("l"), *_limbs("r"),
    _upright("staff", sided(WRIST + GRIP_FROM_WRIST, "r"), "hand_r"), _upright("flag", FLAG_FOOT, "chest"))}
