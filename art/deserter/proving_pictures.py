"""The proving ground's flat pictures: its signs, its road, its aprons and the steppe around them."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from studio.images import (Array, Colour, blur, mix, normal_map, ramp, rgb, shrink, slopes, smoothstep,
                           tileable_noise, write_jpeg)

DATA = "games/deserter/data"
FONT = "/usr/share/fonts/truetype/play/Play-Bold.ttf"
WHITE, NAVY, TEAL = (250, 246, 236), (58, 72, 112), (52, 140, 150)
ORANGE, YELLOW = (250, 116, 44), (255, 208, 64)
CELL = 256  # Pixels, as drawn; the sheet is halved afterwards.
# Each sign's left, top, right and bottom, in eighths of the sheet.
CELLS = {
    "seven": (0, 0, 2, 2), "emblem": (2, 0, 4, 2), "target": (4, 0, 6, 2), "chequer": (6, 0, 8, 2),
    "proving": (0, 2, 8, 3), "track": (0, 3, 6, 4), "range": (0, 4, 6, 5), "tunnel": (0, 5, 6, 6),
    "halt": (0, 6, 4, 8), "chevron": (6, 3, 8, 5), "panes": (4, 6, 8, 8), "louvre": (6, 5, 8, 6)
}
STEPPE_M = 26.0  # proving.look's ground_m
GRASS = ((0, (128, 160, 122)), (0.4, (172, 186, 128)), (0.7, (212, 198, 140)), (1, (228, 212, 160)))


def window(name: str) -> Array:
    """Return where a sign is on the sheet, short of its neighbours."""
    return np.array(CELLS[name]) / 8 + np.array([1, 1, -1, -1]) / 400


def _board(name: str, ground: Colour, text: str = "", ink: Colour = WHITE) -> Image.Image:
    left, top, right, bottom = CELLS[name]
    wide, tall = (right - left) * CELL, (bottom - top) * CELL
    board = Image.new("RGB", (wide, tall), tuple(ground))
    if text:
        pen = ImageDraw.Draw(board)
        pen.rectangle((16, 16, wide - 17, tall - 17), outline=tuple(ink), width=12)
        pen.text((wide / 2, tall / 2), text, tuple(ink), ImageFont.truetype(FONT, int(tall * 0.72)), "mm")
    return board


def signs() -> None:
    """Write the sheet of signs."""
    boards = {
        "seven": _board("seven", ORANGE, "07"),
        "proving": _board("proving", TEAL, "PROVING GROUND"),
        "track": _board("track", TEAL, "TEST TRACK"),
        "range": _board("range", ORANGE, "LIVE RANGE"),
        "tunnel": _board("tunnel", NAVY, "WIND TUNNEL"),
        "halt": _board("halt", ORANGE, "HALT"),
        "emblem": _board("emblem", TEAL),
        **{name: _board(name, WHITE) for name in ("target", "chequer", "chevron")},
        **{name: _board(name, NAVY) for name in ("panes", "louvre")}
    }
    pens = {name: ImageDraw.Draw(board) for name, board in boards.items()}
    for radius, colour in ((236, ORANGE), (176, WHITE), (120, ORANGE), (62, NAVY)):
        pens["target"].ellipse((256 - radius, 256 - radius, 256 + radius, 256 + radius), colour)
    pens["emblem"].ellipse((40, 40, 472, 472), outline=WHITE, width=30)
    for top, colour in ((110, YELLOW), (215, WHITE)):
        pens["emblem"].polygon([(256, top), (392, top + 130), (350, top + 176), (256, top + 84),
                                (162, top + 176), (120, top + 130)], colour)
    for left in (20, 250):
        pens["chevron"].polygon([(left, 30), (left + 110, 30), (left + 250, 256), (left + 110, 482),
                                 (left, 482), (left + 140, 256)], ORANGE)
    for x, y in ((0, 0), (256, 256)):
        pens["chequer"].rectangle((x, y, x + 256, y + 256), ORANGE)
    for column, row in np.ndindex(6, 3):
        x, y = 16 + 168 * column, 16 + 165 * row
        pens["panes"].rectangle((x, y, x + 148, y + 146),
                                (255, 236 - 12 * ((column * 5 + row) % 3), 170 - 20 * row))
    for y in range(24, 240, 44):
        pens["louvre"].rectangle((24, y, 488, y + 24), (170, 184, 204))
    sheet = Image.new("RGB", (8 * CELL, 8 * CELL))
    for name, board in boards.items():
        sheet.paste(board, (CELLS[name][0] * CELL, CELLS[name][1] * CELL))
    write_jpeg(f"{DATA}/models/proving_signs.jpg", shrink(np.asarray(sheet) / 255, 2), 72)


def _line(distance: Array, half: float) -> Array:
    return smoothstep(half + 0.025, half - 0.025, np.abs(distance))


def road() -> None:
    """Write 10 m of a road 16 m wide: a dashed line, rubber, and kerbs of orange and white."""
    y, x = np.mgrid[:512, :512] / 512
    aside, along = np.abs(x - 0.5) * 16, y * 10
    tone = 1 + 0.02 * tileable_noise(512, 3, 160, 1, 0.8)
    rubber = np.exp(-((aside - 2.3) / 0.8) ** 2) * (0.11 + 0.04 * np.sin(aside * 19))
    colour = rgb(158, 160, 174) * (tone - rubber - 0.14 * _line(along - 0.1, 0.04))[..., None]
    paint = 0.92 * smoothstep(2.6, 1.6, tileable_noise(512, 20, 120, 2))
    colour = mix(colour, rgb(*YELLOW), _line(aside, 0.2) * _line(along - 5, 2.4) * paint)
    colour = mix(colour, rgb(*WHITE), _line(aside - 5.7, 0.12) * paint)
    kerb = mix(rgb(*WHITE), rgb(*ORANGE), _line(along % 5 - 2.5, 1.25)) * tone[..., None]
    colour = mix(colour, kerb, _line(aside - 6.85, 0.55))
    write_jpeg(f"{DATA}/models/proving_road.jpg",
               mix(colour,
                   rgb(190, 184, 166) * tone[..., None], aside > 7.4), 80)


def apron() -> None:
    """Write 24 m of concrete slabs, with tar in the joints, stains, and a parking box."""
    rows, columns = np.mgrid[:512, :512]
    luck = np.random.RandomState(4).uniform(size=(4, 4))[rows // 128, columns // 128]
    tone = 0.92 + 0.09 * luck + 0.016 * tileable_noise(512, 4, 150, 3, 0.9)
    tone -= 0.12 * smoothstep(1.3, 2.4, tileable_noise(512, 5, 40, 5))
    tone *= 1 - 0.3 * (np.minimum(rows % 128, columns % 128) < 3)
    x, y = np.abs(columns / 512 - 0.5) * 24, np.abs(rows / 512 - 0.5) * 24
    corners = _line(np.maximum(x, y) - 8, 0.2) * (np.minimum(x, y) > 4.5)
    write_jpeg(f"{DATA}/models/proving_apron.jpg",
               mix(rgb(216, 210, 204) * tone[..., None], rgb(*YELLOW), 0.9 * corners), 80)


def leaves() -> None:
    """Write pale, lapping sprays of foliage."""
    y, x = np.mgrid[:128, :128] + 1.5 * np.array([tileable_noise(128, 4, 16, seed) for seed in (6, 7)])
    down = (y / 16 - 0.6 * np.abs(np.sin(np.pi * x / 16))) % 1
    write_jpeg(f"{DATA}/models/proving_leaves.jpg", mix(rgb(196, 204, 214), rgb(255, 255, 250), down ** 0.6),
               80)


def steppe() -> None:
    """Write dry grass in tufts, with bare patches, crossed by the ruts of tracked vehicles."""
    size = 1024
    y, x = np.mgrid[:size, :size] / size
    bare = smoothstep(0.5, 1.1, tileable_noise(size, 3, 40, 11, 1.4))
    ruts, cleats = np.zeros((2, size, size))
    for across, along, middle, swing in ((x, y, 0.3, 0.06), (y, x, 0.65, 0.09)):
        aside = np.abs(across - middle - swing * np.sin(2 * np.pi * along)) * STEPPE_M
        rut = smoothstep(0.5, 0.3, np.abs(aside - 1.6)) * smoothstep(-1, 0,
                                                                     np.sin(2 * np.pi * along + 1) + 0.4)
        ruts = np.maximum(ruts, rut)
        cleats += rut * np.sin(2 * np.pi * along * 52)
    bare = np.maximum(bare, ruts)
    tufts = smoothstep(0.3, 0.8, tileable_noise(size, 24, 90, 12, 0.6)) * (1 - bare)
    colour = ramp(0.62 + 0.15 * tileable_noise(size, 2, 14, 13) - 0.42 * tufts, GRASS)
    colour = mix(colour, rgb(216, 196, 164) * (1 - 0.1 * ruts + 0.05 * cleats)[..., None], 0.85 * bare)
    height = blur(0.1 * tufts - 0.06 * ruts + 0.012 * cleats, 1)
    across, down = slopes(height, STEPPE_M / size)
    colour *= 1 + np.clip(0.16 * down - 0.07 * across, -0.12, 0.12)[..., None]
    write_jpeg(f"{DATA}/textures/proving_steppe.jpg", colour, 72)
    write_jpeg(f"{DATA}/textures/proving_steppe_normal.jpg",
               normal_map(shrink(height, 2) * 0.5, 2 * STEPPE_M / size), 70)


if __name__ == "__main__":
    signs()
    road()
    apron()
    leaves()
    steppe()
