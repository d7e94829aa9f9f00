#include "base/text.h"
#include "load/load.h"

bool atlas_open(Atlas *atlas, Arena *arena, const DataPath *data, Error *error) {
    *atlas = (Atlas){arena, data};
    return rules_load(data, &atlas->rules, error) && (atlas->campaign = campaign_load(arena, data, error));
}

/* NULL on failure. */
static const Region *atlas_region(Atlas *atlas, int level_number, Error *error) {
    const char *name = campaign_region(atlas->campaign, level_number);
    for (int i = 0; i < atlas->region_count; i++)
        if (text_same(atlas->regions[i]->name, name)) return atlas->regions[i];
    const Region *region = region_load(atlas->arena, atlas->data, name, &atlas->rules, error);
    if (region && atlas->region_count < MAX_STORIES) atlas->regions[atlas->region_count++] = region;
    return region;
}

bool atlas_level(Atlas *atlas, const LevelDesc *desc, Level *level, Error *error) {
    const Region *region = atlas_region(atlas, desc->number, error);
    return region &&
           (level_create(level, desc, &atlas->rules, atlas->campaign, region) ||
            FAIL(error, "regions/%s.region: its rocks leave no room for a generated route", region->name));
}
