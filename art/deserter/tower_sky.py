"""The launch tower's sky boxes: violet dusk with thunderheads and first stars, and the wormhole's glare."""

import numpy as np

from deserter.sky_layers import (FACES, add_cloud, add_globe, degrees_from, elevation_of, faces_of, frame,
                                 gradient, sky_rays)
from studio.images import Array, mix, normalised, ramp, rgb, smoothstep, solid_noise, write_jpeg

TEXTURES = "games/deserter/data/textures"
SUN = normalised((-0.72, 0.035, -0.69))
HAZE, GLARE = (178, 158, 226), (206, 255, 240)
TOWARDS_SUN = ((0, (255, 196, 120)), (5, (255, 210, 140)), (11, (236, 196, 172)), (20, (152, 128, 212)),
               (34, (100, 80, 190)), (60, (66, 54, 156)), (90, (52, 44, 134)))
AWAY = ((0, HAZE), (5, (170, 146, 228)), (12, (136, 112, 216)), (22, (106, 86, 198)), (36, (82, 66, 176)),
        (60, (60, 50, 148)), (90, (52, 44, 134)))
THUNDERHEAD = ((0, (122, 102, 196)), (0.45, (150, 128, 214)), (0.7, (226, 188, 200)), (1, (255, 226, 176)))
# Azimuth, elevation, half width and tallness.
THUNDERHEADS = ((150, 0.4, 0.26, 0.75), (203, 0.3, 0.17, 0.4), (106, 0.4, 0.24, 0.5), (58, 0.4, 0.28, 0.8),
                (8, 0.4, 0.22, 0.5), (-42, 0.4, 0.27, 0.7), (-92, 0.4, 0.22, 0.55))


def add_streaks(sky: Array, rays: Array) -> None:
    """Paint long, thin clouds, which are still in sunlight."""
    band = np.flatnonzero((rays[:, 1] > 0.04) & (rays[:, 1] < 0.5))
    near = rays[band]
    depth = solid_noise(near * (2.2, 24, 2.2) + near[:, :1] * (0, 4, 0), 31, 3)
    colour = ramp(degrees_from(near, SUN),
                  ((10, (255, 232, 160)), (50, (250, 196, 160)), (110, (176, 152, 230))))
    cover = smoothstep(0.3, 0.8, depth) * smoothstep(0.04, 0.1, near[:, 1]) * smoothstep(
        0.5, 0.16, near[:, 1])
    sky[band] = mix(sky[band], colour, 0.8 * cover)


def add_stars(sky: Array, rays: Array) -> None:
    """Paint at most one star in each cell of a lattice, where the sky is dark enough."""
    cells = np.floor(rays * 26).astype(int)
    luck = np.random.RandomState(12).uniform(size=(53, 53, 53, 4))[tuple((cells + 26).T)]
    apart = np.linalg.norm(rays * 26 - cells - 0.2 - 0.6 * luck[:, :3], axis=1)
    star = smoothstep(0.035 + 0.06 * luck[:, 3] ** 2, 0.02, apart)
    sky[:] = mix(sky, rgb(255, 250, 240), star * smoothstep(0.14, 0.45, rays[:, 1]))


def main() -> None:
    """Write the faces of both."""
    rays = sky_rays()
    elevation, from_sun = elevation_of(rays), degrees_from(rays, SUN)
    sky = mix(gradient(elevation, AWAY), gradient(elevation, TOWARDS_SUN), smoothstep(125, 42, from_sun))
    add_stars(sky, rays)
    add_globe(sky, rays, frame(152, 23), 0.13, True, SUN, (84, 68, 176))
    add_streaks(sky, rays)
    sky = mix(sky, rgb(255, 226, 140), np.exp(-(from_sun / 9) ** 1.3))
    sky = mix(sky, rgb(255, 252, 226), smoothstep(3.2, 2.8, from_sun))
    clear = sky.copy()
    for seed, thunderhead in enumerate(THUNDERHEADS):
        add_cloud(sky, rays, clear, 40 + seed, thunderhead, SUN, THUNDERHEAD)
    for side, face in faces_of(sky, HAZE).items():
        write_jpeg(f"{TEXTURES}/tower_sky_{side}.jpg", face, 88)
    for side in FACES:
        write_jpeg(f"{TEXTURES}/tower_glare_{side}.jpg", np.tile(rgb(*GLARE), (16, 16, 1)), 95)


if __name__ == "__main__":
    main()
