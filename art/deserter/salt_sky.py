"""The salt flats' skies: a wall of dust under a dim sun, the storm from within, and the grotto's.

Each is painted as a panorama, whose columns are azimuths from -z and whose rows rise from the horizon.
"""

import numpy as np

from deserter.sky_layers import FACES, Stops
from studio.images import (Array, Colour, blur, mix, normalised, ramp, rgb, sample, smoothstep,
                           tileable_noise, write_jpeg)

PIXELS = 8  # to a degree
ELEVATION, AZIMUTH = np.mgrid[:90 * PIXELS, :360 * PIXELS] / PIXELS
SUN = (326, 25)
CLEAR = ((0, (240, 214, 164)), (14, (222, 214, 180)), (26, (140, 190, 196)), (45, (78, 150, 182)),
         (90, (58, 120, 168)))
DUST = ((0, (112, 66, 48)), (0.35, (172, 106, 54)), (0.65, (222, 158, 76)), (1, (255, 220, 146)))
THUNDER = ((0, (46, 50, 62)), (0.5, (108, 90, 74)), (1, (214, 166, 92)))
# The looks' haze_colour.
HAZE, GALE_HAZE, THUNDER_HAZE, GROTTO_HAZE = (236, 206, 156), (220, 168, 96), (132, 110, 86), (30, 78, 132)


def _noise(low: float, high: float, seed: int) -> Array:
    return np.tile(tileable_noise(90 * PIXELS, low, high, seed), (1, 4))


def wall() -> tuple[Array, Array]:
    """Return the light on tiers of billows, and their cover. They tower towards -z."""
    random = np.random.RandomState(4)
    depth, light = np.full(ELEVATION.shape, -99.0), np.zeros(ELEVATION.shape)
    rough = 0.26 * _noise(10, 90, 1)

    def billow(azimuth: float, elevation: float, near: float, radius: float, buds: int) -> None:
        rows = np.arange(max(int((elevation - radius - 1) * PIXELS), 0), int(
            (elevation + radius + 1) * PIXELS))
        columns = np.arange(int((azimuth - radius - 1) * PIXELS), int((azimuth + radius + 1) * PIXELS))
        window = np.ix_(rows, columns % (360 * PIXELS))
        x = (columns[None] / PIXELS - azimuth + rough[window]) / radius
        y = (rows[:, None] / PIXELS - elevation + rough[window]) / radius
        z = np.sqrt(np.maximum(1 - x * x - y * y, 0))
        wins = (z > 0) & (near + z * radius > depth[window])
        lit = 0.42 + 0.42 * y + 0.25 * x * np.sin(np.radians(SUN[0] - azimuth))
        depth[window] = np.where(wins, near + z * radius, depth[window])
        light[window] = np.where(wins, lit, light[window])
        for way in normalised(random.normal((0, 0.5, 0.3), 0.8, (buds, 3))) * radius * 0.82:
            billow(azimuth + way[0], elevation + way[1], near + way[2], radius * random.uniform(0.3, 0.5),
                   buds // 2 * (buds > 4))

    for tier, share in enumerate((1, 0.74, 0.5, 0.27, 0.06)):
        for azimuth in np.arange(0, 360, 7.0) + random.uniform(0, 5, 52):
            top = 13 + 9 * np.cos(np.radians(azimuth - 25)) + 2.5 * np.sin(np.radians(azimuth * 5))
            billow(azimuth, top * share + random.normal(0, 1), 3.0 * tier,
                   random.uniform(0.8, 1.3) * (3 + top / 8), 9)
    cover = depth > -99
    filled = np.where(cover, depth, 0)
    hollow = np.clip((filled - blur(filled, 14)) * 0.13, -0.3, 0.15)
    light = 0.45 * light + 0.55 * blur(light, 12) + 0.8 * hollow + 0.05 * _noise(1, 5,
                                                                                 3) + ELEVATION / 55 - 0.17
    # Curtains of dust blur the billows, most of all low down.
    veil = smoothstep(
        -0.8, 1.4,
        sample(_noise(2, 16, 5), AZIMUTH * PIXELS,
               (3 * ELEVATION + AZIMUTH / 2) * PIXELS) + 0.9 - ELEVATION / 11)
    return light + (blur(light, 22) + 0.06 - light) * 0.85 * veil, blur(cover * 1.0, 1.6)


def with_sun(sky: Array, strength: float) -> Array:
    """Return it with a pale disc and its ring."""
    away = np.hypot(((AZIMUTH - SUN[0] + 180) % 360 - 180) * np.cos(np.radians(SUN[1])), ELEVATION - SUN[1])
    glow = 0.75 * np.exp(-away / 9) + 0.14 * np.exp(-((away - 13) / 0.9) ** 2)
    return mix(mix(sky, rgb(255, 222, 150), strength * glow), rgb(255, 250, 226),
               strength * smoothstep(3, 2.7, away))


def write(name: str, sky: Array, haze: Colour, hazy_degrees: float, size: int) -> None:
    """Write the six faces of a panorama, which sinks into the haze."""
    sky = mix(rgb(*haze), sky, smoothstep(hazy_degrees * 0.05, hazy_degrees, ELEVATION))
    sky = mix(sky, sky[-1].mean(0), smoothstep(60, 84, ELEVATION))
    across, down = np.meshgrid(*[(np.arange(size) + 0.5) / size * 2 - 1] * 2)
    for side, axes in FACES.items():
        rays = normalised(np.stack([np.ones_like(across), across, down], axis=-1) @ np.array(axes))
        row = np.clip(np.degrees(np.arcsin(rays[..., 1])), 0, 89) * PIXELS
        column = np.degrees(np.arctan2(rays[..., 0], -rays[..., 2])) % 360 * PIXELS
        write_jpeg(f"games/deserter/data/textures/salt_{name}_{side}.jpg", sample(sky, column, row), 86)


def main() -> None:
    """Write all four."""
    light, cover = wall()
    streaks = sample(_noise(3, 24, 2), AZIMUTH * PIXELS, (ELEVATION * 5 + AZIMUTH / 2) * PIXELS)
    sky = mix(ramp(ELEVATION, CLEAR), rgb(232, 186, 112),
              np.clip(blur(cover, 50) * (1.5 + 0.3 * streaks), 0, 1))
    write("sky", mix(with_sun(sky, 0.9), ramp(light, DUST), cover), HAZE, 5, 896)
    gale = ramp(0.66 + 0.05 * streaks - ELEVATION / 330, DUST)
    write("gale", with_sun(mix(rgb(*GALE_HAZE), gale, smoothstep(10, 40, ELEVATION)), 0.7), GALE_HAZE, 14,
          384)
    overhead = sample(light, AZIMUTH * PIXELS, (1 + ELEVATION / 2.4 % 12) * PIXELS)
    thunder = mix(ramp(0.16 + 0.09 * streaks + 0.1 * blur(overhead, 6), THUNDER), ramp(light, THUNDER), cover)
    write("thunder", thunder, THUNDER_HAZE, 9, 512)
    glare: Stops = ((0, GROTTO_HAZE), (16, GROTTO_HAZE), (30, (150, 232, 220)), (50, (255, 246, 210)))
    write("grotto", ramp(ELEVATION, glare), GROTTO_HAZE, 5, 64)


if __name__ == "__main__":
    main()
