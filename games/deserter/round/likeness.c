/* What of a level bears on play. A mod that changes nothing else costs no record. */
#include "base/arena.h"
#include "round/round.h"

#include <string.h>

static uint64_t hash_region(const Region *region) {
    Arena arena = {0};
    Region *bare = arena_copy(&arena, region, sizeof *region);
    bare->name[0] = bare->look[0] = '\0';
    bare->kind_count = bare->plant_count = bare->landmark = 0;
    memset(bare->plants, 0, sizeof bare->plants);
    memset(bare->kinds, 0, sizeof bare->kinds);
    /* Kinds are numbered as a file first names them, the plants' too, so they are numbered again by the
     * rocks. */
    int numbers[REGION_MAX_KINDS] = {0};
    for (Prop *rock = bare->rocks; rock < bare->rocks + bare->rock_count; rock++) {
        if (numbers[rock->kind] == 0) {
            bare->kinds[bare->kind_count] = region->kinds[rock->kind];
            bare->kinds[bare->kind_count].name[0] = '\0';
            numbers[rock->kind] = ++bare->kind_count;
        }
        rock->kind = numbers[rock->kind] - 1;
    }
    uint64_t hash = fields_hash(&REGION_FIELDS, bare);
    arena_release(&arena);
    return hash;
}

static uint64_t hash_level(const Level *level) {
    Level bare = *level;
    Story *story = &bare.story;
    story->name[0] = story->region[0] = story->briefing[0] = story->set_piece[0] = '\0';
    memset(story->hints, 0, sizeof story->hints);
    for (int i = 0; i < MAX_ENCOUNTERS; i++) story->encounters[i].hint = 0;
    return fields_hash(&LEVEL_FIELDS, &bare);
}

static bool is_only_shown(CueKind kind) {
    return kind == CUE_RADIO || kind == CUE_LOOK || kind == CUE_EFFECT || kind == CUE_SOUND ||
           kind == CUE_BOLT || kind == CUE_SHAKE;
}

/* A thing's model matters only by its hulls, and its title only in that it has one, which scores. */
static uint64_t strip_kind(ThingKind *kind, const Region *region) {
    PropKind model = kind->model > 0 ? region->kinds[kind->model - 1] : (PropKind){0};
    uint64_t hash = 0;
    for (const Hull *hull = model.hulls; hull < model.hulls + model.hull_count; hull++)
        for (int i = 0; i < 4 * hull->plane_count; i++)
            hash = random_scramble(hash + (uint64_t)(int64_t)(hull->planes[i / 4].raw[i % 4] * 4096));
    bool titled = kind->title[0];
    memset(kind->name, 0, sizeof kind->name);
    memset(kind->title, 0, sizeof kind->title);
    kind->title[0] = titled;
    kind->model = kind->wreck = 0;
    kind->burns_m = 0;
    kind->light = v4(0, 0, 0, 0);
    kind->water = false;
    return hash;
}

static uint64_t hash_course(const Level *level) {
    if (!level_is_stage(level)) return 0;
    Arena arena = {0};
    Course *bare = arena_copy(&arena, level->course, sizeof *bare);
    uint64_t hash = 0;
    memset(bare->text, 0, sizeof bare->text);
    memset(bare->looks, 0, sizeof bare->looks);
    memset(bare->cues, 0, sizeof bare->cues);
    bare->cue_count = 0;
    for (const Cue *cue = level->course->cues; cue < level->course->cues + level->course->cue_count; cue++) {
        if (is_only_shown(cue->kind)) continue;
        Cue *kept = &bare->cues[bare->cue_count++];
        *kept = *cue;
        kept->name = kept->text = 0;
    }
    for (int i = 0; i < bare->road_count; i++) memset(bare->roads[i].name, 0, STAGE_NAME_SIZE);
    for (int i = 0; i < bare->kind_count; i++)
        hash = random_scramble(hash + strip_kind(&bare->kinds[i], level->region));
    hash ^= fields_hash(&COURSE_FIELDS, bare);
    arena_release(&arena);
    return hash;
}

bool levels_play_alike(const Level *a, const Level *b) {
    return fields_hash(&RULES_FIELDS, a->rules) == fields_hash(&RULES_FIELDS, b->rules) &&
           hash_level(a) == hash_level(b) && hash_region(a->region) == hash_region(b->region) &&
           hash_course(a) == hash_course(b);
}
