/* gfx.dat: a game's sun, sky and air. Each game's own file explains the keys. */
#pragma once

#include "asset/data_path.h"

typedef struct {
    Vec3 light_direction; /* the way that the sunlight travels; always downwards */
    Vec3 sun_colour;
    Vec3 ambient_colour, bounce_colour; /* from the sky, and from the ground */
    Vec3 rim_colour;
    char sky[64]; /* the name of a cube map; may be empty */
    Vec3 haze_colour;
    float haze_start_m, haze_end_m;
    float shade_desaturation;
} Lighting;

extern const FieldTable LIGHTING_FIELDS;

bool lighting_load(const DataPath *data, Lighting *out, Error *error);
