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

/* All that levels are made from. A region is read when a level first needs it. */
typedef struct {
    Arena *arena;
    const DataPath *data;
    Rules rules;
    const Campaign *campaign;
    const Region *regions[MAX_STORIES];
    int region_count;
} Atlas;

/* The arena and the data path must outlive it, and it must outlive its levels. */
bool atlas_open(Atlas *atlas, Arena *arena, const DataPath *data, Error *error);
bool atlas_level(Atlas *atlas, const LevelDesc *desc, Level *level, Error *error);
