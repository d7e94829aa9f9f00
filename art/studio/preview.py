"""A contact sheet of exported models, lit in gamma space much as the engine does it. Run by art/preview."""

import argparse
import math
import re
import sys
import tempfile
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector

from studio import images, paint, scene
from studio.part import turn

FPS = 30
SUN_COLOUR = (0.80, 0.70, 0.55)
SKY_COLOUR = (0.46, 0.54, 0.64)
FIELD_OF_VIEW = 60
ORBIT_FIELD_OF_VIEW = 25


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="art/preview", description=__doc__)
    parser.add_argument("models", nargs="+", help="FILE.glb, or FILE.glb@X,Y,Z to move it (z is up)")
    parser.add_argument("--out", required=True)
    parser.add_argument("--views", nargs="+", default=["30,15", "100,10", "205,35"],
                        help="YAW,PITCH[,LOD[,SECONDS]] for each panel; yaw 0 looks at the front")
    parser.add_argument("--clip", help="the clip that SECONDS refers to")
    parser.add_argument("--size", type=int, default=420, help="a panel's height in pixels")
    parser.add_argument("--columns", type=int, default=3)
    parser.add_argument("--zoom", type=float, default=1.0)
    parser.add_argument("--ground", default="e8c496", help="the ground's colour")
    parser.add_argument("--eye", type=float, metavar="HEIGHT",
                        help="look out from the origin, this high above the ground, at 16:9")
    return parser.parse_args(sys.argv[sys.argv.index("--") + 1:])


def _load(model: str, clip: str | None) -> None:
    path, _, offset = model.partition("@")
    bpy.ops.import_scene.gltf(filepath=path)
    holder = scene.add("holder", None)
    holder.location = [float(value) for value in (offset or "0,0,0").split(",")]
    for thing in bpy.context.selected_objects:
        thing.parent = thing.parent or holder
        if thing.animation_data:
            tracks = [track for track in thing.animation_data.nla_tracks if track.name == clip]
            thing.animation_data.action = tracks[0].strips[0].action if tracks else None


def _light(ground_colour: str, ground_height: float) -> None:
    for image in bpy.data.images:
        image.colorspace_settings.name = "Non-Color"
    for material in bpy.data.materials:
        material.cycles.sample_as_light = False
    stage = bpy.context.scene
    stage.view_settings.view_transform = "Raw"
    stage.cycles.samples = 4
    stage.render.use_persistent_data = True
    stage.cycles.max_bounces = 0
    stage.cycles.filter_width = 1.0
    stage.world = bpy.data.worlds.new("sky")
    stage.world.color = SKY_COLOUR
    # Ambient light without occlusion, as in the engine, is an emission of the surface's own colour.
    stage.world.cycles.sampling_method = "NONE"
    stage.world.cycles_visibility.diffuse = False
    bpy.ops.mesh.primitive_plane_add(size=2000, location=(0, 0, ground_height))
    ground = bpy.data.materials.new("ground")
    ground.use_nodes = True
    ground.cycles.sample_as_light = False
    bpy.context.object.data.materials.append(ground)
    colour = ground.node_tree.nodes.new("ShaderNodeRGB").outputs[0]
    colour.default_value = (*paint.rgb(ground_colour), 1)
    ground.node_tree.links.new(colour, ground.node_tree.nodes["Principled BSDF"].inputs["Base Color"])
    for material in bpy.data.materials:
        _add_ambient(material.node_tree)
    sun = scene.add("sun", bpy.data.lights.new("sun", "SUN"))
    sun.data.color, sun.data.energy, sun.data.angle = SUN_COLOUR, math.pi, 0
    sun.rotation_euler = (math.radians(45), 0, math.radians(55))


def _add_ambient(tree: bpy.types.NodeTree) -> None:
    shader = next(node for node in tree.nodes if node.type == "BSDF_PRINCIPLED")
    shader.inputs["Specular"].default_value = 0
    total = tree.nodes.new("ShaderNodeVectorMath")
    total.operation = "MULTIPLY_ADD"
    total.inputs[1].default_value = SKY_COLOUR
    for name, slot in (("Base Color", 0), ("Emission", 2)):
        for link in shader.inputs[name].links:
            tree.links.new(link.from_socket, total.inputs[slot])
    tree.links.new(total.outputs[0], shader.inputs["Emission"])
    seen = tree.nodes.new("ShaderNodeLightPath").outputs["Is Camera Ray"]
    tree.links.new(seen, shader.inputs["Emission Strength"])


def _render(path: Path) -> np.ndarray:
    bpy.context.scene.render.filepath = str(path)
    bpy.ops.render.render(write_still=True)
    image = bpy.data.images.load(str(path))
    return np.array(image.pixels[:]).reshape(image.size[1], image.size[0], 4)[::-1, :, :3]


def main() -> None:
    """Render one panel for each view and tile them."""
    options = _arguments()
    scene.reset(FPS)
    setattr(np, "bool", bool)  # Blender 3.4's importer still uses this alias.
    for model in options.models:
        _load(model, options.clip)
    stage = bpy.context.scene
    stage.frame_set(0)
    things = [thing for thing in stage.objects if thing.type == "MESH"]
    points = np.array([thing.matrix_world @ vertex.co for thing in things for vertex in thing.data.vertices])
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    radius = np.linalg.norm(points - centre, axis=1).max()
    _light(options.ground, -options.eye if options.eye else min(0, points[:, 2].min()))
    stage.camera = camera = scene.add("camera", bpy.data.cameras.new("camera"))
    camera.data.sensor_fit, camera.data.clip_end = "VERTICAL", 5000
    camera.data.angle_y = math.radians(FIELD_OF_VIEW if options.eye else ORBIT_FIELD_OF_VIEW)
    stage.render.resolution_y = options.size
    stage.render.resolution_x = options.size * 16 // 9 if options.eye else options.size
    panels = []
    with tempfile.TemporaryDirectory() as scratch:
        for index, view in enumerate(options.views):
            yaw, pitch, level, seconds = [*map(float, view.split(",")), 0, 0][:4]
            for thing in things:
                suffix = re.search(r"_LOD(\d)", thing.name)
                thing.hide_render = suffix is not None and int(suffix[1]) != level
            stage.frame_set(int(seconds * FPS), subframe=seconds * FPS % 1)
            facing = turn(90 - pitch, 0, yaw + 180 * bool(options.eye))
            camera.rotation_euler = facing.to_euler()
            if not options.eye:
                back = Vector((0, 0, radius / math.tan(camera.data.angle_y / 2) / options.zoom))
                camera.location = Vector(centre) + facing @ back
            panels.append(_render(Path(scratch) / f"{index}.png"))
    columns = min(options.columns, len(panels))
    panels += [np.zeros_like(panels[0])] * (-len(panels) % columns)
    rows = [np.hstack(panels[start:start + columns]) for start in range(0, len(panels), columns)]
    images.write_png(Path(options.out).resolve(), np.vstack(rows))


if __name__ == "__main__":
    main()
