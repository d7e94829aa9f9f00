"""The pipeline's sky box: a deep blue noon, with burning wells beyond ranges of dunes."""

import numpy as np

from deserter.sky_layers import degrees_from, elevation_of, faces_of, gradient, sky_rays
from studio.images import (Array, mix, normalised, ramp, rgb, sample, smoothstep, tileable_noise, write_jpeg)

SUN = normalised((-0.62, 0.7, 0.3))
HAZE = (240, 184, 130)
DOME = ((0, (226, 220, 206)), (4, (176, 204, 226)), (9, (104, 162, 224)), (17, (52, 116, 208)),
        (30, (28, 80, 184)), (55, (18, 54, 152)), (90, (14, 42, 130)))
SMOKE = ((0, (30, 30, 46)), (0.5, (50, 46, 58)), (0.8, (84, 74, 78)), (1, (128, 110, 100)))
# The picture of the smoke goes all the way round, and up to TOP degrees.
PIXELS_A_DEGREE, TOP = 10, 64
# Each column's azimuth, height and width at the top, in degrees.
COLUMNS = ((200, 44, 7), (166, 26, 3.6), (226, 17, 2.4), (143, 13, 1.8), (112, 42, 6.5), (76, 22, 3),
           (52, 14, 2), (24, 46, 7.5), (346, 28, 4), (318, 15, 2), (286, 38, 6), (252, 20, 3))
# Each range's height in degrees, its dunes in a full turn, and its colours in light and in shade.
RANGES = ((5.2, 17, (242, 184, 130), (206, 156, 136)), (3.6, 11, (244, 170, 104), (202, 134, 108)))


def smoke() -> Array:
    """Return the colour and cover of columns of billows, which lean down the wind as they rise."""
    wide, tall = 360 * PIXELS_A_DEGREE, TOP * PIXELS_A_DEGREE
    picture, nearest = np.zeros((tall, wide, 4)), np.full((tall, wide), -99.0)
    rough = np.tile(tileable_noise(720, 20, 110, 3, 1.1), (1, 5))[:tall]
    random = np.random.RandomState(6)
    for azimuth, height, width in COLUMNS:
        for share in random.uniform(0, 1, 420) ** 1.5:
            spread = width * (0.1 + share ** 1.1)
            aside, depth = random.normal(0, 0.42, 2) * spread
            radius = spread * random.uniform(0.25, 0.55) * PIXELS_A_DEGREE
            x = (azimuth + aside - 0.55 * height * share ** 2.4) * PIXELS_A_DEGREE
            y = (2.5 + height * share * (1 - 0.15 * share)) * PIXELS_A_DEGREE
            rows = np.arange(max(int(y - 1.4 * radius), 0), min(int(y + 1.4 * radius) + 2, tall))[:, None]
            columns = np.arange(int(x - 1.4 * radius), int(x + 1.4 * radius) + 2)[None]
            at = rows, columns % wide
            right, up = (columns - x) / radius, (rows - y) / radius
            out = np.hypot(right, up) + 0.08 * rough[at]
            front = depth * PIXELS_A_DEGREE + radius * np.sqrt(np.maximum(1 - out ** 2, 0))
            cover = smoothstep(1, 0.82 - 0.4 * share ** 3, out) * (1 - 0.8 * smoothstep(0.65, 1, share))
            colour = ramp(0.42 + 0.36 * up + 0.22 * right + 0.05 * rough[at], SMOKE)
            colour = mix(colour, rgb(255, 150, 40), smoothstep(0.13, 0.02, share + 0.03 * up))
            shown = np.where(front > nearest[at], cover, cover * (1 - picture[at][..., 3]))
            picture[at] = mix(picture[at], np.dstack([colour, np.ones_like(cover)]), shown)
            nearest[at] = np.where(cover > 0.5, np.maximum(nearest[at], front), nearest[at])
    return picture


def add_dunes(sky: Array, azimuth: Array, elevation: Array) -> None:
    """Paint ranges of dunes. A crest winds down from each peak, between its lit side and its shaded one."""
    low = elevation < 6
    turn, above = np.radians(azimuth[low]), elevation[low]
    for tallest, count, light, shade in RANGES:
        phase = count * turn / (2 * np.pi) + 0.3 * np.sin(5 * turn + count) + 0.2 * np.sin(8 * turn)
        from_peak = phase % 1 - 0.5
        top = tallest * (0.4 + 0.6 * (1 - 2 * np.abs(from_peak)) ** 1.3 * (0.8 + 0.2 * np.sin(7 * turn)))
        down = 1 - above / tallest
        shaded = smoothstep(0.006, -0.006, from_peak - 0.14 * down * np.sin(7 * down))
        colour = mix(rgb(*light), rgb(*shade), shaded * smoothstep(-0.5, -0.15, from_peak))
        colour = mix(rgb(*HAZE), colour, smoothstep(0, 0.6 * tallest, above))
        sky[low] = mix(sky[low], colour, smoothstep(0, 0.12, top - above))


def main() -> None:
    """Write the six faces."""
    rays = sky_rays()
    elevation, from_sun = elevation_of(rays), degrees_from(rays, SUN)
    azimuth = np.degrees(np.arctan2(rays[:, 0], rays[:, 2])) % 360
    sky = mix(gradient(elevation, DOME), rgb(220, 236, 255), np.exp(-(from_sun / 11) ** 1.2))
    sky = mix(sky, rgb(255, 255, 250), smoothstep(3, 2.2, from_sun))
    low = elevation < TOP - 1
    plumes = sample(smoke(), azimuth[low] * PIXELS_A_DEGREE, elevation[low] * PIXELS_A_DEGREE)
    sky[low] = sky[low] * (1 - 0.93 * plumes[:, 3:]) + 0.93 * plumes[:, :3]
    add_dunes(sky, azimuth, elevation)
    for side, face in faces_of(sky, HAZE).items():
        write_jpeg(f"games/deserter/data/textures/pipeline_sky_{side}.jpg", face, 88)


if __name__ == "__main__":
    main()
