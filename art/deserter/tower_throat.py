"""The great wormhole: the ring that holds it open, its shutters, its throat, and the hollow at its heart."""

import numpy as np

from deserter.tower_kit import AMBER, COPPER, INDIGO, LILAC, ON_ITS_SIDE, WHITE, band, export, hoop
from deserter.works_kit import ICE, arc, around, box, placed, prism, soft
from studio.images import Array, rgb
from studio.loft import Solid, circle, lathe

BORE = 30
FOAM, DEEP = rgb(226, 255, 244), rgb(112, 96, 226)


def ring() -> None:
    """A ring about y with eight claws; and one of the two shutters that close it, on its right."""
    claw = [prism([(BORE + 2, -7), (BORE + 13, -5), (BORE + 20, 16), (BORE + 3, 7)], (-2.6, 2.6), WHITE),
            prism([(BORE + 13, -6), (BORE + 17, -4), (BORE + 24, 22), (BORE + 19, 16)], (-1.4, 1.4), COPPER),
            box((BORE + 0.5, 0, 0), (1.5, 3.4, 7.5), ICE, "glow")]
    export(__file__, "ring", placed([
        *hoop([(BORE + 7, -5), (BORE + 10, 0), (BORE + 7, 5), (BORE, 4), (BORE, -4)], 16, [WHITE, INDIGO]),
        *hoop(band(BORE + 3.5, 4.6, 0.7, 0.7), 16, ICE, "glow"), *around(claw, 8)], turn=(-90, 0, 0)))
    export(__file__, "shutter", [
        prism(arc(BORE + 1, BORE + 1, 8, 90, 270), (-1, 1), LILAC),
        prism(arc(19, 19, 8, 90, 270), (-1.6, 1.6), INDIGO),
        prism(arc(11, 11, 8, 90, 270), (-2, 2), ICE, "glow"),
        box((-1.8, 0, 0), (1.8, 2.4, BORE), AMBER, "stripes"), *(box(
            (-21, 0, 0), (9, 2, 1.3), WHITE).placed(turn=(0, angle, 0)) for angle in (-45, 0, 45))
    ])


def _wall(outline: Array, sides: int, repeats: int, long: float) -> list[Solid]:
    """Return the wormhole's wall through radii and heights. Its picture repeats round it, and is `long` m."""
    rings = [np.column_stack([circle(sides) * radius, np.full(sides, z)]) for radius, z in outline]
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(outline, axis=0), axis=1))]) / long
    return [
        Solid(np.array([[low[i], low[i - 1], high[i - 1], high[i]]]), WHITE, "throat",
              window=np.array([(i + 1, near), (i, near), (i, far), (i + 1, far)]) * (repeats / sides, 1))
        for low, high, near, far in zip(rings, rings[1:], along, along[1:]) for i in range(sides)]


def _shard(long: float) -> Solid:
    """Return a splinter of light."""
    return lathe([(0.05, -long), (long * 0.14, -long * 0.4), (long * 0.1, long * 0.3), (0.05, long)], 4,
                 [FOAM, DEEP, FOAM], skin="glow")


def throat() -> None:
    """A length of it, which narrows towards its front so as to lap inside the next."""
    shards = [
        _shard(6 + i % 3 * 2).placed((23 + i % 2 * 3, 0, 12 * i - 28),
                                     (14, 0, 0)).placed(turn=(0, 0, 137 * i)) for i in range(5)
    ]
    export(
        __file__, "throat",
        soft(placed([
            *_wall([(BORE + 1, -42), (BORE + 6, -30), (BORE + 4, 0), (BORE, 36)], 14, 2, 110),
            *hoop(band(BORE - 0.5, 35, 0.9, 0.9)[1:], 14, [FOAM, FOAM, DEEP, FOAM, DEEP, FOAM, DEEP], "glow"),
            *shards
        ], turn=ON_ITS_SIDE)))


def hollow() -> None:
    """The throat swells to hold a yard; and rings of splinters turn in the middle of that."""
    angles = np.radians(np.linspace(-80, 80, 9))
    export(__file__, "hollow", placed(
        _wall(np.column_stack([182 * np.cos(angles), 152 * np.sin(angles)]), 20, 5, 220), turn=ON_ITS_SIDE))
    rings = [placed(hoop(band(radius, 0, 0.8, 1.6), 16, [FOAM, DEEP], "glow"), turn=tilt)
             for radius, tilt in ((22, (60, 0, 0)), (31, (-40, 30, 0)), (40, (10, -25, 0)))]
    outer = [
        _shard(16).placed((108, 0, 26 * (i % 3 - 1)), (20, 0, 0)).placed(turn=(0, 0, 24 * i))
        for i in range(15)
    ]
    export(__file__, "heart", soft([_shard(60), *(piece for pieces in rings for piece in pieces), *outer]))


if __name__ == "__main__":
    for build in (ring, throat, hollow):
        build()
