"""The canyon's sky box: a low sun under banks of burning cloud, and the planet in the dusk opposite."""

import numpy as np

from deserter.sky_layers import (add_cloud, add_globe, add_mesas, degrees_from, elevation_of, frame, gradient,
                                 sky_rays, write_sky)
from studio.images import Array, mix, normalised, ramp, rgb, smoothstep, solid_noise

# It is painted lower than the light comes from, which would otherwise never reach the canyon's floor.
SUN = normalised((-0.82, 0.2, -0.47))
HAZE = (238, 160, 132)
TOWARDS_SUN = ((0, (255, 178, 112)), (5, (255, 188, 92)), (13, (255, 170, 86)), (22, (244, 128, 96)),
               (33, (190, 98, 128)), (50, (104, 80, 146)), (90, (48, 58, 124)))
AWAY = ((0, HAZE), (5, (232, 156, 156)), (12, (176, 146, 186)), (21, (104, 130, 188)), (34, (64, 100, 166)),
        (55, (50, 70, 138)), (90, (48, 58, 124)))
CLOUD_LIGHT = ((0, (104, 88, 150)), (0.25, (140, 104, 162)), (0.45, (196, 120, 156)), (0.62, (250, 150, 130)),
               (0.82, (255, 186, 130)), (1, (255, 220, 160)))
# From the shaded side of a bank to its lit edge: near the sun, and far from it.
BANK_NEAR = ((0, (128, 62, 104)), (0.35, (204, 84, 92)), (0.62, (255, 146, 72)), (1, (255, 236, 160)))
BANK_FAR = ((0, (78, 68, 132)), (0.35, (140, 88, 150)), (0.62, (236, 122, 136)), (1, (255, 182, 140)))
GREAT_CLOUDS = ((104, 8, 0.36, 0.85), (8, 9, 0.33, 0.75), (150, 12, 0.2, 0.5), (335, 13, 0.16, 0.45))
MESA_LAYERS = ((30, 2.6, (244, 164, 124), (226, 146, 124)), (16, 3.8, (232, 146, 116), (204, 126, 122)))


def paint_dome(rays: Array) -> Array:
    """Return the clear sky, which turns from gold to blue with the angle from the sun."""
    elevation, from_sun = elevation_of(rays), degrees_from(rays, SUN)
    colour = mix(gradient(elevation, AWAY), gradient(elevation, TOWARDS_SUN), smoothstep(135, 25, from_sun))
    return mix(colour, rgb(255, 226, 128), np.exp(-(from_sun / 15) ** 1.4))


def add_banks(sky: Array, rays: Array) -> None:
    """Paint long banks of cloud on a ceiling, lit where they thin out towards the sun."""
    high = rays[:, 1] > 0.05
    sunward = normalised(SUN * (1, 0, 1))
    axes = np.array([sunward, (0, 0, 0), np.cross(sunward, (0, 1, 0))])
    ceiling = (rays[high] / (rays[high, 1:2] + 0.16)) @ axes.T
    ceiling[:, 0] += 0.22 * solid_noise(ceiling * 0.9, 3) + 0.25 * ceiling[:, 2]
    puffs = 0.24 * np.abs(solid_noise(ceiling * (14, 1, 12), 5, 3))
    density, ahead = (solid_noise((ceiling + (step, 0, 0)) * (2.7, 1, 1.15), 14, 4) for step in (0, 0.06))
    from_sun = degrees_from(rays[high], SUN)
    depth = density + puffs - 0.3 - 0.4 * smoothstep(70, 140, from_sun) - 0.5 * smoothstep(11, 3, from_sun)
    lit = np.clip(0.55 + 1.25 * (density - ahead) - 0.55 * depth + 0.9 * (puffs - 0.07), 0, 1)
    colour = mix(ramp(lit, BANK_FAR), ramp(lit, BANK_NEAR), smoothstep(95, 20, from_sun))
    sky[high] = mix(sky[high], colour,
                    0.94 * smoothstep(0, 0.07, depth) * smoothstep(0.05, 0.2, rays[high, 1]))


def add_sun(sky: Array, rays: Array) -> None:
    """Paint the swollen disc, and the shafts that fan out from it."""
    near = rays @ SUN > 0.6
    from_sun = degrees_from(rays[near], SUN)
    shafts = smoothstep(-0.2, 0.7, solid_noise(normalised(rays[near] - SUN) * 4, 8, 2))
    glow = 0.32 * shafts * np.exp(-from_sun / 18) * smoothstep(52, 25,
                                                               from_sun) + np.exp(-(from_sun / 6.5) ** 2)
    colour = mix(sky[near], rgb(255, 236, 156), np.minimum(glow, 1))
    sky[near] = mix(colour, rgb(255, 255, 238), smoothstep(3.7, 3.3, from_sun))


def main() -> None:
    """Write the six faces."""
    rays = sky_rays()
    clear = paint_dome(rays)
    sky = clear.copy()
    add_globe(sky, rays, frame(56, 27), 0.165, True, SUN, (60, 70, 140), np.array([1, 0.84, 0.78]))
    add_banks(sky, rays)
    for seed, cloud in enumerate(GREAT_CLOUDS):
        add_cloud(sky, rays, clear, seed + 70, cloud, SUN, CLOUD_LIGHT)
    add_sun(sky, rays)
    add_mesas(sky, rays, SUN, HAZE, MESA_LAYERS)
    write_sky("sky_sunset", sky, HAZE)


if __name__ == "__main__":
    main()
