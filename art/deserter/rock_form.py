"""The form of a rock: a pile of chipped convex blocks, which is also a distance field to paint from."""

from dataclasses import dataclass
from typing import Sequence

import numpy as np
from mathutils import Euler

from studio import convex
from studio.images import Array, normalised

CHUNK = 4096


@dataclass
class Block:
    """One convex stone. `tone` moves it up or down the colour ramp, and scree has no bedding."""

    planes: Array
    corners: Array
    tone: float
    scree: bool


class Pile:
    """Blocks that overlap to form one rock, with z up. Everything is cut off `depth` below the ground."""

    def __init__(self, seed: int, depth: float, rounding: float) -> None:
        """Start an empty pile whose edges are worn round over about `rounding` metres."""
        self.random = np.random.RandomState(seed)
        self.seed = seed
        self.depth = depth
        self.rounding = rounding
        self.blocks: list[Block] = []

    def slab(self, at: Sequence[float], radii: Sequence[float], bottom: float, top: float, taper: float = 0.1,
             sides: int = 6, tilt: Sequence[float] = (0, 0, 0), tone: float = 0.0, chips: int = 7,
             scree: bool = False) -> None:
        """Add an irregular prism. It narrows upwards by the share `taper`; `tilt` is in degrees.

        A slab that starts at or below 0 is rooted: it goes on down to the pile's depth.
        """
        random = self.random
        half = np.array([*radii, (top - bottom) / 2])
        places = np.arange(sides) + random.uniform(-0.24, 0.24, sides) + random.uniform()
        angles = places * 2 * np.pi / sides
        walls = np.column_stack([np.cos(angles), np.sin(angles), taper / 2 + random.normal(0, 0.035, sides),
                                 random.uniform(0.84, 1.0, sides)])
        lid = (*random.normal(0, 0.05, 2), 1, 1)
        planes = np.vstack([walls, lid, (0, 0, -1, 1)]) / (*half, 1)
        planes /= np.linalg.norm(planes[:, :3], axis=1, keepdims=True)
        planes = self._chipped(planes, chips, half.min(), rooted=bottom <= 0)
        if bottom <= 0:
            # Below the ground the walls drop straight down, or scree would spread far under the sand.
            outward = normalised(planes[:sides, :3] * (1, 1, 0))
            reach = (convex.corners(planes) @ outward.T).max(0) + 0.25 * self.depth
            planes = np.vstack([np.delete(planes, sides + 1, 0), np.column_stack([outward, reach])])
        planes[:, :3] = planes[:, :3] @ np.array(Euler(np.radians(tilt)).to_matrix()).T
        planes[:, 3] += planes[:, :3] @ (*at, (top + bottom) / 2)
        planes = np.vstack([planes, (0, 0, -1, self.depth)])
        points = convex.corners(planes)
        touched = (points @ planes[:, :3].T).max(0) > planes[:, 3] - 1e-3
        self.blocks.append(Block(planes[touched], points, tone + random.normal(0, 0.035), scree))

    def _chipped(self, planes: Array, chips: int, size: float, rooted: bool) -> Array:
        """Knock off corners, and now and then a whole edge."""
        points = convex.corners(planes)
        points = points[points[:, 2] > 0] if rooted else points
        cuts = []
        for index, point in enumerate(self.random.permutation(points)[:chips]):
            meeting = planes[np.abs(planes[:, :3] @ point - planes[:, 3]) < 1e-3, :3]
            shares = self.random.uniform(0.5, 1.0, len(meeting))
            if index % 3 == 0:
                shares[self.random.randint(2)] = 0.08
            normal = normalised(shares @ meeting)
            cuts.append((*normal, normal @ point - size * self.random.uniform(0.14, 0.36)))
        return np.vstack([planes, *cuts])

    def boulder(self, at: Sequence[float], size: float, floor: float = 0.0) -> None:
        """Add a fallen, tilted block about `size` metres in radius."""
        tilt = (*self.random.uniform(-16, 16, 2), self.random.uniform(0, 180))
        self.slab(at, (size, size * 0.78), floor - size * 0.3, floor + size * 1.1, 0.22, 5, tilt, 0.04)

    def bounds(self) -> tuple[Array, Array]:
        """Return the lowest and highest corner of the box around the pile."""
        points = np.vstack([block.corners for block in self.blocks])
        return points.min(0), points.max(0)

    def measure(self, points: Array, reach: float) -> tuple[Array, Array]:
        """Return each point's signed distance, up to `reach`, and its nearest block.

        This is fastest when neighbours in the list are neighbours in space.
        """
        distance = np.full(len(points), reach, np.float32)
        nearest = np.zeros(len(points), int)
        lows = np.array([block.corners.min(0) for block in self.blocks]) - reach
        highs = np.array([block.corners.max(0) for block in self.blocks]) + reach
        for start in range(0, len(points), CHUNK):
            span = slice(start, start + CHUNK)
            chunk = np.vstack([points[span].T, -np.ones(len(points[span]))]).astype(np.float32)
            close = ((lows < chunk[:3].max(1)) & (highs > chunk[:3].min(1))).all(1)
            for index in np.flatnonzero(close):
                heights = self.blocks[index].planes.astype(np.float32) @ chunk + np.float32(self.rounding)
                deepest = np.minimum(heights.max(0), 0)
                np.maximum(heights, 0, out=heights)
                own = np.sqrt((heights * heights).sum(0)) + deepest - self.rounding
                nearest[span][own < distance[span]] = index
                np.minimum(distance[span], own, out=distance[span])
        return distance, nearest

    def distance(self, points: Array, reach: float) -> Array:
        """Return each point's signed distance from the rock, up to `reach`."""
        return self.measure(points, reach)[0]

    def shape_at(self, points: Array, step: float) -> tuple[Array, Array]:
        """Return the normal at points on the surface, and how it bulges (above 0) within `step` metres."""
        offsets = np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)]) / 3 ** 0.5
        around = np.stack([self.distance(points + step * offset, step * 3) for offset in offsets], axis=-1)
        return normalised(around @ offsets), (around.mean(1) - self.distance(points, step * 3)) / step
