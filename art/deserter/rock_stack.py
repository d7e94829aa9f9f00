"""A 9 m stack of sandstone beds with an overhanging cap, a lower shoulder and fallen blocks."""

from deserter.rock_form import Pile
from deserter.rock_model import export_rock


def main() -> None:
    """Pile the rock up and export it."""
    pile = Pile(seed=3, depth=1.6, rounding=0.09)
    pile.slab((0, 0), (3.4, 2.9), 0, 1.5, 0.2, 7, tone=-0.06)
    pile.slab((-0.9, 0.1), (1.9, 2.1), 1.2, 4.2, 0.14, tilt=(0, 2, 0))
    pile.slab((0.9, -0.1), (1.5, 1.9), 1.2, 3.8, 0.12, 5)
    pile.slab((-0.2, 0), (1.7, 1.45), 3.5, 5.0, 0.0, tone=-0.18, chips=0)
    pile.slab((-0.1, 0), (2.2, 1.9), 4.7, 6.6, -0.08, tilt=(2, -2, 0), tone=0.03)
    pile.slab((0.1, 0), (1.7, 1.4), 6.3, 7.3, 0.0, tone=-0.18, chips=0)
    pile.slab((0.55, 0), (2.9, 2.2), 6.9, 8.2, 0.04, 7, tilt=(-2, -4, 0), tone=0.08, chips=9)
    pile.slab((-0.1, 0.2), (1.9, 1.7), 7.8, 9.1, 0.06, 5, tilt=(3, -3, 0), tone=0.1)

    pile.slab((3.3, 0.7), (1.8, 1.7), 0, 1.9, 0.22, tone=-0.04)
    pile.slab((3.4, 0.7), (1.05, 1.0), 1.6, 2.6, 0.0, 5, tone=-0.18, chips=0)
    pile.slab((3.55, 0.7), (1.5, 1.35), 2.25, 3.5, -0.12, tilt=(0, 5, 0), tone=0.08)
    pile.slab((-3.2, -0.9), (0.6, 1.15), 0, 2.9, 0.3, 5, tilt=(-4, 17, 15))
    pile.boulder((1.3, -3.2), 0.85)
    pile.boulder((-1.7, 3.1), 0.9)
    export_rock(__file__, "rock_stack", pile, triangles=900, size=512, unit=1.0)


if __name__ == "__main__":
    main()
