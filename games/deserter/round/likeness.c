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

bool levels_play_alike(const Level *a, const Level *b) {
    return fields_hash(&RULES_FIELDS, a->rules) == fields_hash(&RULES_FIELDS, b->rules) &&
           hash_level(a) == hash_level(b) && hash_region(a->region) == hash_region(b->region);
}
