"""What is inside the dead ship: its engine room, its bowels, its doors, guns and cargo."""

import numpy as np

from deserter.hulks_kit import (BRASS, COBALT, GOLD, GREEN, IVORY, SOOT, STEEL, WHITE, barrel, body, both,
                                export, halo, lofted, pane, slab, staves)
from deserter.works_kit import block, placed, rod, vault
from studio.loft import SQUARE, beam, lathe

ENGINE_ROOM = ((-25, 0), (-26, 18), (-15, 35), (15, 35), (26, 18), (25, 0))
BOWELS = ((-11, 0), (-14, 6), (-12, 14), (-6, 18), (6, 18), (12, 14), (14, 6), (11, 0))


def bay() -> None:
    """Write 24 m of the engine room, between two banks of cylinders, and its lamps."""
    cylinder = lathe([(4.6, 0), (4.6, 3), (3.4, 4), (3.4, 11), (4.4, 11.5), (4.4, 14), (1.2, 15), (1.2, 26)],
                     8, [COBALT, COBALT, IVORY, BRASS, BRASS, BRASS, STEEL])
    side = [
        cylinder.placed((19, 3, -1), (0, 8, 0)),
        slab((9, 27), (-12, 0, 12), (-2, 0), STEEL, "deck"),
        slab((8, 9), (-12, 12), (-2, 0.1), BRASS, "deck"),
        barrel([(-12, 1.5), (12, 1.5)], COBALT, 6).placed((15, 0, 31))
    ]
    export(__file__, "bay", [
        *both(side),
        slab((-8, 8), (-12, 0, 12), (-2, 0), IVORY, "deck"), *vault(ENGINE_ROOM, 1,
                                                                    (-12, 0, 12), STEEL, "guts"),
        *vault((np.array(ENGINE_ROOM) * 0.92).tolist(), 3, (-11, -8), IVORY)
    ])
    lamps = [
        pane((23.4, -11.2, 9), (0.6, 0, 0), (0.2, 0, 7)),
        pane((19.2, -11.2, 25), (0.6, 0, 0), (-4, 0, 6.2)),
        pane((6.5, -11.2, 32.8), (5.5, 0, 0), (0, 0, 0.6)),
        pane((8.5, 0, 0.2), (0.3, 0, 0), (0, 8, 0))
    ]
    export(__file__, "bay_lamps", both(lamps))


def engine(lit: bool) -> None:
    """Write the rotor that the road runs through, and the heart that drives it."""
    suffix, fire = ("_lit", GOLD) if lit else ("", SOOT * 0.6)
    rotor = staves([(-1.5, 14.5, 18), (1.5, 14.5, 18)], 12, BRASS) + halo(-1.7, 15.6, 0.7, 12, fire)
    rotor += staves([(-2.5, 13.6, 21), (2.5, 13.6, 21)], 36, COBALT, "", range(1, 36, 6))
    export(__file__, f"rotor{suffix}", rotor, depth=30)
    heart = [
        barrel([(-6, 2), (-4, 4.8), (0, 6.2), (4, 4.8), (6, 2)],
               [WHITE, GOLD, GOLD, GOLD] if lit else [GREEN, GREEN * 0.55, GREEN * 0.3, SOOT], 10, "glow"),
        *staves([(-2, 6.2, 8.5), (2, 6.2, 8.5)], 8, BRASS)
    ]
    claw = lofted([[(x + a * half, y + b * half, b * half) for a, b in SQUARE[:, ::-1]]
                   for x, y, half in ((3, -7, 0.4), (8, -4, 1.2), (12, 0, 1.6))], [IVORY, COBALT])
    heart += [claw.placed(turn=(0, turn, 0)) for turn in range(45, 360, 90)]
    heart += both([beam((5, 0, 5), (13, 0, 18), 1.3, 1.3, COBALT)])
    export(__file__, f"heart{suffix}", heart, depth=30)


def hangar_lamps() -> None:
    """Write one bay's floodlights and landing lights."""
    lamps = [pane((x, -1, 43.6), (4, 0, 0), (0, 0.5, 0.8))
             for x in (7, 24, 41)] + [pane((67.6, -2.2, 27), (0.5, 0, 0), (0, 0, 7))]
    export(__file__, "hangar_lamps",
           both(lamps + [pane((x, 0, 0.2), (0.35, 0, 0), (0, 6, 0)) for x in (10.6, 30, 50)]))


def bowels() -> None:
    """Write 21 m of a passage between gutters of coolant, and a ram that stamps on it."""
    side = [
        pane((9, 0, 0.15), (1.3, 0, 0), (0, 11, 0), GREEN),
        slab((7, 7.7), (-11, 11), (-1, 0.5), BRASS),
        barrel([(-11, 1.4), (-2, 1.4), (-2, 1.9), (0, 1.9), (0, 1.4), (11, 1.4)], BRASS, 6).placed(
            (11.6, 0, 5)),
        barrel([(-11, 1), (11, 1)], COBALT, 6).placed((10.4, 0, 12)),
        pane((8, -10.6, 14.6), (0.4, 0, 0), (-2, 0, 1.4), GREEN)
    ]
    export(__file__, "gut", [
        *both(side),
        slab((-12, 12), (-11, 0, 11), (-2, 0), STEEL, "deck"), *vault(BOWELS, 1, (-11, 0, 11), IVORY, "guts"),
        *vault((np.array(BOWELS) * 0.88).tolist(), 2.5, (-10.5, -8.5), COBALT)
    ])
    export(__file__, "ram", [
        block([(0, 3.6, 3), (1, 4.2, 3.6), (3, 4.2, 3.6), (5, 4.2, 3.6), (6.5, 2, 2),
               (22, 2, 2)], [SOOT, BRASS, IVORY, COBALT, STEEL]),
        pane((0, -3.7, 4), (2.4, 0, 0), (0, 0, 0.4))
    ])


def ramp() -> None:
    """Write the ramp to the top deck, hinged at its origin and hauled up."""
    bays = np.linspace(-72.5, 0, 7)
    side = [
        slab((9, 10.5), bays, (-2.5, 1.2), [BRASS, COBALT] * 3),
        *(pane((8, y, 0.1), (0.3, 0, 0), (0, 3, 0)) for y in bays[:-1] + 6)
    ]
    ribs = [slab((-9, 9), (y, y + 1.5), (-2.6, -1), COBALT, "deck") for y in bays[:-1]]
    export(__file__, "ramp",
           placed([*both(side), *ribs, slab((-9, 9), bays, (-1, 0), IVORY, "deck")], turn=(11.1, 0, 0)),
           depth=30, passages=[[(x, -71, -8, 6), (x, 0, 6, 6)] for x in (-5, 0, 5)])


def doors() -> None:
    """Write the cover of the great bell, a leaf of a blast door, and a bulkhead that was thrown clear."""
    cover = [
        barrel([(2, 26), (-1, 26), (-2, 23), (-2.5, 18), (-4, 9), (-7, 7), (-9, 3)],
               [STEEL, BRASS, IVORY, COBALT, BRASS, IVORY], 16), *halo(-3, 20.5, 0.6, 16, GREEN)
    ]
    cover += [
        beam((0, -5.5, 7), (0, -2.5, 25), 1.3, 1.3, IVORY).placed(turn=(0, turn, 0))
        for turn in range(0, 360, 45)
    ]
    export(__file__, "cover", cover, depth=30)
    leaf = [
        slab((-6.5, 6.5), (-1, 1), (0, 24),
             COBALT), *(beam((-5, -1.2, z - 3), (0, -1.2, z), 0.5, 0.9, BRASS) for z in (7, 13, 19)),
        *(beam((5, -1.2, z - 3), (0, -1.2, z), 0.5, 0.9, BRASS) for z in (7, 13, 19)),
        pane((0, -1.2, 22), (4.5, 0, 0), (0, 0, 0.5), GREEN)
    ]
    export(__file__, "door", leaf)
    wall = [
        slab((13 + 8 * i, 21 + 8 * i), (-2, 2), (-2, tall), colour, "guts")
        for i, (tall, colour) in enumerate(((38, IVORY), (31, IVORY), (33, COBALT), (19, IVORY), (9, STEEL)))
    ]
    wall += [slab((13, 16), (-4, 4), (-2, 27), BRASS), rod((22, 0, 30), (30, 0, 52), 1.2, STEEL)]
    export(__file__, "bulkhead", [
        *both(wall),
        slab((-16, 16), (-4, 4), (24, 28), BRASS),
        slab((-13, 13), (-2, 2), (28, 42), IVORY, "guts")
    ], [(30, 0, 53, 3), (-30, 0, 53, 3)])


def gun() -> None:
    """Write a turret whose barrels point back at the driver."""
    muzzle = barrel([(-12, 0.5), (-12, 1.05), (-10, 1.05), (-10, 0.65), (-5, 0.75), (-5, 1.1), (-1, 1.1)],
                    [SOOT, BRASS, BRASS, SOOT, SOOT, STEEL], 6).placed((2.1, 0, 5), (-6, 0, 0))
    export(__file__, "gun", [
        lathe([(4.6, -9), (4.6, 1), (3.4, 1.6), (3.4, 2.6)], 8, [STEEL, BRASS, SOOT]),
        body([(-4, 3.6, 1.7), (-2, 4.6, 2.6), (1, 4.6, 2.6), (3, 4.4, 2.4),
              (5.5, 3, 1.4)], [SOOT, COBALT, IVORY, COBALT]).placed((0, 0, 5)), *both([muzzle]),
        barrel([(-4.5, 0.6), (-3.8, 1.1)], GOLD, 6, "glow").placed((0, 0, 5.4))
    ], depth=10)


def cargo() -> None:
    """Write a container, and one of the ship's boats."""
    rows = [(-6, 3, 3), (-4.6, 3, 3), (-4.6, 2.7, 2.7), (4.6, 2.7, 2.7), (4.6, 3, 3), (6, 3, 3)]
    crate = body(rows, [COBALT, COBALT, BRASS, COBALT, COBALT], "deck")
    export(__file__, "crate", [crate, pane((0, -6.1, 0), (1.4, 0, 0), (0, 0, 0.4), GREEN)], depth=5)
    wing = lofted([[(x, aft, z), (x, aft + 1, z + 0.6), (x, fore, z), (x, aft + 1, z - 0.4)]
                   for x, z, aft, fore in ((2, 4, -7, 3), (7, 3.4, -8, -1), (9, 3.2, -8.5, -3),
                                           (10.5, 7, -10, -8))], [IVORY, COBALT, BRASS])
    side = [
        wing,
        barrel([(-8, 0.8), (-10, 1.6), (-8, 1.7), (-2, 1.2)], [SOOT, BRASS, STEEL], 6).placed((3.4, 0, 5.4)),
        rod((3, -4, 0), (2, -4, 3), 0.5, SOOT)
    ]
    export(__file__, "boat", [
        *both(side),
        rod((0, 6, 0), (0, 6, 3), 0.5, SOOT),
        body([(-8, 2, 1.6), (-3, 3, 2.4), (3, 2.8, 2.3), (6, 2.2, 1.7),
              (12, 0.6, 0.5)], [IVORY, IVORY, COBALT, BRASS]).placed((0, 0, 4.4))
    ])


if __name__ == "__main__":
    engine(False)
    engine(True)
    for fitting in (bay, hangar_lamps, bowels, ramp, doors, gun, cargo):
        fitting()
