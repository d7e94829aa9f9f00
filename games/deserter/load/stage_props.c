/* The lines that put still scenery by a road. */
#include "load/stage_reader.h"
#include "sim/things.h"

enum { PLACE, HANG, ROW, LINING, STREW };
const char *const PROP_KEYS[] = {"place", "hang", "row", "lining", "strew", NULL};
const char *const SPAN_KEYS[] = {"span", NULL};
static const char *const USAGES[] = {"MODEL AT ASIDE [UP YAW SCALE]", "MODEL AT ASIDE [UP YAW SCALE]",
                                     "MODEL FROM TO EVERY ASIDE [UP YAW SCALE]",
                                     "MODEL FROM TO EVERY ASIDE [UP YAW SCALE]",
                                     "MODEL COUNT FROM TO NEAREST FARTHEST LEAST MOST"};

enum { TRIES_A_PROP = 12, MOST_STREWN = 2 * REGION_MAX_PROPS };
static const float FROM_ROADS_M = 5, OVERHEAD_M = 12;

/* `n` is ASIDE UP YAW SCALE. */
static bool site_from(const Reading *reading, Footing footing, float at_m, const float *n, Site *site) {
    *site = (Site){
        footing, reading_context(reading)->road, reading_origin_m(reading) + at_m, n[0], n[1], DEGREES(n[2]),
        n[3]};
    const StageReader *reader = reading->reader;
    if (footing == FOOTING_HANGS && reader->course->vehicle == VEHICLE_GROUND)
        site->up_m -= reader->rules->tank.height_m; /* a road is kept at the height of the eye */
    return check_range(reading, "YAW", n[2], -360, 360) && check_range(reading, "SCALE", n[3], 0.1f, 10);
}

bool take_site(Reading *reading, Footing footing, Site *site) {
    float n[5] = {[4] = 1};
    return take_numbers(reading, n, 2, 5) >= 0 && site_from(reading, footing, n[0], n + 1, site);
}

bool stage_add_prop(const Reading *reading, int model, Stance stance) {
    const StageReader *reader = reading->reader;
    Vec3 place = stance.position;
    Prop prop = {model - 1, v3(region_rounded(place.x), region_rounded(place.y), region_rounded(place.z)),
                 direction_yaw(stance.forward), stance.scale, .pitch = direction_pitch(stance.forward)};
    if (max_f(max_f(fabsf(place.x), fabsf(place.y)), fabsf(place.z)) > 5000)
        return FAIL_AT(reader->error, reading->line, "this would stand over 5 km from the origin");
    return region_add(reader->region, prop) ||
           FAIL_AT(reader->error, reading->line, "over %d props", REGION_MAX_PROPS);
}

static bool read_landmark(Reading *reading, int model) {
    float n[5] = {[4] = 1};
    if (take_numbers(reading, n, 2, 5) < 0 || !check_range(reading, "YAW", n[3], -360, 360) ||
        !check_range(reading, "SCALE", n[4], 0.1f, 10))
        return false;
    return model == 0 ||
           stage_add_prop(
               reading, model,
               stance_facing(v3_add(region_ground(reading->reader->region, v2(n[0], n[1])), v3(0, n[2], 0)),
                             DEGREES(n[3]), n[4]));
}

bool stage_read_span(StageReader *reader, const KeyValue *line) {
    Reading reading = reading_of(reader, line, "MODEL LENGTH X Y Z X Y Z [X Y Z ...], with up to 32 points");
    float n[MOST_NUMBERS];
    int model, count;
    if (!take_model(&reading, &model) || (count = take_numbers(&reading, n, 7, MOST_NUMBERS)) < 0 ||
        !check_range(&reading, "LENGTH", n[0], 1, 4000))
        return false;
    if (count % 3 != 1) return reading_fail(&reading);
    for (const float *at = n + 1; at + 3 < n + count; at += 3) {
        Vec3 from = v3(at[0], at[1], at[2]), leg = v3_sub(v3(at[3], at[4], at[5]), from);
        if (!check_range(&reading, "the distance between points", v3_length(leg), n[0] / 2, 10000))
            return false;
        float lengths = v3_length(leg) / n[0];
        int pieces = (int)roundf(lengths);
        for (int i = 0; model > 0 && i < pieces; i++)
            if (!stage_add_prop(&reading, model,
                                (Stance){v3_step(from, leg, (i + 0.5f) / pieces), v3_unit(leg),
                                         .scale = lengths / pieces}))
                return false;
    }
    return true;
}

/* It lies along the line between its two ends, which are its neighbours' too. */
static Stance link_of_chain(const StageReader *reader, Site site, float every_m) {
    Vec3 ends[2];
    for (int i = 0; i < 2; i++) {
        Site end = site;
        end.along_m += every_m * (i - 0.5f);
        ends[i] = site_stance(&end, reader->course, reader->region).position;
    }
    Vec3 way = v3_scale(v3_sub(ends[1], ends[0]), cosine(site.yaw));
    return (Stance){v3_lerp(ends[0], ends[1], 0.5f), v3_unit(way), .scale = site.scale};
}

static bool read_row(Reading *reading, Footing footing, int model) {
    const StageReader *reader = reading->reader;
    float n[7] = {[6] = 1};
    Site site;
    if (take_numbers(reading, n, 4, 7) < 0 || !site_from(reading, footing, n[0], n + 3, &site) ||
        !check_range(reading, "TO", n[1], n[0], 4000) || !check_range(reading, "EVERY", n[2], 1, 4000))
        return false;
    bool chained = fmodf(n[5], 180) == 0;
    for (int i = 0; model > 0 && n[0] + n[2] * i <= n[1]; i++, site.along_m += n[2])
        if (!stage_add_prop(reading, model,
                            chained ? link_of_chain(reader, site, n[2])
                                    : site_stance(&site, reader->course, reader->region)))
            return false;
    return true;
}

static bool has_room(const StageReader *reader, const PropKind *kind, Stance stance) {
    float footprint_m = kind->footprint_m * stance.scale, height_m = 2 * kind->bounds.radius * stance.scale;
    return roads_distance(reader->course, stance.position, height_m + OVERHEAD_M) >
               footprint_m + FROM_ROADS_M &&
           region_room_at(reader->region, v3_xz(stance.position)) > 0.5f;
}

static bool read_strew(Reading *reading, int model) {
    StageReader *reader = reading->reader;
    float n[7];
    if (take_numbers(reading, n, 7, 7) < 0 || !check_whole(reading, "COUNT", n[0], 0, REGION_MAX_PROPS) ||
        !check_range(reading, "LEAST", n[5], 0.1f, 10) || !check_range(reading, "MOST", n[6], n[5], 10))
        return false;
    if ((reader->strewn += (int)n[0]) > MOST_STREWN)
        return FAIL_AT(reader->error, reading->line, "over %d props to strew", MOST_STREWN);
    /* A stream of its own, so that no other line moves what this one has placed. */
    Random random = random_stream(
        reader->seed, (uint64_t)(int64_t)(reading_origin_m(reading) + 7 * n[0] + 131 * n[1] + 17 * n[4]));
    for (int tries = 0, placed = 0; model > 0 && placed < n[0] && tries < n[0] * TRIES_A_PROP; tries++) {
        Site site = {FOOTING_STANDS, reading_context(reading)->road};
        site.along_m = reading_origin_m(reading) + random_between(&random, n[1], n[2]);
        site.aside_m = random_between(&random, n[3], n[4]);
        if (random_chance(&random, 0.5f) && n[4] > 0) site.aside_m = -site.aside_m;
        site.yaw = random_between(&random, -PI, PI);
        site.scale = region_rounded(random_between(&random, n[5], n[6]));
        Stance stance = site_stance(&site, reader->course, reader->region);
        const PropKind *kind = &reader->region->kinds[model - 1];
        stance.position.y =
            region_foot_height(reader->region, v3_xz(stance.position), kind->footprint_m * site.scale);
        if (stance.position.y < reader->shore_m || !has_room(reader, kind, stance)) continue;
        if (!stage_add_prop(reading, model, stance)) return false;
        placed++;
    }
    return true;
}

bool stage_read_prop(StageReader *reader, const KeyValue *line) {
    int key = text_find(PROP_KEYS, line->key), model;
    Reading reading = reading_of(reader, line, USAGES[key]);
    bool in_land = reading_context(&reading)->section == SECTION_LAND;
    if (in_land) reading.usage = "MODEL X Z [UP YAW SCALE]";
    if (!take_model(&reading, &model)) return false;
    if (in_land) return read_landmark(&reading, model);
    if (key == STREW) return read_strew(&reading, model);
    Footing footing = key == PLACE || key == ROW ? FOOTING_STANDS : FOOTING_HANGS;
    if (key == ROW || key == LINING) return read_row(&reading, footing, model);
    Site site;
    return take_site(&reading, footing, &site) &&
           (model == 0 ||
            stage_add_prop(&reading, model, site_stance(&site, reader->course, reader->region)));
}
