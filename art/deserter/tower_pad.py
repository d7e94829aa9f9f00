"""The launch tower itself, storey by storey, with its crown and its arms, and the rocket beside it."""

from dataclasses import replace

import numpy as np

from deserter.tower_kit import (AMBER, COPPER, FLAME_M, INDIGO, LILAC, ON_ITS_SIDE, WHITE, ball, band, export,
                                hoop, lit_wall, sign)
from deserter.works_kit import (ICE, LAMP, around, block, box, details, drum, lattice, light, placed, prism,
                                rod, truss)
from deserter.wreck_kit import both_sides
from studio.loft import SQUARE, Solid, beam, lathe

HALF, STOREY = 50, 48  # The tower's half width, and a storey's height.
HALO = 92  # The radius of the ring that the Warden is fought over.
INWARDS = (0, 0, 180)


def _face(closed: bool) -> list[Solid]:
    """Return one side of a storey, with the pier at its corner."""
    solids = [
        block([(0, 10, 10), (7, 8, 8), (41, 8, 8), (48, 10, 10)], [INDIGO, WHITE, WHITE]).placed(
            (43, -43, 0)),
        box((0, -47, 46), (35, 5, 2), WHITE),
        light((0, -52.2, 46), 32, 0.7, ICE),
        light((0, 41.8, 46), 32, 0.9, LAMP),
        light((43, -51.2, 24), 1, 12, ICE),
        light((-43, -51.2, 24), 1, 12, ICE)
    ]
    if not closed:
        return [*solids, *both_sides([beam((35, -47, 28), (22, -47, 45), 2, 2, AMBER, skin="stripes")])]
    return [
        *solids,
        lit_wall((0, -45, 22), 35, 22),
        lit_wall((0, -44.5, 22), 35, 22).placed((0, -89, 0), INWARDS),
        *both_sides([beam((35, -48, 0), (0, -48, 44), 1.8, 1.8, WHITE)]), *details([
            *both_sides([
                beam((35, -42, 0), (0, -42, 44), 1.5, 1.5, WHITE),
                beam((28, -40, 0), (28, -40, 48), 1.2, 1.2, COPPER)
            ]),
            box((0, -51, 8), (13, 5, 0.8), AMBER, "stripes"),
            sign("arrows", (0, 43, 14), 8, 8)
        ])
    ]


def storeys() -> None:
    """A storey that is walled all round, and one that can be flown through from front to back."""
    tanks = [drum(5.5, 24, WHITE, COPPER).placed((x, -53, 9)) for x in (-6, 6)]
    export(__file__, "storey", [*around(_face(True), 4), *around(details(tanks), 2)])
    export(__file__, "lobby", [*around(_face(False), 2), *placed(around(_face(True), 2), turn=(0, 0, 90))])


def crown() -> None:
    """The control room and its spire, within a ring of horns on spokes."""
    head = lathe([(62, 0), (50, 10), (30, 16), (26, 44), (44, 56), (46, 58), (46, 66), (48, 68), (22, 78),
                  (8, 84), (5, 118), (0.6, 150)], 12,
                 [INDIGO, WHITE, WHITE, INDIGO, WHITE, LILAC, WHITE, WHITE, COPPER, WHITE, AMBER])
    horn = [
        prism([(HALO + 8, 14), (HALO + 26, 22), (HALO + 33, 46), (HALO + 8, 22)], (-2, 2), WHITE),
        ball((HALO + 33, 0, 48), 2.6, LAMP, 6, 3, "glow"),
        beam((30, 0, 14), (HALO - 10, 0, 20), 3, 2.5, WHITE),
        rod((48, 0, -30), (HALO - 8, 0, 18), 2, INDIGO)
    ]
    export(__file__, "crown", [
        head, lathe([(46.6, 59), (46.6, 65)], 12, LAMP, skin="glow"), ball((0, 0, 150), 4, ICE, 6, 3, "glow"),
        *hoop([(HALO + 7, 15), (HALO + 12, 23), (HALO - 12, 23), (HALO - 7, 15)], 24, [WHITE, WHITE, INDIGO]),
        *hoop(band(HALO + 12, 22.6, 0.8, 0.8)[:3], 24, ICE, "glow"),
        *details(around([box((HALO, 0, 23), (1, 4, 0.5), AMBER, "glow")], 24)),
        *placed(around(horn, 6), turn=(0, 0, 30))])


def platform() -> None:
    """The deck that the tower and the rocket stand on, whose origin is the tower's foot."""
    legs = [lathe([(15, -34), (10, -12), (14, -6)], 8, [WHITE, INDIGO]).placed((x, y, 0))
            for x in (-190, -120, -50, 45) for y in (-55, 55)]
    clamp = [prism([(44, 0), (66, 0), (52, 20), (40, 24)], (-5, 5), AMBER, "stripes")]
    export(__file__, "platform", [
        block([(-9, 134, 64), (-6, 140, 70), (-1, 140, 70), (0, 138, 68)], [INDIGO, WHITE, LILAC],
              profile=SQUARE).placed((-72, 0, 0)), *legs,
        *placed(around([lit_wall((0, -70.3, -3.5), 136, 3)], 2), (-72, 0, 0)),
        *placed([*around(clamp, 4), *hoop(band(48, 2, 4, 2), 12, [INDIGO, WHITE])], (-140, 0, 0))])


def rocket() -> None:
    """Three stages and four boosters, 290 m from bells to spike; and its flames, which hang below it."""
    core = lathe([(17, 8), (24, 16), (24, 40), (24, 128), (25, 129), (25, 140), (24, 141), (24, 186),
                  (24, 196), (18, 212), (18, 236), (20, 240), (20, 250), (15, 264), (7, 275), (1.5, 279),
                  (0.8, 296)], 20, [
                      LILAC, INDIGO, WHITE, INDIGO, INDIGO, INDIGO, WHITE, COPPER, WHITE, WHITE, INDIGO,
                      WHITE, WHITE, COPPER, COPPER, WHITE
                  ])
    booster = [
        lathe([(12.5, 8), (11, 22), (11, 52), (11, 58), (11, 92), (11, 100), (8, 114), (1, 128)], 12,
              [INDIGO, WHITE, COPPER, WHITE, INDIGO, COPPER, COPPER]).placed((33, 0, 0)),
        lathe([(10, -4), (8, 3), (4, 9)], 10, LILAC).placed((33, 0, 0)),
        prism([(43, 10), (56, 0), (56, 18), (43, 46)], (-1, 1), COPPER),
        prism([(17, 214), (27, 210), (27, 216), (17, 232)], (-0.7, 0.7), INDIGO)]
    marks = [sign("name", (0, -24.6, 86), 5, 40), sign("star", (0, -24.7, 164), 8, 8),
             box((0, -22, 164), (8.6, 2.5, 8.6), WHITE), light((0, -20.2, 245), 2.4, 1.6)]
    export(__file__, "rocket", [
        core, lathe([(17, -5), (13, 3), (7, 9)], 12, LILAC), *placed(around(booster, 4), turn=(0, 0, 45)),
        *around(marks, 4), *around([box((0, -24.6, 134.5), (3.6, 1, 5), WHITE)], 10)])

    def tongue(radius: float, long: float) -> Solid:
        outline = [(0.05, 1), (0.55, 0.8), (0.95, 0.55), (1.2, 0.3), (1.15, 0.12), (0.85, 0.02)]
        return lathe([(radius * wide, -long * down) for wide, down in outline], 8, WHITE, skin="flame")

    export(
        __file__, "flames",
        [tongue(17, FLAME_M - 2), *placed(around([tongue(10, 112).placed(
            (33, 0, 0))], 4), turn=(0, 0, 45))], FLAME_M)
    random = np.random.RandomState(3)
    export(__file__, "plume", [
        ball((*random.uniform(-9, 9, 2), -135 - 23 * i), min(17 + 2 * i, 27) * random.uniform(0.85, 1.1),
             AMBER + (WHITE - AMBER) * min(i / 6, 1), 9, 5, "smoke") for i in range(22)], 700, WHITE)


def arm() -> None:
    """An umbilical arm, 58 m from its hinge to the cabin at its front, with hoses slung beneath."""
    hose = [(0, -y, -4 - 7 * np.sin(np.pi * (y - 6) / 44)) for y in np.linspace(6, 50, 6)]
    export(__file__, "arm", [
        lathe([(5, -7), (5, -4), (4, -3), (4, 5), (5, 8)], 8, [INDIGO, INDIGO, WHITE, INDIGO]),
        *both_sides(truss((3, -3, -3), (3, -48, -3), (0, 0, 7), 6, 0.7, WHITE)),
        box((0, -25, -3), (3, 23, 0.6), AMBER, "stripes"),
        beam((0, -3, 0.5), (0, -48, 0.5), 1.6, 1.6, COPPER),
        block([(-5, 4.5, 4.5), (-3, 5.5, 5.5), (4, 5.5, 5.5), (6, 4, 4)], [INDIGO, WHITE, INDIGO]).placed(
            (0, -52, 0)), *both_sides([
                box((5.4, -52, 1), (0.3, 3, 1.2), LAMP, "glow"),
                box((3.4, -25, 5), (0.3, 21, 0.3), ICE, "glow")
            ]), *details([rod(a, b, 0.9, INDIGO) for a, b in zip(hose, hose[1:])])
    ])


def lift() -> None:
    """A lift car on its cables; and 30 m of the gallery that leads to its shaft."""
    export(__file__, "lift", [
        block([(-9, 6, 6), (-7, 8, 8), (6, 8, 8), (9, 4, 4)], [INDIGO, WHITE, COPPER]),
        block([(-7, 8.3, 8.3),
               (-4, 8.3, 8.3)], AMBER, "stripes"), *around([light((0, -8.1, 1.5), 5, 2.6, ICE)], 4),
        box((0, 0, -9.2),
            (3.5, 3.5, 0.3), LAMP, "glow"), *both_sides([rod((2, 0, 9), (2, 0, 60), 0.5, LILAC)])
    ])
    wall = [lit_wall((0, 18.4, 0), 7.7, 15)]
    export(
        __file__, "gallery",
        placed([
            *hoop(band(21, 0, 0.8, 15), 8, WHITE), *hoop(band(20.5, 14, 3, 1.4), 8, [INDIGO, WHITE]),
            *hoop(band(17.4, 14, 0.4, 0.6), 8, LAMP, "glow"), *placed(around(wall, 4), turn=(0, 0, 45)),
            *around(
                [replace(beam((17.5, y, -15), (17.5, y, 15), 1, 1, COPPER), roundness=0.8)
                 for y in (-3, 3)], 2), *around([sign("arrows", (0, 18.4, 0), 6, 9)], 2)
        ], turn=ON_ITS_SIDE))


def mast() -> None:
    """A lightning mast 150 m tall; and 100 m of bridge, along y."""
    export(__file__, "mast", [
        *lattice([(-10, 11), (25, 8), (55, 6), (82, 4.6), (106, 4)], 0.9, [WHITE, WHITE, WHITE, INDIGO]),
        lathe([(4, 104), (10, 110), (10, 113), (3, 117), (2.4, 134),
               (0.3, 152)], 8, [WHITE, INDIGO, WHITE, WHITE, AMBER]),
        lathe([(10.2, 110.6), (10.2, 112.4)], 8, LAMP, skin="glow"),
        box((0, 0, 55), (8, 8, 1), AMBER, "stripes")
    ])
    export(__file__, "bridge", [
        *both_sides([*truss((4, -50, 0), (4, 50, 0), (0, 0, 8), 10, 0.8, WHITE),
                     box((5, 0, -0.6), (0.3, 48, 0.4), ICE, "glow")]),
        box((0, 0, -0.6), (4.5, 50, 0.7), INDIGO), beam((0, -50, 3), (0, 50, 3), 2, 2, COPPER)])


if __name__ == "__main__":
    for build in (storeys, crown, platform, rocket, arm, lift, mast):
        build()
