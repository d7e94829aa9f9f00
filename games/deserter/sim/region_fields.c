/* A region by its fields' names. The limits are what a stored one must keep to, to be safe to play. */
#include "sim/region.h"

#define FAR_M 10000

static const Field BOUNDS[] = {FIELD_RANGE(Sphere, centre, -FAR_M, FAR_M),
                               FIELD_RANGE(Sphere, radius, 0, FAR_M)};
static const FieldTable BOUNDS_FIELDS = FIELD_TABLE(Sphere, BOUNDS);

static const Field SAND[] = {
    FIELD_RANGE(Heightfield, cells, 1, HEIGHTFIELD_MAX_CELLS),
    FIELD_RANGE(Heightfield, cell_m, 1, 16),
    FIELD_ARRAY_RANGE(Heightfield, heights, -FAR_M, FAR_M),
};
static const FieldTable SAND_FIELDS = FIELD_TABLE(Heightfield, SAND);

static const Field HULL[] = {FIELD_ARRAY_RANGE(Hull, planes, -FAR_M, FAR_M),
                             FIELD_RANGE(Hull, plane_count, 0, HULL_MAX_PLANES)};
static const FieldTable HULL_FIELDS = FIELD_TABLE(Hull, HULL);

static const Field KIND[] = {
    FIELD(PropKind, name),
    FIELD_NESTED(PropKind, hulls, HULL_FIELDS),
    FIELD_RANGE(PropKind, hull_count, 0, PROP_MAX_HULLS),
    FIELD_NESTED(PropKind, bounds, BOUNDS_FIELDS),
    FIELD_RANGE(PropKind, footprint_m, 0, FAR_M),
};
static const FieldTable KIND_FIELDS = FIELD_TABLE(PropKind, KIND);

static const Field PROP[] = {
    FIELD_RANGE(Prop, kind, 0, REGION_MAX_KINDS - 1),
    FIELD_RANGE(Prop, position, -FAR_M, FAR_M),
    FIELD_RANGE(Prop, yaw, -7, 7),
    FIELD_RANGE(Prop, scale, 0, 10),
    FIELD_NESTED(Prop, bounds, BOUNDS_FIELDS),
    FIELD_RANGE(Prop, footprint_m, 0, FAR_M),
    FIELD_RANGE(Prop, pitch, -2, 2),
};
static const FieldTable PROP_FIELDS = FIELD_TABLE(Prop, PROP);

static const Field LOOP[] = {
    FIELD_ARRAY_RANGE(Spline, points, -FAR_M, FAR_M),
    FIELD_RANGE(Spline, count, 0, SPLINE_MAX_POINTS),
    FIELD_RANGE(Spline, length_m, 0, FAR_M),
};
static const FieldTable LOOP_FIELDS = FIELD_TABLE(Spline, LOOP);

static const Field REGION[] = {
    FIELD(Region, name),
    FIELD(Region, look),
    FIELD_NESTED(Region, sand, SAND_FIELDS),
    FIELD_NESTED(Region, kinds, KIND_FIELDS),
    FIELD_NESTED(Region, rocks, PROP_FIELDS),
    FIELD_NESTED(Region, plants, PROP_FIELDS),
    FIELD_NESTED(Region, routes, LOOP_FIELDS),
    FIELD_RANGE(Region, kind_count, 0, REGION_MAX_KINDS),
    FIELD_RANGE(Region, rock_count, 0, REGION_MAX_PROPS),
    FIELD_RANGE(Region, plant_count, 0, REGION_MAX_PROPS),
    FIELD_RANGE(Region, route_count, 0, REGION_MAX_ROUTES),
    FIELD_RANGE(Region, landmark, -1, REGION_MAX_PROPS - 1),
    FIELD(Region, channelled),
};
const FieldTable REGION_FIELDS = FIELD_TABLE(Region, REGION);
