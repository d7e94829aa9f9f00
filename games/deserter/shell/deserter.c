
#include "shell/deserter.h"

#include "sim/daily.h"
#include "sim/way.h"

#include "shell/online.h"
#include "shell/pair.h"
#include "shell/presenter.h"

#include <inttypes.h>
#include <stdio.h>

static GameShell *create(const Services *services, Error *error) {
    GameShell *shell = ARENA_NEW(services->arena, GameShell, 1);
    shell->services = services;
    shell->pair = (PairChoice){MODE_GETAWAY, 1};
    shell->seed_for_all = services->seed_is_fixed;
    shell->seed = shell->seed_for_all ? services->seed
                                      : (uint64_t)progress_get(services->progress, "seed",
                                                               (int64_t)(services->seed % SHORT_SEEDS));
    return atlas_open(&shell->atlas, services->arena, services->data, error) ? shell : NULL;
}

static void prepare(const GameShell *shell, Round *round) { round->rules = shell->atlas.rules; }

static void report_standing(const GameShell *shell, const Round *round, Report *out) {
    const LevelDesc *desc = &round->level.desc;
    const char *unranked = ranking_why_unranked(shell->services->ranking);
    char seed[24], upgrades[256] = "";
    snprintf(seed, sizeof seed, "%" PRIu64, desc->seed);
    for (int i = 0, used = 0; i < upgrades_count(&desc->upgrades); i++)
        used += snprintf(upgrades + used, sizeof upgrades - (size_t)used, "%s%s", i > 0 ? " " : "",
                         UPGRADE_NAMES[desc->upgrades.picks[i]]);
    report_text(out, "route_seed", seed);
    report_text(out, "upgrades", upgrades);
    report_text(out, "medal", MEDAL_NAMES[state_medal(&round->state, &round->level)]);
    report_int(out, "best", (int)shell->best.value);
    report_int(out, "lead", shell_lead(shell, &round->state));
    report_text(out, "unranked", unranked ? unranked : "");
    if (shell->playing.outing != OUTING_DAILY) return;
    report_text(out, "daily", daily_write_day(shell->playing.day).text);
    if (round->state.outcome != OUTCOME_RUNNING)
        report_text(out, "share", shell_share_line(shell, round).text);
}

static void report_gunners(const Round *round, Report *out) {
    Report *list = report_list(out, "gunners");
    for (int i = 0; i < level_gunners(&round->level); i++) {
        const Sitter *sitter = &round->notes.sitters[i];
        Report *gunner = report_object(list, NULL);
        report_text(gunner, "name", sitter->name);
        report_int(gunner, "score", round->state.gunners[i].score);
        report_int(gunner, "kills", round->state.gunners[i].kills);
    }
}

static void report(const GameShell *shell, const Presenter *presenter, Report *out) {
    const Round *round = presenter->session->round;
    const Level *level = &round->level;
    const State *state = &round->state;
    Vec3 eye = state_eye(state, level);
    report_int(out, "level", level->desc.number);
    report_int(out, "quota", state_quota(state, level));
    report_int(out, "kills", state->kills);
    report_float(out, "time_limit", level->time_limit_seconds);
    report_float(out, "time_left", state_seconds_left(state, level));
    report_float(out, "speed", way_speed_mps(state, level));
    report_int(out, "score", state->score);
    report_int(out, "shots", state->shots_fired);
    report_int(out, "shots_stopped_by_ground", state->shots_stopped_by_ground);
    report_int(out, "missiles", state->missiles_fired);
    report_int(out, "dodges", state->dodges);
    report_vec3(out, "position", eye);
    report_float(out, "ground_height", region_ground(level->region, v3_xz(eye)).y);
    report_vec3(out, "aim",
                direction_from_angles(look_gunner(&presenter->look, state)->aim_yaw,
                                      look_gunner(&presenter->look, state)->aim_pitch));
    report_standing(shell, round, out);
    report_gunners(round, out);
    getaway_report(shell, round, out);
    report_text(out, "advice", presenter->coach.advice.text);
    bool debug = presenter->look.debug && presenter->viewer->role != VIEWER_SPECTATOR;
    report_bool(out, "debug", debug);
    if (debug) report_vec3(out, "debug_position", presenter->look.free.position);
}

static const Theme THEME = {"Play",
                            {{1, 0.96f, 0.87f, 1}},
                            {{0.80f, 0.78f, 0.73f, 1}},
                            {{1, 0.70f, 0.22f, 1}},
                            {{0.05f, 0.07f, 0.10f, 0.86f}},
                            {{0.33f, 0.93f, 0.88f, 1}},
                            TRIM_MACHINED};

const Game DESERTER = {
    .name = "deserter",
    .title = "Deserter",
    .about = "A desert shooter on rails: destroy the quota of enemies before the clock runs out.",
    .theme = &THEME,
    .settings = DESERTER_SETTINGS,
    .setting_count = COUNT_OF(DESERTER_SETTINGS),
    .actions = DESERTER_ACTIONS,
    .action_count = COUNT_OF(DESERTER_ACTIONS),
    .retry_action = ACTION_RETRY,
    .opening_seconds = WORMHOLE_SECONDS,
    .constrain_settings = options_constrain,

    .benchmark = {{"mode=arcade", "level=3", "vehicle=ground", "difficulty=normal", "autopilot_skill=normal"},
                  .from_second = 30},
    .sim = &DESERTER_SIM,
    .presenter = &DESERTER_PRESENTER,
    .ranks_together = true,
    .joining = &DESERTER_JOINING,
    .online_look = &DESERTER_ONLINE_LOOK,
    .organise = shell_organise,
    .create = create,
    .prepare = prepare,
    .set_up = shell_set_up,
    .is_modded = shell_is_modded,
    .enter = shell_enter,
    .leave = getaway_leave,
    .follow = shell_follow,
    .passage = getaway_passage,
    .list_menu = menus_list,
    .report = report,
};
