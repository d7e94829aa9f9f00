/* When a bot casts each spell, at whom, and where it aims. */
#include "bot/mind.h"

/* Shares of a spell's range within which it is worth casting. */
static const float FIREBALL_REACH = 0.9f, BRAWLER_REACH = 0.6f, WAVE_REACH = 0.95f, RAM_REACH = 0.8f;
/* A runner is slowed by casting, so it shoots only at foes within this angle of its way. */
static const float RUNNER_ARC = DEGREES(70);
/* The least that a wave must be worth (see shove_worth) to a careful bot, and to a cunning one. */
static const float FAIR_SHOVE = 0.9f, GOOD_SHOVE = 1.5f;
/* A meteor is not started with a foe near enough to break it. */
static const float METEOR_SAFE_M = 5;
/* Runners change course, so a meteor leads by only this share of the time until it lands. */
static const float METEOR_LEAD = 0.7f;
/* A cunning bot saves its meteor for this long for a thief, a crowd or a stunned foe. */
static const float METEOR_PATIENCE_SECONDS = 3;
/* A feint tells within this range, and is broken off this long before the release. */
static const float FEINT_M = 10, FEINT_MARGIN_SECONDS = 0.06f, AFTER_FEINT_SECONDS = 0.25f;
static const float TRICKSTER_FEINT_CHANCE = 0.8f;
/* An aim further than this from where the foe stands counts as leading it. */
static const float LED_M = 1;

typedef struct {
    Spell spell; /* or SPELL_NONE */
    int mark;
} Choice;

/* Where to aim at a foe a spell that will be released in `wait_seconds`. */
static Vec2 aim_point(const Mind *mind, Spell spell, int slot, float wait_seconds) {
    const Rules *rules = mind->view->rules;
    if (spell == SPELL_METEOR) wait_seconds += actor_meteor(mind->self, rules)->pull_seconds * METEOR_LEAD;
    Vec2 point = senses_predict(mind, slot, wait_seconds);
    /* The flight time depends on the answer; two rounds settle it well enough. */
    for (int round = 0; round < 2 && spell == SPELL_FIREBALL; round++)
        point = senses_predict(mind, slot,
                               wait_seconds + v2_distance(mind->place, point) /
                                                  actor_fireball(mind->self, rules)->speed_m_per_s);
    return point;
}

/* Finds where to aim a spell that is started now. False if it would not get there. */
static bool reaches(const Mind *mind, Spell spell, int slot, float share, Vec2 *point) {
    const TeamView *view = mind->view;
    if (!foe_known(view, slot, 0) || !senses_noticed(mind, slot)) return false;
    *point = aim_point(mind, spell, slot, spell_wind_up_seconds(view->rules, spell));
    return v2_distance(mind->place, *point) <
               share * spell_range_m(view->rules, &mind->self->loadout, spell, mind->carrying) &&
           level_clear_between(view->level, mind->self->position, level_ground(view->level, *point),
                               spell == SPELL_METEOR ? RAY_SIGHT : RAY_SPELL);
}

static bool is_running(const Mind *mind) {
    Intent intent = mind->bot->intent;
    return intent == INTENT_CARRY_HOME || intent == INTENT_RETURN_FLAG || intent == INTENT_TAKE_FLAG;
}

static int fireball_mark(const Mind *mind, Vec2 move) {
    const TeamView *view = mind->view;
    int target = mind->bot->target;
    /* Casting slows, so a brawler holds its fire until it has closed in. */
    float reach = by_habit(view->habits->distance, BRAWLER_REACH, FIREBALL_REACH, 1);
    Vec2 point;
    if (view->tick < mind->bot->fireball_tick || !reaches(mind, SPELL_FIREBALL, target, reach, &point))
        return NOBODY;
    if (mind->talents->careful && view->foes[target].seen->shelled) return NOBODY;
    bool ahead = v2_dot(v2_unit(v2_sub(point, mind->place)), move) > cosine(RUNNER_ARC);
    return !is_running(mind) || ahead || target == view->ours.carrier ? target : NOBODY;
}

static int wave_mark(const Mind *mind) {
    int best = NOBODY;
    float best_worth = mind->talents->cunning ? GOOD_SHOVE : FAIR_SHOVE;
    /* On the way to head a thief off, it keeps its wave for the thief. */
    bool saving = mind->bot->intent == INTENT_CUT_OFF;
    /* It waits if it is a step away from a much better one. */
    if (mind->view->tick < mind->bot->footwork_tick)
        best_worth = max_f(best_worth, mind->bot->lined_up_worth / 2);
    for (int slot = 0; slot < mind->view->team_size; slot++) {
        Vec2 point;
        if ((saving && slot != mind->view->ours.carrier) ||
            !reaches(mind, SPELL_WAVE, slot, WAVE_REACH, &point))
            continue;
        float worth = mind->talents->careful ? shove_worth(mind, mind->place, slot, point) : 1;
        if (worth > best_worth) best = slot, best_worth = worth;
    }
    return best;
}

/* One for each foe under it, and more for one that cannot leave or must not get away. */
static int meteor_worth(const Mind *mind, int slot, Vec2 point) {
    const TeamView *view = mind->view;
    int worth = 1 + 2 * view->foes[slot].seen->stunned + (slot == view->ours.carrier);
    for (int other = 0; other < view->team_size; other++)
        worth += other != slot && foe_known(view, other, 0) &&
                 v2_distance(point, senses_predict(mind, other, 1)) <
                     actor_meteor(mind->self, view->rules)->radius_m;
    return worth;
}

static int meteor_mark(const Mind *mind) {
    const TeamView *view = mind->view;
    Bot *bot = mind->bot;
    if (is_running(mind)) return NOBODY;
    if (bot->meteor_tick == 0) bot->meteor_tick = view->tick + ticks_from_seconds(METEOR_PATIENCE_SECONDS);
    int near = senses_nearest_foe(mind, mind->place, METEOR_SAFE_M, 0);
    if (mind->talents->cunning && near != NOBODY && !view->foes[near].seen->stunned) return NOBODY;
    int best = NOBODY, best_worth = mind->talents->cunning && view->tick < bot->meteor_tick;
    for (int slot = 0; slot < view->team_size; slot++) {
        Vec2 point;
        int worth = reaches(mind, SPELL_METEOR, slot, 1, &point) ? meteor_worth(mind, slot, point) : 0;
        if (worth > best_worth) best = slot, best_worth = worth;
    }
    return best;
}

static int ram_mark(const Mind *mind) {
    int target = mind->bot->target;
    Vec2 point;
    bool rams = actor_dash(mind->self, mind->view->rules)->ram_shove_m > 0 &&
                reaches(mind, SPELL_DASH, target, RAM_REACH, &point) &&
                !mind->view->foes[target].seen->stunned &&
                level_can_walk(mind->view->level, mind->place, point);
    return rams ? target : NOBODY;
}

/* The order makes the combinations: a wave stuns, a meteor falls on the stunned, and fireballs follow. */
static Choice choose_attack(const Mind *mind, Vec2 move) {
    static const Spell ORDER[] = {SPELL_WAVE, SPELL_DASH, SPELL_METEOR, SPELL_FIREBALL};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        Spell spell = ORDER[i];
        if (!actor_spell_ready(mind->self, spell)) continue;
        int mark = spell == SPELL_WAVE     ? wave_mark(mind)
                   : spell == SPELL_DASH   ? ram_mark(mind)
                   : spell == SPELL_METEOR ? meteor_mark(mind)
                                           : fireball_mark(mind, move);
        if (mark != NOBODY) return (Choice){spell, mark};
    }
    return (Choice){SPELL_NONE, NOBODY};
}

/* A feint is for a foe that stands and fights, with a shell to waste. */
static bool wants_feint(const Mind *mind, int slot) {
    const TeamView *view = mind->view;
    if (mind->bot->feinting || is_running(mind) || slot == view->ours.carrier ||
        view->foes[slot].seen->stunned)
        return false;

    return view->tick >= mind->bot->impressions[slot].dash_tick &&
           v2_distance(mind->place, foe_place(view, slot)) < FEINT_M &&
           mind_chance(mind, by_habit(view->habits->trickery, 0, mind->talents->feint_chance,
                                      TRICKSTER_FEINT_CHANCE));
}

static void take_aim(const Mind *mind, Spell spell, float wait_seconds) {
    Vec2 offset = v2_sub(aim_point(mind, spell, mind->bot->mark, wait_seconds), mind->place);
    mind->bot->aim = v2_add(mind->place, plan_turn(offset, mind->bot->aim_error));
}

static int start_cast(const Mind *mind, Choice choice) {
    Bot *bot = mind->bot;
    const Rules *rules = mind->view->rules;
    float wind_up_seconds = spell_wind_up_seconds(rules, choice.spell);
    /* A wave is an opening, and whoever knows that follows it up at once. */
    bool opens = choice.spell == SPELL_WAVE && mind->talents->careful;
    bot->mark = choice.mark;
    bot->cast_tick =
        mind_later(mind, wind_up_seconds, wind_up_seconds + (opens ? 0 : mind->talents->hesitation_seconds));
    bot->aim_error = random_normal(&bot->random) * mind->talents->aim_error;
    take_aim(mind, choice.spell, wind_up_seconds);
    if (choice.spell == SPELL_METEOR) bot->meteor_tick = 0;
    if (choice.spell != SPELL_FIREBALL) return BUTTON_SPELL(choice.spell);
    bot->feinting = wants_feint(mind, choice.mark);
    if (!bot->feinting) {
        bot->fireball_tick =
            bot->cast_tick + ticks_from_seconds(actor_fireball(mind->self, rules)->cooldown_seconds);
        bot->tricks[TRICK_LED_SHOT] += v2_distance(aim_point(mind, SPELL_FIREBALL, bot->mark, 0),
                                                   foe_place(mind->view, bot->mark)) > LED_M;
    }
    return BUTTON_SPELL(SPELL_FIREBALL);
}

/* Follows the mark through a wind-up, and breaks off a feint or a cast that would be wasted. */
static int continue_cast(const Mind *mind) {
    Bot *bot = mind->bot;
    Spell spell = mind->self->casting;
    if (spell == SPELL_DASH) return 0;
    if (bot->mark == NOBODY) {
        /* It has taken over in the middle of somebody else's cast. */
        bot->aim = mind->self->aim;
        return 0;
    }
    if (!mind->view->foes[bot->mark].alive) return mind->talents->careful ? BUTTON_CANCEL : 0;
    float wait_seconds = max_f(spell_wind_up_seconds(mind->view->rules, spell) - mind->self->clip.seconds, 0);
    take_aim(mind, spell, wait_seconds);
    if (spell != SPELL_FIREBALL) return 0;
    if (bot->feinting && wait_seconds < FEINT_MARGIN_SECONDS) {
        bot->tricks[TRICK_FEINT]++;
        bot->cast_tick = mind->view->tick + ticks_from_seconds(AFTER_FEINT_SECONDS);
        return BUTTON_CANCEL;
    }
    if (!mind->talents->cunning || !mind->view->foes[bot->mark].seen->shelled) return 0;
    bot->fireball_tick = 0;
    return BUTTON_CANCEL;
}

/* A dash gains ground in a race for a flag or after a thief. Otherwise it is kept for a fireball. */
static bool wants_to_gain_ground(const Mind *mind, Vec2 move) {
    const Bot *bot = mind->bot;
    const TeamView *view = mind->view;
    if (!mind->talents->careful || mind->carrying || !actor_spell_ready(mind->self, SPELL_DASH)) return false;
    const DashRules *dash = actor_dash(mind->self, view->rules);
    bool hunting = bot->intent == INTENT_CHASE || bot->intent == INTENT_CUT_OFF;
    bool racing = hunting || bot->intent == INTENT_RETURN_FLAG ||
                  (bot->intent == INTENT_TAKE_FLAG && view->theirs.state == FLAG_DROPPED);
    /* A dash that is mostly shell is no quicker than running. */
    bool quick = dash->distance_m > 2 * dash->shell_radius_m;
    return racing && quick && v2_length(move) > 0 &&
           v2_distance(mind->place, bot->goal) > dash->distance_m * (hunting ? 1.6f : 1) &&
           mind_has_room(mind, move, dash->distance_m);
}

int spellwork_attack(const Mind *mind, Vec2 move) {
    const Bot *bot = mind->bot;
    if (mind->self->casting != SPELL_NONE) return continue_cast(mind);
    if (!actor_in_control(mind->self) || mind->self->follow_through_ticks > 0) return 0;
    /* Looking on every third tick saves most of the work, and costs less time than any hesitation. */
    if (mind->view->tick < max_i(bot->cast_tick, bot->dodge_tick) || (mind->view->tick + bot->slot) % 3 != 0)
        return 0;
    Choice choice = bot->target == NOBODY ? (Choice){SPELL_NONE} : choose_attack(mind, move);
    if (choice.spell != SPELL_NONE) return start_cast(mind, choice);
    return wants_to_gain_ground(mind, move) ? mind_dash(mind, move) : 0;
}
