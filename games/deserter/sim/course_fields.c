/* A course and a journey, field by field. The limits are what a stored one must keep to, to be safe to play.
 */
#include "sim/journey.h"
#include "sim/level.h"
#include "sim/region.h"

#include <stdlib.h>

enum { FAR_M = 10000, LONG_SECONDS = 3600, MOST = 1000000000 };

const char *const CUE_NAMES[] = {"enemies", "reserves", "radio", "start",  "blast", "crush",
                                 "blow",    "hit",      "truce", "charge", "time",  "look",
                                 "effect",  "sound",    "bolt",  "shake",  NULL};
const char *const EASING_NAMES[] = {"smooth", "steady", "falling", "braking", NULL};
const char *const ARMAMENT_NAMES[] = {"nothing", "shell", "heavy", "beam", NULL};
const char *const BOSS_MOMENT_NAMES[] = {"arrives", "second", "third", "falls", NULL};
static const char *const FOOTING_NAMES[] = {"none", "stands", "hangs", "mounted", NULL};

static const Field STANCE[] = {
    FIELD_RANGE(Stance, position, -FAR_M, FAR_M),
    FIELD_RANGE(Stance, forward, -2, 2),
    FIELD_RANGE(Stance, up, -2, 2),
    FIELD_RANGE(Stance, scale, 0, 10),
};
static const FieldTable STANCE_FIELDS = FIELD_TABLE(Stance, STANCE);

static const Field POINT[] = {
    FIELD_RANGE(RoadPoint, position, -FAR_M / 2.0, FAR_M / 2.0),
    FIELD_RANGE(RoadPoint, speed_mps, 0, 80),
    FIELD_RANGE(RoadPoint, bank, -TAU, TAU),
    FIELD_RANGE(RoadPoint, bed_m, 0, 200),
    FIELD_RANGE(RoadPoint, room_m, 0, 100),
};
static const FieldTable POINT_FIELDS = FIELD_TABLE(RoadPoint, POINT);

static const Field GATE[] = {
    FIELD_RANGE(Gate, quota, 0, 1000),
    FIELD_RANGE(Gate, seconds, 0, LONG_SECONDS),
    FIELD_RANGE(Gate, radius_m, -200, 200),
    FIELD_NAMED(Gate, boss, BOSS_NAMES),
};
static const FieldTable GATE_FIELDS = FIELD_TABLE(Gate, GATE);

static const Field ROAD[] = {
    FIELD(Road, name),
    FIELD_RANGE(Road, first, 0, MAX_ROAD_POINTS),
    FIELD_RANGE(Road, count, 0, MAX_ROAD_POINTS),
    FIELD_RANGE(Road, length_m, 0, FAR_M),
    FIELD_RANGE(Road, next, 0, MAX_ROADS),
    FIELD_RANGE(Road, fork, 0, MAX_ROADS),
    FIELD_RANGE(Road, fork_thing, 0, MAX_THING_KINDS - 1),
    FIELD_NESTED(Road, gate, GATE_FIELDS),
    FIELD(Road, wormhole),
};
static const FieldTable ROAD_FIELDS = FIELD_TABLE(Road, ROAD);

static const Field SITE[] = {
    FIELD_NAMED(Site, footing, FOOTING_NAMES),
    FIELD_RANGE(Site, road, 0, MAX_ROADS - 1),
    FIELD_RANGE(Site, along_m, -FAR_M, 2 * FAR_M),
    FIELD_RANGE(Site, aside_m, -FAR_M, FAR_M),
    FIELD_RANGE(Site, up_m, -FAR_M, FAR_M),
    FIELD_RANGE(Site, yaw, -7, 7),
    FIELD_RANGE(Site, scale, 0, 10),
};
static const FieldTable SITE_FIELDS = FIELD_TABLE(Site, SITE);

static const Field KEYFRAME[] = {
    FIELD_RANGE(Keyframe, seconds, 0, LONG_SECONDS),
    FIELD_RANGE(Keyframe, offset, -FAR_M, FAR_M),
    FIELD_RANGE(Keyframe, angles, -100, 100),
    FIELD_NAMED(Keyframe, easing, EASING_NAMES),
};
static const FieldTable KEYFRAME_FIELDS = FIELD_TABLE(Keyframe, KEYFRAME);

static const Field TARGET[] = {FIELD_RANGE(Sphere, centre, -FAR_M, FAR_M),
                               FIELD_RANGE(Sphere, radius, 0, 100)};
static const FieldTable TARGET_FIELDS = FIELD_TABLE(Sphere, TARGET);

static const Field KIND[] = {
    FIELD(ThingKind, name),
    FIELD(ThingKind, title),
    FIELD_RANGE(ThingKind, model, 0, REGION_MAX_KINDS),
    FIELD_RANGE(ThingKind, wreck, 0, REGION_MAX_KINDS),
    FIELD_NESTED(ThingKind, site, SITE_FIELDS),
    FIELD_RANGE(ThingKind, parent, 0, MAX_THING_KINDS - 1),
    FIELD_RANGE(ThingKind, mount, -FAR_M, FAR_M),
    FIELD_RANGE(ThingKind, first, 0, MAX_THINGS - 1),
    FIELD_RANGE(ThingKind, copies, 0, MAX_THINGS),
    FIELD_RANGE(ThingKind, every_m, -FAR_M, FAR_M),
    FIELD_RANGE(ThingKind, stagger_seconds, 0, 60),
    FIELD_RANGE(ThingKind, chain_seconds, 0, 60),
    FIELD_RANGE(ThingKind, armour, 0, 10000),
    FIELD_RANGE(ThingKind, worth, 0, 100),
    FIELD_NESTED(ThingKind, target, TARGET_FIELDS),
    FIELD_RANGE(ThingKind, within_m, -FAR_M, 2 * FAR_M),
    FIELD_NAMED(ThingKind, fires, ARMAMENT_NAMES),
    FIELD_RANGE(ThingKind, rest_seconds, 0, LONG_SECONDS),
    FIELD_ARRAY_RANGE(ThingKind, awaits, 0, MAX_THING_KINDS),
    FIELD_NAMED(ThingKind, boss, BOSS_NAMES),
    FIELD_NAMED(ThingKind, boss_moment, BOSS_MOMENT_NAMES),
    FIELD_RANGE(ThingKind, opened_by, 0, MAX_ROADS),
    FIELD_RANGE(ThingKind, paces_m, -FAR_M, 2 * FAR_M),
    FIELD_RANGE(ThingKind, pace, -10, 10),
    FIELD_RANGE(ThingKind, spin, -100, 100),
    FIELD_RANGE(ThingKind, pivot, -FAR_M, FAR_M),
    FIELD_NESTED(ThingKind, moves, KEYFRAME_FIELDS),
    FIELD_RANGE(ThingKind, move_count, 0, MAX_KEYFRAMES),
    FIELD_RANGE(ThingKind, appears_seconds, -1, LONG_SECONDS),
    FIELD_RANGE(ThingKind, vanishes_seconds, -1, LONG_SECONDS),
    FIELD_RANGE(ThingKind, burns_m, 0, 100),
    FIELD_RANGE(ThingKind, light, 0, 500),
    FIELD(ThingKind, water),
};
static const FieldTable KIND_FIELDS = FIELD_TABLE(ThingKind, KIND);

static const Field REACH[] = {FIELD_RANGE(Sphere, centre, -1e5, 1e5), FIELD_RANGE(Sphere, radius, 0, 1e5)};
static const FieldTable REACH_FIELDS = FIELD_TABLE(Sphere, REACH);

static const Field THING[] = {FIELD_RANGE(Thing, kind, 0, MAX_THING_KINDS - 1),
                              FIELD_NESTED(Thing, rest, STANCE_FIELDS),
                              FIELD_NESTED(Thing, reach, REACH_FIELDS)};
static const FieldTable THING_FIELDS = FIELD_TABLE(Thing, THING);

static const Field CUE[] = {
    FIELD_NAMED(Cue, kind, CUE_NAMES),
    FIELD_RANGE(Cue, thing, 0, MAX_THING_KINDS),
    FIELD_RANGE(Cue, road, 0, MAX_ROADS - 1),
    FIELD_RANGE(Cue, when, -FAR_M, 2 * FAR_M),
    FIELD_RANGE(Cue, asks, -MAX_THING_KINDS, MAX_THING_KINDS),
    FIELD_RANGE(Cue, amount, 0, 600),
    FIELD_RANGE(Cue, offset, -FAR_M, FAR_M),
    FIELD_RANGE(Cue, which, -1, MAX_ENCOUNTERS),
    FIELD_RANGE(Cue, count, 0, MAX_ENCOUNTERS),
    FIELD_RANGE(Cue, name, 0, COURSE_TEXT_SIZE - 1),
    FIELD_RANGE(Cue, text, 0, COURSE_TEXT_SIZE - 1),
};
static const FieldTable CUE_FIELDS = FIELD_TABLE(Cue, CUE);

static const Field LOOK[] = {FIELD(LookName, name)};
static const FieldTable LOOK_FIELDS = FIELD_TABLE(LookName, LOOK);

static const Field COURSE[] = {
    FIELD_NAMED(Course, vehicle, VEHICLE_NAMES),
    FIELD_RANGE(Course, seconds, 0, LONG_SECONDS),
    FIELD_NESTED(Course, roads, ROAD_FIELDS),
    FIELD_NESTED(Course, points, POINT_FIELDS),
    FIELD_NESTED(Course, kinds, KIND_FIELDS),
    FIELD_NESTED(Course, things, THING_FIELDS),
    FIELD_NESTED(Course, cues, CUE_FIELDS),
    FIELD_RANGE(Course, road_count, 0, MAX_ROADS),
    FIELD_RANGE(Course, kind_count, 0, MAX_THING_KINDS),
    FIELD_RANGE(Course, thing_count, 0, MAX_THINGS),
    FIELD_RANGE(Course, cue_count, 0, MAX_CUES),
    FIELD_NESTED(Course, looks, LOOK_FIELDS),
    FIELD(Course, text),
};
const FieldTable COURSE_FIELDS = FIELD_TABLE(Course, COURSE);

static const Field PLAN[] = {
    FIELD_RANGE(Plan, turns, 0, (1 << MAX_ROADS) - 1),
    FIELD_RANGE(Plan, open, 0, MAX_GATES),
    FIELD_ARRAY_RANGE(Plan, laps, 0, MOST),
};
static const FieldTable PLAN_FIELDS = FIELD_TABLE(Plan, PLAN);

static const Field SPLIT[] = {
    FIELD_RANGE(Split, clock, 0, MOST),
    FIELD_RANGE(Split, score, 0, MOST),
    FIELD_RANGE(Split, seconds_left, 0, MOST),
};
static const FieldTable SPLIT_FIELDS = FIELD_TABLE(Split, SPLIT);

static const Field THING_STATE[] = {
    FIELD_RANGE(ThingState, harm, 0, 10000),
    FIELD(ThingState, lit),
    FIELD_RANGE(ThingState, clock, -MOST, MOST),
    FIELD_RANGE(ThingState, paced_m, -30 * FAR_M, 30 * FAR_M),
    FIELD_NESTED(ThingState, weapon, WEAPON_FIELDS),
};
static const FieldTable THING_STATE_FIELDS = FIELD_TABLE(ThingState, THING_STATE);

static const Field JOURNEY[] = {
    FIELD_NESTED(Journey, plan, PLAN_FIELDS),
    FIELD_NESTED(Journey, former, PLAN_FIELDS),
    FIELD_RANGE(Journey, change, 0, 1),
    FIELD_RANGE(Journey, speed_mps, 0, 400),
    FIELD_RANGE(Journey, gates_passed, 0, MAX_GATES),
    FIELD_NESTED(Journey, splits, SPLIT_FIELDS),
    FIELD_RANGE(Journey, destroyed, 0, MOST),
    FIELD_ARRAY_RANGE(Journey, given, 0, (1 << CUES_A_WORD) - 1),
    FIELD_RANGE(Journey, reserves, 0, MAX_CUES),
    FIELD(Journey, reserves_resting),
    FIELD_RANGE(Journey, next_reserve, 0, MAX_ENCOUNTERS),
    FIELD_RANGE(Journey, reserves_clock, 0, MOST),
    FIELD_RANGE(Journey, radio, 0, MAX_CUES),
    FIELD_RANGE(Journey, radio_clock, 0, MOST),
    FIELD_RANGE(Journey, charged_clock, 0, MOST),
    FIELD_RANGE(Journey, look, 0, MAX_LOOKS),
    FIELD_RANGE(Journey, former_look, 0, MAX_LOOKS),
    FIELD_RANGE(Journey, look_change, 0, 1),
    FIELD_RANGE(Journey, look_seconds, 0, 600),
    FIELD_NESTED(Journey, things, THING_STATE_FIELDS),
    FIELD_RANGE(Journey, wrecker, 0, MAX_GUNNERS - 1),
};
const FieldTable JOURNEY_FIELDS = FIELD_TABLE(Journey, JOURNEY);

Sentence course_text(const Course *course, int place) {
    Sentence sentence = {0};
    int length = 0;
    for (int i = 0; i < COURSE_TEXT_DIGITS && place < COURSE_TEXT_SIZE; i++)
        length = 10 * length + clamp_i(course->text[place++] - '0', 0, 9);
    for (int i = 0; i < min_i(length, SENTENCE_SIZE - 1) && place + i < COURSE_TEXT_SIZE; i++)
        sentence.text[i] = course->text[place + i];
    return sentence;
}

/* Whether every way on from a road ends, and has from one to MAX_GATES gates in all. */
static bool ways_end(const Course *course, int index, int roads, int gates) {
    if (index >= course->road_count || roads == course->road_count) return false;
    const Road *road = &course->roads[index];
    gates += road->gate.quota > 0;
    if (road->next == 0) return road->fork == 0 && road->gate.quota == 0 && gates >= 1 && gates <= MAX_GATES;
    return ways_end(course, road->next - 1, roads + 1, gates) &&
           (road->fork == 0 || ways_end(course, road->fork - 1, roads + 1, gates));
}

static bool road_is_sound(const Course *course, const Road *road) {
    return road->count >= 4 && road->first + road->count <= MAX_ROAD_POINTS && road->length_m >= 1 &&
           (road->gate.quota == 0 || (fabsf(road->gate.radius_m) >= 1 && road->fork == 0)) &&
           (road->fork == 0 || road->fork_thing < course->kind_count);
}

static bool kind_is_sound(const Course *course, int index) {
    const ThingKind *kind = &course->kinds[index];
    if (kind->copies < 1 || kind->first + kind->copies > course->thing_count ||
        kind->site.road >= course->road_count || kind->site.scale < 0.01f)
        return false;
    for (int thing = kind->first; thing < kind->first + kind->copies; thing++)
        if (course->things[thing].kind != index || course->things[thing].rest.scale < 0.01f) return false;
    return kind->site.footing != FOOTING_MOUNTED ||
           (kind->parent < index && course->kinds[kind->parent].copies == kind->copies);
}

static bool cue_is_sound(const Course *course, const Cue *cue) {
    if (cue->thing > course->kind_count || abs(cue->asks) > course->kind_count ||
        cue->road >= course->road_count)
        return false;
    switch (cue->kind) {
    case CUE_START: return cue->which >= 0 && cue->which < course->kind_count && cue->count == 0;
    case CUE_LOOK: return cue->which >= 0 && cue->which <= MAX_LOOKS && cue->count == 0;
    case CUE_BLOW: return cue->which <= 1 && cue->amount >= 0.1f && cue->count == 0;
    default: return cue->which >= 0 && cue->which + cue->count <= MAX_ENCOUNTERS;
    }
}

bool course_is_sound(const Course *course) {
    if (course->road_count == 0) return course->thing_count == 0 && course->cue_count == 0;
    for (int i = 0; i < course->road_count; i++)
        if (!road_is_sound(course, &course->roads[i])) return false;
    int copies = 0;
    for (int i = 0; i < course->kind_count; copies += course->kinds[i++].copies)
        if (!kind_is_sound(course, i)) return false;
    for (int i = 0; i < MAX_CUES; i++)
        if (i < course->cue_count ? !cue_is_sound(course, &course->cues[i]) : course->cues[i].count > 0)
            return false;
    return copies == course->thing_count && ways_end(course, 0, 0, 0);
}
