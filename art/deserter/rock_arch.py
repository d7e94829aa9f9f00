"""A natural arch that spans x, with room under it for the tank to drive through along the other axis."""

from deserter.rock_form import Pile
from deserter.rock_model import export_rock

# x, z, half length, thickness, half depth and slope in degrees of each stone of the span.
SPAN = ((-13.9, 18.0, 4.8, 6.6, 4.6, 56), (-8.2, 21.9, 5.4, 6.2, 4.4, 25), (-0.5, 22.8, 6.0, 5.2, 4.0, 0),
        (7.5, 21.8, 5.5, 5.6, 4.1, -24), (13.4, 17.9, 5.0, 6.2, 4.2, -56))


def add_legs(pile: Pile) -> None:
    """Add a massive leg on the left and a slimmer one on the right."""
    pile.slab((-16.6, 0), (4.7, 7.2), 0, 3.6, 0.14, 7, tone=-0.06)
    pile.slab((-16.2, 0), (4.2, 5.5), 3.0, 9.6, 0.14)
    pile.slab((-16.0, 0), (3.3, 4.2), 9.0, 11.2, 0.0, tone=-0.18, chips=0)
    pile.slab((-15.7, 0), (4.1, 5.2), 10.6, 16.2, -0.1, tone=0.03)
    pile.slab((-15.0, 0.3), (3.9, 4.3), 15.8, 23.4, 0.12, tilt=(0, 4, 0))
    pile.slab((-18.3, -4.8), (2.2, 2.3), 0, 8.0, 0.36, 5, tilt=(-5, 3, 0))
    pile.slab((-17.3, 5.6), (2.3, 2.2), 0, 6.2, 0.3, 5, tilt=(6, 0, 0))

    pile.slab((16.3, 0), (4.5, 6.2), 0, 3.0, 0.16, 7, tone=-0.06)
    pile.slab((15.6, 0), (3.6, 4.6), 2.5, 8.0, 0.2)
    pile.slab((15.2, 0), (2.5, 3.1), 7.4, 9.8, 0.0, tone=-0.18, chips=0)
    pile.slab((14.9, 0), (3.2, 4.1), 9.2, 15.0, -0.14, tilt=(0, -4, 0), tone=0.03)
    pile.slab((19.0, 2.2), (1.8, 2.2), 0, 6.4, 0.32, 5, tilt=(0, -5, 0))
    pile.boulder((15.5, -6.8), 1.9)


def main() -> None:
    """Pile the rock up and export it."""
    pile = Pile(seed=21, depth=4.4, rounding=0.2)
    add_legs(pile)
    for x, z, length, thickness, depth, slope in SPAN:
        # The stones lie on their sides, so that their flat ends meet along the curve.
        pile.slab((x, 0), (thickness * 0.55, depth), z - length, z + length, 0.0, 6, tilt=(0, 90 - slope, 0),
                  chips=5)
    pile.slab((-11.5, 0), (7.6, 5.6), 22.8, 25.9, 0.02, 7, tilt=(0, -3, 0), tone=0.12, chips=9)
    pile.slab((0.5, 0), (7.0, 4.9), 23.9, 26.5, 0.02, 6, tilt=(0, 4, 0), tone=0.14)
    pile.slab((-13.2, 0.3), (4.8, 4.2), 25.2, 28.4, 0.08, 6, tilt=(0, -3, 0), tone=0.05)
    pile.slab((14.9, 0), (2.9, 3.6), 14.5, 21.6, 0.14, 6, tilt=(0, -3, 0), tone=0.04)
    export_rock(__file__, "rock_arch", pile, triangles=1500, size=1024, unit=2.0)


if __name__ == "__main__":
    main()
