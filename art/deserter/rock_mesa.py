"""An 80 m mesa: a buttressed cliff under stepped cap rock, on a foot of scree, with an outlying pinnacle."""

import math

from deserter.rock_form import Pile
from deserter.rock_model import export_rock

CLIFF_CENTRE = -4.0
# Degrees around the cliff, radius and top of each buttress.
BUTTRESSES = ((5, 5.5, 24), (42, 6.5, 30), (75, 5.0, 21), (108, 7.0, 29), (148, 5.5, 25), (182, 6.5, 29.5),
              (216, 5.0, 20), (246, 7.0, 30), (280, 5.0, 23), (314, 6.5, 28.5))


def main() -> None:
    """Pile the rock up and export it."""
    pile = Pile(seed=12, depth=6.0, rounding=0.35)
    pile.slab((CLIFF_CENTRE, 0), (30, 24), 0, 11, 0.4, 10, chips=0, scree=True)
    pile.slab((26, -3), (10.5, 11), 0, 9, 0.75, 7, chips=0, scree=True)
    pile.slab((-21, -12), (10, 10), 0, 13, 0.95, 6, chips=0, scree=True)
    pile.slab((3, -17), (10, 9.5), 0, 13, 1.0, 6, chips=0, scree=True)
    pile.slab((-8, 17), (11, 9.5), 0, 13, 1.0, 6, chips=0, scree=True)
    pile.slab((CLIFF_CENTRE, 0), (21.5, 15.5), 6, 30.5, 0.08, 9, tone=-0.12, chips=0)
    for degrees, radius, top in BUTTRESSES:
        angle = math.radians(degrees)
        pile.slab((CLIFF_CENTRE + 19.5 * math.cos(angle), 13.5 * math.sin(angle)), (radius, radius * 0.9),
                  2, top, 0.26, 5, chips=4)
    pile.slab((-12, 0), (14.5, 15.5), 29.5, 35, 0.06, 8, tone=0.1, chips=10)
    pile.slab((5, 0.5), (12.5, 14.5), 28.5, 33.2, 0.06, 7, tone=0.12, chips=10)
    pile.slab((-14, 1), (11, 11), 33.5, 38, 0.14, 6, tone=0.02)

    pile.slab((27.5, -3), (4.2, 4.6), 5, 22, 0.36, 5, chips=4)
    pile.slab((27.7, -3), (4.0, 4.2), 21.4, 24.2, -0.1, 5, tone=0.12, chips=4)
    export_rock(__file__, "rock_mesa", pile, triangles=1100, size=1024, unit=3.6)


if __name__ == "__main__":
    main()
