#include "view/desert.h"

static const char FIRST_LOOK[] = "regions/dunes.look";

static const Field LOOK[] = {
    FIELD_NESTED(RegionLook, light, LIGHTING_FIELDS),
    FIELD(RegionLook, night),
    FIELD(RegionLook, roofed),
    FIELD(RegionLook, ground),
    FIELD(RegionLook, ground_normals),
    FIELD_RANGE(RegionLook, ground_m, 1, 200),
    FIELD_RANGE(RegionLook, crest_tint, 0, 2),
    FIELD_RANGE(RegionLook, hollow_tint, 0, 2),
    FIELD_RANGE(RegionLook, stain_tint, 0, 2),
    FIELD_RANGE(RegionLook, rock_tint, 0, 2),
    FIELD_RANGE(RegionLook, ground_relief, 0, 4),
    FIELD_RANGE(RegionLook, ground_lean, 0, 1),
    FIELD_RANGE(RegionLook, far_dunes_m, 0, 100),
    FIELD_RANGE(RegionLook, fill_colour, 0, 2),
    FIELD_RANGE(RegionLook, map_colour, 0, 1),
    FIELD_RANGE(RegionLook, bed_tint, 0, 2),
    FIELD_RANGE(RegionLook, steep_tint, 0, 2),
    FIELD_RANGE(RegionLook, sight_m, 50, 2000),
    FIELD(RegionLook, weather),
    FIELD(RegionLook, music),
    FIELD(RegionLook, water),
    FIELD_RANGE(RegionLook, water_m, -4000, 4000),
    FIELD_RANGE(RegionLook, shallow_tint, 0, 1),
    FIELD_RANGE(RegionLook, deep_tint, 0, 1),
};
static const FieldTable LOOK_FIELDS = FIELD_TABLE(RegionLook, LOOK);

static bool lay_over(const DataPath *data, const char *file, RegionLook *look, Error *error) {
    return data_load_fields(data, file, &LOOK_FIELDS, look, error) &&
           (v3_unit(look->light.light_direction).y < 0 ||
            data_blame(data, file, (const char *[]){"light_direction", NULL},
                       "light_direction is the way the light travels, so its Y must be below 0", error));
}

bool region_look_load(const DataPath *data, const char *name, const RegionLook *under, RegionLook *out,
                      Error *error) {
    *out = (RegionLook){.ground_m = 12,
                        .bed_tint = {{1, 1, 1}},
                        .steep_tint = {{1, 1, 1}},
                        .sight_m = 2000,
                        .weather = "wind",
                        .shallow_tint = {{1, 1, 1}},
                        .deep_tint = {{1, 1, 1}}};
    if (under)
        *out = *under;
    else if (!lighting_load(data, &out->light, error) || !lay_over(data, FIRST_LOOK, out, error))
        return false;
    Arena arena = {0};
    const char *file = arena_format(&arena, "regions/%s.look", name);
    bool known = file_exists(data_find(data, &arena, file));
    if (!known) warning("%s: there is no such file, so the region is drawn with %s", file, FIRST_LOOK);
    bool ok = !known || lay_over(data, file, out, error);
    arena_release(&arena);
    return ok;
}

static void blend(const FieldTable *table, const void *from, const void *to, float t, void *out) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        const void *a = (const char *)from + field->offset, *b = (const char *)to + field->offset;
        void *blended = (char *)out + field->offset;
        if (field->type == FIELD_STRUCT) blend(field->table, a, b, t, blended);
        for (int i = 0; field->type == FIELD_FLOAT && i < field_element_count(field); i++)
            ((float *)blended)[i] = lerp(((const float *)a)[i], ((const float *)b)[i], t);
    }
}

RegionLook region_look_between(const RegionLook *place, const RegionLook *from, const RegionLook *to,
                               float t) {
    RegionLook look = *place;
    blend(&LIGHTING_FIELDS, &from->light, &to->light, t, &look.light);
    look.light.light_direction = place->light.light_direction; /* for which far shadows are drawn and kept */
    look.fill_colour = v3_lerp(from->fill_colour, to->fill_colour, t);
    look.sight_m = lerp(from->sight_m, to->sight_m, t);
    return look;
}
