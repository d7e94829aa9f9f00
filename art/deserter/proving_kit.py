"""What the proving ground's models share: the works' skins, with its own signs and paving."""

from typing import Sequence

from deserter import works_kit
from deserter.proving_pictures import window
from deserter.works_kit import WHITE, Point
from studio import tiled
from studio.loft import Solid, panel

SKINS = {
    **works_kit.SKINS,
    "signs": tiled.Skin("proving_signs.jpg"),
    "leaves": tiled.Skin("proving_leaves.jpg", metres=(6, 6), soft=True),
    "road": tiled.Skin("proving_road.jpg", soft=True),
    "apron": tiled.Skin("proving_apron.jpg", soft=True)
}
BEHIND = (0, 0, 180)


def sign(name: str, centre: Point, wide: float, tall: float) -> Solid:
    """Return a sign that faces the front."""
    return panel(centre, (wide, 0, 0), (0, 0, tall), WHITE, "signs", window(name))


def front_and_back(solids: Sequence[Solid]) -> list[Solid]:
    """Return the solids, and the same turned to face the other way."""
    return works_kit.around(solids, 2)


def export(script: str, name: str, solids: Sequence[Solid], depth: float = 2) -> None:
    """Write proving_NAME, without what lies more than `depth` below its origin."""
    shade = tiled.Shade(works_kit.SHADE.reach, works_kit.SHADE.crevice, depth)
    works_kit.export(script, f"proving_{name}", solids, SKINS, shade)
