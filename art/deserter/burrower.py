"""The burrower: a column of armoured rings that rears like a cobra, under a drill."""

import math

import numpy as np

from deserter.livery import ARMOUR, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import shell
from deserter.pursuer import Design, around, blade, horn, produce
from studio import rig, shapes
from studio.decals import Decals
from studio.part import Part, both_sides

DRILL_Z, DRILL_M, FLUTES = 4.75, 2.0, 4
SCYTHES = 3


def column() -> list[Part]:
    """Return the rings, which start below the sand, and the hooded head."""
    ring = shapes.lathe([(0.72, -0.1), (0.76, 0.14), (1.12, 0.06), (1.14, 0.3), (0.8, 0.95)], 8,
                        [EMBER, IRON, RUST, ARMOUR], caps=False).creased(30)
    rings = [ring.scaled(wide, wide, 1).moved(0, lean, z)
             for z, wide, lean in ((-0.6, 1.1, 0), (0.35, 1.0, 0.15), (1.3, 0.95, 0.25), (2.25, 1.0, 0.15))]
    head = shapes.lathe([(0.75, 3.1), (1.3, 3.5), (1.42, 4.3), (1.3, 4.6), (1.0, 4.62), (1.0, 4.8)], 8,
                        [IRON, ARMOUR, RUST, IRON, EMBER], caps=False).creased(30).dense(1.4)
    mask = shell([[(0, -1.62, 4.55), (0.95, -1.2, 4.65), (0, -1.0, 4.5)],
                  [(0, -1.75, 3.8), (0.95, -1.25, 3.75), (0, -1.0, 3.7)], [(0, -1.3, 2.8)]], [ARMOUR, IRON])
    arms = [blade([(-0.8, z), (-reach * 0.75, z + 0.55), (-reach, z + 0.1), (-reach * 0.95, z - 0.9)],
                  [0.5, 0.6, 0.4], 0.3, [ARMOUR, RUST, TUSK]).turned(z=72).moved(0, 0.1)
            for z, reach in ((3.9, 2.7), (2.6, 2.1), (1.5, 1.7))[:SCYTHES]]
    fang = horn([(0.55, -1.25, 3.6), (0.62, -1.7, 3.2), (0.3, -1.75, 2.6)], 0.2)
    return [*rings, head, mask.dense(1.6), *both_sides([*arms, fang])]


def drill() -> list[Part]:
    """Return a cone with twisted flutes."""
    def ring(share: float) -> list[tuple[float, float, float]]:
        radius = 1.3 * (1 - share) ** 0.85
        angles = [math.tau * (step / (2 * FLUTES) + share * 0.4) for step in range(2 * FLUTES)]
        return [(radius * (0.62, 1)[step % 2] * math.cos(angle),
                 radius * (0.62, 1)[step % 2] * math.sin(angle),
                 DRILL_Z + share * DRILL_M) for step, angle in enumerate(angles)]

    cone = shapes.loft([*(ring(step / 5) for step in range(5)), [(0, 0, DRILL_Z + DRILL_M)]],
                       TUSK).creased(35)
    tooth = horn([(1.1, 0, 4.7), (1.55, 0.25, 4.95), (1.55, 0.6, 5.45)], 0.2, IRON, 3)
    return [cone, *around([tooth], FLUTES)]


def decorate(decals: Decals) -> None:
    """Add two pairs of eyes, and gills."""
    x, y, z = decals.position.T
    face = decals.sheet(np.abs(x), z, y < -1.2, ARMOUR)
    face.fill([(0.1, 4.02), (0.1, 4.2), (0.85, 4.52), (0.8, 4.15), (0.45, 3.98)], EMBER)
    face.stripe([(0.28, 4.13), (0.6, 4.24)], 0.13, WHITE_HEAT)
    face.stripe([(0.5, 3.86), (0.8, 3.95)], 0.1, EMBER)
    decals.back(ARMOUR).vents([(0.15, 3.7), (0.15, 4.15)], (0.3, 0), 3, 0.12, EMBER)
    decals.side(ARMOUR).vents([(-0.3, 3.65), (-0.3, 4.1)], (0.3, 0), 3, 0.1, SOOT)


if __name__ == "__main__":
    produce(__file__, Design("burrower", [*column(), *(part.bound("drill") for part in drill())],
                             decorate=decorate, bones=["drill"],
                             clips={"act": lambda progress: {"drill": rig.about((0, 0, 0),
                                                                                z=360 * progress)}}))
