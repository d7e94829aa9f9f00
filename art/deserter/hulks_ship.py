"""The dead ship's hull, from the stern: engines, hangar, spine, holds and bow."""

import numpy as np

from deserter.hulks_kit import (BRASS, COBALT, DECK, GOLD, GREEN, IVORY, SOOT, STEEL, WHITE, barrel, body,
                                both, export, halo, lofted, pane, slab, staves)
from deserter.works_kit import block, details, placed, prism, rod, truss
from studio.images import Colour
from studio.loft import SQUARE, Solid, beam, panel

# Where the hangar and the spine begin, from the lip of the great bell.
HANGAR, SPINE = 150, 270
TOP_DECK = 46
HOLD_SIDES = 24


def _bell(radius: float) -> list[Solid]:
    """Return a lesser engine, with its lip at y = 0 and embers in its throat."""
    rows = [(50, 0.5), (34, 0.62), (28, 0.76), (8, 0.97), (0, 1.02), (0, 0.92), (16, 0.72), (32, 0.3)]
    return [
        barrel([(y, radius * share) for y, share in rows], [STEEL, COBALT, IVORY, BRASS, BRASS, STEEL, SOOT],
               12),
        barrel([(29, radius * 0.3), (31, radius * 0.33)], GREEN, 8, "glow")
    ]


def _fin(rows: list[tuple[float, float, float, float, float]], colours: list[Colour]) -> Solid:
    """Return a blade through rows of x, z, its first y, its last y and half its thickness."""
    return lofted([[(x, aft, z), (x + half, 0.7 * aft + 0.3 * fore, z), (x, fore, z),
                    (x - half, 0.7 * aft + 0.3 * fore, z)] for x, z, aft, fore, half in rows], colours)


def stern() -> None:
    """Write five bells, of which the greatest is a way in, and the block and fins that carry them."""
    flare = [(0, 29.6, 32), (4, 28.8, 32), (14, 26.5, 28.5), (26, 22.4, 24.5), (40, 16.8, 19),
             (50, 13.25, 16)]
    great = staves(flare, 16, [BRASS, IVORY, STEEL, COBALT, STEEL], "deck") + staves([(48, 13.4, 41),
                                                                                      (54, 13.25, 41)], 16,
                                                                                     SOOT, "guts")
    for y, radius in ((25, 22), (39, 16.5), (47.5, 13.4)):
        great += halo(y, radius, 0.35, 16, GREEN, range(1, 16))
    flank = [(27, -2), (68, -2), (82, 20), (82, 50), (64, 72), (27, 72)]
    side = [
        prism(flank, (50, 62, 76, 84, 128, 140, HANGAR), [STEEL, COBALT, BRASS, IVORY, COBALT, IVORY]),
        *placed(_bell(22), (58, 8, 30)), *placed(_bell(20), (29, 10, 76)),
        _fin([(50, 70, 58, 142, 7), (66, 112, 38, 96, 4), (70, 122, 33, 85, 3.5), (73, 130, 29, 76, 3),
              (82, 156, 14, 40, 1)], [IVORY, BRASS, IVORY, COBALT]),
        barrel([(66, 4), (74, 9), (124, 9), (136, 3)], [BRASS, STEEL, BRASS], 8).placed((80, 0, 58))
    ]
    side += [slab((80, 86), (y, y + 4), (-2, 46), STEEL) for y in range(88, 128, 11)]
    crown = body([(50, 50, 22), (64, 52, 23), (74, 52, 23), (118, 48, 22), (HANGAR, 34, 20)],
                 [STEEL, COBALT, IVORY, IVORY]).placed((0, 0, 76))
    export(__file__, "stern", [*placed(great, (0, 0, 27)), *both(side), crown],
           [(82, 26, 158, 6), (-82, 26, 158, 6)],
           passages=[[(0, 0, 8, 9), (0, 26, 14, 9), (0, 52, 23, 9), (0, HANGAR, 23, 12)]])


def hangar() -> None:
    """Write the hangar with its skylights, the bridge above it, and wings that droop to their engines."""
    long, bays = SPINE - HANGAR, np.linspace(0, 120, 7)
    side = [
        slab((13, 72), bays, (0, DECK), STEEL, "deck"),
        slab((11.6, 13), bays, (0, DECK + 0.05), BRASS, "deck"),
        prism([(72, -2), (80, -2), (84, 12), (76, 21), (72, 21)], bays, IVORY),
        prism([(72, 40), (80, 38), (82, 46), (66, 58), (46, 58), (46, 50)], bays,
              [IVORY, COBALT, IVORY, IVORY, COBALT, IVORY]),
        slab((27, 74), (0.5, 3), (DECK, 56), STEEL, "guts"),
        slab((13, 76), (long - 3, long + 1), (-2, 56), IVORY, "guts"),
        slab((13, 17), (long - 5, long - 3), (DECK, 42), BRASS),
        lofted([[(x, aft, z), (x, aft + 12, z + half), (x, fore, z), (x, aft + 12, z - half)]
                for x, z, aft, fore, half in ((78, 46, 14, 104, 6), (104, 44, 18, 88, 5),
                                              (112, 42, 19, 84, 5), (136, 35, 22, 72, 4),
                                              (152, 24, 24, 66, 4))], [IVORY, COBALT, IVORY, BRASS]),
        barrel([(14, 6), (2, 12), (2, 15), (12, 17), (22, 17), (66, 17), (76, 15), (100, 4)],
               [SOOT, BRASS, BRASS, COBALT, IVORY, COBALT, IVORY]).placed((158, 0, 13))
    ]
    for y in bays[:-1] + 10:
        side += [
            lofted([[(66 - lean, y - 2, z), (76, y - 2, z), (76, y + 2, z), (66 - lean, y + 2, z)]
                    for z, lean in ((DECK, -2), (20, -2), (36, 0), (50, 18))], [BRASS, IVORY, COBALT]),
            *details(truss((0, y, 45), (52, y, 45), (0, 0, 6), 6, 0.8, BRASS))
        ]
    side += [pane((y, long - 3.1, 44), (3, 0, 0), (0, 0, 1), GREEN) for y in (26, 42, 58)]
    bridge = [
        block([(58, 20, 44), (70, 18, 38), (74, 22, 40), (80, 22, 40), (82, 14, 26), (98, 12, 20),
               (102, 20, 24), (108, 20, 24), (114, 8, 12)],
              [IVORY, SOOT, COBALT, IVORY, IVORY, BRASS, COBALT, IVORY]).placed((0, 56, 0)),
        rod((0, 52, 112), (0, 48, 152), 1.6, STEEL),
        rod((-16, 49, 136), (16, 49, 136), 1, BRASS)
    ]
    export(__file__, "hangar", [
        *both(side), *bridge,
        slab((-11.6, 11.6), bays, (0, DECK), IVORY, "deck"),
        slab((-22, 22), bays, (51, 58), STEEL, "guts"),
        slab((-13, 13), (long - 4, long + 1), (38, 56), COBALT),
        panel((0, long - 4.2, 41.5), (12.6, 0, 0), (0, 0, 2.4), WHITE, "name")
    ], [(0, 48, 153, 6)], passages=[[(x, 0 if x == 0 else 14, 24, 10), (x, 120 if x == 0 else 106, 24, 10)]
                                    for x in range(-60, 61, 20)])


def spine() -> None:
    """Write the waist: a well for the ramp, the top deck beyond it, and sponsons for the guns."""
    bays = np.linspace(0, 210, 11)
    side = [
        prism([(17, -2), (38, -2), (46, 14), (46, 36), (36, TOP_DECK), (17, TOP_DECK)], bays,
              [IVORY] * 8 + [BRASS, COBALT]),
        slab((16, 17), bays[:6], (DECK, 44), STEEL, "guts"),
        slab((45, 47.5), (4, 166), (21, 35), COBALT),
        slab((13, 17), (105, 108), (DECK, 44), BRASS),
        slab((13, 17), (206, 210), (0, 44), STEEL),
        barrel([(2, 1.6), (104, 1.6)], COBALT, 6).placed((14.6, 0, 17)),
        slab((15, 16.5), bays[5:], (TOP_DECK, TOP_DECK + 1.2), BRASS)
    ]
    side += [slab((14.5, 16), (y, y + 3), (DECK, 47), IVORY) for y in range(14, 100, 18)]
    for y in (25, 75, 125, 175):
        side.append(
            block([(-2, 4, 6), (10, 8, 9), (13, 11, 11), (15, 11, 11)], [STEEL, IVORY, BRASS]).placed(
                (51, y, 0)))
    for y in (118, 152, 186):  # Horns that lean over the top deck.
        side += [
            lofted([
                np.column_stack([SQUARE * half + (x, y - back), np.full(4, z)])
                for x, back, z, half in ((32, 0, 44, 4.5), (33, 2, 58, 3.4), (29, 4, 68, 2.6),
                                         (19, 7, 78, 0.8))
            ], [IVORY, COBALT, IVORY])
        ]
    names = [panel((x, 90, 28), (0, 40 * np.sign(x), 0), (0, 0, 6.6), WHITE, "name") for x in (-47.8, 47.8)]
    export(__file__, "spine", [*both(side), *names, slab((-17, 17), bays[:6], (0, DECK), IVORY, "deck"),
                               slab((-17, 17), np.linspace(105, 210, 6), (33, TOP_DECK), STEEL, "deck")],
           [(x, y - 7, 79, 2.2) for x in (-19, 19) for y in (118, 152, 186)],
           passages=[[(0, 0, z, 9), (0, 210, z, 9)] for z in (DECK + 9, TOP_DECK + 9)])


def hold() -> None:
    """Write 70 m of ribs about their axis. The upper plating is gone, and one side is torn open."""
    random = np.random.RandomState(4)
    solids = []
    for stave in range(-6, 6):
        first, last = (0, 70) if -5 <= stave <= 2 else (random.uniform(0, 4),
                                                        random.uniform(38, 48) - 4 * abs(stave))
        ys = np.linspace(first, last, 4)
        solids += staves([(y, 30.1, 31) for y in ys], HOLD_SIDES, BRASS if abs(stave) == 2 else STEEL, "deck",
                         [stave])
        solids += staves([(y, 31, 33) for y in ys[::3]], HOLD_SIDES,
                         COBALT if abs(stave) in (4, 5) else IVORY, "", [stave])
    for y, left, right in ((4, 10, 9), (39, 8, 10)):
        rib = [(y, 29.7, 34), (y + 4, 29.7, 34)]
        solids += staves(rib, HOLD_SIDES, IVORY, "", range(-6, 7))
        solids += staves([(y, 29.2, 33.5), (y + 4, 29.2, 33.5)], HOLD_SIDES, IVORY, "",
                         [*range(1 - left, -6), *range(7, right)])
        solids += staves([(y + 0.6, 29.8, 32.5), (y + 3.4, 29.8, 32.5)], HOLD_SIDES, BRASS, "",
                         [-left, right])
    for turn, colour in ((-45, COBALT), (-60, BRASS)):
        solids.append(
            body([(9, 2.8, 2.8), (20, 2.8, 2.8)], colour, "deck", SQUARE).placed(
                (0, 0, -27.2)).placed(turn=(0, turn, 0)))
    solids += both([beam((31, 0, 11), (31, 70, 11), 1, 1, COBALT)])
    export(__file__, "hold", solids, depth=40,
           passages=[[(x, 0, -21, 9), (x, 70, -21, 9)] for x in (-7, 0, 7)])
    lights = [
        light for y in (3.8, 38.8)
        for light in halo(y, 30.2, 0.7, HOLD_SIDES, GOLD, [*range(-8, -3), *range(4, 9)])
    ]
    lights += [
        pane((0, y, -29.75), (0.3, 0, 0), (0, 3, 0)).placed(turn=(0, turn, 0)) for y in range(15, 70, 23)
        for turn in range(-30, 76, 15)
    ]
    export(__file__, "hold_lamps", lights, depth=40)


def bow() -> None:
    """Write an open mouth between tusks, about the holds' axis, and the hammerhead lookout above it."""
    rows = [(0, 30.3, 37), (8, 29.6, 38), (14, 28.8, 37), (34, 25.8, 33), (42, 24.4, 31), (54, 22.2, 27),
            (60, 21.2, 23)]
    solids = staves(rows, 16, [COBALT, BRASS, IVORY, COBALT, IVORY, BRASS])
    tusk = body([(20, 3, 6), (50, 6, 9), (66, 5, 8), (74, 4.5, 7), (118, 0.6, 1)],
                [IVORY, COBALT, BRASS, IVORY]).placed((30, 0, 0))
    solids += [*both([tusk]), tusk.placed(turn=(0, -90, 0))]
    solids += [
        barrel([(56, 2), (68, 0.2)], IVORY, 4).placed((0, 0, 21)).placed(turn=(0, turn, 0))
        for turn in range(-90, 136, 25)
    ]
    lookout = [
        block([(33, 9, 19), (48, 7, 14), (54, 7, 14), (76, 5, 10), (88, 9, 12)],
              [IVORY, COBALT, IVORY, BRASS]),
        body([(-37, 7, 4), (-30, 14, 8), (-22, 14, 8), (22, 14, 8), (30, 14, 8), (37, 7, 4)],
             [BRASS, COBALT, IVORY, COBALT, BRASS]).placed((0, 0, 95), (0, 0, 90)),
        rod((0, 0, 102), (0, -4, 126), 1.2, STEEL)
    ]
    for facing in (0, 180):
        lookout += placed([pane((x, -14.2, 95), (2.2, 0, 0), (0, 0, 2), GREEN) for x in range(-18, 19, 6)],
                          turn=(0, 0, facing))
    solids += placed(lookout, (0, 20, 0))
    solids += [
        light for y, radius in ((13, 28), (33, 25), (53, 21.5)) for light in halo(y, radius, 0.3, 16, GREEN)
    ]
    export(__file__, "bow", solids, [(0, 16, 127, 6), (38, 20, 95, 4), (-38, 20, 95, 4)], depth=40,
           passages=[[(0, 0, -20, 10), (0, 64, -12, 10)]])


def windows() -> None:
    """Write the lights of the starboard side, for when the power is back. They are placed as the spine is."""
    random = np.random.RandomState(1)
    rows = [(46.2, 17.5, 6, 204), (47.7, 33, 8, 46), (47.7, 24, 8, 46), (47.7, 33, 136, 164),
            (47.7, 24, 136, 164), (22.2, 77, -90, -36), (20.2, 105, -78, -48)]
    export(__file__, "windows", [
        pane((x, y, z), (0, 1.5, 0), (0, 0, 1.1)) for x, z, first, last in rows
        for y in range(first, last, 5) if random.uniform() < 0.85
    ])


if __name__ == "__main__":
    for part in (stern, hangar, spine, hold, bow, windows):
        part()
