"""The seamless sand of the dunes: wind ripples with their light painted in, and a matching normal map."""

import numpy as np

from studio.images import (Array, blur, filtered_noise, frequencies, normal_map, normalised, ramp, rgb,
                           sample, shrink, slopes, smoothstep, tileable_noise, write_png)

SIZE = 512
OVERSAMPLING = 2
CANVAS = SIZE * OVERSAMPLING
METRES = 12.0
MEAN_COLOUR = rgb(226, 186, 132)
TOWARDS_SUN = normalised((-0.55, 0.56))
# Ripples per tile along x and z. The wind blows away from the sun, so the steep lee sides lie in shade.
WIND = np.array([10.0, -17.0])
RIPPLE_HEIGHT = 0.055
# The colour already carries the ripples' light, so the normal map adds only this share of their height.
RELIEF = 0.5
WINDWARD_SHARE = 0.7
LIGHT_RAMP = ((-1.0, (196, 146, 106)), (-0.45, (213, 167, 118)), (0.0, (227, 187, 132)),
              (0.4, (234, 197, 142)), (1.0, (246, 216, 165)))


def wave_train(wind: Array, spread_along: float, spread_across: float, seed: int) -> tuple[Array, Array]:
    """Return the phase (0..1) and strength of sinuous waves, which fork where the strength vanishes."""
    u, v = frequencies(CANVAS, CANVAS)
    heading = normalised(wind)
    along = (u - wind[0]) * heading[0] + (v - wind[1]) * heading[1]
    across = (v - wind[1]) * heading[0] - (u - wind[0]) * heading[1]
    field = filtered_noise(np.exp(-(along / spread_along) ** 2 - (across / spread_across) ** 2), seed)
    rows, columns = np.mgrid[:CANVAS, :CANVAS]
    carrier = np.exp(2j * np.pi * (wind[0] * columns + wind[1] * rows) / CANVAS)
    sway = 7.0 * tileable_noise(CANVAS, 3, 8, seed + 1)
    field = sample(field + 0.75 * carrier, columns + sway * heading[0], rows + sway * heading[1])
    return np.angle(field) / (2 * np.pi) % 1, smoothstep(0.0, 1.0, np.abs(field))


def profile(phase: Array) -> Array:
    """Return a ripple's cross-section, -0.5..0.5: a long rise, a sharp crest and a short hollow drop."""
    rise = (phase / WINDWARD_SHARE) ** 1.35
    drop = ((1 - phase) / (1 - WINDWARD_SHARE)) ** 1.6
    return np.minimum(rise, drop) - 0.42


def main() -> None:
    """Write the colour and the normal map."""
    patches = 0.36 + 0.64 * smoothstep(-1.5, 0.7, tileable_noise(CANVAS, 3, 6, 5))
    phase, strength = wave_train(WIND, 5.0, 5.0, 12)
    fine_phase, fine_strength = wave_train(np.array([31.0, -38.0]), 10.0, 11.0, 30)
    ripples = profile(phase) * strength * patches
    height = blur(RIPPLE_HEIGHT * (ripples + 0.17 * profile(fine_phase) * fine_strength * (1 - patches)), 1)

    across, down = slopes(height, METRES / CANVAS)
    light = -2.5 * (across * TOWARDS_SUN[0] + down * TOWARDS_SUN[1])
    light += 0.75 * smoothstep(0.2, 0.55, ripples) * smoothstep(-0.1, 0.1, light) + 0.15 * ripples
    random = np.random.RandomState(3)
    grain = random.normal(0, 0.075, (SIZE, SIZE))
    specks = random.uniform(0, 1, (SIZE, SIZE))
    grain += 0.4 * (specks > 0.996) - 0.5 * (specks < 0.006) * (shrink(ripples, OVERSAMPLING) < 0)
    colour = ramp(shrink(light, OVERSAMPLING) + grain, LIGHT_RAMP)

    write_png("games/deserter/data/textures/sand.png", colour + MEAN_COLOUR - colour.mean((0, 1)))
    write_png("games/deserter/data/textures/sand_normal.png",
              normal_map(RELIEF * shrink(height, OVERSAMPLING) + 0.003 * grain, METRES / SIZE))


if __name__ == "__main__":
    main()
