"""The dead ship's flat pictures: plating, machinery, decks, its name, and the glass it lies in."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from studio.images import (Array, blur, filtered_noise, frequencies, mix, normal_map, ramp, rgb, smoothstep,
                           tileable_noise, write_jpeg)

DATA, SIZE = "games/deserter/data", 512
FONT = "/usr/share/fonts/truetype/play/Play-Bold.ttf"
GLASS_M = 44.0  # hulks.look's ground_m
GLASS = ((0, (12, 26, 58)), (0.35, (24, 60, 92)), (0.6, (30, 126, 116)), (0.85, (84, 216, 150)),
         (1, (206, 255, 220)))
Box = tuple[int, int, int, int]


def _streaks(across_cycles: float, down_cycles: float, seed: int, size: int = SIZE) -> Array:
    across, down = frequencies(size, size)
    return filtered_noise(np.exp(-(across / across_cycles) ** 2 - (down / down_cycles) ** 2), seed).real


def _divided(box: Box, least: int, random: np.random.RandomState) -> list[Box]:
    """Return a rectangle cut into unequal plates."""
    left, top, right, bottom = box
    wide, tall = right - left, bottom - top
    if max(wide, tall) < least * random.uniform(2, 4):
        return [box]
    cut = int(max(wide, tall) * random.choice([0.375, 0.5, 0.625]))
    halves = (((left, top, left + cut, bottom), (left + cut, top, right, bottom)) if wide > tall else
              ((left, top, right, top + cut), (left, top + cut, right, bottom)))
    return [plate for half in halves for plate in _divided(half, least, random)]


def _panelled(least: int, seed: int, fittings: float) -> Array:
    """Return the tone of bevelled plates, of which a share have pipes, vents or a port."""
    random = np.random.RandomState(seed)
    tone = np.ones((SIZE, SIZE))
    for left, top, right, bottom in _divided((0, 0, SIZE, SIZE), least, random):
        wide, tall = right - left, bottom - top
        y, x = np.mgrid[:tall, :wide]
        edge = np.minimum(np.minimum(x, wide - 1 - x), np.minimum(y, tall - 1 - y))
        plate = random.uniform(0.8, 1) - 0.07 * y / tall
        out = np.hypot(x - wide / 2, y - tall / 2) / min(wide, tall)
        if random.uniform() < fittings:
            fitting = (0.3 + 0.75 * np.abs(np.sin(np.pi * (y - 9) / 17)) ** 0.7,
                       0.3 + 0.75 * np.abs(np.sin(np.pi * (x - 9) / 22)) ** 0.7,
                       np.where(y % 10 < 5, 0.42, 0.9),
                       np.select([out < 0.1, out < 0.24, out < 0.32, out < 0.35], [0.9, 0.36, 1.06, 0.6], 1))
            plate *= np.where(edge > 8, fitting[random.randint(4)], 1)
        plate *= 1 - 0.3 * ((edge > 4) & (edge < 8) & (x % 14 < 8) & (y % 14 < 8) & ((x + y) % 14 < 5))
        tone[top:bottom, left:right] = plate * np.select([edge < 2, np.minimum(x, y) < 4], [0.5, 1.1], 1)
    return blur(tone, 0.6)


def plates() -> None:
    """Write the three pale pictures of the ship, for vertex colours to paint."""
    y, x = np.mgrid[:SIZE, :SIZE]
    scorch = smoothstep(0.6, 2.2, 0.7 * _streaks(40, 3, 2) + 0.6 * tileable_noise(SIZE, 2, 30, 3))
    tread = 1 - 0.1 * ((np.abs((x + y) % 16 - 8) < 2) & ((x - y) % 16 < 9))
    for name, tone in (("plating", _panelled(40, 1, 0.14) * (1 - 0.22 * scorch)),
                       ("guts", _panelled(38, 4, 0.85)), ("deck", _panelled(64, 7, 0.16) * tread)):
        write_jpeg(f"{DATA}/models/hulks_{name}.jpg", mix(rgb(20, 32, 66), rgb(255, 255, 250), tone), 74)


def name_board() -> None:
    """Write the ship's name."""
    board = Image.new("RGB", (768, 128), (52, 92, 190))
    ImageDraw.Draw(board).text((384, 64), "HALCYON", (255, 236, 170), ImageFont.truetype(FONT, 140), "mm")
    write_jpeg(f"{DATA}/models/hulks_name.jpg", np.asarray(board) / 255, 70)


def flow() -> None:
    """Write the grain of glass that set as it flew."""
    grain = _streaks(9, 1.2, 5, 256)
    tone = 0.7 + 0.1 * grain + 0.3 * smoothstep(0.9, 1.2, grain)
    write_jpeg(f"{DATA}/models/hulks_flow.jpg", mix(rgb(0, 60, 110), rgb(255, 255, 255), tone.clip(0, 1)), 80)


def glass() -> None:
    """Write fused ground, cracked into plates, each of which mirrors its own piece of the aurora."""
    size = 768
    random = np.random.RandomState(3)
    seeds = (np.mgrid[:7, :7].reshape(2, -1).T + random.uniform(0, 1, (49, 2))) / 7
    y, x = np.mgrid[:size, :size] / size
    nearest, second, plate = np.full((size, size), 9.0), np.full((size, size), 9.0), np.zeros((size, size),
                                                                                              int)
    for index, (across, down) in enumerate(seeds):
        away = np.hypot((x - across + 0.5) % 1 - 0.5, (y - down + 0.5) % 1 - 0.5)
        second = np.minimum(second, np.maximum(nearest, away))
        plate[away < nearest] = index
        nearest = np.minimum(nearest, away)
    crack_m = (second - nearest) * GLASS_M
    shift, swirl = random.uniform(-1, 1, 49)[plate], tileable_noise(size, 1, 4, 8)
    ribbon = (2 * x + y + 0.22 * swirl + 0.14 * shift) % 1
    mirrored = smoothstep(0, 0.05, ribbon) * np.exp(-3.2 * ribbon) * (1 + 0.14 * _streaks(4, 50, 9, size))
    tone = 0.28 + 0.12 * shift + 0.68 * mirrored + 0.1 * np.exp(-crack_m / 0.7)
    colour = mix(ramp(tone, GLASS), rgb(150, 240, 210), 0.75 * smoothstep(0.16, 0.04, crack_m))
    write_jpeg(f"{DATA}/textures/hulks_glass.jpg", colour, 76)
    height = blur(0.05 * smoothstep(0, 0.6, crack_m), 1.5)[::3, ::3]
    write_jpeg(f"{DATA}/textures/hulks_glass_normal.jpg", normal_map(height, 3 * GLASS_M / size), 70)


if __name__ == "__main__":
    plates()
    name_board()
    flow()
    glass()
