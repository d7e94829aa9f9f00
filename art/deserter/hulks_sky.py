"""The sky box over the sea of glass: an aurora from horizon to zenith, and the wreck field's moon."""

import numpy as np

from deserter.sky_layers import elevation_of, faces_of, gradient, sky_rays
from deserter.sky_night import add_moon, stars
from studio.images import Array, mix, ramp, rgb, smoothstep, write_jpeg

HAZE = (26, 74, 100)
DOME = ((0, HAZE), (2, (44, 124, 130)), (6, (22, 66, 108)), (16, (14, 34, 84)), (32, (10, 20, 62)),
        (90, (8, 16, 50)))
CURTAIN = ((0, (150, 255, 170)), (0.25, (50, 235, 140)), (0.9, (20, 170, 150)), (2, (50, 80, 210)))
# Each curtain's hem, how far that swings, and its height, in degrees; and its strength.
CURTAINS = ((11, 3, 3, 0.4), (20, 7, 7, 1.15), (36, 8, 9, 0.8), (56, 7, 10, 0.55))


def _wander(azimuth: Array, fewest: int, most: int, seed: int) -> Array:
    """Return noise of deviation 1 that joins up round the horizon, with so many waves in a turn."""
    turn = np.linspace(-np.pi, np.pi, 8192)
    waves = np.arange(fewest, most)
    phases = np.random.RandomState(seed).uniform(0, 2 * np.pi, len(waves))
    table = (np.sin(np.outer(turn, waves) + phases) / waves ** 0.7).sum(1)
    return np.interp(azimuth, turn, table / table.std())


def aurora(azimuth: Array, elevation: Array) -> Array:
    """Return the light of curtains that are sharp at the hem, and combed upwards."""
    light = np.zeros((len(azimuth), 3))
    for seed, (hem, swing, tall, strength) in enumerate(CURTAINS):
        above = elevation - hem - swing * (0.6 * _wander(azimuth, 3, 9, seed) +
                                           0.1 * _wander(azimuth, 14, 30, seed + 10))
        near = (above > -5) & (above < 4 * tall)
        above, around = above[near], azimuth[near]
        combed = _wander(around, 30, 260, seed + 20)
        reach = np.maximum(above, 0) / (tall * np.clip(1 + 0.2 * combed, 0.4, 2))
        glow = smoothstep(-0.7, 0.5, above) * np.exp(-1.3 * reach) + 0.16 * smoothstep(-5, 0,
                                                                                       above) * np.exp(-reach)
        glow *= (0.04 + 0.96 * smoothstep(-1.1, 0.6, _wander(around, 2, 11, seed + 30))) * (1 + 0.1 * combed)
        glow *= smoothstep(4 * tall, 2.5 * tall, above) * smoothstep(88, 70, elevation[near])
        light[near] += ramp(reach, CURTAIN) * (strength * glow)[:, None]
    return light


def add_crater_rim(sky: Array, azimuth: Array, elevation: Array) -> None:
    """Paint the far shore, where the splash froze in spikes."""
    low = elevation < 6
    for seed, (tall, colour) in enumerate(((2.6, (24, 80, 106)), (1.5, (16, 54, 86)))):
        spikes = np.exp(-1.3 * np.abs(_wander(azimuth[low] + 0.006 * elevation[low] ** 2, 24, 70, seed + 40)))
        top = tall * (0.3 + spikes * (0.7 + 0.25 * _wander(azimuth[low], 3, 12, seed + 50)))
        shore = mix(rgb(*HAZE), rgb(*colour), smoothstep(0, 1.2, elevation[low]))
        sky[low] = mix(sky[low], shore, smoothstep(0, 0.12, top - elevation[low]))


def main() -> None:
    """Write the six faces."""
    rays = sky_rays()
    azimuth, elevation = np.arctan2(rays[:, 0], rays[:, 2]), elevation_of(rays)
    sky = gradient(elevation, DOME)
    high = elevation > 8
    sky[high] += stars(rays[high], np.full(high.sum(), 0.15)) * smoothstep(8, 20, elevation[high])[:, None]
    sky = 1 - (1 - sky) * np.exp(-1.5 * aurora(azimuth, elevation))
    add_moon(sky, rays)
    add_crater_rim(sky, azimuth, elevation)
    for side, face in faces_of(sky, HAZE).items():
        write_jpeg(f"games/deserter/data/textures/hulks_sky_{side}.jpg", face, 86)


if __name__ == "__main__":
    main()
