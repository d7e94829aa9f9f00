/* The land that levels are played on: its sand, what stands on it, and its fixed routes.
 * It is plain data, so that a replay can keep it whatever becomes of the generator or the files. */
#pragma once

#include "record/field.h"
#include "world/heightfield.h"
#include "world/spline.h"

enum { REGION_MAX_KINDS = 40, REGION_MAX_PROPS = 2048, REGION_MAX_ROUTES = 12, REGION_NAME_SIZE = 32 };
enum { PROP_MAX_HULLS = 48, PROP_NAME_SIZE = 32 };

/* Routes keep within this far of the origin, along x and along z. */
#define FIELD_REACH_M 250.0f
#define FIELD_CELL_M 4.0f
enum { FIELD_CELLS = 192 };

typedef struct {
    uint64_t seed;
    float dune_height_m, dune_spacing_m;
    float swell_height_m; /* of the long hills that the dunes lie on */
    float wind_degrees;   /* the yaw towards which the dunes' steep sides face */
    int craters;
} Land;

extern const FieldTable LAND_FIELDS;

/* A model that stands on the sand. One with hulls is a rock, and stops shots; the rest are scenery. */
typedef struct {
    char name[PROP_NAME_SIZE];
    Hull hulls[PROP_MAX_HULLS];
    int hull_count;
    Sphere bounds;     /* of its hulls */
    float footprint_m; /* how far they reach from its axis */
} PropKind;

typedef struct {
    int kind;
    Vec3 position;
    float yaw, scale; /* its model's front faces this yaw */
    Sphere bounds;    /* of its hulls, in the world */
    float footprint_m;
    float pitch; /* its front is raised by this much */
} Prop;

typedef struct {
    char name[REGION_NAME_SIZE];
    char look[REGION_NAME_SIZE]; /* which sky, light and ground the view gives it */
    Heightfield sand;
    PropKind kinds[REGION_MAX_KINDS];
    Prop rocks[REGION_MAX_PROPS], plants[REGION_MAX_PROPS];
    Spline routes[REGION_MAX_ROUTES]; /* on the ground plane, at height 0 */
    int kind_count, rock_count, plant_count, route_count;
    int landmark;    /* the rock that a drone circles, or -1 */
    bool channelled; /* cliffs hem it in, so generated routes keep near the fixed ones */
} Region;

extern const FieldTable REGION_FIELDS;

/* A point of a model whose front is raised. */
static inline Vec3 prop_pitched(Vec3 point, float pitch) {
    float up = sine(pitch), along = cosine(pitch);
    return v3(point.x, point.y * along + point.z * up, point.z * along - point.y * up);
}

/* ---- Making one: dunes.c and props.c ---- */

/* Numbers in steps of 1/64 leave most of their bits zero, which halves a stored region. */
static inline float region_rounded(float x) { return roundf(x * 64) / 64; }

void dunes_generate(Heightfield *sand, const Land *land, int cells, float cell_m);

/* Fills in a kind's bounds and footprint from its hulls. */
void prop_kind_measure(PropKind *kind);
/* Adds a prop whose kind, position, yaw, pitch and scale are given. False if there is no room for more. */
bool region_add(Region *region, Prop prop);
/* The height at which a prop stands there, so that no side of it hangs in the air. */
float region_foot_height(const Region *region, Vec2 xz, float footprint_m);
/* Stands a prop on the sand. False if there is no room for more. */
bool region_place(Region *region, int kind, Vec2 xz, float yaw, float scale);

typedef struct {
    int kind, count;
    float least_scale, most_scale;
    float inner_m, outer_m; /* between two squares around the origin */
} Scatter;

/* Places props at random, clear of the fixed routes and of the rocks so far. Gives how many found a place. */
int region_scatter(Region *region, const Scatter *scatter, Random *random);

/* ---- Asking about one: region.c ---- */

/* How far along from `from` to `to` a rock, grown by `margin_m`, is first met, or SWEEP_CLEAR. */
float region_sweep_rocks(const Region *region, Vec3 from, Vec3 to, float margin_m);
/* That rock, or NULL. */
const Prop *region_rock_between(const Region *region, Vec3 from, Vec3 to, float margin_m);
/* Whether neither sand nor rock lies between two points. */
bool region_in_sight(const Region *region, Vec3 from, Vec3 to);
/* At least how far something that stands at a point of the ground plane is from any rock. */
float region_room_at(const Region *region, Vec2 xz);
static inline Vec3 region_ground(const Region *region, Vec2 xz) {
    return v3_from_xz(xz, heightfield_height(&region->sand, xz));
}
