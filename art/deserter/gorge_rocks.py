"""The gorge's walls, stacks, arches, falls and groves. A wall rises behind its origin."""

from dataclasses import replace
from typing import Sequence

import numpy as np

from deserter.gorge_kit import SHADE, SKINS, WHITE, Dice, Mark, column, export, lump, palm, plunge, stream
from deserter.gorge_pictures import DEPTH, LEDGES
from deserter.works_kit import YELLOW, box
from studio import tiled
from studio.loft import Solid, circle, lathe, sweep

# Each wall's fins: x, the y of its face, its radius, and how many ledges up it reaches.
WALLS = {
    "wall": ((-20, 5, 17, 4), (17, 2, 20, 4), (-3, -2, 10, 2)),
    "prow": ((0, -2, 19, 4), (-24, 7, 13, 3), (24, 6, 13, 4)),
    "steps": ((-14, 8, 22, 4), (20, 3, 15, 3), (-19, -1, 11, 1), (3, 0, 12, 2)),
    "falls": ((-23, 1, 15, 4), (23, 2, 15, 4)),
}
ARCH_WIDE, ARCH_TALL, ARCH_BREAK = 40, 62, 38
PALE = replace(SHADE, crevice=(0.9, 0.8, 0.74))


def fin(dice: Dice, x: float, y: float, radius: float, tiers: int) -> list[Solid]:
    """Return a rounded buttress for each level of detail, undercut below every ledge, and its bushes."""
    rows: list[tuple[float, float, float]] = [(-DEPTH, 1.08, 0)]
    bushes = []
    for tier, ledge in enumerate(LEDGES[:tiers]):
        top, back = ledge + dice.uniform(0.5, 3), 2.2 * tier
        rows += [(top - dice.uniform(11, 16), 0.84, back), (top - 3, 1, back - 1), (top, 0.95, back - 1)]
        rows += [(top + 0.8, 0.8, back + 1.5)] * (tier < tiers - 1)
        angle = dice.uniform(-1, 1)
        bushes.append(
            lump(dice,
                 (x + 0.8 * radius * np.sin(angle), y + back + radius * (1 - 0.8 * np.cos(angle)), top + 1),
                 dice.uniform(3, 5)).detail())
    whole = column(dice, (x, y + radius, 0), (radius, radius), rows, 8)
    coarse = whole.rings[[0, *range(2, len(rows) - 1, 4), -1]]
    return [whole.detail(), replace(whole, rings=coarse, lods=(1, )), *bushes]


def write_wall(seed: int, name: str, fins: Sequence[tuple[float, float, float, int]]) -> None:
    """Write a length of wall, whose coarse level has fewer rows."""
    dice, marks = Dice(seed), []
    solids = [solid for shape in fins for solid in fin(dice, *shape)]
    solids += [replace(box((0, 37, (110 - DEPTH) / 2), (29, 19, (110 + DEPTH) / 2), WHITE * 0.9, "rock"))]
    solids += [lump(dice, (x, dice.uniform(0, 4), 1), dice.uniform(4, 6.5)).detail() for x in (-24, 14, 27)]
    if name == "prow":
        solids += palm(dice, (fins[0][0], fins[0][1] + 17, 114), 12, 6)
    if name == "falls":
        solids += [
            stream([(0, 50, 110.5, 5, 1), (0, 18, 111, 5.5, 1.5), (0, 11, 102, 5.5, 2), (0, 7, 60, 7, 2.5),
                    (0, 5, -3, 9, 3)]),
            plunge((0, 5, 0), 12)
        ]
        marks = [("falls", np.array([0, 0, 92]), 13.0)]
    skins = {key: SKINS[key] for key in ("rock", "leaves", "thin", "foam")}
    tiled.model(__file__, "deserter", f"gorge_{name}", solids, skins, SHADE, marks)


def stack() -> list[Solid]:
    """Return a pillar that the river has worn thin at the foot, with a wood on its head."""
    dice = Dice(3)
    rows = [(-DEPTH, 1.1, 0), (3, 0.8, 0), (9, 0.6, 0), (19, 0.92, 1), (24, 0.9, 1), (25, 0.7, 1),
            (38, 0.62, 0), (49, 1.1, -1), (56, 1.15, -1), (58, 0.8, -1)]
    return [
        column(dice, (0, 0, 0), (11, 10), rows),
        lump(dice, (5, -4, 58), 4.5),
        lump(dice, (-6, 2, 57), 4),
        lump(dice, (-6, -3, 25), 3), *palm(dice, (-2, -3, 58), 12, 7), *palm(dice, (3, 3, 58), 8, 7)
    ]


def needle() -> list[Solid]:
    """Return a slender pillar, with a belt of charges round its ankle."""
    dice = Dice(4)
    rows = [(-DEPTH, 1.3, 0), (6, 1, 0), (12, 0.7, 0), (22, 1.1, 0), (25, 0.8, 0), (40, 0.66, 1),
            (52, 1.15, 1), (56, 0.8, 1), (63, 0.7, 0), (69, 1.1, 0), (71, 0.7, 0)]
    return [column(dice, (0, 0, 0), (6.5, 6.5), rows), lathe([(6, 10), (6, 14)], 7, YELLOW, skin="stripes"),
            lump(dice, (2, -2, 71), 3.5), lump(dice, (-4, -2, 24), 2.6), *palm(dice, (0, 0, 71), 9, 7)]


def pale(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids with their rock turned to tufa."""
    return [replace(solid, skin="tufa", colour=WHITE) if solid.skin == "rock" else solid for solid in solids]


def bow(first: float, last: float, pieces: int) -> Solid:
    """Return the part of an arch between two angles from the ground at +x."""
    angles = np.radians(np.linspace(first, last, pieces + 1))
    girth = 7.5 + 8 * np.cos(angles) ** 4 + 0.9 * np.sin(angles * 13)
    stations = np.column_stack([
        ARCH_WIDE * np.cos(angles) ** 0.8 + girth - 9, 2 * np.sin(angles * 4), ARCH_TALL * np.sin(angles),
        girth * 1.25, girth
    ])
    return replace(sweep(stations.tolist(), circle(7), WHITE, skin="rock", across=(0, 1, 0)), roundness=0.4)


def leg() -> list[Solid]:
    """Return what stands of one side of an arch when its span has gone."""
    dice = Dice(5)
    return [bow(-9, ARCH_BREAK, 5), lump(dice, (33, -13, 1), 5), lump(dice, (34, 14, 1), 6)]


def half_span() -> list[Solid]:
    """Return the rest of that side, with the plants that grow on it and hang from it."""
    dice = Dice(6)
    vines = [
        sweep([(x, y, top, 1.5, 1.5), (x, y, top - long * 0.6, 1.1, 1.1), (x, y, top - long, 0.1, 0.1)],
              circle(3), WHITE, skin="leaves")
        for x, y, top, long in ((7, -6, 58, 14), (12, 6, 57, 10), (19, -6, 53, 16), (22, 5, 50, 11))
    ]
    return [bow(ARCH_BREAK - 1, 90, 5), *vines, lump(dice, (9, 0, 69), 4.5), lump(dice, (27, 0, 59), 4),
            *palm(dice, (17, 0, 65), 10, 7)]


def both_sides(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids, and the same turned about."""
    return [*solids, *(solid.placed(turn=(0, 0, 180)) for solid in solids)]


def cascade() -> tuple[list[Solid], list[Mark]]:
    """Return a step of 53 m right across the gorge, down which the river comes in veils."""
    dice, solids, marks = Dice(8), [], []
    for x, y in ((-40, 4), (-14, 9), (14, 9), (40, 4)):
        solids += [
            column(dice, (x, y + 14, 0), (12, 17), [(-DEPTH, 1.2, -4), (12, 0.95, -3), (22, 1.1, -4),
                                                    (24, 0.8, 0), (40, 0.75, 0), (51, 0.9, 0), (55, 0.7, 0)]),
            lump(dice, (x, y + 9, 55), 4)
        ]
    for x, wide in ((-27, 7), (0, 9), (27, 7)):
        solids += [
            stream([(x, 46, 52.6, wide * 2, 0.6), (x, 18, 52.6, wide * 1.2, 1), (x, 11, 47, wide, 2),
                    (x, 8, 26, wide, 2), (x, 1, 21, wide * 1.2, 2), (x, -2, 0, wide * 1.4, 2)]),
            plunge((x, -3, 4), 15)
        ]
        marks.append(("falls", np.array([x, -4, 44]), 14.0))
    return [box((0, 32, 21), (52, 14, 31), WHITE * 0.8, "stone"), *solids], marks


def main() -> None:
    """Write them all."""
    for seed, (name, fins) in enumerate(WALLS.items()):
        write_wall(seed + 20, name, fins)
    dice = Dice(9)
    export(__file__, "stack", stack())
    export(__file__, "arch", both_sides(leg() + half_span()))
    export(__file__, "legs", pale(both_sides(leg())), shade=PALE)
    export(__file__, "span", pale(half_span()), shade=PALE)
    export(__file__, "needle", pale(needle()), shade=PALE)
    export(__file__, "cascade", *cascade())
    keystone = column(dice, (0, 0, 14), (6.5, 13), [(-9, 0.4, 0), (-5, 0.85, 0), (6, 1.05, 0), (9, 0.7, 0)],
                      6)
    export(__file__, "keystone", [replace(keystone, skin="stone")])
    export(__file__, "palm", palm(dice, (0, 0, 0), 11))
    export(__file__, "grove", [
        lump(dice, (1, -2, 0.5), 4),
        lump(dice, (-5, 4, 0.5), 3), *palm(dice, (-4, -2, 0), 17, 7), *palm(dice, (5, 1, 0), 13, 7),
        *palm(dice, (0, 6, 0), 9, 7)
    ])


if __name__ == "__main__":
    main()
