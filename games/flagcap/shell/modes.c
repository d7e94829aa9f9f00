/* The ways to play: how each sets up its match, and what its end changes. */
#include "base/text.h"
#include "round/practice.h"
#include "round/tutorial.h"
#include "shell/prizes.h"
#include "shell/split.h"

#include <stdio.h>
#include <string.h>

static const char *const TUTORIAL_DONE = "tutorial.done", *const HAS_PLAYED = "match.played";

bool shell_player_is_new(const GameShell *shell) {
    const Progress *progress = shell->services->progress;
    return !progress_find(progress, TUTORIAL_DONE) && !progress_find(progress, HAS_PLAYED);
}

static const char *next_map(GameShell *shell) {
    if (shell->mode == MODE_CUP) return cup_next_rival(&shell->cup, shell->services->progress)->map;
    if (shell->mode == MODE_PRACTICE) return PRACTICE_MAP;
    if (shell->mode == MODE_LADDER) return ladder_next_rival(&shell->ladder, shell->services->progress)->map;
    return shell->mode == MODE_TUTORIAL ? TUTORIAL_MAP
                                        : settings_text(shell->services->settings, SETTING_MAP);
}

static bool load_map(GameShell *shell, Error *error) {
    const char *map = next_map(shell);
    if (shell->map[0] && strcmp(map, shell->map) == 0) return true;
    bool loaded =
        load_level(shell->services->data, map, shell->lighting.light_direction, &shell->level, error);
    text_copy(shell->map, sizeof shell->map, loaded ? map : "");
    return loaded;
}

/* A chosen map that is gone or broken gives way to the default for this run, unless --set has just asked for
 * it. */
static bool load_map_or_default(GameShell *shell, bool first, Error *error) {
    if (load_map(shell, error)) return true;
    Settings *settings = shell->services->settings;
    bool asked_for = first && settings->values[SETTING_MAP][LAYER_RUN][0];
    if (shell->mode != MODE_QUICK || asked_for || settings_choice(settings, SETTING_MAP) == 0) return false;
    warning("%s; playing " DEFAULT_MAP " instead", error->message);
    notice_show(shell->services->notice,
                "The map %.40s cannot be loaded, so " DEFAULT_MAP " is played instead",
                path_name(settings_text(settings, SETTING_MAP)));
    settings_choose(settings, SETTING_MAP, 0);
    return load_map(shell, error);
}

bool shell_open_map(GameShell *shell, const char *path, Error *error) {
    const Services *services = shell->services;
    shell->map[0] = '\0'; /* the file may have changed since it was last played */
    if (!load_level(services->data, path, shell->lighting.light_direction, &shell->level, error) ||
        !settings_set(services->settings, SETTING_MAP, LAYER_RUN, path, error))
        return false;
    shell->mode = MODE_QUICK;
    return true;
}

static void set_captures(const GameShell *shell, Round *round) {
    const int captures = options_captures(shell->services->settings, &shell->rules);
    if (captures < shell->rules.match.captures_to_win) ranking_bar(shell->services->ranking, "a short match");
    round->rules.match.captures_to_win = captures;
}

static void start(const GameShell *shell, Round *round, uint64_t seed) {
    const Settings *settings = shell->services->settings;
    RoundDesc desc = {&shell->level,
                      &shell->rules,
                      (int)settings_number(settings, SETTING_TEAM_SIZE),
                      seed,
                      options_skill(settings, SETTING_AUTOPILOT_SKILL),
                      options_skill(settings, SETTING_ALLY_SKILL),
                      options_skill(settings, SETTING_ENEMY_SKILL)};
    for (int i = 0; i < MAX_ACTORS; i++) {
        const int id = i == PLAYER                           ? SETTING_HERO
                       : actor_team(i) == actor_team(PLAYER) ? SETTING_ALLY_HEROES
                                                             : SETTING_ENEMY_HEROES;
        desc.loadouts[i].hero = options_hero(settings, id);
    }
    if (shell->mode == MODE_QUICK || shell->mode == MODE_PRACTICE)
        desc.loadouts[PLAYER] =
            prize_loadout(shell->services->progress, &shell->rules, desc.loadouts[PLAYER].hero);
    if (shell->services->party->count > 0) split_seat(shell->services->party, settings, &desc);
    if (shell->mode == MODE_CUP) {
        cup_seat(&shell->cup, &desc);
        text_copy(round->rival, sizeof round->rival, shell->cup.teams.rivals[shell->cup.rival].name);
    }
    if (shell->mode == MODE_TUTORIAL)
        tutorial_start(round, &shell->level, &shell->rules, seed);
    else if (shell->mode == MODE_PRACTICE)
        practice_start(round, &shell->level, &shell->rules, desc.loadouts[PLAYER], seed);
    else if (shell->mode == MODE_LADDER)
        ladder_start(round, &shell->ladder.rival, desc);
    else
        round_start(round, &desc);
    if (shell->mode == MODE_QUICK) set_captures(shell, round);
    text_copy(round->map, sizeof round->map, shell->map);
}

/* A match that was taken over from a replay has its own level, rules and teams. */
static void repeat_replay(const Round *last, Session *session) {
    if (match_is_tutorial(&last->match)) {
        tutorial_start(session->round, &last->level, &last->rules, session->seed);
    } else if (last->match.practice) {
        practice_start(session->round, &last->level, &last->rules, last->match.actors[PLAYER].loadout,
                       session->seed);
    } else {
        round_start_again(session->round, last, session->seed);
    }
    session->player = last->notes.person;
}

bool shell_set_up(GameShell *shell, RoundKind kind, const Round *last, Session *session, Error *error) {
    /* The first match has the run's seed, however long the title was up. */
    session->seed = kind == ROUND_DEMO ? ~session->seed + (uint64_t)shell->demos_played++
                                       : session->seed + (uint64_t)shell->matches_played++;
    if (kind == ROUND_AGAIN && !last->map[0]) {
        repeat_replay(last, session);
        return true;
    }
    if (kind == ROUND_FIRST) shell->mode = (Mode)settings_choice(shell->services->settings, SETTING_MODE);
    if (kind == ROUND_DEMO || kind == ROUND_SHARED) shell->mode = MODE_QUICK;
    if (!load_map_or_default(shell, !last, error)) return false;
    start(shell, session->round, session->seed);
    return true;
}

void shell_enter(GameShell *shell, const Session *session) {
    const Round *round = session->round;
    shell->mode = round->on_ladder                   ? MODE_LADDER
                  : round->rival[0]                  ? MODE_CUP
                  : match_is_tutorial(&round->match) ? MODE_TUTORIAL
                  : round->match.practice            ? MODE_PRACTICE
                                                     : MODE_QUICK;
    shell->verdict[0] = '\0';
    split_name(shell->services->party, session->round);
}

/* Returns whether it set a record. */
static bool finish_match(GameShell *shell, const Round *round, bool won, Standing standing) {
    Progress *progress = shell->services->progress;
    if (round->on_ladder) return ladder_finish_match(&shell->ladder, progress, won, standing);
    if (round->rival[0]) return cup_finish_match(&shell->cup, progress, &round->match, standing);
    return won && stars_keep_win(progress, round->map, &round->match, standing);
}

static void keep_result(GameShell *shell, const Round *round, bool won) {
    const Ranking *ranking = shell->services->ranking;
    const char *unranked = round->level.sun_moved ? "the sun is moved" : ranking_why_unranked(ranking);
    Standing standing = !unranked                      ? STANDING_RANKED
                        : ranking_only_slowed(ranking) ? STANDING_SLOWED
                                                       : STANDING_UNRANKED;
    if (finish_match(shell, round, won, standing))
        snprintf(shell->verdict, sizeof shell->verdict, "A new best%s",
                 standing == STANDING_SLOWED ? " (slowed)" : "");
    else if (won && unranked)
        snprintf(shell->verdict, sizeof shell->verdict, "No record: %s", unranked);
}

void shell_follow(GameShell *shell, const Session *session) {
    const Match *match = &session->round->match;
    Progress *progress = shell->services->progress;
    bool own = !shell->services->ranking->taken_over;
    split_name(shell->services->party, session->round);
    if (session->result == RESULT_RUNNING || shell->services->party->count > 0) return;
    if (match_is_tutorial(match)) {
        if (match->captures[0] > 0 && own) progress_set(progress, TUTORIAL_DONE, 1);
        return;
    }
    if (own) progress_set(progress, HAS_PLAYED, 1);
    keep_result(shell, session->round, session->result == RESULT_WON);
}

bool is_losing_to_rival(const Round *round) {
    const Match *match = &round->match;
    return round->rival[0] && match->phase != PHASE_OVER && match->captures[0] < match->captures[1];
}

void shell_leave(GameShell *shell, const Session *session) {
    if (is_losing_to_rival(session->round)) finish_match(shell, session->round, false, STANDING_UNRANKED);
}
