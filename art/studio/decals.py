"""Detail that costs no triangles: stripes, panel lines, rivets and vents, projected onto a surface."""

from typing import Sequence

import numpy as np

from studio import images
from studio.paint import Paint, Surface, overpaint

Spot = tuple[float, float]
GROOVE_COLOUR = np.array((0.30, 0.26, 0.34))
SQUARE_ON = 0.35  # The least that a texel's normal may face a projection, beyond which decals would smear.


def row(start: Spot, end: Spot, count: int) -> list[Spot]:
    """Return evenly spaced spots from `start` to `end`."""
    return [(u, v) for u, v in np.linspace(start, end, count)]


def rectangle(corner: Spot, opposite: Spot) -> list[Spot]:
    """Return a closed outline."""
    return [corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1]), corner]


class Sheet:
    """Some texels, with flat coordinates in metres to draw in."""

    def __init__(self, surface: Surface, height: np.ndarray, flat: np.ndarray, where: np.ndarray) -> None:
        """Draw on the texels `where`, at `flat` coordinates, adding relief to `height`."""
        self._surface, self._height = surface, height
        self._index = np.nonzero(where)[0]
        self._flat = flat[where]

    def fill(self, outline: Sequence[Spot], paint: Paint, rise: float = 0) -> None:
        """Paint a polygon."""
        index, flat = self._near(outline, 0)
        inside = np.zeros(len(index), dtype=bool)
        for (u0, v0), (u1, v1) in zip(outline, [*outline[1:], outline[0]]):
            if v0 != v1:
                crossing = u0 + (flat[:, 1] - v0) * (u1 - u0) / (v1 - v0)
                inside ^= ((v0 > flat[:, 1]) != (v1 > flat[:, 1])) & (flat[:, 0] < crossing)
        distance = _distance(flat, [*outline, outline[0]]) * np.where(inside, -1, 1)
        self._lay(index, self._cover(index, distance), paint, rise)

    def stripe(self, path: Sequence[Spot], width: float, paint: Paint, rise: float = 0) -> None:
        """Paint a line with round ends; a path of one spot is a disc."""
        index, flat = self._near(path, width)
        self._lay(index, self._cover(index, _distance(flat, path) - width / 2), paint, rise)

    def groove(self, path: Sequence[Spot], width: float) -> None:
        """Cut a panel line: dark, between two bright lips."""
        index, flat = self._near(path, width * 2)
        distance = _distance(flat, path)
        cut = self._cover(index, distance - width / 2)
        self._tone(index, cut, (self._cover(index, distance - width * 1.3) - cut) * 0.5)
        self._height[index] -= width * 0.7 * images.smoothstep(width * 1.2, 0, distance)

    def rivets(self, spots: Sequence[Spot], radius: float) -> None:
        """Raise domed heads, each in a ring of shadow."""
        for spot in spots:
            index, flat = self._near([spot], radius * 2)
            distance = _distance(flat, [spot])
            head = self._cover(index, distance - radius * 0.85)
            self._tone(index, (self._cover(index, distance - radius * 1.35) - head) * 0.75, head)
            self._height[index] += radius * 0.8 * np.clip(1 - (distance / radius / 1.15) ** 2, 0, 1)

    def vents(self, first: Sequence[Spot], step: Spot, count: int, width: float, paint: Paint) -> None:
        """Sink `count` slots, each `step` on from the path `first`."""
        for slot in range(count):
            path = [(u + step[0] * slot, v + step[1] * slot) for u, v in first]
            index, flat = self._near(path, width * 2)
            distance = _distance(flat, path)
            frame = self._cover(index, distance - width * 0.68)
            self._tone(index, frame, (self._cover(index, distance - width * 0.9) - frame) * 0.4)
            self.stripe(path, width, paint, -width * 0.5)

    def _near(self, spots: Sequence[Spot], margin: float) -> tuple[np.ndarray, np.ndarray]:
        slack = margin + 0.06
        low, high = np.min(spots, axis=0) - slack, np.max(spots, axis=0) + slack
        near = ((self._flat > low) & (self._flat < high)).all(axis=1)
        return self._index[near], self._flat[near]

    def _cover(self, index: np.ndarray, distance: np.ndarray) -> np.ndarray:
        return np.clip(0.5 - distance / (self._surface.texels.metres[index] * 1.2), 0, 1)

    def _lay(self, index: np.ndarray, cover: np.ndarray, paint: Paint, rise: float) -> None:
        everywhere = np.zeros(len(self._height))
        everywhere[index] = cover
        overpaint(self._surface, paint, everywhere)
        self._height[index] += rise * cover

    def _tone(self, index: np.ndarray, dark: np.ndarray, bright: np.ndarray) -> None:
        colour = self._surface.colour[index]
        colour = images.mix(colour, np.minimum(colour * 1.25 + 0.1, 1), bright)
        self._surface.colour[index] = images.mix(colour, colour * GROOVE_COLOUR, dark)
        self._surface.glow[index] *= 1 - dark[:, None]
        self._surface.reflection[index] *= 1 - dark


class Decals:
    """Hands out sheets over a surface, and gathers their relief in `height` for `bake.embossed`.

    Each view covers the given paints, or all. They are mirrored in x, so x is never negative.
    """

    def __init__(self, surface: Surface) -> None:
        """Start in the model's own space; replace `position` and `normal` to draw in another."""
        self.surface = surface
        self.position, self.normal = surface.texels.position, surface.texels.normal
        self.height = np.zeros(len(self.position))

    def sheet(self, u: np.ndarray, v: np.ndarray, where: np.ndarray, *paints: Paint) -> Sheet:
        """Return a sheet with any coordinates."""
        chosen = where & self.surface.texels.painted(*paints) if paints else where
        return Sheet(self.surface, self.height, np.stack([u, v], axis=-1), chosen)

    def top(self, *paints: Paint) -> Sheet:
        """Look down: spots are (x, y)."""
        x, y, _ = self.position.T
        return self.sheet(np.abs(x), y, self.normal[:, 2] > SQUARE_ON, *paints)

    def side(self, *paints: Paint) -> Sheet:
        """Look at both flanks: spots are (y, z)."""
        _, y, z = self.position.T
        return self.sheet(y, z, np.abs(self.normal[:, 0]) > SQUARE_ON, *paints)

    def front(self, *paints: Paint) -> Sheet:
        """Look at the front: spots are (x, z)."""
        x, _, z = self.position.T
        return self.sheet(np.abs(x), z, self.normal[:, 1] < -SQUARE_ON, *paints)

    def back(self, *paints: Paint) -> Sheet:
        """Look at the back: spots are (x, z)."""
        x, _, z = self.position.T
        return self.sheet(np.abs(x), z, self.normal[:, 1] > SQUARE_ON, *paints)


def _distance(flat: np.ndarray, path: Sequence[Spot]) -> np.ndarray:
    corners = np.array(path, dtype=float)
    nearest = np.linalg.norm(flat - corners[0], axis=1)
    for start, run in zip(corners, np.diff(corners, axis=0)):
        along = np.clip((flat - start) @ run / max(run @ run, 1e-12), 0, 1)
        nearest = np.minimum(nearest, np.linalg.norm(flat - start - along[:, None] * run, axis=1))
    return nearest
