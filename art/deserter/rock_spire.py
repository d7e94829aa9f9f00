"""A 20 m hoodoo: a swaying, banded column that balances a broad cap stone on a thin neck."""

from deserter.rock_form import Pile
from deserter.rock_model import export_rock


def main() -> None:
    """Pile the rock up and export it."""
    pile = Pile(seed=5, depth=3.0, rounding=0.13)
    pile.slab((0.3, 0), (4.3, 3.7), 0, 2.4, 0.3, 7, tone=-0.05)
    pile.slab((0, 0), (2.8, 2.6), 2.0, 7.0, 0.24, tilt=(0, -2, 0))
    pile.slab((-0.2, 0), (1.8, 1.7), 6.5, 8.0, 0.0, tone=-0.18, chips=0)
    pile.slab((-0.4, 0), (2.35, 2.1), 7.6, 10.6, -0.12, tilt=(2, -3, 0), tone=0.04)
    pile.slab((-0.3, 0), (1.85, 1.7), 10.3, 13.2, 0.28, tilt=(0, 3, 0), tone=-0.03)
    pile.slab((-0.05, 0), (1.85, 1.7), 12.9, 14.0, -0.08, tilt=(0, 4, 0), tone=0.2)
    pile.slab((0.25, 0), (1.15, 1.05), 13.6, 17.5, 0.45, tilt=(0, 6, 0), tone=0.12, chips=0)
    pile.slab((0.7, 0), (3.3, 2.7), 17.0, 19.0, -0.06, 7, tilt=(3, -7, 0), tone=-0.12, chips=9)
    pile.slab((-0.1, 0.2), (2.5, 2.2), 18.6, 19.9, 0.1, tilt=(2, -8, 0), tone=-0.04)

    pile.slab((3.2, 0.9), (1.45, 1.4), 1.5, 5.6, 0.36, 5, tilt=(0, 4, 0))
    pile.slab((3.4, 0.9), (0.7, 0.7), 5.2, 7.2, 0.3, 5, tone=0.12, chips=0)
    pile.slab((3.55, 0.9), (1.35, 1.15), 6.9, 7.9, -0.1, 5, tilt=(0, 9, 0), tone=-0.1)
    pile.slab((-2.7, -1.3), (1.3, 1.3), 0, 4.0, 0.35, 5, tilt=(-4, 7, 0))
    pile.boulder((1.2, -4.1), 1.1)
    export_rock(__file__, "rock_spire", pile, triangles=900, size=512, unit=1.45)


if __name__ == "__main__":
    main()
