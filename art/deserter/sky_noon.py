"""The noon sky box: a teal dome with the sun, a ringed planet, wisps, cumulus and far mesas."""

import numpy as np

from deserter.sky_layers import (SIZE, add_cloud, add_globe, add_mesas, degrees_from, elevation_of, faces_of,
                                 frame, gradient, sky_rays)
from studio.images import Array, mix, normalised, rgb, smoothstep, solid_noise, write_png

SUN = normalised((-0.55, 0.62, 0.56))
HAZE = (232, 214, 188)
DOME = ((0, HAZE), (1.5, (229, 217, 193)), (4, (208, 219, 201)), (8, (166, 211, 203)), (14, (116, 194, 197)),
        (22, (72, 170, 185)), (33, (41, 144, 169)), (52, (24, 116, 150)), (90, (16, 94, 132)))
CLOUD_LIGHT = ((0, (128, 168, 186)), (0.2, (158, 186, 199)), (0.42, (194, 202, 207)), (0.6, (234, 219, 205)),
               (0.8, (250, 233, 208)), (1, (255, 249, 230)))

PLANET_AZIMUTH, PLANET_ELEVATION, PLANET_RADIUS = 160.0, 17.0, 0.165

# Azimuth and elevation of the base in degrees, half the width as a tangent, and height over half width.
GREAT_CLOUDS = (
    (200, 5.0, 0.33, 0.70),
    (116, 4.6, 0.30, 0.80),
    (38, 5.5, 0.34, 0.60),
    (268, 4.8, 0.30, 0.72),
    (338, 5.0, 0.27, 0.70),
    (150, 6.0, 0.17, 0.34),
    (80, 11, 0.19, 0.48),
    (238, 13, 0.18, 0.45),
    (303, 12, 0.21, 0.50),
    (4, 16, 0.19, 0.45),
    (186, 24, 0.15, 0.42),
    (100, 25, 0.22, 0.45),
    (56, 23, 0.10, 0.40),
    (222, 22, 0.07, 0.40),
    (262, 27, 0.20, 0.42),
    (26, 35, 0.20, 0.45),
    (134, 20, 0.06, 0.35),
    (343, 23, 0.07, 0.40),
    (215, 44, 0.20, 0.45),
    (120, 50, 0.15, 0.45),
)
# Count, elevation range, and range of half widths of each row of lesser clouds.
CLOUD_ROWS = ((30, 2.2, 3.6, 0.05, 0.12), (22, 3.8, 7.0, 0.04, 0.11), (13, 7.5, 13.0, 0.03, 0.075))
# Count, tallest in degrees, colour in the sun and colour in the shade, from the farthest to the nearest.
MESA_LAYERS = ((34, 2.5, (213, 207, 194), (200, 203, 196)), (22, 3.3, (222, 196, 176), (194, 188, 185)),
               (13, 4.1, (224, 180, 153), (186, 167, 166)))


def paint_dome(rays: Array) -> Array:
    """Return the clear sky, paler towards the sun."""
    colour, from_sun = gradient(elevation_of(rays), DOME), degrees_from(rays, SUN)
    colour = mix(colour, rgb(176, 226, 218), 0.62 * np.exp(-(from_sun / 25) ** 1.5))
    return mix(colour, rgb(255, 244, 208), np.exp(-(np.maximum(from_sun - 1.5, 0) / 6.5) ** 1.1))


def add_sun(sky: Array, rays: Array) -> None:
    """Paint the sun's disc, its soft rays and a faint halo."""
    near = rays @ SUN > 0.85
    from_sun = degrees_from(rays[near], SUN)
    spokes = smoothstep(-0.3, 1.0, solid_noise(normalised(rays[near] - SUN) * 4.5, 8, 2))
    glow = 0.3 * spokes * np.exp(-from_sun / 7) * smoothstep(30, 15, from_sun)
    glow += 0.045 * np.exp(-((from_sun - 15) / 0.9) ** 2) + 0.6 * np.exp(-(from_sun / 3.6) ** 2)
    sky[near] = mix(sky[near], rgb(255, 254, 244), np.minimum(glow + smoothstep(2.6, 2.2, from_sun), 1))


def add_wisps(sky: Array, rays: Array) -> None:
    """Paint mares' tails on a high ceiling: combed fibres inside a few long patches."""
    high = rays[:, 1] > 0.14
    ceiling = rays[high] / (rays[high, 1:2] + 0.22) * (1, 0, 1)
    ceiling = ceiling @ np.array([[0.8, 0, 0.6], [0, 1, 0], [-0.6, 0, 0.8]])
    ceiling[:, 2] += 0.3 * solid_noise(ceiling * 0.8, 21)
    patches = smoothstep(0.25, 1.0, solid_noise(ceiling * (0.8, 1, 2.3), 26, 2))
    ceiling[:, 2] += 0.25 * ceiling[:, 0] + 0.012 * solid_noise(ceiling * 6, 22, 3)
    fibres = smoothstep(-0.7, 1.1, solid_noise(ceiling * (2.4, 1, 19), 23, 4))
    sky[high] = mix(sky[high], rgb(244, 246, 234),
                    0.5 * patches * fibres * smoothstep(0.14, 0.36, rays[high, 1]))


def add_cumulus(sky: Array, rays: Array, clear: Array) -> None:
    """Paint the rows of lesser clouds from the horizon upwards, then the great ones in front."""
    random = np.random.RandomState(4)
    clouds: list[tuple[float, float, float, float]] = []
    for count, lowest, highest, smallest, largest in CLOUD_ROWS:
        clouds += [((index + random.uniform(0, 0.9)) * 360 / count, random.uniform(lowest, highest),
                    random.uniform(smallest, largest), random.uniform(0.15, 0.45)) for index in range(count)]
    for seed, cloud in enumerate(clouds + list(GREAT_CLOUDS)):
        add_cloud(sky, rays, clear, seed, cloud, SUN, CLOUD_LIGHT)


def main() -> None:
    """Write the six faces."""
    rays = sky_rays()
    clear = paint_dome(rays)
    sky = clear.copy()
    add_sun(sky, rays)
    add_globe(sky, rays, frame(PLANET_AZIMUTH, PLANET_ELEVATION), PLANET_RADIUS, True, SUN)
    add_globe(sky, rays, frame(PLANET_AZIMUTH - 19, PLANET_ELEVATION + 10), 0.022, False, SUN)
    add_wisps(sky, rays)
    add_cumulus(sky, rays, clear)
    add_mesas(sky, rays, SUN, HAZE, MESA_LAYERS)

    # An ordered dither hides banding and, unlike a random one, still compresses well.
    dither = np.tile([[-0.375, 0.125], [0.375, -0.125]], (SIZE // 2, SIZE // 2))[..., None] / 255
    for name, face in faces_of(sky, HAZE).items():
        write_png(f"games/deserter/data/textures/sky_noon_{name}.png", face + dither)


if __name__ == "__main__":
    main()
