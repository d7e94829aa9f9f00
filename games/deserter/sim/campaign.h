/* What comes on in each level, and when. data/campaign.txt holds it, and explains its format. */
#pragma once

#include "sim/rules.h"

enum { MAX_STORIES = 32, MAX_ENCOUNTERS = 200, MAX_HINTS = 8, MOST_IN_AN_ENCOUNTER = 20 };
enum { TITLE_SIZE = 32, SENTENCE_SIZE = 128 };
enum { FORMATION_SIZE = 5, MOST_MEDAL_SCORE = 100000000 };

/* A level's parts, in order. The reserves come round again until the level ends. */
typedef enum { ACT_WARM_UP, ACT_AMBUSH, ACT_BREATHER, ACT_SET_PIECE, ACT_RESERVES, ACT_COUNT } Act;

/* Where an encounter comes from. */
typedef enum {
    FROM_AHEAD,
    FROM_LEFT,
    FROM_RIGHT,
    FROM_BEHIND,
    FROM_AROUND,
    FROM_AFAR,
    FROM_HUDDLE, /* close together */
    FROM_FILE,   /* one after another, beside the route */
    FROM_COUNT
} From;

extern const char *const ACT_NAMES[], *const FROM_NAMES[]; /* each ends with NULL */

typedef struct {
    Act act;
    float after_m; /* along the route, from the encounter before it */
    MachineKind machine;
    BossKind boss; /* instead */
    int count;
    From from;
    int hint; /* shown when it comes: a place in `hints`, from 1; or 0 */
} Encounter;

typedef struct {
    char text[SENTENCE_SIZE];
} Hint;

/* One level's story. */
typedef struct {
    char name[TITLE_SIZE], region[TITLE_SIZE];
    char briefing[SENTENCE_SIZE];
    char set_piece[TITLE_SIZE]; /* its title */
    int silver, gold;           /* the scores for these medals; any win is bronze */
    Encounter encounters[MAX_ENCOUNTERS];
    int encounter_count;
    Hint hints[MAX_HINTS];
} Story;

typedef struct {
    uint64_t seed; /* of its own routes */
    /* One for each vehicle. Their distances are for a speed of 1 m/s, and a level stretches them to its own.
     */
    Story stories[MAX_STORIES][VEHICLE_COUNT];
    int story_count;
    int endless[MAX_STORIES]; /* the levels, from 1, that those after the last are modelled on, in turn */
    int endless_count;
} Campaign;

/* The level of the campaign that a level is, or is modelled on. */
int campaign_model(const Campaign *campaign, int level_number);
/* The name of the region that a level is played in. */
const char *campaign_region(const Campaign *campaign, int level_number);
