/* Plays a level's encounters. Each comes at its distance along the route, or sooner if the player has had
 * nothing to shoot at for a moment: so the quick are never kept waiting, and win time by being quick. */
#include "sim/tick.h"

enum { TICKS_BETWEEN_LOOKS = 12, MUCH_WANTING = 12 };
static const float HINT_SECONDS = 6;
static const float BEFORE_BOSS_SECONDS = 0.4f, BOSS_ENTRANCE_SECONDS = 2.7f, BOSS_LULL_FACTOR = 1.5f;

static bool has_something_to_shoot(const Tick *tick) {
    Targets targets;
    targets_list(&targets, tick->state, tick->level);
    for (const Target *target = targets.items; target < targets.items + targets.count; target++)
        if (target->vulnerable && target_on_radar(target, tick->eye, tick->rules) &&
            state_in_sight(tick->state, tick->level, tick->eye, target->shape.centre))
            return true;
    return false;
}

static void watch_for_quiet(const Tick *tick) {
    State *state = tick->state;
    bool looks = state->ticks % TICKS_BETWEEN_LOOKS == 0;
    if (looks && has_something_to_shoot(tick))
        state->quiet_clock = 0;
    else
        state->quiet_clock += tick->clock;
    state->longest_quiet_clock = max_i(state->longest_quiet_clock, state->quiet_clock);
}

static int first_of_act(const Story *story, Act act) {
    int first = 0;
    while (first < story->encounter_count && story->encounters[first].act < act) first++;
    return first;
}

void script_bring_on(const Tick *tick, const Encounter *encounter) {
    if (encounter->boss != BOSS_NONE)
        boss_arrive(tick, encounter->boss);
    else if (machine_chases(encounter->machine))
        chase_bring_on(tick, encounter);
    else if (machine_flies(encounter->machine))
        skimmers_bring_on(tick, encounter);
    else if (encounter->machine != MACHINE_NONE)
        placing_bring_on(tick, encounter);
}

static void begin(const Tick *tick, const Encounter *encounter) {
    State *state = tick->state;
    if (encounter->act > state->act) {
        state->act = encounter->act;
        tick_emit(tick, (Event){EVENT_ACT, tick->eye, .count = (int)state->act});
    }
    if (encounter->hint > 0) {
        state->hint = encounter->hint;
        state->hint_clock = clock_from_seconds(HINT_SECONDS);
    }
    script_bring_on(tick, encounter);
}

/* Its entrance and its warnings are part of its fight, and nothing is hurried on to upstage them. */
static bool boss_holds_the_stage(const Boss *boss) {
    for (int i = 0; i < MAX_BOSS_PARTS; i++)
        if (boss->parts[i].weapon.warning > 0) return true;
    return boss_is_present(boss) && boss->age_seconds < BOSS_ENTRANCE_SECONDS;
}

static bool is_due(const Tick *tick, const Encounter *encounter) {
    const State *state = tick->state;
    float since_m = state->distance_m - state->last_encounter_m,
          lull_seconds = tick->rules->levels.lull_seconds;
    if (since_m >= encounter->after_m) return true;
    if (encounter->boss != BOSS_NONE) return state->quiet_clock >= clock_from_seconds(BEFORE_BOSS_SECONDS);
    if (boss_holds_the_stage(&state->boss)) return false;
    if (boss_is_present(&state->boss)) lull_seconds *= BOSS_LULL_FACTOR;
    return state->quiet_clock >= clock_from_seconds(lull_seconds) &&
           since_m >= tick->level->speed_mps * lull_seconds;
}

/* A boss comes when the rest of the quota is met, so that its fall always ends the level. Until then the
 * breather comes round again, or the ambush if much is wanting. */
static int next_before_boss(const State *state, const Level *level) {
    const Story *story = &level->story;
    int wanting = level->quota - state_kept_for_boss(state, level) - state->kills;
    int breather = first_of_act(story, ACT_BREATHER), set_piece = first_of_act(story, ACT_SET_PIECE);
    if (wanting <= 0) return max_i(state->next_encounter, set_piece);
    if (state->next_encounter < set_piece) return state->next_encounter;
    if (wanting < MUCH_WANTING && breather < set_piece) return breather;
    return first_of_act(story, ACT_AMBUSH) < set_piece ? first_of_act(story, ACT_AMBUSH) : 0;
}

/* NULL if the level has no more. */
static const Encounter *next_encounter(State *state, const Level *level) {
    const Story *story = &level->story;
    if (level->boss != BOSS_NONE && state->boss.phase == BOSS_AWAITED)
        state->next_encounter = next_before_boss(state, level);
    if (state->next_encounter >= story->encounter_count)
        state->next_encounter = first_of_act(story, ACT_RESERVES);
    return state->next_encounter < story->encounter_count ? &story->encounters[state->next_encounter] : NULL;
}

void script_step(const Tick *tick) {
    State *state = tick->state;
    watch_for_quiet(tick);
    count_down(tick, &state->hint_clock);
    if (level_is_stage(tick->level)) return; /* whose cues bring its encounters on */
    for (int begun = 0; begun < tick->level->story.encounter_count; begun++) {
        const Encounter *encounter = next_encounter(state, tick->level);
        if (!encounter || !is_due(tick, encounter)) return;
        state->next_encounter++;
        state->last_encounter_m = state->distance_m;
        begin(tick, encounter);
    }
}

const char *state_hint(const State *state, const Level *level) {
    return state->hint > 0 && state->hint_clock > 0 ? level->story.hints[state->hint - 1].text : NULL;
}
