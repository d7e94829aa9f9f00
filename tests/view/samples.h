/* Small files for the viewer to show, and ways to find them in its pictures. */
#pragma once

#include "support/program.h"

#define VIEW(...) RUN("ochre-view", __VA_ARGS__)

enum { RED, GREEN, BLUE };

/* A square that faces +z, in the material `paint` of paint.mtl. */
#define SQUARE_OBJ "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nusemtl paint\nf 1 2 3 4\n"
#define RED_MTL "newmtl paint\nKd 1 0 0\n"
#define GREEN_MTL "newmtl paint\nKd 0 1 0\n"
#define BLUE_MTL "newmtl paint\nKd 0 0 1\n"

/* Red for its first second, then green for another. */
#define TWO_PUFFS_EFFECT                                                                                     \
    "[layer early]\nburst = 8\nlifetime = 1\ncolour = 1 0 0\nsphere = 0.3\n"                                 \
    "[layer late]\nburst = 8 1\nlifetime = 1\ncolour = 0 1 0\nsphere = 0.3\n"

typedef struct {
    int count;
    Vec2 middle; /* in fractions of the picture, from its top left */
} Patch;

/* The pixels in which one channel is well above the other two. The studio is grey, and has none. */
static inline Patch patch_of(Image image, int channel) {
    Patch patch = {0};
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            const uint8_t *pixel = image_pixel(&image, x, y);
            if (pixel[channel] < 30 + 3 * max_i(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3])) continue;
            patch.count++;
            patch.middle = v2_add(patch.middle, v2((x + 0.5f) / image.width, (y + 0.5f) / image.height));
        }
    patch.middle = v2_scale(patch.middle, 1.0f / max_i(patch.count, 1));
    return patch;
}

/* Writes a blue triangle with two clips of 2 s, "rise" and "slide", in which it moves 3 m up and 3 m along
 * +x. */
static inline const char *write_moving_triangle(void) {
    static const float NUMBERS[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 3, 0, 0};
    scratch_bytes("moving.bin", NUMBERS, sizeof NUMBERS);
    char *json = arena_text(
        test_arena(),
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'material': 0}]}],"
        "'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 1, 1], 'metallicFactor': 0}}],"
        "'buffers': [{'uri': 'moving.bin', 'byteLength': 92}], 'bufferViews': [{'buffer': 0, 'byteLength': "
        "92}],"
        "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},"
        "{'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},"
        "{'bufferView': 0, 'byteOffset': 44, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},"
        "{'bufferView': 0, 'byteOffset': 68, 'componentType': 5126, 'count': 2, 'type': 'VEC3'}],"
        "'animations': [{'name': 'rise', 'samplers': [{'input': 1, 'output': 2}],"
        "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]},"
        "{'name': 'slide', 'samplers': [{'input': 1, 'output': 3}],"
        "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]}");
    for (char *quote; (quote = strchr(json, '\''));) *quote = '"';
    return scratch_text("moving.gltf", json);
}
