"""The skimmer: a hovering raptor whose crooked wings show from ahead as well as from above."""

import numpy as np

from deserter.livery import ARMOUR, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell
from deserter.pursuer import Design, blade, horn, produce
from studio import shapes
from studio.decals import Decals
from studio.part import Part, Point, both_sides

ENGINE_X, ENGINE_Z = 0.82, 0.2


def fuselage() -> list[Part]:
    """Return the beaked body, its visor and its fin."""
    def section(y: float, width: float, top: float, keel: float) -> list[Point]:
        return [(0, y, top), (width * 0.65, y + 0.1, top * 0.72), (width, y + 0.15, 0), (0, y, keel)]

    body = shell([[(0, -2.2, -0.38)], section(-1.5, 0.36, 0.16, -0.36), section(-1.05, 0.55, 0.42, -0.46),
                  section(-0.1, 0.62, 0.62, -0.6), section(1.0, 0.36, 0.36, -0.25), [(0, 1.9, 0.1)]],
                 [TUSK, EMBER, ARMOUR, ARMOUR, IRON])
    brow = shell([[(0, -1.72, 0.2)], [(0, -1.1, 0.6), (0.6, -0.9, 0.36), (0, -1.1, 0.3)],
                  [(0, -0.2, 0.82), (0.42, -0.1, 0.58), (0, -0.2, 0.5)], [(0, 0.5, 0.6)]],
                 [RUST, ARMOUR, ARMOUR])
    fin = blade([(0.5, 0.3), (1.0, 0.95), (1.8, 1.45)], [1.0, 0.6], 0.18, [ARMOUR, RUST])
    return [body.repainted(IRON, lambda centre, normal: normal.z < -0.4 and centre.y > -1.5), brow, fin]


def wing() -> list[Part]:
    """Return the left wing, up to its wrist and down to its claw, with an engine and a gun."""
    def rib(x: float, z: float, front: float, back: float, depth: float) -> list[Point]:
        crest = front + (back - front) * 0.3
        return [(x, front, z - 0.16), (x + depth * 0.3, crest, z + depth), (x, back, z + 0.22),
                (x - depth * 0.3, crest, z - depth)]

    ribs = [rib(0.4, 0.1, -0.7, 0.9, 0.2), rib(1.4, 0.68, -0.75, 0.9, 0.19),
            rib(1.62, 0.62, -0.6, 1.15, 0.17),
            rib(2.15, -0.1, 0.1, 1.4, 0.12)]
    engine = [(0, -0.72), (0.24, -0.82), (0.35, -0.85), (0.42, -0.3), (0.38, 0.9), (0.3, 1.3), (0, 1.15)]
    return [shapes.loft([*ribs, [(2.3, 1.5, -0.95)]], [ARMOUR, RUST, ARMOUR, RUST]).creased(20),
            lengthwise(ENGINE_X, ENGINE_Z - 0.2, engine, 7, [EMBER, IRON, RUST, ARMOUR, IRON, WHITE_HEAT]),
            horn([(1.5, -0.4, 0.58), (1.52, -1.05, 0.55), (1.42, -1.6, 0.25)], 0.17)]


def decorate(decals: Decals) -> None:
    """Add the chevrons and running lights, on both faces of the wings."""
    x, y, z = decals.position.T
    wings = decals.sheet(np.abs(x), y, np.abs(x) > 0.9, ARMOUR)
    wings.stripe([(1.72, -0.25), (2.12, 0.32)], 0.2, EMBER)
    wings.stripe([(1.72, 0.45), (2.1, 0.9)], 0.22, TUSK)
    wings.groove([(0.9, 0.5), (1.4, 0.5)], 0.04)
    decals.top(ARMOUR).vents([(0.08, -0.75), (0.26, -0.65)], (0, 0.2), 3, 0.08, SOOT)
    decals.side(ARMOUR).stripe([(0.75, 0.55), (1.1, 0.9)], 0.12, EMBER)
    decals.sheet(np.abs(x), z, y < -1, EMBER).stripe([(0.16, 0.14), (0.4, 0.2)], 0.13, WHITE_HEAT)


if __name__ == "__main__":
    produce(__file__, Design("skimmer", [*fuselage(), *both_sides(wing())], grain=0.04, decorate=decorate))
