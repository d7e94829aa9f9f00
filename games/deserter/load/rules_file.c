#include "asset/model_meta.h"
#include "load/load.h"

static bool load(Arena *arena, const DataPath *data, Rules *rules, Error *error) {
    const char *name = "rules.dat";
    if (!data_load_fields(data, name, &RULES_FIELDS, rules, error)) return false;
    const LevelRules *levels = &rules->levels;
    if (levels->least_seconds > levels->first_seconds || levels->most_speed_mps < levels->first_speed_mps)
        return FAIL(error,
                    "%s: levels must get shorter and faster: least_seconds cannot be over first_seconds, nor "
                    "most_speed_mps under first_speed_mps",
                    data_find(data, arena, name));
    ModelMeta *meta = ARENA_NEW(arena, ModelMeta, 1);
    return model_meta_load(arena, data_find(data, arena, "models/crawler_base.meta"), meta, error) &&
           model_meta_clip(meta, "walk", &rules->walk_clip, error) &&
           model_meta_point(meta, "mount", &rules->crawler_mount, error);
}

bool rules_load(const DataPath *data, Rules *out, Error *error) {
    Arena arena = {0};
    *out = (Rules){0};
    bool ok = load(&arena, data, out, error);
    arena_release(&arena);
    return ok;
}
