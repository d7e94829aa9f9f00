/* How a level grows for two gunners. They are less than twice as quick as one, since they often choose the
 * same target, and both wait for it to come. */
#include "sim/level.h"

static const float PAIR_GROWTH = 1.6f;

float level_growth(const Level *level) { return level_gunners(level) > 1 ? PAIR_GROWTH : 1; }

int level_grown(const Level *level, int count) { return (int)roundf(count * level_growth(level)); }

void story_grow(Story *story, float growth) {
    float owed[MACHINE_KIND_COUNT] = {0};
    for (Encounter *encounter = story->encounters; encounter < story->encounters + story->encounter_count;
         encounter++) {
        int unit = machine_flies(encounter->machine) ? FORMATION_SIZE : 1;
        owed[encounter->machine] += encounter->count * growth;
        encounter->count =
            clamp_i((int)roundf(owed[encounter->machine] / unit) * unit, unit, MOST_IN_AN_ENCOUNTER);
        owed[encounter->machine] -= encounter->count;
    }
}

void level_grow(Level *level) {
    if (level_gunners(level) == 1) return;
    Story *story = &level->story;
    story_grow(story, PAIR_GROWTH);
    level->quota = level_grown(level, level->quota);
    story->silver = min_i(level_grown(level, story->silver), MOST_MEDAL_SCORE);
    story->gold = min_i(level_grown(level, story->gold), MOST_MEDAL_SCORE);
}
