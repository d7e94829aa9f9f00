/* From the data files to the Rules and the Region. A mistake names its file, line and cause. */
#pragma once

#include "asset/data_path.h"
#include "sim/level.h"

bool rules_load(const DataPath *data, Rules *out, Error *error);
/* Reads regions/NAME.region, and the text beside each model that it names. NULL on failure. */
Region *region_load(Arena *arena, const DataPath *data, const char *name, const Rules *rules, Error *error);
