"""The canyon's cliffs: tiers of buttresses on skirts of scree. Stood shoulder to shoulder, they make walls.

All three have their ledges at the same heights, so that the strata run on from one to the next.
"""

from dataclasses import replace
from typing import Sequence

import numpy as np

from deserter.strata import DEPTH, METRES
from studio import tiled
from studio.images import Array
from studio.loft import Solid, circle

SKINS = {
    "rock": tiled.Skin("strata.jpg", "strata_normal.jpg", METRES, bedded=True, on_top="scree"),
    "scree": tiled.Skin("scree.jpg", metres=(26, 26))
}
SHADE = tiled.Shade(reach=16, crevice=(0.42, 0.28, 0.4), depth=DEPTH, hollow=True)
# The foot and the top of each tier's cliff. Scree fills the gaps between them.
TIERS = ((6.0, 23.0), (27.0, 54.0), (57.0, 68.0))


def prism(outline: Array, centre: Array, rows: Sequence[Sequence[float]], tone: float, hull: str) -> Solid:
    """Return an upright solid with an outline at each row's height and scale."""
    rings = [np.column_stack([centre + outline * scale, np.full(len(outline), z)]) for z, scale in rows]
    return Solid(np.array(rings), np.array([tone, tone ** 1.15, tone ** 1.2]), hull=hull, roundness=0.2)


def ragged(random: np.random.RandomState, sides: int, radii: Sequence[float], roughness: float) -> Array:
    """Return an irregular polygon."""
    angles = (np.arange(sides) + random.uniform(-0.25, 0.25, sides) + random.uniform()) * 2 * np.pi / sides
    reach = random.uniform(1 - roughness, 1, (sides, 1))
    return np.column_stack([np.cos(angles), np.sin(angles)]) * reach * radii


def buttress(random: np.random.RandomState, centre: Array, radius: float, foot: float, top: float,
             hull: str) -> list[Solid]:
    """Return a column for each level of detail. The finer is undercut below its cap."""
    outline, tone = ragged(random, 6, (radius, radius), 0.16), random.uniform(0.86, 1)
    neck = top - min(0.24 * (top - foot), 5.5) * random.uniform(0.8, 1.2)
    fine = [(foot - 5, 1.14), (neck - 1.6, 0.88), (neck, 1.0), (top - 1.1, 0.97), (top, 0.8)]
    slope = random.normal(0, 0.07, 2)
    columns = [
        replace(prism(outline, centre, fine, tone, hull), lods=(0, )),
        replace(prism(outline, centre, [(foot - 5, 1.1), (top - 0.3, 0.9)], tone, hull), lods=(1, ))
    ]
    for column in columns:
        column.rings[1:, :, 2] += outline @ slope
    return columns


def tier(random: np.random.RandomState, level: int, centre: Sequence[float], radii: Sequence[float],
         girth: float) -> list[Solid]:
    """Return a core, the buttresses about `girth` in radius around it, and the scree that they stand in."""
    foot, top = TIERS[level]
    middle, size = np.array(centre), np.array(radii)
    solids = [prism(circle(10) * (size - girth * 0.75), middle, [(foot - 5, 1), (top - 0.8, 1)], 0.9, "")]
    count = round(np.pi * (size - girth).sum() / (girth * 1.42))
    for index, way in enumerate(circle(count)):
        radius = girth * random.uniform(0.8, 1.25)
        stunted = index % 4 == 1 and random.uniform() < 0.8
        height = foot + (top - foot) * random.uniform(0.5, 0.72) if stunted else top + random.normal(0, 1.1)
        place = middle + way * (size - radius * (0.5 if stunted else random.uniform(0.8, 1.3)))
        solids += buttress(random, place, radius * (0.8 if stunted else 1), foot, height,
                           f"tier {level}, side {index * 4 // count}")
    # The hulls of the four sides meet in the middle.
    solids += [
        replace(prism(circle(4), middle, [(foot - 5, 1), (top - 0.8, 1)], 1, f"tier {level}, side {side}"),
                lods=()) for side in range(4)
    ]
    below = TIERS[level - 1][1] - 1.5 if level else -DEPTH
    outline = ragged(random, 18, (1, 1), 0.05)
    spread = [(below, 3.5), (foot + 3, -girth * 0.9)] if level else [(below, 15), (0, 7), (4, 2),
                                                                     (foot + 5, -girth)]
    rings = np.array(
        [np.column_stack([middle + outline * (size + out), np.full(18, z)]) for z, out in spread])
    rings[1:, :, 2] += random.uniform(-1.3, 1.3, 18)
    return solids + [Solid(rings, np.ones(3), hull=f"scree {level}", roundness=0.8)]


def fallen(random: np.random.RandomState, radii: Sequence[float]) -> list[Solid]:
    """Return blocks that lie on the lowest scree."""
    blocks = []
    for way in ragged(random, 9, (1, 1), 0):
        size = random.uniform(1.8, 3.6)
        block = prism(ragged(random, 5, (size, size * 0.8), 0.2), np.zeros(2), [(-size, 0.9),
                                                                                (size * 0.55, 1),
                                                                                (size * 0.85, 0.7)], 1, "")
        place = way * (np.array(radii) + random.uniform(2, 5))
        blocks.append(block.placed((*place, 2.2), tuple(random.uniform(-22, 22, 3))).detail())
    return blocks


# Each cliff's tiers: the centre, the radii and the girth of the buttresses.
CLIFFS = {
    "cliff_wall": (((0, 0), (44, 41), 8.0), ((1, 0), (37, 33), 8.5), ((-4, 2), (24, 21), 7.0)),
    "cliff_steps": (((0, 0), (45, 40), 7.5), ((-8, 1), (29, 27), 7.5)),
    "cliff_tower": (((0, 0), (42, 42), 8.5), ((2, -3), (25, 22), 6.0), ((3, -3), (15, 13), 5.0)),
}


def main() -> None:
    """Write the three cliffs."""
    for seed, (name, tiers) in enumerate(CLIFFS.items()):
        random = np.random.RandomState(seed + 3)
        solids = [solid for level, shape in enumerate(tiers) for solid in tier(random, level, *shape)]
        if name != "cliff_wall":
            solids += buttress(random, np.array([30.0, 12.0]), 4.4, 22, 47 + 4 * seed, "pinnacle")
        tiled.model(__file__, "deserter", name, solids + fallen(random, tiers[0][1]), SKINS, SHADE)


if __name__ == "__main__":
    main()
