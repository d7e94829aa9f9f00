/* What the four spells do once they have left the hand. None hurts its caster's own team. */
#include "sim/step.h"

/* A fireball converges from the hand on a point at least this far along the line of aim. */
static const float SHORTEST_AIM_M = 4;
/* It skims over stairs and the edge of high ground at this height. */
static const float SKIM_M = 0.5f;
/* A meteor that a wall cuts short lands this far in front of it. */
static const float METEOR_STAND_OFF_M = 0.3f;
/* The pull fades to nothing over this distance from the middle of the vortex. */
static const float VORTEX_EYE_M = 0.5f;

Vec3 sim_hand(const Actor *actor, const Rules *rules) {
    return v3_add(actor->position, v3_turn(rules->cast_point, actor->yaw + PI));
}

Vec3 sim_meteor_target(const Level *level, const Rules *rules, Vec3 feet, Vec2 aim) {
    Vec2 from = v3_plan(feet), direction = v2_unit(v2_sub(aim, from));
    float reach_m = min_f(v2_distance(from, aim), rules->meteor.range_m);
    Vec3 up = v3(0, CHEST_M, 0), target = level_ground(level, v2_step(from, direction, reach_m));
    float hit = level_trace(level, v3_add(feet, up), v3_add(target, up), RAY_SIGHT);
    /* A trace that ends exactly on a wall's face has not entered it. */
    if (hit == SWEEP_CLEAR && level_cell_at(level, v3_plan(target))->thing != THING_WALL) return target;
    hit = min_f(hit, 1);
    return level_ground(level, v2_step(from, direction, max_f(hit * reach_m - METEOR_STAND_OFF_M, 0)));
}

static bool is_target(const Match *match, int owner, int index) {
    return actor_team(index) != actor_team(owner) && actor_alive(&match->actors[index]);
}

static Event *emit_fireball(const Step *step, EventKind kind, const Fireball *fireball, int other) {
    Event *event = step_emit(step, kind, fireball->owner, other);
    event->spell = SPELL_FIREBALL;
    event->id = fireball->id;
    event->position = fireball->position;
    event->direction = fireball->direction;
    return event;
}

static void end_fireball(const Step *step, EventKind kind, Fireball *fireball, int other) {
    emit_fireball(step, kind, fireball, other);
    *fireball = (Fireball){0};
}

/* The nearest enemy that a fireball touches, or NOBODY. */
static int touched_actor(const Step *step, const Fireball *fireball) {
    int nearest = NOBODY;
    float deepest_m = 0, radius_m = step->rules->fireball.radius_m;
    for (int i = 0; i < step->match->actor_count; i++) {
        if (!is_target(step->match, fireball->owner, i)) continue;
        const Actor *actor = &step->match->actors[i];
        Vec3 offset = v3_sub(fireball->position, actor->position);
        float body_m = actor->shell_ticks > 0 ? step->rules->dash.shell_radius_m : ACTOR_RADIUS_M;
        float depth_m = body_m + radius_m - v2_length(v3_plan(offset));
        if (depth_m <= deepest_m || offset.y < -radius_m || offset.y > ACTOR_HEIGHT_M + radius_m) continue;
        Vec3 chest = v3_add(actor->position, v3(0, CHEST_M, 0));
        if (level_trace(step->level, fireball->position, chest, RAY_SIGHT) != SWEEP_CLEAR) continue;
        nearest = i;
        deepest_m = depth_m;
    }
    return nearest;
}

static void reflect_fireball(const Step *step, Fireball *fireball, int index) {
    int caster = fireball->owner;
    fireball->owner = index;
    fireball->direction = v2_scale(fireball->direction, -1);
    fireball->cruise_height = step->match->actors[caster].position.y + CHEST_M;
    fireball->range_left_m = step->rules->fireball.range_m;
    fireball->seen_ticks = 0;
    emit_fireball(step, EVENT_REFLECT, fireball, caster);
}

/* Moves a fireball a short way, to `to`. False if it meets the level or an enemy. */
static bool carry_fireball(const Step *step, Fireball *fireball, Vec3 to) {
    const FireballRules *rules = &step->rules->fireball;
    float hit = level_trace(step->level, fireball->position, to, RAY_SPELL);
    fireball->position = v3_lerp(fireball->position, to, min_f(hit, 1));
    int index = hit == SWEEP_CLEAR ? touched_actor(step, fireball) : NOBODY;
    if (index == NOBODY) {
        if (hit != SWEEP_CLEAR) end_fireball(step, EVENT_BURST, fireball, NOBODY);
        return hit == SWEEP_CLEAR;
    }
    if (step->match->actors[index].shell_ticks > 0) {
        reflect_fireball(step, fireball, index);
        return false;
    }
    life_hit(step, index, fireball->owner, SPELL_FIREBALL, rules->damage, fireball->direction);
    movement_push(&step->match->actors[index], v2_scale(fireball->direction, rules->knockback_m),
                  rules->knockback_seconds, NOBODY);
    end_fireball(step, EVENT_BURST, fireball, index);
    return false;
}

/* An empty slot or, under rules that fill the air, the fireball that has least far to go. */
static Fireball *free_fireball(const Step *step) {
    Fireball *all = step->match->fireballs, *spent = all;
    for (Fireball *fireball = all; fireball < all + MAX_FIREBALLS; fireball++) {
        if (!fireball->id) return fireball;
        if (fireball->range_left_m < spent->range_left_m) spent = fireball;
    }
    end_fireball(step, EVENT_FIZZLE, spent, NOBODY);
    return spent;
}

static void release_fireball(const Step *step, int index, Event *cast) {
    const Actor *actor = &step->match->actors[index];
    Vec2 from = v3_plan(actor->position);
    float range_m = step->rules->fireball.range_m;
    float aim_m = max_f(min_f(v2_distance(from, actor->aim), range_m), SHORTEST_AIM_M);
    Vec2 target = v2_step(from, cast->direction, aim_m);
    float cruise_height = level_height(step->level, target) + CHEST_M;
    cast->id = ++step->match->last_id;
    cast->direction = v2_unit(v2_sub(target, v3_plan(cast->position)));
    Fireball *fireball = free_fireball(step);
    *fireball = (Fireball){.id = cast->id,
                           .owner = index,
                           .position = v3_add(actor->position, v3(0, CHEST_M, 0)),
                           .direction = cast->direction,
                           .cruise_height = cruise_height,
                           .slope = fabsf(cruise_height - cast->position.y) /
                                    v2_distance(target, v3_plan(cast->position)),
                           .range_left_m = range_m};
    /* It comes from the chest, since the hand may reach into a wall or past an enemy. */
    if (carry_fireball(step, fireball, v3_lerp(fireball->position, cast->position, 0.5f)))
        carry_fireball(step, fireball, cast->position);
}

static bool in_cone(const Step *step, const Actor *caster, Vec2 facing, const Actor *victim) {
    const WaveRules *wave = &step->rules->wave;
    Vec2 offset = v3_plan(v3_sub(victim->position, caster->position));
    float distance_m = v2_length(offset);
    if (distance_m > wave->range_m + ACTOR_RADIUS_M) return false;
    bool ahead = v2_dot(offset, facing) >= distance_m * cosine(DEGREES(wave->cone_degrees) / 2);
    return (ahead || distance_m < ACTOR_RADIUS_M) &&
           level_clear_between(step->level, caster->position, victim->position, RAY_SPELL);
}

static void release_wave(const Step *step, int index, Event *cast) {
    const WaveRules *wave = &step->rules->wave;
    const Actor *caster = &step->match->actors[index];
    for (int i = 0; i < step->match->actor_count; i++) {
        Actor *victim = &step->match->actors[i];
        if (!is_target(step->match, index, i) || !in_cone(step, caster, cast->direction, victim)) continue;
        Vec2 away = v2_unit(v2_add(v3_plan(v3_sub(victim->position, caster->position)), cast->direction));
        if (victim->shell_ticks > 0) step_emit(step, EVENT_SHELL_BROKEN, i, index);
        victim->shell_ticks = victim->dash_ticks = 0;
        casting_interrupt(step, i, index);
        life_hit(step, i, index, SPELL_WAVE, wave->damage, away);
        movement_push(victim, v2_scale(away, wave->shove_m), wave->shove_seconds, index);
        step_emit(step, EVENT_SHOVE, i, index)->direction = away;
    }
}

static void release_dash(const Step *step, int index, Event *cast) {
    Actor *actor = &step->match->actors[index];
    float distance_m = spell_range_m(step->rules, SPELL_DASH, match_carrying(step->match, index));
    actor->dash_ticks = ticks_from_seconds(step->rules->dash.seconds);
    actor->dash_step = v2_scale(cast->direction, distance_m / actor->dash_ticks);
    actor->shell_ticks = ticks_from_seconds(step->rules->dash.shell_seconds);
    actor->push_ticks = 0;
}

static bool in_vortex(const Step *step, const Meteor *meteor, int index) {
    Vec3 feet = step->match->actors[index].position;
    return is_target(step->match, meteor->owner, index) &&
           v2_distance(v3_plan(feet), v3_plan(meteor->position)) <= step->rules->meteor.radius_m &&
           level_clear_between(step->level, meteor->position, feet, RAY_SIGHT);
}

static void land_meteor(const Step *step, Meteor *meteor) {
    Event *impact = step_emit(step, EVENT_IMPACT, meteor->owner, NOBODY);
    impact->spell = SPELL_METEOR;
    impact->id = meteor->id;
    impact->position = meteor->position;
    for (int i = 0; i < step->match->actor_count; i++) {
        if (!in_vortex(step, meteor, i)) continue;
        Vec2 away = v2_unit(v3_plan(v3_sub(step->match->actors[i].position, meteor->position)));
        life_hit(step, i, meteor->owner, SPELL_METEOR, step->rules->meteor.damage, away);
    }
    *meteor = (Meteor){0};
}

/* Each actor has one slot. Under rules that allow a second meteor so soon, the first lands early. */
static void release_meteor(const Step *step, int index, Event *cast) {
    Actor *actor = &step->match->actors[index];
    Meteor *meteor = &step->match->meteors[index];
    if (meteor->id) land_meteor(step, meteor);
    actor->charge = 0;
    cast->id = ++step->match->last_id;
    *meteor = (Meteor){.id = cast->id,
                       .owner = index,
                       .position = sim_meteor_target(step->level, step->rules, actor->position, actor->aim),
                       .impact_ticks = ticks_from_seconds(step->rules->meteor.pull_seconds)};
}

void spells_release(const Step *step, const Spell *released) {
    /* A shell is up before a fireball of the same tick leaves, and a wave then breaks it. */
    static const struct {
        Spell spell;
        void (*release)(const Step *step, int index, Event *cast);
    } ORDER[] = {{SPELL_DASH, release_dash},
                 {SPELL_FIREBALL, release_fireball},
                 {SPELL_METEOR, release_meteor},
                 {SPELL_WAVE, release_wave}};
    for (int turn = 0; turn < COUNT_OF(ORDER); turn++) {
        for (int i = 0; i < step->match->actor_count; i++) {
            if (released[i] != ORDER[turn].spell) continue;
            Event *cast = step_emit(step, EVENT_CAST, i, NOBODY);
            cast->spell = released[i];
            cast->position = sim_hand(&step->match->actors[i], step->rules);
            cast->direction = plan_from_yaw(step->match->actors[i].yaw);
            ORDER[turn].release(step, i, cast);
        }
    }
}

Vec2 spells_pull(const Step *step, int index) {
    Vec2 pull = v2(0, 0);
    for (int i = 0; i < step->match->actor_count; i++) {
        const Meteor *meteor = &step->match->meteors[i];
        if (!meteor->id || !in_vortex(step, meteor, index)) continue;
        Vec2 inward = v3_plan(v3_sub(meteor->position, step->match->actors[index].position));
        pull =
            v2_step(pull, inward, step->rules->meteor.pull_m_per_s / max_f(v2_length(inward), VORTEX_EYE_M));
    }
    return pull;
}

static void fly_fireball(const Step *step, Fireball *fireball) {
    const FireballRules *rules = &step->rules->fireball;
    float flight_m = rules->speed_m_per_s * TICK_SECONDS;
    Vec2 from = v3_plan(fireball->position);
    float height = approach(fireball->position.y, fireball->cruise_height, fireball->slope * flight_m);
    height = max_f(height, level_height(step->level, from) + SKIM_M);
    fireball->range_left_m -= flight_m;
    Vec3 to = v3_from_plan(v2_step(from, fireball->direction, flight_m), height);
    if (carry_fireball(step, fireball, to) && fireball->range_left_m <= 0)
        end_fireball(step, EVENT_FIZZLE, fireball, NOBODY);
}

void spells_step(const Step *step) {
    Match *match = step->match;
    for (int i = 0; i < MAX_FIREBALLS; i++)
        if (match->fireballs[i].id) fly_fireball(step, &match->fireballs[i]);
    for (int i = 0; i < match->actor_count; i++)
        if (match->meteors[i].id && match->meteors[i].impact_ticks-- == 0)
            land_meteor(step, &match->meteors[i]);
}
