#include "asset/lighting.h"

static const Field FIELDS[] = {
    FIELD_RANGE(Lighting, light_direction, -1e6, 1e6), FIELD_RANGE(Lighting, sun_colour, 0, 100),
    FIELD_RANGE(Lighting, ambient_colour, 0, 100),     FIELD_RANGE(Lighting, bounce_colour, 0, 100),
    FIELD_RANGE(Lighting, rim_colour, 0, 100),         FIELD(Lighting, sky),
    FIELD_RANGE(Lighting, haze_colour, 0, 100),        FIELD_RANGE(Lighting, haze_start_m, 0, 10000),
    FIELD_RANGE(Lighting, haze_end_m, 0, 10000),       FIELD_RANGE(Lighting, shade_desaturation, 0, 1),
};
const FieldTable LIGHTING_FIELDS = FIELD_TABLE(Lighting, FIELDS);

bool lighting_load(const DataPath *data, Lighting *out, Error *error) {
    const char *name = "gfx.dat";
    *out = (Lighting){0};
    if (!data_load_fields(data, name, &LIGHTING_FIELDS, out, error)) return false;
    return v3_unit(out->light_direction).y < 0 ||
           data_blame(data, name, (const char *[]){"light_direction", NULL},
                      "light_direction is the way the light travels, so its Y must be below 0", error);
}
