"""The noon sky box: a teal dome with the sun, a ringed planet, wisps, cumulus and far mesas.

Every layer is a function of the view direction alone, so the six faces meet without seams.
"""

import numpy as np

from studio.cumulus import paint_cumulus
from studio.images import (Array, mix, normalised, ramp, rgb, sample, smoothstep, solid_noise, write_png)

SIZE = 1024
PIXEL_DEGREES = 0.1
SUN = normalised((-0.55, 0.62, 0.56))
HAZE = (232, 214, 188)
# Forward, right and down of each face in OpenGL's cube map layout.
FACES = {
    "px": ((1, 0, 0), (0, 0, -1), (0, -1, 0)), "nx": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "py": ((0, 1, 0), (1, 0, 0), (0, 0, 1)), "ny": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "pz": ((0, 0, 1), (1, 0, 0), (0, -1, 0)), "nz": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
}
DOME = ((0, HAZE), (1.5, (229, 217, 193)), (4, (208, 219, 201)), (8, (166, 211, 203)), (14, (116, 194, 197)),
        (22, (72, 170, 185)), (33, (41, 144, 169)), (52, (24, 116, 150)), (90, (16, 94, 132)))
CLOUD_LIGHT = ((0, (128, 168, 186)), (0.2, (158, 186, 199)), (0.42, (194, 202, 207)), (0.6, (234, 219, 205)),
               (0.8, (250, 233, 208)), (1, (255, 249, 230)))

PLANET_AZIMUTH, PLANET_ELEVATION, PLANET_RADIUS = 160.0, 17.0, 0.165
PLANET_AXIS = normalised((-0.36, 0.9, 0.22))
PLANET_BANDS = ((-1, (226, 178, 160)), (-0.3, (244, 204, 176)), (0.2, (250, 232, 208)), (1, (255, 246, 228)))

# Azimuth and elevation of the base in degrees, half the width as a tangent, and height over half width.
GREAT_CLOUDS = (
    (200, 5.0, 0.33, 0.70), (116, 4.6, 0.30, 0.80), (38, 5.5, 0.34, 0.60), (268, 4.8, 0.30, 0.72),
    (338, 5.0, 0.27, 0.70), (150, 6.0, 0.17, 0.34), (80, 11, 0.19, 0.48), (238, 13, 0.18, 0.45),
    (303, 12, 0.21, 0.50), (4, 16, 0.19, 0.45), (186, 24, 0.15, 0.42), (100, 25, 0.22, 0.45),
    (56, 23, 0.10, 0.40), (222, 22, 0.07, 0.40), (262, 27, 0.20, 0.42), (26, 35, 0.20, 0.45),
    (134, 20, 0.06, 0.35), (343, 23, 0.07, 0.40), (215, 44, 0.20, 0.45), (120, 50, 0.15, 0.45),
)
# Count, elevation range, and range of half widths of each row of lesser clouds.
CLOUD_ROWS = ((30, 2.2, 3.6, 0.05, 0.12), (22, 3.8, 7.0, 0.04, 0.11), (13, 7.5, 13.0, 0.03, 0.075))
# Count, tallest in degrees, colour in the sun and colour in the shade, from the farthest to the nearest.
MESA_LAYERS = ((34, 2.5, (213, 207, 194), (200, 203, 196)), (22, 3.3, (222, 196, 176), (194, 188, 185)),
               (13, 4.1, (224, 180, 153), (186, 167, 166)))


def frame(azimuth: float, elevation: float) -> Array:
    """Return right, up and forward for a look at the sky; azimuth 0 is +z and 90 is +x."""
    turn, tilt = np.radians([azimuth, elevation])
    forward = np.array([np.sin(turn) * np.cos(tilt), np.sin(tilt), np.cos(turn) * np.cos(tilt)])
    right = normalised(np.cross(forward, (0, 1, 0)))
    return np.array([right, np.cross(right, forward), forward])


def elevation_of(rays: Array) -> Array:
    """Return degrees above the horizon."""
    return np.degrees(np.arcsin(rays[:, 1]))


def paint_dome(rays: Array) -> Array:
    """Return the clear sky, paler towards the sun."""
    # Averaging shifted copies rounds off the ramp's corners, which the eye would see as bands.
    elevation = elevation_of(rays)
    colour = sum(ramp(elevation * stretch, DOME) for stretch in (0.8, 0.9, 1.0, 1.1, 1.2)) / 5
    from_sun = np.degrees(np.arccos(np.clip(rays @ SUN, -1, 1)))
    colour = mix(colour, rgb(176, 226, 218), 0.62 * np.exp(-(from_sun / 25) ** 1.5))
    return mix(colour, rgb(255, 244, 208), np.exp(-(np.maximum(from_sun - 1.5, 0) / 6.5) ** 1.1))


def add_sun(sky: Array, rays: Array) -> None:
    """Paint the sun's disc, its soft rays and a faint halo."""
    near = rays @ SUN > 0.85
    from_sun = np.degrees(np.arccos(np.clip(rays[near] @ SUN, -1, 1)))
    spokes = smoothstep(-0.3, 1.0, solid_noise(normalised(rays[near] - SUN) * 4.5, 8, 2))
    glow = 0.3 * spokes * np.exp(-from_sun / 7) * smoothstep(30, 15, from_sun)
    glow += 0.045 * np.exp(-((from_sun - 15) / 0.9) ** 2) + 0.6 * np.exp(-(from_sun / 3.6) ** 2)
    sky[near] = mix(sky[near], rgb(255, 254, 244), np.minimum(glow + smoothstep(2.6, 2.2, from_sun), 1))


def add_globe(sky: Array, rays: Array, axes: Array, radius: float, ringed: bool) -> None:
    """Paint a planet. The air is in front of it, so its night side is the colour of the sky."""
    near = rays @ axes[2] > np.cos(radius * 2.6)
    local = rays[near] @ axes.T
    x, y = local[:, 0] / local[:, 2] / radius, local[:, 1] / local[:, 2] / radius
    sun = normalised(axes @ SUN * (1, 1, -0.45) + (0.5, 0, 0))
    reach = np.hypot(x, y)
    edge = 0.0014 / radius
    disc = smoothstep(1 + edge, 1 - edge, reach)
    surface = np.stack([x, y, np.sqrt(np.maximum(1 - reach ** 2, 0))], axis=-1)
    latitude = surface @ PLANET_AXIS + 0.018 * solid_noise(surface * 6, 2, 3)
    bands = solid_noise(np.outer(latitude, (0, 7, 0)) if ringed else surface * 2.5, 5, 3)
    day = smoothstep(-0.12, 0.7, surface @ sun)
    colour = mix(sky[near], rgb(60, 124, 160), 0.16 * disc)
    colour = mix(colour, ramp(bands * 1.3, PLANET_BANDS), 0.72 * day * disc)
    colour = mix(colour, rgb(236, 248, 238), np.exp(-np.abs(reach - 1) / 0.03) * (0.05 + 0.25 * day))
    if ringed:
        ring = np.stack([x, y, -(x * PLANET_AXIS[0] + y * PLANET_AXIS[1]) / PLANET_AXIS[2]], axis=-1)
        orbit = np.linalg.norm(ring, axis=-1)
        density = np.interp(orbit, (1.3, 1.34, 1.52, 1.56, 1.83, 1.86, 1.92, 1.95, 2.16, 2.2),
                            (0, 0.3, 0.4, 0.9, 1, 0.1, 0.1, 0.7, 0.45, 0))
        density *= 0.85 + 0.15 * np.sin(orbit * 47)
        density *= np.where(ring[:, 2] < 0, 1 - disc, 1)
        along = ring @ sun
        density *= 1 - 0.85 * (along < 0) * smoothstep(1.08, 0.92, orbit ** 2 - along ** 2)
        colour = mix(colour, rgb(255, 241, 216), 0.62 * density)
    sky[near] = mix(sky[near], colour, smoothstep(3, 17, elevation_of(rays[near])))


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
    for seed, (azimuth, elevation, width, height) in enumerate(clouds + list(GREAT_CLOUDS)):
        axes = frame(azimuth, elevation)
        sun = axes @ SUN * (1, 1, -1)
        # Fully backlit or front-lit clouds are flat, so the light is drawn round to the side.
        sun = normalised((np.copysign(max(abs(sun[0]), 0.62), sun[0]), 0.62, 0.2 + 0.14 * sun[2]))
        sprite = paint_cumulus(seed, height, np.radians(elevation * 0.75 + 2), sun, width * 800)
        near = np.flatnonzero(rays @ axes[2] > np.cos(width * 1.6))
        local = rays[near] @ axes.T
        column = sprite.origin[0] + local[:, 0] / local[:, 2] / width * sprite.pixels_per_unit
        row = sprite.origin[1] - local[:, 1] / local[:, 2] / width * sprite.pixels_per_unit
        rows, columns = sprite.cover.shape
        within = (row > 0) & (row < rows - 1) & (column > 0) & (column < columns - 1)
        near, column, row = near[within], column[within], row[within]
        colour = ramp(sample(sprite.light, column, row), CLOUD_LIGHT)
        colour = mix(colour, clear[near], np.exp(-np.maximum(elevation_of(rays[near]) - 1, 0) / 4.5))
        sky[near] = mix(sky[near], colour, sample(sprite.cover, column, row))


def add_mesas(sky: Array, rays: Array) -> None:
    """Paint ranges of buttes, each a fluted cliff on a skirt of scree, with mist at their feet."""
    low = np.flatnonzero(rays[:, 1] < np.sin(np.radians(4.6)))
    azimuth = np.degrees(np.arctan2(rays[low, 0], rays[low, 2]))
    elevation = elevation_of(rays[low])
    around = normalised(rays[low] * (1, 0, 1))
    sun_azimuth = np.degrees(np.arctan2(SUN[0], SUN[2]))
    random = np.random.RandomState(9)
    colour = sky[low]
    for layer, (count, tallest, sunny, shady) in enumerate(MESA_LAYERS):
        flutes = solid_noise(around * 75 + np.outer(elevation, (0, 0.5, 0)), layer, 2)
        notches = np.round(1.6 * solid_noise(around * 36, layer + 5)) * 0.035
        strata = solid_noise(np.outer(elevation, (0, 5, 0)) + around * 3, layer + 9, 2)
        for index in range(count):
            middle = (index + random.uniform(0, 0.9)) * 360 / count
            for half_width in (random.uniform(1.0, 4.6), random.uniform(0.3, 1.2), random.uniform(0.1, 0.4)):
                top = tallest * random.uniform(0.62, 1.0)
                offset = (azimuth - middle + 180) % 360 - 180
                near = np.abs(offset) < half_width + 7
                offset, above = offset[near], elevation[near]
                overhang = np.interp(above / top, (0, 0.25, 0.54, 0.58, 0.86, 0.88, 1),
                                     (1.7, 0.75, 0.14, 0.08, 0.05, 0.0, -0.02)) * top
                outline = half_width + overhang + 0.04 * strata[near]
                cover = smoothstep(0, PIXEL_DEGREES * 1.3, outline - np.abs(offset))
                cover *= smoothstep(0, PIXEL_DEGREES * 1.3, top * (1 + notches[near]) - above)
                turn = np.radians(middle - sun_azimuth)
                light = -offset / outline * np.sin(turn) - 0.35 * np.cos(turn) + 0.6 * flutes[near]
                rock = mix(rgb(*shady), rgb(*sunny), smoothstep(-0.2, 0.2, light) * 0.85)
                rock *= 1 + 0.016 * strata[near, None]
                rock = mix(rgb(*HAZE), rock, smoothstep(-0.3, tallest * 0.75, above))
                colour[near] = mix(colour[near], rock, cover)
                middle += random.choice([-1, 1]) * (half_width + random.uniform(0.9, 2.2))
    sky[low] = colour


def main() -> None:
    """Write the six faces."""
    steps = (np.arange(SIZE) + 0.5) / SIZE * 2 - 1
    across, down = np.meshgrid(steps, steps)
    plane = np.stack([np.ones_like(across), across, down], axis=-1)
    directions = normalised([plane @ np.array(axes) for axes in FACES.values()])
    above_horizon = directions[..., 1] > 0
    rays = directions[above_horizon]

    clear = paint_dome(rays)
    sky = clear.copy()
    add_sun(sky, rays)
    add_globe(sky, rays, frame(PLANET_AZIMUTH, PLANET_ELEVATION), PLANET_RADIUS, True)
    add_globe(sky, rays, frame(PLANET_AZIMUTH - 19, PLANET_ELEVATION + 10), 0.022, False)
    add_wisps(sky, rays)
    add_cumulus(sky, rays, clear)
    add_mesas(sky, rays)

    faces = np.tile(rgb(*HAZE), directions.shape[:-1] + (1,))
    faces[above_horizon] = mix(rgb(*HAZE), sky, smoothstep(0.05, 0.6, elevation_of(rays)))
    # An ordered dither hides banding and, unlike a random one, still compresses well.
    dither = np.tile([[-0.375, 0.125], [0.375, -0.125]], (SIZE // 2, SIZE // 2))[..., None] / 255
    for name, face in zip(FACES, faces):
        write_png(f"games/deserter/data/textures/sky_noon_{name}.png", face + dither)


if __name__ == "__main__":
    main()
