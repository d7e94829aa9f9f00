/* A stage's things, and what its cues look like. */
#include "sim/things.h"

#include "view/battle_parts.h"

enum { MOST_LIGHTS = 5, BOLT_PIECES = 18 };
static const float FLIES_APART_WITHIN_SECONDS = 1, LIGHTS_WITHIN_M = 70;
static const float BOLT_SECONDS = 0.8f;
static const Vec3 STRUCK = {{0.7f, 0.25f, 0.05f}}, LIGHTNING = {{0.75f, 0.85f, 1}};

void things_load(Things *things, Loading loading, const Level *level) {
    for (int i = 0; level_is_stage(level) && i < level->course->cue_count; i++) {
        const Cue *cue = &level->course->cues[i];
        things->effects[i] = NULL;
        if (cue->kind == CUE_EFFECT)
            load_effect_if_there(loading, things->data, course_text(level->course, cue->name).text,
                                 &things->effects[i]);
    }
}

void things_begin_level(Things *things) {
    for (int i = 0; i < MAX_THINGS; i++)
        things->seen[i] = (struct SeenThing){.since_hit_seconds = LONG_AGO_SECONDS};
    things->since_bolt_seconds = LONG_AGO_SECONDS;
}

static void show_cue(Battle *battle, const Level *level, const State *before, const Event *event) {
    const Cue *cue = &level->course->cues[event->count];
    Effects *effects = &battle->effects;
    Vec3 at = event->position;
    float nearness = smoothstep(220, 30, v3_distance(at, state_eye(before, level)));
    switch (cue->kind) {
    case CUE_BLAST:
        effects_blast(effects, level->region, at, cue->amount);
        effects_explode(effects, at, v3(0, 0, 0), clamp_f(cue->amount / 8, 1, 3), state_eye(before, level));
        break;
    case CUE_CRUSH:
        effects_play(effects, FX_SAND_BURST, (EffectDesc){.position = at, .scale = cue->amount / 5});
        effects_play(effects, FX_GEYSER, (EffectDesc){.position = at, .scale = cue->amount / 9});
        impacts_shake(&effects->impacts, nearness * 0.8f);
        break;
    case CUE_EFFECT:
        effects_play_loaded(effects, battle->things.effects[event->count],
                            (EffectDesc){.position = at, .direction = UP, .scale = cue->amount});
        break;
    case CUE_BOLT:
        battle->things.bolt = at;
        battle->things.since_bolt_seconds = 0;
        effects_light(effects, v3_step(at, UP, 25), v3_scale(LIGHTNING, 0.6f), 22, BOLT_SECONDS / 2);
        effects_play(
            effects, FX_SPARKS,
            (EffectDesc){.position = at, .direction = UP, .scale = 2.5f, .tint = v4_from(LIGHTNING, 1)});
        impacts_shake(&effects->impacts, nearness * 0.6f);
        break;
    case CUE_SHAKE: impacts_shake(&effects->impacts, cue->amount); break;
    default: break;
    }
}

void things_observe(Battle *battle, const Level *level, const State *before, const Event *event) {
    if (!level_is_stage(level)) return;
    if (event->kind == EVENT_CUE) show_cue(battle, level, before, event);
    if (event->kind != EVENT_HIT_THING || event->thing == 0) return;
    battle->things.seen[event->thing - 1].since_hit_seconds = 0;
    if (event->points > 0)
        effects_explode(&battle->effects, event->position, v3(0, 0, 0), 1.2f, state_eye(before, level));
}

static void add_lamp(const Drawing *drawing, Vec3 place, Vec4 lamp, int *lights) {
    Vec3 colour = v4_xyz(lamp), hue = v3_scale(colour, 1 / max_f(glms_vec3_max(colour), 0.01f));
    draw_glow(drawing, place, at_least(drawing, place, lamp.w * 0.22f, 0.03f), v4_from(hue, 0.9f));
    const Camera *camera = &drawing->scene->camera;
    float reach_m = lamp.w + LIGHTS_WITHIN_M, away_m = v3_distance(place, camera->position);
    if (away_m >= reach_m || v3_dot(v3_sub(place, camera->position), camera->forward) < -lamp.w ||
        (*lights)++ >= MOST_LIGHTS)
        return;
    Light light = light_point(place);
    light.colour = v3_scale(colour, smoothstep(reach_m, reach_m * 0.7f, away_m));
    light.attenuation = 6 / (lamp.w * lamp.w);
    light.range_m = lamp.w;
    scene_add_light(drawing->scene, light);
}

/* Whether it has not stirred, and will not until it is set off. */
static bool lies_still(const Moment *moment, int thing) {
    const ThingKind *kind = thing_kind(moment->level, thing);
    return !thing_is_off(&moment->state, thing) && kind->pace == 0 && kind->armour == 0 && !kind->water &&
           v3_length(kind->spin) == 0 && kind->site.footing != FOOTING_MOUNTED;
}

/* It is shaded as the props around it are, and until it stirs, as cheaply. */
static Visual shaded(const Desert *desert, const Model *model, const ThingKind *kind, bool still,
                     Quality detail) {
    Visual visual = desert_prop(desert, model, detail);
    visual.scenery = still && model->data.clip_count == 0;
    visual.id = !visual.scenery;
    visual.ground &= !kind->water;
    visual.lod_bias -= 0.5f;
    visual.no_shadow = kind->water;
    visual.water = kind->water ? &OPEN_WATER : NULL;
    return visual;
}

static Visual visual_of(const Desert *desert, const Moment *moment, int thing) {
    const ThingKind *kind = thing_kind(moment->level, thing);
    float seconds = thing_seconds(&moment->state, thing);
    int number = seconds >= 0 && kind->wreck > 0 ? kind->wreck : kind->model;
    if (number == 0 || !desert->props[number - 1]) return (Visual){0};
    const Model *model = desert->props[number - 1];
    Stance stance = thing_stance(&moment->state, moment->level, thing);
    Visual visual = shaded(desert, model, kind, lies_still(moment, thing), moment->input.detail);
    visual.transform = mat4_facing(stance.position, stance.forward, stance.up, stance.scale);
    visual.pose = model_loop(model, "idle", (float)moment->state.clock / CLOCK_A_SECOND - max_f(seconds, 0));
    if (visual.id) visual.id = ID_THINGS + (uint32_t)thing;
    return visual;
}

static void fly_apart(Battle *battle, const Moment *moment, Visual *visual) {
    Sphere bounds = sphere_transform(visual->model->bounds, visual->transform);
    Vec3 away = v3_unit(v3_sub(bounds.centre, moment->turret.position));
    Vec3 velocity = v3_step(v3_step(v3_scale(UP, 13), away, 10 + moment->state.journey.speed_mps),
                            random_direction(&battle->random), 6);
    wreckage_scatter(&battle->wreckage, bounds.centre, 4, clamp_f(bounds.radius / 4, 0.8f, 2),
                     &battle->random);
    visual->scenery = false;
    wreckage_throw(&battle->wreckage, visual, velocity, false, &battle->random);
}

static void draw_thing(Battle *battle, const Desert *desert, const Drawing *drawing, int thing, int *lights) {
    const Moment *moment = drawing->moment;
    const ThingKind *kind = thing_kind(moment->level, thing);
    struct SeenThing *seen = &battle->things.seen[thing];
    if (!thing_is_there(&moment->state, moment->level, thing)) {
        if (seen->visual.model && kind->vanishes_seconds >= 0 &&
            kind->vanishes_seconds <= FLIES_APART_WITHIN_SECONDS)
            fly_apart(battle, moment, &seen->visual);
        seen->visual.model = NULL;
        return;
    }
    seen->visual = visual_of(desert, moment, thing);
    seen->visual.flash =
        v3_scale(STRUCK, flash_left(seen->since_hit_seconds) * lerp(0.3f, 1, moment->input.flashes));
    seen->since_hit_seconds += moment->seconds;
    if (seen->visual.model) {
        scene_add(drawing->scene, &seen->visual);
        lamps_draw_on(&desert->lamps, &seen->visual, moment->world_seconds + thing, moment->input.detail,
                      drawing->scene);
    }
    float seconds = thing_seconds(&moment->state, thing);
    const Weapon *weapon = &moment->state.journey.things[thing].weapon;
    if (seconds >= 0 ? kind->burns_m == 0 : kind->light.w == 0 && weapon->warning == 0) return;
    Vec3 heart = thing_target(&moment->state, moment->level, thing).centre;
    if (seconds >= 0)
        lamp_draw(&desert->lamps, &(Lamp){heart, kind->burns_m * smoothstep(-0.1f, 0.8f, seconds), true},
                  moment->world_seconds + thing, moment->input.detail, drawing->scene);
    else if (kind->light.w > 0)
        add_lamp(drawing, heart, kind->light, lights);
    draw_warning(drawing, heart, weapon, kind->fires == ARMED_BEAM);
}

/* A white core in a blue glow. */
static void draw_arc(const Drawing *drawing, Vec3 from, Vec3 step, float width_m, float strength) {
    for (int core = 0; core < 2; core++) {
        float width = width_m * (core ? 1 : 3.5f);
        Vec4 colour = core ? v4(1, 1, 1, strength) : v4(0.35f, 0.55f, 1, 0.55f * strength);
        scene_add_sprite(drawing->scene,
                         &(Sprite){v3_step(from, step, 0.5f), width, 1.05f * v3_length(step) / width, colour,
                                   FACING_STREAK, step, .texture = drawing->flares[FLARE_BEAM],
                                   .additive = true});
    }
}

/* It is long enough in going for an eye that was elsewhere to find it. */
static void draw_bolt(const Things *things, const Drawing *drawing) {
    float left = 1 - things->since_bolt_seconds / BOLT_SECONDS;
    if (left <= 0) return;
    float strength = saturate(2.5f * left), flicker = 0.2f * cosf(left * 22) * drawing->moment->input.flashes;
    Vec3 from = things->bolt;
    Random random = random_stream((uint64_t)(int64_t)(from.x * 8), (uint64_t)(int64_t)(from.z * 8));
    draw_glow(drawing, from, 16 * left, v4_from(LIGHTNING, left));
    for (int i = 1; i <= BOLT_PIECES; i++) {
        float length_m = 2 + 0.7f * i, width_m = at_least(drawing, from, 0.6f, 0.018f) * (1 + flicker);
        Vec3 step = v3_scale(v3_step(UP, random_direction(&random), 0.85f), length_m), twig = from;
        draw_arc(drawing, from, step, width_m, strength);
        for (int piece = 0; piece < 3 && i % 3 == 0; piece++) {
            Vec3 fork = v3_scale(v3_step(v3_scale(UP, -0.5f), random_direction(&random), 1), length_m);
            draw_arc(drawing, twig, fork, width_m * (0.5f - 0.1f * piece), strength);
            twig = v3_add(twig, fork);
        }
        from = v3_add(from, step);
    }
}

void things_draw(Battle *battle, const Desert *desert, const Drawing *drawing) {
    for (int thing = 0, lights = 0; thing < level_thing_count(drawing->moment->level); thing++)
        draw_thing(battle, desert, drawing, thing, &lights);
    draw_bolt(&battle->things, drawing);
    battle->things.since_bolt_seconds += drawing->moment->seconds;
}

void things_draw_sample(const Desert *desert, const Moment *moment, Scene *scene) {
    const Level *level = moment->level;
    for (int i = 0; level_is_stage(level) && i < level->course->kind_count; i++) {
        const ThingKind *kind = &level->course->kinds[i];
        const int numbers[] = {kind->model, kind->model, kind->wreck};
        for (int form = 0; form < COUNT_OF(numbers); form++) {
            if (numbers[form] == 0 || !desert->props[numbers[form] - 1]) continue;
            Visual visual = shaded(desert, desert->props[numbers[form] - 1], kind, form == 0 && !kind->water,
                                   moment->input.detail);
            visual.transform = mat4_translation(scene->camera.position);
            scene_add(scene, &visual);
        }
    }
}
