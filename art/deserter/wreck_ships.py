"""What is left of the great ships: a bow that rears from the sand, the frames of a hull, and an engine."""

import numpy as np

from deserter.wreck_kit import (BONE, BRASS, DARK, EMBER, LAMP, RUST, SOOT, STEEL, both_sides, export_wreck,
                                torn)
from studio.loft import CHAMFERED, SQUARE, Solid, beam, circle, lathe, sweep

# Half of the hull's section, from the keel up to the deck: the share of its half width, and of its depth.
SECTION = ((0.12, -1), (0.66, -0.74), (0.9, -0.42), (1, 0))
# Along the bow: how far forward, the half width, the depth, and the deck's height.
STATIONS = ((-52, 15, 21, 0), (-28, 15, 21, 0), (-4, 14.5, 21, 0), (16, 12, 20.5, 0.6), (32, 7.5, 18, 2),
            (43, 3, 9, 3.6), (50, 0.6, 2, 5))
# A rib from the ground to the keel, upside down: out, up, and half its depth.
RIB = ((26.5, -8, 2.6), (29, 5, 2.6), (28.4, 14, 2.4), (24.6, 23, 2.1), (18, 31, 1.8), (9.5, 37.5, 1.5),
       (0, 42, 1.3))


def hull_band(low: int, colour: np.ndarray, swell: float = 0) -> Solid:
    """Return the strake between one point of the section and the next, from side to side."""
    (inner, bottom), (outer, top) = SECTION[low:low + 2]
    rings = [[(-side * (share * half + swell), y, deck + drop * depth)
              for side, share, drop in ((1, outer, top), (-1, outer, top), (-1, inner, bottom),
                                        (1, inner, bottom))] for y, half, depth, deck in STATIONS]
    return Solid(np.array(rings), colour, hull="hull")


def turret(y: float, z: float, yaw: float, name: str) -> list[Solid]:
    """Return a gun house with three barrels, of which one has snapped."""
    parts = [
        lathe([(6.2, -6), (6.2, 1.5)], 10, DARK, name),
        sweep([(0, -7, 4, 5, 2.3), (0, -4, 4.2, 6.6, 2.9), (0, 3, 4.2, 6.6, 2.9), (0, 7, 3.4, 5, 1.8)],
              CHAMFERED, STEEL, name, straight=True)
    ]
    for x, length in ((-3.3, 22), (0, 23), (3.3, 9)):
        outline = [(1.35, 0), (1.35, 5), (0.9, 5.4), (0.78, length - 2), (1.1, length - 1.8), (1.1, length)]
        parts.append(lathe(outline, 6, [DARK, DARK, STEEL, BRASS, BRASS]).placed((x, 5, 4), (-76, 0, 0)))
    return [part.placed((0, y, z), (0, 0, yaw)) for part in parts]


def bow() -> None:
    """A battleship's fore part, going down by the stern."""
    solids = [hull_band(0, RUST), hull_band(1, RUST * 0.85, 0.01), hull_band(2, STEEL, 0.35)]
    side = [
        sweep([(half + 0.3, y, deck + 0.4, 0.7, 1.1) for y, half, _, deck in STATIONS], SQUARE, BONE),
        sweep([(half * 0.9 + 0.4, y, deck - depth * 0.42, 0.6, 0.7) for y, half, depth, deck in STATIONS],
              SQUARE, BONE).detail()
    ]
    along, halves, _, decks = np.array(STATIONS).T
    for index, y in enumerate(range(-24, 34, 5)):
        x, z = float(np.interp(y, along, halves)) * 0.96, float(np.interp(y, along, decks)) - 3.8
        lit = index % 5 not in (1, 2)
        side.append(
            beam((x - 1, y, z), (x + 0.75, y, z), 0.8, 0.8, LAMP if lit else SOOT, skin="glow" if lit else "",
                 profile=circle(6)))
    solids += both_sides(side) + turret(15, 1, 24, "fore turret") + turret(-3, 5.5, -32, "turret")
    solids.append(
        sweep([(0, 22, -19, 2.2, 3), (0, 38, -17.5, 2.4, 3.4), (0, 49, -15, 0.3, 0.5)], CHAMFERED, DARK,
              "ram"))
    tower = [(0, -23, z, wide, deep)
             for z, wide, deep in ((0, 10, 10), (9, 9, 9), (9.1, 6, 6), (19, 5, 5), (20, 9, 7),
                                   (25, 9.6, 7.6), (25.1, 4, 4), (31, 3, 3))]
    solids += [
        sweep(tower, CHAMFERED, [STEEL, DARK, STEEL, DARK, BONE, DARK, STEEL], "tower", straight=True),
        beam((0, -23, 30), (0, -23, 46), 0.5, 0.5, DARK),
        beam((-7, -23, 39), (7, -23, 39), 0.4, 0.4, DARK)
    ]
    solids += [beam((x, -17, 22.8), (x, -15.4, 22.8), 1.1, 0.7, LAMP, skin="glow") for x in (-4.5, -1.5, 4.5)]
    export_wreck(__file__, "wreck_bow", solids, [("beacon", (0, -23, 47), 5), ("beacon", (0, 50, 7), 4),
                                                 ("fire", (9, -10, 1), 8)], (0, 4, 21), (29, 11, 0))


def rib(stations: int, hull: str) -> list[Solid]:
    """Return a rib as far as a station: a web between two flanges, with collars, and hulls along it."""
    curve = RIB[:stations]
    solids = [sweep([(x, 0, z, 1.0, deep) for x, z, deep in curve], SQUARE, DARK, across=(0, 1, 0))]
    web = solids[0].rings
    for edge, colour in ((web[:, 1:3].mean(1), BONE), (web[:, [0, 3]].mean(1), BONE)):
        solids.append(
            sweep([(*point, 0.6 + 0.6 * deep, 0.45) for point, (_, _, deep) in zip(edge, curve)], SQUARE,
                  colour, across=(0, 1, 0)))
    for index in range(1, stations - 1):
        (x, z, deep), way = curve[index], np.subtract(curve[index + 1], curve[index - 1]) / 22
        solids.append(
            sweep([(x + way[0] * end, 0, z + way[1] * end, 0.85 + 0.6 * deep, deep + 0.7) for end in (-1, 1)],
                  SQUARE, RUST, across=(0, 1, 0)).detail())
    return solids + [
        Solid(np.concatenate([part.rings[start:start + 3]
                              for part in solids[1:3]]), DARK, hull=f"{hull} {start}", lods=())
        for start in range(0, stations - 1, 2)
    ]


def skin_plate(first: int, last: int, start: float, end: float, seed: int) -> Solid:
    """Return a torn piece of the hull's plating, outside the ribs between two stations."""
    random = np.random.RandomState(seed)
    ends = random.uniform(0.65, 1, (last - first + 1, 2)) * (start, end)
    stations = [(x * 1.09, (a + b) / 2, z * 1.06 + 0.6, (b - a) / 2, 0.3)
                for (x, z, _), (a, b) in zip(RIB[first:], ends)]
    return sweep(stations, SQUARE, STEEL if seed % 2 else RUST, f"plate {seed}", across=(0, 1, 0))


def frames() -> None:
    """A pair of ribs under a length of keel, to drive through; and one that has broken off."""
    keel = torn(torn(beam((0, -9, 43), (0, 9, 43), 2, 2.8, RUST, "keel", profile=CHAMFERED), 2, 1), 2, 2, 0)
    stringers = [beam((x, -8.5, z), (x, 8.5, z), 0.6, 0.6, DARK) for x, z, _ in (RIB[3], RIB[5])]
    lamp = [
        beam((0, 0, 41), (0, 0, 34), 0.14, 0.14, DARK),
        lathe([(1.5, 33), (0.4, 34.4)], 6, DARK),
        lathe([(0.5, 32.1), (1, 33)], 6, LAMP, skin="glow")
    ]
    export_wreck(__file__, "wreck_frame", [
        *both_sides(rib(7, "rib") + stringers), keel, *lamp,
        skin_plate(0, 2, -9, 7, 1),
        skin_plate(3, 5, -3, 11, 2).mirrored()
    ], [("beacon", (0, 0, 32), 3)])
    export_wreck(__file__, "wreck_rib",
                 rib(6, "rib") + [skin_plate(0, 2, -7, 5, 4)], at=(-23, 0, -1), turn=(7, 5, 0))


def engine() -> None:
    """A drive that lies on its side, with a fire in its bell."""
    bell = [(5, -22), (8.5, -19), (8.5, -8), (9.3, -8), (9.3, -6), (7.5, -6), (4.5, -1), (7.6, 4), (10.4, 11),
            (11.6, 18), (12.3, 18), (12.3, 20), (10.8, 20), (9.2, 11), (5.5, 4.5)]
    paints = [DARK, BONE, DARK, RUST, DARK, DARK, STEEL, STEEL, STEEL, DARK, BRASS, BRASS, DARK, RUST]
    solids = [
        lathe(bell, 14, paints, "drive"),
        lathe([(5.7, 4.8), (4.2, 5), (2.4, 5.3), (0.2, 6.4)], 7,
              [EMBER * (0.45, 0.25, 0.3), EMBER * (0.85, 0.6, 0.5), EMBER], skin="glow")
    ]
    for turn in range(0, 360, 60):
        pipe = sweep([(8.8, 0, -15, 0.8, 0.8), (10.4, 0, -7, 0.8, 0.8), (8.6, 0, 1, 0.8, 0.8),
                      (10.6, 0, 10, 0.6, 0.6)], circle(5), BRASS, across=(0, 1, 0))
        solids.append(pipe.placed(turn=(0, 0, turn)).detail())
    for turn in (85, 205, 325):
        fin = sweep([(7, 0, -12, 0.9, 8), (15, 0, -7, 0.7, 6), (23, 0, 0, 0.3, 3)], CHAMFERED, [STEEL, RUST],
                    f"fin {turn}", across=(0, 1, 0))
        solids.append(fin.placed(turn=(0, 0, turn)))
    export_wreck(__file__, "wreck_engine", solids, [("fire", (0, -5, 17), 9)], (0, 0, 6), (68, 0, 0))


if __name__ == "__main__":
    bow()
    frames()
    engine()
