"""mage_blue and mage_orange: two liveries on one skeleton, with the same clips."""

from functools import partial
from typing import Sequence

import bpy
import numpy as np
from mathutils import Vector

from flagcap import craft, mage_body, mage_clips, mage_head, mage_pose, mage_skeleton
from flagcap.figures import emblem
from flagcap.palette import BLUE, GOLD, TEAMS, Team, region
from studio import figures, images, paint, rig, scene
from studio.meta import Meta
from studio.paint import Surface, Texels

ATLAS = 1024
SELF_LIGHT = 0.14
PALM = mage_skeleton.WRIST + Vector((-0.08, -0.13, 0))


def _fold(texels: Texels, team: Team) -> None:
    """Shade long folds into the cloth, and grain into fur and horn."""
    x, y, z = texels.position.T
    around = np.arctan2(x, -y)
    texels.shade += texels.painted(region(team.cloth, "robe")) * (
        0.13 * np.cos(around * 11.2) * np.clip((1.05 - z) * 2, 0, 1) + 0.05)
    drop = np.clip((mage_body.CAPE_TOP - z) / mage_body.CAPE_LENGTH, 0, 1)
    across = x / (0.2 + 0.4 * drop ** 0.6)
    pleats = np.cos(across * 3 * np.pi) * drop ** 0.5
    texels.shade += texels.painted(region(team.cloth, "cape")) * 0.17 * pleats
    locks = np.sin(around * 24 + 2 * np.sin(around * 7))
    texels.shade += texels.painted(mage_head.FUR) * (0.05 + 0.28 * locks)
    texels.shade -= texels.painted(mage_head.HORN) * 0.2 * images.smoothstep(
        0.6, 1, np.sin((np.abs(x) + z) * 48))
    texels.shade += texels.painted(mage_head.CONE) * 0.1 * np.sin(z * 26 + x * 14 + np.cos(around) * 1.5)
    for piece in (mage_head.HOOD, region(team.cloth, "pauldron"), region(team.armour, "pauldron")):
        texels.shade += texels.painted(piece) * (0.3 * texels.normal[:, 2] ** 3 - 0.2)
    texels.shade = np.clip(texels.shade, 0, 1)


def _embroider(surface: Surface, things: Sequence[bpy.types.Object], team: Team) -> None:
    texels = surface.texels
    x, y, z = texels.position.T
    blue = team is BLUE
    cape, robe = region(team.cloth, "cape"), region(team.cloth, "robe")
    tabard = region(team.emblem, "tabard")
    hem = partial(craft.hem, surface, things)
    piping = team.accent if blue else None
    hem(cape, 0.05, team.trim, lambda middle: middle.z < 1.58, piping)
    hem(robe, 0.05, team.trim, lambda middle: middle.z < 1 and abs(middle.x) > 0.01, piping)
    hem(tabard, 0.028, team.trim, lambda middle: middle.z < 1)
    hem(region(team.armour if blue else team.cloth, "pauldron"), 0.042 if blue else 0.025, team.trim)
    hem(region(team.cloth, "sleeve"), 0.06, team.trim, lambda middle: middle.z < 1.36)
    hem(mage_body.BELT, 0.018, GOLD, lambda middle: middle.z < 1)
    hem(mage_head.BRIM, 0.04, team.trim, lambda middle: middle.xy.length > 0.4)
    hem(mage_head.GORGET, 0.035, team.accent, lambda middle: middle.z < 1.64)
    hem(mage_head.COLLAR, 0.03, team.trim)
    hem(mage_head.HOOD, 0.05, team.accent)

    craft.stamp(surface, texels.painted(cape), emblem(team.name, np.stack([x, z - 1.03], -1), 0.235),
                team.emblem, 0.014)
    craft.stamp(surface, texels.painted(tabard),
                emblem(team.name, np.stack([x, z - 0.58], -1), 0.085),
                team.cloth)
    around = (np.arctan2(np.abs(x), -y) / 0.55 % 1 - 0.5) * 0.22
    craft.stamp(surface, texels.painted(robe), figures.star(np.stack([around, z - 0.62], -1), 0.055, 0.02, 4),
                team.emblem)
    stars = figures.star(figures.folded(np.stack([x, y], -1), 7) - (0, 0.39), 0.055, 0.018, 4)
    craft.stamp(surface, texels.painted(mage_head.BRIM), stars, team.accent)
    chevron = np.abs(z - 1.2 - np.abs(x) * 0.55) - 0.018
    craft.stamp(surface, texels.painted(region(team.armour, "breastplate")), chevron, team.trim, 0.008)


def build(team: Team) -> None:
    """Model, paint, animate and export one team's mage."""
    scene.reset(mage_clips.FPS)
    name = f"mage_{team.name}"
    levels = {f"{name}_LOD{level}": mage_body.body(team, fine) + mage_head.head(team, fine)
              for level, fine in enumerate((True, False))}
    things, texels = craft.baked(levels, ATLAS, reach=0.22, edge_width=0.014, samples=3)
    _fold(texels, team)
    surface = paint.compose(texels, paint.SHADOW_TINT if team is BLUE else (0.7, 0.36, 0.24), 0.65)
    _embroider(surface, things, team)
    craft.brighten(surface, SELF_LIGHT)

    armature = rig.armature(list(mage_skeleton.BONES.values()), things)
    meta = Meta(__file__)
    for clip in mage_clips.CLIPS:
        rig.clip(armature, clip.name, clip.seconds, partial(mage_pose.solve, clip.motion), clip.loop, True)
        meta.clip(clip.name, clip.seconds, clip.loop, clip.tags)
    release = mage_pose.solve(mage_clips.FIREBALL.motion, mage_clips.FIREBALL.tags["release"])
    craft.finish(name, things, surface, meta.point("cast", release["hand_l"] @ PALM))


if __name__ == "__main__":
    for livery in TEAMS:
        build(livery)
