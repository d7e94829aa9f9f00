"""What the wrecks share: their paints, their skins and their export.

Whatever still glows on a wreck is green, so that nobody takes it for an enemy.
"""

from typing import Sequence

import numpy as np

from deserter.plating import METRES
from studio import tiled
from studio.images import Array, rgb
from studio.loft import Solid, moved

STEEL, DARK, SOOT = rgb(170, 186, 200), rgb(98, 106, 126), rgb(44, 42, 54)
BONE, RUST, BRASS = rgb(255, 246, 226), rgb(226, 112, 78), rgb(250, 196, 104)
LAMP, EMBER = rgb(140, 255, 196), rgb(255, 150, 48)
SKINS = {
    "plate": tiled.Skin("plating.jpg", "plating_normal.jpg", (METRES * 0.8, METRES * 1.9)),
    "glow": tiled.Skin()
}
SHADE = tiled.Shade(reach=9, crevice=(0.3, 0.3, 0.42), depth=7)

# "fire" or "beacon", where it is, and its size in metres. The game lights one at each.
Mark = tuple[str, Array, float]


def both_sides(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids and their mirror images."""
    return [*solids, *(solid.mirrored() for solid in solids)]


def torn(solid: Solid, depth: float, seed: int, end: int = -1) -> Solid:
    """Return a solid whose last ring, or first if `end` is 0, is ragged."""
    way = solid.rings[end].mean(0) - solid.rings[-2 if end else 1].mean(0)
    teeth = np.random.RandomState(seed).uniform(0.3, 1, solid.rings.shape[1])
    teeth[::2] *= -0.4
    solid.rings[end] += np.outer(teeth * depth, way / np.linalg.norm(way))
    return solid


def is_small(solid: Solid) -> bool:
    """Return whether a solid would not be missed from afar."""
    return not solid.hull and not solid.skin and 3.5 < np.ptp(solid.rings, axis=(0, 1)).max() < 8


def export_wreck(
    script: str, name: str, solids: Sequence[Solid], marks: Sequence[Mark] = (),
    at: Sequence[float] = (0, 0, 0), turn: Sequence[float] = (0, 0, 0)
) -> None:
    """Write a wreck that was built upright, as it fell: turned, and then moved."""
    solids = [solid.detail() if is_small(solid) else solid for solid in solids]
    tiled.model(script, "deserter", name, [solid.placed(at, turn) for solid in solids], SKINS, SHADE,
                [(mark, moved(place, at, turn), size) for mark, place, size in marks])
