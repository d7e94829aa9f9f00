/* A stage of the Getaway, beside its land: its roads, the things that move and break, and its cues. It is
 * plain data, which a replay keeps. docs/stages.md explains each member, by the key that gives it. */
#pragma once

#include "sim/campaign.h"

enum { MAX_ROADS = 12, MAX_ROAD_POINTS = 2304, MAX_GATES = 4, MAX_LOOKS = 4, STAGE_NAME_SIZE = 32 };
enum { MAX_THING_KINDS = 96, MAX_THINGS = 160, MAX_KEYFRAMES = 8, MAX_AWAITED = 6 };
enum { MAX_CUES = 400, COURSE_TEXT_SIZE = 6144, COURSE_TEXT_DIGITS = 3 };

#define ROAD_SPACING_M 4.0f

/* Where a model is, and which way up. The vectors are of unit length, and square to each other. */
typedef struct {
    Vec3 position, forward, up;
    float scale;
} Stance;

typedef struct {
    Vec3 position; /* of the eye */
    float speed_mps, bank;
    float bed_m; /* how far to each side the land was made to carry it */
    Vec2 room_m; /* that enemies keep within, to each side and above; 0 for as much as they find */
} RoadPoint;

typedef struct {
    int quota; /* 0 if there is no gate */
    float seconds;
    float radius_m; /* of its yard; negative for one to the left */
    BossKind boss;
} Gate;

typedef struct {
    char name[STAGE_NAME_SIZE];
    /* Its points are evenly spaced. The first and the last lie beyond its ends, and only shape it. */
    int first, count;
    float length_m;
    int next, fork;                 /* roads, from 1; or 0 */
    int fork_thing;                 /* a kind of thing */
    Gate gate;                      /* at its end */
    char wormhole[STAGE_NAME_SIZE]; /* if it has no next: the stage that follows, or "" at the run's end */
} Road;

typedef enum { FOOTING_NONE, FOOTING_STANDS, FOOTING_HANGS, FOOTING_MOUNTED } Footing;
typedef enum { EASING_SMOOTH, EASING_STEADY, EASING_FALLING, EASING_BRAKING } Easing;
typedef enum { ARMED_NOT, ARMED_SHELL, ARMED_HEAVY, ARMED_BEAM } Armament;
typedef enum { BOSS_ARRIVES, BOSS_SECOND, BOSS_THIRD, BOSS_FALLS } BossMoment;

/* A place by a road. */
typedef struct {
    Footing footing;
    int road;
    float along_m, aside_m, up_m, yaw, scale;
} Site;

typedef struct {
    float seconds;
    Vec3 offset, angles; /* right, up and ahead; yaw, pitch and roll */
    Easing easing;
} Keyframe;

typedef struct {
    char name[STAGE_NAME_SIZE], title[TITLE_SIZE]; /* one with a title is a set piece */
    int model, wreck;                              /* the region's kinds, from 1; or 0 */
    Site site;                                     /* of its first copy */
    int parent;                                    /* an earlier kind, if it is mounted */
    Vec3 mount;
    int first, copies; /* among the course's things */
    float every_m, stagger_seconds, chain_seconds;

    int armour, worth;
    Sphere target;
    Vec2 within_m; /* along its road; both 0 for wherever it is near */
    Armament fires;
    float rest_seconds;

    int awaits[MAX_AWAITED]; /* kinds, from 1 */
    BossKind boss;
    BossMoment boss_moment;
    int opened_by; /* the road, from 1, whose gate sets it off */

    Vec2 paces_m;
    float pace;
    Vec3 spin, pivot;
    Keyframe moves[MAX_KEYFRAMES];
    int move_count;
    float appears_seconds, vanishes_seconds; /* negative for always, and never */

    float burns_m;
    Vec4 light; /* its colour, and its range */
    bool water;
} ThingKind;

typedef struct {
    int kind;
    Stance rest;
    Sphere reach; /* that its hulls never leave; of no size if it has none */
} Thing;

typedef enum {
    CUE_ENEMIES,
    CUE_RESERVES,
    CUE_RADIO,
    CUE_START,
    CUE_BLAST,
    CUE_CRUSH,
    CUE_BLOW,
    CUE_HIT,
    CUE_TRUCE,
    CUE_CHARGE,
    CUE_TIME,
    CUE_LOOK,
    CUE_EFFECT,
    CUE_SOUND,
    CUE_BOLT,
    CUE_SHAKE,
} CueKind;

typedef struct {
    CueKind kind;
    int thing; /* the kind, from 1, whose copies give it; or 0, if it is a road's */
    int road;
    float when; /* seconds after that thing is set off, or metres along that road */
    int asks;   /* a kind, from 1, that must have been set off; negative if it must not; or 0 */
    float amount;
    Vec3 offset;
    /* The first of the story's encounters, and how many; the kind that it starts; which look; or the side to
     * which a blow must be dodged, as -1, 0 or 1. */
    int which, count;
    int name, text; /* places in the course's text: a speaker, effect or sound; and a line */
} Cue;

typedef struct {
    char name[STAGE_NAME_SIZE];
} LookName;

typedef struct {
    Vehicle vehicle;
    float seconds;
    Road roads[MAX_ROADS];
    RoadPoint points[MAX_ROAD_POINTS];
    ThingKind kinds[MAX_THING_KINDS];
    Thing things[MAX_THINGS];
    Cue cues[MAX_CUES];
    int road_count; /* 0 in Arcade */
    int kind_count, thing_count, cue_count;
    LookName looks[MAX_LOOKS];   /* those that cues fade to, after the region's own */
    char text[COURSE_TEXT_SIZE]; /* pieces, each after its length: stored text keeps no line breaks */
} Course;

/* Each ends with NULL. */
extern const char *const CUE_NAMES[], *const EASING_NAMES[], *const ARMAMENT_NAMES[],
                                                                 *const BOSS_MOMENT_NAMES[];
extern const FieldTable COURSE_FIELDS;

/* What the table cannot check: that its parts refer only to parts that are there. */
bool course_is_sound(const Course *course);

typedef struct {
    char text[SENTENCE_SIZE];
} Sentence;
Sentence course_text(const Course *course, int place);

/* ---- roads.c: one road, by the distance along it. Beyond its ends it goes straight on, and level. ---- */

RoadPoint road_at(const Course *course, int index, float along_m);
Vec3 road_direction(const Course *course, int road, float along_m);
/* The same for the circle at its end, which starts there and goes round and round. */
Vec3 yard_at(const Course *course, int index, float along_m);
static inline float yard_length_m(const Gate *gate) { return TAU * fabsf(gate->radius_m); }
/* How far a point is from the nearest road or yard that is at about its height. */
float roads_distance(const Course *course, Vec3 point, float height_m);

Stance stance_facing(Vec3 position, float yaw, float scale);
/* The point that lies so far to its right, up and ahead. */
Vec3 stance_point(const Stance *stance, Vec3 offset);
/* Turned to the right, then front down, then right side down. */
Stance stance_turned(Stance stance, Vec3 angles);
