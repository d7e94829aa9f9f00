"""The trunk line: its pipe on trestles, the length that can be driven through, and its valves."""

from deserter.pipeline_kit import AMBER, BLUE, CREAM, GOLD, RED, STEEL, barrel, export, sign
from deserter.works_kit import WHITE, arc, around, block, box, details, drum, placed, rod, truss, vault
from deserter.wreck_kit import both_sides
from studio.images import Array
from studio.loft import SQUARE, Solid, beam, circle, lathe, panel, sweep

BORE, AXIS, DECK = 9, 5.5, 15.6  # The hollow length's radius, and the heights of its middle and its top.


def _trestle(top: float, y: float) -> list[Solid]:
    side = [beam((6, y, top), (12, y, top - 46), 0.9, 1.1, BLUE),
            *details([rod((6.4, y, top - 3), (-7.9, y, top - 15), 0.5, CREAM),
                      rod((7.9, y, top - 15), (-9.8, y, top - 30), 0.5, CREAM)])]
    return [*both_sides(side), box((0, y, top - 1.5), (8.4, 1.5, 1.3), BLUE),
            rod((-8, y, top - 15), (8, y, top - 15), 0.7, BLUE).detail()]


def pipe() -> None:
    """Forty-eight metres about its axis, with a flange and a trestle at one end."""
    outline = [(7, -24), (7, -12), (7, 10), (7, 13), (7, 15), (7, 21.5), (8.2, 22), (8.2, 25.5), (6.5, 26)]
    export(__file__, "pipe", [
        barrel(outline, 12, [CREAM, CREAM, RED, CREAM, CREAM, RED, RED, RED]), *_trestle(-6.5, -23.7),
        *details(both_sides([rod((7.2, -24, -4.6), (7.2, 24, -4.6), 0.7, GOLD)]))], 60)


def bore() -> None:
    """Forty-eight metres about its floor, with lamps inside, and a deck along its top."""
    def ring(radius: float) -> Array:
        return circle(12)[[*range(8, -4, -1), 8]] * radius + (0, AXIS)

    side = [
        box((5.3, 0, DECK + 0.1), (0.4, 24, 0.5), GOLD),
        rod((5.4, -24, DECK + 1.8), (5.4, 24, DECK + 1.8), 0.16,
            RED), *details([rod((5.4, y, DECK), (5.4, y, DECK + 1.8), 0.16, RED) for y in range(-20, 24, 8)]),
        beam((5.8, 22, DECK - 2), (6.6, 22, DECK + 9), 0.3, 0.3, CREAM),
        box((5.4, 22, DECK + 9), (1.6, 0.5, 0.3), RED), *(rod(
            (x, -24, z), (x, 24, z), 0.45, colour) for x, z, colour in ((7.3, 1.8, BLUE), (7.9, 3.1, GOLD))),
        *(panel((8.1, y, 6), (0, -2.6, 0), (0, 0, 0.4), AMBER, "glow") for y in (-12, 12)),
        *(panel((1.2, y, AXIS + 8.2), (0.5, 0, 0), (0, -2.6, 0), AMBER, "glow") for y in (-12, 12))
    ]
    floors = [panel((0, y, z), (wide, 0, 0), (0, 6, 0), colour, "", (0, 0, 1, 1))
              for y in range(-18, 24, 12) for z, wide, colour in ((0.1, 7.4, STEEL), (DECK, 5.2, CREAM))]
    export(__file__, "bore", [
        *vault(ring(BORE + 0.1), 0.6, (-24, -12, -2, 2, 12, 24), [CREAM, CREAM, BLUE, CREAM, CREAM]),
        *vault(ring(BORE - 0.6), 1.7, (22, 24.4), RED), *both_sides(side), *floors, *_trestle(-3, 23)
    ], 60)


def _wheel(radius: float) -> list[Solid]:
    """Return a handwheel that faces the front."""
    spokes = around([rod((0, 0, 0), (radius, 0, 0), radius * 0.11, RED)], 5)
    return [*vault(arc(radius, radius, 10, 180, -180), radius * 0.2, (-0.4, 0.4), RED),
            *placed(spokes, turn=(90, 0, 0)), barrel([(radius * 0.2, -3), (radius * 0.2, 0.8)], 6, GOLD)]


def valves() -> None:
    """A blank for the pipe or a gate, and the scraper that cleans the pipe, each about its axis."""
    bolts = around([lathe([(0.6, 0.9), (0.5, 1.6)], 4, STEEL).placed((9.1, 0, 0))], 12)
    export(__file__, "blank", [
        barrel([(10, -1), (10, 1), (8.2, 1), (6, 2.2), (2, 3)], 16, [RED, RED, CREAM, CREAM]),
        barrel([(8.2, 1.05), (6.7, 2)], 16, GOLD, skin="stripes"), *details(placed(bolts, turn=(90, 0, 0))),
        *placed(_wheel(3.8), (0, -4.2, 0))], 20)
    blade = sweep([(2, 0, 0, 0.7, 0.4), (5.6, 0, 0, 1.3, 0.4), (7.8, 0, 0, 1.9, 0.2)], SQUARE, [BLUE, GOLD],
                  across=(0, 1, 0.5))
    export(__file__, "scraper", [
        barrel([(2.6, -5), (3.4, -3), (3.4, 1), (2.2, 2.4)], 10, [BLUE, CREAM, RED]),
        barrel([(2, 2.4), (0.2, 5)], 8, GOLD, skin="stripes"), *placed(around([blade], 6), turn=(90, 0, 0)),
        *placed(around([blade], 6), (0, 3, 0), (90, 30, 0))
    ], 20)


def gate() -> None:
    """A sluice valve as tall as a church, in a wall of pipes. A blank fills its ring."""
    side = [
        block([(-3, 5, 5), (8, 3.6, 3.6), (27, 2.6, 2.6)], BLUE).placed(
            (15.5, 2, 0)), *(sweep([(x, 3, z, 2.6, 2.6) for x in (16, 34, 37, 56, 59, 80)], circle(8),
                                   [CREAM, RED, CREAM, RED, CREAM], across=(0, 1, 0))
                             for z in (2.4, 7.8, 13.2)),
        *(block([(-3, 1.6, 4.4), (18, 1, 3.2)], BLUE).placed((x, 3, 0)) for x in (46, 78)),
        lathe([(1, 27), (0.8, 33), (1.8, 35)], 6, [CREAM, RED]).placed((15.5, 2, 0))
    ]
    export(__file__, "gate", [
        *vault(arc(11.5, 11.5, 12, 222, -42) + (0, 7), 3, (0, 4), RED), *both_sides(side),
        box((0, 2, 24.6), (18, 2.9, 2.6), CREAM), sign("oil", (0, -1, 24.6), 17),
        rod((0, 2, 27), (0, 2, 36), 1.2, STEEL), *placed(_wheel(6.5), (0, 0, 36))],
        fires=[((x, 2, 35), 6) for x in (-15.5, 15.5)])


def rack() -> None:
    """Three pipes that loop over the road; and a wellhead with its drums, for the verges."""
    loops = [
        sweep([(x, y, z, 1.1, 1.1)
               for x, z in ((-14, -5), (-14, 10), (-11, 13), (11, 13), (14, 10), (14, -5))], circle(6),
              colour, across=(0, 1, 0)) for y, colour in ((-2.5, RED), (0, CREAM), (2.5, GOLD))
    ]
    export(__file__, "rack", [
        *loops, *both_sides([box((14, 0, 0), (1.8, 4.4, 3), BLUE),
                             box((9.5, 0, 13), (0.4, 4, 1.5), BLUE)]), *truss(
                                 (-13, 0, 14.2), (13, 0, 14.2),
                                 (0, 0, 2), 8, 0.2, WHITE), *around([sign("flame", (0, -3.8, 13), 9)], 2)
    ], 6)
    bend = [(x, 0, z, 0.55, 0.55) for x, z in ((-3, -3), (-3, 1.2), (-2.2, 2), (2.2, 2), (3, 1.2), (3, -3))]
    wheel = [
        *vault(arc(0.9, 0.9, 6, 180, -180), 0.28, (-0.12, 0.12), RED),
        rod((-1, 0, 0), (1, 0, 0), 0.14, RED)
    ]
    export(__file__, "wellhead", [
        sweep(bend, circle(5), [CREAM, GOLD, CREAM, GOLD, CREAM], across=(0, 1, 0)),
        box((0, 0, 2), (0.8, 0.8, 0.8), BLUE),
        rod((0, 0, 2), (0, 0, 3.6), 0.2, STEEL).detail(), *details([
            *placed(wheel, (0, 0, 3.6), (70, 0, 0)),
            drum(0.8, 2.4, BLUE, CREAM, 6).placed((-1, 3, 0.4), (80, 0, 60))
        ])
    ])


if __name__ == "__main__":
    for build in (pipe, bore, valves, gate, rack):
        build()
