"""Repacks an unwrapped atlas by the islands' true outlines, which suits ragged, organic shapes."""

from typing import Callable, Sequence

import bpy
import numpy as np
from bpy_extras.mesh_utils import mesh_linked_uv_islands

from studio.images import Array

GRID = 256
FIRST_FILL = 0.7
RETRY_SCALE = 0.97

# Given the centres and normals of faces, returns their relative texels per metre.
Importance = Callable[[Array, Array], Array]


def _upright(uv: Array, heights: Array) -> Array:
    """Turn an island so that level lines on the model follow the rows of texels."""
    flat = uv.reshape(-1, 2) - uv.mean((0, 1))
    uphill = np.linalg.lstsq(flat, heights.ravel() - heights.mean(), rcond=None)[0]
    angle = np.arctan2(uphill[0], uphill[1])
    return uv @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def _footprint(triangles: Array, margin: float) -> Array:
    """Return the cells within about `margin` of the triangles, which are given in cells."""
    cells = np.zeros(np.ceil(triangles.max((0, 1)) + margin).astype(int), bool)
    centres = np.moveaxis(np.indices(cells.shape), 0, -1) + 0.5
    for triangle in triangles:
        edges = np.roll(triangle, -1, 0) - triangle
        outward = edges[:, ::-1] * (1, -1) * np.sign(np.cross(edges[0], edges[1]))
        outward = np.vstack([outward / (np.abs(outward).sum(1, keepdims=True) + 1e-9), np.eye(2), -np.eye(2)])
        cells |= (centres @ outward.T < (triangle @ outward.T).max(0) + margin + 0.5).all(-1)
    return cells


def _placed(islands: Sequence[Array], margin: float) -> list[Array] | None:
    """Drop each island into the lowest gap that takes it, or return None if one finds no room."""
    taken = np.zeros((GRID, GRID))
    result = []
    for island in islands:
        spectrum = np.fft.rfft2(taken)
        choices = []
        for turned in (island, island[..., ::-1] * (1, -1)):
            turned = turned - turned.min((0, 1)) + margin
            cells = _footprint(turned, margin)
            if max(cells.shape) > GRID:
                continue
            overlap = np.fft.irfft2(spectrum * np.fft.rfft2(cells, taken.shape).conj())
            free = np.argwhere(overlap[:GRID - cells.shape[0] + 1, :GRID - cells.shape[1] + 1] < 0.5)
            if len(free):
                choices.append((free[0, 0] + cells.shape[0], free[0], cells, turned))
        if not choices:
            return None
        _, corner, cells, turned = min(choices, key=lambda choice: choice[0])
        taken[corner[0]:corner[0] + cells.shape[0], corner[1]:corner[1] + cells.shape[1]] += cells
        result.append(turned + corner)
    return result


def repack(things: Sequence[bpy.types.Object], size: int, margin: float, importance: Importance) -> None:
    """Rescale and rearrange the islands of triangulated objects, keeping `margin` pixels around each."""
    islands = []
    for thing in things:
        data = thing.data
        for indices in mesh_linked_uv_islands(data):
            faces = [data.polygons[index] for index in sorted(indices)]
            corners = [data.uv_layers.active.data[loop] for face in faces for loop in face.loop_indices]
            uv = np.array([corner.uv for corner in corners]).reshape(-1, 3, 2)
            points = np.array([[data.vertices[vertex].co for vertex in face.vertices] for face in faces])
            wanted = importance(points.mean(1), np.array([face.normal for face in faces]))
            uv = _upright(uv, points[..., 2]) * np.average(wanted, weights=[f.area + 1e-9 for f in faces])
            area = np.abs(np.cross(uv[:, 1] - uv[:, 0], uv[:, 2] - uv[:, 0])).sum() / 2
            islands.append((area, uv, corners))
    islands.sort(key=lambda island: -np.prod(np.ptp(island[1], axis=(0, 1))))

    scale = GRID * (FIRST_FILL / sum(area for area, _, _ in islands)) ** 0.5
    while (layout := _placed([uv * scale for _, uv, _ in islands], margin * GRID / size)) is None:
        scale *= RETRY_SCALE
    for (_, _, corners), uv in zip(islands, layout):
        for corner, place in zip(corners, uv.reshape(-1, 2) / GRID):
            corner.uv = place
