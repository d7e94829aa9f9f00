"""The battle drone: one great eye in a riveted pod, inside a turning ring of three blades."""

import math

import numpy as np

from deserter import machine
from deserter.livery import ARMOUR, CYAN, ICE, IRON, RUST, SOOT, TUSK
from deserter.machine import lengthwise, shell
from studio import bake, export, rig, scene, shapes
from studio.decals import Decals, rectangle, row
from studio.part import Part

CENTRE = (0, 0, 0)
BLADES = 3
TURN_SECONDS = 2.4
POD_RADIUS = 0.52
SECTOR = math.tau / 6  # The pod's plating repeats this often round its axis.


def pod(level: int) -> list[Part]:
    """Return the hull with its eye, brow and exhaust."""
    if level == 2:
        profile = [(0, -0.62), (0.33, -0.5), (0.54, -0.05), (0.25, 0.65), (0, 0.68)]
        return [lengthwise(0, 0, profile, 6, [CYAN, ARMOUR, ARMOUR, CYAN])]
    if level == 1:
        profile = [(0, -0.6), (0.3, -0.5), (0.41, -0.5), (0.54, -0.1), (0.46, 0.35), (0.22, 0.72), (0, 0.66)]
        hull = lengthwise(0, 0, profile, 9, [CYAN, RUST, ARMOUR, ARMOUR, ARMOUR, CYAN])
    else:
        profile = [(0, -0.6), (0.18, -0.56), (0.3, -0.46), (0.33, -0.54), (0.4, -0.5), (0.49, -0.32),
                   (0.54, -0.05), (0.5, 0.25), (0.36, 0.52), (0.22, 0.58), (0.25, 0.76), (0.18, 0.75),
                   (0, 0.64)]
        paints = [CYAN, CYAN, IRON, RUST, ARMOUR, ARMOUR, ARMOUR, ARMOUR, IRON, IRON, RUST, CYAN]
        hull = lengthwise(0, 0, profile, 14, paints).creased(42)
    brow = shell([[(0, -0.72, 0.27), (0.3, -0.58, 0.34), (0.42, -0.48, 0.2), (0, -0.6, 0.22)],
                  [(0, -0.34, 0.57), (0.27, -0.32, 0.47), (0.42, -0.32, 0.28), (0, -0.3, 0.3)]], ARMOUR)
    prong = shapes.tube([(0.22, -0.28, -0.36), (0.27, -0.56, -0.44), (0.15, -0.82, -0.34)], [0.1, 0.075, 0],
                        (5, 3)[level], TUSK, caps=False)
    return [hull.dense(1.3), brow, prong, prong.mirrored()]


def rotor(level: int) -> list[Part]:
    """Return the ring and its swept blades, which are broad both from ahead and from the side."""
    def section(z: float, y: float, width: float, depth: float) -> list[tuple[float, float, float]]:
        keel = [(0, y - depth, z + 0.04), (width, y + depth * 0.3, z - width * 0.25), (0, y + depth, z)]
        return keel if level else [keel[0], (width * 0.7, y - depth * 0.5, z - width * 0.1), *keel[1:]]

    root, waist, tip = section(0.5, 0.08, 0.17, 0.14), section(0.76, 0.1, 0.36, 0.2), [(0, 0.5, 1.02)]
    if level == 2:
        blade = shell([[(0, 0.08, 0.3)], waist, tip], ARMOUR)
    else:
        blade = shell([root, waist, section(0.86, 0.22, 0.25, 0.17), tip], [ARMOUR, ARMOUR, RUST])
    parts = [blade.turned(y=index * 360 / BLADES) for index in range(BLADES)]
    if level == 0:
        ring = [(0.5, -0.03), (0.6, 0), (0.6, 0.07), (0.6, 0.11), (0.59, 0.18), (0.48, 0.21)]
        parts.append(lengthwise(0, 0, ring, 12, [IRON, IRON, CYAN, IRON, IRON], caps=False).creased(40))
    return parts


def decorate(decals: Decals) -> None:
    """Cut the panel lines, rivets and vents, which also become the normal map."""
    x, y, z = decals.position.T
    on_pod = decals.surface.texels.owner < len(machine.LEVELS)
    radius, angle = np.hypot(x, z), np.arctan2(x, z)
    around = np.abs((angle + SECTOR / 2) % SECTOR - SECTOR / 2)
    hull = decals.sheet(around * radius, y, on_pod & (radius < 0.545), ARMOUR)
    seam = SECTOR / 2 * POD_RADIUS
    hull.groove([(0.21, -0.5), (0.256, -0.32), (0.282, -0.05), (0.262, 0.25), (0.19, 0.52)], 0.02)
    hull.groove([(0, -0.36), (seam, -0.36)], 0.016)
    hull.groove(rectangle((-0.15, -0.29), (0.15, -0.08)), 0.014)
    hull.vents([(0, -0.23), (0.085, -0.23)], (0, 0.085), 2, 0.04, SOOT)
    hull.rivets([(0.21, -0.28), (0.215, -0.18), (0.22, -0.08), (0, -0.43), (0.13, -0.43), (0.19, 0.3)], 0.022)
    hull.vents([(0, 0.3), (0.1, 0.3)], (0, 0.075), 3, 0.034, CYAN)

    eye = decals.sheet(x, z, on_pod & (y < -0.4), CYAN)
    eye.stripe([(0, 0)], 0.3, ICE)
    eye.groove([(spot.x, spot.y) for spot in shapes.circle(0.2, 24) + shapes.circle(0.2, 24)[:1]], 0.012)
    decals.sheet(x, z, on_pod & (y < -0.4), RUST).rivets(
        [(spot.x, spot.y) for spot in shapes.circle(0.36, 12)], 0.017)
    brow = decals.sheet(np.abs(x), y, on_pod & (z > 0.25) & (y < -0.33) & (decals.normal[:, 2] > 0.3), ARMOUR)
    brow.stripe([(0, -0.72), (0.3, -0.58), (0.42, -0.48)], 0.09, RUST, 0.01)

    pitch = math.tau / BLADES
    aside = (angle + pitch / 2) % pitch - pitch / 2
    blade = decals.sheet(np.abs(np.sin(aside)) * radius, np.cos(aside) * radius, ~on_pod, ARMOUR)
    blade.vents([(0, 0.66), (0, 0.78)], (0, 0), 1, 0.06, CYAN)
    blade.groove([(0.09, 0.55), (0.09, 0.66), (0.14, 0.71), (0.14, 0.86)], 0.014)
    blade.fill([(-0.1, 0.92), (0.36, 0.77), (0.36, 1.2), (-0.1, 1.2)], RUST)
    blade.rivets(row((0.18, 0.63), (0.26, 0.71), 2), 0.02)


def main() -> None:
    """Build and export the drone."""
    scene.reset()
    groups = {f"{build.__name__}_LOD{level}": build(level)
              for build in (pod, rotor) for level in machine.LEVELS}
    things, decals = machine.painted(groups, 512, reach=0.16, edge_width=0.018, margin=2)
    decorate(decals)
    decals.surface.normals = bake.embossed(decals.surface.texels, decals.height)
    ring = rig.node("rotor", CENTRE, things[len(machine.LEVELS):])
    rig.node_clip(ring, "hover", TURN_SECONDS, lambda time: rig.about(CENTRE, y=360 * time / TURN_SECONDS))
    meta = machine.armoured(__file__).clip("hover", TURN_SECONDS, True).point("eye", (0, -0.6, 0))
    export.model(machine.GAME, "drone", things, decals.surface, meta, glow_size=512)


if __name__ == "__main__":
    main()
