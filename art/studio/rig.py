"""Armatures, rigid nodes and their clips.

A pose maps a bone's name to a motion: a matrix in the model's rest space that carries the bone from where it
rests to where it should be. Bone rolls and local axes therefore never matter.
"""

from dataclasses import dataclass
from typing import Callable, Sequence

import bpy
from mathutils import Matrix, Vector

from studio import scene
from studio.part import Point, frame, turn

Pose = dict[str, Matrix]


@dataclass(frozen=True)
class Bone:
    """A bone at rest. Parents are listed before their children."""

    name: str
    head: Point
    tail: Point
    parent: str | None = None


def armature(bones: Sequence[Bone], skins: Sequence[bpy.types.Object]) -> bpy.types.Object:
    """Build an armature and bind the baked objects to it. A bone that points up has the model's axes."""
    rig = scene.add("rig", bpy.data.armatures.new("rig"))
    scene.select([rig])
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in bones:
        made = rig.data.edit_bones.new(bone.name)
        made.head, made.tail = bone.head, bone.tail
        made.parent = rig.data.edit_bones[bone.parent] if bone.parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    for skin in skins:
        skin.parent = rig
        skin.modifiers.new("skin", "ARMATURE").object = rig
    return rig


def node(name: str, pivot: Point, children: Sequence[bpy.types.Object]) -> bpy.types.Object:
    """Hang baked objects from a rigid node at `pivot`, without moving them."""
    parent = scene.add(name, None)
    parent.location = pivot
    for child in children:
        child.parent = parent
        child.location -= Vector(pivot)
    return parent


def about(pivot: Point, x: float = 0, y: float = 0, z: float = 0) -> Matrix:
    """Return the motion that turns by these degrees about a point."""
    return Matrix.Translation(pivot) @ turn(x, y, z) @ Matrix.Translation(-Vector(pivot))


def reach(upper: Bone, lower: Bone, root: Point, target: Point, bend: Point) -> tuple[Matrix, Matrix]:
    """Return the absolute motions of a limb from `root` to `target`, whose joint points along `bend`.

    The limb must be slightly bent at rest, which tells the way it folds.
    """
    hip, knee, foot = Vector(upper.head), Vector(lower.head), Vector(lower.tail)
    first, second = (knee - hip).length, (foot - knee).length
    start = Vector(root)
    along = (Vector(target) - start).normalized()
    span = min((Vector(target) - start).length, (first + second) * 0.9999)
    ahead = (first ** 2 - second ** 2 + span ** 2) / (2 * span)
    aside = (Vector(bend) - along * along.dot(Vector(bend))).normalized()
    joint = start + along * ahead + aside * max(first ** 2 - ahead ** 2, 0) ** 0.5
    rest_hinge, hinge = (knee - hip).cross(foot - hip), aside.cross(along)
    return (frame(start, joint, hinge) @ frame(hip, knee, rest_hinge).inverted(),
            frame(joint, start + along * span, hinge) @ frame(knee, foot, rest_hinge).inverted())


def clip(rig: bpy.types.Object, name: str, seconds: float, pose: Callable[[float], Pose], loop: bool = True,
         absolute: bool = False) -> None:
    """Key `pose(seconds since the start)` on every frame. A bone that it leaves out follows its parent.

    A motion comes on top of the parent's, unless `absolute`, which suits `reach`.
    """
    def basis(bone: bpy.types.Bone, motions: Pose) -> Matrix:
        motion = motions.get(bone.name, Matrix())
        if absolute and bone.name in motions:
            carriers = [motions[above.name] for above in bone.parent_recursive if above.name in motions]
            motion = carriers[0].inverted() @ motion if carriers else motion
        return bone.matrix_local.inverted() @ motion @ bone.matrix_local

    poses = [pose(time) for time in _times(seconds, loop)]
    for bone in rig.pose.bones:
        _key(bone, [basis(bone.bone, motions) for motions in poses])
    _shelve(rig, name)


def node_clip(thing: bpy.types.Object, name: str, seconds: float, motion: Callable[[float], Matrix],
              loop: bool = True) -> None:
    """Key a rigid node's `motion(seconds since the start)`. Nodes that use the same name share one clip."""
    rest = thing.matrix_basis.copy()
    _key(thing, [motion(time) @ rest for time in _times(seconds, loop)])
    _shelve(thing, name)


def _times(seconds: float, loop: bool) -> list[float]:
    fps = bpy.context.scene.render.fps
    frames = round(seconds * fps)
    if abs(frames - seconds * fps) > 1e-4:
        raise ValueError(f"{seconds} s is not a whole number of frames at {fps} a second: see scene.reset")
    return [index / fps for index in range(frames)] + [0.0 if loop else seconds]


def _key(target: bpy.types.Object | bpy.types.PoseBone, matrices: list[Matrix]) -> None:
    rest = target.matrix_basis.copy()
    target.rotation_mode = "QUATERNION"
    for index, matrix in enumerate(matrices):
        location, rotation, scale = matrix.decompose()
        if rotation.dot(target.rotation_quaternion) < 0:
            rotation.negate()
        target.location, target.rotation_quaternion, target.scale = location, rotation, scale
        for channel in ("location", "rotation_quaternion", "scale"):
            target.keyframe_insert(channel, frame=index)
    target.matrix_basis = rest


def _shelve(thing: bpy.types.Object, name: str) -> None:
    """Move the action to an NLA track of its own, whose name the exporter gives to the clip."""
    animation = thing.animation_data
    animation.action.name = name
    track = animation.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, animation.action)
    animation.action = None
