"""The landmark: an 85 m tower of organ-pipe columns, whose two horns carry a cap stone over an open eye."""

import math

from deserter.rock_form import Pile
from deserter.rock_model import export_rock

PIPES = 9
PIPE_TURN = 2.4  # The golden angle scatters tall and short pipes evenly around the tower.


def add_foot(pile: Pile) -> None:
    """Add the scree, a terrace and the columns that climb around the shaft."""
    pile.slab((0, 0), (21.5, 20.5), 0, 9, 0.36, 9, chips=0, scree=True)
    pile.slab((0, 0), (16, 15), 3, 14.5, 0.08, 8, tone=-0.05, chips=8)
    for index in range(PIPES):
        share = index / (PIPES - 1)
        reach, radius = 15.5 - 6.5 * share, 4.3 + 0.9 * share
        across, along = math.cos(index * PIPE_TURN), math.sin(index * PIPE_TURN)
        pile.slab((reach * across, reach * along), (radius, radius), 4, 19 + 29 * share, 0.3, 5,
                  tilt=(2.5 * along, -2.5 * across, 0), chips=4)
    pile.boulder((13, -18), 3.6)
    pile.boulder((-21, -8), 3.2)


def add_crown(pile: Pile) -> None:
    """Add the collar, the horns and the cap stone."""
    pile.slab((0, 0), (10.5, 8.8), 51, 57, -0.22, 7, tone=0.03)
    pile.slab((0.3, 0), (13.8, 10.2), 56.3, 60, -0.08, 7, tilt=(0, 2, 0), tone=0.16, chips=9)
    pile.slab((-8.2, 0), (5.0, 6.6), 59, 69, 0.2, tilt=(0, -9, 0))
    pile.slab((-7.9, 0), (4.2, 5.6), 68, 78, -0.2, tilt=(0, 13, 0), tone=0.06)
    pile.slab((8.6, 0), (4.6, 6.2), 59, 68, 0.22, tilt=(0, 9, 0))
    pile.slab((8.4, 0), (3.7, 5.0), 67, 79, -0.16, tilt=(0, -12, 0), tone=0.06)
    pile.slab((1.2, 0), (15.5, 9.5), 76.6, 82, 0.02, 7, tilt=(0, -5, 0), tone=-0.06, chips=9)
    pile.slab((-3.5, 0), (9.5, 7.4), 80.5, 85, 0.08, tilt=(0, -5, 0), tone=0.08)


def main() -> None:
    """Pile the rock up and export it."""
    pile = Pile(seed=33, depth=13.0, rounding=0.33)
    add_foot(pile)
    pile.slab((0, 0), (11.5, 10.8), 12, 35, 0.16, 7, tone=-0.08)
    pile.slab((0, 0), (10.4, 9.6), 34, 49.5, 0.14, 7)
    pile.slab((0, 0), (8.0, 7.2), 48, 52.5, 0.0, tone=-0.18, chips=0)
    add_crown(pile)
    export_rock(__file__, "rock_landmark", pile, triangles=2200, size=1024, unit=3.3)


if __name__ == "__main__":
    main()
