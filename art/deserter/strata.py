"""The pictures that repeat over the canyon's cliffs: the whole column of strata, and the scree on ledges."""

import numpy as np

from deserter.rock_paint import CREVICE, STONE, VARNISH, Spots, carve
from studio.images import (blur, mix, normalised, ramp, rgb, shrink, slopes, smoothstep, solid_noise,
                           tileable_noise, write_jpeg)

SIZE = 1024
METRES = (64.0, 80.0)
DEPTH = 8.0  # How far below the ground the picture begins.
UNIT = 3.1
FOLDER = "games/deserter/data/models"
# The height in metres at which each formation begins, its place on the colour ramp, and how purple it is.
FORMATIONS = ((-9, 0.42, 0.1), (8, 0.3, 0.35), (11.5, 0.62, 0), (13, 0.32, 0.3), (17.5, 0.86, 0),
              (23, 0.3, 0.4), (29.5, 0.6, 0), (31.5, 0.42, 0), (40, 0.52, 0), (46, 0.24, 0.3),
              (48.5, 0.95, 0), (55, 0.34, 0.3), (61, 0.58, 0), (64.5, 0.9, 0))
PURPLE = rgb(124, 72, 88)


def write_strata() -> None:
    """Paint the side of a drum of rock, which joins up with itself, in the manner of the other rocks."""
    row, column = np.mgrid[:SIZE, :SIZE].reshape(2, -1) / SIZE
    turn, height = column * 2 * np.pi, (1 - row) * METRES[1] - DEPTH
    outward = np.column_stack([np.cos(turn), np.sin(turn), np.zeros_like(turn)])
    along = np.cross((0, 0, 1), outward)
    at = (outward * METRES[0] / (2 * np.pi) + np.outer(height, (0, 0, 1))) / UNIT
    none = np.zeros(len(at))
    spots = Spots(at, outward, none + 0.034, none, none, none + 1, broad=solid_noise(at * 0.4, 1),
                  fine=solid_noise(at * (1.3, 1.3, 2.2), 2, 2), runs=solid_noise(at * (2.6, 2.6, 0.16), 5, 2))
    tone, tilt, crack = carve(spots, 8)

    starts, tones, purples = np.array(FORMATIONS).T
    level = height + 0.5 * spots.broad + 0.12 * spots.fine
    index = np.searchsorted(starts, level) - 1
    below_next = np.append(starts[1:], 99)[index] - level
    hard_above = np.append(np.diff(tones) > 0.2, False)[index]
    # Without a GPU there is no normal map, so the light from above is painted in.
    sideways = (tilt * along).sum(1)
    colour = ramp(tones[index] + 0.7 * tone + 0.22 * tilt[:, 2] + 0.2 * sideways, STONE)
    colour = mix(colour, PURPLE, purples[index])
    streaks = smoothstep(0.0, 0.7, spots.runs + 0.4 * spots.broad) * smoothstep(13, 1,
                                                                                below_next) * hard_above
    colour = mix(colour, VARNISH, 0.38 * streaks)
    colour = mix(colour, colour * CREVICE,
                 np.maximum(0.8 * crack, 0.7 * hard_above * np.exp(-below_next / 0.5)))
    write_jpeg(f"{FOLDER}/strata.jpg", colour.reshape(SIZE, SIZE, 3), 86)
    normals = normalised(np.column_stack([sideways, tilt[:, 2], none + 1])).reshape(SIZE, SIZE, 3)
    write_jpeg(f"{FOLDER}/strata_normal.jpg", shrink(normals, 2) * 0.5 + 0.5, 88)


def write_scree() -> None:
    """Paint red grit with stones in it."""
    size = 1024
    stones = np.zeros((size, size))
    for cycles, rarity, seed in ((16, 1.55, 1), (40, 1.5, 2)):
        lumps = tileable_noise(size, cycles, cycles * 1.8, seed) + 0.4 * tileable_noise(size, 2, 6, 7)
        stones = np.maximum(stones, smoothstep(rarity, rarity + 0.2, lumps) * 20 / cycles)
    across, down = slopes(blur(stones, 2.5), 0.3)
    tone = 0.6 + 0.035 * tileable_noise(size, 3, 60, 4, 1.2) - 0.1 * stones + 0.7 * (across + down)
    write_jpeg(f"{FOLDER}/scree.jpg", shrink(ramp(tone, STONE), 2), 80)


if __name__ == "__main__":
    write_strata()
    write_scree()
