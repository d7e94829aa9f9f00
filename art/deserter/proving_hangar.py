"""Hangar 07, where the Getaway begins: the hall, a leaf of its doors, and their lock."""

import numpy as np

from deserter.proving_kit import BEHIND, export, front_and_back, sign
from deserter.works_kit import (CONCRETE, ICE, LAMP, ORANGE, SLATE, TEAL, WHITE, YELLOW, around, block, box,
                                details, light, placed, prism, rod, truss, vault)
from deserter.wreck_kit import both_sides
from studio.loft import Solid, beam, lathe, panel

# The hall's section. Its doors are at y = 0, and fill 20 m to each side and 22 m up.
SECTION = [(-32, -1), (-32, 13), (-27, 24), (-15, 31), (0, 33), (15, 31), (27, 24), (32, 13), (32, -1)]
BAY, BAYS = 14, 7
LENGTH = BAY * BAYS


def _frame(y: float) -> list[Solid]:
    """Return half of one of the frames that carry the roof, with its lamps."""
    solids = [prism([(-32, -1), (-27.5, -1), (-29.5, 13), (-32, 13)], (y - 0.8, y + 0.8), ORANGE),
              box((-29.4, y, 1.2), (2.4, 1.1, 1.6), YELLOW, "stripes")]
    for (x0, z0), (x1, z1) in zip(SECTION[1:4], SECTION[2:5]):
        solids.append(prism([(x0, z0), (x1, z1), (x1 * 0.92, z1 * 0.93), (x0 * 0.92, z0 * 0.93)],
                            (y - 0.6, y + 0.6), ORANGE))
    solids += [rod((-12, y, 29), (-12, y, 21), 0.16, SLATE),
               lathe([(2.3, 19.6), (1.6, 21), (0.4, 21.6)], 6, TEAL).placed((-12, y, 0)),
               lathe([(0.9, 18.7), (1.9, 19.6)], 6, LAMP, skin="glow").placed((-12, y, 0))]
    return solids


def _bay(y: float) -> list[Solid]:
    """Return what is on one wall between two frames, and the lights in the floor."""
    inwards = (0, 0, 90)
    return [light((0, 0, 0), 4.6, 0.5, ICE).placed((-31.8, y, 6.2), inwards),
            sign("louvre", (0, 0, 0), 3.4, 1.7).placed((-31.8, y, 3), inwards),
            panel((-29.2, y, 18.5), (0, 4.6, 0), (1.1, 0, 2.4), LAMP, "glow"),
            *(panel((-7.5, y + step, 0.42), (0.28, 0, 0), (0, 1.7, 0), ICE, "glow") for step in (-3.5, 3.5))]


def hangar() -> None:
    """A vaulted hall with orange frames, galleries, a crane and rows of lamps."""
    stations = np.linspace(0, LENGTH, BAYS + 1)
    solids = vault(SECTION, 1.2, stations, WHITE)
    for piece in (0, -1):
        solids[piece].colour = TEAL
    half = [part for y in stations[1:-1] for part in _frame(y)]
    half += [part for y in stations[1:] for part in _bay(y - BAY / 2)]
    half += [
        box((-28.5, LENGTH / 2, 9), (3.4, LENGTH / 2, 0.35), SLATE), *truss(
            (-25.2, 2, 9.2), (-25.2, LENGTH, 9.2), (0, 0, 1.7), 24, 0.13, YELLOW),
        box((-24, LENGTH / 2, 23), (0.6, LENGTH / 2, 0.6), SLATE),
        panel((-9, LENGTH / 2, 0.4), (0.7, 0, 0), (0, LENGTH / 2, 0), YELLOW, "stripes", (0, 0, 0.5, 32))
    ]
    # The front: a pier to each side of the doors, and a lintel, the same from within and without.
    half += [
        block([(-1, 8, 3.5), (10, 7.6, 3), (24, 7.4, 2.6), (27, 6, 2)], CONCRETE, "concrete").placed(
            (-28, 0, 0)),
        box((-21, 0, 11), (1, 3.2, 12), YELLOW, "stripes")
    ]
    solids += both_sides(half)
    solids += [
        prism([(-27, 22), (27, 22), (27, 27), (16, 34), (0, 36), (-16, 34), (-27, 27)], (-1.6, 1.6), TEAL),
        box((0, 0, 22.8), (22, 2.4, 0.8), YELLOW, "stripes"),
        prism([(x * 1.02, z + 0.5) for x, z in SECTION], (LENGTH, LENGTH + 1), TEAL),
        sign("emblem", (0, LENGTH - 0.2, 16), 9, 9)
    ]
    solids += front_and_back([sign("proving", (0, -1.8, 26.6), 16, 2.2),
                              *both_sides([sign("seven", (-27, -3.6, 15), 3.6, 3.6),
                                           light((-27, -3.7, 8.5), 2.6, 0.5)])])
    for y in stations[:-1]:
        solids += [panel((x, y + BAY / 2, 0.3), (wide, 0, 0), (0, BAY / 2, 0), WHITE, "apron",
                         np.array([x - wide + 12, -y - BAY, x + wide + 12, -y]) / 24)
                   for x, wide in ((-24, 8), (0, 16), (24, 8))]
    crane = [*truss((-24, 0, 23.6), (24, 0, 23.6), (0, 0, 2.6), 12, 0.4, YELLOW),
             box((13, 0, 23), (2.6, 1.6, 1.2), ORANGE), rod((13, 0, 22), (13, 0, 14), 0.2, SLATE),
             lathe([(1.4, -4), (2.3, -2), (2.3, 2), (1.6, 3), (2.1, 4.6), (1.4, 3.4)], 8,
                   [ORANGE, WHITE, SLATE, SLATE, SLATE]).placed((13, 0, 12), (90, 0, 35))]
    solids += placed(crane, (0, 35, 0))
    solids += [part for y in stations[1::2] for part in vault(
        [(x * 1.03, z * 1.03) for x, z in SECTION], 1.4, (y - 1, y + 1), CONCRETE, "concrete")]
    export(__file__, "hangar", solids)


def door() -> None:
    """One of four leaves, 10 m by 22, with ribs and a row of panes."""
    face = [
        *(box((x, -0.7, 11), (0.45, 0.35, 11), SLATE) for x in (-4.4, 4.4)),
        *(box((0, -0.7, z), (4, 0.3, 0.4), SLATE) for z in (4.4, 15, 21.5)),
        beam((-4, -0.6, 4.6), (4, -0.6, 14.8), 0.4, 0.3, WHITE),
        beam((4, -0.6, 4.6), (-4, -0.6, 14.8), 0.4, 0.25,
             WHITE), *(light((x, -0.55, 18.2), 1, 2) for x in (-2.5, 0, 2.5))
    ]
    export(__file__, "door", [
        box((0, 0, 13), (4.85, 0.45, 9), TEAL),
        box((0, 0, 2), (4.85, 0.6, 2), YELLOW, "stripes"), *front_and_back(face)
    ])


def lock() -> None:
    """A round bolt housing, about its origin, with a bar through it."""
    hub = [lathe([(3.6, -0.6), (3.6, 1), (3, 1.5)], 12, YELLOW, skin="stripes"),
           lathe([(2.3, 1.4), (2, 2.2)], 12, WHITE), lathe([(1.3, 2.1), (0.8, 2.7)], 8, ICE, skin="glow"),
           *details(around([box((3.4, 0, 1), (1.1, 0.5, 0.7), ORANGE)], 6))]
    export(__file__, "lock", placed([*placed(hub, turn=(90, 0, 0)), box((0, 0, 0), (13, 0.5, 0.9), ORANGE)],
                                    turn=BEHIND), 9)


if __name__ == "__main__":
    hangar()
    door()
    lock()
