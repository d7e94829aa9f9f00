"""The seamless floor of the canyon: plates of dried mud, with pebbles, half under drifted sand."""

import numpy as np

from studio.images import (Array, blur, mix, normal_map, ramp, rgb, shrink, slopes, smoothstep,
                           tileable_noise, write_jpeg)

CANVAS = 1024
METRES = 12.0
TOWARDS_SUN = (-0.87, -0.5)
LIGHT_RAMP = ((-1.0, (150, 96, 84)), (-0.4, (200, 150, 116)), (0.0, (226, 184, 140)), (1.0, (252, 224, 172)))
FOLDER = "games/deserter/data/textures"


def cells(count: int, seed: int, wobble: float) -> tuple[Array, Array, Array]:
    """Return the distances to the nearest two sites of a lattice, in cells, and a number for the first."""
    random = np.random.RandomState(seed)
    sites = random.uniform(0.08, 0.92, (count, count, 3))
    y, x = (np.mgrid[:CANVAS, :CANVAS] +
            wobble * np.array([tileable_noise(CANVAS, 6, 50, seed + i) for i in (1, 2)])) * count / CANVAS
    first, second, own = np.full((3, CANVAS, CANVAS), 9.0)
    for down, across in np.ndindex(3, 3):
        row, column = np.floor(y).astype(int) + down - 1, np.floor(x).astype(int) + across - 1
        site = sites[row % count, column % count]
        distance = np.hypot(row + site[..., 0] - y, column + site[..., 1] - x)
        own = np.where(distance < first, site[..., 2], own)
        first, second = np.minimum(first, distance), np.minimum(second, np.maximum(first, distance))
    return first, second, own


def main() -> None:
    """Write the colour and the normal map."""
    bare = smoothstep(-1.3, 0.3, tileable_noise(CANVAS, 2.5, 9, 4))
    first, second, own = cells(8, 1, 3.5)
    to_crack = second - first
    crack = smoothstep(0.085 * bare + 1e-3, 0.02 * bare, to_crack) * bare
    first, second, _ = cells(19, 5, 2.5)
    hairline = smoothstep(0.07, 0.0, second - first) * bare * (own > 0.45)
    height = 0.035 * bare * np.exp(-to_crack / 0.2) - 0.07 * crack - 0.01 * hairline
    first, _, size = cells(24, 9, 1.5)
    pebble = np.sqrt(np.maximum(1 - (first / np.maximum((size - 0.86) * 1.7, 1e-3)) ** 2, 0))
    height += 0.05 * pebble + 0.0012 * tileable_noise(CANVAS, 20, 120, 6)

    across, down = slopes(blur(height, 1.5), METRES / CANVAS)
    light = -0.6 * (across * TOWARDS_SUN[0] + down * TOWARDS_SUN[1]) - 0.62 * crack - 0.2 * hairline
    light += bare * (0.3 * (own - 0.4) + 0.2 * np.exp(-to_crack / 0.25))
    colour = ramp(light + np.random.RandomState(3).normal(0, 0.07, light.shape), LIGHT_RAMP)
    colour = mix(colour, colour * rgb(226, 176, 170), smoothstep(0, 0.3, pebble))
    write_jpeg(f"{FOLDER}/riverbed.jpg", shrink(colour, 2), 88)
    write_jpeg(f"{FOLDER}/riverbed_normal.jpg",
               normal_map(shrink(blur(height, 1.5), 2) * 0.4, 2 * METRES / CANVAS), 85)


if __name__ == "__main__":
    main()
