"""The texels of an atlas with their tangent frames, for painting normal maps from a formula."""

from typing import Sequence

import bpy
import numpy as np
from mathutils.bvhtree import BVHTree

from studio.images import Array, normalised
from studio.paint import Texels

BORDER = 1.0  # Texels this close to a triangle belong to it, so that slivers get some too.
FLATTEST = 0.25  # A normal map cannot point into the surface.


def _loops(things: Sequence[bpy.types.Object]) -> Array:
    """Return UV, position, normal, tangent, handedness and owner of each corner of each triangle."""
    rows = []
    for owner, thing in enumerate(things):
        data = thing.data
        data.calc_tangents()
        rows += [(*corner.uv, *data.vertices[loop.vertex_index].co, *loop.normal, *loop.tangent,
                  loop.bitangent_sign, owner) for loop, corner in zip(data.loops, data.uv_layers.active.data)]
    return np.array(rows).reshape(-1, 3, 13)


def survey_frames(things: Sequence[bpy.types.Object], size: int) -> tuple[Texels, Array]:
    """Return the unpainted texels of triangulated objects, and each one's tangent, bitangent and normal."""
    loops = _loops(things)
    flat = np.dstack([loops[..., 0] * size, (1 - loops[..., 1]) * size, np.zeros(loops.shape[:2])])
    areas = np.cross(flat[:, 1] - flat[:, 0], flat[:, 2] - flat[:, 0])[:, 2]
    loops, flat, areas = (values[np.abs(areas) > 1e-4] for values in (loops, flat, areas))
    indices = np.arange(len(flat) * 3).reshape(-1, 3)
    tree = BVHTree.FromPolygons(flat.reshape(-1, 3).tolist(), indices.tolist())
    nearest = ((row, column, tree.find_nearest((column + 0.5, row + 0.5, 0), BORDER))
               for row in range(size) for column in range(size))
    found = np.array([(row, column, hit[2], hit[0].x, hit[0].y) for row, column, hit in nearest if hit[0]])
    row, column, triangle = found[:, :3].astype(int).T

    spokes = flat[triangle, :, :2] - found[:, None, 3:]
    shares = np.cross(np.roll(spokes, -1, 1), np.roll(spokes, -2, 1)) / areas[triangle, None]
    values = sum(loops[triangle, corner] * shares[:, corner, None] for corner in range(3))
    normal = normalised(values[:, 5:8])
    tangent = normalised(values[:, 8:11] - normal * (values[:, 8:11] * normal).sum(1, keepdims=True))
    frames = np.stack([tangent, np.cross(normal, tangent) * np.sign(values[:, 11:12]), normal], axis=1)
    true_areas = np.linalg.norm(np.cross(*(loops[:, end, 2:5] - loops[:, 0, 2:5] for end in (1, 2))), axis=1)
    metres = np.sqrt(true_areas / np.abs(areas))[triangle] + 1e-6
    blank = np.zeros(len(row))
    return Texels(size, row, column, values[:, 2:5], normal, metres, loops[triangle, 0, 12].astype(int),
                  blank.astype(int), [], blank, blank, blank), frames


def encoded(frames: Array, normals: Array) -> Array:
    """Return the normal map's colours for normals in the model's space."""
    local = np.einsum("tij,tj->ti", frames, normals)
    local[:, 2] = np.maximum(local[:, 2], FLATTEST)
    return normalised(local) * 0.5 + 0.5
