"""What the Directorate has put in the gorge: booms, barges, a hanging battery, and the dam with its flood."""

from dataclasses import replace
from typing import Sequence

import numpy as np

from deserter.gorge_kit import SHADE, WHITE, Dice, Mark, export, lump, plunge, stream
from deserter.works_kit import (CONCRETE, LAMP, YELLOW, arc, around, block, box, light, placed, prism, rod,
                                truss, vault)
from studio import tiled
from studio.images import rgb
from studio.loft import SQUARE, Solid, beam, circle, lathe, panel, sweep

NAVY, STEEL, GOLD = rgb(58, 92, 168), rgb(128, 146, 176), rgb(255, 190, 60)
LAKE, SANDY = rgb(90, 214, 226), rgb(244, 214, 170)
WHITEWASHED = replace(SHADE, crevice=(0.74, 0.77, 0.9))
UNSHADED = replace(SHADE, crevice=(1, 1, 1), depth=30)
# The dam's height, how far its face comes forward for each metre down, and the half width of a bay.
CREST, BATTER, BAY = 118, 0.22, 12
SILL = 46  # Of the breach, which is three bays wide and two blocks high.
# From the battery: where its cables are made fast.
ANCHOR = (46, 0, 84)


def mirrored(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids and their twins."""
    return [*solids, *(solid.mirrored() for solid in solids)]


def emblem(at: Sequence[float], size: float) -> list[Solid]:
    """Return a long banner with the Directorate's chevrons."""
    bars = [
        panel((0.36 * way, -0.04, z), (0.4, 0, -0.3 * way), (0, 0, 0.13), GOLD, "glow") for z in (1.2, 0.6)
        for way in (-1, 1)
    ]
    return placed([panel((0, 0, 0), (1, 0, 0), (0, 0, 2.4), NAVY, "sheet"), *bars], at, scale=size)


def tower(wide: float, tall: float) -> list[Solid]:
    """Return a tapering tower with a lit gallery under a stepped cap."""
    rows = [(-8, 1.3), (tall * 0.1, 1.25), (tall * 0.14, 1), (tall - 2 * wide, 0.85),
            (tall - 1.6 * wide, 1.15), (tall - 0.8 * wide, 1.15), (tall - 0.7 * wide, 1.35),
            (tall - 0.3 * wide, 0.7), (tall, 0.6)]
    colours = [CONCRETE, NAVY, WHITE, CONCRETE, NAVY, GOLD, NAVY, WHITE]
    return [block([(z, wide * share, wide * share) for z, share in rows], colours, "concrete"),
            *around([light((0, -1.16 * wide, tall - 1.2 * wide), 0.72 * wide, 0.17 * wide)], 4),
            rod((0, 0, tall), (0, 0, tall + 1.6 * wide), 0.07 * wide, WHITE),
            *emblem((0, -0.97 * wide, tall - 3.5 * wide), 0.55 * wide)]


def boom() -> list[Solid]:
    """Return two towers, the girder between them, and the walls that close the banks."""
    side = placed(tower(7, 66), (33, 0, 0)) + [
        block([(-8, 16, 6), (30, 16, 3), (33, 16, 4),
               (36, 16, 4)], [CONCRETE, NAVY, WHITE], "concrete", SQUARE).placed((54, 0, 0))
    ]
    return (mirrored(side) + truss((-28, 0, 47), (28, 0, 47), (0, 0, 6), 8, 0.7, NAVY) +
            [light((x, -1, 45), 1.6, 1) for x in (-18, -6, 6, 18)])


def net() -> list[Solid]:
    """Return the grating that shuts a boom."""
    bars = [beam((x, 0, -4), (x, 0, 43), 0.7, 0.7, STEEL) for x in np.linspace(-24, 24, 9)]
    bands = [box((0, 0, z), (27, 1.1, 1.9), YELLOW, "stripes") for z in (8, 24, 41)]
    return bars + bands + around(emblem((0, -1.4, 24), 5), 2)


def turret(at: Sequence[float], yaw: float) -> list[Solid]:
    """Return twin guns in a cupola."""
    guns = [beam((x, -1, 1.5), (x, -7, 3), 0.4, 0.4, NAVY * 0.6) for x in (-0.9, 0.9)]
    return placed([lathe([(3, 0), (3, 1.2), (2.6, 2), (1.4, 3.2)], 6, [GOLD, STEEL, STEEL]), *guns], at,
                  (0, 0, yaw))


def barge() -> list[Solid]:
    """Return a gun barge, with its bow wave."""
    hull = sweep([(0, -16, 2.6, 1.5, 1), (0, -11, 1.2, 5.5, 2.4), (0, -8, 1, 6, 2.4), (0, 12, 1, 6, 2.4),
                  (0, 14, 1.6, 5, 1.8)], SQUARE, [NAVY, GOLD, NAVY, NAVY], straight=True)
    cabin = block([(3, 4, 4), (7, 3.4, 3.4), (7.2, 4.2, 4.2), (8.2, 3.6, 3.6)], [WHITE, NAVY, NAVY]).placed(
        (0, 8, 0))
    return [
        hull, cabin,
        light((0, 4.3, 6), 2.2, 0.6), *turret((0, -6, 3.4), 0),
        box((0, 1, 4.6), (3.6, 1.8, 1.3), YELLOW, "stripes"),
        beam((0, 10, 8), (0, 11, 13), 1, 1, STEEL),
        *mirrored([stream([(0, -15, 0.2, 1, 0.5), (7, -8, 0.2, 1.6, 0.8), (10, 12, 0, 0.5, 0.2)])])
    ]


def cable() -> list[Solid]:
    """Return one of the battery's two cables, from its shackle up to the rim."""
    return [beam((9, 0, 9), ANCHOR, 0.9, 0.9, NAVY)]


def battery() -> list[Solid]:
    """Return a fort like a spinning top, and the cable that holds."""
    outline = [(0.5, -15), (3, -11), (5, -10), (14, -4), (16, -3.5), (16, -1), (12, -0.6), (11, 6), (13, 7),
               (13, 8.5), (5, 12), (1, 16)]
    colours = [GOLD, STEEL, NAVY, STEEL, GOLD, STEEL, WHITE, NAVY, GOLD, NAVY, STEEL]
    guns = [
        solid.placed(turn=(0, 0, yaw)) for yaw in (-55, 0, 55, 125, 180, 235)
        for solid in turret((0, -14.5, -1), 0)
    ]
    return [lathe(outline, 8, colours), *guns, *around([light((0, -10.7, 4), 3, 0.8)], 8), *cable()]


def face_y(z: float) -> float:
    """Return where the dam's face is at a height."""
    return -8 - (CREST - z) * BATTER


def slab(low: float, high: float, wide: float, out: float, colour: Sequence[float], steps: int = 1) -> Solid:
    """Return part of the dam between two heights, which stands `out` proud of its face."""
    rings = [[(wide, face_y(z) - out, z), (wide, 8, z), (-wide, 8, z), (-wide, face_y(z) - out, z)]
             for z in np.linspace(low, high, steps + 1)]
    return Solid(np.array(rings), np.array(colour), "concrete", roundness=0)


def bay(low: float, high: float) -> list[Solid]:
    """Return a stretch of the face between two ribs, with a lit gallery under its top."""
    lamps = [light((x, face_y(high - 6) - 1.3, high - 4), 1.4, 1.3) for x in (-6, -2, 2, 6)]
    ribs = placed([slab(low, high, 1.6, 3.5, WHITE)], (BAY - 1.6, 0, 0))
    return [
        slab(low, high - 7, BAY, 0, SANDY, 2),
        slab(high - 7, high, BAY, 1, NAVY), *mirrored(ribs), *lamps
    ]


def dam() -> list[Solid]:
    """Return all of the dam that outlasts a breach: its sill, power house, towers and curving wings."""
    side = placed(tower(13, 176), (50, -17, 0))
    for x, y, yaw in ((72, -2, -9), (94, -8, -19), (115, -18, -29), (134, -32, -39)):
        wing = bay(-6, SILL) + bay(SILL, CREST) + [slab(CREST, CREST + 3, BAY, 3, WHITE)]
        pipe = sweep([(0, face_y(z) - out, z, 3.6, 3.6)
                      for z, out in ((84, -4), (78, 4), (56, 4), (52, 4), (14, 4), (4, 12), (0, 26))],
                     circle(6), [GOLD, STEEL, GOLD, STEEL, GOLD, STEEL])
        side += placed(wing + [pipe] * (x < 100), (x, y, 0), (0, 0, yaw))
    house = [
        block([(-4, 34, 10), (15, 33, 9), (16, 35, 11), (20, 30, 7)], [WHITE, GOLD, NAVY], "concrete").placed(
            (0, -38, 0)), *(light((x, -48, 9.5), 1.7, 3.6, LAMP) for x in np.linspace(-20, 20, 7))
    ]
    return mirrored(side) + house + [
        solid for x in (-2, 0, 2) for solid in placed(bay(-6, SILL), (x * BAY, 0, 0))
    ]


def valve() -> list[Solid]:
    """Return a sluice's great wheel, about its origin."""
    spokes = [box((0, 0, 0), (7, 0.6, 0.7), WHITE).placed(turn=(0, angle, 0)) for angle in (0, 60, 120)]
    return [*vault(arc(6.5, 6.5, 10, 360, 0), 2.2, (-1.2, 1.2), YELLOW, "stripes"), *spokes,
            beam((0, -1.6, 0), (0, 8, 0), 2, 2, NAVY, profile=circle(6))]


def torrent() -> tuple[list[Solid], list[Mark]]:
    """Return the lake coming through the breach."""
    jets = [
        stream([(x * 0.8, 30, 78, 18, 32), (x * 0.8, -4, 76, 18, 31), (x, -34, 66 - abs(x) / 4, 17, 22),
                (x * 1.3, -54, 38, 18, 14), (x * 1.6, -62, -2, 21, 12)]) for x in (-22, 0, 22)
    ]
    jets = [replace(jet, colour=np.array([LAKE, LAKE, (LAKE + WHITE) / 2, WHITE])) for jet in jets]
    return (jets + [plunge((x, -64, 4), 30) for x in (-36, 0, 36)],
            [("falls", np.array([x, -78, 70]), 24.0) for x in (-30, 0, 30)])


def flood() -> list[Solid]:
    """Return 50 m of white water, in standing waves."""
    return [
        stream([(x, y, 0.9 * np.sin(y * 0.3 + x), 8, 2.2 + 1.2 * np.cos(y * 0.35 + x * 0.2))
                for y in np.linspace(-27, 27, 7)]) for x in (-11, 0, 11)
    ]


def breaker() -> list[Solid]:
    """Return a roll of foam along x, to be spun."""
    dice = Dice(7)
    heaps = [lump(dice, (0, 0, 3), dice.uniform(3.5, 5), "foam").placed((x, 0, 0), (index * 137, 0, 0))
             for index, x in enumerate(np.linspace(-16, 16, 15))]
    return [replace(heap, colour=np.array([rgb(190, 230, 240), WHITE])) for heap in heaps]


def chute() -> list[Solid]:
    """Return 40 m of the spillway, under a frame with lamps."""
    side = [prism([(19, -4), (19, 1), (23, 11), (27, 11), (27, -4)], (-21, 0, 21), WHITE, "concrete"),
            box((25, 0, 11.6), (2.6, 21, 0.6), GOLD), beam((25, 0, 11), (21, 0, 30), 1.2, 1.8, NAVY)]
    return [
        box((0, 0, -1), (20, 21, 1), CONCRETE, "concrete"), *mirrored(side),
        box((0, 0, 30), (23, 1.6, 1.4), NAVY),
        *around([light((x, -1.7, 30), 2.4, 0.7) for x in (-12, 0, 12)], 2)
    ]


def write_lake() -> None:
    """Write still water, 200 m by 400, in squares small enough for the haze."""
    squares = [panel((x, y, 0), (25, 0, 0), (0, 25, 0), LAKE, "lake", (0, 0, 2, 2))
               for x in range(-75, 100, 50) for y in range(-175, 200, 50)]
    tiled.model(__file__, "deserter", "gorge_lake", [*squares, box((0, 0, -40), (1, 1, 1), WHITE)],
                {"lake": tiled.Skin("gorge_lake.jpg", soft=True)}, UNSHADED, packed=True)


def main() -> None:
    """Write them all."""
    for shape in (boom, net, barge, dam, chute):
        export(__file__, shape.__name__, shape(), shade=WHITEWASHED)
    for shape in (valve, flood, breaker):
        export(__file__, shape.__name__, shape(), shade=UNSHADED)
    export(__file__, "battery", battery(), shade=replace(SHADE, depth=30))
    export(__file__, "shackle", cable() + [box((9, 0, 12), (2.6, 2.6, 3.4), YELLOW, "stripes")])
    export(__file__, "block", placed(bay(SILL, (SILL + CREST) / 2), (0, 0, -SILL)), shade=WHITEWASHED)
    export(__file__, "torrent", *torrent())
    write_lake()


if __name__ == "__main__":
    main()
