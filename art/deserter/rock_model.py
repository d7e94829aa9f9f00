"""Turns a pile of blocks into a finished rock: three levels of detail, painted maps and collision hulls."""

import math

import bpy
import numpy as np

from deserter.rock_form import Pile
from deserter.rock_paint import paint_rock
from studio import atlas, convex, export, mesh, meta, packing, scene, shapes, tangents
from studio.images import Array
from studio.paint import Paint, Surface

GREY = Paint("808080", "808080", "808080")
VOXELS = 100
# Each level has its own islands, painted from the same field, so that decimation smears nothing.
LEVELS = ((1.0, 1.0), (0.34, 0.5), (0.13, 0.24))  # Share of the triangles, and of the texels per metre.
MARGIN = 1.5
CREASE_DEGREES = 72
AIR_SAMPLES = 30000
COLOUR_STEPS, NORMAL_STEPS = 127.5, 63.75  # Fewer shades than a byte holds halve the files, unseen.


def _positions(thing: bpy.types.Object) -> Array:
    return np.array([vertex.co for vertex in thing.data.vertices])


def _fused(pile: Pile) -> bpy.types.Object:
    """Return one skin over all the blocks."""
    low, high = pile.bounds()
    skin = mesh.assemble("skin", [shapes.hull(block.corners, GREY) for block in pile.blocks])
    mesh.modify(skin, "REMESH", mode="VOXEL", voxel_size=np.prod(high - low) ** (1 / 3) / VOXELS)
    mesh.modify(skin, "TRIANGULATE")
    return skin


def _importance(centres: Array, normals: Array) -> Array:
    """Spend the texels on walls: tops are plain sand, and what is buried is seldom seen."""
    buried = np.where(normals[:, 2] < -0.8, 0.05, 0.4)
    return np.where(centres[:, 2] < 0, buried, np.where(np.abs(normals[:, 2]) > 0.8, 0.65, 1.0))


def _levels(name: str, pile: Pile, triangles: int, size: int) -> list[bpy.types.Object]:
    """Return the unwrapped levels of detail."""
    levels = [_fused(pile)]
    for index, (share, _) in enumerate(LEVELS):
        levels.append(mesh.decimated(levels[-1], f"{name}_LOD{index}", int(triangles * share) - 2))
    bpy.data.objects.remove(levels.pop(0))
    atlas.unwrap(levels, size, [density for _, density in LEVELS], angle=66)
    packing.repack(levels, size, MARGIN, _importance)
    for level in levels:
        scene.select([level])
        bpy.ops.object.shade_smooth(use_auto_smooth=True, auto_smooth_angle=math.radians(CREASE_DEGREES))
        mesh.flatten_large_faces(level)
    return levels


def _surface(pile: Pile, levels: list[bpy.types.Object], size: int, unit: float) -> Surface:
    texels, frames = tangents.survey_frames(levels, size)
    colour, normals = np.zeros((2, len(texels.row), 3))
    for owner in range(len(levels)):
        own = np.flatnonzero(texels.owner == owner)
        own = own[np.lexsort(np.floor(texels.position[own] / (unit * 2.5)).T)]
        colour[own], normals[own] = paint_rock(pile, texels.position[own], texels.normal[own],
                                               texels.metres[own], unit)
    bumps = np.rint((tangents.encoded(frames, normals) - 0.5) * NORMAL_STEPS) / NORMAL_STEPS + 0.5
    colour = np.rint(colour * COLOUR_STEPS) / COLOUR_STEPS
    return Surface(texels, colour, np.zeros_like(colour), np.zeros(len(colour)), texels.image(bumps))


def _hulls(pile: Pile, vertices: Array, unit: float) -> list[Array]:
    """Return hulls around the blocks and around every vertex of the finest mesh."""
    nearest = pile.measure(vertices, unit * 10)[1]
    clouds = [np.vstack([block.corners, vertices[nearest == index]])
              for index, block in enumerate(pile.blocks)]
    low, high = pile.bounds()
    air = np.random.RandomState(0).uniform((low[0], low[1], 0), high, (AIR_SAMPLES, 3))
    air = air[pile.distance(air, unit) > 0.15 * unit]
    groups = convex.grouped(clouds, air, meta.FEW_HULLS, AIR_SAMPLES // 3000)
    return [convex.enclosing(group, meta.MAX_PLANES, 0.12 * unit) for group in groups]


def export_rock(script: str, name: str, pile: Pile, triangles: int, size: int, unit: float) -> None:
    """Write a rock with `size` pixel maps, whose surface features are about `unit` metres large."""
    scene.reset()
    levels = _levels(name, pile, triangles, size)
    description = meta.Meta(script)
    for planes in _hulls(pile, _positions(levels[0]), unit):
        description.planes([(plane[:3], plane[3]) for plane in planes])
    export.model("deserter", name, levels, _surface(pile, levels, size, unit), description)
