"""A picture with transparency, painted in layers of figures."""

import numpy as np

from studio import images
from studio.images import Array

SUPERSAMPLE = 3
LIGHT = (-0.45, 0.89)


class Canvas:
    """`points` runs from -1 to 1, with y up. Colours are 0 to 255, or pictures from `images.ramp`."""

    FOLDER: str  # where it is saved: each game has a subclass that says

    def __init__(self, size: int, rows: int | None = None) -> None:
        """Start transparent. With fewer `rows`, it is the middle of the square."""
        self.pixel = 2 / (size * SUPERSAMPLE)
        steps = (np.arange(size * SUPERSAMPLE) + 0.5) * self.pixel - 1
        spare = (size - (rows or size)) * SUPERSAMPLE // 2
        self.points = np.stack(np.meshgrid(steps, -steps[spare:len(steps) - spare]), -1)
        self._layers = np.zeros(self.points.shape[:2] + (4,))

    def wash(self, cover: Array, colour: Array) -> None:
        """Lay a colour on through a mask."""
        rgb = np.array(colour) / 255 if isinstance(colour, tuple) else colour
        opaque = np.concatenate([rgb, np.ones_like(rgb[..., :1])], -1)
        self._layers = images.mix(self._layers, opaque, np.clip(cover, 0, 1))

    def fill(self, distance: Array, colour: Array, opacity: Array = 1.0) -> None:
        """Paint a figure."""
        self.wash(np.clip(0.5 - distance / self.pixel, 0, 1) * opacity, colour)

    def glow(self, distance: Array, colour: Array, reach: float, opacity: float = 1.0) -> None:
        """Paint a figure whose edge fades out over `reach`."""
        self.wash(np.clip(1 - distance / reach, 0, 1) ** 2 * opacity, colour)

    def relief(self, distance: Array, bevel: float) -> Array:
        """Return the shade, 0 to 1, of a raised figure with a rounded edge."""
        down, across = np.gradient(distance, self.pixel)
        steepness = np.clip(1 + distance / bevel, 0, 1) ** 0.7
        return 0.55 + 0.45 * (across * LIGHT[0] - down * LIGHT[1]) * steepness

    def clip(self, distance: Array) -> None:
        """Erase everything outside a figure."""
        self._layers *= np.clip(0.5 - distance / self.pixel, 0, 1)[..., None]

    def save(self, name: str, behind: float = 0.05, folder: str = "", rows: slice = slice(None)) -> None:
        """Write it with straight alpha. Clear pixels get the grey `behind`, which filtering blends in."""
        small = images.shrink(self._layers, SUPERSAMPLE)[rows]
        alpha = small[..., 3:]
        colour = np.where(alpha > 1e-4, small[..., :3] / np.maximum(alpha, 1e-4), behind)
        images.write_png(f"{folder or self.FOLDER}/{name}.png", np.concatenate([colour, alpha], -1))
