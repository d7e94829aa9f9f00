"""Each team's flag, which waves, and its banner, which hangs still."""

import math

import numpy as np
from mathutils import Vector

from flagcap import craft, masonry
from flagcap.figures import emblem
from flagcap.palette import BLUE, GOLD, STONE, TEAMS, WOOD, Team, region
from studio import paint, rig, scene, shapes
from studio.meta import Meta
from studio.part import Part, Weights

WAVE_SECONDS = 1.2
LENGTH, TOP, DEPTH = 1.9, 2.88, 1.3
LINKS = 5
SLANT = 0.25  # The free end swings out towards the overhead camera, and so shows more of its face.


def _cloth(team: Team) -> list[Part]:
    """Blue flies a swallowtail, and orange three tongues."""
    reach = (1, 0.88, 0.76, 0.88, 1) if team is BLUE else (0.92, 0.76, 1.04, 0.76, 0.92)
    rows = []
    for down, length in zip(np.linspace(1, 0, 5), reach):
        rows.append([(0.03 + LENGTH * out * (1 + (length - 1) * out ** 2), -SLANT * (down - 0.4) * out ** 0.6,
                      TOP - DEPTH * (down + 0.07 * out * (1 - 2 * down))) for out in np.linspace(0, 1, 10)])

    def weights(point: Vector) -> Weights:
        place = min(point.x / LENGTH * LINKS, LINKS)
        return {f"cloth_{link}" if link else "pole": max(1 - abs(place - link), 0)
                for link in range(LINKS + 1)}
    face = region(team.cloth, "flag")
    return craft.lined(craft.sheet(rows, face).weighted(weights).shaded(lambda point: 0.2 * point.z + 0.2),
                       face)


def _wave(time: float) -> rig.Pose:
    pose = {}
    for link in range(1, LINKS + 1):
        phase = math.tau * time / WAVE_SECONDS - link * 1.15
        out = link / LINKS
        motion = rig.about((LENGTH * out, 0, TOP - DEPTH / 2), 13 * out * math.sin(phase - 0.8), 0,
                           -24 * out ** 0.5 * math.cos(phase))
        motion.translation += Vector((0, 0.19 * out ** 0.7 * math.sin(phase), 0.05 * out * math.cos(phase)))
        pose[f"cloth_{link}"] = motion
    return pose


def build_flag(team: Team) -> None:
    """Export a flag whose cloth flies towards +x."""
    scene.reset()
    name = f"flag_{team.name}"
    profile = [(0, 0), (0.07, 0.16), (0.045, 0.22), (0.045, 1.46), (0.075, 1.52), (0.045, 1.58),
               (0.045, 2.86),
               (0.11, 2.93), (0, 2.99)]
    pole = shapes.lathe(profile, 6, [GOLD, GOLD, WOOD, GOLD, GOLD, WOOD, GOLD, GOLD])
    parts = [pole.bound("pole"), craft.gem(0.12, 0.34, team.glow, 6).moved(z=3.08).bound("pole"),
             *_cloth(team)]
    things, texels = craft.baked({name: parts}, 512, reach=0.08, edge_width=0.015)
    surface = paint.compose(texels)
    face = region(team.cloth, "flag")
    craft.hem(surface, things, face, 0.07, team.trim, piping=team.accent)
    flat = texels.position[:, ::2] - (0.76, TOP - DEPTH / 2)
    craft.stamp(surface, texels.painted(face), emblem(team.name, flat, 0.42), team.emblem, 0.025)
    craft.brighten(surface, 0.3)

    heads = [(LENGTH * link / LINKS, 0, TOP - DEPTH / 2) for link in range(1, LINKS + 1)]
    bones = [rig.Bone("pole", (0, 0, 0), (0, 0, 1)),
             *(rig.Bone(f"cloth_{link}", head, (head[0], 0, TOP), "pole")
               for link, head in enumerate(heads, 1))]
    rig.clip(rig.armature(bones, things), "wave", WAVE_SECONDS, _wave)
    craft.finish(name, things, surface, Meta(__file__).clip("wave", WAVE_SECONDS, True))


def build_banner(team: Team) -> None:
    """Export a banner that hangs from a crossbar."""
    scene.reset()
    name = f"banner_{team.name}"
    lengths = (1, 0.92, 0.84, 0.92, 1) if team is BLUE else (0.8, 0.91, 1.02, 0.91, 0.8)
    rows = [[(0.52 * across, -0.09 - 0.3 * down ** 1.5 - 0.05 * down * math.cos(across * math.tau),
              3.55 - 2.3 * down * (1 + (length - 1) * down))
             for across, length in zip(np.linspace(-1, 1, 5), lengths)] for down in (1, 0.66, 0.33, 0)]
    face = region(team.cloth, "banner")
    bar = shapes.lathe([(0, -0.8), (0.08, -0.63), (0.045, -0.56), (0.045, 0.56), (0.08, 0.63), (0, 0.8)], 4,
                       [GOLD, GOLD, WOOD, GOLD, GOLD])
    parts = [*craft.lined(craft.sheet(rows, face), face), bar.turned(y=90).moved(0, -0.07, 3.57),
             shapes.lathe([(0.07, 0.3), (0.05, 3.68), (0.12, 3.76), (0, 4.05)], 5, [WOOD, GOLD, GOLD],
                          caps=False),
             shapes.lathe([(0.36, 0), (0.28, 0.34), (0, 0.4)], 6, STONE, caps=False).creased(30)]
    things, texels = craft.baked({name: parts}, 256, reach=0.1, edge_width=0.025)
    surface = masonry.weathered(texels, 3)
    craft.hem(surface, things, face, 0.07, team.trim, piping=team.accent)
    craft.stamp(surface, texels.painted(face),
                emblem(team.name, texels.position[:, ::2] - (0, 2.7), 0.33),
                team.emblem, 0.02)
    craft.brighten(surface, 0.12)
    craft.finish(name, things, surface, Meta(__file__))


if __name__ == "__main__":
    for livery in TEAMS:
        build_flag(livery)
        build_banner(livery)
