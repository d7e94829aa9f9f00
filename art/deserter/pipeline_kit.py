"""What the pipeline's models share: riveted plate in cream, red and blue, and its signs."""

from typing import Sequence

from deserter import works_kit
from deserter.pipeline_pictures import window
from deserter.works_kit import WHITE, Point
from studio import tiled
from studio.images import Array, Colour, rgb
from studio.loft import Solid, lathe, panel

CREAM, RED, BLUE, GOLD = rgb(255, 250, 238), rgb(226, 50, 34), rgb(60, 108, 200), rgb(255, 204, 56)
STEEL, SOOT, AMBER = rgb(150, 162, 188), rgb(112, 92, 90), rgb(255, 214, 120)
SKINS = {
    "plate": tiled.Skin("pipeline_plate.jpg", metres=(14, 14)),
    "stripes": works_kit.SKINS["stripes"],
    "glow": works_kit.SKINS["glow"],
    "signs": tiled.Skin("pipeline_signs.jpg"),
    "track": tiled.Skin("pipeline_track.jpg")
}


def sign(name: str, centre: Point, wide: float) -> Solid:
    """Return a sign that faces the front."""
    _, top, _, bottom = window(name)
    return panel(centre, (wide, 0, 0), (0, 0, wide * (bottom - top) * 0.7), WHITE, "signs", window(name))


def barrel(outline: Sequence[Sequence[float]], sides: int, colour: Colour | Sequence[Colour],
           at: Point = (0, 0, 0), skin: str = "") -> Solid:
    """Turn an outline of radii and distances towards the front about y."""
    return lathe(outline, sides, colour, skin=skin).placed(at, (90, 0, 0))


def export(script: str, name: str, solids: Sequence[Solid], depth: float = 4,
           fires: Sequence[tuple[Array, float]] = (), rocker: tiled.Rocker | None = None) -> None:
    """Write pipeline_NAME, without what lies more than `depth` below its origin."""
    works_kit.export(script, f"pipeline_{name}", solids, SKINS, tiled.Shade(5, (0.56, 0.52, 0.64), depth),
                     [("fire", place, size) for place, size in fires], rocker)
