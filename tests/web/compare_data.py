#!/usr/bin/python3
"""Usage: compare_data.py SHIPPED UNPACKED
Fails unless pictures and models are close, and all else is the same."""
import io
import json
import struct
import sys
from pathlib import Path
from typing import Any, Iterator

import numpy as np
import numpy.typing as npt
from PIL import Image

# Of a picture at half its size, as the root of the mean square, out of 255.
MOST_PICTURE_ERROR = 5
# A position's is a share of its model's size. What is not here must be exact.
MOST_ERRORS = {"POSITION": 1 / 8000, "NORMAL": 0.004, "TANGENT": 0.016, "TEXCOORD_0": 0.00013,
               "WEIGHTS_0": 0.002, "rotation": 0.00013, "translation": 0.00013, "scale": 0.0005}


def compare_pictures(name: str, shipped: bytes, unpacked: bytes) -> Iterator[str]:
    if shipped == unpacked:
        return
    before, after = (Image.open(io.BytesIO(content)).convert("RGBA") for content in (shipped, unpacked))
    if name.endswith("_stones.png") or after.width < min(before.width, 768):
        yield f"{name} has lost what it must keep"
    size = (before.width // 2, before.height // 2)
    old, new = (np.asarray(image.convert("RGBa").resize(size, Image.Resampling.BILINEAR), np.float32)
                for image in (before, after))
    if (error := np.sqrt(np.mean((old - new)**2))) > MOST_PICTURE_ERROR:
        yield f"{name} is off by {error:.1f}"


class Model:
    def __init__(self, glb: bytes) -> None:
        (length,) = struct.unpack_from("<I", glb, 12)
        self.json, self.buffer = json.loads(glb[20:20 + length]), glb[28 + length:]

    def view(self, index: int) -> bytes:
        view = self.json["bufferViews"][index]
        return self.buffer[view.get("byteOffset", 0):view.get("byteOffset", 0) + view["byteLength"]]

    def table(self, index: int) -> npt.NDArray[Any]:
        accessor = self.json["accessors"][index]
        columns = {"SCALAR": 1, "MAT4": 16}.get(accessor["type"]) or int(accessor["type"][-1])
        kind = np.dtype({5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4",
                         5126: "<f4"}[accessor["componentType"]])
        stride = self.json["bufferViews"][accessor["bufferView"]].get("byteStride", columns * kind.itemsize)
        return np.ndarray((accessor["count"], columns), kind, self.view(accessor["bufferView"]),
                          accessor.get("byteOffset", 0), (stride, kind.itemsize))

    def tables(self) -> dict[str, npt.NDArray[Any]]:
        """All the numbers of each use."""
        uses = [("binding", skin["inverseBindMatrices"]) for skin in self.json.get("skins", [])]
        for mesh in self.json["meshes"]:
            for primitive in mesh["primitives"]:
                has_normal_map = "normalTexture" in self.json["materials"][primitive.get("material", 0)]
                uses += [use for use in primitive["attributes"].items()
                         if use[0] != "TANGENT" or has_normal_map]
                uses.append(("indices", primitive["indices"]))
        for clip in self.json.get("animations", []):
            for channel in clip["channels"]:
                sampler = clip["samplers"][channel["sampler"]]
                uses += [("time", sampler["input"]), (channel["target"]["path"], sampler["output"])]
        return {use: np.concatenate([self.table(i) for other, i in uses if other == use]).astype(np.float64)
                for use in dict(uses)}


def compare_models(name: str, before: Model, after: Model) -> Iterator[str]:
    if any(before.json.get(key) != after.json.get(key) for key in ("nodes", "materials", "textures")):
        yield f"{name} is put together differently"
    new = after.tables()
    for use, old in before.tables().items():
        error = np.abs(old - new[use]).max() / (np.ptp(old, axis=0).max() if use == "POSITION" else 1)
        if error > MOST_ERRORS.get(use, 0):
            yield f"{name}: {use} is off by {error}"
    for one, other in zip(before.json.get("images", []), after.json.get("images", []), strict=True):
        if "bufferView" in one:
            yield from compare_pictures(one["name"], before.view(one["bufferView"]),
                                        after.view(other["bufferView"]))


def compare(shipped: Path, unpacked: Path) -> Iterator[str]:
    for path in sorted(path for path in shipped.rglob("*") if path.is_file()):
        before, after = path.read_bytes(), (unpacked / path.relative_to(shipped)).read_bytes()
        if path.suffix == ".glb":
            yield from compare_models(path.name, Model(before), Model(after))
        elif path.suffix == ".png":
            yield from compare_pictures(path.name, before, after)
        elif before != after:
            yield f"{path.name} has changed"


if __name__ == "__main__":
    sys.exit("\n".join(compare(Path(sys.argv[1]), Path(sys.argv[2]))) or 0)
