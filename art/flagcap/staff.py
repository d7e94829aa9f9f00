"""staff_blue, a crescent around a crystal, and staff_orange, a rayed ring around an ember."""

import numpy as np

from flagcap import craft
from flagcap.palette import BLUE, GOLD, LEATHER, TEAMS, WOOD, Team
from studio import figures, paint, scene, shapes
from studio.meta import Meta
from studio.part import Part, both_sides

FOOT, NECK, HEART = -1.08, 0.74, 1.06  # Heights above the grip.
HEAD_TURN = 35  # So that the flat head is edge-on neither from the front nor from the side.


def _shaft(team: Team) -> Part:
    profile = [(0, FOOT), (0.052, FOOT + 0.17), (0.033, FOOT + 0.2), (0.036, -0.2), (0.038, 0.2),
               (0.044, NECK - 0.14), (0.08, NECK - 0.08), (0.045, NECK + 0.07)]
    return shapes.lathe(profile, 6, [GOLD, GOLD, WOOD, LEATHER, WOOD, team.accent, GOLD], caps=False)


def _arc(radius: float, bearings: list[int], widths: list[float]) -> Part:
    spots = [figures.polar(radius, bearing) for bearing in bearings]
    return shapes.tube([(x, 0, HEART + z) for x, z in spots], widths, 4, GOLD, caps=False).creased(50)


def _head(team: Team) -> list[Part]:
    if team is BLUE:
        horn = _arc(0.25, [180, 148, 116, 84, 52, 18], [0.075, 0.075, 0.066, 0.054, 0.036, 0])
        return [*both_sides([horn]), craft.gem(0.125, 0.52, team.glow, 5).moved(z=HEART + 0.09)]
    ring = _arc(0.21, [180, 144, 108, 72, 36, 0], [0.05] * 6)
    rays = [shapes.lathe([(0.06, 0.22), (0, length)], 4, team.cloth,
                         caps=False).turned(y=bearing).moved(z=HEART)
            for bearing, length in ((0, 0.48), (50, 0.39), (-50, 0.39), (105, 0.36), (-105, 0.36))]
    return [*both_sides([ring]), *rays, shapes.ball(0.145, 8, team.glow).moved(z=HEART)]


def build(team: Team) -> None:
    """Export one team's staff, with its origin at the grip."""
    scene.reset()
    name = f"staff_{team.name}"
    parts = [_shaft(team), *(part.turned(z=HEAD_TURN).dense(1.4) for part in _head(team))]
    things, texels = craft.baked({name: parts}, 256, reach=0.08, edge_width=0.015)
    x, y, z = texels.position.T
    twist = np.sin(np.arctan2(x, y) + z * 45)
    texels.shade = np.clip(texels.shade + texels.painted(LEATHER, WOOD) * 0.14 * twist + 0.08, 0, 1)
    craft.finish(name, things, paint.compose(texels), Meta(__file__).point("tip", (0, 0, HEART + 0.05)))


if __name__ == "__main__":
    for livery in TEAMS:
        build(livery)
