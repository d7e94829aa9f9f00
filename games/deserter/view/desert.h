/* A region as it is drawn: its sky and light, its sand, and what stands on it. Only one is loaded at a time.
 */
#pragma once

#include "render/renderer.h"
#include "sim/level.h"

/* ---- region_look.c: regions/NAME.look, over gfx.dat ---- */

typedef struct {
    Lighting light;
    bool night; /* the spotlight casts the shadows, unless the player says otherwise */
    char ground[64], ground_normals[64]; /* textures */
    Vec3 crest_tint, hollow_tint,
        stain_tint; /* of the ground: on crests, in hollows, and at the feet of rocks */
    Vec3 prop_tint;
} RegionLook;

/* A look that has no file is the first region's, with a warning. */
bool region_look_load(const DataPath *data, const char *name, RegionLook *out, Error *error);

/* ---- sand.c: the height field as meshes ---- */

typedef struct {
    const Model **chunks;
    int chunk_count;
    const Model *plain; /* around the field, out to the horizon */
} Sand;

void sand_create(Sand *sand, Library *library, const Region *region, const RegionLook *look);
void sand_draw(const Sand *sand, Quality detail, Scene *scene);

/* ---- desert.c: sky, light, rocks, plants and the landmark's drone ---- */

typedef struct {
    Library *library;
    const DataPath *data;
    const Texture *glow;
    const Model *drone;

    uint64_t region_hash; /* of the one that the rest was loaded for */
    RegionLook look;
    const Texture *sky;
    const Model *props[REGION_MAX_KINDS];    /* NULL if there is no such model any more */
    bool plant_in_the_way[REGION_MAX_PROPS]; /* of this level's route */
    Sand sand;
} Desert;

void desert_load(Desert *desert, Library *library, const DataPath *data);
/* Loads the level's region in place of the last, if they differ. After a failure nothing may be drawn. */
bool desert_begin_level(Desert *desert, const Level *level, Error *error);
