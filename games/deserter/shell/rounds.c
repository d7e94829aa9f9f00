/* Which level begins, on which route and with which upgrades; and what is kept of it when it is won. */
#include "shell/shell.h"

#include "os/clock.h"
#include "shell/pair.h"
#include "sim/daily.h"

#include <stdio.h>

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

Order shell_daily(const GameShell *shell) {
    int day = daily_read_day(settings_text(shell->services->settings, SETTING_DAILY_DATE));
    if (day == 0) day = daily_day_at(clock_date());
    const LevelDesc desc = daily_level(day, shell->atlas.campaign);
    return (Order){ROUND_CHOSEN, desc.number, desc.upgrades, OUTING_DAILY, day};
}

int order_upgrades_due(const Order *order) {
    return order->outing == OUTING_RUN        ? min_i(order->number - 1, MAX_UPGRADES)
           : order->outing == OUTING_PRACTICE ? 0
                                              : upgrades_due(order->number);
}

/* It starts where the player has got to, so that continuing finds its region loaded, and spoils no later one.
 */
static int demo_level(const GameShell *shell, const Round *last) {
    int furthest = min_i(career_reached(shell->services->progress), shell->atlas.campaign->story_count);
    return !last || last->state.outcome == OUTCOME_RUNNING
               ? furthest
               : last->level.desc.number % max_i(furthest, DEMO_LEVELS) + 1;
}

/* What --play starts. */
static Order order_by_mode(GameShell *shell) {
    const Settings *settings = shell->services->settings;
    const Mode mode = (Mode)settings_choice(settings, SETTING_MODE);
    const char *stage = settings_text(settings, SETTING_STAGE);
    if (mode != MODE_GETAWAY && stage[0]) warning("stage = %s counts only with mode = getaway", stage);
    if (mode != MODE_GETAWAY) return mode == MODE_DAILY ? shell_daily(shell) : shell_first(shell);
    const Order run = getaway_new_run(shell, ROUND_FIRST);
    if (!stage[0]) return run;
    const LevelDesc alone = roadmap_alone(getaway_roadmap(shell), stage, run.attempt.run.from);
    return getaway_practice(&alone, ROUND_FIRST);
}

static Order order_again(const GameShell *shell, const LevelDesc *last) {
    switch (shell->playing.outing) {
    case OUTING_RUN: return getaway_going_back(shell, shell->playing, ROUND_AGAIN);
    case OUTING_PRACTICE: return getaway_practice(last, ROUND_AGAIN);
    case OUTING_DAILY: return shell->playing;
    default: return (Order){ROUND_AGAIN, last->number, last->upgrades};
    }
}

static Order order_for(GameShell *shell, RoundKind kind, const Round *last) {
    switch (kind) {
    case ROUND_DEMO:
        return (Order){kind, demo_level(shell, last), upgrades_standard(demo_level(shell, last))};
    case ROUND_FIRST: return order_by_mode(shell);
    case ROUND_AGAIN:
        return shell->order.kind == ROUND_AGAIN ? shell->order : order_again(shell, &last->level.desc);
    default: return shell->order;
    }
}

static LevelDesc describe_order(const GameShell *shell, Order *order) {
    if (order->outing == OUTING_DAILY) return daily_level(order->day, shell->atlas.campaign);
    Run *run = &order->attempt.run;
    LevelDesc desc = order->outing == OUTING_ARCADE ? shell_describe(shell, order->number) : run->from;
    desc.upgrades = order->upgrades;
    if (order->outing == OUTING_ARCADE) return desc;
    run->from = desc;
    if (order->outing == OUTING_RUN) run_pick_standard(run);
    return run->from;
}

/* The demo follows the player's progress, vehicle and seed, and none of those may keep the title away. */
static bool load_plain_demo(GameShell *shell, Level *level, Error *error) {
    Error cause = *error;
    LevelDesc plain = {.number = 1, .vehicle = VEHICLE_GROUND, .difficulty = DIFFICULTY_NORMAL};
    if (!atlas_level(&shell->atlas, &plain, level, error)) return false;
    notice_warn(shell->services->notice, cause.message);
    return true;
}

/* If there is no such stage at all, says which there are. */
static bool refuse(const GameShell *shell, const LevelDesc *desc, Error *error) {
    Arena arena = {0};
    const FolderListing all =
        data_list(shell->services->data, &arena, "stages", ".stage", DATA_MODS_AND_SHIPPED);
    char names[512];
    if (desc->stage[0] && all.count > 0 && text_find(all.names, desc->stage) < 0)
        error_format(error, "there is no stages/%s.stage; a stage can be %s", desc->stage,
                     text_list(names, sizeof names, all.names));
    arena_release(&arena);
    return false;
}

bool shell_set_up(GameShell *shell, RoundKind kind, const Round *last, Session *session, Error *error) {
    Order order = order_for(shell, kind, last);
    LevelDesc desc = describe_order(shell, &order);
    if (shell->services->party->count > 1) desc.gunners = order.attempt.run.from.gunners = MAX_GUNNERS;
    shell->order.kind = ROUND_DEMO; /* it is spent */
    Level level;
    if (!atlas_level(&shell->atlas, &desc, &level, error) &&
        !(kind == ROUND_DEMO && load_plain_demo(shell, &level, error)))
        return refuse(shell, &desc, error);
    round_start(session->round, &level);
    pair_seat(shell, session->round);
    shell->playing = order;
    shell->ordered = true;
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
        bool own_seed =
            level_is_stage(&round->level) ? desc.seed != shell->atlas.campaign->seed : has_own_routes(shell);
        bool hosted = desc.news_ticks > 0; /* and so on a route of the host's choosing */
        if (!hosted && shell->playing.outing == OUTING_DAILY)
            desc.number = daily_level(shell->playing.day, atlas->campaign).number;
        else if (!hosted && !own_seed)
            desc.seed = atlas->campaign->seed;
        alike = atlas_level(atlas, &desc, &level, &error) && levels_play_alike(&level, &round->level);
    }
    arena_release(&arena);
    return !alike;
}

void shell_enter(GameShell *shell, const Session *session) {
    const Services *services = shell->services;
    const Level *level = &session->round->level;
    Order *playing = &shell->playing;
    shell->followed_ticks = shell->unmanned_ticks = 0;
    if (session_is_remote(session))
        *playing = pair_order_online(shell, session);
    else if (!shell->ordered)
        *playing = level_is_stage(level) ? getaway_practice(&level->desc, ROUND_CHOSEN) : (Order){0};
    shell->ordered = shell->best_beaten = false;
    shell->trail.count = 0;
    shell->card = (RunCard){0};
    if (level_is_stage(level))
        getaway_enter(shell, session);
    else if (playing->outing == OUTING_DAILY)
        shell->best = career_daily_best(services->progress, playing->day, &level->desc);
    else
        shell->best = career_best(services->progress, &level->desc);
    if (playing->day > daily_day_at(clock_date())) ranking_bar(services->ranking, "a day to come");
}

void shell_follow(GameShell *shell, const Session *session) {
    const Services *services = shell->services;
    const Round *round = session->round;
    const bool first_tick = shell->followed_ticks == 0 && session->ticks > 0;
    pair_follow(shell, session);
    bool ranked = !ranking_why_unranked(services->ranking);
    if (level_is_stage(&round->level)) {
        getaway_follow(shell, session, first_tick);
        return;
    }
    trail_follow(&shell->trail, &round->state, &round->level);
    if (shell->playing.outing == OUTING_DAILY) {
        if (ranked && session->result != RESULT_RUNNING)
            shell->best_beaten = career_keep_daily(services->progress, shell->playing.day, &round->level,
                                                   &round->state, &shell->trail);
    } else if (session->result == RESULT_WON) {
        if (ranking_may_advance(services->ranking)) career_advance(services->progress, &round->level.desc);
        if (ranked)
            shell->best_beaten =
                career_keep_win(services->progress, &round->level, &round->state, &shell->trail);
    }
}

int shell_lead(const GameShell *shell, const State *state) {
    Passing lead = {0};
    if (shell->playing.outing >= OUTING_RUN)
        return run_card_lead(&shell->card, state, &lead) ? lead.score : 0;
    return shell->best.value > 0 ? trail_lead(&shell->trail, state->score, &shell->best) : 0;
}

Sentence shell_share_line(const GameShell *shell, const Round *round) {
    const State *state = &round->state;
    const Level *level = &round->level;
    const char *unranked = ranking_why_unranked(shell->services->ranking);
    char how[40];
    if (state->outcome == OUTCOME_WON)
        snprintf(how, sizeof how, "%s, %.1f s left", MEDAL_NAMES[state_medal(state, level)],
                 state_seconds_left(state, level));
    else
        snprintf(how, sizeof how, "%d short", level->quota - state->kills);
    char line[2 * SENTENCE_SIZE];
    snprintf(line, sizeof line, "Deserter daily %s%s: %s points, %s, %d %s taken%s%s%s",
             daily_write_day(shell->playing.day).text, level_gunners(level) > 1 ? ", as a pair" : "",
             words_of_number(state->score).text, how, state->hits_taken,
             state->hits_taken == 1 ? "hit" : "hits", unranked ? " (" : "", unranked ? unranked : "",
             unranked ? ")" : "");
    Sentence sentence;
    text_copy(sentence.text, sizeof sentence.text, line);
    return sentence;
}
