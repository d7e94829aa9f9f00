/* From data files to what a match needs. Every error names the file, the line and the cause. */
#pragma once

#include "asset/data_path.h"
#include "sim/level.h"
#include "sim/rules.h"

/* The map that is played unless another is chosen. */
#define DEFAULT_MAP "courtyard"

/* gfx.dat. Colours are as displayed, and a map's tints multiply them. */
typedef struct {
    Vec3 light_direction; /* the way the light travels; of any length */
    Vec3 sun_colour, ambient_colour, haze_colour;
    float shade_desaturation;
} Lighting;

/* Reads gfx.dat. */
bool load_lighting(const DataPath *data, Lighting *out, Error *error);
/* Reads rules.dat, and the clips and cast point of models/mage_blue.meta. */
bool load_rules(const DataPath *data, Rules *out, Error *error);
/* Reads the map with this name, from maps/NAME.map, or else the file at this path, and bakes its shade. */
bool load_level(const DataPath *data, const char *map, Vec3 light_direction, Level *out, Error *error);
