#include "shell/flagcap.h"

#include "shell/online.h"
#include "shell/presenter.h"
#include "shell/split.h"
#include "view/art.h"

static GameShell *create(const Services *services, Error *error) {
    GameShell *shell = ARENA_NEW(services->arena, GameShell, 1);
    shell->services = services;
    if (!load_rules(services->data, &shell->rules, &shell->catalogue, error) ||
        !lighting_load(services->data, &shell->lighting, error) ||
        !load_cup(services->data, &shell->rules, &shell->cup.teams, error))
        return NULL;
    options_offer_heroes(services->settings, services->arena, (Roster){&shell->rules, &shell->catalogue});
    shell->cup.rules = &shell->rules;
    cup_recall(&shell->cup, services->progress);
    shell->ladder = (LadderState){&shell->rules, random_scramble(services->lasting_seed)};
    ladder_recall(&shell->ladder, services->progress);
    return shell;
}

static void destroy(GameShell *shell) { arena_release(&shell->maps.arena); }

static void prepare(const GameShell *shell, Round *round) { round->rules = shell->rules; }

static void report_casts(Report *out, const int *casts) {
    static const char *const KEYS[SPELL_SLOTS] = {"q", "w", "e", "r"};
    for (int slot = 0; slot < SPELL_SLOTS; slot++) report_int(out, KEYS[slot], casts[slot]);
}

static void report_heroes(Report *out, const Round *round, int player) {
    const int count = round->match.actor_count, firsts[] = {player, other_team(actor_team(player))};
    for (int team = 0; team < TEAM_COUNT; team++) {
        Report *list = report_list(out, NULL);
        for (int i = 0; i < count; i += TEAM_COUNT)
            report_text(list, NULL,
                        actor_hero(&round->match.actors[(firsts[team] + i) % count], &round->rules)->name);
    }
}

static void report_ladder(const LadderState *ladder, Report *out) {
    const Rating *rating = &ladder->climb.rating;
    report_int(out, "rating", rating->points);
    report_text(out, "rank", RANKS[rank_at(rating->points)].name);
    report_int(out, "wins", ladder->climb.wins);
    report_int(out, "losses", rating->played - ladder->climb.wins);
    report_int(out, "best", ladder->best);
    report_bool(out, "best_is_slowed", ladder->best_is_slowed);
    report_text(out, "next_rival", ladder->next.team.name);
}

static void report_standing(const GameShell *shell, const Round *round, int player, Report *out) {
    const CupState *cup = &shell->cup;
    report_text(out, "mode", shell->services->settings->info[SETTING_MODE]->choices[shell->mode]);
    report_int(out, "lesson", round->match.lesson);
    report_text(out, "verdict", shell->verdict);
    Report *variants = report_list(out, "variants");
    for (Slot slot = 0; slot < SPELL_SLOTS; slot++) {
        const Ability *ability = actor_ability(&round->match.actors[player], &round->rules, slot);
        report_text(variants, NULL, ability->replaces ? ability->name : "none");
    }
    Report *standing = report_object(out, "cup");
    report_int(standing, "beaten", cup->run.beaten);
    report_int(standing, "losses", cup->run.losses);
    report_int(standing, "most_beaten", cup->most_beaten);
    report_int(standing, "trophies", cup->trophies);
    report_int(standing, "slowed_trophies", cup->slowed_trophies);
    report_bool(standing, "slowed", cup->run.slowed);
    report_ladder(&shell->ladder, report_object(out, "ladder"));
    report_int(out, "stars", stars_earned(shell->services->progress, round->map));
    report_int(out, "slowed_stars", stars_slowed(shell->services->progress, round->map));
}

static void report(const GameShell *shell, const Presenter *presenter, Report *out) {
    RoundReport figures = round_report_for(presenter->session->round, presenter->session->player);
    report_ints(out, "captures", figures.captures, TEAM_COUNT);
    report_ints(out, "kills", figures.kills, TEAM_COUNT);
    report_ints(out, "returns", figures.returns, TEAM_COUNT);
    report_ints(out, "throws", figures.throws, TEAM_COUNT);
    report_ints(out, "catches", figures.catches, TEAM_COUNT);
    report_ints(out, "interceptions", figures.interceptions, TEAM_COUNT);
    report_heroes(report_list(out, "heroes"), presenter->session->round, presenter->session->player);
    Report *maps = report_list(out, "maps");
    for (const char *const *map = SHIPPED_MAPS; *map; map++) report_text(maps, NULL, *map);
    report_casts(report_object(out, "casts"), figures.casts);
    report_casts(report_object(out, "player_casts"), figures.player_casts);
    report_vec3(out, "position", figures.position);
    report_float(out, "longest_stall_seconds", figures.longest_stall_seconds);
    report_standing(shell, presenter->session->round, presenter->viewer->player, out);
}

const Game FLAGCAP = {
    .name = "flagcap",
    .title = "Flagcap",
    .about = "Capture the flag between two teams of heroes.",
    .theme = &FLAGCAP_THEME,
    .settings = GAME_SETTINGS,
    .setting_count = GAME_SETTING_COUNT,
    .actions = GAME_ACTIONS,
    .action_count = ACTION_END,
    .scheme_setting = SETTING_CONTROLS,
    .demo_head_start_ticks = 4 * TICKS_PER_SECOND,
    .f4_steps_all_modes = true,
    .prints_frame_time = true,

    .benchmark = {{"mode=quick", "map=courtyard", "team_size=3", "autopilot_skill=normal",
                   "ally_skill=normal", "enemy_skill=normal"},
                  .from_second = 10},
    .sim = &FLAGCAP_SIM,
    .presenter = &FLAGCAP_PRESENTER,
    .joining = &FLAGCAP_JOINING,
    .online_look = &FLAGCAP_ONLINE_LOOK,
    .create = create,
    .destroy = destroy,
    .prepare = prepare,
    .set_up = shell_set_up,
    .round_ending = ".map",
    .open_round = shell_open_map,
    .organise = shell_organise,
    .is_modded = shell_is_modded,
    .enter = shell_enter,
    .leave = shell_leave,
    .follow = shell_follow,
    .list_menu = menus_list,
    .report = report,
};
