"""The wyrm, boss of the canyon: a bone-plated head that opens four ways, and the segment that trails it."""

import numpy as np

from deserter.livery import ARMOUR, BLOOD, IRON, SOOT, TUSK, VENOM, VERDIGRIS
from deserter.machine import lengthwise
from deserter.pursuer import Design, around, blade, horn, produce
from studio import rig, shapes
from studio.decals import Decals, row
from studio.part import Part, both_sides, turn

GRAIN = 0.1
JAWS, HINGE, GAPE_DEGREES = 4, (0, -1.6, 3.7), 62


def skull() -> list[Part]:
    """Return the throat with its ring of teeth, the frill, and the horns."""
    profile = [(0, -0.6), (2.3, -1.2), (2.9, -1.7), (3.9, -1.9), (4.4, -0.6), (4.5, 1.0), (4.7, 1.9),
               (3.2, 2.2),
               (3.0, 3.0), (2.4, 4.5)]
    paints = [SOOT, VENOM, IRON, ARMOUR, VERDIGRIS, TUSK, IRON, VENOM, IRON]
    frill = blade([(0.4, 3.9), (1.3, 5.6), (1.7, 6.1), (3.0, 7.3), (5.6, 8.3)], [2.8, 2.2, 2.0, 1.4], 2.8,
                  [ARMOUR, VENOM, VERDIGRIS, TUSK])
    tooth = horn([(0, -1.5, 3.1), (0, -2.6, 2.9), (0, -3.3, 2.3)], 0.36, sides=3)
    antler = horn([(2.2, -0.6, 3.3), (4.2, -1.2, 6.0), (5.2, 0.8, 8.6), (4.6, 4.6, 10.4)], 1.1,
                  [TUSK, TUSK, TUSK], 5)
    frills = [frill.scaled(size, size ** 0.5, size).turned(y=angle)
              for angle, size in ((0, 1.2), (68, 1.05), (-68, 1.05), (108, 0.95), (-108, 0.95), (152, 0.85),
                                  (-152, 0.85))]
    return [lengthwise(0, 0, profile, 12, paints).creased(30), *frills, *around([tooth], 12, 0, "y"),
            *both_sides([antler])]


def jaw() -> list[Part]:
    """Return the upper of four jaws, which shut into a beak, with its fangs."""
    rows = [[(-width, y + 0.4, z * 0.72), (-width * 0.55, y, z * 0.95), (0, y - 0.3, z * 1.1),
             (width * 0.55, y, z * 0.95),
             (width, y + 0.4, z * 0.72)]
            for width, y, z in ((2.75, -1.8, 3.9), (2.6, -3.9, 3.7), (2.4, -4.5, 3.45), (1.5, -6.8, 2.15))]
    sheet = shapes.loft([*rows, [(0, -9.6, 0.15)]], [VERDIGRIS, TUSK, VERDIGRIS, TUSK], closed=False)
    fangs = [horn([(x, y, z), (x * 0.8, y - 0.1, z - 1.5)], 0.36, sides=3)
             for x, y, z in ((1.9, -3.6, 2.7), (1.45, -5.2, 2.2), (0.8, -6.7, 1.7))]
    return [sheet.flipped().thickened(0.4, VENOM, BLOOD).creased(20).dense(1.2), *both_sides(fangs)]


def gape(progress: float) -> rig.Pose:
    """Return the jaws on their way open."""
    swing = rig.about(HINGE, x=-GAPE_DEGREES * progress)
    spins = [turn(y=360 * index / JAWS) for index in range(JAWS)]
    return {f"jaw{index}": spin @ swing @ spin.inverted() for index, spin in enumerate(spins)}


def decorate_head(decals: Decals) -> None:
    """Add slanted eyes to each jaw, and ribs inside it."""
    x, y, z = decals.position.T
    across = np.minimum(np.abs(x), np.abs(z))
    jaws = decals.sheet(across, y, y < -1.7, VERDIGRIS)
    jaws.vents([(0.6, -3.5), (1.9, -2.5)], (0, 0), 1, 0.55, VENOM)
    jaws.vents([(0, -6.1), (0.9, -5.2)], (0, 0), 1, 0.3, VENOM)
    decals.sheet(across, y, y < -2, BLOOD).vents([(0, -3.6), (1.2, -2.9)], (0, -1.2), 4, 0.25, VENOM)


def segment() -> list[Part]:
    """Return a ring of armour that flares backwards over a glowing waist, with a sail and two fins."""
    profile = [(2.0, -3.6), (2.85, -2.2), (3.05, -0.9), (2.9, -0.8), (3.3, 1.2), (3.45, 1.9), (2.5, 1.9),
               (2.4, 2.5),
               (2.1, 3.6)]
    paints = [ARMOUR, TUSK, IRON, VERDIGRIS, TUSK, IRON, VENOM, IRON]
    ring = lengthwise(0, 0, profile, 8, paints).creased(30)
    sail = blade([(-0.4, 2.6), (0.3, 4.1), (0.55, 4.45), (3.2, 6.4)], [3.2, 2.1, 1.8], 0.9,
                 [ARMOUR, VENOM, TUSK])
    fin = blade([(0.2, 2.6), (1.0, 4.1), (3.2, 5.2)], [2.4, 1.5], 0.7, [ARMOUR, TUSK])
    return [ring.repainted(ARMOUR, lambda centre, normal: normal.z < -0.8 and centre.y < 1), sail,
            *both_sides([fin.turned(y=125)])]


def decorate_segment(decals: Decals) -> None:
    """Add gills and rivets to every facet."""
    x, y, z = decals.position.T
    sector = np.pi / 4
    across = np.abs((np.arctan2(x, z) + sector / 2) % sector - sector / 2) * 3
    plates = decals.sheet(across, y, np.hypot(x, z) < 3.5, VERDIGRIS)
    plates.vents([(0, 0.0), (0.55, 0.5)], (0, 0), 1, 0.24, VENOM)
    decals.sheet(across, y, y < 0, TUSK).rivets(row((0.35, -1.4), (0.85, -1.4), 2), 0.11)


if __name__ == "__main__":
    jaws = [part.turned(y=360 * index / JAWS).bound(f"jaw{index}") for index in range(JAWS) for part in jaw()]
    produce(__file__,
            Design("wyrm_head", [*skull(), *jaws], 512, GRAIN, decorate_head, bones=list(gape(0)),
                   clips={"act": gape}),
            Design("wyrm_segment", segment(), 256, GRAIN, decorate_segment))
