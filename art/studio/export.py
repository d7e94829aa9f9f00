"""Writing a finished model: the GLB with its maps, the reflection map and the .meta file."""

import tempfile
from pathlib import Path
from typing import Sequence

import bpy
import numpy as np

from studio import images, mesh, scene
from studio.meta import Meta
from studio.paint import Surface

SMALL_MAP = 256
FAINTEST_GLOW = 0.04


def model(game: str, name: str, things: Sequence[bpy.types.Object], surface: Surface, meta: Meta,
          glow_size: int = SMALL_MAP, glow_apart: bool = False, tangents: bool = True) -> Path:
    """Write the mesh objects, with the armature or nodes above them, into a game's models folder.

    With `glow_apart`, faces that do not glow get a material with no emissive map. That is one more draw and
    one texture less to read, which pays for a model that fills much of the picture. Leaving out the
    `tangents`, which only a normal map needs, makes the mesh a third smaller.
    """
    folder = scene.ROOT / "games" / game / "data" / "models"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.glb"
    with tempfile.TemporaryDirectory() as scratch:
        material = _material(name, surface, glow_size, Path(scratch))
        for thing in things:
            thing.data.materials.clear()
            thing.data.materials.append(material)
        if glow_apart:
            _set_glow_apart(things, material, _small(surface, surface.glow, glow_size))
        _write_glb(path, things, tangents)
    reflection = f"{name}_reflection.png" if meta.reflective else None
    if reflection:
        images.write_png(folder / reflection, _small(surface, surface.reflection, SMALL_MAP))
    path.with_suffix(".meta").write_text(meta.text(reflection))
    counts = ", ".join(f"{thing.name} {mesh.triangles(thing)}" for thing in things)
    print(f"  {path.name}: {path.stat().st_size // 1024} KB; triangles: {counts}")
    return path


def _small(surface: Surface, values: np.ndarray, size: int) -> np.ndarray:
    return images.shrink(surface.texels.image(values), max(1, surface.texels.size // size))


def _set_glow_apart(things: Sequence[bpy.types.Object], material: bpy.types.Material,
                    glow: np.ndarray) -> None:
    dull = material.copy()
    dull.name = f"{material.name}_dull"
    dull.node_tree.links.remove(dull.node_tree.nodes["Principled BSDF"].inputs["Emission"].links[0])
    lit = glow.max(axis=-1)[::-1] > FAINTEST_GLOW
    steps = np.linspace(0, 1, 48)
    weights = np.array([(a, b, 1 - a - b) for a in steps for b in steps if a + b <= 1])
    for thing in things:
        thing.data.materials.append(dull)
        uvs = thing.data.uv_layers.active.data
        for face in thing.data.polygons:
            corners = np.array([uvs[loop].uv for loop in face.loop_indices])
            column, row = np.clip(weights @ corners * len(lit), 0, len(lit) - 1).astype(int).T
            face.material_index = 0 if lit[row, column].any() else 1


def _material(name: str, surface: Surface, glow_size: int, scratch: Path) -> bpy.types.Material:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    shader = nodes["Principled BSDF"]

    def texture(role: str, pixels: np.ndarray) -> bpy.types.NodeSocket:
        # The exporter embeds a PNG file as it is.
        images.write_png(scratch / f"{name}_{role}.png", pixels)
        node = nodes.new("ShaderNodeTexImage")
        node.image = bpy.data.images.load(str(scratch / f"{name}_{role}.png"))
        return node.outputs["Color"]

    link(texture("colour", surface.texels.image(surface.colour)), shader.inputs["Base Color"])
    if surface.glow.any():
        link(texture("glow", _small(surface, surface.glow, glow_size)), shader.inputs["Emission"])
    if surface.normals is not None:
        bumps = nodes.new("ShaderNodeNormalMap")
        link(texture("normal", surface.normals), bumps.inputs["Color"])
        link(bumps.outputs["Normal"], shader.inputs["Normal"])
    return material


def _write_glb(path: Path, things: Sequence[bpy.types.Object], tangents: bool) -> None:
    family = list(things)
    for thing in family:
        if thing.parent and thing.parent not in family:
            family.append(thing.parent)
    scene.select(family)
    # Exporting by selection would invent a clip for every still object, so the others are hidden instead.
    others = [thing for thing in bpy.context.scene.objects if thing not in family and not thing.hide_get()]
    for thing in others:
        thing.hide_set(True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", use_visible=True,
                              export_tangents=tangents, export_colors=False, export_morph=False,
                              export_frame_range=False, export_optimize_animation_size=False)
    for thing in others:
        thing.hide_set(False)
