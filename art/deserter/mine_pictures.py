"""The mine's flat pictures: rock, timber, the track, signs, the caverns' floor and the glowing water."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from studio.images import (Array, blur, filtered_noise, frequencies, mix, normal_map, ramp, rgb, shrink,
                           slopes, smoothstep, tileable_noise, write_jpeg)

DATA = "games/deserter/data"
FONT = "/usr/share/fonts/truetype/play/Play-Bold.ttf"
SIZE = 512
FLOOR_M = 24  # mine.look's ground_m
# Each sign's words, ground and ink. They are rows of one sheet.
SIGNS = {
    "deep": ("No 9 DEEP", (44, 110, 96), (255, 236, 180)),
    "incline": ("INCLINE", (255, 200, 60), (50, 40, 56)),
    "danger": ("KEEP OUT", (255, 200, 60), (50, 40, 56)),
    "powder": ("POWDER", (232, 96, 30), (255, 246, 220))
}


def window(name: str) -> Array:
    """Return where a sign is on the sheet."""
    row = list(SIGNS).index(name)
    return np.array([0, row + 0.02, len(SIGNS), row + 0.98]) / len(SIGNS)


def _cells(across: int, down: int, seed: int) -> tuple[Array, Array, Array]:
    """Return, for tileable stones, each pixel's distance from a crack, its stone's luck, and its tilt."""
    dice = np.random.RandomState(seed)
    seeds, luck = dice.uniform(0.1, 0.9, (down, across, 2)), dice.uniform(-1, 1, (down, across, 3))
    y, x = np.mgrid[:SIZE, :SIZE] / SIZE * np.array([down, across])[:, None, None]
    found = []
    for i, j in np.ndindex(3, 3):
        row, column = y.astype(int) + i - 1, x.astype(int) + j - 1
        own, (u, v) = luck[row % down, column % across], seeds[row % down, column % across].transpose(2, 0, 1)
        u, v = column + u - x, row + v - y
        found.append([np.hypot(u, v), own[..., 0], u * own[..., 1] + v * (0.6 + own[..., 2])])
    layers = np.array(found)
    first, second = np.take_along_axis(layers, np.argsort(layers[:, :1], 0)[:2], 0)
    return second[0] - first[0], first[1], first[2]


def rock() -> Array:
    """Return hewn facets, with dark cracks and specks of ore."""
    crack, luck, tilt = _cells(5, 8, 1)
    _, chip, _ = _cells(15, 22, 2)
    tone = 0.76 + 0.11 * luck + 0.15 * tilt + 0.045 * chip
    tone += 0.1 * smoothstep(0.13, 0.07, crack) - 0.42 * smoothstep(0.06, 0.025, crack)
    ore = smoothstep(2.5, 2.8, tileable_noise(SIZE, 40, 90, 3, 0) + 0.5 * tileable_noise(SIZE, 2, 6, 4))
    return mix(mix(rgb(20, 18, 50), rgb(255, 252, 255), tone), rgb(255, 250, 220), ore)


def timber() -> Array:
    """Return grain that runs down the picture."""
    across, down = frequencies(256, 256)
    grain = filtered_noise(np.exp(-(across / 34) ** 2 - (down / 2.5) ** 2), 5).real
    return mix(rgb(110, 70, 50), rgb(255, 250, 236), 0.86 + 0.06 * grain - 0.4 * smoothstep(1.3, 1.9, grain))


def _gravel(seed: int) -> tuple[Array, Array]:
    """Return the tone and the height of trodden dust with stones in it."""
    crack, luck, tilt = _cells(30, 30, seed)
    stone = smoothstep(0.15, 0.3, crack) * (luck + 0.4 * tileable_noise(SIZE, 2, 8, seed) > 0.55)
    tone = 0.86 + 0.03 * tileable_noise(SIZE, 3, 90, seed + 1, 1) + stone * (0.3 * tilt - 0.03)
    return tone - 0.2 * np.clip(np.roll(stone, 2, 0) - stone, 0, 1), stone


def track() -> Array:
    """Return 24 m by 24 of floor, with sleepers down its middle."""
    y, x = np.mgrid[:SIZE, :SIZE] / SIZE * 24
    tone, _ = _gravel(6)
    aside, along = np.abs(x - 12 + 0.2 * np.sin(y // 2 * 5)), y % 2
    tone *= 1 - 0.14 * smoothstep(4.8, 3.6, aside) - 0.3 * (aside < 3.6) * (np.abs(along - 1.1) < 0.56)
    wood = np.tile(timber().transpose(1, 0, 2), (2, 2, 1)) * (0.86, 0.66, 0.46)
    return mix(rgb(255, 244, 228) * tone[..., None], wood, (aside < 3.5) & (np.abs(along - 1) < 0.45))


def signs() -> Array:
    """Return the sheet of signs."""
    sheet = Image.new("RGB", (SIZE, 128 * len(SIGNS)))
    pen = ImageDraw.Draw(sheet)
    for row, (words, ground, ink) in enumerate(SIGNS.values()):
        pen.rectangle((0, 128 * row, SIZE, 128 * row + 127), ground)
        pen.rectangle((8, 128 * row + 9, SIZE - 9, 128 * row + 118), outline=ink, width=6)
        pen.text((SIZE / 2, 128 * row + 64), words, ink, ImageFont.truetype(FONT, 88), "mm")
    return np.asarray(sheet) / 255


def floor() -> None:
    """Write the caverns' floor: worn slabs under drifts of gravel."""
    crack, luck, tilt = _cells(6, 6, 8)
    tone, stones = _gravel(9)
    bare = smoothstep(-0.4, 0.2, tileable_noise(SIZE, 2, 10, 11))
    tone += bare * (0.9 + 0.05 * luck + 0.08 * tilt - 0.3 * smoothstep(0.07, 0.02, crack) - tone)
    write_jpeg(f"{DATA}/textures/mine_floor.jpg", mix(rgb(40, 30, 70), rgb(200, 188, 190), tone), 78)
    height = blur(0.1 * stones * (1 - bare) + 0.12 * bare * smoothstep(0, 0.15, crack), 1.5)
    write_jpeg(f"{DATA}/textures/mine_floor_normal.jpg", normal_map(shrink(height, 2), 2 * FLOOR_M / SIZE),
               66)


def water() -> None:
    """Write water with a net of light in it."""
    net = sum(np.exp(-np.abs(tileable_noise(256, 3, 9, seed)) * 5) for seed in (12, 13))
    glint = slopes(tileable_noise(256, 4, 12, 14), 1)[0]
    write_jpeg(
        f"{DATA}/textures/mine_water.jpg",
        ramp(0.5 * net + 0.3 * glint, ((0, (20, 226, 226)), (0.5, (90, 255, 240)), (1, (220, 255, 250)))), 76)


if __name__ == "__main__":
    for picture, quality in ((rock, 72), (timber, 78), (track, 70), (signs, 50)):
        write_jpeg(f"{DATA}/models/mine_{picture.__name__}.jpg", picture(), quality)
    floor()
    water()
