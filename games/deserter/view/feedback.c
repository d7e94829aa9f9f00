/* Events become dust, sparks, fire, light and shake. What breaks apart is for machines.c and bosses.c. */
#include "view/battle_parts.h"

/* Beyond this distance an answer grows, so that it is still seen. */
static const float FULL_SIZE_M = 55, MOST_GROWTH = 2.4f;

/* The events that need only one effect, thrown back the way that the shot came. */
static const struct {
    Fx fx;
    float scale;
    Vec4 tint;
    float shake;
} ANSWERS[EVENT_KIND_COUNT] = {
    [EVENT_HIT_ROCK] = {FX_ROCK_HIT, 1},
    [EVENT_HIT_ARMOUR] = {FX_SPARKS, 1, {{1, 0.7f, 0.2f, 1}}},
    [EVENT_HIT_THING] = {FX_SPARKS, 1.3f, {{1, 0.7f, 0.2f, 1}}},
    [EVENT_HIT_SHIELD] = {FX_RICOCHET, 1, {{0.3f, 0.9f, 1, 1}}},
    [EVENT_HIT_PLATING] = {FX_RICOCHET, 1, {{0.75f, 0.82f, 0.95f, 1}}},
    [EVENT_HIT_WEAK_POINT] = {FX_SPARKS, 1.6f, {{1, 0.8f, 0.3f, 1}}, 0.14f},
    [EVENT_SHELL_DESTROYED] = {FX_POP, 1, .shake = 0.25f},
    [EVENT_SHELL_FIRED] = {FX_LAUNCH, 1},
    [EVENT_BEAM_FIRED] = {FX_LAUNCH, 0.8f},
    [EVENT_MISSILE_FIRED] = {.shake = 0.07f},
    [EVENT_MISSILE_BURST] = {FX_EXPLOSION, 0.5f, .shake = 0.1f},
    [EVENT_SLIPPED] = {.shake = 0.45f},
    [EVENT_PLAYER_HIT] = {.shake = 1},
    [EVENT_DEFLECTED] = {.shake = 0.4f},
    [EVENT_BOSS_ARRIVED] = {.shake = 0.9f},
    [EVENT_BOARDED] = {FX_SPARKS, 0.8f, {{1, 0.7f, 0.2f, 1}}, 0.9f},
    [EVENT_BOSS_ROUND] = {.shake = 0.7f},
};

static void break_sand(Effects *effects, const Region *region, const Event *event) {
    bool boss = event->machine == MACHINE_NONE;
    EffectDesc desc = {.position = region_ground(region, v3_xz(event->position)), .scale = boss ? 2.1f : 1};
    if (boss && event->index % 3 != 0) return; /* the dust of one piece lasts for the next two */
    effects_play(effects, FX_SAND_BURST, desc);
    if (boss || machine_burrows(event->machine)) effects_play(effects, FX_GEYSER, desc);
    if (boss) impacts_shake(&effects->impacts, event->index == 0 ? 0.6f : 0.2f);
}

void feedback_observe(Effects *effects, const Level *level, const State *before, const Event *event) {
    float distance_m = v3_distance(event->position, state_eye(before, level));
    if (ANSWERS[event->kind].fx != FX_NONE)
        effects_play(effects, ANSWERS[event->kind].fx,
                     (EffectDesc){.position = event->position,
                                  .direction = v3_scale(event->direction, -1),
                                  .scale = ANSWERS[event->kind].scale *
                                           clamp_f(distance_m / FULL_SIZE_M, 0.6f, MOST_GROWTH),
                                  .tint = ANSWERS[event->kind].tint});
    impacts_shake(&effects->impacts, ANSWERS[event->kind].shake);

    switch (event->kind) {
    case EVENT_HIT_SAND:
        /* Far dust must still show where the shot went, and near dust must not fill the picture. */
        effects_play(
            effects, FX_DUST,
            (EffectDesc){.position = event->position,
                         .direction = heightfield_normal(&level->region->sand, v3_xz(event->position), 1),
                         .scale = clamp_f(distance_m / 36, 0.3f, 1.5f)});
        break;
    case EVENT_SAND_BROKEN: break_sand(effects, level->region, event); break;
    case EVENT_LANDED:
        effects_play(effects, FX_SAND_BURST,
                     (EffectDesc){.position = v3_step(event->position, event->direction, 9), .scale = 1.2f});
        impacts_shake(&effects->impacts, 0.9f);
        break;
    case EVENT_BLAST: effects_blast(effects, level->region, event->position, (float)event->count); break;

    default: break;
    }
}
