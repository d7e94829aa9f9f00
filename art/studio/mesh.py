"""Blender objects made of parts, and simpler copies of them for the levels of detail."""

import math
from typing import Sequence

import bmesh
import bpy

from studio import scene
from studio.paint import Paint
from studio.part import Part

MAX_WEIGHTS = 4
# A mesh can only store numbers, so its faces refer to their paints by their place in this list.
PALETTE: list[Paint] = []


def assemble(name: str, parts: Sequence[Part]) -> bpy.types.Object:
    """Join parts into one triangulated object that remembers their paints, shades and weights."""
    mesh = bmesh.new()
    mesh.verts.layers.deform.verify()
    mesh.verts.layers.float.new("shade")
    mesh.verts.layers.float.new("density")
    mesh.faces.layers.int.new("paint")
    bones = sorted({bone for part in parts for weights in part.weights for bone in weights})
    for part in parts:
        _append(mesh, part, bones)
    bmesh.ops.triangulate(mesh, faces=mesh.faces[:], quad_method="SHORT_EDGE", ngon_method="BEAUTY")
    thing = scene.add(name, bpy.data.meshes.new(name))
    for bone in bones:
        thing.vertex_groups.new(name=bone)
    mesh.to_mesh(thing.data)
    thing.data.use_auto_smooth = True
    thing.data.auto_smooth_angle = math.pi
    return thing


def _append(mesh: bmesh.types.BMesh, part: Part, bones: list[str]) -> None:
    used = sorted({corner for face in part.faces for corner in face})
    low, high = min(point.z for point in part.points), max(point.z for point in part.points)
    shades = part.shades or [0.2 + 0.55 * (point.z - low) / max(high - low, 1e-6) for point in part.points]
    vertices = {index: mesh.verts.new(part.points[index]) for index in used}
    for index, vertex in vertices.items():
        vertex[mesh.verts.layers.float["shade"]] = shades[index]
        vertex[mesh.verts.layers.float["density"]] = part.density
        shares = [item for item in part.weights[index].items() if item[1] > 0] if part.weights else []
        shares = sorted(shares, key=lambda item: -item[1])[:MAX_WEIGHTS]
        for bone, share in shares:
            vertex[mesh.verts.layers.deform.active][bones.index(bone)] = share / sum(s for _, s in shares)
    faces = []
    for corners, paint in zip(part.faces, part.paints):
        if paint not in PALETTE:
            PALETTE.append(paint)
        face = mesh.faces.new([vertices[corner] for corner in corners])
        face[mesh.faces.layers.int["paint"]] = PALETTE.index(paint)
        face.smooth = True
        face.normal_update()
        faces.append(face)
    for edge in (edge for face in faces for edge in face.edges):
        edge.smooth = edge.calc_face_angle(0) <= math.radians(part.crease) + 1e-3


def modify(thing: bpy.types.Object, kind: str, **settings: object) -> None:
    """Apply a modifier, such as modify(rock, "REMESH", voxel_size=0.1)."""
    modifier = thing.modifiers.new(kind, kind)
    for setting, value in settings.items():
        setattr(modifier, setting, value)
    scene.select([thing])
    bpy.ops.object.modifier_apply(modifier=modifier.name)


def flatten_large_faces(thing: bpy.types.Object) -> None:
    """Weight normals by area, so that plates look flat and only their chamfers look round."""
    modify(thing, "WEIGHTED_NORMAL", keep_sharp=True, mode="FACE_AREA_WITH_ANGLE")


def triangles(thing: bpy.types.Object) -> int:
    """Count an object's triangles."""
    return sum(len(polygon.vertices) - 2 for polygon in thing.data.polygons)


def decimated(thing: bpy.types.Object, name: str, budget: int, symmetric: bool = False) -> bpy.types.Object:
    """Return a copy collapsed to about `budget` triangles, which keeps the UVs and weights.

    This suits organic shapes. Hard ones look better built again from fewer parts and unwrapped together.
    """
    copy = thing.copy()
    copy.data = thing.data.copy()
    copy.name = copy.data.name = name
    bpy.context.scene.collection.objects.link(copy)
    modify(copy, "DECIMATE", ratio=min(1.0, budget / triangles(thing)), use_collapse_triangulate=True,
           use_symmetry=symmetric)
    if copy.vertex_groups:
        bpy.ops.object.vertex_group_limit_total(limit=MAX_WEIGHTS)
        bpy.ops.object.vertex_group_normalize_all(lock_active=False)
    copy.data.validate()
    return copy


def attribute(thing: bpy.types.Object, name: str, count: int, default: float) -> list[float]:
    """Read what `assemble` stored, or `count` defaults from an object that was made another way."""
    stored = thing.data.attributes.get(name)
    return [item.value for item in stored.data] if stored else [default] * count
