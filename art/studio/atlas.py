"""Unwrapping several objects into one atlas."""

import math
from typing import Sequence

import bpy

from studio import mesh, scene


def unwrap(things: Sequence[bpy.types.Object], size: int, densities: Sequence[float] = (),
           margin: float = 3.0, angle: float = 60.0) -> None:
    """Give every face its own place in a `size` pixel atlas, with `margin` pixels around each island.

    `densities` scales each object's texels per metre: a distant level of detail needs few.
    """
    points: list[tuple[float, ...]] = []
    faces = []
    for thing, density in zip(things, densities or [1.0] * len(things), strict=True):
        faces += [[len(points) + corner for corner in polygon.vertices] for polygon in thing.data.polygons]
        own = mesh.attribute(thing, "density", len(thing.data.vertices), 1.0)
        points += [tuple(vertex.co * density * scale) for vertex, scale in zip(thing.data.vertices, own)]

    # The projection keeps relative sizes, so a stand-in with scaled parts yields the wanted densities.
    stand_in = scene.add("unwrap", bpy.data.meshes.new("unwrap"))
    stand_in.data.from_pydata(points, [], faces)
    scene.select([stand_in])
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(angle_limit=math.radians(angle), correct_aspect=False)
    bpy.ops.uv.select_all(action="SELECT")
    bpy.ops.uv.pack_islands(rotate=True, margin_method="FRACTION", margin=margin / size)
    bpy.ops.object.mode_set(mode="OBJECT")

    corners = iter([tuple(corner.uv) for corner in stand_in.data.uv_layers.active.data])
    for thing in things:
        for corner in (thing.data.uv_layers.active or thing.data.uv_layers.new()).data:
            corner.uv = next(corners)
    bpy.data.objects.remove(stand_in)
