/* OBJ geometry and FBX, which Assimp reads. */
#pragma once

#include "asset/import_common.h"

#include <assimp/scene.h>

/* Reads a file's bytes as `format`, "obj" or "fbx". Assimp never opens a file or guesses a format. */
bool import_with_assimp(Import *import, Bytes file, const char *format);

/* import_assimp_materials.c */

/* Converts the scene's materials, one for one, and lists the images that they want. */
void assimp_read_materials(Import *import, const struct aiScene *scene);

/* import_process.c */

/* Runs a reader in a child process and copies back what it made. A reader that crashes, or takes
 * time or memory out of proportion to `input_bytes`, becomes an Error. Its warnings are lost. */
bool import_in_child(Import *import, bool (*reader)(Import *import, const void *context), const void *context,
                     size_t input_bytes);
