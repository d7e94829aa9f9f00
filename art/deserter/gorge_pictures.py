"""The gorge's pictures: its wall from the river to the rim, turf, water, foam, and what the towns make."""

from typing import Sequence

import numpy as np

from studio.images import (Array, Colour, blur, filtered_noise, frequencies, mix, normal_map, ramp, rgb,
                           sample, shrink, slopes, smoothstep, tileable_noise, write_jpeg)

MODELS, TEXTURES = "games/deserter/data/models", "games/deserter/data/textures"
WALL_METRES, DEPTH = (96.0, 128.0), 10.0
# Every cliff has its ledges at these heights, where the picture's creepers hang from.
LEDGES = (22.0, 54.0, 86.0, 113.0)
STONE = ((0, (140, 56, 48)), (0.3, (204, 82, 54)), (0.55, (232, 112, 66)), (0.78, (246, 160, 100)),
         (1, (252, 216, 160)))
# What is going to fall is of this, so that it stands out from the walls.
TUFA = ((0, (236, 190, 130)), (0.35, (255, 230, 170)), (0.6, (255, 246, 204)), (1, (255, 255, 240)))
LEAVES = ((0, (30, 92, 66)), (0.4, (62, 138, 60)), (0.75, (128, 182, 62)), (1, (196, 218, 96)))
# The height at which each bed begins, its place on STONE, and how steeply its grain runs.
BEDS = ((-11, 0.2, 0), (5, 0.42, 0.1), (16, 0.74, 0), (22, 0.34, 0), (27, 0.5, -0.35), (41, 0.96, 0),
        (43.5, 0.56, 0.3), (54, 0.3, 0), (58, 0.48, 0.4), (72, 0.62, -0.3), (80, 0.9, 0), (86, 0.4, 0),
        (91, 0.66, 0.3), (101, 0.98, -0.2), (108, 0.8, 0))
WARES = ("door", "windows", "arcade", "balcony", "frond", "cloth", "planks", "plain")
CELL = 128


def stretched(size: int, across_cycles: float, down_cycles: float, seed: int) -> Array:
    """Return noise with about so many cycles each way."""
    across, down = frequencies(size, size)
    return filtered_noise(np.exp(-(across / across_cycles) ** 2 - (down / down_cycles) ** 2), seed).real


def foliage(size: int, cycles: float, seed: int) -> Array:
    """Return clumps of leaves lit from above, as places on LEAVES."""
    clumps = np.abs(tileable_noise(size, cycles, cycles * 2.2, seed))
    return 0.34 + 0.16 * clumps + 0.3 * (clumps - np.roll(clumps, 2, 0)) + 0.08 * tileable_noise(
        size, 3, 12, seed)


def wall(stone: Sequence[tuple[float, Colour]], stain: Colour) -> Array:
    """Return cross-bedded sandstone that flakes in tall slabs, streaked by seeps and hung with creepers."""
    size = 1024
    row, column = np.mgrid[:size, :size]
    height = (1 - row / size) * WALL_METRES[1] - DEPTH
    level = height + 0.6 * stretched(size, 4, 6, 1) + 0.12 * stretched(size, 40, 20, 2)
    starts, tones, dips = np.array(BEDS).T
    bed = np.clip(np.searchsorted(starts, level) - 1, 0, None)
    sweep = dips[bed] * 70 * np.sin(2 * np.pi * (2 * column / size + bed * 0.37))
    grain = sample(stretched(size, 3, 170, 3), column, level * 8 + sweep)
    slabs = np.floor(1.1 * sample(stretched(size, 13, 3.5, 4), column + 131 * (bed // 2), row))
    slabs += 0.45 * np.floor(0.8 * stretched(size, 24, 15, 5))
    across, down = slopes(blur(slabs + 1.2 * tones[bed], 1.1), 1)
    tone = tones[bed] + 0.04 * grain + 0.035 * slabs + 0.012 * tileable_noise(size, 60, 300, 6)
    colour = ramp(tone, stone) * (1 + np.clip(0.6 * across + 1.1 * down, -0.4, 0.2))[..., None]

    below = np.min([np.where(height < ledge + 3, ledge + 3 - height, 999) for ledge in LEDGES], axis=0)
    runs = stretched(size, 70, 2, 7) + 0.9 * stretched(size, 7, 3, 8)
    colour = mix(colour, stain, 0.55 * smoothstep(0.2, 1.6, runs - below / 22))
    colour = mix(colour, rgb(110, 108, 72), 0.6 * smoothstep(5, 0, level + 1.5 * runs))
    reach = 2.6 + 3.6 * stretched(size, 7, 5, 9) + 1.9 * stretched(size, 60, 4, 10)
    creeper = smoothstep(0, 0.4, reach - below + 0.8 * tileable_noise(size, 70, 150, 11))
    colour *= 1 - 0.4 * blur(np.roll(creeper, 6, 0), 2)[..., None]
    return mix(colour, ramp(foliage(size, 60, 12) + 0.16 - below / 60, LEAVES), creeper)


def turf() -> tuple[Array, Array]:
    """Return grass with thickets and bare red earth, and its height."""
    size = 512
    patches = tileable_noise(size, 3, 40, 21, 1.3)
    blades = tileable_noise(size, 70, 220, 22, 0.4)
    colour = ramp(0.74 + 0.07 * patches + 0.06 * blades, LEAVES)
    colour = mix(colour, rgb(226, 164, 100) * (1 + 0.03 * blades[..., None]),
                 smoothstep(0.9, 1.4, patches + 0.25 * blades))
    thicket = smoothstep(0.9, 1.1, 0.8 * tileable_noise(size, 9, 30, 23) - 0.5 * patches + 0.15 * blades)
    colour *= 1 - 0.3 * blur(np.roll(thicket, 3, 1), 1.5)[..., None]
    return mix(colour, ramp(foliage(size, 40, 24) + 0.08, LEAVES),
               thicket), blur(thicket, 2) * 0.3 + 0.01 * blades


def river() -> Array:
    """Return ripples under a net of light. The look's tints deepen it."""
    size = 512
    swell = tileable_noise(size, 5, 26, 33, 1.0) + 0.25 * tileable_noise(size, 30, 70, 34)
    net = np.exp(-(tileable_noise(size, 7, 17, 31) / 0.22) ** 2) * smoothstep(
        -1.2, 0.8, tileable_noise(size, 3, 9, 32))
    colour = ramp(smoothstep(-0.7, -0.5, swell) + smoothstep(0.5, 0.7, swell),
                  ((0, (84, 196, 206)), (1, (120, 220, 216)), (2, (170, 240, 226))))
    return mix(colour, rgb(255, 255, 255), smoothstep(0.3, 0.7, net))


def foam() -> Array:
    """Return white water, which runs down the picture."""
    tone = 0.6 + 0.2 * stretched(256, 22, 2.5, 41) + 0.13 * stretched(256, 50, 14, 42)
    return ramp(tone, ((0, (56, 178, 196)), (0.35, (140, 222, 228)), (0.6, (226, 248, 250)),
                       (0.8, (255, 255, 255))))


def ware(name: str) -> Array:
    """Return one cell of the towns' picture, pale for a panel's colour to paint."""
    y, x = (np.mgrid[:2 * CELL, :2 * CELL] + 0.5) / (2 * CELL)
    colour = np.ones(x.shape + (3, )) * (0.97 + 0.012 * tileable_noise(2 * CELL, 4, 60, 51))[..., None]
    if name == "frond":
        rib = np.abs(x - 0.5)
        return shrink(colour * (0.8 + 0.2 * np.sign(np.sin((y + 0.35 * rib) * 56)) * (rib > 0.05))[..., None],
                      2)
    if name == "cloth":
        return shrink(mix(colour, rgb(226, 92, 44), x * 3.5 % 1 < 0.5), 2)
    if name == "planks":
        return shrink(
            colour * np.where(y * 7 % 1 < 0.16, 0.4, 0.8 + 0.2 * (np.floor(y * 7) * 0.62 % 1))[..., None], 2)
    openings = {
        "door": ((0.32, 0.5, 0.13, 1), (0.72, 0.45, 0.08, 0.66)),
        "windows": ((0.24, 0.46, 0.08, 0.7), (0.5, 0.46, 0.08, 0.7), (0.76, 0.46, 0.08, 0.7)),
        "arcade": ((0.29, 0.5, 0.15, 1), (0.71, 0.5, 0.15, 1)),
        "balcony": ((0.5, 0.44, 0.17, 0.8), )
    }
    for middle, spring, half, sill in openings.get(name, ()):
        edge = np.maximum(np.hypot(x - middle, np.minimum(y - spring, 0)) - half, y - sill)
        colour = mix(mix(colour, rgb(44, 132, 214), edge < 0.035), rgb(56, 52, 92), edge < 0)
    if name == "balcony":
        colour = mix(colour, rgb(150, 92, 54), (abs(x - 0.5) < 0.32) & (abs(y - 0.75) < 0.1) &
                     ((x * 12 % 1 < 0.45) | (abs(y - 0.75) > 0.07)))
    if name in openings:
        colour = mix(colour, rgb(206, 96, 52), y < 0.06 + 0.07 * np.abs(x * 16 % 2 - 1))
    return shrink(colour, 2)


def window(name: str) -> tuple[float, float, float, float]:
    """Return where a ware is in the towns' picture."""
    row, column = divmod(WARES.index(name), 4)
    return (column + 0.02) / 4, (row + 0.02) / 2, (column + 0.98) / 4, (row + 0.98) / 2


def main() -> None:
    """Write them all."""
    write_jpeg(f"{MODELS}/gorge_wall.jpg", wall(STONE, rgb(132, 60, 62)), 74)
    write_jpeg(f"{MODELS}/gorge_tufa.jpg", shrink(wall(TUFA, rgb(244, 192, 128)), 2), 72)
    grass, height = turf()
    write_jpeg(f"{TEXTURES}/gorge_turf.jpg", grass, 72)
    write_jpeg(f"{TEXTURES}/gorge_turf_normal.jpg", normal_map(shrink(height, 2), 0.2), 75)
    write_jpeg(f"{MODELS}/gorge_leaves.jpg", ramp(foliage(256, 16, 61) + 0.14, LEAVES), 75)
    water = river()
    write_jpeg(f"{TEXTURES}/gorge_river.jpg", water, 72)
    write_jpeg(f"{MODELS}/gorge_lake.jpg", shrink(water, 2), 75)
    write_jpeg(f"{MODELS}/gorge_foam.jpg", foam(), 78)
    write_jpeg(f"{MODELS}/gorge_wares.jpg",
               np.vstack([np.hstack([ware(name) for name in row]) for row in (WARES[:4], WARES[4:])]), 84)


if __name__ == "__main__":
    main()
