"""A cluster of tumbled boulders, 6 m wide and 3 m tall."""

from deserter.rock_form import Pile
from deserter.rock_model import export_rock


def main() -> None:
    """Pile the rock up and export it."""
    pile = Pile(seed=8, depth=1.6, rounding=0.08)
    pile.slab((-0.4, 0.2), (1.75, 1.5), 0, 1.9, -0.06, tilt=(4, -11, 0), chips=6)
    pile.slab((-0.7, 0.25), (1.65, 1.35), 1.75, 2.85, 0.2, tilt=(5, -13, 0), tone=0.09, chips=9)
    pile.slab((1.65, -0.1), (0.85, 1.15), 0, 1.85, 0.25, 5, tilt=(0, -19, 10), tone=0.03)
    pile.slab((-2.1, -0.7), (0.85, 0.8), 0, 1.05, 0.25, 5, tilt=(8, 12, 0), tone=-0.03)
    pile.boulder((0.4, -1.65), 0.62)
    pile.boulder((0.9, 1.65), 0.7)
    export_rock(__file__, "rock_boulder", pile, triangles=400, size=512, unit=0.7)


if __name__ == "__main__":
    main()
