"""What the proving ground tests with: ramps, targets, the wind tunnel, the water tower and the radar mast."""

import numpy as np

from deserter.proving_kit import BEHIND, export, front_and_back, sign
from deserter.works_kit import (CONCRETE, ICE, LAMP, ORANGE, SLATE, TEAL, WHITE, YELLOW, arc, around, block,
                                box, details, drum, lattice, light, placed, prism, rod, truss, vault)
from deserter.wreck_kit import both_sides
from studio.images import Array
from studio.loft import SQUARE, Solid, beam, lathe, sweep

BORE, AXIS = 15, 11  # The wind tunnel's radius, and the height of its middle.


def gantry() -> None:
    """A sign that spans the road, and reads differently from each side."""
    leg = [*lattice([(-1, 1.2), (4, 1), (9, 1), (14, 1)], 0.18, [WHITE]),
           block([(-1, 1.7, 1.7), (2, 1.4, 1.4)], YELLOW, "stripes", SQUARE)]
    export(__file__, "gantry", [
        *both_sides(placed(leg, (-12, 0, 0))), *truss((-13, 0, 11), (13, 0, 11), (0, 0, 3), 10, 0.25, WHITE),
        box((0, 0, 13), (9.3, 0.5, 1.9), SLATE), sign("track", (0, -0.6, 13), 9, 1.6),
        sign("range", (0, -0.6, 13), 9, 1.6).placed(turn=BEHIND),
        *(box((x, 0, 10.4), (0.9, 0.4, 0.3), LAMP, "glow") for x in (-6, 0, 6))])


def ramp() -> None:
    """Ten metres of steel deck on trestles, to hang along a road; and a hoop to jump through."""
    side = [
        box((7.6, 0, 0.3), (0.5, 5.2, 0.9), YELLOW, "stripes"),
        box((7.6, 0, 1.5), (0.3, 0.6, 0.3), ICE, "glow"),
        beam((7, 0, -0.5), (9, 0, -14), 0.5, 0.5, ORANGE),
        rod((7, 0, -1), (-8, 0, -9), 0.35, WHITE)
    ]
    export(__file__, "ramp", [
        box((0, 0, -0.5), (7.4, 5.2, 0.45), SLATE), *both_sides(side),
        sign("chevron", (0, 0, 0), 5.2, 7.2).placed((0, 0, 0.05), (-90, 0, -90))], 14)
    pieces = vault(arc(11, 11, 16, 180, -180), 1.8, (-0.8, 0.8), WHITE)
    for piece in pieces[::2]:
        piece.colour = ORANGE
    export(__file__, "hoop", [*pieces, *vault(arc(10.6, 10.6, 16, 180, -180), 0.4, (-0.3, 0.3), ICE, "glow"),
                              *both_sides([beam((12, 0, 0), (17, 0, -32), 0.7, 0.7, WHITE)])], 32)


def target() -> None:
    """A board on a hinge; and an arrow that points right from the front, and left from behind."""
    export(__file__, "target", [
        box((0, 0, 4.6),
            (2.6, 0.2, 2.6), TEAL), *front_and_back([sign("target", (0, -0.25, 4.6), 2.35, 2.35)]),
        *both_sides([beam((1.8, 0, 0), (1.2, 0, 2.2), 0.22, 0.22, WHITE)]),
        box((0, 0, 0), (2.4, 0.6, 0.5), SLATE)
    ])
    arrows = [sign("chevron", (x, -0.25, 3.4), 1.7, 1.7) for x in (-1.7, 1.7)]
    export(__file__, "arrow", [
        box((0, 0, 3.4), (3.7, 0.2, 1.9), SLATE), *arrows, *placed(arrows, (0, 0, 6.8), (180, 0, 0)),
        *both_sides([beam((2.6, 0, -1), (2.6, 0, 2), 0.2, 0.2, WHITE)])
    ])


def _bore(radius: float) -> Array:
    """Return the tunnel's outline, from below the ground on one side to the other."""
    return arc(radius, radius, 10, 235, -55) + (0, AXIS)


def tunnel() -> None:
    """Sixteen metres of the wind tunnel, and its mouth."""
    export(__file__, "tunnel", [
        *vault(_bore(BORE + 0.6), 0.6,
               (-8, 8), WHITE), *vault(_bore(BORE - 0.3), 3,
                                       (-8, -6.4), TEAL), *vault(_bore(BORE), 0.5, (0, 0.7), ICE, "glow"),
        *both_sides([prism([(12, -2), (23, -2), (17.5, 11), (16.5, 8)], (-8.4, -6), CONCRETE, "concrete")])
    ], 4)
    flare = [(BORE, 0), (BORE + 1, 6), (BORE + 4, 11), (BORE + 8, 13)]
    solids = []
    for side in range(10):
        inner = [np.insert(_bore(radius)[side:side + 2], 1, -y, axis=1) for radius, y in flare]
        outer = [np.insert(_bore(radius + 2)[side:side + 2], 1, 1.2 - y, axis=1) for radius, y in flare]
        rings = np.array([[*a, *b[::-1]] for a, b in zip(inner, outer)])
        solids.append(Solid(rings, np.array([TEAL, WHITE, ORANGE if side % 2 else WHITE])))
    solids += [
        box((0, -11, 38), (13, 0.8, 2.6), SLATE),
        sign("tunnel", (0, -11.9, 38), 12.6, 2.2), *both_sides([
            block([(-2, 5, 6), (20, 2.6, 3.4), (40, 1.4, 1.6)], CONCRETE, "concrete").placed(
                (25, -8, 0)), *truss((13, -9, 36), (25, -9, 36), (0, 0, 3), 4, 0.3, ORANGE)
        ])
    ]
    export(__file__, "mouth", solids, 4)


def fan() -> None:
    """The wind tunnel's fan, about its hub: seven blades in a rim."""
    blade = sweep([(2, 0, 0, 1, 0.3), (7, 0, 0, 2.3, 0.25), (11, 0, 0, 2.7, 0.2), (13.6, 0, 0, 2.2, 0.15)],
                  SQUARE, [WHITE, WHITE, ORANGE], across=(0, 1, 0.45))
    hub = lathe([(0.8, -4), (3.4, -1.5), (3.4, 1.5), (0.8, 4)], 10, YELLOW, skin="stripes")
    export(__file__, "fan", [*placed([hub, *around([blade], 7)], turn=(90, 0, 0)),
                             *vault(arc(13.4, 13.4, 14, 180, -180), 0.9, (-1.4, 1.4), TEAL)], 20)


def water_tower() -> None:
    """A chequered tank on four legs."""
    outline = [(2, 25), (6.5, 27), (8, 30), (8, 34), (8, 38), (5, 41), (0.8, 42.5)]
    solids = [
        lathe(outline, 12, [TEAL, WHITE, WHITE, WHITE, ORANGE, ORANGE]),
        lathe([(9.2, 29.2), (9.2, 30)], 12, TEAL), *around([sign("chequer", (0, -7.8, 34), 2.08, 4)], 12),
        rod((0, 0, -1), (0, 0, 26), 1.1, TEAL), *lattice([(-1, 7), (10, 5.8), (20, 4.8),
                                                          (28, 4.2)], 0.42, [WHITE])
    ]
    export(__file__, "water_tower", solids)


def mast() -> None:
    """The radar mast, 72 m tall. It is hollow, since the tank drives through it once it is down."""
    heights = np.linspace(0, 72, 9)
    solids = lattice([(z, 8 - z / 48) for z in heights], 0.55, [ORANGE, WHITE])
    for z in heights[2::2]:
        wide = 8 - z / 48
        solids += around([box((0, -wide - 0.8, z), (wide + 1.4, 0.7, 0.5), TEAL),
                          box((wide - 0.7, 0.7 - wide, z - 4), (0.3, 0.3, 1.6), LAMP, "glow")], 4)
    solids += both_sides([
        lathe([(0.6, 0), (3.2, 1), (3.2, 2.4), (2.6, 2.6)], 8, [SLATE, WHITE, WHITE]).placed(
            (7.4, 0, z), (0, 90, 0)) for z in (45, 60)
    ])
    export(__file__, "mast", solids)
    export(__file__, "footing", [
        *both_sides([
            *(block([(-2, 2.6, 2.6), (2.4, 1.6, 1.6)], CONCRETE, "concrete").placed((8.6, y, 0))
              for y in (-8, 8)),
            box((15, 0, 2), (3, 6, 3), TEAL),
            box((15, 0, 5.3), (3.4, 6.4, 0.4), WHITE)
        ])
    ])
    export(__file__, "fuel", [
        drum(4.6, 9, YELLOW, WHITE, 10),
        lathe([(4.75, 1), (4.75, 3.2)], 10, YELLOW, skin="stripes"),
        lathe([(4.75, 6), (4.75, 8.2)], 10, YELLOW, skin="stripes"),
        lathe([(1, 9), (1, 11), (1.6, 11.4)], 6, ORANGE)
    ])


def dish() -> None:
    """The radar's head: a slatted reflector, 34 m wide, with its horn and turntable."""
    def at(x: float, z: float) -> tuple[float, float, float]:
        return x, 2.5 - x * x / 52 - (z - 10) ** 2 / 26, z

    solids = [lathe([(7.5, 0), (7.5, 1.2), (3, 2.4), (2.4, 5)], 8, [TEAL, WHITE, SLATE]),
              box((0, 5, 7), (2.6, 2.6, 3), TEAL), beam((0, 0, 4), (0, -11, 7), 0.4, 0.4, WHITE),
              box((0, -11, 8), (1.2, 1, 1.2), ORANGE), light((0, -12.1, 8), 0.7, 0.7, ICE)]
    for z, wide in ((4.6, 11), (7.3, 15.5), (10, 17), (12.7, 15.5), (15.4, 11)):
        solids.append(sweep([(*at(x, z), 1.05, 0.2) for x in np.linspace(-wide, wide, 7)], SQUARE,
                            [ORANGE, WHITE, WHITE, WHITE, WHITE, ORANGE], across=(0, 0, 1)))
    solids += details([
        sweep([(*np.add(at(x, z), (0, 0.6, 0)), 0.35, 0.5) for z in (4, 10, 16)], SQUARE, SLATE)
        for x in (-10, 0, 10)
    ])
    export(__file__, "dish", solids)


if __name__ == "__main__":
    for build in (gantry, ramp, target, tunnel, fan, water_tower, mast, dish):
        build()
