"""The mine's machinery: the excavator and its wheel, the lift, carts, searchlamps, guns, powder and gates."""

import numpy as np

from deserter.mine_kit import (AMBER_LIGHT, FLAME, GREEN, IRON, OLD_WOOD, RUST, STEEL, WOOD, YELLOW, Lamp,
                               both_sides, crystals, export, lantern, lump, pole, sign, wearing)
from deserter.works_kit import (WHITE, arc, around, block, box, drum, lattice, placed, prism, rod, soft,
                                truss, vault)
from studio.images import rgb
from studio.loft import SQUARE, Solid, beam, circle, lathe

FACING = (-90, 0, 0)  # Turns what was made about z to face the driver.


def wheel() -> None:
    """Write the bucket-wheel, 48 m across, about its axle."""
    dice = np.random.RandomState(1)
    bucket = [
        prism([(-3, 18), (-2, 22.4), (0.6, 24), (3.4, 23.6), (2.6, 18)], (-3, 3), RUST),
        *(rod((3, y, 23.2), (5.6, y, 24), 0.6, STEEL) for y in (-2.3, 0, 2.3)), *crystals(
            (2.6, 1.5, 20.6), (1, 0.4, 0.1), 4, 1, dice),
        beam((0, 1.2, 4), (0, 1.6, 16), 0.6, 0.6, YELLOW),
        rod((0, -1.5, 4), (7.6, -1.2, 14), 0.55, YELLOW),
        box((4.4, 2.3, 16.4), (0.6, 0.2, 0.6), FLAME, "glow")
    ]
    solids = vault(arc(15.4, 15.4, 12, 180, -180), 3.4, (-2.2, 2.2), YELLOW)
    solids += [part for turn in range(0, 360, 30) for part in placed(bucket, turn=(0, turn, 0))]
    solids.append(
        lathe([(5.4, -3), (5.4, 2.4), (4, 3), (2.6, 3.2), (2, 4.4)], 10,
              [GREEN, STEEL, GREEN, YELLOW]).placed(turn=FACING))
    export(__file__, "wheel", wearing("sheet", solids), ambient=(1, 0.96, 0.9))


def excavator() -> None:
    """Write what carries the wheel, whose axle is 42 m to the left, 34 m up, and 7 m nearer."""
    tread = [(-15, 2.5), (-12, 0), (12, 0), (15, 2.5), (12, 6), (-12, 6)]
    solids = [prism(tread, (y - 3, y + 3), IRON) for y in (-9, 9)]
    solids += [
        lathe([(2.2, 0), (1.4, 0.6)], 8, YELLOW).placed((x, 12, 3), FACING) for x in (-10, -5, 0, 5, 10)
    ]
    solids += [
        lathe([(9, 5), (9, 9)], 10, YELLOW, skin="stripes"),
        block([(9, 12, 8), (12, 14, 9), (20, 14, 9), (22, 12, 7)], [RUST, YELLOW, GREEN]),
        box((-27, 0, 36), (6, 5, 5), YELLOW, "stripes"),
        block([(22, 3, 3), (27, 4, 4), (28, 4.4, 4.4)], GREEN).placed((10, 8, 0)),
        box((10, 12, 25.4), (2.6, 0.2, 1), FLAME, "glow"),
        sign("deep", (0, 9.2, 16), 9),
        beam((42, -5, 34), (42, 5, 34), 2, 2, IRON, profile=circle(8))
    ]
    solids += lattice([(22, 6), (34, 4.6), (46, 3.2), (58, 1.6)], 0.7, [YELLOW, RUST]) + lantern(
        (0, 0, 60), 2.4)
    for y in (-3, 3):
        solids += truss((8, y, 20), (43, y, 31), (-1, 0, 6), 7, 0.7, YELLOW) + truss(
            (-6, y, 22), (-26, y, 32), (1, 0, 5), 4, 0.6, YELLOW)
        solids += [rod((0, y / 2, 58), (x, y, z), 0.3, STEEL) for x, z in ((42, 37), (24, 31), (-27, 41))]
    solids += [part for x in (14, 22, -14) for part in lantern((x, 4.6, 19 + abs(x) * 0.2), 1.4)]
    export(__file__, "excavator", wearing("sheet", solids), [Lamp((16, 14, 16), AMBER_LIGHT, 30)])


def cart_parts(dice: np.random.RandomState) -> list[Solid]:
    """Return a tub of crystal on four wheels."""
    tub = block([(1.1, 1.7, 2.5), (3.5, 2.4, 3.2), (3.5, 2.65, 3.45), (4, 2.65, 3.45)], [GREEN, STEEL, STEEL],
                profile=SQUARE)
    wheels = both_sides(
        [lathe([(1, 0), (0.8, 0.5)], 8, RUST).placed((2, y, 1.3), (0, 90, 0)) for y in (-1.7, 1.7)])
    load = [part for y in (-1.5, 1.5) for part in crystals((0, y, 3.6), (0, y / 4, 1), 3.6, 3, dice)]
    return wearing("sheet", [tub, *wheels, box((0, 0, 1.3), (0.4, 4.2, 0.25), IRON), *load])


def lift() -> None:
    """Write the open cage that carries the tank, which stands 8 m behind its middle."""
    solids = [box((0, y, -0.4), (9, 3.9, 0.8), rgb(190, 200, 210)) for y in (-8, 0, 8, 16)]
    solids += [
        box((0, -12.4, 0.1), (9.4, 0.9, 0.7), YELLOW, "stripes"),
        beam((-9, -12, 11), (9, -12, 11), 0.5, 0.7, YELLOW, skin="stripes"),
        rod((-9, -12.4, 2.2), (9, -12.4, 2.2), 0.16, YELLOW),
        *(rod((x, -12.4, 0), (x, -12.4, 2.2), 0.16, YELLOW) for x in (-4.5, 0, 4.5))
    ]
    solids += both_sides([
        box((8.8, 3, 0.2), (0.7, 15, 0.6), YELLOW, "stripes"), *truss((9, -12, 0.8), (9, 12, 0.8),
                                                                      (0, 0, 2.4), 8, 0.2, YELLOW),
        *(pole((9, y, 0), (9, y, 11.6), 0.45, GREEN) for y in (-12, -1)),
        pole((9, -12, 11), (9, 12, 11), 0.35, GREEN),
        rod((9, -12, 7.5), (5.5, -12, 11), 0.3, GREEN), *lantern((7.6, -11.4, 6.4), 0.9),
        drum(1.1, 2.4, RUST, STEEL).placed((6.6, -9, 0.4))
    ])
    export(__file__, "lift", soft(wearing("sheet", solids)),
           [Lamp((x, -9, 6), AMBER_LIGHT, 12) for x in (-7, 7)])


def searchlamp() -> None:
    """Write a lamp about its lens, hung from above, and the same shot out."""
    case = [
        lathe([(0.6, -2.4), (1.7, -1.6), (2.1, 0), (2.4, 0.1), (2.4, 0.5), (1.9, 0.3)], 10,
              [GREEN, GREEN, YELLOW, YELLOW, IRON]).placed(turn=FACING),
        pole((0, -1, 1.5), (0, -1, 6), 0.25, IRON)
    ]
    export(
        __file__, "lamp",
        wearing(
            "sheet",
            [*case,
             lathe([(1.9, 0.3), (1.2, 0.9)], 10, rgb(255, 250, 214), skin="glow").placed(turn=FACING)]))
    export(__file__, "lamp_out", wearing("sheet", case), ambient=(0.5, 0.5, 0.6))


def gun() -> None:
    """Write a sentry gun about its pivot, hung from the roof. It is a machine, so it is dark and red-eyed."""
    dark = rgb(70, 66, 84)
    solids = [
        block([(-1.4, 1.2, 1.4), (-0.6, 2, 2), (0.9, 2, 2), (1.5, 1.2, 1.4)], [dark, dark, RUST]),
        lathe([(0.7, 1), (0.7, 3), (1.8, 3.4), (1.8, 6)], 6, IRON), *both_sides([
            lathe([(0.55, 0), (0.42, 3.6), (0.7, 3.7), (0.7, 4.6),
                   (0.3, 4.4)], 6, [dark, RUST, RUST, dark]).placed((1, 1, -0.7), FACING),
            box((0.8, 2.05, 0.5), (0.55, 0.1, 0.2), rgb(255, 60, 20), "glow")
        ])
    ]
    export(__file__, "gun", wearing("sheet", solids))


def powder() -> None:
    """Write an open shed full of kegs."""
    solids = [pole((x, y, -2), (x, y, 8), 0.4) for x in (-6, 6) for y in (-3, 3)]
    solids += [
        prism([(-7.6, 7.8), (0, 10.6), (7.6, 7.8)], (-4, 4), GREEN, "sheet"),
        box((0, 0, -0.8), (7, 4.4, 1.4), YELLOW, "stripes"),
        sign("powder", (0, 4.2, 8.4), 5.4)
    ]
    solids += [
        drum(1.25, 2.7, RUST, YELLOW).placed((x, 2, z))
        for z, row in ((0.6, (-4, -1.35, 1.35, 4)), (3.4, (-2.7, 0, 2.7))) for x in row
    ]
    export(__file__, "powder", solids + both_sides(lantern((6.4, 4, 6), 1)), ambient=(1, 0.96, 0.9))


def gate() -> None:
    """Write a portal under a pair of winding wheels, with each of its signs, and a leaf about its hinge."""
    sheave = vault(arc(3.4, 3.4, 8, 180, -180), 0.7,
                   (-0.3, 0.3), RUST) + placed(around([rod((0, 0, 0),
                                                           (3.5, 0, 0), 0.25, STEEL)], 6), turn=FACING)
    frame = both_sides([
        pole((12.4, 0, 0), (11.6, 0, 15), 1.3, WOOD, 3),
        pole((19, 1, 0), (12.4, 0, 12), 0.8, OLD_WOOD),
        pole((10, 0, 15), (5, 0, 25), 0.6), *placed(sheave, (5, 1, 25)), *lantern((12, 2.4, 10), 1.6)
    ])
    frame += [pole((-15, 0, 14.6), (15, 0, 14.6), 1.4, WOOD, 4), pole((-7, 0, 24), (7, 0, 24), 0.5)]
    lamps = [Lamp((x, 5, 10), AMBER_LIGHT, 18) for x in (-11, 11)]
    for name in ("incline", "danger"):
        export(__file__, f"gate_{name}", [*frame, sign(name, (0, 1.6, 18), 8)], lamps)
    leaf = [
        box((x, 0, 6.6), (0.62, 0.25, 6.5), WOOD if i % 2 else OLD_WOOD)
        for i, x in enumerate(np.linspace(-0.8, -10.4, 7))
    ]
    leaf += [box((-5.6, 0, z), (5.6, 0.5, 0.8), YELLOW, "stripes")
             for z in (2.2, 11)] + [beam((-0.6, 0, 3), (-10.6, 0, 10.2), 0.45, 0.5, GREEN)]
    export(__file__, "leaf", leaf, ambient=WHITE)


def carts() -> None:
    """Write a cart, and one that lies tipped over in a heap of spoil."""
    dice = np.random.RandomState(2)
    export(__file__, "cart", cart_parts(dice), ambient=WHITE)
    export(__file__, "spoil",
           [lump((x, y, size / 3), size, dice)
            for x, y, size in ((0, 0, 4), (4.6, 2, 2.4),
                               (-4, 3, 2))] + placed(cart_parts(dice), (-5, -4, 1),
                                                     (0, -35, 30)) + [pole((6, -4, 0), (1, 1, 7), 0.5)])


if __name__ == "__main__":
    for model in (wheel, excavator, lift, searchlamp, gun, powder, gate, carts):
        model()
