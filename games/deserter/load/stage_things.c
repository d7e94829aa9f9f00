/* The lines that describe a thing. */
#include "load/shared_reading.h"
#include "load/stage_reader.h"
#include "sim/things.h"

#include <string.h>

// clang-format off
enum { PLACE, HANG, MOUNT, TITLE, FIRES, AFTER, BOSS, MOVE, WRECK, WATER,
       COPIES, CHAIN, ARMOUR, WORTH, TARGET, WITHIN, PACE, SPIN, PIVOT, APPEARS, VANISHES, BURNS, LIGHT };
const char *const THING_KEYS[] = {
    "place", "hang", "mount", "title", "fires", "after", "boss", "move", "wreck", "water",
    "copies", "chain", "armour", "worth", "target", "within", "pace", "spin", "pivot", "appears", "vanishes", "burns",
    "light", NULL};
static const struct {
    const char *usage;
    int least, most; /* numbers, for the lines from COPIES on, which have nothing else */
} LINES[] = {
    [PLACE] = {"MODEL AT ASIDE [UP YAW SCALE]"}, [HANG] = {"MODEL AT ASIDE [UP YAW SCALE]"},
    [MOUNT] = {"MODEL THING RIGHT UP AHEAD [YAW SCALE]"}, [FIRES] = {"shell|heavy|beam SECONDS"},
    [AFTER] = {"up to 6 things"}, [BOSS] = {"BOSS arrives|second|third|falls"}, [WRECK] = {"MODEL"},
    [MOVE] = {"SECONDS: RIGHT UP AHEAD [YAW PITCH ROLL] [smooth|steady|falling|braking]"},
    [COPIES] = {"COUNT EVERY [SECONDS]", 2, 3}, [CHAIN] = {"SECONDS", 1, 1}, [ARMOUR] = {"N", 1, 1},
    [WORTH] = {"N", 1, 1}, [TARGET] = {"RIGHT UP AHEAD RADIUS", 4, 4}, [WITHIN] = {"FROM TO", 2, 2},
    [PACE] = {"FROM TO FACTOR", 3, 3}, [SPIN] = {"YAW PITCH ROLL", 3, 3}, [PIVOT] = {"RIGHT UP AHEAD", 3, 3},
    [APPEARS] = {"SECONDS", 1, 1}, [VANISHES] = {"SECONDS", 1, 1}, [BURNS] = {"SIZE", 1, 1},
    [LIGHT] = {"RED GREEN BLUE RANGE", 4, 4}};
// clang-format on

static const float LONGEST_SECONDS = 60;

static Vec3 in_radians(const float *degrees) {
    return v3(DEGREES(degrees[0]), DEGREES(degrees[1]), DEGREES(degrees[2]));
}

static bool read_mount(Reading *reading, ThingKind *kind) {
    const StageReader *reader = reading->reader;
    float n[5] = {[4] = 1};
    if (!take_name(reading, "thing", reader->thing_names, &kind->parent) ||
        take_numbers(reading, n, 3, 5) < 0 || !check_range(reading, "YAW", n[3], -360, 360) ||
        !check_range(reading, "SCALE", n[4], 0.1f, 10))
        return false;
    kind->mount = v3(n[0], n[1], n[2]);
    kind->site = (Site){FOOTING_MOUNTED, kind->site.road, .yaw = DEGREES(n[3]), .scale = n[4]};
    return (kind->parent < kind - reader->course->kinds &&
            reader->course->kinds[kind->parent].site.footing != FOOTING_NONE) ||
           FAIL_AT(reader->error, reading->line,
                   "it can be mounted only on a thing that is placed above it in the file");
}

static bool read_move(Reading *reading, ThingKind *kind) {
    Error *error = reading->reader->error;
    if (kind->move_count == MAX_KEYFRAMES)
        return FAIL_AT(error, reading->line, "a thing has at most %d moves", MAX_KEYFRAMES);
    char *after = strchr(reading->rest, ':');
    if (!after) return reading_fail(reading);
    *after++ = '\0';
    Keyframe *move = &kind->moves[kind->move_count++];
    if (!take_number(reading, 0.01f, LONGEST_SECONDS, &move->seconds)) return false;
    if (!reading_is_done(reading)) return reading_fail(reading);
    reading->rest = after;
    move->easing = (Easing)max_i(take_last_name(reading, EASING_NAMES), 0);
    float n[6] = {0};
    int count = take_numbers(reading, n, 3, 6);
    if (count < 0) return false;
    move->offset = v3(n[0], n[1], n[2]);
    move->angles = in_radians(n + 3);
    return (count % 3 == 0 || reading_fail(reading)) &&
           (move == kind->moves || move->seconds > move[-1].seconds ||
            FAIL_AT(error, reading->line, "each move must be later than the one before"));
}

static bool read_after(Reading *reading, ThingKind *kind) {
    for (int i = 0; i == 0 || !reading_is_done(reading); i++) {
        if (i == MAX_AWAITED) return reading_fail(reading);
        if (!take_name(reading, "thing", reading->reader->thing_names, &kind->awaits[i])) return false;
        kind->awaits[i]++;
    }
    return true;
}

static bool read_numbers(Reading *reading, int key, ThingKind *kind) {
    float n[4] = {0}, origin_m = reading_origin_m(reading);
    if (take_numbers(reading, n, LINES[key].least, LINES[key].most) < 0) return false;
    switch (key) {
    case COPIES:
        kind->copies = (int)n[0];
        kind->every_m = n[1];
        kind->stagger_seconds = n[2];
        return check_whole(reading, "COUNT", n[0], 1, MAX_THINGS) &&
               check_range(reading, "the row's length", n[0] * n[1], -4000, 4000) &&
               check_range(reading, "SECONDS", n[2], 0, LONGEST_SECONDS);
    case ARMOUR: kind->armour = (int)n[0]; return check_whole(reading, "N", n[0], 0, 4000);
    case WORTH: kind->worth = (int)n[0]; return check_whole(reading, "N", n[0], 0, 100);
    case TARGET:
        kind->target = (Sphere){v3(n[0], n[1], n[2]), n[3]};
        return check_range(reading, "RADIUS", n[3], 0, 100);
    case WITHIN:
        kind->within_m = v2(origin_m + n[0], origin_m + n[1]);
        return check_range(reading, "TO", n[1], n[0] + 1, 4000);
    case PACE:
        kind->paces_m = v2(origin_m + n[0], origin_m + n[1]);
        kind->pace = n[2];
        return check_range(reading, "TO", n[1], n[0] + 1, 4000) &&
               check_range(reading, "FACTOR", n[2], -10, 10) &&
               check_range(reading, "the distance that it goes", (n[1] - n[0]) * n[2], -4000, 4000);
    case SPIN: kind->spin = in_radians(n); return true;
    case PIVOT: kind->pivot = v3(n[0], n[1], n[2]); return true;
    case BURNS: kind->burns_m = n[0]; return check_range(reading, "SIZE", n[0], 0, 100);
    case LIGHT:
        kind->light = v4(n[0], n[1], n[2], n[3]);
        return check_range(reading, "each colour", min_f(min_f(n[0], n[1]), n[2]), 0, 10) &&
               check_range(reading, "each colour", max_f(max_f(n[0], n[1]), n[2]), 0, 10) &&
               check_range(reading, "RANGE", n[3], 1, 500);
    default:
        *(key == CHAIN     ? &kind->chain_seconds
          : key == APPEARS ? &kind->appears_seconds
                           : &kind->vanishes_seconds) = n[0];
        return check_range(reading, "SECONDS", n[0], 0, LONGEST_SECONDS);
    }
}

bool stage_read_thing(StageReader *reader, const KeyValue *line) {
    int key = text_find(THING_KEYS, line->key), found, moment;
    Reading reading = reading_of(reader, line, LINES[key].usage);
    ThingKind *kind = &reader->course->kinds[reading_context(&reading)->kind];
    bool ok;
    switch (key) {
    case PLACE:
    case HANG:
        return take_model(&reading, &kind->model) &&
               take_site(&reading, key == PLACE ? FOOTING_STANDS : FOOTING_HANGS, &kind->site);
    case MOUNT: return take_model(&reading, &kind->model) && read_mount(&reading, kind);
    case TITLE: return keyvalue_phrase(line, kind->title, sizeof kind->title, reader->error);
    case WATER: return keyvalue_switch(line, &kind->water, reader->error);
    case AFTER: return read_after(&reading, kind);
    case MOVE: return read_move(&reading, kind);
    case WRECK: ok = take_model(&reading, &kind->wreck); break;
    case FIRES:
        ok = take_name(&reading, "weapon", ARMAMENT_NAMES + 1, &found) &&
             take_number(&reading, 0, 600, &kind->rest_seconds);
        if (ok) kind->fires = (Armament)(found + 1);
        break;
    case BOSS:
        ok = take_name(&reading, "boss", BOSS_NAMES + 1, &found) &&
             take_name(&reading, "moment", BOSS_MOMENT_NAMES, &moment);
        if (ok) kind->boss = (BossKind)(found + 1);
        if (ok) kind->boss_moment = (BossMoment)moment;
        break;
    default: return read_numbers(&reading, key, kind);
    }
    return ok && (reading_is_done(&reading) || reading_fail(&reading));
}

/* All the places that its pace takes it to. */
static Sphere way_of(const Course *course, const Region *region, const ThingKind *kind, int copy) {
    enum { STEPS = 32 };
    Sphere way = {course->things[kind->first + copy].rest.position};
    float step_m = kind->pace * (kind->paces_m.y - kind->paces_m.x) / STEPS;
    Site site = kind->site;
    site.along_m += kind->every_m * copy;
    for (int step = 0; step <= STEPS && step_m != 0; step++, site.along_m += step_m)
        way = sphere_merge(way, (Sphere){site_stance(&site, course, region).position, 2 * fabsf(step_m)});
    way.centre = glms_vec3_clamp(way.centre, -1e4f, 1e4f);
    return way;
}

static Sphere reach_of(const Course *course, const Region *region, const ThingKind *kind, int copy) {
    const float farthest_m = 1e5f;
    float radius_m = 0;
    for (int i = 0; i < 2; i++) {
        int model = i == 0 ? kind->model : kind->wreck;
        const Sphere *bounds = model > 0 ? &region->kinds[model - 1].bounds : &(Sphere){0};
        radius_m = max_f(radius_m, v3_length(bounds->centre) + bounds->radius);
    }
    if (radius_m == 0) return (Sphere){0};
    for (;; kind = &course->kinds[kind->parent]) {
        float moves_m = 0;
        for (int i = 0; i < kind->move_count; i++) moves_m = max_f(moves_m, v3_length(kind->moves[i].offset));
        /* It may turn about its pivot twice: by its moves, and by its spin. */
        radius_m = min_f((radius_m + moves_m + 4 * v3_length(kind->pivot)) * kind->site.scale, farthest_m);
        if (kind->site.footing != FOOTING_MOUNTED) break;
        radius_m += v3_length(kind->mount);
    }
    Sphere way = way_of(course, region, kind, copy);
    return (Sphere){way.centre, min_f(way.radius + radius_m, farthest_m)};
}

bool stage_finish_things(StageReader *reader) {
    Course *course = reader->course;
    for (int index = 0; index < course->kind_count; index++) {
        ThingKind *kind = &course->kinds[index];
        const KeyValue *heading = reader->thing_headings[index];
        if (kind->site.footing == FOOTING_MOUNTED) {
            if (kind->copies > 1 || kind->pace != 0)
                return FAIL_AT(reader->error, heading,
                               "a mounted thing takes its copies and its pace from what it is mounted on");
            kind->copies = course->kinds[kind->parent].copies;
            kind->stagger_seconds = course->kinds[kind->parent].stagger_seconds;
        }
        if ((kind->armour > 0 || kind->fires != ARMED_NOT) &&
            (kind->target.radius == 0 || kind->site.footing == FOOTING_NONE))
            return FAIL_AT(reader->error, heading,
                           "a thing that is shot at or fires needs a place and a target");
        if (course->thing_count + kind->copies > MAX_THINGS)
            return FAIL_AT(reader->error, heading, "over %d things, with their copies", MAX_THINGS);
        kind->first = course->thing_count;
        Site site = kind->site;
        for (int copy = 0; copy < kind->copies; copy++, site.along_m += kind->every_m) {
            bool sited = reader->region && (site.footing == FOOTING_STANDS || site.footing == FOOTING_HANGS);
            course->things[course->thing_count++] = (Thing){
                index, sited ? site_stance(&site, course, reader->region) : stance_facing(v3(0, 0, 0), 0, 1)};
            if (reader->region)
                course->things[kind->first + copy].reach = reach_of(course, reader->region, kind, copy);
        }
    }
    return true;
}
