"""The mine's three caverns, each one model that starts at its mouth, and the rock that stands in them."""

from dataclasses import dataclass, replace

import numpy as np

from deserter.mine_kit import (AMBER_LIGHT, AQUA, AQUA_LIGHT, OLD_WOOD, ROCK, VIOLET, VIOLET_LIGHT, WOOD,
                               Lamp, crystals, export, hollow, lantern, lump, pole, spike)
from deserter.mine_ways import BURROW, GALLERY
from deserter.works_kit import arc, box, placed, rod
from studio.images import Array, solid_noise
from studio.loft import Solid, lathe

COLUMNS, END_M = 21, 46


@dataclass
class Cavern:
    """Its size, and the ways in and out. Its floor is the land, at `floor` below the way in."""

    length: float
    left: float
    right: float
    high: float
    floor: float
    way_in: Array
    way_out: Array

    def passages(self) -> list[list[tuple[float, float, float, float]]]:
        """Return the ways through its two mouths."""
        return [[(0, y, z, 9), (0, y - END_M, z, 9)]
                for y, z in ((4, 6), (END_M - self.length, 6 - self.floor))]

    def grid(self, seed: int) -> Array:
        """Return its rock, ring by ring."""
        body = arc((self.left + self.right) / 2, self.high, COLUMNS - 1, -8, 188) + (
            (self.left - self.right) / 2, 4 - self.floor)
        ends = np.array([0, 1.5, 5, 12, 25])
        rings = []
        for along in (*ends, *np.linspace(END_M, self.length - END_M,
                                          int(self.length / 22) - 3), *(self.length - ends[::-1])):
            mouth = self.way_in if along < self.length / 2 else self.way_out - (0, self.floor)
            mouth = np.column_stack([
                np.interp(np.linspace(0,
                                      len(mouth) - 1, COLUMNS), range(len(mouth)), axis) for axis in mouth.T
            ])
            share = np.sqrt(1 - max(1 - min(along, self.length - along) / END_M, 0) ** 2)
            ring = np.insert(mouth + (body - mouth) * share, 1, -along, axis=1)
            ring += share * np.column_stack([solid_noise(ring / 19, seed + i) for i in range(3)]) * (9, 4, 9)
            ring[(0, -1), 2] = -self.floor - 9
            rings.append(ring)
        return np.array(rings)


def stalactites(grid: Array, count: int, dice: np.random.RandomState) -> list[Solid]:
    """Return cones that hang from the roof."""
    roots = grid[dice.randint(4, len(grid) - 4, count), dice.randint(5, COLUMNS - 5, count)]
    return [
        spike(root, (0, 0, -long), ((-0.25, long * 0.32), (0.3, long * 0.14), (1, 0.1)), ROCK, "rock")
        for root, long in zip(roots, dice.uniform(9, 24, count))
    ]


def seams(grid: Array, count: int, size: float,
          dice: np.random.RandomState) -> tuple[list[Solid], list[Lamp]]:
    """Return crystals that grow from the walls and the roof, and their light."""
    solids, lamps = [], []
    for i, row in enumerate(np.linspace(3, len(grid) - 3, count).astype(int)):
        root = grid[row, 2 + i * 7 % (COLUMNS - 4)]
        way = grid[np.clip(row, 7, len(grid) - 8)].mean(0) - root
        solids += crystals(root, way, size * dice.uniform(0.6, 1.2), 3, dice, VIOLET if i % 4 else AQUA)
        lamps.append(Lamp(root + way * 0.12, VIOLET_LIGHT if i % 4 else AQUA_LIGHT, size * 2.3))
    return solids, lamps


def staging(storeys: int) -> list[Solid]:
    """Return timber platforms, one above another, with a lantern on each."""
    top = storeys * 10
    solids = [
        pole((x, y, -1), (x * 0.8, y * 0.8, top + 3), 0.6, WOOD, storeys) for x in (-5, 5) for y in (-5, 5)
    ]
    for storey in range(storeys):
        z, side = 10 * storey + 10, (-1) ** storey
        solids += [
            box((0, 0, z), (6.6, 6.6, 0.45), OLD_WOOD), *lantern((5 * side, 6.6, z - 2), 1.7),
            rod((4.6 * side, 4.8, z - 10), (-4.4 * side, 4.6, z), 0.5, WOOD),
            *(rod((x, 4.6 * side, z - 10), (x, -4.4 * side, z), 0.5, WOOD) for x in (-4.6, 4.6))
        ]
    return solids


def stope() -> None:
    """Write the worked cavern, whose walls are hung with lamps."""
    dice = np.random.RandomState(1)
    cavern = Cavern(330, 112, 62, 80, 0, GALLERY, GALLERY)
    grid = cavern.grid(1)
    solids, lamps = seams(grid, 9, 14, dice)
    for x, y, storeys in ((-44, -50, 3), (-48, -215, 4), (-32, -305, 4), (34, -316, 3), (88, -280, 3),
                          (92, -170, 3), (40, -60, 4), (84, -90, 2), (-22, -250, 2)):
        solids += placed(staging(storeys), (x, y, 0))
        lamps.append(Lamp((x, y + 9, storeys * 6), AMBER_LIGHT, 62))
    for y in (-85, -235, -290):
        wire: list[Array] = [
            np.array([25 + 75 * t, y + 14 * t, 24 + 22 * t * t]) for t in np.linspace(-1, 1, 11)
        ]
        solids += [rod(a, b, 0.2, OLD_WOOD) for a, b in zip(wire, wire[1:])]
        solids += [part for place in wire[1:-1] for part in lantern(place - (0, 0, 1.5), 1.4)]
    export(__file__, "stope",
           hollow(grid, 40) + stalactites(grid, 30, dice) + solids, lamps, (0.5, 0.46, 0.56),
           cavern.passages())


def crystal_cavern(name: str, cavern: Cavern, seed: int) -> None:
    """Write a cavern that only crystals light."""
    dice, grid = np.random.RandomState(seed), cavern.grid(seed)
    solids, lamps = seams(grid, 44, 23, dice)
    export(__file__, name, hollow(grid, 40) + stalactites(grid, 44, dice) + solids, lamps, (0.48, 0.46, 0.66),
           cavern.passages())


def rocks() -> None:
    """Write a pillar from floor to roof, a stand of crystals, and a block that the roof can drop."""
    dice = np.random.RandomState(7)
    trunk = lathe([(13, -6), (9, 5), (6, 16), (4.6, 30), (5, 46), (7.5, 62), (12, 78), (22, 100)], 7, ROCK,
                  skin="rock")
    solids = [replace(trunk, rings=trunk.rings + dice.uniform(-1.1, 1.1, trunk.rings.shape), roundness=0)]
    lamps = []
    for angle, radius, z, size in ((1.2, 10, 1, 13), (3.3, 10, 1, 10), (5.3, 10, 1, 12), (2.2, 4, 27, 9),
                                   (0, 4.5, 44, 9)):
        way = np.array([np.cos(angle), np.sin(angle), 1.2])
        solids += crystals((*way[:2] * radius, z), way, size, 3, dice)
        lamps.append(Lamp((*way[:2] * (radius + 4), z + 5), VIOLET_LIGHT, 22))
    export(__file__, "pillar", solids, lamps, (0.56, 0.54, 0.68))
    for name, hues, glow in (("crystals", VIOLET, VIOLET_LIGHT), ("beryl", AQUA, AQUA_LIGHT)):
        export(__file__, name,
               [lump((0, 0, -0.6), 3, dice), *crystals(
                   (0, 0, 0), (0, 0, 1), 11, 7, dice, hues)], [Lamp((0, 0, 4), glow, 9)])
    export(__file__, "block", [
        lump((0, 0, 0), 3.6, dice),
        lump((2.6, 1, -1), 2, dice),
        lump((-2.2, -1, 1.4), 2.2, dice),
        pole((-5, 2.5, -2.6), (4.4, 2.8, -0.8), 0.55), *crystals((-1, 2, 0), (-0.4, 1, 0.3), 4, 3, dice)
    ], [Lamp((3, 7, -5), AMBER_LIGHT, 14)])


if __name__ == "__main__":
    stope()
    crystal_cavern("geode", Cavern(500, 112, 92, 86, 24, GALLERY, BURROW), 2)
    crystal_cavern("lair", Cavern(430, 128, 66, 78, 0, BURROW, BURROW * (0.01, 0.01)), 3)
    rocks()
