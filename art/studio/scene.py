"""The Blender scene that a script starts from."""

from pathlib import Path
from typing import Sequence

import bpy
import mathutils.noise

ROOT = Path(__file__).resolve().parents[2]


def reset(fps: int = 30) -> None:
    """Empty the scene and make it repeatable. Clips get `fps` keys a second."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    mathutils.noise.seed_set(1)
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.fps = fps
    scene.cycles.use_denoising = False
    scene.cycles.use_adaptive_sampling = False
    scene.frame_start = 0
    scene.frame_set(0)


def add(name: str, data: bpy.types.ID | None) -> bpy.types.Object:
    """Put a new object into the scene."""
    thing = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(thing)
    return thing


def select(things: Sequence[bpy.types.Object]) -> None:
    """Select exactly these objects and make the last one active, as operators need."""
    bpy.context.view_layer.update()
    for thing in bpy.context.scene.objects:
        thing.select_set(thing in things)
    bpy.context.view_layer.objects.active = things[-1]
