"""The bleached, half-buried skeleton of a horned beast, 10 m long, with its skull to the front."""

from studio import atlas, bake, export, mesh, meta, paint, scene, shapes
from studio.images import smoothstep, solid_noise
from studio.paint import Paint
from studio.part import Part, both_sides

BONE = Paint("94745c", "d6c4a4", "f0e6cc", edges=0.3)
HORN = Paint("4c3430", "8a6650", "dcc8a4", edges=0.3)
HOLLOW = Paint("20141c", "38222a", "54342e", edges=0.0)
SAND = Paint("c89c68", "dcb480", "e8c490", edges=0.0)
SIZE = 256
# y, height and radius along the backbone, from the neck to where the tail dives into the sand.
SPINE = ((-2.7, 0.9, 0.22), (-1.5, 2.45, 0.27), (-0.35, 3.05, 0.3), (0.8, 3.0, 0.29), (1.9, 2.55, 0.27),
         (2.9, 1.8, 0.24), (3.9, 0.75, 0.2), (5.0, -0.5, 0.14))
RIB_SPREADS = (1.55, 2.05, 2.15, 1.85, 1.35)
BROKEN_RIBS = {(2, 1), (4, -1)}
SKULL_AT = (0.1, -2.75, 0.62)
BROW = ((0.2, -1.25, 0.52), (0.95, -0.72, 0.82), (0.3, -0.55, 0.98), (0.8, -0.35, 0.5))
EYE = (0.62, -0.85, 0.42)


def rib(index: int, side: int, near: bool) -> Part:
    """Return a rib that bows out from the backbone and down into the sand, unless it has snapped."""
    y, height, _ = SPINE[index + 1]
    spread = RIB_SPREADS[index] * side
    bow = [(0.0, 1.0, 0.14), (0.45, 0.97, 0.22), (0.82, 0.79, 0.24), (1.02, 0.48, 0.21), (1.0, 0.1, 0.16),
           (0.8, -0.4, 0.0)]
    broken = (index, side) in BROKEN_RIBS
    if broken:
        bow = bow[:3] + [(0.97, 0.6, 0.17), (0.95, 0.52, 0.0)]
    if not near:
        bow = [bow[0], (0.66, 0.91, 0.26), (1.06, 0.46, 0.24), bow[-1]][:3 if broken else 4]
        bow[-1] = (*bow[-1][:2], 0.0)
    path = [(across * spread, y + 0.45 * (1 - up), up * height) for across, up, _ in bow]
    radii = [radius for _, _, radius in bow]
    return shapes.tube(path, radii, 4 if near else 3, BONE, caps=False).creased(150)


def backbone(near: bool) -> list[Part]:
    """Return the spine and its swept-back blades."""
    rings = SPINE if near else (SPINE[0], SPINE[1], SPINE[3], SPINE[5], SPINE[7])
    parts = [shapes.tube([(0, y, z) for y, z, _ in rings], [radius for _, _, radius in rings],
                         5 if near else 3, BONE, caps=False).creased(130)]
    for y, z, radius in SPINE[1:7 if near else 5]:
        base = [(-0.17, y, z), (0, y - 0.42, z), (0.17, y, z), (0, y + 0.36, z - 0.15)]
        parts.append(shapes.loft([base, [(0, y + 0.5, z + radius * 3.7)]], BONE, caps=False))
    return parts


def skull(near: bool) -> list[Part]:
    """Return a long skull with brows, horns and fangs, lying askew."""
    sections = [(0.25, 0.5, 0.5, -0.4), (-0.45, 0.92, 0.95, -0.7), (-1.25, 0.56, 0.52, -0.25),
                (-2.3, 0.38, 0.14, -0.22)]
    rings = [[(-width, y, low), (-width * 0.95, y, low * 0.4 + top * 0.6), (-width * 0.45, y, top),
              (width * 0.45, y, top), (width * 0.95, y, low * 0.4 + top * 0.6), (width, y, low)]
             for y, width, top, low in (sections if near else sections[1::2])]
    sweep = [(0.55, -0.3, 0.6), (1.35, -0.1, 0.8), (1.8, -0.4, 1.35), (1.55, -1.0, 2.1)]
    if near:
        pairs = [shapes.tube(sweep, (0.32, 0.27, 0.18, 0), 5, HORN, caps=False).creased(100),
                 shapes.hull(BROW, BONE)]
        pairs += [shapes.tube([(x, y, -0.1), (x + 0.08, y - 0.08, -0.95)], (0.15, 0), 3, BONE, caps=False)
                  for x, y in ((0.26, -2.15), (0.35, -1.75), (0.42, -1.38))]
    else:
        pairs = [shapes.tube([sweep[0], (1.65, -0.2, 1.0), sweep[3]], (0.34, 0.26, 0), 3, HORN, caps=False)]
    parts = [shapes.loft(rings, BONE).creased(50).dense(1.7)] + both_sides(pairs)
    return [part.turned(x=-3).moved(*SKULL_AT) for part in parts]


def build(near: bool) -> list[Part]:
    """Return the parts of one level of detail."""
    ribs = [rib(index, side, near) for index in range(len(RIB_SPREADS)) for side in (1, -1)]
    bones = [part.shaded(lambda point: 0.45 + 0.12 * point.z) for part in ribs + backbone(near)]
    return bones + skull(near)


def main() -> None:
    """Build, paint and export the skeleton."""
    scene.reset()
    levels = [mesh.assemble(f"ribcage_LOD{level}", build(level == 0)) for level in range(2)]
    atlas.unwrap(levels, SIZE, (1, 0.45), margin=1.5, angle=70)
    texels = bake.survey(levels, SIZE, reach=0.6, edge_width=0.06, samples=10)
    x, y, z = texels.position.T
    texels.shade += 0.08 * solid_noise(texels.position * 2.5, 1, 2)
    joints = sum(smoothstep(0.12, 0.03, abs(y - (front[0] + back[0]) / 2))
                 for front, back in zip(SPINE, SPINE[1:]))
    texels.shade -= 0.7 * joints * (abs(x) < 0.32) * (y > SPINE[0][0] + 0.3)
    surface = paint.compose(texels, tint=(0.55, 0.42, 0.42))
    aside, ahead, up = abs(x - SKULL_AT[0]), y - SKULL_AT[1], z - SKULL_AT[2]
    for (across, along, above), radius in ((EYE, 0.36), ((0.2, -2.15, 0.28), 0.15)):
        gap = ((aside - across) ** 2 + 0.7 * (ahead - along) ** 2 + 1.5 * (up - above) ** 2) ** 0.5
        paint.overpaint(surface, HOLLOW, smoothstep(radius, radius - 0.07, gap))
    paint.overpaint(surface, SAND, 0.8 * smoothstep(0.4, -0.1, z))
    export.model("deserter", "ribcage", levels, surface, meta.Meta(__file__))


if __name__ == "__main__":
    main()
