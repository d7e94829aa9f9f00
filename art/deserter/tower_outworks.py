"""What stands in the cloud before the launch tower: billows, gantries, tanks, searchlights and balloons."""

import numpy as np

from deserter.tower_kit import AMBER, COPPER, INDIGO, LILAC, WHITE, ball, band, export, hoop, lit_wall, sign
from deserter.works_kit import (ICE, LAMP, around, block, box, details, lattice, placed, prism, rod, truss)
from deserter.wreck_kit import both_sides
from studio.loft import Solid, beam, lathe, panel

TANK_Z = 42  # The height of a tank's middle, on its stilts.


def billows() -> None:
    """A low bank of cloud, and a tall head: puffs of many sizes, heaped on a mound."""
    random = np.random.RandomState(2)
    for name, wide, tall, count in (("bank", 28, 11, 11), ("head", 28, 26, 15)):
        solids = [ball((0, 0, 0), wide * 0.8, WHITE, 9, 6, "billow")]
        solids[0].rings[..., 2] *= tall / wide
        for i in range(count):
            out, turn = np.sqrt((i + 0.3) / count), 2.4 * i
            place = (wide * out * np.cos(turn), 0.8 * wide * out * np.sin(turn), tall * (1 - out ** 1.5))
            puff = ball((0, 0, 0), random.uniform(7.5, 14 - 3 * out), WHITE, 8, 4, "billow")
            puff.rings[..., 2] *= 0.8
            puff = puff.placed(place, (0, 0, 17 * i))
            solids.append(puff.detail() if i % 3 == 2 else puff)
        export(__file__, name, placed(solids, (0, 0, 3)), 0, WHITE)


def gantry() -> None:
    """A portal 44 m wide to fly through; and a post of approach lights."""
    leg = [*lattice([(-10, 5), (10, 3.6), (26, 3), (40, 3)], 0.6, [WHITE]),
           block([(38, 3, 3), (41, 5.5, 5.5), (48, 5.5, 5.5), (51, 3, 3)], [INDIGO, WHITE, INDIGO]),
           *around([lit_wall((0, -5.6, 44.5), 3.5, 3)], 2), rod((0, 0, 51), (0, 0, 64), 0.5, AMBER),
           beam((-3, 0, 27), (-12, 0, 38), 0.9, 0.9, AMBER, skin="stripes")]
    export(__file__, "gantry", [
        *both_sides(placed(leg, (25, 0, 0))), *truss((-22, 0, 39), (22, 0, 39), (0, 0, 7), 8, 0.7, WHITE),
        box((0, 0, 42.5), (14.6, 1, 2.6), WHITE),
        sign("pad", (0, -1.2, 42.5), 14, 2.1),
        sign("hold", (0, -1.2, 42.5), 14, 2.1).placed(turn=(0, 0, 180)),
        box((0, 0, 38), (12, 0.5, 0.4), ICE, "glow")
    ])
    export(__file__, "post", [
        lathe([(1.6, -12), (0.9, 8), (0.9, 11), (0.6, 17)], 5, [WHITE, INDIGO, WHITE]),
        box((0, 0, 17),
            (4, 0.5, 0.5), WHITE), *(box((x, 0, 18.2), (0.8, 0.7, 0.7), AMBER, "glow") for x in (-3, 0, 3))
    ])


def tank() -> None:
    """A sphere of oxygen, whose origin is its middle, and the stilts that it stands on."""
    export(__file__, "tank", [
        ball((0, 0, 0), 16, [INDIGO, WHITE, WHITE, WHITE, WHITE, WHITE, COPPER, WHITE], 14, 8),
        lathe([(17.4, -5), (17.4, -3)], 14, AMBER, skin="stripes"),
        lathe([(3, 15), (3, 19), (1, 20)], 6, INDIGO), ball((0, 0, 21), 1.2, ICE, 5, 2, "glow"),
        *around([box((0, -14.5, 2.5), (6.6, 1.8, 3.6), WHITE), sign("oxygen", (0, -16.4, 2.5), 6, 3)], 2)])
    leg = [beam((20, 0, -10), (14, 0, TANK_Z - 6), 1.1, 1.1, WHITE),
           *details([rod((19, 0, 0), (8, 14, 22), 0.6, INDIGO), rod((19, 0, 0), (8, -14, 22), 0.6, INDIGO)])]
    export(__file__, "stilts", [*around(leg, 6), *hoop(band(16.4, 22, 1.4, 0.6), 6, LILAC),
                                lathe([(2.2, -10), (2.2, TANK_Z - 14)], 6, COPPER)])


def _beam(long: float) -> list[Solid]:
    """Return a beam of light up z, as two sheets that widen."""
    sheet = panel((0, 0, long / 2), (1, 0, 0), (0, 0, long / 2), WHITE, "beam", (0.02, 0.02, 0.98, 0.98))
    sheet.rings[0, :, 0] *= (3.4, 3.4, 11, 11)
    return [sheet, sheet.placed(turn=(0, 0, 90))]


def searchlight() -> None:
    """A pillar 30 m tall, the lamp that turns on it, and the lamp's beam."""
    export(__file__, "pillar", [
        lathe([(5, -12), (3, 12), (3, 16), (2.6, 23), (7, 28),
               (7, 30)], 8, [WHITE, INDIGO, WHITE, WHITE, INDIGO]),
        lathe([(7.2, 28.5), (7.2, 29.3)], 8, ICE, skin="glow")
    ])
    lamp = [
        lathe([(1.5, -4), (3.8, -2), (3.8, 2), (4.5, 2.2), (4.5, 3.5)], 10, [INDIGO, WHITE, COPPER, COPPER]),
        lathe([(3.9, 3.4), (2, 4.4)], 10, WHITE, skin="glow")
    ]
    export(__file__, "lamp", [*placed(lamp, (0, 0, 6), (38, 0, 0)),
                              *both_sides([prism([(3.8, 0), (5.6, 0), (5, 7), (3.8, 7)], (-1, 1), WHITE)])])
    export(__file__, "ray", placed(placed(_beam(190), (0, 0, 3)), (0, 0, 6), (38, 0, 0)))


def balloon() -> None:
    """A finned balloon that carries a lantern."""
    hull = ball((0, 0, 0), 8, [INDIGO, WHITE, WHITE, COPPER, WHITE, WHITE, INDIGO], 10, 7)
    hull.rings[..., 2] *= 2.1
    fins = around([prism([(3, -15), (10, -19), (10, -14), (6, -8)], (-0.4, 0.4), INDIGO)], 4)
    export(__file__, "balloon", [
        *placed([hull, *fins], turn=(90, 0, 0)), rod((0, 0, -7), (0, 0, -15), 0.4, WHITE),
        ball((0, 0, -16), 2, LAMP, 6, 3, "glow"), box((0, 0, -8.5), (1.6, 4, 1.2), LILAC)])


if __name__ == "__main__":
    for build in (billows, gantry, tank, searchlight, balloon):
        build()
