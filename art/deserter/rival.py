"""Vesper's prototype: the player's sister ship, in black and gold, with its wings swept forward.

It is mostly seen from behind and from below, so its wings are crooked and its belly is painted too.
"""

import numpy as np

from deserter.livery import COIL, IRON, SOOT, SPARK, STEEL
from deserter.machine import lengthwise, shell
from deserter.pursuer import Design, blade, produce
from studio import shapes
from studio.decals import Decals
from studio.paint import Paint
from studio.part import Part, Point, both_sides

LACQUER = Paint("08070f", "17152a", "3c3a60", reflection=0.7)
GOLD = Paint("8a5208", "e8a41c", "ffe484", reflection=0.6, glow=0.3)
GLASS = Paint("02403e", "08a090", "70f4dc", reflection=0.9, glow=0.7, edges=0.2)
POD_X, POD_Z = 2.3, 0.1


def fuselage() -> list[Part]:
    """Return a needle nose on a swan's neck, the canopy, and the sting of the tail."""
    def section(y: float, width: float, top: float, keel: float) -> list[Point]:
        middle = (top + keel) / 2
        return [(0, y, top), (width * 0.55, y, top * 0.8 + middle * 0.2), (width, y + 0.2, middle),
                (width * 0.4, y, keel * 0.85 + middle * 0.15), (0, y, keel)]

    body = shell([[(0, -7.6, -0.35)], section(-5.9, 0.36, 0.12, -0.45), section(-5.5, 0.46, 0.24, -0.48),
                  section(-3.2, 0.85, 0.7, -0.55), section(-0.6, 1.05, 0.9, -0.8),
                  section(2.2, 1.15, 0.7, -0.7), section(3.7, 0.6, 0.4, -0.3), section(4.1, 0.45, 0.33, -0.2),
                  [(0, 6.2, 0.2)]], [GOLD, IRON, LACQUER, LACQUER, LACQUER, LACQUER, COIL, GOLD])
    canopy = shell([[(0, -4.6, 0.4)], section(-3.4, 0.45, 1.2, 0.2), section(-2.1, 0.55, 1.42, 0.3),
                    section(-1.8, 0.62, 1.48, 0.3), section(0.6, 0.4, 1.15, 0.4), [(0, 3, 0.55)]],
                   [GLASS, GLASS, GOLD, LACQUER, LACQUER])
    keel = blade([(-0.4, -0.5), (1.2, -1.3), (2.9, -2.0)], [2.2, 1.1], 0.26, [LACQUER, GOLD])
    return [body.dense(1.2), canopy.dense(1.2), keel]


def rib(x: float, z: float, front: float, back: float, depth: float) -> list[Point]:
    """Return a cross-section of a wing, whose first and last sides are its leading edge."""
    nose, crest = front + min(0.42, (back - front) * 0.3), front + (back - front) * 0.55
    return [(x, front, z), (x, nose, z + depth * 0.7), (x, crest, z + depth), (x, back, z),
            (x, crest, z - depth), (x, nose, z - depth * 0.7)]


def edged(ribs: list[list[Point]]) -> Part:
    """Return a black wing over these ribs, with a gold leading edge."""
    wing = shapes.loft(ribs, LACQUER).creased(20)
    tips = {tuple(np.round(ring[0], 3)) for ring in ribs if len(ring) > 1}
    paints = [GOLD if any(tuple(np.round(wing.points[i], 3)) in tips for i in face) else LACQUER
              for face in wing.faces]
    return Part(wing.points, wing.faces, paints, wing.crease)


def wing() -> list[Part]:
    """Return the left gull wing with its lance, the canard and the fin."""
    main = edged([rib(0.7, 0, -1.6, 3.2, 0.36), rib(POD_X, 0.3, 0.1, 3.3, 0.3),
                  rib(4.3, 0.95, -0.5, 2.5, 0.24), rib(6.7, -0.1, -2.7, -1.0, 0.13)])
    canard = edged([rib(0.4, 0, -5.0, -3.3, 0.13), rib(2.3, -0.45, -3.4, -2.7, 0.07)])
    lance = lengthwise(6.75, -0.12, [(0, -5.2), (0.17, -3.3), (0.25, -2.8), (0.25, -1.2), (0.19, -0.8),
                                     (0, 0.3)], 6, [GOLD, COIL, LACQUER, GOLD, SPARK])
    fin = blade([(2.0, 0), (3.1, 1.4), (3.7, 2.1), (5.2, 3.1)], [2.3, 1.5, 1.1], 0.24,
                [LACQUER, LACQUER, GOLD])
    feathers = [blade([(y, 0), (y + 1.0, 0), (y + 2.3, 0)], [0.75, 0.6], 0.16, [LACQUER, GOLD])
                .turned(y=100).moved(x, 0, z)
                for x, y, z in ((4.2, 1.9, 0.9), (5.05, 0.8, 0.6), (5.8, -0.3, 0.28))]
    return [main.dense(1.2), canard, lance, fin.turned(y=22).moved(POD_X, 0, 0.6), *feathers]


def pod() -> Part:
    """Return the left engine, which has the spike and the glowing waist of the player's."""
    profile = [(0, -2.7), (0.3, -1.7), (0.55, -1.5), (0.6, -1.95), (0.72, -1.9), (0.84, -1.1), (0.86, 0.4),
               (0.7, 0.5), (0.7, 0.95), (0.86, 1.05), (0.86, 3.0), (0.72, 3.4), (0.84, 4.3), (0.66, 4.25),
               (0.4, 3.9), (0, 3.8)]
    paints = [GOLD, COIL, SOOT, GOLD, GOLD, LACQUER, STEEL, COIL, STEEL, LACQUER, STEEL, GOLD, SOOT, COIL,
              SPARK]
    return lengthwise(POD_X, POD_Z, profile, 10, paints).creased(35)


def decorate(decals: Decals) -> None:
    """Add her pinstripes and chevrons, above and below."""
    x, y, _ = decals.position.T
    plan = decals.sheet(np.abs(x), y, np.abs(np.abs(x) - POD_X) > 0.9, LACQUER)
    plan.stripe([(3.4, 1.7), (4.3, 1.3), (6.2, -1.2)], 0.16, GOLD)
    plan.stripe([(3.4, 2.2), (4.3, 1.8), (5.5, 0.2)], 0.08, GOLD)
    for start in (0.2, 1.0, 1.8):
        plan.stripe([(0, start), (0.95, start + 0.9)], 0.2, GOLD)
    plan.stripe([(0.2, -5.4), (0.68, -3.2), (0.9, -0.8)], 0.09, GOLD)
    plan.groove([(4.3, -0.2), (4.3, 2.5)], 0.05)


if __name__ == "__main__":
    produce(__file__, Design("rival", [*fuselage(), *both_sides([*wing(), pod()])], 512, 0.045, decorate))
