/* A region file is read in three sweeps, since each stands on the one before: the land, the routes, and
 * then what is placed around them. docs/regions.md explains the format. */
#include "base/text.h"
#include "load/shared_reading.h"

enum { MOST_CONTROLS = 64, MOST_SCATTERED = 2 * REGION_MAX_PROPS };
typedef enum { SECTION_LAND, SECTION_ROUTE, SECTION_PROPS } Section;
static const char *const SECTIONS[] = {"land", "route", "props", NULL};
static const float SHORTEST_ROUTE_M = 200, FURTHEST_PROP_M = 1500;

typedef struct {
    Arena *arena;
    const DataPath *data;
    KeyValueFile file;
    Region *region;
    Random random;
    int scattered; /* asked for so far; each costs a search, whether or not it finds room */
    const KeyValue *route_headings[REGION_MAX_ROUTES];
    Error *error;
} Reader;

static const KeyValue *end_of(const Reader *reader) { return reader->file.lines + reader->file.count; }
static int section_of(const KeyValue *line) { return text_find(SECTIONS, line->section); }

static bool read_land(Reader *reader) {
    Land land = {.dune_spacing_m = 80};
    for (const KeyValue *line = reader->file.lines; line < end_of(reader); line++) {
        if (section_of(line) < 0)
            return FAIL_AT(reader->error, line, "expected a heading: [land], [route] or [props]");
        if (line->kind != LINE_PAIR || section_of(line) != SECTION_LAND) continue;
        bool stored = text_same(line->key, "look") || text_same(line->key, "channelled")
                          ? keyvalue_store(line, &REGION_FIELDS, reader->region, reader->error)
                          : keyvalue_store(line, &LAND_FIELDS, &land, reader->error);
        if (!stored) return false;
    }
    char *look = reader->region->look;
    text_copy(look, sizeof reader->region->look, text_fold(reader->arena, look));
    dunes_generate(&reader->region->sand, &land, FIELD_CELLS, FIELD_CELL_M);
    reader->random = random_stream(land.seed, 0);
    return true;
}

static bool fail_second_item(const Reader *reader, const KeyValue *line) {
    return FAIL_AT(
        reader->error, line,
        "'; %.60s' could be another %s, or a comment; give it a line of its own, or write a # for a comment",
        line->aside, line->key);
}

static bool read_route(Reader *reader, const KeyValue *heading) {
    Region *region = reader->region;
    if (region->route_count == REGION_MAX_ROUTES)
        return FAIL_AT(reader->error, heading, "over %d routes", REGION_MAX_ROUTES);
    Vec3 controls[MOST_CONTROLS];
    int count = 0;
    for (const KeyValue *line = heading + 1; line < end_of(reader) && line->kind == LINE_PAIR; line++) {
        Vec2 xz;
        if (!text_same(line->key, "point"))
            return FAIL_AT(reader->error, line, "a route takes only 'point', not '%.60s'", line->key);
        if (text_to_numbers(line->aside, xz.raw, 2) == 2) return fail_second_item(reader, line);
        if (!keyvalue_numbers(line, xz.raw, 2, reader->error)) return false;
        if (max_f(fabsf(xz.x), fabsf(xz.y)) > FIELD_REACH_M)
            return FAIL_AT(reader->error, line, "x and z must be from %g to %g", -FIELD_REACH_M,
                           FIELD_REACH_M);
        if (count == MOST_CONTROLS)
            return FAIL_AT(reader->error, line, "over %d points in a route", MOST_CONTROLS);
        controls[count++] = v3_from_xz(xz, 0);
    }
    if (count < 3) return FAIL_AT(reader->error, heading, "a route needs at least 3 points");
    reader->route_headings[region->route_count] = heading;
    Spline *route = &region->routes[region->route_count++];
    spline_through(route, controls, count, ROUTE_SPACING_M);
    float longest_m = ROUTE_SPACING_M * SPLINE_MAX_POINTS;
    return (route->length_m >= SHORTEST_ROUTE_M && route->length_m <= longest_m) ||
           FAIL_AT(reader->error, heading, "this route is %.0f m long, and must be from %g to %g",
                   route->length_m, SHORTEST_ROUTE_M, longest_m);
}

static bool read_routes(Reader *reader) {
    for (const KeyValue *line = reader->file.lines; line < end_of(reader); line++)
        if (line->kind == LINE_HEADING && section_of(line) == SECTION_ROUTE && !read_route(reader, line))
            return false;
    return reader->region->route_count > 0 || FAIL(reader->error, "%s: has no [route]", reader->file.path);
}

static bool is_scale(float scale) { return scale >= 0.1f && scale <= 10; }

static bool read_prop_line(Reader *reader, const KeyValue *line) {
    enum { PLACE, LANDMARK, SCATTER };
    static const char *const KEYS[] = {"place", "landmark", "scatter", NULL};
    Region *region = reader->region;
    int key = text_find(KEYS, line->key);
    if (key < 0)
        return FAIL_AT(reader->error, line, "expected place, landmark or scatter, not '%.60s'", line->key);
    float n[5];
    char *aside = arena_text(reader->arena, line->aside), *rest = arena_text(reader->arena, line->value);
    if (text_next_word(&aside) && text_to_numbers(aside, n, COUNT_OF(n)) == (key == SCATTER ? 5 : 4))
        return fail_second_item(reader, line);
    const char *model = text_next_word(&rest);
    int count = model ? text_to_numbers(rest, n, COUNT_OF(n)) : 0;
    /* Only a count is whole. */
    NumberDoubt doubt = text_number_doubt(rest, 2, false);
    if (key == SCATTER && count > 0 && !*doubt.text)
        doubt = text_number_doubt(text_next_word(&rest), 2, true);
    bool sound = key == SCATTER ? count == 5 && n[0] >= 0 && n[0] <= REGION_MAX_PROPS && is_scale(n[1]) &&
                                      is_scale(n[2]) && n[3] >= 0 && n[3] < n[4] && n[4] <= FURTHEST_PROP_M
                                : count == 4 && max_f(fabsf(n[0]), fabsf(n[1])) <= FURTHEST_PROP_M &&
                                      fabsf(n[2]) <= 360 && is_scale(n[3]);
    if (!sound || *doubt.text)
        return FAIL_AT(reader->error, line,
                       "%s takes %s, with scales from 0.1 to 10 and distances up to %g%s", KEYS[key],
                       key == SCATTER ? "MODEL COUNT LEAST_SCALE MOST_SCALE INNER OUTER"
                                      : "MODEL X Z YAW SCALE",
                       FURTHEST_PROP_M, doubt.text);
    int kind = read_prop_kind(reader->arena, reader->data, region, line, text_fold(reader->arena, model),
                              reader->error);
    if (kind < 0) return false;
    if (key == SCATTER) {
        if ((reader->scattered += (int)n[0]) > MOST_SCATTERED)
            return FAIL_AT(reader->error, line, "over %d props to scatter", MOST_SCATTERED);
        region_scatter(region, &(Scatter){kind, (int)n[0], n[1], n[2], n[3], n[4]}, &reader->random);
        return true;
    }
    if (key == LANDMARK && region->kinds[kind].hull_count == 0)
        return FAIL_AT(reader->error, line, "a landmark must be a rock, with hulls");
    if (key == LANDMARK) region->landmark = region->rock_count;
    return region_place(region, kind, v2(n[0], n[1]), DEGREES(n[2]), n[3]) ||
           FAIL_AT(reader->error, line, "over %d props", REGION_MAX_PROPS);
}

static bool read_props(Reader *reader) {
    for (const KeyValue *line = reader->file.lines; line < end_of(reader); line++)
        if (line->kind == LINE_PAIR && section_of(line) == SECTION_PROPS && !read_prop_line(reader, line))
            return false;
    return true;
}

static bool check_routes(const Reader *reader, const Rules *rules) {
    for (int i = 0; i < reader->region->route_count; i++) {
        Spline route = reader->region->routes[i];
        route_lift(&route, reader->region, &rules->tank);
        float blocked_m = route_find_obstacle(&route, reader->region, &rules->tank);
        Vec3 place = spline_at(&route, max_f(blocked_m, 0));
        if (blocked_m >= 0)
            return FAIL_AT(reader->error, reader->route_headings[i],
                           "this route runs into a rock near %.0f %.0f", place.x, place.z);
    }
    return true;
}

Region *region_load(Arena *arena, const DataPath *data, const char *name, const Rules *rules, Error *error) {
    Arena scratch = {0};
    Region *region = ARENA_NEW(arena, Region, 1);
    Reader reader = {&scratch, data, .region = region, .error = error};
    region->landmark = -1;
    const char *path = data_find(data, &scratch, arena_format(&scratch, "regions/%s.region", name));
    bool named = (text_copy(region->name, sizeof region->name, name) &&
                  text_copy(region->look, sizeof region->look, name)) ||
                 FAIL(error, "%s: a region's name can have up to %d bytes", path, REGION_NAME_SIZE - 1);
    bool ok = named && keyvalue_load(&scratch, path, &reader.file, error) && read_land(&reader) &&
              read_routes(&reader) && read_props(&reader) && check_routes(&reader, rules);
    arena_release(&scratch);
    return ok ? region : NULL;
}
