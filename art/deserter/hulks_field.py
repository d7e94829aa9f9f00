"""The sea of glass: waves that set as the ship ploughed in, beacons, and torn plate."""

import numpy as np

from deserter import works_kit
from deserter.hulks_kit import BRASS, COBALT, GREEN, IVORY, SOOT, STEEL, export, staves
from deserter.works_kit import around, placed, rod
from studio import tiled
from studio.images import Array, ramp
from studio.loft import Solid, circle, lathe, sweep

GLASS = {"flow": tiled.Skin("hulks_flow.jpg", metres=(16, 40), glows=True)}
# From a wave's thick foot to its crest, which the aurora shines through.
DEPTHS = ((0, (14, 44, 84)), (0.35, (26, 130, 130)), (0.7, (90, 240, 160)), (1, (236, 255, 226)))
LENS = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])


def _tongue(tall: float, wide: float, curl: float, bands: int, shine: float, profile: Array = LENS) -> Solid:
    """Return a tapering sheet that rises and curls over towards x, by `curl` degrees at its tip."""
    along = np.linspace(0, 1, bands + 1)
    lean = np.radians(-28 + (curl + 28) * along[1:] ** 1.5)
    steps = np.column_stack([np.sin(lean), np.zeros(bands), np.cos(lean)]) * (1.5 - along[1:, None])
    path = np.vstack([np.zeros(3), np.cumsum(steps, 0)])
    path = path * tall / path[:, 2].max() - (0, 0, 0.08 * tall)
    girth = wide * (1.02 - along ** 2)
    return sweep(np.column_stack([path, girth, girth * (0.9 - 0.6 * along)]).tolist(), profile,
                 ramp(along[1:] * shine, DEPTHS), across=(0, 1, 0))


def glass() -> None:
    """Write a breaker that curls over to the driver's left, and a crown of splash."""
    random = np.random.RandomState(2)
    shade = tiled.Shade(1, (1, 1, 1), 9)
    wave = [
        _tongue(40 * np.exp(-(y / 30) ** 2) * random.uniform(0.88, 1.08), 9, random.uniform(125, 165), 8,
                random.uniform(0.8, 1.1)).placed((random.uniform(-2, 2), y, 0), (0, 0, 0.5 * y))
        for y in range(-27, 28, 9)
    ]
    works_kit.export(__file__, "hulks_wave", wave, GLASS, shade)
    crown = [
        _tongue(random.uniform(3.5, 8), 1.3, random.uniform(55, 100), 3, random.uniform(0.85, 1.1),
                circle(3)).placed((2.4, 0, 0)).placed(turn=(0, 0, turn)) for turn in range(0, 360, 60)
    ]
    works_kit.export(__file__, "hulks_splash", crown, GLASS, shade)


def beacon() -> None:
    """Write a wreck buoy, which leans."""
    buoy = [
        lathe([(1.2, -1), (2.4, 0.8), (2.4, 1.8), (1, 2.6)], 6, [SOOT, BRASS, IVORY]),
        *around([rod((1.5, 0, 2), (0.5, 0, 8), 0.28, IVORY)], 3),
        lathe([(1.3, 8), (1.3, 8.5)], 6, COBALT),
        sweep([(0, 0, 8.5, 0.8, 0.8), (0, 0, 10.2, 0.6, 0.6)], circle(4), GREEN, skin="glow")
    ]
    export(__file__, "beacon", placed(buoy, turn=(0, 8, 0)), [(1.3, 0, 9.4, 1.6)])


def plate() -> None:
    """Write a piece of the holds' plating, which stands where it fell."""
    solids = staves([(-2, 18.6, 22), (1, 18.6, 22)], 20, BRASS, "", range(3, 9))
    strakes = ((-11, 10, STEEL), (-10, 11, IVORY), (-11, 7, COBALT), (-6, 9, IVORY), (-7, 3, IVORY))
    for stave, (first, last, colour) in enumerate(strakes, 3):
        solids += staves([(first, 20, 21), (last, 20, 21)], 20, colour, "", [stave])
    export(__file__, "plate", placed(solids, (-18, 0, 8), (12, 0, 0)))


if __name__ == "__main__":
    glass()
    beacon()
    plate()
