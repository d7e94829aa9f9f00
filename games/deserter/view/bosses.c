/* What the bosses share: weak points that open, parts that break off, and a long death. */
#include "view/battle_parts.h"

static const BossLook *const LOOKS[BOSS_KIND_COUNT] = {[BOSS_SCORPION] = &SCORPION_LOOK,
                                                       [BOSS_WYRM] = &WYRM_LOOK,
                                                       [BOSS_WARDEN] = &WARDEN_LOOK,
                                                       [BOSS_RIVAL] = &RIVAL_LOOK,
                                                       [BOSS_DUEL] = &RIVAL_LOOK};

enum { DEATH_BLASTS = 13, DEATH_RAYS = 9 };
static const float POD_SHARE = 0.86f; /* of a part's radius */
static const float FINALE_SCALE = 1.5f, FINALE_NEARER_M = 7, SHUDDER_M = 0.35f, SINKING_MPS = 0.9f,
                   RAY_M = 46;

void bosses_load(Bosses *bosses, Loading loading, BossKind kind) {
    load_model(loading, "weak_point", &bosses->weak_point);
    for (int i = 0; i < BOSS_MODELS && LOOKS[kind]->models[i]; i++)
        load_model(loading, LOOKS[kind]->models[i], &bosses->models[kind][i]);
}

void bosses_begin_level(Bosses *bosses) {
    for (int i = 0; i < BOSS_SLOTS; i++) bosses->figure[i].model = NULL;
    for (int i = 0; i < MAX_BOSS_PARTS; i++) bosses->since_hit_seconds[i] = LONG_AGO_SECONDS;
    bosses->dying_seconds_left = 0;
    bosses->wake.count = 0;
}

static void throw_slot(Battle *battle, int slot, Vec3 away_from, float speed_mps) {
    Visual *part = &battle->bosses.figure[slot];
    if (!part->model) return;
    Vec3 away = v3_unit(v3_sub(mat4_point(part->transform, part->model->bounds.centre), away_from));
    away = v3_step(v3_step(away, UP, 0.8f), random_direction(&battle->random), 0.3f);
    wreckage_throw(&battle->wreckage, part, v3_step(battle->bosses.velocity, away, speed_mps),
                   slot < SLOT_BODY || slot % 3 == 0, &battle->random);
}

static void finale(Battle *battle, Vec3 eye) {
    Vec3 middle = battle->bosses.middle;
    Effects *effects = &battle->effects;
    effects_play(effects, FX_INFERNO,
                 (EffectDesc){.position = v3_step(middle, v3_unit(v3_sub(eye, middle)), FINALE_NEARER_M),
                              .velocity = v3_scale(battle->bosses.velocity, 1.5f),
                              .scale = FINALE_SCALE});
    effects_play(effects, FX_SHOCK, (EffectDesc){.position = middle, .scale = 2 * FINALE_SCALE});
    effects_light(effects, v3_step(middle, UP, 8), v3(3, 1.8f, 0.7f), 5, 1.2f);
    impacts_shake(&effects->impacts, 1);
    for (int slot = 0; slot < BOSS_SLOTS; slot++)
        throw_slot(battle, slot, middle, slot == SLOT_BODY ? 12 : 23);
    wreckage_scatter(&battle->wreckage, middle, 12, 2, &battle->random);
}

/* A guard, such as a knee, only bursts. */
static void lose_part(Battle *battle, const Level *level, const State *before, int part, Vec3 place) {
    Bosses *bosses = &battle->bosses;
    const PartInfo *info = &boss_info(&before->boss)->parts[part];
    bool whole = info->round != EVERY_ROUND;
    bosses->velocity = before->boss.parts[part].velocity;
    effects_explode(&battle->effects, place, bosses->velocity,
                    !whole               ? 0.7f
                    : before->boss.chase ? 1.2f
                                         : 1.9f,
                    state_eye(before, level));
    wreckage_scatter(&battle->wreckage, place, whole ? 8 : 3, whole ? 1.6f : 1, &battle->random);
    if (!whole) return;
    effects_play(&battle->effects, FX_SHOCK, (EffectDesc){.position = place, .scale = 0.5f});
    bosses->figure[part].model = NULL;
    throw_slot(battle, SLOT_HOUSING + part, before->boss.pieces[info->piece].position, 17);
}

static void break_rock(Battle *battle, const Event *event) {
    effects_play(&battle->effects, FX_SAND_BURST, (EffectDesc){.position = event->position, .scale = 2.2f});
    effects_play(&battle->effects, FX_ROCK_HIT,
                 (EffectDesc){.position = event->position, .direction = event->direction, .scale = 5});
    impacts_shake(&battle->effects.impacts, 0.6f);
}

void bosses_observe(Battle *battle, const Level *level, const State *before, const Event *event) {
    Bosses *bosses = &battle->bosses;
    int part = clamp_i(event->index, 0, MAX_BOSS_PARTS - 1);
    switch (event->kind) {
    case EVENT_HIT_WEAK_POINT: bosses->since_hit_seconds[part] = 0; break;
    case EVENT_PART_DESTROYED: lose_part(battle, level, before, part, event->position); break;
    case EVENT_ROCK_BROKEN: break_rock(battle, event); break;
    case EVENT_BOSS_STAGGERED:
        effects_play(&battle->effects, FX_SHOCK, (EffectDesc){.position = event->position, .scale = 0.4f});
        impacts_shake(&battle->effects.impacts, 0.7f);
        break;
    case EVENT_BOSS_ARRIVED: {
        /* The last one cannot go on dying in the figure that this one needs. */
        if (bosses->dying_seconds_left > 0) finale(battle, state_eye(before, level));
        bosses_begin_level(bosses);
        Vec3 ground = region_ground(level->region, v3_xz(event->position));
        if (event->position.y < ground.y)
            effects_play(&battle->effects, FX_GEYSER, (EffectDesc){.position = ground, .scale = 3});
        break;
    }
    case EVENT_BOSS_DESTROYED:
        bosses->dying_seconds_left = BOSS_FUSE_SECONDS;
        bosses->blasts = 0;
        bosses->middle = before->boss.pieces[0].position;
        bosses->last_eye = state_eye(before, level);
        break;
    default: break;
    }
}

void draw_housing(const Drawing *drawing, const Boss *boss, int part, const Model *model, Vec3 forward,
                  Vec3 up) {
    if (boss->parts[part].armour > 0)
        draw_part(drawing, SLOT_HOUSING + part,
                  (Visual){model, mat4_facing(boss->parts[part].position, forward, up, 1)});
}

void draw_blow(const Drawing *drawing, const BossPart *part, Vec3 place) {
    const Shell *shells = drawing->moment->state.shells;
    for (const Shell *shell = shells; shell < shells + MAX_SHELLS; shell++)
        if (shell->id != 0 && shell->kind == SHELL_BLOW && shell->sender == part->id)
            draw_warning(
                drawing, place,
                &(Weapon){.warning = saturate(shell->age_seconds / max_f(shell->flight_seconds, 0.1f))},
                false);
}

/* A pod can be hit from any side, so it turns in its socket to watch the player. */
static void draw_weak_point(const Bosses *bosses, Drawing drawing, const Boss *boss, int index) {
    const BossPart *part = &boss->parts[index];
    const PartInfo *info = &boss_info(boss)->parts[index];
    if (part->away || info->kind == PART_HULL) return;
    if (part->armour <= 0) {
        effects_hold(
            drawing.effects, drawing.first_id + (uint32_t)index, FX_BURNING,
            (EffectDesc){.position = part->position, .scale = info->round == EVERY_ROUND ? 0.7f : 1.3f});
        return;
    }
    float seconds = drawing.moment->world_seconds, open = smoothstep(0, 1, part->open);
    Vec3 gaze = v3_unit(v3_sub(drawing.moment->turret.position, part->position));
    drawing.struck = flash_left(bosses->since_hit_seconds[index]);
    float radius_m = info->radius_m * POD_SHARE * (1 + 0.15f * drawing.struck);
    Vec3 place = v3_step(part->position, gaze, 0.9f * radius_m * open);
    Mat4 twist = mat4_compose(v3(0, 0, 0), quat_about(v3(0, 0, 1), open * PI / 3), v3(1, 1, 1));
    draw_part(&drawing, index,
              (Visual){bosses->weak_point,
                       mat4_mul(mat4_facing(place, gaze, UP, radius_m), twist),
                       {0, open},
                       .no_shadow = true,
                       .lod_bias = -1});
    draw_glow(&drawing, place, radius_m * (4.4f + 0.5f * sinf(seconds * 7)), v4_from(GOLD, 0.25f * open));
    /* One that only missiles can harm stays shut, in a ring. */
    Vec3 face = v3_step(place, gaze, radius_m);
    if (part->lockable && !part->hidden) {
        draw_flare(&drawing, FLARE_RING, face, radius_m * 2.5f, v4_from(GOLD, 1 - open), seconds * 3);
        draw_glow(&drawing, face, radius_m * 2.2f, v4_from(GOLD, 0.8f * (1 - open)));
    }
    draw_warning(&drawing, face, &part->weapon, boss_part_has_beam(boss, index));
}

static void draw_living(Bosses *bosses, Drawing drawing, const Boss *boss) {
    for (int slot = 0; slot < BOSS_SLOTS; slot++) bosses->figure[slot].model = NULL;
    for (int i = 0; i < boss_info(boss)->part_count; i++) {
        draw_weak_point(bosses, drawing, boss, i);
        drawing.struck = max_f(drawing.struck, 0.45f * flash_left(bosses->since_hit_seconds[i]));
        bosses->since_hit_seconds[i] += drawing.moment->seconds;
    }
    LOOKS[boss->kind]->draw(&drawing, boss);
    if (LOOKS[boss->kind]->draw_wake) LOOKS[boss->kind]->draw_wake(&drawing, boss, &bosses->wake);
}

/* Blows up one of the parts that are left. The first of the body's stays to the end. */
static void death_blast(Battle *battle, Vec3 eye) {
    Bosses *bosses = &battle->bosses;
    int left[BOSS_SLOTS], count = 0;
    for (int slot = 0; slot < BOSS_SLOTS; slot++)
        if (bosses->figure[slot].model) left[count++] = slot;
    if (count == 0) return;
    int slot = left[random_below(&battle->random, count)];
    Sphere bounds = sphere_transform(bosses->figure[slot].model->bounds, bosses->figure[slot].transform);
    effects_explode(&battle->effects,
                    v3_step(bounds.centre, random_direction(&battle->random), bounds.radius * 0.4f),
                    bosses->velocity, 1.4f, eye);
    if (slot != SLOT_BODY && count > DEATH_BLASTS)
        throw_slot(battle, slot, bosses->middle, 15);
    else
        wreckage_scatter(&battle->wreckage, bounds.centre, 3, 1.6f, &battle->random);
}

static void draw_death_rays(const Drawing *drawing, Vec3 middle, Vec3 colour, float progress) {
    for (int i = 0; i < DEATH_RAYS; i++) {
        float grown = saturate((progress - 0.15f) * 1.4f * DEATH_RAYS - i), length = RAY_M * grown;
        Vec3 way = direction_from_angles(i * 2.4f + progress, 0.1f + 0.14f * (i * 4 % DEATH_RAYS));
        if (grown > 0)
            scene_add_sprite(drawing->scene,
                             &(Sprite){v3_step(middle, way, length / 2), length / 6, 6,
                                       v4_from(v3_lerp(colour, WHITE, 0.55f), 1), FACING_STREAK, way,
                                       .texture = drawing->flares[FLARE_SHAFT]});
    }
    draw_glow(drawing, middle, 30 * progress * progress,
              v4_from(GOLD, progress * lerp(0.4f, 1, drawing->effects->flashes)));
}

/* The figure as it was last seen shudders and burns. It keeps pace with the vehicle, or an aircraft would be
 * past it before the end. */
static void draw_dying(Battle *battle, const Drawing *drawing, const BossLook *look) {
    Bosses *bosses = &battle->bosses;
    const Moment *moment = drawing->moment;
    bosses->dying_seconds_left -= moment->seconds;
    float progress = saturate(1 - bosses->dying_seconds_left / BOSS_FUSE_SECONDS);
    Vec3 eye = moment->turret.position, drift = v3_sub(eye, bosses->last_eye);
    const Region *region = moment->level->region;
    /* A stage's road need not follow the land. */
    if (!level_is_stage(moment->level))
        drift.y = region_ground(region, v3_xz(v3_add(bosses->middle, drift))).y -
                  region_ground(region, v3_xz(bosses->middle)).y;
    drift.y -= SINKING_MPS * moment->seconds;
    if (moment->seconds > 0) bosses->velocity = v3_scale(drift, 1 / moment->seconds);
    bosses->last_eye = eye;
    bosses->middle = v3_add(bosses->middle, drift);

    for (int slot = 0; slot < BOSS_SLOTS; slot++) {
        Visual *part = &bosses->figure[slot];
        if (!part->model) continue;
        part->transform = mat4_mul(mat4_translation(drift), part->transform);
        part->flash = v3_scale(v3(0.9f, 0.22f, 0.06f), progress * progress * progress);
        float beat = moment->world_seconds * 27 + slot;
        Visual shaken = *part;
        shaken.transform = mat4_mul(
            mat4_translation(v3_scale(v3(sinf(beat), sinf(beat * 1.3f), cosf(beat)), SHUDDER_M * progress)),
            part->transform);
        scene_add(drawing->scene, &shaken);
    }
    draw_death_rays(drawing, bosses->middle, look->light, progress);
    for (; bosses->blasts < progress * DEATH_BLASTS; bosses->blasts++) death_blast(battle, eye);
    if (progress >= 1) finale(battle, eye);
}

void bosses_draw(Battle *battle, Drawing drawing) {
    Bosses *bosses = &battle->bosses;
    const Boss *boss = &drawing.moment->state.boss;
    if (!bosses->models[boss->kind][0]) return; /* no boss, or one that a replay has no right to */
    drawing.models = bosses->models[boss->kind];
    drawing.figure = bosses->figure;
    drawing.first_id = ID_BOSS;
    if (boss_is_seen(boss))
        draw_living(bosses, drawing, boss);
    else if (bosses->dying_seconds_left > 0)
        draw_dying(battle, &drawing, LOOKS[boss->kind]);
}
