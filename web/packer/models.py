"""Makes a GLB smaller: its pictures shrink, and its numbers are rounded and gathered into a table for
each use. Unpacked, it is an ordinary GLB again."""
import json
import math
import struct
from typing import Any

import numpy as np
import numpy.typing as npt

from .parts import Part, table_part
from .pictures import shrink_picture

Json = dict[str, Any]

TYPES = {5120: "int8", 5121: "uint8", 5122: "int16", 5123: "uint16", 5125: "uint32", 5126: "float32"}
COLUMNS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
# Steps are powers of two, so that round numbers, such as where two tiles meet, stay exact. Other uses are not
# rounded.
STEPS = {"NORMAL": 2**-7, "TANGENT": 2**-5, "TEXCOORD_0": 2**-12, "WEIGHTS_0": 2**-8,
         "rotation": 2**-12, "translation": 2**-12, "scale": 2**-10}
POSITION_STEPS_ACROSS = 4096  # at least


def _split(glb: bytes) -> tuple[Json, bytes]:
    (length,) = struct.unpack_from("<I", glb, 12)
    return json.loads(glb[20:20 + length]), glb[28 + length:]


def pictures_mentioned(glb: bytes) -> list[str]:
    return [image["uri"] for image in _split(glb)[0].get("images", []) if "uri" in image]


def _view(gltf: Json, buffer: bytes, index: int) -> bytes:
    view = gltf["bufferViews"][index]
    start = view.get("byteOffset", 0)
    return buffer[start:start + view["byteLength"]]


def _table(gltf: Json, buffer: bytes, accessor: Json) -> npt.NDArray[Any]:
    """Rows keep the padding that brings them to a multiple of four bytes."""
    size = np.dtype(TYPES[accessor["componentType"]]).itemsize
    row = COLUMNS[accessor["type"]] * size
    stride = gltf["bufferViews"][accessor["bufferView"]].get("byteStride", row)
    if "sparse" in accessor or stride >= row + 4:
        raise ValueError("has sparse or interleaved data, which cannot be packed")
    columns = stride // size
    return np.frombuffer(_view(gltf, buffer, accessor["bufferView"]), TYPES[accessor["componentType"]],
                         accessor["count"] * columns, accessor.get("byteOffset", 0)).reshape(-1, columns)


def _drop_idle_tangents(gltf: Json) -> None:
    """Only a normal map needs the very tangents that it was baked with. The engine works out the others."""
    for mesh in gltf["meshes"]:
        for primitive in mesh["primitives"]:
            if "material" not in primitive or "normalTexture" not in gltf["materials"][primitive["material"]]:
                primitive["attributes"].pop("TANGENT", None)


def _references(gltf: Json) -> list[tuple[Json, str, str]]:
    """Each place that names an accessor, as an object and its key, and what the accessor is used for."""
    found = [(skin, "inverseBindMatrices", "binding") for skin in gltf.get("skins", [])]
    for mesh in gltf["meshes"]:
        for primitive in mesh["primitives"]:
            found += [(primitive["attributes"], name, name) for name in primitive["attributes"]]
            found.append((primitive, "indices", "indices"))
    for clip in gltf.get("animations", []):
        for channel in clip["channels"]:
            sampler = clip["samplers"][channel["sampler"]]
            found += [(sampler, "input", "time"), (sampler, "output", channel["target"]["path"])]
    return list({(id(owner), key): (owner, key, use) for owner, key, use in found if key in owner}.values())


def _pack_table(use: str, table: npt.NDArray[Any]) -> Part:
    if table.dtype.kind != "f":
        return table_part(table, 1)
    if use == "POSITION":
        size = np.ptp(table, axis=0).max()
        return table_part(table, 2.0**math.floor(math.log2(size / POSITION_STEPS_ACROSS)))
    return table_part(table, STEPS[use]) if use in STEPS else Part(table.tobytes())


def shrink_model(glb: bytes, draft: bool = False) -> list[Part]:
    gltf, buffer = _split(glb)
    _drop_idle_tangents(gltf)
    parts: list[Part] = []
    views: list[Json] = []
    size = 0

    def add_view(part: Part, length: int) -> int:
        nonlocal size
        views.append({"buffer": 0, "byteOffset": size, "byteLength": length})
        parts.extend([part, Part(bytes(-length % 4))])
        size += length + -length % 4
        return len(views) - 1

    accessors: list[Json] = []
    numbers: dict[int, int] = {}
    groups: dict[tuple[str, str, int], list[Json]] = {}
    for owner, key, use in _references(gltf):
        accessor = gltf["accessors"][owner[key]]
        if owner[key] not in numbers:
            numbers[owner[key]] = len(accessors)
            accessors.append(accessor)
            groups.setdefault((use, accessor["type"], accessor["componentType"]), []).append(accessor)
        owner[key] = numbers[owner[key]]
    for (use, _, _), members in groups.items():
        tables = [_table(gltf, buffer, accessor) for accessor in members]
        joined = np.concatenate(tables)
        view, offset = add_view(_pack_table(use, joined), joined.nbytes), 0
        if joined.shape[1] != COLUMNS[members[0]["type"]]:
            views[view]["byteStride"] = joined.shape[1] * joined.itemsize
        for accessor, table in zip(members, tables):
            accessor.update(bufferView=view, byteOffset=offset)
            offset += table.nbytes
    for image in gltf.get("images", []):
        if "bufferView" in image:
            picture = shrink_picture(image.get("name", ""), _view(gltf, buffer, image["bufferView"]), draft)
            image.update(bufferView=add_view(Part(picture), len(picture)),
                         mimeType="image/png" if picture.startswith(b"\x89PNG") else "image/jpeg")

    gltf.update(accessors=accessors, bufferViews=views, buffers=[{"byteLength": size}])
    text = json.dumps(gltf, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    head = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + size, len(text), b"JSON")
    return [Part(head + text + struct.pack("<I4s", size, b"BIN")), *parts]
