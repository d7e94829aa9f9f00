#include "bot/team_view.h"

static KnownFlag known_flag(const Match *match, int flag_team, int team) {
    const Flag *flag = &match->flags[flag_team];
    if (flag->state != FLAG_CARRIED) return (KnownFlag){flag->state, v3_plan(flag->position), NOBODY};
    Vec3 position = flag_team == team ? match->sightings[flag->carrier].position : flag->position;
    return (KnownFlag){FLAG_CARRIED, v3_plan(position), flag->carrier / TEAM_COUNT};
}

static void take_threats(TeamView *view, const Match *match) {
    view->threat_count = 0;
    for (const Fireball *it = match->fireballs; it < match->fireballs + MAX_FIREBALLS; it++) {
        if (it->seen_ticks == 0 || actor_team(it->owner) == view->team) continue;
        float seconds = it->range_left_m / view->rules->fireball.speed_m_per_s;
        view->threats[view->threat_count++] =
            (Threat){SPELL_FIREBALL, it->id, it->position, it->direction, seconds, it->seen_ticks};
    }
    for (const Meteor *it = match->meteors; it < match->meteors + MAX_METEORS; it++) {
        if (it->seen_ticks == 0 || actor_team(it->owner) == view->team) continue;
        view->threats[view->threat_count++] = (Threat){
            SPELL_METEOR, it->id, it->position, v2(0, 0), ticks_to_seconds(it->impact_ticks), it->seen_ticks};
    }
}

void team_view_take(TeamView *view, const Match *match, const Level *level, const Rules *rules, int team) {
    view->level = level;
    view->rules = rules;
    view->team = team;
    view->team_size = match->actor_count / TEAM_COUNT;
    view->tick = match->tick;
    view->phase = match->phase;
    for (int slot = 0; slot < view->team_size; slot++) {
        int foe = slot * TEAM_COUNT + other_team(team);
        view->friends[slot] = match->actors[slot * TEAM_COUNT + team];
        view->foes[slot] = (Foe){actor_alive(&match->actors[foe]), match->sightings[foe]};
    }
    view->ours = known_flag(match, team, team);
    view->theirs = known_flag(match, other_team(team), team);
    view->home = v3_plan(level->stands[team]);
    view->away = v3_plan(level->stands[other_team(team)]);
    take_threats(view, match);
}

bool foe_known(const TeamView *view, int slot, float seconds) {
    const Foe *foe = &view->foes[slot];
    return foe->alive && foe->seen.tick >= 0 && view->tick - foe->seen.tick <= seconds * TICKS_PER_SECOND;
}

float distance_by_crossing_m(const Level *level, Vec2 from, Vec2 to, int crossing) {
    return v2_distance(from, level->crossings[crossing].centre) +
           v2_distance(level->crossings[crossing].centre, to);
}

float travel_distance_m(const Level *level, Vec2 from, Vec2 to) {
    if (level_half(from) == level_half(to)) return v2_distance(from, to);
    float best_m = INFINITY;
    for (int i = 0; i < level->crossing_count; i++)
        best_m = min_f(best_m, distance_by_crossing_m(level, from, to, i));
    return best_m;
}
