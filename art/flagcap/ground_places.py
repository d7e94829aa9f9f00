"""The floors of the harbour, the caldera and the downs; the sea and the lava; and what flies over them."""

import numpy as np

from flagcap import ground
from flagcap.canvas import Canvas
from flagcap.ground import FOLDER, SIZE, dabs, write
from flagcap.ground_seasons import SPOT, litter, luck_of, write_floor
from studio import figures, images
from studio.images import Array, mix, ramp, rgb, smoothstep, tileable_noise

COBBLES = ((0, (108, 100, 94)), (0.5, (156, 146, 132)), (1, (190, 180, 160)))
SAND = ((0, (130, 118, 96)), (0.5, (168, 156, 126)), (1, (196, 186, 158)))
MARRAM = ((0, (84, 108, 80)), (0.5, (124, 142, 100)), (1, (168, 174, 124)))
ASH = ((0, (74, 70, 78)), (0.5, (106, 100, 106)), (1, (140, 134, 136)))
SCORIA = ((0, (78, 60, 62)), (0.5, (116, 92, 88)), (1, (150, 126, 114)))
HEXAGONS = ((0, (78, 76, 88)), (0.5, (120, 116, 126)), (1, (156, 150, 154)))
TURF = ((0, (74, 106, 66)), (0.5, (112, 142, 84)), (1, (164, 180, 116)))
CHALK = ((0, (118, 114, 92)), (0.5, (166, 162, 138)), (1, (206, 204, 186)))
FLINTS = ((0, (100, 104, 104)), (0.5, (144, 146, 138)), (1, (182, 180, 166)))
SEA = ((0, (18, 74, 92)), (0.5, (32, 110, 122)), (1, (84, 160, 156)))
CRUST = ((0, (30, 20, 26)), (0.45, (62, 28, 30)), (0.7, (138, 36, 22)), (0.9, (204, 74, 24)), (1, (236, 140,
                                                                                                   48)))


def _cells(columns: int, rows: int, jitter: float, seed: int, warp: float = 1) -> tuple[Array, Array, Array]:
    """Split the picture round staggered points. Return each pixel's point, its offset and its depth."""
    pitch = SIZE / np.array((columns, rows))
    luck = np.random.RandomState(seed).uniform(-jitter, jitter, (rows, columns, 2))
    spot = SPOT + warp * np.stack([tileable_noise(SIZE, 4, 24, seed + way) for way in (1, 2)], -1)
    points = []
    for step in np.ndindex(4, 3):
        cell = np.floor(spot / pitch).astype(int) + step - (2, 1)
        stagger = cell[..., 1:] % 2 * np.array((0.5, 0))
        points.append((cell + 0.5 + stagger + luck[cell[..., 1] % rows, cell[..., 0] % columns]) * pitch)
    distances = np.linalg.norm(np.array(points) - spot, axis=-1)
    middles = np.take_along_axis(np.array(points), distances.argmin(0)[None, ..., None], 0)[0]
    distances.sort(axis=0)
    return middles + 0.013, spot - middles, (distances[1] - distances[0]) / 2


def _fans() -> tuple[Array, Array, Array]:
    """The same for cobbles that are laid in overlapping fans."""
    radius = SIZE / 8
    spot = SPOT + 0.7 * tileable_noise(SIZE, 6, 40, 1)[..., None]
    hubs = np.zeros_like(spot)
    for ahead in (0, 1):
        row = np.floor(spot[..., 1] / radius) + 1 - ahead
        shift = row % 2 * radius
        hub = np.stack([np.round((spot[..., 0] - shift) / radius / 2) * 2 * radius + shift, row * radius], -1)
        hubs = np.where((np.linalg.norm(spot - hub, axis=-1) < radius)[..., None] | (ahead == 0), hub, hubs)
    offset = spot - hubs
    reach, width = np.linalg.norm(offset, axis=-1), radius / 3
    middle = (np.floor(reach / width) + 0.5) * width
    steps = np.arctan2(offset[..., 0], offset[..., 1]) * middle / width / 1.2
    bearing = (np.floor(steps) + 0.5) * width * 1.2 / middle
    middles = hubs + np.stack([np.sin(bearing), np.cos(bearing)], -1) * middle[..., None]
    depth = np.minimum(width / 2 - np.abs(reach - middle), (0.5 - np.abs(steps % 1 - 0.5)) * width * 1.2)
    return middles + 0.013, spot - middles, depth + 0.9 * (reach < radius - 3)


def _floor(name: str, colours: ground.Ramp, joints: Array, cells: tuple[Array, Array, Array],
           seed: int) -> None:
    middles, local, depth = cells
    tone = 0.52 + 0.11 * luck_of(middles, seed) - 0.1 * smoothstep(7, 2, depth) * np.tanh(local[..., 1] / 8)
    dabs(tone, 1800, 8, 0.035, seed)
    colour = ramp(tone, colours) * (1 + luck_of(middles, seed + 1)[..., None] * (0.025, 0, -0.025))
    write_floor(name, mix(colour, joints, 0.7 * smoothstep(2.4, 0.6, depth)), middles)


def _loose(colours: ground.Ramp, ripples: float, grit: int, seed: int) -> Array:
    """Sand or ash, rippled by the wind and strewn with grit."""
    across, down = images.frequencies(SIZE, SIZE)
    waves = images.filtered_noise(np.exp(-((np.hypot(across + 0.4 * down, 3 * down) - 22) / 8)**2), seed).real
    tone = 0.5 + 0.045 * tileable_noise(SIZE, 4, 20, seed, 0.8) + ripples * np.tanh(2 * waves)
    dabs(tone, 1600, 11, 0.04, seed + 1)
    dabs(tone, grit, 3, 0.2, seed + 2)
    return ramp(tone, colours)


def _chalk() -> Array:
    """A track of broken chalk. Its lumps are bold, since bare ground in shade would be a flat grey stain."""
    _, _, depth = _cells(20, 22, 0.45, 30)
    broken = smoothstep(-0.3, 0.7, tileable_noise(SIZE, 3, 9, 31))
    tone = 0.48 + 0.05 * tileable_noise(SIZE, 4, 20, 30, 0.8)
    tone += broken * (0.46 * smoothstep(1, 4, depth) - 0.28)
    dabs(tone, 1600, 11, 0.05, 32)
    dabs(tone, 900, 5, 0.3, 33)
    return ramp(tone, CHALK)


def _sea() -> Array:
    """Sixteen metres of it, with a net of light on the swell and flecks of foam."""
    _, _, depth = _cells(7, 12, 0.4, 5, 5)
    swell = tileable_noise(SIZE, 1, 6, 6)
    net = smoothstep(4, 0.5, depth) * smoothstep(-0.8, 1.2, tileable_noise(SIZE, 3, 12, 7))
    tone = 0.42 + 0.07 * swell + 0.3 * net
    dabs(tone, 1500, 12, 0.04, 8)
    return mix(ramp(tone, SEA), rgb(206, 230, 224),
               0.7 * smoothstep(0.75, 0.95, net) * smoothstep(0.2, 1, swell))


def _lava() -> Array:
    """Mostly dark crust, so that no fire or orange robe is lost against it."""
    middles, _, depth = _cells(8, 10, 0.42, 11, 4)
    _, _, fine = _cells(20, 24, 0.42, 14, 2)
    heat = smoothstep(-1.2, 1.6, tileable_noise(SIZE, 1, 4, 12))
    tone = (0.2 + 0.12 * luck_of(middles, 1) + 0.3 * heat * smoothstep(16, 0, depth) +
            0.25 * heat * smoothstep(1.8, 0.3, fine) +
            (0.3 + 0.2 * heat) * smoothstep(1.5 + 3.5 * heat, 0.3, depth))
    return ramp(tone, CRUST)


def _fliers() -> None:
    """Both are seen from above, heading up the picture."""
    canvas = Canvas(64)
    folded = np.stack([np.abs(canvas.points[..., 0]), canvas.points[..., 1]], -1)
    wings = figures.stroke(folded, [(0, 0.05), (0.42, 0.22), (0.92, -0.12)], (0.26, 0.2, 0.02))
    canvas.fill(
        figures.union(wings, figures.stroke(folded, [(0, 0.42), (0, 0.05), (0, -0.42)], (0.08, 0.2, 0.1))),
        (255, 255, 255))
    canvas.fill(np.maximum(wings, 0.7 - folded[..., 0]), (70, 74, 84))
    canvas.save("bird", behind=0.8)
    canvas = Canvas(32)
    folded = np.stack([np.abs(canvas.points[..., 0]), canvas.points[..., 1]], -1)
    canvas.fill(
        figures.union(figures.disc(folded, 0.42, (0.48, 0.28)), figures.disc(folded, 0.3, (0.34, -0.36))),
        (255, 255, 255))
    canvas.save("butterfly", behind=1)


if __name__ == "__main__":
    _floor("cobbles", COBBLES, rgb(100, 94, 84), _fans(), 1)
    _floor("hexagons", HEXAGONS, rgb(54, 46, 54), _cells(7, 8, 0.04, 2), 2)
    _floor("flints", FLINTS, rgb(96, 118, 76), _cells(9, 10, 0.4, 3), 3)
    write("sand", _loose(SAND, 0.045, 300, 21))
    write("ash", _loose(ASH, 0.04, 700, 24))
    write("scoria", _loose(SCORIA, 0, 2600, 27))
    write("chalk", _chalk())
    write("marram", ground.grass(MARRAM))
    write("turf", ground.grass(TURF))
    write("wrack", litter(500, ((214, 206, 190), (200, 170, 160), (72, 88, 60), (88, 84, 56)),
                          lambda points: figures.stroke(points, [(0, -3), (0, 2)], (2, 7)), 0, 0.5, 3))
    write("brimstone", litter(900, ((160, 156, 78), (136, 136, 76), (52, 48, 58)),
                              lambda points: figures.star(points, 5, 3.6, 3), 0, 0.7, 4))
    write("poppies", litter(900, ((176, 60, 60), (228, 226, 210), (228, 226, 210), (150, 132, 196)),
                            lambda points: figures.star(points, 4.4, 3.6, 4), 1, 0.75, 5))
    images.write_png(f"{FOLDER}/ground_sea.png", np.round(_sea() * 85) / 85)
    write("lava", _lava())
    _fliers()
