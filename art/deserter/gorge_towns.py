"""The river towns: whitewashed houses up the cliff, rope bridges, boats, and the egrets that fish there."""

from dataclasses import replace

import numpy as np

from deserter.gorge_kit import SHADE, WHITE, WOOD, Dice, column, export, lump, palm, quad
from deserter.gorge_pictures import WARES
from deserter.works_kit import Point, placed, rod
from studio.images import Colour, rgb
from studio.loft import SQUARE, Solid, circle, lathe, sweep

WASHES = (WHITE, WHITE, rgb(255, 226, 150), WHITE, rgb(190, 226, 255))
BLUE, SAFFRON = rgb(40, 140, 230), rgb(255, 200, 50)
FLAGS = (SAFFRON, WHITE, BLUE, rgb(240, 96, 40))


def house(dice: Dice, at: Point, wide: float, tall: float, storeys: int = 1) -> list[Solid]:
    """Return a house with sloping walls. A tall one has a dome, and a low one may have an awning."""
    wash, solids = WASHES[dice.randint(len(WASHES))], []
    rings = [
        np.column_stack([SQUARE * wide * (1 - 0.07 * storey),
                         np.full(4, tall * storey)]) for storey in range(storeys + 1)
    ]
    for low, high in zip(rings, rings[1:]):
        solids += [
            quad([low[i - 1], low[i], high[i], high[i - 1]], wash, WARES[dice.randint(4)], "wares")
            for i in (0, 1, 3)
        ]
    solids += [
        quad(list(rings[-1]), wash * 0.95, "plain", "wares"),
        quad(list(rings[0][::-1]), WOOD, "planks", "wares")
    ]
    if storeys > 1:
        dome = [(wide * 0.7, 0), (wide * 0.88, wide * 0.5), (wide * 0.5, wide * 1.1), (0.05, wide * 1.7)]
        solids.append(
            lathe(dome, 6, (BLUE, SAFFRON)[storeys > 2], skin="concrete").placed((0, 0, tall * storeys)))
    elif dice.uniform() < 0.6:
        solids.append(
            quad([(-wide, -wide - 3, tall * 0.45), (wide, -wide - 3, tall * 0.45),
                  (wide, -wide + 0.2, tall * 0.8), (-wide, -wide + 0.2, tall * 0.8)], WHITE, "cloth"))
    return placed(solids, at, (0, 0, dice.uniform(-14, 14)))


def village() -> list[Solid]:
    """Return terraces of houses on a spur of rock, with the lowest on stilts."""
    dice = Dice(4)
    terraces = ((3, 27, 1), (13, 24, 7), (24, 19, 13), (35, 13, 18), (46, 6, 23))
    solids = [
        column(dice, (0, y + 16, 0), (wide + 6, 19), [(z - 14, 0.86, 0), (z - 2, 1, 0), (z, 0.97, 0)], 9)
        for z, wide, y in terraces
    ]
    for z, wide, y in terraces:
        count = round(wide / 4.6) + (wide > 6)
        for index, share in enumerate(np.linspace(-1, 1, count).tolist() if count > 1 else [0.0]):
            storeys = 3 if count == 1 else 1 + ((index + z) % 4 == 0)
            solids += house(dice, (share * wide, y + 2 + 7 * share ** 2, z - 0.2), dice.uniform(3.6, 4.6),
                            dice.uniform(6, 7.5), storeys)
    for x in (-16.0, 12.0):
        solids += house(dice, (x, -9, 4), 3.4, 5.5)
        solids += [rod((x + a, b - 9, -5), (x + a, b - 9, 4), 0.4, WOOD) for a, b in SQUARE * 2.8]
    return solids + palm(dice,
                         (-3, -3, 2), 11, 7) + palm(dice,
                                                    (19, 24, 34), 10, 7) + [lump(dice, (-20, 22, 27), 5)]


def bridge() -> list[Solid]:
    """Return a rope bridge along x, hung with flags. Its origin is under its lowest plank."""
    deck = np.array([(x, 0, 11 * (x / 60) ** 2) for x in np.linspace(-60, 60, 21)])
    side, rail = np.array([0, 1.8, 0]), np.array([0, 0, 2.6])
    solids = [rod(a + rail + way * side, b + rail + way * side, 0.22, rgb(250, 226, 170))
              for a, b in zip(deck[::2], deck[2::2]) for way in (-1, 1)]
    for index, (a, b) in enumerate(zip(deck, deck[1:])):
        solids.append(quad([a + side, a - side, b - side, b + side], rgb(240, 186, 120), "planks"))
        for edge in (side, -side):
            solids += [
                quad([a + edge, a + edge + (0.4, 0, 0), a + edge + rail + (0.4, 0, 0), a + edge + rail], WOOD,
                     "plain"),
                quad([a + edge - rail / 4, b + edge - rail / 4, b + edge, a + edge], WOOD, "plain")
            ]
        tip = (a + b) / 2 - (0, 0, 4.2 + index % 2 * 1.5)
        solids.append(
            quad([tip - (0.1, 0, 0), tip + (0.1, 0, 0), b * 0.85 + a * 0.15, a * 0.85 + b * 0.15],
                 FLAGS[index % 4], "plain"))
    return solids


def boat() -> list[Solid]:
    """Return a reed boat with a lateen sail."""
    hull = sweep([(0, -6.5, 2.6, 0.1, 0.1), (0, -4, 0.6, 1.1, 0.8), (0, 1, 0.3, 1.7, 0.9),
                  (0, 4.5, 0.7, 1.1, 0.8), (0, 6, 2.2, 0.1, 0.1)], circle(5), [BLUE, SAFFRON, SAFFRON, BLUE],
                 skin="concrete")
    return [hull, rod((0, -1, 0), (0, -1, 8), 0.2, WOOD), rod((-2.5, -5, 2.5), (2, 3, 13), 0.16, WOOD),
            quad([(-2.5, -5, 2.5), (3.5, 4.5, 2.2), (3.4, 3.4, 8), (2, 3, 13)], WHITE, "cloth")]


def egret(beat: float, bill: Colour) -> list[Solid]:
    """Return a bird whose wings are raised by `beat`."""
    body = sweep([(0, -1.5, 0.1, 0.02, 0.02), (0, -0.9, 0.1, 0.14, 0.14), (0, 0, 0, 0.32, 0.3),
                  (0, 1.3, 0, 0.05, 0.05)], circle(3), [bill, WHITE, WHITE], skin="glow")
    front = np.array([(0, -0.4, 0), (1.1, -0.7, 0.6 * beat), (2.5, 0.1, 0.7 * beat - 0.3)])
    back = front + np.outer((0.9, 1, 0.15), (0, 1, -0.2))
    wing = [
        quad([front[i], front[i + 1], back[i + 1], back[i]], (WHITE, rgb(214, 228, 244))[i], "plain")
        for i in range(2)
    ]
    return [body, *wing, *(solid.mirrored() for solid in wing)]


def main() -> None:
    """Write them all."""
    dice, unshaded = Dice(2), replace(SHADE, crevice=(1, 1, 1), depth=20)
    export(__file__, "village", village())
    export(__file__, "bridge", bridge(), shade=unshaded)
    export(__file__, "boat", boat(), shade=unshaded)
    export(__file__, "egrets", [
        solid for rank in range(-4, 5) for solid in placed(egret(dice.uniform(-0.5, 1.5), SAFFRON), (
            rank * 3.4, abs(rank) * 3.5, dice.uniform(-1.5, 1.5)), (0, dice.uniform(-18, 18), 0))
    ], shade=unshaded)


if __name__ == "__main__":
    main()
