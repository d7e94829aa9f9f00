"""Makes lofted solids a model whose textures repeat, and whose occlusion is in its vertex colours.

An atlas for a cliff or a ship would be huge or blurred. These stay sharp, and share their pictures.
"""

import json
import struct
from dataclasses import dataclass, replace
from typing import Any, Callable, Iterator, Mapping, Sequence

import numpy as np
from mathutils.bvhtree import BVHTree

from studio import convex, hulls, meta, scene
from studio.images import Array, mix, normalised, smoothstep
from studio.loft import Solid

LODS = 2
AIR_SAMPLES = 12000
RAYS = normalised(convex.directions(30))
FLOAT, UNSIGNED_SHORT, BYTE, UNSIGNED_BYTE = 5126, 5123, 5120, 5121
STORED = {FLOAT: "<f4", UNSIGNED_SHORT: "<u2", BYTE: "i1", UNSIGNED_BYTE: "u1"}


@dataclass
class Skin:
    """A material: its pictures beside the model, and how they are laid on. Without a picture it glows."""

    colour_map: str = ""
    normal_map: str = ""
    metres: tuple[float, float] = (16, 16)  # That the pictures cover, across and up.
    bedded: bool = False  # Its rows are level whatever the shape, as strata are.
    on_top: str = ""  # The skin that takes its place on what faces up, laid on from above.
    glows: bool = False  # It does even with a picture.
    both_sides: bool = False  # Its panels show from behind too: leaves, sails, flags.
    sheer: bool = False  # Its picture's alpha lets what is behind show through.
    soft: bool = False  # Shots and enemies go through it: foliage, cloud, water, markings on the ground.


@dataclass
class Face:
    """One polygon, with a normal and a place on the texture, in metres, at each corner."""

    corners: Array
    normals: Array
    metres: Array
    colour: Array
    solid: Solid


@dataclass
class Shade:
    """How occlusion is baked: how far it looks, the colour of a crevice, and the depth that is ever seen."""

    reach: float
    crevice: Sequence[float]
    depth: float
    hollow: bool = False  # Faces that look inwards and are mostly hidden are left out as well.
    light: Callable[[Face], Array] | None = None  # Baked light, which multiplies the colours of the corners.


@dataclass
class Rocker:
    """A part that rocks about x, as the model's clip called `idle`."""

    solids: Sequence[Solid]  # About their pivot.
    pivot: Sequence[float]
    degrees: float  # Each way.
    seconds: float


def _normal(corners: Array) -> Array:
    return normalised(np.cross(corners, np.roll(corners, -1, 0)).sum(0))


def _faces(solid: Solid) -> Iterator[Face]:
    rings = solid.rings
    if solid.window is not None:
        yield Face(rings[0], np.tile(_normal(rings[0]), (4, 1)), solid.window, solid.colour, solid)
        return
    bands, sides = len(rings) - 1, rings.shape[1]
    colours = np.broadcast_to(solid.colour, (bands, 3))
    start = rings[0].mean(0) @ (3.1, 5.7, 1.3)  # So that no two solids show the same part of the texture.
    girth = np.linalg.norm(np.roll(rings, -1, 1) - rings, axis=2).max(0)
    around = start + np.concatenate([[0], np.cumsum(girth)])
    along = start + np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(rings, axis=0), axis=2).mean(1))])
    rounded = normalised(np.cross(np.roll(rings, -1, 1) - np.roll(rings, 1, 1), np.gradient(rings, axis=0)))
    for band in range(bands):
        places = [([band, band, band + 1, band + 1], [side, (side + 1) % sides, (side + 1) % sides, side])
                  for side in range(sides)]
        quads = [rings[place] for place in places]
        flat = np.array([_normal(quad) for quad in quads])
        for side, quad in enumerate(quads):
            left, right = (normalised(flat[side] + solid.roundness * flat[(side + step) % sides])
                           for step in (-1, 1))
            # Measuring from the middle of the face keeps a tapering one's texture square.
            way = normalised(quad[1] - quad[0] + quad[2] - quad[3])
            across = (around[side] + around[side + 1]) / 2 + (quad - quad.mean(0)) @ way
            metres = np.column_stack([across, along[[band, band, band + 1, band + 1]]])
            normals = rounded[places[side]] if solid.smooth else np.array([left, right, right, left])
            yield Face(quad, normals, metres, colours[band], solid)
    for cap, colour in ((rings[0][::-1], colours[0]), (rings[-1], colours[-1])):
        normal, way = _normal(cap), normalised(cap[1] - cap[0])
        metres = cap @ np.array([way, np.cross(normal, way)]).T
        yield Face(cap, np.tile(normal, (sides, 1)), metres, colour, solid)


def _look_about(tree: BVHTree, point: Array, normal: Array, reach: float) -> tuple[float, bool]:
    """Return how shut in a point is, from 0 to 1, and whether it lies inside a solid."""
    rays = RAYS[RAYS @ normal > 0.1]
    shut, inside = np.zeros(len(rays)), False
    for index, ray in enumerate(rays):
        place, facing, _, distance = tree.ray_cast(point + normal * 0.03, ray)
        if place is not None:
            inside |= np.dot(facing, ray) > 0
            shut[index] = max(1 - (distance / reach) ** 2, 0)
    return 0.8 if inside else float(np.average(shut, weights=rays @ normal)), inside


def _shaded(solids: Sequence[Solid], shade: Shade) -> Iterator[tuple[Face, Array]]:
    """Yield the faces that can be seen, with a colour for each corner."""
    faces = [face for solid in solids for face in _faces(solid)]
    ends = np.cumsum([len(face.corners) for face in faces])
    tree = BVHTree.FromPolygons(
        np.vstack([face.corners for face in faces]).tolist(),
        [list(range(end - len(face.corners), end)) for face, end in zip(faces, ends)
         if face.solid.window is None])
    # The outermost come first, so that the depth test spares shading those behind them.
    for face in sorted(faces, key=lambda face: -face.corners.mean(0)[:2] @ _normal(face.corners)[:2]):
        normal, middle = _normal(face.corners), face.corners.mean(0)
        if face.corners[:, 2].max() < -shade.depth or not normal.any():
            continue
        edges = (face.corners + np.roll(face.corners, 1, 0)) / 2
        probes = np.vstack([face.corners, edges, middle]) * 0.96 + middle * 0.04
        shut, inside = np.array([_look_about(tree, probe, normal, shade.reach) for probe in probes]).T
        hidden = np.logical_or(inside, shut > 0.86).mean()
        if hidden == 1 or (shade.hollow and hidden > 0.6 and middle[:2] @ normal[:2] < 0):
            continue
        dark = 0.75 * shut[:len(edges)] + 0.25 * shut[-1] + 0.25 * smoothstep(5, -2, face.corners[:, 2])
        yield face, mix(face.colour, face.colour * shade.crevice, np.clip(dark, 0, 1))


def _to_gltf(vectors: Array) -> Array:
    return np.asarray(vectors, float)[..., [0, 2, 1]] * (1, 1, -1)


def _primitives(solids: Sequence[Solid], skins: Mapping[str, Skin], shade: Shade) -> dict[str, list[Array]]:
    """Return each skin's positions, normals, texture coordinates, colours, coarse and fine indices."""
    pieces: dict[str, list[list[Array]]] = {}
    counts = dict.fromkeys(skins, 0)
    for face, colours in _shaded(solids, shade):
        name, metres = face.solid.skin or next(iter(skins)), face.metres
        if face.solid.window is not None:
            metres = metres * skins[name].metres * (1, -1)
        elif skins[name].on_top and _normal(face.corners)[2] > 0.6:
            name, metres = skins[name].on_top, face.corners[:, :2]
        elif skins[name].bedded:
            metres = np.column_stack([metres[:, 0], face.corners[:, 2] + shade.depth])
        if skins[name].glows or not skins[name].colour_map:
            colours = np.tile(face.colour, (len(colours), 1))
        if shade.light:
            colours = colours * shade.light(face)
        fan = np.array([(0, i, i + 1) for i in range(1, len(colours) - 1)]).ravel() + counts[name]
        counts[name] += len(colours)
        linear = np.column_stack([np.clip(colours, 0, 1) ** 2.2, np.ones(len(colours))])
        pieces.setdefault(name, []).append([
            _to_gltf(face.corners),
            _to_gltf(face.normals), metres / skins[name].metres * (1, -1), linear * 65535,
            fan if 1 in face.solid.lods else fan[:0], fan
        ])
    return {name: [np.concatenate(column) for column in zip(*rows)] for name, rows in pieces.items()}


class _Document:
    """A GLB in the making."""

    def __init__(self, skins: Mapping[str, Skin]) -> None:
        self.skins = list(skins)
        self.binary = b""
        self.json: dict[str, Any] = {key: [] for key in ("nodes", "meshes", "accessors", "bufferViews")}
        pictures = sorted({name
                           for skin in skins.values() for name in (skin.colour_map, skin.normal_map)} - {""})
        self.json.update(asset={"version": "2.0"}, extensionsUsed=["KHR_materials_unlit"], materials=[],
                         images=[{
                             "uri": name
                         } for name in pictures], textures=[{
                             "source": index
                         } for index in range(len(pictures))])
        for name, skin in skins.items():
            material: dict[str, Any] = {"name": name, "pbrMetallicRoughness": {"metallicFactor": 0}}
            if skin.colour_map:
                material["pbrMetallicRoughness"]["baseColorTexture"] = {
                    "index": pictures.index(skin.colour_map)
                }
            if skin.glows or not skin.colour_map:
                material["extensions"] = {"KHR_materials_unlit": {}}
            if skin.both_sides:
                material["doubleSided"] = True
            if skin.sheer:
                material["alphaMode"] = "BLEND"
            if skin.normal_map:
                material["normalTexture"] = {"index": pictures.index(skin.normal_map)}
            self.json["materials"].append(material)

    def _accessor(self, values: Array, component: int) -> int:
        stored = np.round(values, 4).astype(STORED[component])
        accessor = {
            "bufferView": len(self.json["bufferViews"]),
            "componentType": component,
            "count": len(stored),
            "type": f"VEC{stored.shape[1]}" if stored.ndim == 2 else "SCALAR"
        }
        if component == FLOAT:
            accessor.update(min=stored.min(0).ravel().tolist(), max=stored.max(0).ravel().tolist())
        elif stored.ndim == 2:
            accessor["normalized"] = True
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": stored.nbytes}
        if component == BYTE:  # Each normal must start on a multiple of four bytes.
            stored = np.pad(stored, ((0, 0), (0, 1)))
            view.update(byteLength=stored.nbytes, byteStride=4)
        self.json["bufferViews"].append(view)
        self.binary += stored.tobytes() + bytes(-stored.nbytes % 4)
        self.json["accessors"].append(accessor)
        return len(self.json["accessors"]) - 1

    def add_mesh(self, name: str, primitives: Mapping[str, list[Array]]) -> None:
        kinds = {"POSITION": FLOAT, "NORMAL": FLOAT, "TEXCOORD_0": FLOAT, "COLOR_0": UNSIGNED_SHORT}
        self.json["nodes"].append({"name": name, "mesh": len(self.json["meshes"])})
        self.json["meshes"].append({
            "primitives": [{
                "attributes": {key: self._accessor(values, kinds[key])
                               for key, values in zip(kinds, arrays)},
                "indices": self._accessor(arrays[-1], UNSIGNED_SHORT),
                "material": self.skins.index(skin)
            } for skin, arrays in primitives.items()]
        })

    def add_packed(self, name: str, primitives: Mapping[str, list[Array]]) -> None:
        """Add both levels of detail over one set of vertices, whose normals and colours are bytes."""
        self.json["extensionsUsed"].append("KHR_mesh_quantization")
        self.json["extensionsRequired"] = ["KHR_mesh_quantization"]
        levels: list[list[dict[str, Any]]] = [[], []]
        for skin, (positions, normals, places, colours, coarse, fine) in primitives.items():
            attributes = {
                "POSITION": self._accessor(positions, FLOAT),
                "NORMAL": self._accessor(np.rint(normals * 127), BYTE),
                "TEXCOORD_0": self._accessor(places, FLOAT),
                "COLOR_0": self._accessor(np.rint(colours / 257), UNSIGNED_BYTE)
            }
            for level, indices in zip(levels, (fine, coarse)):
                if len(indices):
                    level.append({"attributes": attributes, "material": self.skins.index(skin),
                                  "indices": self._accessor(indices, UNSIGNED_SHORT)})
        for lod, level in enumerate(levels):
            self.json["nodes"].append({"name": f"{name}_LOD{lod}", "mesh": len(self.json["meshes"])})
            self.json["meshes"].append({"primitives": level})

    def add_rocker(self, rocker: Rocker, skins: Mapping[str, Skin], shade: Shade) -> None:
        """Add a part's levels of detail, and the clip that rocks them."""
        self.add_packed("rocker", _primitives(rocker.solids, skins, replace(shade, depth=np.inf)))
        nodes = range(len(self.json["nodes"]))[-LODS:]
        shares = np.linspace(0, 1, 17)
        halves = np.radians(rocker.degrees) / 2 * np.sin(2 * np.pi * shares)
        turns = np.outer(np.sin(halves), (1, 0, 0, 0)) + np.outer(np.cos(halves), (0, 0, 0, 1))
        for node in nodes:
            self.json["nodes"][node]["translation"] = _to_gltf(rocker.pivot).tolist()
        self.json["animations"] = [{
            "name": "idle",
            "samplers": [{"input": self._accessor(shares * rocker.seconds, FLOAT),
                          "output": self._accessor(turns, FLOAT)}],
            "channels": [{"sampler": 0, "target": {"node": node, "path": "rotation"}} for node in nodes]
        }]

    def contents(self) -> bytes:
        self.json.update(scene=0, scenes=[{
            "nodes": list(range(len(self.json["nodes"])))
        }], buffers=[{
            "byteLength": len(self.binary)
        }])
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.binary), b"BIN\0") + self.binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _hull_points(solids: Sequence[Solid]) -> list[Array]:
    """Return the points of each hull, so that every solid is in one. None, if no solid names a hull."""
    names = sorted({solid.hull for solid in solids} - {""})
    if not names:
        return []
    clouds = [np.vstack([solid.rings.reshape(-1, 3) for solid in solids if solid.hull == name])
              for name in names]
    named = [convex.enclosing(cloud, meta.MAX_PLANES, 0.5) for cloud in clouds]
    for solid in solids:
        points = solid.rings.reshape(-1, 3)
        outside = np.min([(points @ planes[:, :3].T - planes[:, 3]).max(1) for planes in named], 0)
        if outside.max() > 0.2:
            clouds.append(points)
    everything, normals = np.vstack(clouds), convex.directions(60)
    air = np.random.RandomState(0).uniform(everything.min(0), everything.max(0), (AIR_SAMPLES, 3))
    air = air[air[:, 2] > 0]
    for cloud in clouds:
        air = air[(air @ normals.T > (cloud @ normals.T).max(0)).any(1)]
    return convex.grouped(clouds, air, meta.FEW_HULLS, 2)


def _hulls(solids: Sequence[Solid], skins: Mapping[str, Skin], depth: float,
           passages: hulls.Passages) -> list[Array]:
    """Return the planes of the hulls that the solids name, or else of some that fit what is hard."""
    if named := _hull_points(solids):
        return [convex.enclosing(points, meta.MAX_PLANES, 0.5) for points in named]

    def is_hard(solid: Solid) -> bool:
        skin = skins[solid.skin or next(iter(skins))]
        is_light = solid.window is not None and not skin.colour_map
        return not (solid.soft or skin.soft or skin.both_sides or is_light)

    return hulls.fitted([solid for solid in solids if is_hard(solid)], depth, passages)


def model(script: str, game: str, name: str, solids: Sequence[Solid], skins: Mapping[str, Skin], shade: Shade,
          marks: Sequence[tuple[str, Array, float]] = (), packed: bool = False,
          rocker: Rocker | None = None, passages: hulls.Passages = ()) -> None:
    """Write a model and its .meta file. Each mark is an empty node's name, place and scale.

    A `packed` one is under half the size, but its coarse level can only leave solids out.
    """
    document = _Document(skins)
    if packed:
        document.add_packed(name, _primitives(solids, skins, shade))
    else:
        for lod in range(LODS):
            document.add_mesh(f"{name}_LOD{lod}",
                              _primitives([solid for solid in solids if lod in solid.lods], skins, shade))
    if rocker:
        document.add_rocker(rocker, skins, shade)
    triangles = [sum(document.json["accessors"][part["indices"]]["count"] for part in mesh["primitives"]) // 3
                 for mesh in document.json["meshes"]]
    document.json["nodes"] += [{
        "name": mark,
        "translation": _to_gltf(place).round(3).tolist(),
        "scale": [size] * 3
    } for mark, place, size in marks]
    description = meta.Meta(script)
    for planes in _hulls(solids, skins, shade.depth, passages):
        description.planes([(plane[:3], plane[3]) for plane in planes])
    path = scene.ROOT / "games" / game / "data" / "models" / f"{name}.glb"
    path.write_bytes(document.contents())
    path.with_suffix(".meta").write_text(description.text())
    print(f"  {path.name}: {path.stat().st_size // 1024} KB; triangles: {triangles}")
