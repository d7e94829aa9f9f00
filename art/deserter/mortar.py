"""The mortar, a toad of a machine on braced feet whose fat tube rears up to fire, and its shell."""

import numpy as np

from deserter.livery import ARMOUR, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell, spindle
from deserter.pursuer import Design, around, bands, blade, horn, produce
from studio import rig, shapes
from studio.decals import Decals, row
from studio.part import Part, both_sides

TRUNNION = (0, 0.35, 1.95)
RESTING_DEGREES, FIRING_DEGREES = 22, 62


def carriage() -> list[Part]:
    """Return the turntable, its scowling glacis, the cheeks that hold the tube, and four spades."""
    table = shapes.lathe([(1.2, 0.25), (1.85, 0.6), (1.7, 0.68), (1.7, 0.86), (1.9, 0.92), (1.45, 1.4)], 8,
                         [IRON, IRON, EMBER, IRON, ARMOUR]).creased(30)
    glacis = shell([[(0, -1.3, 1.65), (1.0, -1.05, 1.6), (0, -0.9, 1.3)],
                    [(0, -2.0, 1.3), (1.2, -1.55, 1.3), (0, -1.2, 1.0)],
                    [(0, -2.25, 0.6), (1.05, -1.75, 0.62), (0, -1.4, 0.6)], [(0, -2.0, 0.1)]],
                   [RUST, ARMOUR, IRON])
    cheek = shapes.hull([(1.0, -0.9, 1.2), (1.55, -0.7, 1.1), (1.0, 1.4, 1.2), (1.55, 1.2, 1.1),
                         (1.0, -0.2, 2.6),
                         (1.35, -0.1, 2.5), (1.0, 0.9, 2.7), (1.35, 0.85, 2.55)], ARMOUR).bevelled(0.07)
    axle = spindle((1.3, *TRUNNION[1:]), (2, *TRUNNION[1:]), [(0.5, 0), (0.45, 0.3), (0.26, 0.3), (0, 0.36)],
                   6,
                   [RUST, IRON, EMBER], caps=False)
    spade = shell([[(0, -1.4, 1.3), (0.35, -1.4, 1.0), (0, -1.4, 0.6)],
                   [(0, -2.3, 1.55), (0.55, -2.2, 1.1), (0, -2.1, 0.75)],
                   [(0, -3.0, 0.6), (0.72, -2.7, 0.4), (0, -2.5, 0.3)],
                   [(0, -3.12, 0.3), (0.62, -2.8, 0.15), (0, -2.6, 0.1)], [(0, -3.2, -0.5)]],
                  [IRON, ARMOUR, RUST, IRON])
    spike = horn([(1.25, 0.7, 2.4), (1.6, 1.1, 2.9), (1.65, 1.7, 3.2)], 0.24)
    return [table, glacis, *both_sides([cheek, axle, spike]), *around([spade], 4, 45)]


def tube() -> Part:
    """Return the bell-mouthed tube, at rest."""
    profile = [(0, -1.7), (0.45, -1.8), (0.72, -2.3), (1.05, -2.3), (1.08, -1.9), (0.8, -1.65), (0.8, -1.4),
               (0.95, -1.35),
               (0.95, -0.95), (0.84, -0.9), (0.86, -0.65), (1.0, -0.6), (1.02, 0.5), (0.5, 1.1)]
    paints = [EMBER, SOOT, IRON, TUSK, IRON, EMBER, IRON, RUST, IRON, EMBER, IRON, ARMOUR, ARMOUR]
    return lengthwise(0, 0, profile, 9, paints).creased(35).turned(x=-RESTING_DEGREES).moved(*TRUNNION)


def decorate(decals: Decals) -> None:
    """Add the eyes, the plating and the stripes round the mouth."""
    x, y, z = decals.position.T
    face = decals.sheet(np.abs(x), z, (y < -1.4) & (np.abs(x) < 1.2) & (z < 1.35), ARMOUR)
    face.fill([(0.12, 0.85), (0.12, 1.0), (0.95, 1.25), (0.85, 0.9), (0.5, 0.78)], EMBER)
    face.stripe([(0.3, 0.93), (0.68, 1.02)], 0.12, WHITE_HEAT)
    cheeks = decals.side(ARMOUR)
    cheeks.vents([(-0.4, 1.3), (-0.3, 1.5)], (0.32, 0), 5, 0.1, SOOT)
    cheeks.rivets(row((-0.05, 2.4), (0.75, 2.45), 3), 0.06)
    bands(decals, np.where(y < 0, x + z, 0.375), 0.75, TUSK, SOOT)


def projectile() -> list[Part]:
    """Return the shell: a white-hot nose in a dark collar, with fins that make a cross from ahead."""
    profile = [(0, -0.7), (0.3, -0.45), (0.38, -0.2), (0.46, -0.16), (0.44, 0.15), (0.2, 0.55), (0, 0.5)]
    fin = blade([(0.05, 0.3), (0.3, 0.62), (0.75, 0.9)], [0.55, 0.42], 0.2, IRON)
    return [lengthwise(0, 0, profile, 6, [WHITE_HEAT, EMBER, IRON, ARMOUR, RUST, EMBER]),
            *around([fin], 4, 45, "y")]


def rear(progress: float) -> rig.Pose:
    """Return the tube on its way up."""
    return {"tube": rig.about(TRUNNION, x=(RESTING_DEGREES - FIRING_DEGREES) * progress)}


if __name__ == "__main__":
    produce(__file__,
            Design("mortar", [*carriage(), tube().bound("tube")], decorate=decorate, bones=["tube"],
                   clips={"act": rear}),
            Design("shell", projectile(), 64, 0.03))
