#include "shell/career.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

RecordName record_name(const char *format, ...) {
    RecordName name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

const char *career_suffix(const LevelDesc *desc) {
    static const char *const SUFFIXES[2][2] = {{"", ".unlimited"}, {".pair", ".unlimited.pair"}};
    return SUFFIXES[desc->gunners > 1][desc->endless_bullet_time];
}

void trail_follow(Trail *trail, const State *state, const Level *level) {
    int spacing = (int)(CLOCK_A_SECOND * max_f(level->time_limit_seconds / RECORD_TRAIL_MAX, 1));
    while (trail->count < min_i(state->clock / spacing, RECORD_TRAIL_MAX))
        trail->scores[trail->count++] = state->score;
}

/* The file is the player's, and may hold any number. */
static int as_score(int64_t value) { return value < 0 ? 0 : value > MOST_SCORE ? MOST_SCORE : (int)value; }

static int score_at(const Record *best, int step) {
    return as_score(step < best->trail_count ? best->trail[step] : best->value);
}

int trail_lead(const Trail *trail, int score, const Record *best) {
    int last = trail->count - 1;
    return max_i(last >= 0 ? trail->scores[last] - score_at(best, last) : 0,
                 score - score_at(best, last + 1));
}

static RecordName medal_name(const LevelDesc *desc) {
    return record_name("medal.%d.%s.%s%s", desc->number, VEHICLE_NAMES[desc->vehicle],
                       DIFFICULTY_NAMES[desc->difficulty], desc->gunners > 1 ? ".pair" : "");
}

static RecordName best_name(const LevelDesc *desc) {
    char seed[24] = "";
    if (desc->random_path) snprintf(seed, sizeof seed, ".%" PRIu64, desc->seed);
    return record_name("best.%d.%s.%s%s%s", desc->number, VEHICLE_NAMES[desc->vehicle],
                       DIFFICULTY_NAMES[desc->difficulty], seed, career_suffix(desc));
}

static RecordName daily_name(int day, const LevelDesc *desc) {
    return record_name("daily.%d%s", day, career_suffix(desc));
}

static RecordName pick_name(const char *stem, int index) { return record_name("%s.%d", stem, index + 1); }

int career_reached(const Progress *progress) {
    return clamp_i(as_score(progress_get(progress, "reached", 1)), 1, LAST_LEVEL);
}

int career_reached_as_pair(const Progress *progress) {
    return clamp_i(as_score(progress_get(progress, "reached.pair", 1)), career_reached(progress), LAST_LEVEL);
}

Medal career_medal(const Progress *progress, const LevelDesc *desc) {
    return (Medal)min_i(as_score(progress_get(progress, medal_name(desc).text, MEDAL_NONE)), MEDAL_GOLD);
}

static Record best_of(const Progress *progress, RecordName name) {
    const Record *found = progress_find(progress, name.text);
    Record best = found ? *found : (Record){0};
    best.value = as_score(best.value);
    return best;
}

Record career_best(const Progress *progress, const LevelDesc *desc) {
    return best_of(progress, best_name(desc));
}

Record career_daily_best(const Progress *progress, int day, const LevelDesc *desc) {
    return best_of(progress, daily_name(day, desc));
}

bool career_keep_daily(Progress *progress, int day, const Level *level, const State *state,
                       const Trail *trail) {
    return state->score > 0 && progress_raise(progress, daily_name(day, &level->desc).text, state->score,
                                              trail->scores, trail->count);
}

void career_advance(Progress *progress, const LevelDesc *desc) {
    progress_raise(progress, desc->gunners > 1 ? "reached.pair" : "reached",
                   min_i(desc->number + 1, LAST_LEVEL), NULL, 0);
}

bool career_keep_win(Progress *progress, const Level *level, const State *state, const Trail *trail) {
    const LevelDesc *desc = &level->desc;
    if (!level->endless) progress_raise(progress, medal_name(desc).text, state_medal(state, level), NULL, 0);
    return progress_raise(progress, best_name(desc).text, state->score, trail->scores, trail->count);
}

/* Version 0.1.0 stored a pick as upgrade.N, by its place in this list, from 1. */
static const char *numbered_pick(const Progress *progress, int index) {
    static const char *const NAMES[] = {"twin",      "seeker", "piercer", "burst",     "overdrive",
                                        "capacitor", "stasis", "riposte", "deflector", "salvage"};
    int64_t number = progress_get(progress, pick_name("upgrade", index).text, 0);
    return number >= 1 && number <= COUNT_OF(NAMES) ? NAMES[number - 1] : "";
}

Upgrades career_upgrades(const Progress *progress, int level_number) {
    Upgrades upgrades = {0};
    /* An earlier pick may have been changed to a later one, which is then to be made again. */
    for (int i = 0; i < upgrades_due(level_number) && upgrades_count(&upgrades) == i; i++) {
        const char *name = progress_word(progress, pick_name("pick", i).text);
        int pick = text_find(UPGRADE_NAMES, name ? name : numbered_pick(progress, i));
        if (pick > UPGRADE_NONE) upgrades_add(&upgrades, (Upgrade)pick);
    }
    return upgrades;
}

void career_keep_pick(Progress *progress, int index, Upgrade upgrade) {
    progress_set_word(progress, pick_name("pick", index).text, UPGRADE_NAMES[upgrade]);
}
