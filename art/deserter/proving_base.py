"""The proving ground's buildings, its walls and gates, and what is parked and stacked among them."""

from dataclasses import replace

import numpy as np

from deserter.proving_kit import export, front_and_back, sign
from deserter.works_kit import (CONCRETE, ICE, LAMP, ORANGE, SLATE, TEAL, WHITE, YELLOW, arc, around, block,
                                box, details, drum, lattice, light, one_hull, placed, prism, rod, truss,
                                vault)
from deserter.wreck_kit import both_sides
from studio.images import Colour, rgb
from studio.loft import CHAMFERED, SQUARE, Solid, beam, circle, lathe, panel, sweep

ASH = rgb(150, 132, 128)


def shelter() -> None:
    """A ribbed concrete vault for one aircraft, lit within."""
    solids = vault(arc(14, 12, 7) - (0, 1), 1.4, (-10, 2, 14), CONCRETE, "concrete")
    solids += vault(arc(13.4, 11.4, 7) - (0, 1), 3, (-12, -9.5), TEAL)
    solids += vault(arc(12.6, 10.6, 7) - (0, 1), 0.9, (-11.6, -10.6), YELLOW, "stripes")
    solids += details(
        [part for y in (-2, 6) for part in vault(arc(15, 13, 7) - (0, 1), 1.3, (y, y + 1.4), WHITE)])
    solids += both_sides([prism([(-23, -1), (-14, -1), (-14, 7), (-16, 7)], (-11, -8), CONCRETE, "concrete")])
    solids += [
        prism(arc(15, 13, 7) - (0, 1), (13, 15), TEAL),
        light((0, 12.8, 7), 7, 0.7),
        box((0, -11.4, 13.6), (2.6, 1, 2.6), SLATE),
        sign("emblem", (0, -12.5, 13.6), 2.2, 2.2),
        block([(11, 2, 3), (16, 1.6, 2.4), (16.6, 2.2, 3)], [CONCRETE, ORANGE], profile=SQUARE).placed(
            (0, 10, 0))
    ]
    export(__file__, "shelter", solids)


def _fin(root: tuple[float, ...], tip: tuple[float, ...], colours: list[Colour]) -> Solid:
    """Return a wing between two stations of x, y, z and half chord, with a band at its tip."""
    stations = [(*np.add(root, np.subtract(tip, root) * share), 0.3 - 0.2 * share) for share in (0, 0.72, 1)]
    return sweep(stations, np.array([(1, 0), (-0.3, 1), (-1, 0), (-0.3, -1)]), colours, across=(0, 1, 0))


def _aircraft(body: Colour, trim: Colour) -> tuple[list[Solid], list[Solid]]:
    """Return a test aircraft's body, and what is on its right side."""
    hull = [
        sweep([(0, -11, 2.5, 0.1, 0.1), (0, -8, 2.7, 0.9, 0.8), (0, -4, 3, 1.5, 1.4), (0, 2, 3, 1.9, 1.4),
               (0, 7, 3.2, 1.2, 0.9)], circle(8), [trim, body, body, body]),
        sweep([(0, -7, 3.5, 0.2, 0.1), (0, -4.6, 4.1, 0.85, 0.8), (0, -1, 4.1, 0.4, 0.3)], circle(6), TEAL),
        beam((0, -6, 2), (0, -6, 0), 0.25, 0.5, SLATE).detail()
    ]
    side = [_fin((-1.5, 3, 3.2, 3.4), (-10, -0.5, 4, 1.1), [body, trim]),
            _fin((-2.6, 5.4, 3.6, 2.1), (-4.2, 7.6, 8.6, 0.9), [body, trim]),
            _fin((-1, -5.5, 3, 1.1), (-3.8, -4.6, 3.2, 0.4), [body, trim]).detail(),
            lathe([(0.8, -3), (1.2, -3.6), (1.35, -2), (1.3, 3), (0.9, 4.6)], 6,
                  [SLATE, trim, body, SLATE]).placed((-2.7, 3, 2.6), (-90, 0, 0)),
            beam((-2.8, 2.5, 2), (-3.2, 2.5, 0), 0.35, 0.7, SLATE).detail()]
    return hull, side


def aircraft() -> None:
    """A test aircraft with a fuel tank under each wing, and what a fire leaves of it."""
    hull, side = _aircraft(WHITE, ORANGE)
    side.append(lathe([(0.1, -3), (0.8, -1.6), (0.8, 1.4), (0.1, 3)], 6, YELLOW,
                      skin="stripes").placed((-6, 0.5, 2.3), (90, 0, 0)))
    export(__file__, "aircraft", hull + both_sides(side))
    hull, side = _aircraft(ASH, ASH * 0.7)
    export(__file__, "burnt", [*placed(hull[:1] + side[:2] + side[3:4], (0, 0, -1.2), (9, 16, 12)),
                               side[0].mirrored().placed((4, 3, -2.8), (0, 0, 40))])


def tower() -> None:
    """The control tower: a tapering shaft, and a cab of lit glass under a broad hat."""
    shaft = [
        block([(-2, 11, 11), (6, 10, 10), (7.5, 8, 8)], CONCRETE, "concrete"),
        block([(7, 6, 6), (18, 4.8, 4.8), (22, 4.6, 4.6), (26, 4.5, 4.5), (30, 4.5, 4.5), (35, 9, 9)],
              [CONCRETE, ORANGE, WHITE, ORANGE, CONCRETE], "concrete"),
        *around(
            [prism([(5, 7), (9, 7), (4.4, 24)], (-0.7, 0.7), TEAL),
             sign("panes", (0, -10.5, 3.6), 3.4, 1.3)], 4)
    ]
    cab = [lathe([(11.5, 35), (11.5, 36.4)], 8, TEAL), lathe([(8, 36.4), (10, 41)], 8, LAMP, skin="glow"),
           lathe([(12.5, 41), (12, 42.2), (5, 44), (4, 46)], 8, [ORANGE, WHITE, SLATE]),
           *placed(around([beam((8, 0, 36.4), (10, 0, 41), 0.4, 0.4, SLATE)], 8), turn=(0, 0, 22.5)),
           rod((0, 0, 46), (0, 0, 57), 0.4, WHITE), rod((-3.5, 0, 52), (3.5, 0, 52), 0.3, ORANGE),
           rod((3, 2, 44), (3, 2, 50), 0.25, WHITE).detail()]
    export(__file__, "tower", one_hull(shaft, "shaft") + one_hull(cab, "cab"))


def radome() -> None:
    """A faceted white ball on a blockhouse."""
    outline = [(13 * np.cos(angle), 19 + 13 * np.sin(angle)) for angle in np.radians(np.linspace(-48, 84, 7))]
    ball = lathe(outline, 12, WHITE, skin="concrete")
    ball.rings[:] = [
        replace(ball, rings=ring).placed(turn=(0, 0, 7 * i)).rings for i, ring in enumerate(ball.rings)
    ]
    export(__file__, "radome", [
        replace(ball, roundness=0.1), lathe([(10, 7), (10.4, 8), (9.4, 10)], 12, ORANGE),
        block([(-8, 14, 14), (5.5, 11, 11), (7, 11.6, 11.6)], [CONCRETE, TEAL], "concrete"),
        *around([light((0, -11.9, 3.4), 4, 0.5)], 4)], 8)


def floodlight() -> None:
    """A mast with a bank of lamps that lean towards its front."""
    bank = [box((0, 0, 0), (3.3, 0.5, 1.9), TEAL),
            *(light((x, -0.6, z), 0.8, 0.65) for x in (-2.1, 0, 2.1) for z in (-0.9, 0.9))]
    export(__file__, "floodlight", [
        block([(-1, 1.3, 1.3), (2.2, 1, 1)], YELLOW, "stripes", SQUARE),
        block([(2, 0.6, 0.6), (11, 0.45, 0.45), (14, 0.42, 0.42),
               (18, 0.35, 0.35)], [WHITE, ORANGE, WHITE], profile=SQUARE),
        *both_sides([rod((0, 0, 14),
                         (2.8, 0, 17.4), 0.2, WHITE).detail()]), *placed(bank, (0, -0.4, 19), (22, 0, 0))
    ])


def walls() -> None:
    """A 10 m blast barrier and 24 m of the perimeter fence. Both run along y, for rows."""
    export(__file__, "barrier", [
        prism([(-1.2, -1), (1.2, -1), (1.2, 0.5), (-1.2, 0.5)], (-4.5, 4.5), CONCRETE, "concrete"),
        prism([(-0.9, 0.5), (0.9, 0.5), (0.35, 2), (-0.35, 2)], (-4.5, -2.7, -0.9, 0.9, 2.7, 4.5),
              [WHITE, TEAL, WHITE, TEAL, WHITE], "concrete")])
    fence = [prism([(-2.4, -2), (2.4, -2), (1, 9), (-1, 9)], (-12, 12), CONCRETE, "concrete"),
             box((0, 0, 9.6), (1.4, 12, 0.7), ORANGE),
             prism([(-4.4, -2), (4.4, -2), (1.4, 11.5), (-1.4, 11.5)], (-1.2, 1.2), TEAL),
             *(beam((0, y, 10), (0, y, 17.5), 0.3, 0.3, WHITE) for y in (-8, 0, 8)),
             *(beam((0, -12, z), (0, 12, z), 0.13, 0.13, ICE, skin="glow") for z in (12.4, 14.6, 16.8))]
    export(__file__, "fence", one_hull(fence))


def gate() -> None:
    """A gatehouse whose opening is 26 m by 14, and one of the two leaves that slide across it."""
    pier = [
        block([(-2, 6.5, 7), (14, 5, 5.5), (22, 4.6, 5)], CONCRETE, "concrete"),
        block([(22, 6, 6.4), (23.4, 6, 6.4)], TEAL),
        block([(23.4, 4.2, 4.6), (26, 5, 5.4)], LAMP, "glow"),
        block([(26, 6.6, 7), (27, 6.2, 6.6), (29.5, 1.5, 1.5)], [ORANGE, WHITE]),
        rod((0, 0, 29), (0, 0, 36), 0.3, WHITE),
        box((5.6, 0, 6), (0.9, 3, 8), YELLOW, "stripes"),
        *front_and_back([sign("emblem", (0, -5.6, 17), 2.8, 2.8)])
    ]
    export(__file__, "gate", [
        *both_sides(placed(pier, (-19.5, 0, 0))), box((0, 0, 17.6), (15, 2.2, 2.6), TEAL),
        box((0, 0, 14.5), (15, 2.6, 0.6), YELLOW, "stripes"),
        *truss((-15, 0, 20.2), (15, 0, 20.2), (0, 0, 2.6), 10, 0.25, WHITE),
        *front_and_back([sign("proving", (0, -2.4, 17.6), 14, 1.9)])])
    face = [sign("halt", (0, -0.75, 8.4), 5, 2.5), *(light((x, -0.75, 12.4), 0.9, 0.4) for x in (-4, 0, 4))]
    export(__file__, "leaf", [
        box((0, 0, 9), (6.3, 0.6, 5), WHITE),
        box((0, 0, 2), (6.4, 0.9, 2), YELLOW, "stripes"), *(box((x, 0, 7), (0.5, 1, 7), SLATE)
                                                            for x in (-6, 6)), *front_and_back(face)
    ])


def stores() -> None:
    """A container, crates and drums; and a tank trap."""
    export(__file__, "stores", [
        box((0, 0, 1.4), (1.7, 4.6, 1.9), TEAL),
        box((0.5, 0.6, 4.8), (1.6, 3.4, 1.5), ORANGE).placed(turn=(0, 0, 9)), *(box(
            (0, y, 1.4), (1.85, 0.25, 2), WHITE).detail() for y in (-4.5, 4.5)),
        block([(-0.5, 1.3, 1.3), (2.2, 1.3, 1.3)], CONCRETE, profile=CHAMFERED).placed((3.8, 2, 0),
                                                                                       (0, 0, 20)),
        *details(
            [drum(0.75, 2, WHITE, TEAL, 6).placed((x, y, 0)) for x, y in ((3, -1.5), (4.4, -2.4), (3, -3.3))])
    ])
    export(__file__, "trap", around([beam((-1.9, 0.3, -0.5), (1.9, 0.3, 3), 0.26, 0.26, rgb(214, 130, 88))],
                                    3))


def windsock() -> None:
    """A windsock on a short lattice mast."""
    sock = sweep([(0.6 + 1.7 * i, 0, 13 - 0.09 * i * i, 1.2 - 0.18 * i, 1.2 - 0.18 * i) for i in range(5)],
                 circle(6), [ORANGE, WHITE, ORANGE, WHITE], across=(0, 1, 0))
    export(__file__, "windsock", [*lattice([(-1, 1.2), (4, 0.8), (8, 0.5)], 0.14, [WHITE, ORANGE]),
                                  rod((0, 0, 7), (0, 0, 14.5), 0.25, WHITE), sock])


def paving() -> None:
    """Ten metres of road, and 48 of apron. A piece of road laps the next, and tilts so as not to flicker."""
    export(__file__, "road", [
        panel((0, 0, 0), (7.4, 0, 0), (0, 5.9, 0.05), WHITE, "road",
              (0.0375, -0.09, 0.9625, 1.09)), *both_sides(
                  [panel((8.4, 0, -0.5), (1, 0, -0.5), (0, 5.9, 0.05), WHITE, "road", (0.975, 0, 0.995, 1))])
    ])
    export(__file__, "apron", [panel((0, 0, 0), (24, 0, 0), (0, 24, 0), WHITE, "apron", (0, 0, 2, 2))])


if __name__ == "__main__":
    for build in (shelter, aircraft, tower, radome, floodlight, walls, gate, stores, windsock, paving):
        build()
