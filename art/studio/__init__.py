"""The library that every art script shares.

Scripts work in Blender's axes (z up, the front faces -Y, metres); export and meta convert to glTF's.
Colours are gamma-space RGB from 0 to 1. A model goes through these modules in order:

    scene.reset()
    parts = [shapes.box((1, 2, 1), STEEL).bevelled(0.1).moved(z=0.5)]     # shapes, part, paint
    body = mesh.assemble("crate_LOD0", parts)
    atlas.unwrap([body], 512)
    texels = bake.survey([body], 512)
    surface = paint.compose(texels)
    far = mesh.decimated(body, "crate_LOD1", 200)
    export.model("deserter", "crate", [body, far], surface, meta.Meta(__file__))

`rig` adds bones and clips after the bake, and `ochre-view FILE --sheet` shows the exported file.
"""
