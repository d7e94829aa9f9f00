"""Paints one stylised cumulus: billows upon billows, cut off flat underneath, lit by the sun.

A cloud is modelled in its own space, about two units wide, with x to the viewer's right, y up from its base
and z towards the viewer.
"""

from dataclasses import dataclass

import numpy as np

from studio.images import Array, blur, normalised, smoothstep, solid_noise

MARGIN = 0.16
FAR = -9.0


@dataclass
class Sprite:
    """A painted cloud: light from 0 (underside) to 1 (sunlit), its cover, and where its origin lies."""

    light: Array
    cover: Array
    origin: tuple[float, float]
    pixels_per_unit: float


def _bud(random: np.random.RandomState, parents: Array, count: int, low: float, high: float) -> Array:
    """Return smaller spheres half sunk into the tops and sides of their parents."""
    parents = np.repeat(parents, count, axis=0)
    outward = normalised(random.normal(0, 1, (len(parents), 3)) + (0, 0.45, 0.2))
    radius = parents[:, 3] * random.uniform(low, high, len(parents))
    centre = parents[:, :3] + outward * (parents[:, 3] - 0.3 * radius)[:, None]
    return np.column_stack([centre, radius])[centre[:, 1] > 0]


def _billows(random: np.random.RandomState, height: float) -> tuple[Array, Array]:
    """Return the large masses, and all the spheres, as rows of x, y, z and radius."""
    peak, second = random.uniform(-0.35, 0.35), random.choice([-1, 1]) * random.uniform(0.35, 0.6)
    masses = []
    for x in np.sin(np.linspace(-1.1, 1.1, 19)):
        swell = max(np.exp(-((x - peak) / 0.4) ** 2), 0.5 * np.exp(-((x - second) / 0.2) ** 2))
        radius = (0.05 + 0.075 * (1 - x * x) + 0.085 * swell * min(height * 1.5, 1))
        radius *= random.uniform(0.8, 1.15)
        for side in (-1, 1):
            masses.append((x + random.normal(0, 0.03), radius * random.uniform(0.0, 0.45),
                           side * random.uniform(0.03, 0.26) * (1.1 - x * x), radius * 0.85))
        y = radius
        while y + radius < height * swell * 1.15:
            masses.append((x + random.normal(0, 0.06), y, random.normal(0.16 - 0.4 * y, 0.12), radius))
            y += radius * random.uniform(0.7, 1.1)
            radius *= 0.9
            if radius < 0.07:
                break
    large = np.array(masses)
    middle = _bud(random, large, 9, 0.3, 0.55)
    return large, np.vstack([large, middle, _bud(random, middle, 8, 0.24, 0.48)])


def _depth(spheres: Array, x: Array, y: Array, up: Array) -> tuple[Array, Array]:
    """Return how near the cloud comes to the viewer at each pixel, and where that is its flat base."""
    depth = np.full((len(y), len(x)), FAR)
    is_base = np.zeros(depth.shape, bool)
    for across, above, near, radius in spheres:
        window = (slice(*np.searchsorted(-y, [-above - radius, -above + radius])),
                  slice(*np.searchsorted(x, [across - radius, across + radius])))
        rows = y[window[0], None]
        half_chord = np.sqrt(np.maximum(radius ** 2 - (x[window[1]] - across) ** 2 - (rows - above) ** 2, 0))
        base = (rows * up[1] + 0.05 * radius) / -up[2]
        front = np.minimum(near + half_chord, base)
        wins = (front > near - half_chord) & (front > depth[window])
        depth[window] = np.where(wins, front, depth[window])
        is_base[window] = np.where(wins, front == base, is_base[window])
    return depth, is_base


def _facing(depth: Array, cover: Array, softness: float, scale: float, sun: Array) -> Array:
    """Return how squarely the cloud, smoothed over `softness` units, faces the sun."""
    pixels = max(softness * scale, 0.6)
    smooth = blur(depth * cover, pixels) / np.maximum(blur(cover, pixels), 1e-4)
    smooth += 2.5 * softness * blur(cover, pixels)
    down, across = np.gradient(smooth * scale)
    return normalised(np.stack([-across, down, np.ones_like(down)], axis=-1)) @ sun


def paint_cumulus(seed: int, height: float, elevation: float, sun: Array, scale: float) -> Sprite:
    """Paint a cloud seen from `elevation` radians below, at `scale` pixels per unit.

    `sun` points at the sun in the picture's space: x right, y up, z towards the viewer.
    """
    random = np.random.RandomState(seed)
    cosine, sine = np.cos(elevation), np.sin(elevation)
    to_view = np.array([[1, 0, 0], [0, cosine, sine], [0, -sine, cosine]])
    large, spheres = _billows(random, height)
    for group in (large, spheres):
        group[:, :3] = group[:, :3] @ to_view.T
    low = (spheres[:, :2] - spheres[:, 3:]).min(0) - MARGIN
    high = (spheres[:, :2] + spheres[:, 3:]).max(0) + MARGIN
    x = low[0] + np.arange(np.ceil((high[0] - low[0]) * scale / 32) * 32) / scale
    y = high[1] - np.arange(np.ceil((high[1] - low[1]) * scale / 32) * 32) / scale
    depth, is_base = _depth(spheres, x, y, to_view[:, 1])
    cover = (depth > FAR).astype(float)
    points = np.stack([*np.meshgrid(x, y), depth * cover], axis=-1)
    altitude = points @ to_view[:, 1]

    inside = points[cover > 0]
    thickness = np.zeros(len(inside))
    for *centre, radius in large:
        offset = centre - inside
        along = offset @ sun
        half_chord = np.sqrt(np.maximum(radius ** 2 - (offset ** 2).sum(1) + along ** 2, 0))
        thickness += np.clip(along + half_chord, 0, 2 * half_chord)
    sunlit = np.zeros_like(cover)
    sunlit[cover > 0] = np.exp(-2.2 * thickness)

    facing = sum(weight * _facing(depth, cover, softness, scale, sun)
                 for softness, weight in ((0.004, 0.27), (0.018, 0.38), (0.06, 0.35)))
    # The step in the middle is what makes light and shade read as two painted shapes.
    lit = 0.65 * facing + 0.45 * sunlit
    light = 0.3 + 0.33 * smoothstep(0.42, 0.55, lit) + 0.39 * np.clip((lit + 0.2) / 1.2, 0, 1)
    light *= 0.5 + 0.5 * smoothstep(-0.03, 0.13, altitude)
    mottle = solid_noise(points * (5, 16, 7), seed, 3)
    underside = blur(is_base.astype(float), 0.007 * scale) / np.maximum(blur(cover, 0.007 * scale), 1e-4)
    thin = 1 - blur(cover, 0.035 * scale)
    light += np.clip(underside, 0, 1) * (0.1 + 0.06 * mottle + 0.8 * thin - light)
    light = blur(light * cover, 0.8) / np.maximum(blur(cover, 0.8), 1e-4)

    crisp = smoothstep(0.3, 0.9, blur(cover, 0.9))
    frayed = smoothstep(0.4, 1.05, blur(cover, 0.024 * scale) + 0.17 * mottle) * crisp
    alpha = frayed + (crisp - frayed) * smoothstep(0.01, 0.14, altitude)
    return Sprite(np.clip(light, 0, 1), alpha, (-low[0] * scale, high[1] * scale), scale)
