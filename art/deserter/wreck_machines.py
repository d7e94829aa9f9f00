"""What is left of the war machines: a titan's head and hand, a wheel, a signal mast, and scrap."""

import numpy as np

from deserter.wreck_kit import (BONE, BRASS, DARK, EMBER, LAMP, RUST, SOOT, STEEL, both_sides, export_wreck,
                                torn)
from studio.images import Array
from studio.loft import CHAMFERED, SQUARE, Solid, beam, circle, lathe, sweep


def upright(rows: list[tuple[float, float, float, float]], colour: Array, hull: str = "") -> Solid:
    """Return a chamfered block through rows of height, half width, half depth and offset backwards."""
    rings = [
        np.column_stack([CHAMFERED * (wide, deep) + (0, back),
                         np.full(8, z)]) for z, wide, deep, back in rows
    ]
    return Solid(np.array(rings), np.array(colour), hull=hull)


def titan() -> None:
    """A giant buried to the chest: a crested helm with one eye still alight, between two pauldrons."""
    head = [
        upright([(0, 6, 7, -1), (5, 9.5, 10, 0), (11, 10.5, 9, 1.5), (16, 10.5, 9, 1.5)], DARK, "head"),
        upright([(15, 12, 12.5, -0.6), (17.5, 12, 12, 0), (23, 10, 10, 0.6), (27, 5.5, 6, 1)],
                [BRASS, BONE, BONE], "head"),
        sweep([(0, -13, 15, 1, 1.5), (0, -10, 25, 1.1, 3.4), (0, 0, 30, 1.1, 4.5), (0, 13, 27, 0.8, 3.5),
               (0, 19, 19, 0.3, 0.6)], SQUARE, RUST, "crest"),
        upright([(-2, 2.5, 3, -9), (3, 6.5, 5, -7.5), (9.5, 8, 5, -6.5)], STEEL, "head"),
        beam((0, -11, 16), (0, -11.6, 8.5), 1.2, 1, BRASS),
        beam((-4.8, -7, 12.4), (-4.8, -9.6, 12.4), 3.1, 1.35, LAMP, skin="glow", profile=CHAMFERED),
        beam((4.8, -7, 12.4), (4.8, -8.4, 12.4), 3.1, 1.6, SOOT, profile=CHAMFERED)
    ]
    head += [beam((x, -12.3, 2), (x, -11.7, 8), 0.45, 0.5, SOOT).detail() for x in (-3.3, -1.1, 1.1, 3.3)]
    head += both_sides([
        sweep([(10.6, -2, 16, 1.3, 8.5), (11.4, -3, 7, 1.2, 7), (9, -8, -1, 0.6, 2)], SQUARE, BONE),
        lathe([(4.4, 0), (4.4, 2.4), (2.6, 3.4)], 8, BRASS).placed((11, 2, 14), (0, 90, 0))
    ])
    for side, length in ((1, 4), (-1, 2)):
        horn = [(12, 2, 15, 2.2, 2.2), (19, 1, 19, 2.1, 2.1), (22.5, -1, 28, 1.5, 1.5),
                (21, -4, 40, 0.2, 0.2)]
        solid = sweep(horn[:length], circle(6), BONE, "horn", across=(0, 1, 0))
        head.append(solid if side > 0 else torn(solid, 2, 3).mirrored())
    solids = [part.placed((0, -3, 14), (9, -9, 12)) for part in head]
    solids += [
        lathe([(7, 4), (6, 17)], 8, SOOT, "chest"),
        upright([(-14, 19, 13, 0), (3, 23, 15, 0), (10, 19, 12, 1), (12, 12, 9, 1)], [STEEL, STEEL, DARK],
                "chest"),
        lathe([(5.5, 0), (5.5, 2), (4, 2), (4, 1)], 10, BRASS).placed((0, -14, 2), (80, 0, 0))
    ]
    shoulder = [
        upright([(z, size, size, 0), (z + 1.5, size, size, 0), (z + 6, size - 1.5, size - 1.5, 0),
                 (z + 9, size - 6, size - 5, 0)], [BRASS, colour, colour], "pauldron").placed(
                     (25 + out, 0, 0), (0, 20, 0))
        for z, size, out, colour in ((-5, 12, 4, STEEL), (2, 12, 1, STEEL), (9, 11.5, -3, RUST))
    ]
    stack = torn(lathe([(3, 0), (3, 22), (3.7, 22.5), (3.7, 27)], 8, [DARK, BRASS, DARK], "stack"), 2, 5)
    solids += both_sides(shoulder + [stack.placed((13, 11, 5), (-14, 10, 0))])
    export_wreck(__file__, "wreck_titan", solids, [("fire", (-17.5, 17.5, 31), 7), ("fire", (14, -19, 2), 6),
                                                   ("beacon", (-4.5, -16, 24), 5)], turn=(0, 6, 0))


def finger(root: tuple[float, float, float], splay: float, bends: tuple[float, ...],
           length: float) -> list[Solid]:
    """Return three armoured joints that curl towards -y, the last a claw."""
    solids, place, curl = [], np.zeros(3), 0.0
    for index, bend in enumerate(bends):
        curl += bend
        size, tip = 2.0 - 0.2 * index, 0.15 if index == 2 else 0.85
        joint = upright([(0.8, size, size, 0), (length * 0.55, size * 1.08, size * 1.08, 0),
                         (length - 0.5, size * tip, size * tip, 0)], BONE if index == 2 else STEEL,
                        f"finger {root}")
        knuckle = beam((-size, 0, 0), (size, 0, 0), size * 0.85, size * 0.85, DARK, profile=circle(6))
        solids += [part.placed(tuple(place), (curl, 0, 0)) for part in (joint, knuckle)]
        place = place + length * np.array([0, -np.sin(np.radians(curl)), np.cos(np.radians(curl))])
        length *= 0.86
    return [solid.placed(root, (0, splay, 0)) for solid in solids]


def hand() -> None:
    """The titan's hand, clawing at the sky."""
    solids = [
        upright([(-10, 6, 5.5, 0), (6, 7.5, 7, 0), (11, 7, 6.5, 0), (13, 7.6, 7, 0), (14, 5, 4.5, 0)],
                [STEEL, RUST, BRASS, DARK], "arm"),
        lathe([(3.6, 13), (3.6, 20)], 8, SOOT, "arm"),
        upright([(18, 5, 3, 0), (23, 8.4, 3.4, 0), (31, 9, 2.8, 0)], DARK, "palm"),
        upright([(19, 5, 1.2, 3.2), (24, 8, 1.5, 3.6), (32, 8.6, 1.2, 3)], RUST, "palm"),
        beam((0, 0, 25.5), (0, -3.6, 25.5), 3.2, 3.2, BRASS, profile=circle(8)),
        beam((0, 0, 25.5), (0, -3.8, 25.5), 2.1, 2.1, LAMP, skin="glow", profile=circle(8))
    ]
    solids += [
        beam((x, y, 12), (x * 0.9, y * 0.6, 21), 0.6, 0.6, BRASS).detail() for x in (-4.4, 4.4)
        for y in (-3, 3)
    ]
    for x, splay, bends, length in ((-6.8, -17, (16, 34, 36), 6.5), (-2.3, -6, (8, 26, 34), 8),
                                    (2.3, 4, (2, 22, 30), 8.6), (6.8, 15, (-4, 16, 24), 8)):
        solids += finger((x, 0, 31.5), splay, bends, length)
    solids += finger((7.5, -1, 21.5), 58, (18, 22, 30), 6)
    export_wreck(__file__, "wreck_hand", solids, turn=(8, -9, 0))


def wheel() -> None:
    """A drive sprocket, sunk to its hub."""
    solids = [beam((0, 0, -2.6), (0, 0, 4.5), 2.2, 2.2, RUST, profile=circle(8))]
    rim = np.array([[(x * radius, y * radius, z)
                     for radius, z in ((9.5, 1.6), (9.5, -1.6), (7.2, -1.6), (7.2, 1.6))][::-1]
                    for x, y in np.vstack([circle(12), circle(12)[:1]])])
    solids += [Solid(rim[:, ::-1], STEEL), Solid(rim, STEEL, hull="wheel", lods=())]
    for index, (x, y) in enumerate(circle(12)):
        solids.append(
            sweep([(x * 9, y * 9, 0, 1.3, 1.3), (x * 11.6, y * 11.6, 0, 1, 0.6)], SQUARE, BONE,
                  across=(0, 0, 1)))
        if index % 2:
            solids.append(
                sweep([(0, 0, 0, 0.7, 1.3), (x * 7.6, y * 7.6, 0, 0.7, 0.9)], SQUARE, DARK, across=(0, 0, 1)))
    export_wreck(__file__, "wreck_wheel", solids, at=(0, 0, 2.5), turn=(72, 0, 0))


def mast() -> None:
    """A leaning lattice mast whose beacon still burns."""
    levels = ((-3, 3.4), (8, 2.6), (17, 1.9), (25, 1.3), (31, 1))
    solids = [
        upright([(-5, 5.4, 5.4, 0), (2, 5, 5, 0), (3.4, 3.8, 3.8, 0)], STEEL, "foot"),
        lathe([(1.2, 30), (3, 31), (3, 32), (1, 32.2)], 8, BONE, "top"),
        lathe([(0.9, 32), (1.1, 34.4)], 6, LAMP, skin="glow"),
        lathe([(1.7, 34.4), (0.1, 36.4)], 6, DARK, "top"),
        lathe([(0.5, 0), (3.2, 1), (4.4, 2.6), (0.4, 1)], 8, BONE).placed((0, -1.5, 22), (70, 0, 0))
    ]
    for turn in range(0, 360, 90):
        side = [sweep([(half, half, z, 0.36, 0.36) for z, half in levels], SQUARE, [RUST, BONE, RUST, BONE])]
        side += [
            beam((wide, wide, low), (-narrow, narrow, high), 0.22, 0.22, DARK, profile=circle(3))
            for (low, wide), (high, narrow) in zip(levels, levels[1:])
        ]
        solids += [solid.placed(turn=(0, 0, turn)) for solid in side]
    export_wreck(__file__, "wreck_mast", solids, [("beacon", (0, 0, 33.3), 6)], turn=(0, 9, 0))


def shard(seed: int, size: float, colour: Array, hull: str = "") -> Solid:
    """Return a bent, torn plate that stands in the sand."""
    stations = [(0, 0, -0.5, 0.5, 0.04), (0, 0, 0.5, 0.46, 0.04), (0.1, 0.24, 1, 0.3, 0.04)]
    return torn(sweep(stations, SQUARE, colour, hull), 0.4, seed).placed(scale=size)


def scrap() -> None:
    """A burning hulk on its tracks, and litter too small to stop a shot."""
    hulk = [
        upright([(0, 3.4, 5.6, 0), (2.4, 3.8, 6.2, 0), (3.6, 2.8, 4.4, 0.5)], [DARK, RUST], "hulk"),
        torn(lathe([(2.5, 3.4), (2.4, 4.6)], 8, SOOT, "hulk"), 1.1, 2),
        lathe([(2, 4), (1.2, 5.5)], 5, EMBER, skin="glow"),
        beam((0.5, -2, 4.2), (2.5, -10, 1), 0.45, 0.45, STEEL, profile=circle(6)),
        shard(1, 4.5, STEEL).placed((-2.4, 2, 3), (-20, -30, 70))
    ]
    hulk += both_sides([
        sweep([(4.4, -6.6, 1.2, 1.1, 0.6), (4.4, -5, 0.7, 1.1, 1.5), (4.4, 5, 0.7, 1.1, 1.5),
               (4.4, 6.6, 1.2, 1.1, 0.6)], SQUARE, DARK, "hulk", straight=True)
    ])
    trim = [
        beam((5.3, y, 0.8), (5.9, y, 0.8), 1.05, 1.05, STEEL, profile=circle(7)) for y in (-4, -1.35, 1.35, 4)
    ]
    trim += [
        sweep([(4.5, -7, 1.7, 1.4, 0.15), (4.5, -5.2, 2.5, 1.4, 0.15), (4.5, 2, 2.5, 1.4, 0.15),
               (4.7, 4.4, 3.7, 1.2, 0.15)], SQUARE, BONE),
        beam((1.8, 5, 2.5), (2.1, 5.9, 5.4), 0.4, 0.4, BRASS, profile=circle(5))
    ]
    hulk += both_sides([solid.detail() for solid in trim])
    export_wreck(__file__, "wreck_hulk", hulk, [("fire", (0, 0, 4.2), 6)], turn=(7, -11, 0))
    litter = [
        shard(3, 1.5, DARK).placed(turn=(58, 12, 0)),
        shard(4, 1, RUST * 0.6).placed((1.4, 0.8, 0), (-55, 0, 60)),
        beam((-1, 0.8, -0.4), (-2.6, 1.6, 1.2), 0.1, 0.14, DARK)
    ]
    export_wreck(__file__, "wreck_litter", litter)


if __name__ == "__main__":
    titan()
    hand()
    wheel()
    mast()
    scrap()
