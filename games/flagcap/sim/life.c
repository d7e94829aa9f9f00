/* Health, death, the scoreboard's credit for it, and coming back. */
#include "sim/step.h"

/* An enemy spoils a spawn within this distance, and a teammate who stands on it. */
static const float ENEMY_CLEARANCE_M = 12, FRIEND_CLEARANCE_M = 1.5f;

static float crowding_m(const Match *match, int index, Vec3 spawn) {
    float sum_m = 0;
    for (int i = 0; i < match->actor_count; i++) {
        if (i == index || !actor_alive(&match->actors[i])) continue;
        float clearance_m = actor_team(i) == actor_team(index) ? FRIEND_CLEARANCE_M : ENEMY_CLEARANCE_M;
        sum_m += max_f(clearance_m - v3_distance(spawn, match->actors[i].position), 0);
    }
    return sum_m;
}

static Vec3 choose_spawn(const Step *step, int index) {
    const Vec3 *spawns = step->level->spawns[actor_team(index)];
    int count = step->level->spawn_count, first = random_below(&step->match->random, count);
    Vec3 best = spawns[first];
    for (int i = 1; i < count; i++) {
        Vec3 spawn = spawns[(first + i) % count];
        if (crowding_m(step->match, index, spawn) < crowding_m(step->match, index, best)) best = spawn;
    }
    return best;
}

static Actor idle_actor(const Actor *before) {
    return (Actor){.position = before->position,
                   .yaw = before->yaw,
                   .casting = SPELL_NONE,
                   .buffered = SPELL_NONE,
                   .charge = before->charge,
                   .shoved_by = NOBODY,
                   .thrown_by = NOBODY,
                   .last_hit_by = NOBODY,
                   .credits = before->credits,
                   .loadout = before->loadout,
                   .skill = before->skill};
}

void life_spawn(const Step *step, int index) {
    Actor *actor = &step->match->actors[index];
    *actor = idle_actor(actor);
    actor->position = choose_spawn(step, index);
    actor->yaw = actor_team(index) == 0 ? 0 : PI;
    actor->health = step->rules->actor.health;
    step->match->sightings[index] = (Sighting){.tick = -1, .casting = SPELL_NONE};
}

void life_charge(const Step *step, int index, float charge) {
    Actor *actor = &step->match->actors[index];
    if (actor->charge >= 1) return;
    actor->charge = min_f(actor->charge + charge, 1);
    if (actor->charge >= 1) step_emit(step, EVENT_CHARGED, index, NOBODY);
}

Event *life_hit(const Step *step, int index, int by, Spell spell, float damage, Vec2 direction) {
    Actor *actor = &step->match->actors[index];
    if (actor->health > 0) actor->last_hit_by = by;
    actor->health -= damage;
    actor->calm_ticks = 0;
    actor->assist_ticks[by / TEAM_COUNT] = ticks_from_seconds(step->rules->actor.assist_seconds) + 1;
    if (actor->casting == SPELL_NONE && actor->stun_ticks == 0 && actor->dash_ticks == 0)
        casting_play(actor, CLIP_HIT);
    Event *event = step_emit(step, EVENT_HIT, index, by);
    step_name_spell(step, event, by, spell);
    event->amount = damage;
    event->direction = direction;
    return event;
}

/* Returns the killer: whoever hit last, if that was lately, as a carrier may burn to death alone. */
static int credit_death(Match *match, int index) {
    Actor *victim = &match->actors[index];
    int killer = NOBODY;
    victim->credits.deaths++;
    for (int i = other_team(actor_team(index)); i < match->actor_count; i += TEAM_COUNT) {
        if (victim->assist_ticks[i / TEAM_COUNT] == 0) continue;
        Credits *credits = &match->actors[i].credits;
        if (i == victim->last_hit_by) {
            killer = i;
            credits->kills++;
            credits->carrier_kills += match_carrying(match, index);
        } else {
            credits->assists++;
        }
    }
    return killer;
}

static void die(const Step *step, int index) {
    Actor *actor = &step->match->actors[index];
    step_emit(step, EVENT_DEATH, index, credit_death(step->match, index));
    if (match_carrying(step->match, index)) flags_drop(step, index);
    Actor was = *actor;
    *actor = idle_actor(actor);
    actor->clip = was.clip;
    /* The body goes on over an edge. */
    actor->fall_m_per_s = was.fall_m_per_s;
    actor->vault_ticks = was.vault_ticks;
    actor->push_step = was.push_step;
    actor->respawn_ticks = ticks_from_seconds(step->rules->actor.respawn_seconds);
    casting_play(actor, CLIP_DEATH);
}

static void recover(const Step *step, int index) {
    Actor *actor = &step->match->actors[index];
    const ActorRules *rules = &step->rules->actor;
    for (int i = 0; i < MAX_TEAM_SIZE; i++) actor->assist_ticks[i] -= actor->assist_ticks[i] > 0;
    bool rested = actor->calm_ticks++ >= ticks_from_seconds(rules->heal_after_seconds);
    if (rested && !match_carrying(step->match, index) && step->match->phase == PHASE_REGULAR)
        actor->health = min_f(actor->health + rules->heal_per_second * TICK_SECONDS, rules->health);
}

void life_step(const Step *step) {
    for (int i = 0; i < step->match->actor_count; i++) {
        Actor *actor = &step->match->actors[i];
        if (!actor_alive(actor)) {
            if (match_is_practice(step->match) && actor->respawn_ticks == 1) continue;
            if (--actor->respawn_ticks > 0) continue;
            life_spawn(step, i);
            step_emit(step, EVENT_RESPAWN, i, NOBODY);
        } else if (actor->health <= 0) {
            die(step, i);
        } else {
            recover(step, i);
        }
    }
}
