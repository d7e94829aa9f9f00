"""The pipeline's pictures: riveted plate, signs, railway track and red sand."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from deserter import sand
from studio.images import (Array, blur, filtered_noise, frequencies, mix, normal_map, ramp, rgb, shrink,
                           slopes, smoothstep, tileable_noise, write_jpeg)

DATA = "games/deserter/data"
FONT = "/usr/share/fonts/truetype/play/Play-Bold.ttf"
CREAM, RED, BLUE, GOLD = (255, 250, 236), (214, 44, 30), (44, 86, 170), (255, 200, 48)
# Each sign's top and bottom on the sheet, its ground, its ink and its words.
BOARDS = {
    "oil": (0, 96, RED, CREAM, "DIRECTORATE OIL"),
    "flame": (96, 192, GOLD, RED, "NO NAKED FLAME"),
    "line": (192, 288, BLUE, CREAM, "TRUNK LINE 9"),
    "fuel": (288, 480, CREAM, RED, "FUEL")
}
SHEET = (768, 480)
SAND_M = 22.0  # pipeline.look's ground_m
SAND = ((-1, (198, 104, 52)), (-0.4, (220, 126, 60)), (0, (232, 142, 68)), (0.5, (240, 156, 80)),
        (1, (250, 180, 104)))


def window(name: str) -> Array:
    """Return where a sign is on the sheet, short of its neighbours."""
    return np.array([0, (BOARDS[name][0] + 2) / SHEET[1], 1, (BOARDS[name][1] - 2) / SHEET[1]])


def signs() -> None:
    """Write the sheet of signs."""
    sheet = Image.new("RGB", SHEET)
    pen = ImageDraw.Draw(sheet)
    for top, bottom, ground, ink, words in BOARDS.values():
        pen.rectangle((0, top, SHEET[0], bottom), ground)
        pen.rectangle((8, top + 8, SHEET[0] - 9, bottom - 9), outline=ink, width=4)
        pen.text((SHEET[0] / 2, (top + bottom) / 2), words, ink,
                 ImageFont.truetype(FONT, int((bottom - top) * 0.78)), "mm")
    for x in (100, SHEET[0] - 100):
        pen.polygon([(x + 8, 314), (x + 44, 394), (x - 44, 394), (x - 26, 346), (x - 14, 366)], RED)
        pen.ellipse((x - 46, 362, x + 46, 454), RED)
        pen.polygon([(x, 376), (x + 20, 418), (x, 442), (x - 20, 418)], GOLD)
    write_jpeg(f"{DATA}/models/pipeline_signs.jpg", np.asarray(sheet) / 255, 78)


def plate() -> None:
    """Write pale plates, laid like bricks, with rivets and with oil weeping from their seams."""
    rows, columns = np.mgrid[:512, :512]
    columns = (columns + rows // 128 % 2 * 128) % 512
    x, y = columns % 256, rows % 128
    tone = 0.92 + 0.08 * np.random.RandomState(2).uniform(size=(4, 2))[rows // 128, columns // 256]
    tone *= np.select([np.minimum(x, y) < 3, np.minimum(x, y) < 6], [0.66, 1.04], 1)
    rivet = np.minimum(np.hypot(x % 21.33 - 11, y - 14), np.hypot(x - 14, y % 21.33 - 14))
    tone *= 1 - 0.3 * smoothstep(4.4, 3, rivet)
    across, down = frequencies(512, 512)
    runs = filtered_noise(np.exp(-(across / 40) ** 2 - (down / 3) ** 2), 4).real
    oil = smoothstep(0.5, 1.8, runs + 0.4 * tileable_noise(512, 3, 30, 5)) * np.exp(-(127 - y) / 60)
    write_jpeg(f"{DATA}/models/pipeline_plate.jpg",
               mix(mix(rgb(50, 54, 84), rgb(255, 255, 255), tone), rgb(150, 104, 70), 0.55 * oil), 78)


def track() -> None:
    """Write 10 m of sleepers on ballast, with sand drifting in from the sides."""
    y, x = np.mgrid[:256, :256] / 256
    aside = np.abs(x - 0.5)
    colour = rgb(206, 190, 176) * (1 + 0.07 * tileable_noise(256, 30, 100, 1, 0.3))[..., None]
    colour *= 1 - 0.3 * ((y * 4 % 1 < 0.5) & (aside < 0.36))[..., None]
    colour = mix(colour, rgb(134, 96, 72), (y * 4 % 1 < 0.4) & (aside < 0.35))
    drift = smoothstep(0.38, 0.46, aside + 0.025 * tileable_noise(256, 2, 20, 3))
    write_jpeg(f"{DATA}/models/pipeline_track.jpg", mix(colour, rgb(*SAND[2][1]), drift), 76)


def red_sand() -> None:
    """Write long ripples, with dark grains gathered in their troughs."""
    phase, strength = sand.wave_train(np.array([9.0, -15.0]), 3.5, 3.0, 41)
    patches = 0.4 + 0.6 * smoothstep(-1.4, 0.6, tileable_noise(sand.CANVAS, 2, 5, 42))
    ripples = sand.profile(phase) * strength * patches
    height = blur(0.11 * ripples, 1.5)
    across, down = slopes(height, SAND_M / sand.CANVAS)
    light = shrink(1.5 * across - 1.7 * down + 0.6 * ripples, 2)
    light += np.random.RandomState(1).normal(0, 0.06, light.shape)
    write_jpeg(f"{DATA}/textures/pipeline_sand.jpg", ramp(light, SAND), 86)
    write_jpeg(f"{DATA}/textures/pipeline_sand_normal.jpg",
               normal_map(0.4 * shrink(height, 2), SAND_M / sand.SIZE), 76)


if __name__ == "__main__":
    for picture in (signs, plate, track, red_sand):
        picture()
