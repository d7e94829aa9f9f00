/* The lines that say where a road goes, and what lies at its end. */
#include "load/stage_reader.h"

#include <string.h>

enum { POINT, SPEED, BANK, BED, ROOM, JUMP, NEXT, FORK, GATE, OPENS, WORMHOLE };
const char *const ROAD_KEYS[] = {"point", "speed", "bank", "bed",   "room",     "jump",
                                 "next",  "fork",  "gate", "opens", "wormhole", NULL};
static const char *const USAGES[] = {"X Z [Y]",   "MPS",          "DEGREES",
                                     "WIDE EDGE", "WIDE HIGH",    "HEIGHT",
                                     "ROAD",      "THING ROAD",   "QUOTA SECONDS left|right RADIUS [BOSS]",
                                     "THING ...", "STAGE, or end"};

static const float SMOOTHED_OVER_M = 8;
static const Vec2 USUAL_BED_M = {{7, 14}};

static float land_height(const StageReader *reader, Vec2 xz) {
    static const Vec2 WAYS[] = {{{0, 0}}, {{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}};
    float sum = 0;
    for (int i = 0; reader->region && i < COUNT_OF(WAYS); i++)
        sum += heightfield_height(&reader->region->sand, v2_step(xz, WAYS[i], SMOOTHED_OVER_M));
    return sum / COUNT_OF(WAYS);
}

static bool read_point(Reading *reading, Waypoint *point) {
    const StageReader *reader = reading->reader;
    float n[3];
    int count = take_numbers(reading, n, 2, 3);
    if (count < 0) return false;
    bool flown = reader->course->vehicle == VEHICLE_AIR;
    float height_m = rules_for_vehicle(reader->rules, reader->course->vehicle)->height_m;
    float y = count < 3 ? land_height(reader, v2(n[0], n[1])) + height_m : n[2] + (flown ? 0 : height_m);
    point->position = v3(n[0], y, n[1]);
    /* A negative bed or room is that of the point before. */
    point->room_m = point == reader->waypoints ? v2(0, 0) : v2(-1, -1);
    point->bed_m = flown ? v2(0, 0) : point == reader->waypoints ? USUAL_BED_M : v2(-1, -1);
    float half_m = reader->region ? heightfield_half_m(&reader->region->sand) : FLT_MAX;
    return max_f(fabsf(n[0]), fabsf(n[1])) <= half_m ||
           FAIL_AT(reader->error, reading->line,
                   "the land ends %g m from the origin; a larger cell_m makes more of it", half_m);
}

static bool read_about_point(Reading *reading, int key, Waypoint *point) {
    float n[2];
    int count = key == BED || key == ROOM ? 2 : 1;
    if (take_numbers(reading, n, count, count) < 0) return false;
    switch (key) {
    case SPEED: point->speed_mps = n[0]; return check_range(reading, "MPS", n[0], 1, 80);
    case BANK: point->bank = DEGREES(n[0]); return check_range(reading, "DEGREES", n[0], -180, 180);
    case JUMP: point->jump_m = n[0]; return check_range(reading, "HEIGHT", n[0], 0.1f, 100);
    case ROOM:
        point->room_m = v2(n[0], n[1]);
        return check_range(reading, "WIDE", n[0], 0, 100) && check_range(reading, "HIGH", n[1], 0, 100);
    default:
        point->bed_m = v2(n[0], n[1]);
        return check_range(reading, "WIDE", n[0], 0, 100) && check_range(reading, "EDGE", n[1], 0, 100) &&
               (reading->reader->course->vehicle == VEHICLE_GROUND ||
                FAIL_AT(reading->reader->error, reading->line,
                        "the aircraft needs no bed; shape its land with level"));
    }
}

static bool read_gate(Reading *reading, Gate *gate) {
    float quota, radius_m;
    int side;
    if (!take_number(reading, 1, 1000, &quota) || !check_whole(reading, "QUOTA", quota, 1, 1000) ||
        !take_number(reading, 0, 3600, &gate->seconds) ||
        !take_name(reading, "side", (const char *[]){"left", "right", NULL}, &side) ||
        !take_number(reading, 20, 200, &radius_m))
        return false;
    gate->quota = (int)quota;
    gate->radius_m = side == 0 ? -radius_m : radius_m;
    int boss = -1;
    if (!reading_is_done(reading) && !take_name(reading, "boss", BOSS_NAMES + 1, &boss)) return false;
    gate->boss = (BossKind)(boss + 1);
    return true;
}

static bool read_wormhole(Reading *reading, Road *road) {
    const StageReader *reader = reading->reader;
    const char *name = take_word(reading);
    return name && (text_same(name, "end") || text_copy(road->wormhole, sizeof road->wormhole, name) ||
                    FAIL_AT(reader->error, reading->line, "a stage's name can have up to %d bytes",
                            STAGE_NAME_SIZE - 1));
}

static bool read_ending(Reading *reading, int key, int index) {
    StageReader *reader = reading->reader;
    Road *road = &reader->course->roads[index];
    int found;
    switch (key) {
    case GATE: return read_gate(reading, &road->gate);
    case WORMHOLE: return read_wormhole(reading, road);
    case OPENS:
        do {
            if (!take_name(reading, "thing", reader->thing_names, &found)) return false;
            reader->course->kinds[found].opened_by = index + 1;
        } while (!reading_is_done(reading));
        return true;
    default:
        if ((key == FORK && !take_name(reading, "thing", reader->thing_names, &road->fork_thing)) ||
            !take_name(reading, "road", reader->road_names, &found))
            return false;
        *(key == FORK ? &road->fork : &road->next) = found + 1;
        return true;
    }
}

bool stage_read_road(StageReader *reader, const KeyValue *line) {
    int key = text_find(ROAD_KEYS, line->key);
    Reading reading = reading_of(reader, line, USAGES[key]);
    const Context *context = reading_context(&reading);
    if (key >= NEXT)
        return read_ending(&reading, key, context->road) &&
               (reading_is_done(&reading) || reading_fail(&reading));
    if (context->waypoint < 0)
        return FAIL_AT(reader->error, line, "%s must follow a point of its road", line->key);
    Waypoint *point = &reader->waypoints[context->waypoint];
    return key == POINT ? read_point(&reading, point) : read_about_point(&reading, key, point);
}
