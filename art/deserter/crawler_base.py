"""The crawler's walking chassis: a hub on four shielded legs, and their trot."""

import math

import bpy
import numpy as np
from mathutils import Matrix, Vector

from deserter import machine
from deserter.livery import ARMOUR, EMBER, IRON, RUST, SOOT, TUSK
from deserter.machine import shell, spindle
from studio import export, rig, scene, shapes
from studio.decals import Decals
from studio.part import Part, Point, turn

MOUNT = (0, 0, 2.3)
# One leg is modelled pointing forwards, and turned to each heading. Diagonal legs step together.
HIP, KNEE, TOE = (0, -1.15, 1.6), (0, -2.7, 2.3), (0, -3.7, 0)
LEGS = {"front_l": (54, 0.0), "back_l": (126, 0.5), "back_r": (-126, 0.0), "front_r": (-54, 0.5)}
BAKED_LEG = "front_l"

SPEED = 3.0
CYCLE = 1.0
STANCE = 0.6  # The share of the cycle that a foot spends on the ground.
STEP_HEIGHT = 0.6
BOB = 0.07


def hub(level: int) -> list[Part]:
    """Return the belly with its glowing waist, and the collar that the body turns on."""
    if level == 2:
        return [shapes.lathe([(0, 0.8), (1.35, 1.6), (0.8, 2.3)], 6, ARMOUR).creased(0)]
    if level == 1:
        profile = [(0, 0.8), (1.1, 1.36), (1.15, 1.56), (1.35, 1.6), (0.75, 2.3)]
        return [shapes.lathe(profile, 8, [ARMOUR, EMBER, IRON, ARMOUR]).creased(30)]
    profile = [(0, 0.72), (0.5, 0.85), (1.15, 1.25), (1.02, 1.33), (1.05, 1.55), (1.38, 1.58), (1.34, 1.74),
               (0.98, 2.08), (0.72, 2.1), (0.75, 2.3)]
    apron = shell([[(0, -1.05, 2.05), (0.42, -0.95, 2.0), (0, -0.8, 1.9)],
                   [(0, -1.62, 1.65), (0.55, -1.38, 1.62), (0, -1.2, 1.6)], [(0, -1.5, 0.85)]], ARMOUR)
    paints = [IRON, ARMOUR, IRON, EMBER, IRON, RUST, ARMOUR, IRON, IRON]
    return [shapes.lathe(profile, 8, paints).creased(30), apron, apron.turned(z=180)]


def thigh(level: int) -> list[Part]:
    """Return the upper leg: a beam under a plate, with its ram."""
    if level == 2:
        return [shapes.tube([HIP, KNEE], 0.42, 3, ARMOUR, caps=False).creased(0)]
    plate = shell([[(0, y, z + 0.2), (width, y, z), (width * 0.6, y + 0.08, z - depth)]
                   for y, z, width, depth in ((-1.0, 1.78, 0.3, 0.45), (-1.75, 2.2, 0.46, 0.45),
                                              (-2.6, 2.4, 0.27, 0.3))], ARMOUR)
    if level == 1:
        return [plate]
    return [plate, spindle((-0.44, *HIP[1:]), HIP, [(0.36, 0), (0.36, 0.88)], 6, IRON),
            spindle((0, -1.2, 1.3), (0, -2.7, 2.05), [(0.19, 0), (0.19, 0.85), (0.09, 0.87), (0.09, 1.65)], 5,
                    [IRON, RUST, TUSK], caps=False)]


def shield_row(out: float, z: float, width: float, level: int, peak: float = 0) -> list[Point]:
    """Return half a keeled cross-section of the shin, whose ridge is `out` from the hub."""
    ridge, flank = (0, -out, z + peak), (width, -out + width * 0.75, z)
    if level:
        return [ridge, flank, (0, -out + width * 1.35, z)]
    return [ridge, (width * 0.7, -out + width * 0.25, z + peak * 0.4), flank,
            (width * 0.5, -out + width * 1.25, z)]


def shin(level: int) -> list[Part]:
    """Return the lower leg: a kite shield that rises above the knee, a greave and a claw."""
    crest = [(0, -2.8, 3.25)]
    if level == 2:
        return [shell([crest, shield_row(3.5, 2.35, 0.62, 2), shield_row(3.85, 1.1, 0.42, 2), [TOE]],
                      [RUST, ARMOUR, ARMOUR])]
    brow, waist = shield_row(3.3, 2.62, 0.5, level, 0.14), shield_row(3.62, 2.15, 0.68, level)
    hem = shield_row(3.92, 1.25, 0.46, level, -0.3)
    trim = shield_row(3.88, 1.44, 0.52, level, -0.3)
    knee = (-0.56, *KNEE[1:])
    if level == 1:
        return [shell([crest, brow, waist, trim, hem], [RUST, ARMOUR, ARMOUR, RUST]),
                shell([shield_row(3.78, 1.3, 0.33, 1), shield_row(3.95, 0.55, 0.3, 1), [TOE]],
                      [ARMOUR, IRON]),
                spindle(knee, KNEE, [(0, 0), (0.36, 0.1), (0.36, 1.02), (0, 1.12)], 5, IRON)]
    spur = shapes.tube([(0.12, -3.6, 0.85), (0.42, -3.45, 0.52), (0.4, -3.42, 0.1)], [0.2, 0.17, 0], 4, IRON,
                       caps=False)
    axle = [(0, 0.04), (0.24, 0), (0.42, 0.1), (0.42, 1.02), (0.24, 1.12), (0, 1.08)]
    return [shell([crest, brow, waist, trim, hem], [RUST, ARMOUR, ARMOUR, RUST]).dense(1.25),
            shell([shield_row(3.72, 1.35, 0.28, 0), shield_row(3.98, 0.68, 0.36, 0, -0.15)], ARMOUR),
            shell([shield_row(3.86, 0.72, 0.26, 1), shield_row(3.96, 0.34, 0.27, 1), [TOE]], IRON),
            spindle(knee, KNEE, axle, 8, IRON), spur, spur.mirrored()]


def decorate(decals: Decals) -> None:
    """Draw on the hub, then on the leg as if it pointed forwards."""
    on_hub = decals.surface.texels.owner < len(machine.LEVELS)
    x, y, z = decals.position.T
    decals.sheet(np.abs(x), z, on_hub & (np.abs(y) > 1.2), ARMOUR).stripe([(0, 1.35), (0.5, 1.6)], 0.14, RUST)
    forwards = np.array(turn(z=LEGS[BAKED_LEG][0]).to_3x3())
    (x, y, z), normal = (decals.position @ forwards).T, decals.normal @ forwards
    shield = decals.sheet(np.abs(x), z, (y < -2.9) & (normal[:, 1] < -0.2), ARMOUR)
    shield.fill([(-0.1, 1.66), (0.7, 2.16), (0.7, 2.38), (-0.1, 1.88)], TUSK)
    shield.groove([(0, 1.45), (0.62, 1.85)], 0.025)
    shield.vents([(0, 2.2), (0.14, 2.29)], (0, 0.2), 2, 0.08, SOOT)
    shield.rivets([(0.2, 1.42), (0.42, 1.6), (0.36, 2.46), (0.18, 0.8)], 0.04)
    top = decals.sheet(np.abs(x), y, ~on_hub & (y > -2.6) & (normal[:, 2] > 0.4), ARMOUR)
    top.fill([(-0.1, -2.05), (0.5, -1.8), (0.5, -2.0), (-0.1, -2.25)], RUST)
    top.vents([(0, -1.35), (0.17, -1.35)], (0, -0.18), 2, 0.08, SOOT)
    knee = decals.sheet(y, z, ~on_hub & (np.abs(x) > 0.4), IRON)
    knee.vents([KNEE[1:]], (0, 0), 1, 0.26, EMBER)
    knee.rivets([(KNEE[1] + spot.x, KNEE[2] + spot.y) for spot in shapes.circle(0.31, 6)], 0.035)


def assembled(level: int, centre: bpy.types.Object, baked: bpy.types.Object) -> bpy.types.Object:
    """Join the hub to four copies of the baked leg, which share its place in the atlas."""
    legs = [scene.add(leg, baked.data.copy()) for leg in LEGS]
    for leg, (name, (heading, _)) in zip(legs, LEGS.items()):
        leg.data.transform(turn(z=heading - LEGS[BAKED_LEG][0]))
        for group in leg.vertex_groups:
            group.name += f"_{name}"
    # Joining takes objects in an order of its own, so they go in one at a time.
    for leg in legs:
        scene.select([leg, centre])
        bpy.ops.object.join()
    centre.name = centre.data.name = f"crawler_base_LOD{level}"
    return centre


def leg_bones(leg: str) -> tuple[rig.Bone, rig.Bone]:
    """Return a leg's thigh and shin at rest."""
    hip, knee, toe = (turn(z=LEGS[leg][0]) @ Vector(joint) for joint in (HIP, KNEE, TOE))
    return rig.Bone(f"thigh_{leg}", hip, knee, "mount"), rig.Bone(f"shin_{leg}", knee, toe, f"thigh_{leg}")


def step(phase: float) -> Vector:
    """Return a foot's offset from rest: back along the ground at walking speed, then forward in an arc."""
    stroke = SPEED * CYCLE * STANCE
    if phase <= STANCE:
        return Vector((0, stroke * (phase / STANCE - 0.5), 0))
    swing = (phase - STANCE) / (1 - STANCE)
    # The foot leaves and meets the ground at the ground's own speed, so it does not scuff.
    drift = SPEED * CYCLE * (1 - STANCE)
    eased = swing * swing * (3 - 2 * swing)
    back = stroke / 2 + drift * swing - (stroke + drift) * eased
    return Vector((0, back, STEP_HEIGHT * math.sin(math.pi * swing)))


def walk(time: float) -> rig.Pose:
    """Return the trot: the hub sinks after each footfall and rolls a little."""
    phase = time / CYCLE
    sway = rig.about(MOUNT, y=1.5 * math.sin(math.tau * phase))
    pose = {"mount": Matrix.Translation((0, 0, -BOB * math.sin(2 * math.tau * phase))) @ sway}
    for leg, (_, delay) in LEGS.items():
        upper, lower = leg_bones(leg)
        pose[upper.name], pose[lower.name] = rig.reach(
            upper, lower, pose["mount"] @ Vector(upper.head), Vector(lower.tail) + step((phase + delay) % 1),
            (0, 0, 1))
    return pose


def main() -> None:
    """Build and export the chassis."""
    scene.reset()
    groups = {f"hub_LOD{level}": [part.dense(0.7).bound("mount") for part in hub(level)]
              for level in machine.LEVELS}
    for level in machine.LEVELS:
        limb = [part.bound("thigh") for part in thigh(level)] + [part.bound("shin") for part in shin(level)]
        groups[f"leg_LOD{level}"] = [part.turned(z=LEGS[BAKED_LEG][0]) for part in limb]
    pieces, decals = machine.painted(groups, 512, reach=0.6, edge_width=0.045)
    decorate(decals)
    things = [assembled(level, pieces[level], pieces[len(machine.LEVELS) + level])
              for level in machine.LEVELS]
    bones = [rig.Bone("mount", MOUNT, (0, 0, MOUNT[2] + 0.5))]
    bones += [bone for leg in LEGS for bone in leg_bones(leg)]
    rig.clip(rig.armature(bones, things), "walk", CYCLE, walk, absolute=True)
    meta = machine.armoured(__file__).clip("walk", CYCLE, True, {"step": 0, "step2": CYCLE / 2})
    export.model(machine.GAME, "crawler_base", things, decals.surface, meta.point("mount", MOUNT))


if __name__ == "__main__":
    main()
