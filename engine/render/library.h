/* Loads what is drawn, and owns it. The first failure is kept and every later call returns NULL, so
 * a program asks for all that it needs and then checks library_ok() once. */
#pragma once

#include "asset/data_path.h"
#include "base/loader.h"
#include "particles/effect.h"
#include "render/model.h"

typedef struct Library Library;

/* `data` must outlive it. */
Library *library_create(const DataPath *data);
void library_destroy(Library *library);
/* A further library inside this one, for what only one place needs. It replaces `old`, unless that is NULL.
 */
Library *library_renew_annex(Library *library, Library *old);
bool library_ok(const Library *library, Error *error);
/* Memory that lasts as long as the library. */
Arena *library_arena(Library *library);

/* Whether the large pictures of models and skies are kept at half their size: those loaded so far, and from
 * now on. */
void library_halve_textures(Library *library, bool halved);

/* Data files by name; each is loaded once. */
const Model *library_model(Library *library, const char *name);     /* models/NAME.glb */
const Texture *library_texture(Library *library, const char *name); /* textures/NAME */
const Texture *library_sky(Library *library, const char *name);     /* textures/NAME_px.png or .jpg, _nx... */
const Effect *library_effect(Library *library, const char *name);   /* effects/NAME.effect */
/* A model that is seen so near that its pictures are never halved. */
const Model *library_close_up_model(Library *library, const char *name);

/* Each holds up a load until the files that the function of its name will read are at hand. */
void library_await_model(Library *library, Loader *loader, const char *name);
void library_await_texture(Library *library, Loader *loader, const char *name);
void library_await_sky(Library *library, Loader *loader, const char *name);
void library_await_effect(Library *library, Loader *loader, const char *name);

/* For a model that play can go on without: whether library_model() could read it now. If not, `fetch` sends
 * for it. */
bool library_model_is_here(Library *library, const char *name, bool fetch);

/* Any effect, by its path. Its textures are looked for beside it, then among the data. */
const Effect *library_effect_file(Library *library, const char *path);

/* Things made in memory. */
const Texture *library_add_texture(Library *library, const Image *image);
const Texture *library_add_sky(Library *library, const Image faces[6]);
/* The data must last as long as the library. */
const Model *library_add_model(Library *library, const ModelData *data);
/* A model of one material, with one rigid mesh for each level of detail. Their vertices and indices
 * are not kept. */
const Model *library_add_meshes(Library *library, const ModelMesh *levels, int level_count,
                                const Material *material);

/* Every model of its own. Pass NULL to get the first; NULL follows the last. */
const Model *library_next_model(const Library *library, const Model *previous);
/* Likewise, every texture that is neither a model's nor a sky, the annexes' too. */
const Texture *library_next_picture(const Library *library, const Texture *previous);
