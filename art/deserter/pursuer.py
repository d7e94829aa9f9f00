"""From painted parts to a finished model, for the pursuers that are modelled at one level of detail."""

import math
from dataclasses import dataclass, field
from typing import Callable, Iterable, Mapping, Sequence

import numpy as np
from mathutils import Matrix, Vector

from deserter import machine
from deserter.livery import ARMOUR, BLOOD, DUST, EMBER, HAZARD, IRON, RUBBER, RUST, SLATE, TUSK, VERDIGRIS
from studio import export, images, mesh, paint, rig, scene, shapes
from studio.decals import Decals
from studio.paint import Paint, Surface
from studio.part import Part, Point, turn

COARSER_SHARES = (0.6, 0.36)  # Of the triangles, at each later level of detail.
FEWEST_TRIANGLES = 70
# Fewer shades than a byte holds look the same on these small plates, and pack into half the space.
COLOUR_STEPS, GLOW_STEPS, REFLECTION_STEPS = 51, 24, 8
MIRROR_SHARE = 0.3  # Of the paints' reflection. With all of it, broad plates look like what is behind them.
CLIP_SECONDS = 1.0


@dataclass
class Design:
    """One model. `grain` is the width of its bright edges, which grows with the distance it is seen from."""

    name: str
    parts: Sequence[Part]
    size: int = 256
    grain: float = 0.05
    decorate: Callable[[Decals], None] | None = None
    points: Mapping[str, Point] = field(default_factory=dict)
    # A bone that goes right round must lie on its axle, or it would stray between keys.
    axles: Mapping[str, Point] = field(default_factory=dict)
    # The parts that are bound to no bone stand still. Each clip is given its progress, from 0 to 1.
    bones: Sequence[str] = ()
    clips: Mapping[str, Callable[[float], rig.Pose]] = field(default_factory=dict)


def around(parts: Iterable[Part], count: int, first: float = 0, axis: str = "z") -> list[Part]:
    """Repeat parts evenly about an axis, starting `first` degrees round."""
    return [part.turned(**{axis: first + 360 * index / count}) for part in parts for index in range(count)]


def horn(path: Sequence[Point], radius: float, paints: shapes.Paints = TUSK, sides: int = 4) -> Part:
    """Return a spike that tapers along a path."""
    radii = [radius * (1 - (index / (len(path) - 1)) ** 1.6) for index in range(len(path))]
    return shapes.tube(path, radii, sides, paints, caps=False)


def blade(spine: Sequence[Point], widths: Sequence[float], thickness: float, paints: shapes.Paints) -> Part:
    """Return a flat, pointed blade in the plane x = 0, along (y, z) spots. The last spot is its tip."""
    spots = np.array(spine, dtype=float)
    across = images.normalised(np.gradient(spots, axis=0)[:, ::-1] * (1, -1))
    rings: list[list[Point]] = []
    for spot, way, width in zip(spots[:-1], across[:-1], widths, strict=True):
        half = thickness * width / max(widths) / 2
        rings.append([(0, *(spot + way * width / 2)), (half, *spot), (0, *(spot - way * width / 2)),
                      (-half, *spot)])
    return shapes.loft([*rings, [(0, *spots[-1])]], paints).creased(30)


def wheel(radius: float, width: float, sides: int) -> Part:
    """Return a fat tyre about the x axis, whose cleats show it turning, round a glowing hub."""
    half = [(0, 0.5), (0.28, 0.42), (0.58, 0.5), (1, 0.3)]
    profile = [(r * radius, -x * width) for r, x in half] + [(r * radius, x * width) for r, x in half[::-1]]
    tyre = shapes.lathe(profile, sides, [EMBER, RUST, RUBBER, IRON, RUBBER, RUST, EMBER]).creased(30)

    def is_cleat(centre: Vector, normal: Vector) -> bool:
        turn = math.atan2(centre.y, centre.x) / math.tau + 0.25
        return abs(normal.z) < 0.1 and round(turn * sides) % 2 == 0

    return tyre.repainted(SLATE, is_cleat).turned(y=90).dense(0.8)


def bands(decals: Decals, along: np.ndarray, period: float, under: Paint, over: Paint) -> None:
    """Paint every other band of `under`, as for a hazard's stripes."""
    texels = decals.surface.texels
    inside = (np.abs((along / period) % 1 - 0.5) - 0.25) * period
    paint.overpaint(decals.surface, over, np.clip(0.5 + inside / texels.metres, 0, 1) * texels.painted(under))


def torn_off(pivot: Point, to: Point, degrees: Point, size: float, progress: float) -> Matrix:
    """Return the motion of a piece that flies from `pivot`, turns, and crumples to `size`.

    Keep it among the model's other poses, or the bounds would grow.
    """
    done = 1 - (1 - progress) ** 2
    return (Matrix.Translation(Vector(pivot).lerp(Vector(to), done))
            @ turn(*(angle * done for angle in degrees))
            @ Matrix.Scale(1 + (size - 1) * done, 4) @ Matrix.Translation(-Vector(pivot)))


def _weather(surface: Surface, grain: float) -> None:
    texels = surface.texels
    plate = texels.painted(ARMOUR, RUST, BLOOD, TUSK, HAZARD, SLATE,
                           VERDIGRIS) & (surface.glow.max(axis=1) == 0)
    patches = images.solid_noise(texels.position / (grain * 14), 4, 2)
    surface.colour *= 1 + (plate * 0.06 * patches)[:, None]
    sand = images.smoothstep(0.2, 0.8, texels.occlusion + 0.2 * patches) * np.clip(texels.normal[:, 2], 0, 1)
    paint.overpaint(surface, DUST, sand * plate * 0.3)


def produce(script: str, *designs: Design) -> None:
    """Bake and export each design, with coarser levels of detail that share its atlas."""
    for design in designs:
        scene.reset(fps=12)
        parts = [part.bound("root") if design.bones and not part.weights else part for part in design.parts]
        (finest,), decals = machine.painted({f"{design.name}_LOD0": parts}, design.size, design.grain * 12,
                                            design.grain, margin=1.5)
        if design.decorate:
            design.decorate(decals)
        surface = decals.surface
        _weather(surface, design.grain)
        surface.colour = np.round(surface.colour * COLOUR_STEPS) / COLOUR_STEPS
        surface.glow = np.round(surface.glow * GLOW_STEPS) / GLOW_STEPS
        surface.reflection = np.round(surface.reflection * REFLECTION_STEPS) / REFLECTION_STEPS * MIRROR_SHARE

        budgets = [round(mesh.triangles(finest) * share) for share in COARSER_SHARES]
        things = [finest, *(mesh.decimated(finest, f"{design.name}_LOD{level}", budget)
                            for level, budget in enumerate(budgets, 1) if budget >= FEWEST_TRIANGLES)]
        meta = machine.armoured(script, 0.12)
        for name, point in design.points.items():
            meta.point(name, point)
        if design.bones:
            heads = {bone: design.axles.get(bone, (0, 0, 0)) for bone in ("root", *design.bones)}
            bones = [rig.Bone(bone, (x, y, z), (x, y, z + 1)) for bone, (x, y, z) in heads.items()]
            armature = rig.armature(bones, things)
            for name, pose in design.clips.items():
                rig.clip(armature, name, CLIP_SECONDS, pose, loop=False)
                meta.clip(name, CLIP_SECONDS, False)
        export.model(machine.GAME, design.name, things, surface, meta, tangents=False)
