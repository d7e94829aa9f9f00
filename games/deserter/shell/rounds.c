/* Which level begins, on which route and with which upgrades; and what is kept of it when it is won. */
#include "shell/shell.h"

#include "base/text.h"

enum { DEMO_LEVELS = 4 };

/* The campaign has its own seed, so that scores compare. The aircraft's random_path is forced, not asked for.
 */
static bool has_own_routes(const GameShell *shell) {
    const Settings *settings = shell->services->settings;
    bool asked_for =
        settings_on(settings, SETTING_RANDOM_PATH) && !settings->values[SETTING_RANDOM_PATH][LAYER_FORCED][0];
    return asked_for || shell->seed_for_all;
}

LevelDesc shell_describe(const GameShell *shell, int number) {
    const Settings *settings = shell->services->settings;
    return (LevelDesc){
        .number = number,
        .vehicle = (Vehicle)settings_choice(settings, SETTING_VEHICLE),
        .random_path = settings_on(settings, SETTING_RANDOM_PATH),
        .endless_bullet_time = settings_choice(settings, SETTING_BULLET_TIME) == 1,
        .seed = has_own_routes(shell) ? shell->seed : shell->atlas.campaign->seed,
        .difficulty = (Difficulty)settings_choice(settings, SETTING_DIFFICULTY),
        .upgrades = upgrades_standard(number),
    };
}

Order shell_first(const GameShell *shell) {
    const Services *services = shell->services;
    int number = (int)settings_number(services->settings, SETTING_LEVEL);
    if (services->standard_start || number > 1)
        return (Order){ROUND_CHOSEN, number, upgrades_standard(number)};
    number = career_reached(services->progress);
    return (Order){ROUND_CHOSEN, number, career_upgrades(services->progress, number)};
}

Order shell_next(const GameShell *shell, const LevelDesc *desc) {
    int number = min_i(desc->number + 1, LAST_LEVEL);
    return (Order){ROUND_NEXT, number,
                   shell->services->unattended ? upgrades_standard(number) : desc->upgrades};
}

/* It starts where the player has got to, so that continuing finds its region loaded, and spoils no later one.
 */
static int demo_level(const GameShell *shell, const Round *last) {
    int furthest = min_i(career_reached(shell->services->progress), shell->atlas.campaign->story_count);
    return !last || last->state.outcome == OUTCOME_RUNNING
               ? furthest
               : last->level.desc.number % max_i(furthest, DEMO_LEVELS) + 1;
}

static Order order_for(const GameShell *shell, RoundKind kind, const Round *last) {
    switch (kind) {
    case ROUND_DEMO:
        return (Order){kind, demo_level(shell, last), upgrades_standard(demo_level(shell, last))};
    case ROUND_FIRST: return shell_first(shell);
    case ROUND_AGAIN: return (Order){kind, last->level.desc.number, last->level.desc.upgrades};
    default: return shell->order;
    }
}

/* The demo follows the player's progress, vehicle and seed, and none of those may keep the title away. */
static bool load_plain_demo(GameShell *shell, Level *level, Error *error) {
    Error cause = *error;
    LevelDesc plain = {.number = 1, .vehicle = VEHICLE_GROUND, .difficulty = DIFFICULTY_NORMAL};
    if (!atlas_level(&shell->atlas, &plain, level, error)) return false;
    notice_warn(shell->services->notice, cause.message);
    return true;
}

bool shell_set_up(GameShell *shell, RoundKind kind, const Round *last, Session *session, Error *error) {
    Order order = order_for(shell, kind, last);
    LevelDesc desc = shell_describe(shell, order.number);
    desc.upgrades = order.upgrades;
    const Settings *settings = shell->services->settings;
    if (kind == ROUND_FIRST && settings_choice(settings, SETTING_MODE) == MODE_GETAWAY) {
        const char *stage = settings_text(settings, SETTING_STAGE);
        desc.number = 1;
        desc.upgrades = (Upgrades){0};
        text_copy(desc.stage, sizeof desc.stage, *stage ? stage : shell->atlas.rules.getaway.first_stage);
    }
    if (kind == ROUND_AGAIN && level_is_stage(&last->level)) desc = last->level.desc;
    Level level;
    if (!atlas_level(&shell->atlas, &desc, &level, error) &&
        !(kind == ROUND_DEMO && load_plain_demo(shell, &level, error)))
        return false;
    round_start(session->round, &level);
    return true;
}

bool shell_is_modded(const GameShell *shell, const Round *round, const DataPath *shipped) {
    Arena arena = {0};
    Atlas *atlas = ARENA_NEW(&arena, Atlas, 1);
    Level level;
    Error error;
    bool alike = atlas_open(atlas, &arena, shipped, &error);
    if (alike) {
        LevelDesc desc = round->level.desc;
        if (!has_own_routes(shell)) desc.seed = atlas->campaign->seed;
        alike = atlas_level(atlas, &desc, &level, &error) && levels_play_alike(&level, &round->level);
    }
    arena_release(&arena);
    return !alike;
}

void shell_enter(GameShell *shell, const Session *session) {
    shell->best = career_best(shell->services->progress, &session->round->level.desc);
    shell->best_beaten = false;
    shell->trail.count = 0;
}

void shell_follow(GameShell *shell, const Session *session) {
    const Services *services = shell->services;
    const Round *round = session->round;
    trail_follow(&shell->trail, &round->state, &round->level);
    if (session->result != RESULT_WON || level_is_stage(&round->level)) return;
    if (ranking_may_advance(services->ranking)) career_advance(services->progress, &round->level.desc);
    if (!ranking_why_unranked(services->ranking))
        shell->best_beaten = career_keep_win(services->progress, &round->level, &round->state, &shell->trail);
}
