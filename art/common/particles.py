"""The particle sprites of both games: white or grey with straight alpha, so that the game can tint them."""

from typing import Callable

import numpy as np

from studio.images import Array, blur, normalised, shrink, smoothstep, solid_noise, write_png

OVERSAMPLING = 4
LIGHT = normalised((-0.45, 0.7, 0.55))

# A painter maps x (right) and y (up), both -1..1, to grey and alpha.
Painter = Callable[[Array, Array], tuple[Array, Array]]


def noise(x: Array, y: Array, seed: int, octaves: int = 2) -> Array:
    """Return smooth noise over the sprite."""
    return solid_noise(np.stack([x, y, np.zeros_like(x)], axis=-1), seed, octaves)


def puff(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a ball of billows, lit from the upper left."""
    random = np.random.RandomState(6)
    billows = [(0.0, 0.0, 0.0, 0.62)]
    for count, reach, depth, radius in ((5, 0.33, 0.3, 0.33), (8, 0.6, 0.05, 0.32), (13, 0.76, -0.05, 0.19)):
        for index in range(count):
            angle = (index + random.uniform(0, 0.55)) * 2 * np.pi / count
            billows.append((reach * np.cos(angle), reach * np.sin(angle), depth + random.uniform(0, 0.1),
                            radius * random.uniform(0.8, 1.15)))
    x, y = x + 0.02 * noise(x * 7, y * 7, 1), y + 0.02 * noise(x * 7, y * 7, 2)
    height, cover = np.zeros_like(x), np.zeros_like(x)
    for across, up, depth, radius in billows:
        inside = radius ** 2 - (x - across) ** 2 - (y - up) ** 2
        height = np.maximum(height, (depth + 0.1 + np.sqrt(np.maximum(inside, 0))) * (inside > 0))
        cover = np.maximum(cover, inside > 0)
    down, across = np.gradient(blur(height, 8) * len(x) / 2)
    facing = normalised(np.stack([-across, down, np.ones_like(x)], axis=-1)) @ LIGHT + 0.2 * y
    grey = 0.67 + 0.13 * smoothstep(0.25, 0.55, facing) + 0.2 * smoothstep(-0.5, 1.0, facing)
    return grey, smoothstep(0.25, 1.0, blur(cover, 19)) * (0.8 + 0.2 * smoothstep(0.1, 0.6, blur(height, 9)))


def haze(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a soft, torn cloud."""
    swirl = 0.35 * noise(x * 1.6, y * 1.6, 3)
    wisps = noise((x + swirl) * 2, (y - swirl) * 3, 4, 3)
    body = smoothstep(1.04, 0.25, np.hypot(x, y) * (1 - 0.1 * wisps))
    return 0.94 + 0.05 * wisps, body * (0.68 + 0.3 * wisps) * smoothstep(1.0, 0.8, np.hypot(x, y))


def glow(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a round light with a hot centre."""
    reach = np.hypot(x, y)
    return np.ones_like(x), 0.62 * np.maximum(1 - reach ** 2, 0) ** 2.2 + 0.4 * np.exp(-(reach / 0.3) ** 2)


def spark(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a streak with its round head at the top."""
    head = 0.55
    width = 0.12 + 0.84 * np.clip((y + 1) / (head + 1), 0, 1) ** 0.8
    reach = np.hypot(x / width, np.maximum(y - head, 0) / (0.98 - head))
    body = 0.45 * smoothstep(1.0, 0.2, reach) + 0.55 * smoothstep(0.6, 0.25, reach)
    return np.ones_like(x), body * smoothstep(-1.1, 0.4, y)


def ring(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a shock front with streaks trailing inwards."""
    front = 0.925
    reach = np.hypot(x, y)
    streaks = noise(x / reach * 9, y / reach * 9, 5)
    trail = 0.55 * np.exp(np.minimum(reach - front, 0) / (0.13 + 0.04 * streaks)) * (reach < front)
    rim = np.exp(-((reach - front) / 0.028) ** 2)
    return np.ones_like(x), 1 - (1 - rim) * (1 - trail * smoothstep(0.3, 0.6, reach))


def flash(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a star of long and short spikes around a white core."""
    random = np.random.RandomState(2)
    spikes = 14
    reach = np.hypot(x, y)
    star = np.zeros_like(x)
    for index in range(spikes):
        angle = (index + random.uniform(-0.25, 0.25)) * 2 * np.pi / spikes + 0.3
        to_border = 1 / max(abs(np.cos(angle)), abs(np.sin(angle)))
        length = random.uniform(0.62, 0.8) if index % 2 else min(to_border, 1.2)
        along, aside = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
        width = 0.23 * np.maximum(1 - along / length, 1e-4) ** 1.25
        star = np.maximum(star, smoothstep(1.0, 0.45, np.abs(aside) / width) * (along > 0) * (along < length))
    halo = 0.55 * smoothstep(0.95, 0.1, reach)
    return 0.85 + 0.15 * smoothstep(0.7, 0.3, reach), 1 - (1 - star) * (1 - halo)


def flame(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a ball of fire with tongues curling upwards, in three tones."""
    rise = smoothstep(-0.7, 0.8, y)
    x = x + rise * (0.11 * np.sin(y * 6 + x * 2.5) + 0.06 * noise(x * 4, y * 3, 7))
    heat = 1 - np.hypot(x / 0.9, (y + 0.28) / 0.7)
    for across, tip, width in ((0.03, 1.05, 0.52), (-0.5, 0.66, 0.36), (0.55, 0.76, 0.33)):
        along = np.clip((y + 0.2) / (tip + 0.2), 0, 1)
        tongue = (width * (1 - along ** 1.6) - np.hypot(x - across, np.minimum(y + 0.2, 0))) * 1.2
        heat = np.logaddexp(heat * 22, tongue * 22) / 22
    heat += 0.07 * noise(x * 4.5, y * 2.5, 8)
    grey = 0.66 + 0.17 * smoothstep(0.16, 0.28, heat) + 0.17 * smoothstep(0.38, 0.56, heat)
    return grey, smoothstep(0.02, 0.13, heat) * (0.8 + 0.2 * smoothstep(0.1, 0.4, heat))


def chip(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a shard with flat facets."""
    corners = np.array([(-0.88, -0.3), (-0.2, -0.88), (0.72, -0.62), (0.88, 0.3), (0.3, 0.9), (-0.55, 0.55)])
    edges = np.roll(corners, -1, 0) - corners
    outward = normalised(edges[:, ::-1] * (1, -1))
    inset = (corners * outward).sum(1) - np.stack([x, y], axis=-1) @ outward.T
    facets = np.dstack([inset * (1.0, 0.7, 0.8, 1.3, 1.8, 1.2), np.full_like(x, 0.42)])
    greys = np.append(0.76 + 0.29 * outward @ LIGHT[:2], 0.88)
    return greys[facets.argmin(-1)], (inset.min(-1) > 0).astype(float)


def write_sprite(painter: Painter, columns: int, rows: int) -> None:
    """Write the sprite named after its painter, with a fully transparent border."""
    def centres(count: int) -> Array:
        return (np.arange(count * OVERSAMPLING) + 0.5) / (count * OVERSAMPLING) * 2 - 1

    x, y = np.meshgrid(centres(columns), -centres(rows))
    grey, alpha = (shrink(np.clip(layer, 0, 1), OVERSAMPLING) for layer in painter(x, y))
    alpha = np.pad(alpha[1:-1, 1:-1], 1)
    write_png(f"engine/data/textures/{painter.__name__}.png", np.dstack([grey, grey, grey, alpha]))


def main() -> None:
    """Write every sprite."""
    for painter in (puff, ring, flash, flame):
        write_sprite(painter, 128, 128)
    for painter in (haze, glow):
        write_sprite(painter, 64, 64)
    write_sprite(spark, 32, 64)
    write_sprite(chip, 32, 32)


if __name__ == "__main__":
    main()
