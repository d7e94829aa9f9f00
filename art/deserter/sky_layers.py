"""What the skies share. Every layer depends on the view direction alone, so faces meet without seams."""

from typing import Sequence

import numpy as np

from studio.cumulus import paint_cumulus
from studio.images import (Array, Colour, mix, normalised, ramp, rgb, sample, smoothstep, solid_noise,
                           write_jpeg)

Stops = Sequence[tuple[float, Colour]]

SIZE = 1024
PIXEL_DEGREES = 0.1
# Forward, right and down of each face in OpenGL's cube map layout.
FACES = {
    "px": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "nx": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "py": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "ny": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "pz": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "nz": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
}
PLANET_AXIS = normalised((-0.36, 0.9, 0.22))
PLANET_BANDS = ((-1, (226, 178, 160)), (-0.3, (244, 204, 176)), (0.2, (250, 232, 208)), (1, (255, 246, 228)))


def frame(azimuth: float, elevation: float) -> Array:
    """Return right, up and forward for a look at the sky; azimuth 0 is +z and 90 is +x."""
    turn, tilt = np.radians([azimuth, elevation])
    forward = np.array([np.sin(turn) * np.cos(tilt), np.sin(tilt), np.cos(turn) * np.cos(tilt)])
    right = normalised(np.cross(forward, (0, 1, 0)))
    return np.array([right, np.cross(right, forward), forward])


def elevation_of(rays: Array) -> Array:
    """Return degrees above the horizon."""
    return np.degrees(np.arcsin(rays[:, 1]))


def degrees_from(rays: Array, direction: Array) -> Array:
    """Return the angle between each ray and a direction."""
    return np.degrees(np.arccos(np.clip(rays @ direction, -1, 1)))


def gradient(elevation: Array, stops: Stops) -> Array:
    """Return a ramp's colours. Averaging shifted copies rounds off its corners, which would show as bands."""
    return sum(ramp(elevation * stretch, stops) for stretch in (0.8, 0.9, 1.0, 1.1, 1.2)) / 5


def _directions() -> Array:
    steps = (np.arange(SIZE) + 0.5) / SIZE * 2 - 1
    across, down = np.meshgrid(steps, steps)
    plane = np.stack([np.ones_like(across), across, down], axis=-1)
    return normalised([plane @ np.array(axes) for axes in FACES.values()])


def sky_rays() -> Array:
    """Return the direction of every pixel above the horizon."""
    directions = _directions()
    return directions[directions[..., 1] > 0]


def faces_of(sky: Array, haze: Colour) -> dict[str, Array]:
    """Return the six faces by name, given a colour for each of `sky_rays()`. Below the horizon is haze."""
    directions = _directions()
    above = directions[..., 1] > 0
    faces = np.tile(rgb(*haze), directions.shape[:-1] + (1, ))
    faces[above] = mix(rgb(*haze), sky, smoothstep(0.05, 0.6, elevation_of(directions[above])))
    return dict(zip(FACES, faces))


def write_sky(name: str, sky: Array, haze: Colour) -> None:
    """Write the six faces as JPEG files."""
    for side, face in faces_of(sky, haze).items():
        write_jpeg(f"games/deserter/data/textures/{name}_{side}.jpg", face, 93)


def add_globe(sky: Array, rays: Array, axes: Array, radius: float, ringed: bool, light: Array,
              shade: Colour = (60, 124, 160), tint: Array = 1) -> None:
    """Paint a planet. The air is in front of it, so its night side is the colour of the sky."""
    near = rays @ axes[2] > np.cos(radius * 2.6)
    local = rays[near] @ axes.T
    x, y = local[:, 0] / local[:, 2] / radius, local[:, 1] / local[:, 2] / radius
    sun = normalised(axes @ light * (1, 1, -0.45) + (0.5, 0, 0))
    reach = np.hypot(x, y)
    edge = 0.0014 / radius
    disc = smoothstep(1 + edge, 1 - edge, reach)
    surface = np.stack([x, y, np.sqrt(np.maximum(1 - reach ** 2, 0))], axis=-1)
    latitude = surface @ PLANET_AXIS + 0.018 * solid_noise(surface * 6, 2, 3)
    bands = solid_noise(np.outer(latitude, (0, 7, 0)) if ringed else surface * 2.5, 5, 3)
    day = smoothstep(-0.12, 0.7, surface @ sun)
    colour = mix(sky[near], rgb(*shade), 0.16 * disc)
    colour = mix(colour, ramp(bands * 1.3, PLANET_BANDS) * tint, 0.72 * day * disc)
    colour = mix(colour, rgb(236, 248, 238) * tint, np.exp(-np.abs(reach - 1) / 0.03) * (0.05 + 0.25 * day))
    if ringed:
        ring = np.stack([x, y, -(x * PLANET_AXIS[0] + y * PLANET_AXIS[1]) / PLANET_AXIS[2]], axis=-1)
        orbit = np.linalg.norm(ring, axis=-1)
        density = np.interp(orbit, (1.3, 1.34, 1.52, 1.56, 1.83, 1.86, 1.92, 1.95, 2.16, 2.2),
                            (0, 0.3, 0.4, 0.9, 1, 0.1, 0.1, 0.7, 0.45, 0))
        density *= 0.85 + 0.15 * np.sin(orbit * 47)
        density *= np.where(ring[:, 2] < 0, 1 - disc, 1)
        along = ring @ sun
        density *= 1 - 0.85 * (along < 0) * smoothstep(1.08, 0.92, orbit ** 2 - along ** 2)
        colour = mix(colour, rgb(255, 241, 216) * tint, 0.62 * density)
    sky[near] = mix(sky[near], colour, smoothstep(3, 17, elevation_of(rays[near])))


def add_cloud(sky: Array, rays: Array, clear: Array, seed: int, cloud: Sequence[float], light: Array,
              colours: Stops) -> None:
    """Paint a cumulus: its base's azimuth and elevation, half its width as a tangent, and its tallness."""
    azimuth, elevation, width, height = cloud
    axes = frame(azimuth, elevation)
    sun = axes @ light * (1, 1, -1)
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
    colour = ramp(sample(sprite.light, column, row), colours)
    colour = mix(colour, clear[near], np.exp(-np.maximum(elevation_of(rays[near]) - 1, 0) / 4.5))
    sky[near] = mix(sky[near], colour, sample(sprite.cover, column, row))


def add_mesas(sky: Array, rays: Array, light_from: Array, haze: Colour,
              layers: Sequence[tuple[int, float, Colour, Colour]]) -> None:
    """Paint ranges of buttes, each a fluted cliff on a skirt of scree, with mist at their feet.

    A layer is a count, the tallest in degrees, and the colours in the sun and the shade; farthest first.
    """
    low = np.flatnonzero(rays[:, 1] < np.sin(np.radians(4.6)))
    azimuth = np.degrees(np.arctan2(rays[low, 0], rays[low, 2]))
    elevation = elevation_of(rays[low])
    around = normalised(rays[low] * (1, 0, 1))
    sun_azimuth = np.degrees(np.arctan2(light_from[0], light_from[2]))
    random = np.random.RandomState(9)
    colour = sky[low]
    for layer, (count, tallest, sunny, shady) in enumerate(layers):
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
                rock = mix(rgb(*haze), rock, smoothstep(-0.3, tallest * 0.75, above))
                colour[near] = mix(colour[near], rock, cover)
                middle += random.choice([-1, 1]) * (half_width + random.uniform(0.9, 2.2))
    sky[low] = colour
