/* A region as it is drawn: its sky and light, its sand, and what stands on it. Only one is loaded at a time.
 */
#pragma once

#include "render/library_steps.h"
#include "render/renderer.h"
#include "sim/level.h"

/* ---- region_look.c: regions/NAME.look, over gfx.dat ---- */

typedef struct {
    Lighting light;
    bool night;  /* the spotlight casts the shadows, unless the player says otherwise */
    bool roofed; /* props cast no shadows, or a roof would put out the sun */
    char ground[64], ground_normals[64]; /* textures */
    float ground_m;                      /* that they cover */
    Vec3 crest_tint, hollow_tint,
        stain_tint; /* of the ground: on crests, in hollows, and at the feet of rocks */
    Vec3 rock_tint;
    float ground_relief; /* how much steeper than they are the slopes are lit */
    float ground_lean; /* how far they are lit as if facing the sun, which a low one needs to leave shadows */
    float far_dunes_m; /* the height of those beyond the field */
    Vec3 fill_colour;
    Vec3 map_colour;           /* of the land on a stage's card, or 0 to guess it from the light */
    Vec3 bed_tint, steep_tint; /* of the ground: under a stage's roads, and on its steepest slopes */
    float sight_m;             /* beyond which nothing is drawn */
    char weather[64], music[48];
    char water[64]; /* a texture, or empty if the land is dry */
    float water_m;  /* the height of its surface */
    Vec3 shallow_tint, deep_tint;
} RegionLook;

/* Lays a look over `under`, or if that is NULL, the first region's. One that has no file is a warning. */
bool region_look_load(const DataPath *data, const char *name, const RegionLook *under, RegionLook *out,
                      Error *error);

/* The light and air a share `t` of the way from one look to another, and the rest as in `place`. */
RegionLook region_look_between(const RegionLook *place, const RegionLook *from, const RegionLook *to,
                               float t);

/* ---- lamps.c: the fires, beacons and waterfalls that models mark with nodes of those names ---- */

enum { MAX_LAMPS = 320 };

typedef struct {
    Vec3 position;
    float size_m;
    bool is_fire;
    float fall_m; /* if it is the lip of a waterfall */
} Lamp;

typedef struct {
    const Texture *glow, *flame, *smoke;
    Lamp items[MAX_LAMPS];
    int count;
} Lamps;

void lamps_load(Lamps *lamps, Loading loading);
/* `models` has one for each of the region's kinds, or NULL. */
void lamps_find(Lamps *lamps, const Region *region, const Model *const *models);
/* Their steady light on level ground, for painting into the sand. */
Vec3 lamps_light_at(const Lamps *lamps, Vec3 point);
void lamps_draw(const Lamps *lamps, float seconds, Quality detail, Scene *scene);
/* One that is not among them, and those of a model that moves. */
void lamp_draw(const Lamps *lamps, const Lamp *lamp, float seconds, Quality detail, Scene *scene);
void lamps_draw_on(const Lamps *lamps, const Visual *visual, float seconds, Quality detail, Scene *scene);
Mat4 prop_transform(const Prop *prop, float size);

/* ---- sand.c and sand_paint.c: the height field as meshes, and the colours of their vertices ---- */

enum { SAND_FAR_SECTORS = 8, SAND_CHUNK_CELLS = 16 };

typedef struct {
    Material material;
    const Model **chunks, **shallows; /* the second are NULL where it is dry */
    int chunk_count;
    const Model *far[SAND_FAR_SECTORS]; /* around the field, out to the horizon */
    float shows_m;                      /* how far off its texture can be told from one colour */
} Sand;

/* What the sand's colour depends on. */
typedef struct {
    const Region *region;
    const RegionLook *look;
    const Lamps *lamps;
    const Course *course; /* may be NULL */
} SandPaint;

/* Multiplies the ground's texture. Near a lamp it is well over 1. */
Vec3 sand_tint(const SandPaint *paint, Vec3 point);
/* The first leaves it without chunks, and the second adds a row of them, or is false if it has them all. */
void sand_create(Sand *sand, Library *library, const SandPaint *paint);
bool sand_add_row(Sand *sand, Library *library, const SandPaint *paint);
void sand_draw(const Sand *sand, Quality detail, Scene *scene);

/* ---- shallows.c: the water on low land ---- */

extern const Water OPEN_WATER;

/* What covers one chunk of the sand, or NULL. */
const Model *shallows_make(Library *library, const SandPaint *paint, int first_column, int first_row);
void shallows_draw(const Sand *sand, Scene *scene);

/* ---- desert.c: sky, light, rocks, plants and the landmark's drone ---- */

typedef struct {
    Library *library, *annex; /* the second holds the region */
    const DataPath *data;
    const Texture *glow;
    const Model *drone;

    const Level *level; /* while it is being loaded */
    Loader *loader;
    uint64_t region_hash; /* of the one that the rest was loaded for */
    bool is_draft;        /* in a browser the title does not wait for the rocks' finest pictures */
    RegionLook look;
    /* Its own again, and then those that a stage fades to. */
    struct Mood {
        RegionLook look;
        const Texture *sky;
        float sky_veil;
        const Effect *weather;
    } moods[1 + MAX_LOOKS];
    const Model *props[REGION_MAX_KINDS];    /* NULL if there is no such model any more */
    bool plant_in_the_way[REGION_MAX_PROPS]; /* of this level's route */
    bool rock_in_shade[REGION_MAX_PROPS];    /* of another */
    Lamps lamps;
    Sand sand;
} Desert;

void desert_load(Desert *desert, Loading loading, const DataPath *data);
/* Adds the steps that load the level's region in place of the last, if they differ. */
void desert_load_level(Desert *desert, const Level *level, Loader *loader);
/* How a prop is drawn, but for where. */
Visual desert_prop(const Desert *desert, const Model *model, Quality detail);
/* A replay may name a file that has since gone. That is a warning, and leaves `*out` as it is. */
void load_effect_if_there(Loading loading, const DataPath *data, const char *name, const Effect **out);
