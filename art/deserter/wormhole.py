"""One section of the wormhole, seen from inside: twisting ribs, glowing streaks and floating crystals.

It runs from 0 to 60 m along glTF's z. Its shape and its maps both repeat, so copies join without a seam.
"""

import math

import bpy
import numpy as np
from mathutils import Vector

from studio import export, mesh, meta, scene, shapes
from studio.images import Array, blur, mix, rgb, smoothstep, tileable_noise
from studio.paint import Paint, Surface, Texels
from studio.part import Part, frame

LENGTH = 60.0
RADIUS = 9.0
SIZE = 512
RIBS = 6
RINGS = 19
TWIST = math.pi  # Per section. The maps repeat twice around the tunnel, so half a turn matches up.
REPEATS_AROUND = 2
# Share of a rib's pitch, and metres outward.
RIB_PROFILE = ((0.0, -1.5), (0.13, 0.2), (0.5, 0.9), (0.87, 0.2))
SHARDS = 27
TEAL, VIOLET, OCHRE, WHITE = rgb(40, 235, 220), rgb(150, 70, 255), rgb(255, 170, 50), rgb(255, 250, 235)
HUES = (TEAL, VIOLET, OCHRE)
UNPAINTED = Paint("000000", "000000", "000000")
CRYSTAL_HALF_WIDTH = 0.012  # The crystals borrow their glow from the line on a rib's crest.


def wall() -> tuple[Part, list[Array]]:
    """Return the tunnel, with a spare ring at each end to give the seam its normals, and each face's UVs."""
    shares = [(rib + share) / RIBS for rib in range(RIBS) for share, _ in RIB_PROFILE] + [1.0]
    rings = []
    for ring in range(-1, RINGS + 2):
        along = ring / RINGS
        points = []
        for index, share in enumerate(shares[:-1]):
            swell = 1 + 0.4 * math.sin(math.tau * (2 * along + share * REPEATS_AROUND))
            radius = RADIUS + RIB_PROFILE[index % len(RIB_PROFILE)][1] * swell
            radius += 0.45 * math.cos(math.tau * 2 * along)
            angle = math.tau * share + TWIST * along
            points.append((radius * math.cos(angle), -LENGTH * along, radius * math.sin(angle)))
        rings.append(points)
    uvs = [np.array([(shares[index + right] * REPEATS_AROUND, (ring + up) / RINGS)
                     for right, up in ((0, 1), (1, 1), (1, 0), (0, 0))])
           for ring in range(-1, RINGS + 1) for index in range(len(shares) - 1)]
    return shapes.loft(rings, UNPAINTED, caps=False).flipped(), uvs


def shard(index: int, random: np.random.RandomState) -> tuple[Part, list[Array]]:
    """Return a crystal that floats clear of the flight path, and each face's UVs."""
    angle, reach = index * 2.4, random.uniform(4.4, 6.4)
    along = 3 + (LENGTH - 6) * index / (SHARDS - 1)
    centre = Vector((reach * math.cos(angle), -along, reach * math.sin(angle)))
    size = random.uniform(0.55, 1.15)
    crystal = shapes.lathe([(0, -1.5 * size), (0.5 * size, -0.4 * size), (0, 2.1 * size)], 5, UNPAINTED)
    crest = index % len(HUES) / len(HUES)
    # Each facet takes a different distance from the crest line, and so a different brightness.
    uvs = [np.array([(crest + CRYSTAL_HALF_WIDTH * (0.1 if corner in (0, 6) else 0.6 + number * 2 % 5 * 0.45),
                      0.25 + 0.002 * corner) for corner in face])
           for number, face in enumerate(crystal.faces)]
    heading = Vector((random.normal(0, 0.6), 1, random.normal(0, 0.6)))
    return crystal.placed(frame(centre, centre + heading)), uvs


def build() -> bpy.types.Object:
    """Return the tunnel and its crystals as one object."""
    random = np.random.RandomState(7)
    tunnel, tunnel_uvs = wall()
    solid = tunnel.to_bmesh()
    smooth = [vertex.normal.copy() for vertex in solid.verts]
    spare = RIBS * len(RIB_PROFILE)
    points, faces, uvs = list(tunnel.points), tunnel.faces[spare:-spare], tunnel_uvs[spare:-spare]
    normals = [smooth[corner] for face in faces for corner in face]
    for crystal, crystal_uvs in (shard(index, random) for index in range(SHARDS)):
        faces += [tuple(len(points) + corner for corner in face) for face in crystal.faces]
        solid = crystal.to_bmesh()
        normals += [face.normal.copy() for face in solid.faces for _ in face.verts]
        points += crystal.points
        uvs += crystal_uvs
    thing = scene.add("wormhole", bpy.data.meshes.new("wormhole"))
    thing.data.from_pydata(points, [], faces)
    thing.data.uv_layers.new().data.foreach_set("uv", np.vstack(uvs).ravel())
    thing.data.polygons.foreach_set("use_smooth", [True] * len(faces))
    thing.data.use_auto_smooth = True
    thing.data.normals_split_custom_set(normals)
    mesh.modify(thing, "TRIANGULATE", quad_method="FIXED", keep_custom_normals=True)
    return thing


def maps() -> tuple[Array, Array]:
    """Return the colour and the glow. Columns run around the tunnel and rows along it."""
    random = np.random.RandomState(11)
    u, v = np.meshgrid(*[(np.arange(SIZE) + 0.5) / SIZE] * 2)

    def apart(values: Array, centre: float) -> Array:
        return (values - centre + 0.5) % 1 - 0.5

    from_crest = np.abs(apart(u * len(HUES), 0)) / len(HUES)
    trough = smoothstep(0.022, 0.05, from_crest)
    clouds = tileable_noise(SIZE, 2, 14, 3, 1.6)
    glow = mix(rgb(4, 3, 16), rgb(58, 20, 120), smoothstep(-0.4, 2.0, clouds))
    glow = mix(glow, rgb(6, 70, 92), 0.8 * smoothstep(0.4, 2.0, tileable_noise(SIZE, 2, 14, 4, 1.6)))
    sparks = np.zeros_like(glow)
    for count, widths, lengths in ((46, (0.002, 0.005), (0.04, 0.15)), (60, (0.003, 0.008), (0.003, 0.006))):
        for _ in range(count):
            along = apart(v, random.uniform()) / random.uniform(*lengths)
            across = apart(u, random.uniform()) / random.uniform(*widths)
            heat = smoothstep(1.2, 0.3, np.hypot(along, across))
            hue = HUES[random.choice(3, p=(0.45, 0.3, 0.25))]
            sparks = np.maximum(sparks, mix(hue, WHITE, 0.7 * heat ** 6) * heat[..., None])
    glow = (glow + sparks + 1.2 * blur(sparks, 4)) * trough[..., None]
    for index, hue in enumerate(HUES):
        aside = np.abs(apart(u, index / len(HUES))) / CRYSTAL_HALF_WIDTH
        pulse = 0.2 + 0.8 * smoothstep(-0.6, 0.1, np.sin(math.tau * v * (3 + 4 * (index % 2))))
        line = mix(hue, WHITE, 0.6 * np.exp(-(aside / 0.35) ** 2))
        glow += line * (pulse * np.exp(-aside ** 2 / 2.6))[..., None]
    colour = mix(rgb(40, 30, 72), rgb(14, 12, 34), trough) * (1 + 0.12 * clouds[..., None])
    return colour, glow


def main() -> None:
    """Build, paint and export the section."""
    scene.reset()
    row, column = np.indices((SIZE, SIZE)).reshape(2, -1)
    blank = np.zeros(SIZE * SIZE)
    texels = Texels(SIZE, row, column, blank, blank, blank, blank, blank, [], blank, blank, blank)
    colour, glow = (image.reshape(-1, 3) for image in maps())
    export.model("deserter", "wormhole", [build()], Surface(texels, colour, glow, blank), meta.Meta(__file__),
                 glow_size=SIZE)


if __name__ == "__main__":
    main()
