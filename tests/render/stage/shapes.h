/* Meshes, materials and textures made in memory. Each shape reaches from -1 to 1. */
#pragma once

#include "render/model.h"

/* In the xy plane, facing +z, with a texture the right way up. */
ModelMesh quad_mesh(void);
ModelMesh box_mesh(void);
ModelMesh sphere_mesh(int segments);
/* A sheet of vertices in rows, left for the caller to fill in. Rows that rise face the viewer. */
ModelMesh grid_mesh(int columns, int rows);

Material matt(Vec3 colour);
Material unlit(Vec3 colour);
const Model *model_of(ModelMesh mesh, Material material);
/* The same shape, but stored turned and moved, and brought back by a joint. */
const Model *skinned_model_of(ModelMesh mesh, Material material);

/* The top row comes first. */
Image image_of(int width, int height, const Vec4 *texels);
const Texture *texture_of(int width, int height, const Vec4 *texels);
const Texture *plain_texture(Vec3 colour);
/* One colour to a face, in the order +x -x +y -y +z -z. */
const Texture *plain_sky(const Vec3 colours[6]);

Mat4 placed(Vec3 position, float scale);
Mat4 stretched(Vec3 position, Vec3 scale);
