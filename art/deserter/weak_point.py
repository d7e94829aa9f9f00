"""Where every boss can be hurt: a pod of radius 1 that is shut like a bud, and opens into a star."""

from deserter.livery import ARMOUR, EMBER, HAZARD, IRON, SLATE
from deserter.machine import lengthwise
from deserter.pursuer import Design, produce
from studio import rig, shapes
from studio.paint import Paint
from studio.part import Part, turn

PETALS = 6
HINGE = (0, -0.3, 0.86)
OPEN_DEGREES = 118
FLAME = Paint("e83008", "ff8c10", "ffd840", glow=1, edges=0)
CORE = Paint("ffe890", "fff8d0", "ffffff", glow=1, edges=0)


def socket() -> Part:
    """Return the cup, and the core that is ringed like a target."""
    profile = [(0, -0.86), (0.3, -0.78), (0.42, -0.68), (0.66, -0.42), (0.86, -0.3), (1.04, -0.3),
               (1.04, 0.05),
               (0.7, 0.7), (0, 0.95)]
    paints = [CORE, EMBER, CORE, IRON, IRON, HAZARD, ARMOUR, ARMOUR]
    return lengthwise(0, 0, profile, 12, paints).creased(40)


def petal() -> Part:
    """Return the upper petal, plated outside and hot within."""
    rows = [[(-width, y, z), (0, y - keel, z + keel), (width, y, z)]
            for width, y, z, keel in ((0.49, -0.3, 0.87, 0.12), (0.35, -0.82, 0.64, 0.1))]
    sheet = shapes.loft([*rows, [(0, -1.3, 0.03)]], [SLATE, ARMOUR], closed=False)
    return sheet.flipped().thickened(0.07, IRON, FLAME).creased(20).shaded(lambda point: 1.25 + point.y)


def opening(progress: float) -> rig.Pose:
    """Return the petals on their way back."""
    swing = rig.about(HINGE, x=-OPEN_DEGREES * progress)
    spins = [turn(y=360 * index / PETALS) for index in range(PETALS)]
    return {f"petal{index}": spin @ swing @ spin.inverted() for index, spin in enumerate(spins)}


if __name__ == "__main__":
    petals = [petal().turned(y=360 * index / PETALS).bound(f"petal{index}") for index in range(PETALS)]
    produce(__file__, Design("weak_point", [socket(), *petals], grain=0.025, bones=list(opening(0)),
                             clips={"act": opening}))
