"""Finding out what lies under each texel of an atlas: position, paint, occlusion, edges and normals."""

import re
from typing import Sequence

import bpy
import numpy as np

from studio import mesh, scene
from studio.paint import Paint, Texels

UNPAINTED = Paint("404040", "808080", "c0c0c0")
LEVEL_SPACING = 100.0  # Metres between the levels of detail during a bake, so that none shades another.
FACING_SHADE = 0.14  # How much further up its ramp a face is for looking at the sky.
BAKE_MARGIN = 4


def survey(things: Sequence[bpy.types.Object], size: int, reach: float = 0.5, edge_width: float = 0.03,
           samples: int = 6, detail: bpy.types.Object | None = None, cage: float = 0.1) -> Texels:
    """Measure unwrapped objects, which must not be moved or parented yet, in a single EMIT bake.

    Occlusion looks `reach` metres far. Objects shade each other if they are of the same level of detail.
    With `detail`, occlusion and edges are taken from that object, which lies within `cage` metres.
    """
    texels = _rasterise(things, size)
    baked = _bake(things, size, "EMIT", samples, _probe(reach, edge_width), detail, cage)
    openness, flatness, clearance = baked[texels.row, texels.column].T
    for _ in range(2):
        openness = _smoothed(texels, openness)
    texels.occlusion = np.clip((1 - openness) * 1.25, 0, 1)
    # The bevel probe also finds creases, which are told apart by having something right in front of them.
    convex = np.clip(_smoothed(texels, clearance) * 4 - 2.9, 0, 1)
    texels.edge = np.clip(_smoothed(texels, np.sqrt(np.clip(1 - flatness, 0, 1))) * 4 - 0.2, 0, 1) * convex
    texels.shade = np.clip(texels.shade + FACING_SHADE * texels.normal[:, 2], 0, 1)
    return texels


def normal_map(thing: bpy.types.Object, detail: bpy.types.Object, texels: Texels,
               cage: float = 0.1) -> np.ndarray:
    """Bake the normals of `detail`, which lies within `cage` metres of `thing`, for `Surface.normals`."""
    baked = _bake([thing], texels.size, "NORMAL", 2, _probe(1, 1), detail, cage)[texels.row, texels.column]
    baked[baked[:, 2] < 0.5] = (0.5, 0.5, 1)
    return texels.image(baked)


def embossed(texels: Texels, height: np.ndarray, normals: np.ndarray | None = None) -> np.ndarray:
    """Return the normal map of a height in metres for each texel, on top of `normals` if given."""
    down, right = (slope[texels.row, texels.column] / texels.metres
                   for slope in np.gradient(texels.image(height)))
    vectors = np.stack([-right, down, np.ones_like(right)], axis=-1)
    if normals is not None:
        vectors[:, :2] += normals[texels.row, texels.column, :2] * 2 - 1
    return texels.image(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True) * 0.5 + 0.5)


def _smoothed(texels: Texels, values: np.ndarray) -> np.ndarray:
    total, weight = np.zeros((2, texels.size, texels.size))
    total[texels.row, texels.column], weight[texels.row, texels.column] = values, 1
    for axis in (0, 1):
        total, weight = (1.5 * image + np.roll(image, 1, axis) + np.roll(image, -1, axis)
                         for image in (total, weight))
    return total[texels.row, texels.column] / weight[texels.row, texels.column]


def _rasterise(things: Sequence[bpy.types.Object], size: int) -> Texels:
    """Interpolate the vertices over every texel that a triangle touches, so that slivers get one too."""
    values = np.zeros((size, size, 10))
    distance = np.full((size, size), 0.75)
    palette = mesh.PALETTE + [UNPAINTED]
    for owner, thing in enumerate(things):
        data = thing.data
        data.calc_loop_triangles()
        data.calc_normals_split()
        shades = mesh.attribute(thing, "shade", len(data.vertices), 0.5)
        paints = mesh.attribute(thing, "paint", len(data.polygons), len(palette) - 1)
        for triangle in data.loop_triangles:
            uv = np.array([data.uv_layers.active.data[loop].uv for loop in triangle.loops])
            x, y = uv[:, 0] * size, (1 - uv[:, 1]) * size
            area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0])
            if abs(area) < 1e-6:
                continue
            rows, columns = np.mgrid[max(int(y.min()) - 1, 0):min(int(y.max()) + 2, size),
                                     max(int(x.min()) - 1, 0):min(int(x.max()) + 2, size)]
            run, rise = np.roll(x, -2) - np.roll(x, -1), np.roll(y, -2) - np.roll(y, -1)
            shares = (run * (rows[..., None] + 0.5 - np.roll(y, -1))
                      - rise * (columns[..., None] + 0.5 - np.roll(x, -1))) / area
            outside = (-shares * abs(area) / np.hypot(run, rise)).max(axis=-1)
            won = outside < distance[rows, columns]
            shares = np.clip(shares[won], 0, None)
            corners = [(*data.vertices[vertex].co, *data.loops[loop].normal, shades[vertex])
                       for vertex, loop in zip(triangle.vertices, triangle.loops)]
            where = rows[won], columns[won]
            distance[where] = outside[won]
            values[(*where, slice(0, 7))] = shares / shares.sum(axis=-1, keepdims=True) @ np.array(corners)
            values[(*where, slice(7, 10))] = (
                max((2 * triangle.area / abs(area)) ** 0.5, 1e-6), owner, paints[triangle.polygon_index])
    row, column = np.nonzero(distance < 0.75)
    found = values[row, column]
    normal = found[:, 3:6] / np.maximum(np.linalg.norm(found[:, 3:6], axis=-1, keepdims=True), 1e-6)
    return Texels(size, row, column, found[:, :3], normal, found[:, 7], found[:, 8].astype(int),
                  found[:, 9].astype(int), palette, found[:, 6], np.zeros(len(row)), np.zeros(len(row)))


def _probe(reach: float, edge_width: float) -> bpy.types.Material:
    """Return a material that emits openness in red, flatness in green and close clearance in blue."""
    material = bpy.data.materials.new("probe")
    material.use_nodes = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    channels = nodes.new("ShaderNodeCombineXYZ")
    for channel, distance, rays in ((0, reach, 4), (2, edge_width * 1.5, 2)):
        occlusion = nodes.new("ShaderNodeAmbientOcclusion")
        occlusion.samples = rays
        occlusion.inputs["Distance"].default_value = distance
        link(occlusion.outputs["AO"], channels.inputs[channel])
    bevel = nodes.new("ShaderNodeBevel")
    bevel.samples = 4
    bevel.inputs["Radius"].default_value = edge_width
    agreement = nodes.new("ShaderNodeVectorMath")
    agreement.operation = "DOT_PRODUCT"
    link(bevel.outputs["Normal"], agreement.inputs[0])
    link(nodes.new("ShaderNodeNewGeometry").outputs["Normal"], agreement.inputs[1])
    link(agreement.outputs["Value"], channels.inputs[1])
    emission = nodes.new("ShaderNodeEmission")
    link(channels.outputs[0], emission.inputs["Color"])
    link(emission.outputs[0], nodes["Material Output"].inputs["Surface"])
    material.cycles.sample_as_light = False
    return material


def _bake(things: Sequence[bpy.types.Object], size: int, kind: str, samples: int,
          material: bpy.types.Material, detail: bpy.types.Object | None, cage: float) -> np.ndarray:
    """Bake a joined copy of the objects alone, and return the image with its top row first."""
    image = bpy.data.images.new("bake", size, size, float_buffer=True, is_data=True)
    image.generated_color = (0.5, 0.5, 1, 1) if kind == "NORMAL" else (0.8, 1, 1, 1)
    target = material.node_tree.nodes.new("ShaderNodeTexImage")
    target.image = image
    material.node_tree.nodes.active = target
    hidden = [thing for thing in bpy.context.scene.objects if not thing.hide_render]
    copies = [scene.add("bake", thing.data.copy()) for thing in things]
    for thing, copy in zip(things, copies):
        level = re.search(r"_LOD(\d)$", thing.name)
        if level and not detail:
            copy.location.x = LEVEL_SPACING * int(level[1])
    scene.select(copies[::-1])
    if len(copies) > 1:
        bpy.ops.object.join()
    stage = ([scene.add("detail", detail.data.copy())] if detail else []) + copies[:1]
    for thing in stage:
        thing.data.materials.clear()
        thing.data.materials.append(material)
    # The coarse object pokes through the detailed one, and must not shade it.
    stage[-1].visible_shadow = stage[-1].visible_diffuse = detail is None
    for thing in hidden:
        thing.hide_render = True
    scene.select(stage)
    bpy.context.scene.cycles.samples = samples
    bpy.ops.object.bake(type=kind, margin=BAKE_MARGIN, margin_type="EXTEND", use_clear=False,
                        use_selected_to_active=detail is not None, cage_extrusion=cage,
                        max_ray_distance=cage * 3)
    for thing in hidden:
        thing.hide_render = False
    for thing in stage:
        bpy.data.objects.remove(thing)
    pixels = np.empty(size * size * 4, dtype=np.float32)
    image.pixels.foreach_get(pixels)
    return pixels.reshape(size, size, 4)[::-1, :, :3].astype(float)
