"""Seamless ground textures of 8 m each. Nothing in them is large enough to reveal the tiling."""

from typing import Sequence

import numpy as np

from flagcap import seasons
from studio import figures, images
from studio.images import Array, mix, ramp, smoothstep, tileable_noise

Ramp = Sequence[tuple[float, tuple[int, int, int]]]
SIZE = 512
FOLDER = "games/flagcap/data/textures"
GRASS = ((0, (58, 88, 54)), (0.5, (92, 120, 66)), (1, (140, 156, 84)))
DIRT = ((0, (88, 76, 62)), (0.5, (124, 108, 84)), (1, (160, 144, 114)))
SLABS = ((0, (92, 84, 80)), (0.5, (136, 127, 116)), (1, (174, 162, 144)))
PAVING_CELLS = 16
PAVING_SEED = 8


def patch(centre: Array, radius: int) -> tuple[tuple[Array, Array], Array]:
    """Return the index of the pixels around a spot, wrapping at the edges, and their offsets with y up."""
    steps = np.arange(-radius, radius + 1)
    column, row = centre.astype(int)
    across, down = np.meshgrid(steps, steps)
    return ((row + down) % SIZE, (column + across) % SIZE), np.stack([across, -down], -1) - centre % 1


def dabs(tone: Array, count: int, radius: int, spread: float, seed: int) -> None:
    """Break smooth tone into flat oval brush marks."""
    random = np.random.RandomState(seed)
    under = tone.copy()
    for centre in random.uniform(0, SIZE, (count, 2)):
        index, offset = patch(centre, radius + 2)
        oval = figures.rotated(offset, random.normal(0, 25)) * (1, 1.7)
        cover = smoothstep(1.5, -1.5, figures.disc(oval, radius * random.uniform(0.5, 1))) * 0.7
        tone[index] += (under[index].mean() + random.normal(0, spread) - tone[index]) * cover


def grass(colours: Ramp = GRASS) -> Array:
    """Soft patches of turf with small tufts."""
    random = np.random.RandomState(1)
    tone = 0.48 + 0.028 * tileable_noise(SIZE, 7, 18, 1, 0.8)
    dabs(tone, 2600, 11, 0.045, 2)
    for centre in random.uniform(0, SIZE, (1700, 2)):
        index, offset = patch(centre, 14)
        height, lean, light = random.uniform(7, 13), random.normal(0, 14), random.uniform(-0.1, 0.24)
        tone[index] -= 0.06 * smoothstep(7, 1, figures.disc(offset * (1, 1.6), 0, (0, -1)))
        blades = figures.union(*(
            figures.stroke(offset, [(side * 2, 0), figures.polar(height - abs(side), lean + side * 34)],
                           (3, 0.5))
            for side in (-1, 0, 1)))
        tone[index] += smoothstep(0.7, -0.7, blades) * light * (0.4 + offset[..., 1] / height)
    hue = tileable_noise(SIZE, 8, 18, 3, 0.6)
    return ramp(tone, colours) * (1 + hue[..., None] * (0.022, 0.003, -0.012))


def dirt() -> Array:
    """Trodden earth with a scatter of pebbles."""
    random = np.random.RandomState(4)
    tone = 0.5 + 0.04 * tileable_noise(SIZE, 5, 24, 5, 0.8)
    dabs(tone, 2200, 13, 0.05, 6)
    dabs(tone, 2000, 4, 0.05, 7)
    pebbles = np.zeros((SIZE, SIZE))
    for centre in random.uniform(0, SIZE, (300, 2)):
        index, offset = patch(centre, 10)
        radius = 1.6 + 4 * random.uniform() ** 3
        oval = figures.rotated(offset, random.uniform(-50, 50)) * (1, 1.35)
        cover = smoothstep(0.7, -0.7, figures.disc(oval, radius))
        tone[index] -= 0.16 * smoothstep(2, -1, figures.disc(oval, radius, (0, -1.3)))
        tone[index] += (0.62 + 0.14 * offset[..., 1] / radius - tone[index]) * cover
        pebbles[index] = np.maximum(pebbles[index], cover)
    return mix(ramp(tone, DIRT), ramp(tone, SLABS), pebbles * 0.7)


def _flagstones(random: np.random.RandomState) -> Array:
    """Tile a wrapping grid with mixed rectangles; return each cell's column, row, width and height."""
    cells = np.zeros((PAVING_CELLS, PAVING_CELLS, 4), int)
    for sizes, tries in ((((3, 2), (2, 3), (2, 2), (3, 3)), 1), (((2, 2),), 1), (((2, 1), (1, 2)), 2),
                         (((1, 1),), 1)):
        for place in np.tile(random.permutation(PAVING_CELLS ** 2), tries):
            row, column = divmod(place, PAVING_CELLS)
            wide, tall = sizes[random.randint(len(sizes))]
            index = np.ix_((row + np.arange(tall)) % PAVING_CELLS, (column + np.arange(wide)) % PAVING_CELLS)
            if not cells[index].any():
                cells[index] = column, row, wide, tall
    return cells


def _laid(random: np.random.RandomState) -> tuple[Array, Array]:
    """Return each pixel's place, nudged so that no joint is straight, and the flagstone that it is on."""
    down, across = np.mgrid[:SIZE, :SIZE]
    spot = np.stack([across + 1.1 * tileable_noise(SIZE, 6, 40, 9),
                     down + 1.1 * tileable_noise(SIZE, 6, 40, 10)], -1)
    place = (spot // (SIZE / PAVING_CELLS)).astype(int) % PAVING_CELLS
    return spot, _flagstones(random)[place[..., 1], place[..., 0]]


def flagstones() -> Array:
    """Not for show: red and green are the middle of the stone under each pixel, in 256ths of the picture.

    The game ends its paving stone by stone with this.
    """
    _, stone = _laid(np.random.RandomState(PAVING_SEED))
    middle = (stone[..., :2] + stone[..., 2:] / 2) * 256 / PAVING_CELLS % 256
    return np.dstack([middle, np.zeros((SIZE, SIZE))]) / 255


def paving() -> Array:
    """Worn flagstones with moss in their joints."""
    random = np.random.RandomState(PAVING_SEED)
    cell = SIZE / PAVING_CELLS
    spot, stone = _laid(random)
    luck = random.uniform(-1, 1, (PAVING_CELLS, PAVING_CELLS, 5))[stone[..., 0], stone[..., 1]]
    half = stone[..., 2:] * cell / 2
    local = (spot - stone[..., :2] * cell) % SIZE - half
    rounding = 7 + 3 * luck[..., 4]
    beyond = np.abs(local) - half + rounding[..., None]
    depth = rounding - np.linalg.norm(np.maximum(beyond, 0), axis=-1) - np.minimum(beyond.max(axis=-1), 0)
    depth -= 2.5 * smoothstep(1, 2.2, tileable_noise(SIZE, 20, 60, 11))

    wear = np.zeros((SIZE, SIZE))
    dabs(wear, 2400, 9, 0.04, 12)
    tone = 0.5 + 0.065 * luck[..., 0] + wear + 0.03 * (local / half * luck[..., 1:3]).sum(-1)
    tone += smoothstep(6, 2.5, depth) * (0.03 - 0.09 * local[..., 1] / half[..., 1])
    fracture = np.abs((local * images.normalised(luck[..., 1:3])).sum(-1)
                      + 1.6 * tileable_noise(SIZE, 12, 70, 13))
    tone -= 0.17 * smoothstep(1.4, 0.3, fracture) * (luck[..., 3] > 0.68)
    colour = ramp(tone, SLABS) * (1 + luck[..., 3:4] * (0.018, 0, -0.022))
    colour = mix(colour, images.rgb(82, 78, 70), smoothstep(2.4, 0.6, depth) * 0.8)
    fuzz = tileable_noise(SIZE, 50, 140, 14, 0.5)
    growth = 2.3 * tileable_noise(SIZE, 6, 18, 15, 0.6) + 0.8 * fuzz - 0.3 - depth
    return mix(colour, ramp(0.42 + 0.07 * fuzz, GRASS),
               0.7 * smoothstep(-1, 1, growth) + 0.15 * smoothstep(-7, 0, growth))


def write(name: str, picture: Array) -> None:
    """Save a picture of the ground."""
    images.write_png(f"{FOLDER}/ground_{name}.png", seasons.rounded(picture))


if __name__ == "__main__":
    write("grass", grass())
    write("paving", paving())
    write("dirt", dirt())
    images.write_png(f"{FOLDER}/ground_paving_stones.png", flagstones())
