/* From the data files to the Rules, the Campaign and the Regions. A mistake names its file, line and cause.
 */
#pragma once

#include "asset/data_path.h"
#include "sim/level.h"

bool rules_load(const DataPath *data, Rules *out, Error *error);
/* Reads regions/NAME.region, and the text beside each model that it names. NULL on failure. */
Region *region_load(Arena *arena, const DataPath *data, const char *name, const Rules *rules, Error *error);
/* Reads campaign.txt. NULL on failure. */
const Campaign *campaign_load(Arena *arena, const DataPath *data, Error *error);

typedef struct {
    char name[STAGE_NAME_SIZE];
    Story story;
    Course course;
    const Region *region; /* NULL in an outline */
} Stage;

/* An outline is quick to read, and needs no other file. It has no land and no models, so its heights are
 * wrong. */
typedef enum { STAGE_OUTLINE, STAGE_WHOLE } StageDetail;

/* Reads stages/NAME.stage. NULL on failure. */
const Stage *stage_load(Arena *arena, const DataPath *data, const char *name, const Rules *rules,
                        StageDetail detail, Error *error);

typedef struct KnownStage {
    const Stage *stage;
    struct KnownStage *next;
} KnownStage;

/* All that levels are made from. A region or a stage is read when a level first needs it. */
typedef struct {
    Arena *arena;
    const DataPath *data;
    Rules rules;
    const Campaign *campaign;
    const Region *regions[MAX_STORIES];
    int region_count;
    KnownStage *stages;
} Atlas;

/* The arena and the data path must outlive it, and it must outlive its levels. */
bool atlas_open(Atlas *atlas, Arena *arena, const DataPath *data, Error *error);
bool atlas_level(Atlas *atlas, const LevelDesc *desc, Level *level, Error *error);
/* The outline of a stage, or all of it if that has been read. NULL on failure. */
const Stage *atlas_outline(Atlas *atlas, const char *name, Error *error);
