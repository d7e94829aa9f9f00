/* When a bot casts each spell, and where it aims. */
#include "bot/mind.h"

/* Shares of a spell's range within which it is worth casting. */
static const float FIREBALL_REACH = 0.92f, WAVE_REACH = 0.85f;
/* A runner is slowed by casting, so it shoots only at foes within this angle of its way. */
static const float RUNNER_ARC = DEGREES(70);
/* A meteor is not started with a foe near enough to break it. */
static const float METEOR_SAFE_M = 5;
/* Runners change course, so a meteor leads by only this share of the time until it lands. */
static const float METEOR_LEAD = 0.7f;

/* Where the target will be after this long, as far as the bot can tell. */
static Vec2 predict(const Mind *mind, float seconds) {
    int target = mind->bot->target;
    Vec2 from = foe_place(mind->view, target);
    if (mind->view->foes[target].seen.stunned) return from;
    return v2_step(from, mind->bot->tracks[target].velocity, seconds * mind->talents->lead);
}

/* Where to aim a spell that will be released in `wait_seconds`. */
static Vec2 mark(const Mind *mind, Spell spell, float wait_seconds) {
    const Rules *rules = mind->view->rules;
    if (spell == SPELL_METEOR) return predict(mind, wait_seconds + rules->meteor.pull_seconds * METEOR_LEAD);
    Vec2 point = predict(mind, wait_seconds);
    /* The flight time depends on the answer; two rounds settle it well enough. */
    for (int round = 0; round < 2 && spell == SPELL_FIREBALL; round++)
        point = predict(mind, wait_seconds + v2_distance(mind->place, point) / rules->fireball.speed_m_per_s);
    return point;
}

static bool reaches(const Mind *mind, Vec2 point, float range_m, Ray ray) {
    const Level *level = mind->view->level;
    return v2_distance(mind->place, point) < range_m &&
           level_clear_between(level, mind->self->position, level_ground(level, point), ray);
}

static bool is_running(const Mind *mind) {
    Intent intent = mind->bot->intent;
    return intent == INTENT_CARRY_HOME || intent == INTENT_RETURN_FLAG || intent == INTENT_TAKE_FLAG;
}

static bool wants_fireball(const Mind *mind, Vec2 point, Vec2 move) {
    const TeamView *view = mind->view;
    if (view->tick < mind->bot->fireball_tick) return false;
    bool ahead = v2_dot(v2_unit(v2_sub(point, mind->place)), move) > cosine(RUNNER_ARC);
    if (is_running(mind) && !ahead && mind->bot->target != view->ours.carrier) return false;
    return reaches(mind, point, view->rules->fireball.range_m * FIREBALL_REACH, RAY_SPELL);
}

static bool wants_wave(const Mind *mind, Vec2 point) {
    const TeamView *view = mind->view;
    const WaveRules *wave = &view->rules->wave;
    if (!reaches(mind, point, wave->range_m * WAVE_REACH, RAY_SPELL)) return false;
    const Sighting *seen = &view->foes[mind->bot->target].seen;
    if (!mind->talents->cunning || mind->bot->target != view->ours.carrier || seen->health <= wave->damage)
        return true;
    /* A thief is not helped on its way: it is shoved against something, or back. */
    Vec2 away = v2_unit(v2_sub(point, mind->place));
    return v2_dot(away, seen->velocity) <= 0 ||
           !level_can_walk(view->level, point, v2_step(point, away, wave->shove_m * WAVE_REACH));
}

static bool wants_meteor(const Mind *mind, Vec2 point) {
    const TeamView *view = mind->view;
    float distance_m = v2_distance(mind->place, foe_place(view, mind->bot->target));
    bool safe = distance_m > METEOR_SAFE_M || view->foes[mind->bot->target].seen.stunned;
    return !is_running(mind) && (safe || !mind->talents->cunning) &&
           reaches(mind, point, view->rules->meteor.range_m, RAY_SIGHT);
}

static Spell choose_attack(const Mind *mind, Vec2 move) {
    static const Spell PREFERENCE[] = {SPELL_WAVE, SPELL_METEOR, SPELL_FIREBALL};
    for (int i = 0; i < COUNT_OF(PREFERENCE); i++) {
        Spell spell = PREFERENCE[i];
        if (!actor_spell_ready(mind->self, spell)) continue;
        Vec2 point = mark(mind, spell, spell_wind_up_seconds(mind->view->rules, spell));
        bool wanted = spell == SPELL_WAVE     ? wants_wave(mind, point)
                      : spell == SPELL_METEOR ? wants_meteor(mind, point)
                                              : wants_fireball(mind, point, move);
        if (wanted) return spell;
    }
    return SPELL_NONE;
}

static void take_aim(const Mind *mind, Spell spell, float wait_seconds) {
    Vec2 offset = v2_sub(mark(mind, spell, wait_seconds), mind->place);
    mind->bot->aim = v2_add(mind->place, plan_turn(offset, mind->bot->aim_error));
}

/* Follows the target through a wind-up, and gives up a cast that would be wasted. */
static int continue_cast(const Mind *mind) {
    Spell spell = mind->self->casting;
    int target = mind->bot->target;
    if (spell == SPELL_DASH) return 0;
    if (target == NOBODY || !mind->view->foes[target].alive)
        return mind->talents->careful ? BUTTON_CANCEL : 0;
    take_aim(mind, spell,
             max_f(spell_wind_up_seconds(mind->view->rules, spell) - mind->self->clip.seconds, 0));
    bool mirrored = spell == SPELL_FIREBALL && mind->view->foes[target].seen.shelled;
    return mirrored && mind->talents->cunning ? BUTTON_CANCEL : 0;
}

/* A dash gains ground in a race for a flag or after a thief. Otherwise it is kept for a fireball. */
static bool wants_to_gain_ground(const Mind *mind, Vec2 move) {
    const Bot *bot = mind->bot;
    const TeamView *view = mind->view;
    float dash_m = spell_range_m(view->rules, &mind->self->loadout, SPELL_DASH, mind->carrying);
    bool racing = bot->intent == INTENT_RETURN_FLAG || (bot->intent == INTENT_CHASE && !mind->carrying) ||
                  (bot->intent == INTENT_TAKE_FLAG && view->theirs.state == FLAG_DROPPED);
    return racing && actor_spell_ready(mind->self, SPELL_DASH) && v2_length(move) > 0 &&
           v2_distance(mind->place, bot->goal) > dash_m * (bot->intent == INTENT_CHASE ? 2 : 1) &&
           mind_has_room(mind, move, dash_m);
}

int spellwork_attack(const Mind *mind, Vec2 move) {
    Bot *bot = mind->bot;
    const Rules *rules = mind->view->rules;
    if (mind->self->casting != SPELL_NONE) return continue_cast(mind);
    if (!actor_in_control(mind->self) || mind->self->follow_through_ticks > 0) return 0;
    if (mind->view->tick < max_i(bot->cast_tick, bot->dodge_tick)) return 0;

    bool can_attack = bot->target != NOBODY && foe_known(mind->view, bot->target, 0);
    Spell spell = can_attack ? choose_attack(mind, move) : SPELL_NONE;
    if (spell == SPELL_NONE) {
        if (!mind->talents->careful || !wants_to_gain_ground(mind, move)) return 0;
        bot->aim = v2_step(mind->place, move, rules->dash.distance_m);
        return BUTTON_SPELL(SPELL_DASH);
    }
    float wind_up_seconds = spell_wind_up_seconds(rules, spell);
    bot->cast_tick = mind_later(mind, wind_up_seconds, wind_up_seconds + mind->talents->hesitation_seconds);
    if (spell == SPELL_FIREBALL)
        bot->fireball_tick = bot->cast_tick + ticks_from_seconds(rules->fireball.cooldown_seconds);
    bot->aim_error = random_normal(&bot->random) * mind->talents->aim_error;
    take_aim(mind, spell, wind_up_seconds);
    return BUTTON_SPELL(spell);
}
