/* Getting out of the way of spells, or sending them back. */
#include "bot/mind.h"

/* A fireball that will pass within this much of touching is treated as a hit. */
static const float MARGIN_M = 0.3f;
static const float SIDESTEP_M = 1.5f;
/* A bot that saw the wind-up is ready for the fireball this much sooner. */
static const float FOREWARNING = 0.5f;

static int dash(const Mind *mind, Vec2 direction) {
    mind->bot->aim = v2_step(mind->place, direction, mind->view->rules->dash.distance_m);
    return BUTTON_SPELL(SPELL_DASH);
}

static void start_dodge(const Mind *mind, Vec2 direction, float seconds) {
    mind->bot->dodge = direction;
    mind->bot->dodge_tick = mind->view->tick + ticks_from_seconds(seconds) + 1;
}

/* A bot gets one chance at each fireball. */
static bool is_news(Bot *bot, int id) {
    for (int i = 0; i < COUNT_OF(bot->judged_threats); i++)
        if (bot->judged_threats[i] == id) return false;
    for (int i = COUNT_OF(bot->judged_threats) - 1; i > 0; i--)
        bot->judged_threats[i] = bot->judged_threats[i - 1];
    bot->judged_threats[0] = id;
    return true;
}

static int evade_fireball(const Mind *mind, const Threat *threat, Vec2 move) {
    Bot *bot = mind->bot;
    const Rules *rules = mind->view->rules;
    Vec2 offset = v2_sub(mind->place, v3_plan(threat->position));
    Vec2 closing = v2_sub(v2_scale(threat->direction, rules->fireball.speed_m_per_s), mind->self->velocity);
    float seconds = v2_dot(offset, closing) / max_f(v2_dot(closing, closing), 1);
    Vec2 miss = v2_step(offset, closing, -seconds);
    if (seconds <= 0 || seconds > threat->seconds_left) return 0;
    if (v2_length(miss) > ACTOR_RADIUS_M + rules->fireball.radius_m + MARGIN_M) return 0;
    bool news = is_news(bot, threat->id), can_dash = actor_spell_ready(mind->self, SPELL_DASH);
    if (news && can_dash && seconds > spell_wind_up_seconds(rules, SPELL_DASH) &&
        random_chance(&bot->random, mind->talents->reflect_chance))
        bot->awaited_threat = threat->id;
    if (bot->awaited_threat == threat->id) {
        if (!can_dash || seconds > rules->dash.shell_seconds) return 0;
        /* To meet the fireball the dash must keep to its line. A carrier would rather get away. */
        bool flees = mind->carrying && v2_dot(move, threat->direction) > 0;
        return dash(mind, flees ? move : v2_unit(v2_scale(offset, -1)));
    }
    if (!news) return 0;
    if (mind->view->tick < bot->dodge_tick || !random_chance(&bot->random, mind->talents->dodge_chance))
        return 0;
    Vec2 side = v2(-threat->direction.y, threat->direction.x);
    if (v2_dot(offset, side) < 0) side = v2_scale(side, -1);
    if (!mind_has_room(mind, side, SIDESTEP_M)) side = v2_scale(side, -1);
    start_dodge(mind, side, seconds);
    return 0;
}

/* The way out of a circle: the straightest that is clear. */
static Vec2 way_out(const Mind *mind, Vec2 outward, float distance_m) {
    static const float TURNS[] = {
        0, DEGREES(40), DEGREES(-40), DEGREES(80), DEGREES(-80), DEGREES(130), DEGREES(-130)};
    for (int i = 0; i < COUNT_OF(TURNS); i++)
        if (mind_has_room(mind, plan_turn(outward, TURNS[i]), distance_m))
            return plan_turn(outward, TURNS[i]);
    return outward;
}

static int evade_meteor(const Mind *mind, const Threat *threat, Vec2 move) {
    const Rules *rules = mind->view->rules;
    Vec2 offset = v2_sub(mind->place, v3_plan(threat->position));
    float depth_m = rules->meteor.radius_m + ACTOR_RADIUS_M - v2_length(offset);
    if (depth_m <= 0 || mind->view->tick < mind->bot->dodge_tick) return 0;
    Vec2 out = way_out(mind, v2_unit(v2_step(offset, move, ACTOR_RADIUS_M)), depth_m + ACTOR_RADIUS_M);
    start_dodge(mind, out, threat->seconds_left);
    bool too_slow = depth_m > (rules->actor.run_m_per_s - rules->meteor.pull_m_per_s) * threat->seconds_left;
    if (too_slow && actor_spell_ready(mind->self, SPELL_DASH) &&
        random_chance(&mind->bot->random, mind->talents->dodge_chance))
        return dash(mind, out);
    return mind->self->casting != SPELL_NONE && mind->self->casting != SPELL_DASH ? BUTTON_CANCEL : 0;
}

int evade_threats(const Mind *mind, Vec2 *move) {
    const TeamView *view = mind->view;
    int buttons = 0;
    for (int i = 0; i < view->threat_count && !buttons && actor_in_control(mind->self); i++) {
        const Threat *threat = &view->threats[i];
        float reaction_seconds = mind->talents->reaction_seconds;
        if (mind->bot->target != NOBODY)
            reaction_seconds -= FOREWARNING * spell_wind_up_seconds(view->rules, SPELL_FIREBALL);
        if (ticks_to_seconds(threat->seen_ticks) < reaction_seconds) continue;
        buttons = (threat->spell == SPELL_METEOR ? evade_meteor : evade_fireball)(mind, threat, *move);
    }
    if (view->tick < mind->bot->dodge_tick) *move = mind->bot->dodge;
    return buttons;
}
