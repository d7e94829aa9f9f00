"""The gorge's sky box: an afternoon after rain, with towering cloud, green tablelands and a rainbow."""

import numpy as np

from deserter.sky_layers import add_cloud, add_mesas, degrees_from, elevation_of, faces_of, gradient, sky_rays
from studio.images import Array, mix, normalised, ramp, rgb, smoothstep, write_jpeg

SUN = normalised((-0.5, 0.62, 0.6))
# Lower than the sun would have it, so that it shows between the walls.
RAINBOW_CENTRE = normalised((0.3, -0.2, -0.93))
HAZE = (190, 222, 226)
DOME = ((0, HAZE), (4, (182, 222, 234)), (11, (140, 204, 240)), (24, (88, 166, 234)), (48, (54, 128, 216)),
        (90, (42, 104, 196)))
CLOUD_LIGHT = ((0, (122, 156, 204)), (0.3, (166, 192, 226)), (0.55, (226, 230, 236)), (0.8, (255, 246, 226)),
               (1, (255, 255, 246)))
SPECTRUM = ((39.2, (150, 120, 240)), (40.2, (90, 200, 250)), (41, (130, 240, 140)), (41.8, (255, 240, 110)),
            (42.8, (255, 130, 90)))
# As for `add_cloud`.
CLOUDS = ((205, 4, 0.3, 1.0), (128, 5, 0.3, 0.9), (168, 7, 0.17, 0.5), (82, 6, 0.28, 1.0), (20, 6, 0.3, 0.95),
          (335, 5, 0.22, 0.7), (268, 5, 0.3, 0.8), (186, 38, 0.14, 0.45), (100, 33, 0.16, 0.5),
          (4, 34, 0.15, 0.5), (52, 24, 0.12, 0.45))
TABLELANDS = ((16, 3.2, (176, 208, 206), (160, 198, 214)), (10, 4.2, (160, 196, 176), (136, 180, 196)))


def add_rainbow(sky: Array, rays: Array) -> None:
    """Paint the bow, and the paler sky within it."""
    angle = degrees_from(rays, RAINBOW_CENTRE)
    near = angle < 44
    angle = angle[near]
    sky[near] = mix(sky[near], rgb(240, 246, 255),
                    0.14 * smoothstep(26, 39, angle) * smoothstep(41, 39, angle))
    sky[near] = mix(sky[near], ramp(angle, SPECTRUM),
                    0.55 * smoothstep(38.4, 40, angle) * smoothstep(43.8, 42.4, angle))


def main() -> None:
    """Write the six faces."""
    rays = sky_rays()
    from_sun = degrees_from(rays, SUN)
    clear = mix(gradient(elevation_of(rays), DOME), rgb(255, 246, 214), np.exp(-from_sun / 13))
    sky = mix(clear, rgb(255, 255, 248), smoothstep(3.2, 2.4, from_sun))
    for seed, cloud in enumerate(CLOUDS):
        add_cloud(sky, rays, clear, seed + 70, cloud, SUN, CLOUD_LIGHT)
    add_rainbow(sky, rays)
    add_mesas(sky, rays, SUN, HAZE, TABLELANDS)
    for side, face in faces_of(sky, HAZE).items():
        write_jpeg(f"games/deserter/data/textures/gorge_sky_{side}.jpg", face, 86)


if __name__ == "__main__":
    main()
