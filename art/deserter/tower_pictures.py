"""The launch tower's flat pictures: its plating, windows and signs, its lights, and the cloud it is in."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from studio.images import (Array, blur, filtered_noise, frequencies, mix, normal_map, ramp, rgb, shrink,
                           slopes, smoothstep, tileable_noise, write_jpeg, write_png)

DATA = "games/deserter/data"
FONT = "/usr/share/fonts/truetype/play/Play-Bold.ttf"
WHITE, INDIGO, AMBER = (250, 248, 255), (78, 70, 170), (255, 186, 72)
CELL = 128
# Each sign's left, top, right and bottom, in eighths of the sheet.
CELLS = {"name": (0, 0, 1, 8), "pad": (1, 0, 8, 1), "hold": (1, 1, 8, 2), "star": (1, 2, 4, 5),
         "arrows": (4, 2, 7, 5), "oxygen": (1, 5, 5, 7)}
CLOUD_M = 170.0  # tower.look's ground_m
CLOUD = ((0, (150, 136, 216)), (0.45, (196, 184, 240)), (0.75, (236, 224, 248)), (1, (255, 246, 240)))
FLAME = ((0.1, (255, 255, 240)), (0.35, (255, 236, 130)), (0.6, (255, 180, 52)), (1, (250, 104, 30)))
THROAT = ((0, (104, 104, 226)), (0.3, (104, 178, 236)), (0.52, (128, 232, 214)), (0.8, (214, 255, 208)),
          (1, (250, 255, 240)))


def window(name: str) -> Array:
    """Return where a sign is on the sheet, short of its neighbours."""
    return np.array(CELLS[name]) / 8 + np.array([1, 1, -1, -1]) / 300


def signs() -> None:
    """Write the sheet of signs."""
    sheet = Image.new("RGB", (8 * CELL, 8 * CELL), INDIGO)
    pen = ImageDraw.Draw(sheet)
    font = ImageFont.truetype(FONT, 104)
    for row, letter in enumerate("DIRECTORATE"):
        pen.text((64, 58 + 91 * row), letter, WHITE, font, "mm")
    pen.text((576, 64), "LAUNCH PAD 1", WHITE, font, "mm")
    pen.text((576, 192), "NO FLYING", AMBER, font, "mm")
    pen.text((384, 768), "LOX", WHITE, ImageFont.truetype(FONT, 220), "mm")
    pen.ellipse((150, 278, 490, 618), outline=WHITE, width=20)
    pen.polygon([(320 + reach * np.sin(i * np.pi / 4), 448 + reach * np.cos(i * np.pi / 4))
                 for i, reach in enumerate((180, 50) * 4)], AMBER)
    for top in (280, 440):
        pen.polygon([(704, top), (870, top + 110), (870, top + 180), (704, top + 70), (538, top + 180),
                     (538, top + 110)], AMBER)
    write_jpeg(f"{DATA}/models/tower_signs.jpg", np.asarray(sheet) / 255, 70)


def plates() -> None:
    """Write enamelled plates, laid like bricks, with rivets and a hatch here and there."""
    y, x = np.mgrid[:512, :512]
    x = (x + 64 * (y // 64 % 2)) % 512
    luck = np.random.RandomState(8).uniform(size=(8, 4))[y // 64, x // 128]
    x, y = x % 128, y % 64
    tone = 0.9 + 0.1 * luck - 0.04 * y / 64
    tone *= np.where(np.minimum(x, y) < 2, 0.68, 1) * np.where(np.hypot(x % 16 - 8, y - 8) < 1.8, 0.8, 1)
    vent = (luck < 0.12) & (np.abs(x - 64) < 30) & (np.abs(y - 38) < 14) & (y % 7 < 4)
    write_jpeg(f"{DATA}/models/tower_plates.jpg",
               mix(rgb(60, 52, 130), rgb(255, 255, 255), tone * (1 - 0.5 * vent)), 80)


def windows() -> None:
    """Write storeys of windows, most of them lit, between ribs."""
    y, x = np.mgrid[:256, :256]
    luck = np.random.RandomState(2).uniform(size=(4, 8))[y // 64, x // 32]
    wall = rgb(112, 100, 188) * np.select([y % 64 < 5, y % 64 < 11, x % 128 < 4], [1.35, 0.8, 0.8], 1)[...,
                                                                                                       None]
    pane = ramp(luck - 0.004 * (y % 64 - 36),
                ((0.2, (76, 70, 156)), (0.3, (250, 170, 84)), (1, (255, 240, 180))))
    write_jpeg(f"{DATA}/models/tower_windows.jpg",
               mix(wall, pane, (np.abs(x % 32 - 17) < 11) & (np.abs(y % 64 - 36) < 13)), 85)


def lights() -> None:
    """Write a searchlight's beam, and what colours a billow and a flame from top to bottom."""
    down, across = np.mgrid[:64, :32] / np.array([63, 31])[:, None, None]
    alpha = 0.62 * np.sin(np.pi * across) ** 1.5 * down ** 1.3
    write_png(f"{DATA}/models/tower_beam.png",
              np.dstack([mix(rgb(190, 226, 255), rgb(255, 255, 255), down), alpha]))
    write_png(f"{DATA}/models/tower_billow.png", ramp(1.15 - 0.95 * down, CLOUD))
    write_png(f"{DATA}/models/tower_smoke.png", np.ones((4, 4, 3)))
    across, down = frequencies(128, 128)
    licks = filtered_noise(np.exp(-(across / 7) ** 2 - (down / 5) ** 2), 4).real
    write_jpeg(f"{DATA}/models/tower_flame.jpg",
               ramp(np.linspace(0, 1, 128)[:, None] ** 0.55 + 0.13 * licks, FLAME), 88)


def throat() -> None:
    """Write the wormhole's wall: currents that run down the picture, with bright threads and sparks."""
    across, down = frequencies(512, 512)
    currents, threads = (filtered_noise(np.exp(-((across + down) / fine) ** 2 - (down / long) ** 2),
                                        5 + fine).real for fine, long in ((9, 2.2), (20, 2.6)))
    glow = 0.42 + 0.17 * currents + 0.4 * np.exp(-(threads / 0.16) ** 2) * smoothstep(-0.6, 1, currents)
    glow += smoothstep(3, 3.5, tileable_noise(512, 40, 90, 6, 0))
    write_jpeg(f"{DATA}/models/tower_throat.jpg", ramp(glow, THROAT), 85)


def cloud() -> None:
    """Write the top of the cloud: billows upon billows, lit from the left."""
    size, random = 1024, np.random.RandomState(6)
    height = np.zeros((size, size))
    for count, least, most in ((70, 70, 130), (420, 24, 52), (1500, 8, 19)):
        under = height.copy()
        for row, column, radius in random.randint((0, 0, least), (size, size, most), (count, 3)):
            steps = np.arange(-radius, radius + 1)
            patch = np.ix_((row + steps) % size, (column + steps) % size)
            dome = np.sqrt(np.maximum(radius ** 2 - steps ** 2 - steps[:, None] ** 2, 0))
            top = np.where(dome > 0, under[row, column] + 0.6 * dome - 0.25 * radius, 0)
            height[patch] = np.maximum(height[patch], top)
    height = blur(height, 2.5)
    across, _ = slopes(height, 1)
    light = 0.66 + 0.28 * np.tanh(1.6 * across) + 0.022 * (height - blur(height, 22))
    write_jpeg(f"{DATA}/textures/tower_cloud.jpg", ramp(light, CLOUD), 80)
    write_jpeg(f"{DATA}/textures/tower_cloud_normal.jpg",
               normal_map(shrink(height, 4) * 0.05, 4 * CLOUD_M / size), 75)


if __name__ == "__main__":
    for picture in (signs, plates, windows, lights, throat, cloud):
        picture()
