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

static const Stage *atlas_stage(Atlas *atlas, const char *name, StageDetail detail, Error *error) {
    for (const KnownStage *known = atlas->stages; known; known = known->next)
        if (text_same(known->stage->name, name) && (known->stage->region || detail == STAGE_OUTLINE))
            return known->stage;
    const Stage *stage = stage_load(atlas->arena, atlas->data, name, &atlas->rules, detail, error);
    if (stage)
        atlas->stages = arena_copy(atlas->arena, &(KnownStage){stage, atlas->stages}, sizeof(KnownStage));
    return stage;
}

const Stage *atlas_outline(Atlas *atlas, const char *name, Error *error) {
    return atlas_stage(atlas, name, STAGE_OUTLINE, error);
}

bool atlas_level(Atlas *atlas, const LevelDesc *desc, Level *level, Error *error) {
    if (desc->stage[0]) {
        const Stage *stage = atlas_stage(atlas, desc->stage, STAGE_WHOLE, error);
        return stage &&
               (level_of_stage(level, desc, &atlas->rules, &stage->story, stage->region, &stage->course) ||
                FAIL(error, "stages/%s.stage: that way has no gate %d", stage->name, desc->gate));
    }
    const Region *region = atlas_region(atlas, desc->number, error);
    return region &&
           (level_create(level, desc, &atlas->rules, atlas->campaign, region) ||
            FAIL(error, "regions/%s.region: its rocks leave no room for a generated route", region->name));
}
