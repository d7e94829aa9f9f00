"""The wreck field's sky box: a great moon, the planet, the galaxy and an aurora, over a pale horizon."""

import numpy as np

from deserter.sky_layers import (add_cloud, add_globe, add_mesas, degrees_from, elevation_of, frame, gradient,
                                 sky_rays, write_sky)
from studio.images import Array, mix, normalised, ramp, rgb, smoothstep, solid_noise

MOON_AZIMUTH, MOON_ELEVATION, MOON_RADIUS = 160.0, 19.0, 0.125
MOON = frame(MOON_AZIMUTH, MOON_ELEVATION)[2]
HAZE = (38, 72, 106)
DOME = ((0, HAZE), (2.5, (70, 130, 152)), (8, (52, 104, 140)), (18, (26, 54, 104)), (34, (13, 24, 62)),
        (90, (8, 11, 36)))
CLOUD_LIGHT = ((0, (22, 42, 78)), (0.45, (34, 60, 100)), (0.65, (64, 104, 142)), (1, (140, 184, 206)))
GREAT_CLOUDS = ((139, 7, 0.24, 0.42), (178, 9.5, 0.17, 0.3), (215, 4, 0.25, 0.5), (95, 4, 0.28, 0.55),
                (20, 3.5, 0.26, 0.4), (325, 4, 0.22, 0.5))
MESA_LAYERS = ((22, 2.4, (54, 100, 130), (48, 90, 122)), (10, 3.4, (44, 80, 114), (36, 66, 100)))
GALAXY_POLE = normalised((0.62, 0.55, 0.56))
# The cells across a unit of the sky, the share that hold a star, its radius in radians, and its brightness.
STARS = ((70, 0.16, 0.0009, 0.6), (26, 0.14, 0.0013, 1.1), (8, 0.2, 0.0019, 1.8))


def galaxy(rays: Array) -> tuple[Array, Array]:
    """Return the galaxy's light, and how thick its stars lie."""
    off = rays @ GALAXY_POLE + 0.05 * solid_noise(rays * 2.5, 1)
    band = np.exp(-(off / 0.17) ** 2)
    near = band > 0.01
    clouds, dust = solid_noise(rays[near] * 7, 2, 4), solid_noise(rays[near] * 9, 3, 4)
    lane = smoothstep(0.075, 0.0, np.abs(off[near] + 0.05 * dust))
    light = np.zeros_like(rays)
    light[near] = ramp(band[near] * (0.68 + 0.25 * clouds) * (1 - 0.7 * lane),
                       ((0, (0, 0, 0)), (0.35, (24, 16, 48)), (0.7, (62, 46, 84)), (1, (112, 100, 116))))
    return light, band


def stars(rays: Array, crowding: Array) -> Array:
    """Return the stars' light: at most one in each cell of a lattice, kept clear of the cell's walls."""
    light = np.zeros_like(rays)
    table = np.random.RandomState(6).uniform(size=(65521, 5))
    for cells, share, radius, brightness in STARS:
        cell = np.floor(rays * cells)
        own = table[(cell @ (7919, 104729, 1299709)).astype(int) % len(table)]
        away = np.linalg.norm(rays - normalised(cell + 0.25 + 0.5 * own[:, :3]), axis=1) / radius
        shine = (np.exp(-away ** 2) + 0.05 * np.exp(-away / 1.6)) * (own[:, 3] < share * (1 + 2.5 * crowding))
        colour = mix(rgb(170, 205, 255), rgb(255, 226, 190), own[:, 4] ** 2)
        light += colour * (shine * brightness * (0.4 + 0.6 * own[:, 0]))[:, None]
    return light


def aurora(rays: Array) -> Array:
    """Return the light of two curtains, sharp at the hem and combed upwards."""
    around, elevation = normalised(rays * (1, 0, 1)), elevation_of(rays)
    light = np.zeros_like(rays)
    near = (elevation > 3) & (elevation < 50) & (around @ frame(280, 0)[2] > 0.1)
    around, elevation = around[near], elevation[near]
    for seed, hem in ((11, 11), (15, 19)):
        above = elevation - hem - 5.5 * solid_noise(around * 2.6, seed, 2)
        folds = 0.62 + 0.3 * solid_noise(around * 30, seed + 1, 2) + 0.3 * solid_noise(around * 5, seed + 2)
        strength = smoothstep(-1, 0.8, above) * np.exp(-np.maximum(above, 0) / (7 * folds.clip(0.2)))
        strength *= folds.clip(0) * smoothstep(0.1, 0.8, around @ frame(280, 0)[2]) * smoothstep(
            50, 38, elevation)
        light[near] += ramp(above, ((0, (40, 170, 120)), (7, (24, 130, 130)),
                                    (16, (110, 60, 170)))) * strength[:, None]
    return light


def add_moon(sky: Array, rays: Array) -> None:
    """Paint the moon in its halo: dark seas, and craters lit from one side."""
    from_moon = np.maximum(degrees_from(rays, MOON) - np.degrees(MOON_RADIUS), 0)
    sky[:] = mix(sky, rgb(104, 164, 200), 0.5 * np.exp(-from_moon / 3) + 0.3 * np.exp(-from_moon / 15))
    near = from_moon < 0.5
    local = rays[near] @ frame(MOON_AZIMUTH, MOON_ELEVATION).T
    plane = local[:, :2] / local[:, 2:] / MOON_RADIUS
    reach = np.linalg.norm(plane, axis=1)
    surface = np.column_stack([plane, np.sqrt(np.maximum(1 - reach ** 2, 0))])
    sun = normalised((-0.55, 0.35, 0.75))
    tone = 0.42 + 0.56 * smoothstep(-0.2, 0.75, surface @ sun) + 0.03 * solid_noise(surface * 14, 5, 2)
    tone -= 0.2 * smoothstep(0.0, 0.35, solid_noise(surface * 2.1, 9, 4))
    random = np.random.RandomState(2)
    for centre, size in zip(normalised(random.normal(0, 1, (90, 3))),
                            0.03 + 0.15 * random.uniform(size=90) ** 3):
        offset = (surface - centre) / size
        out = np.linalg.norm(offset, axis=1)
        tone += 0.08 * np.exp(-(
            (out - 1) / 0.16) ** 2) - smoothstep(1, 0.85, out) * (0.04 + 0.12 * offset @ sun)
    colour = ramp(tone, ((0.2, (70, 112, 160)), (0.6, (156, 194, 218)), (1, (244, 252, 250))))
    sky[near] = mix(sky[near], colour, smoothstep(1.01, 0.99, reach))


def main() -> None:
    """Write the six faces."""
    rays = sky_rays()
    elevation = elevation_of(rays)
    clear = gradient(elevation, DOME)
    planet = frame(25, 21)
    milk, crowding = galaxy(rays)
    open_sky = smoothstep(3, 16, elevation) * smoothstep(9.4, 9.8, degrees_from(rays, planet[2]))
    sky = clear + (milk + stars(rays, crowding)) * open_sky[:, None] + aurora(rays)
    add_globe(sky, rays, planet, 0.165, True, normalised((-0.9, 0.1, -0.2)), (10, 16, 44),
              np.array([0.8, 0.84, 1]))
    add_moon(sky, rays)
    for seed, cloud in enumerate(GREAT_CLOUDS):
        add_cloud(sky, rays, clear, seed + 90, cloud, MOON, CLOUD_LIGHT)
    add_mesas(sky, rays, MOON, HAZE, MESA_LAYERS)
    write_sky("sky_night", sky, HAZE)


if __name__ == "__main__":
    main()
