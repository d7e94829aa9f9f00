"""Flat figures as signed distances, negative inside, at arrays of (x, y) points with y up."""

import math
from typing import Sequence

import numpy as np

from studio.images import Array

Spot = tuple[float, float]


def polar(radius: float, degrees: float) -> Spot:
    """Return the spot at a bearing, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))


def rotated(points: Array, degrees: float) -> Array:
    """Return the points at which a figure appears turned clockwise."""
    sine, cosine = polar(1, degrees)
    return points @ np.array([[cosine, sine], [-sine, cosine]])


def folded(points: Array, count: int) -> Array:
    """Return the points at which a figure above the origin repeats around it."""
    sector = math.tau / count
    angle = (np.arctan2(points[..., 0], points[..., 1]) + sector / 2) % sector - sector / 2
    return np.stack([np.sin(angle), np.cos(angle)], -1) * disc(points, 0)[..., None]


def disc(points: Array, radius: float, centre: Spot = (0, 0)) -> Array:
    """A filled circle."""
    return np.linalg.norm(points - centre, axis=-1) - radius


def hoop(points: Array, radius: float, width: float) -> Array:
    """The outline of a circle."""
    return np.abs(disc(points, radius)) - width / 2


def stroke(points: Array, path: Sequence[Sequence[float]], widths: float | Sequence[float] = 0) -> Array:
    """A line with round ends, which may taper. It works in three dimensions too."""
    corners = np.array(path, float)
    radii = np.broadcast_to(widths, len(corners)) / 2
    nearest = np.full(points.shape[:-1], np.inf)
    for index, (start, run) in enumerate(zip(corners, np.diff(corners, axis=0))):
        along = np.clip((points - start) @ run / max(run @ run, 1e-12), 0, 1)
        radius = radii[index] + (radii[index + 1] - radii[index]) * along
        nearest = np.minimum(nearest,
                             np.linalg.norm(points - start - along[..., None] * run, axis=-1) - radius)
    return nearest


def polygon(points: Array, outline: Sequence[Spot]) -> Array:
    """A filled outline, which may be concave."""
    x, y = points[..., 0], points[..., 1]
    inside = np.zeros(x.shape, bool)
    for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]]):
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return stroke(points, [*outline, outline[0]]) * np.where(inside, -1, 1)


def star(points: Array, outer: float, inner: float, rays: int) -> Array:
    """A star with one ray straight up."""
    return polygon(points, [polar(inner if index % 2 else outer, index * 180 / rays)
                            for index in range(rays * 2)])


def union(*distances: Array) -> Array:
    """All of several figures."""
    return np.minimum.reduce(distances)
