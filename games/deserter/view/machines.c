/* Draws the machines, remembers what has just happened to each, and blows them up. */
#include "view/battle_parts.h"

#include "asset/model_mods.h"
#include "sim/way.h"

static const Vec3 BACKLIGHT = {{1, 0.96f, 0.84f}};
static const float BACKLIGHT_STRENGTH = 0.74f, BACKLIGHT_M = 2.6f;
static const float BACKLIGHT_WIDTH = 3.3f, BACKLIGHT_BEHIND = 1.3f; /* in its radii, besides that */
static const float CROWD_DEPTH_M = 16, LAYER_DEPTH_M = 1.5f, PALER_A_LAYER = 0.6f;
static const float LEAST_BACKLIGHT = 0.04f; /* of the picture's height */

/* Nearer than this, an explosion shrinks towards the second size, or it would smother the picture. */
static const float FULL_BLAST_M = 36, CLOSEST_BLAST = 0.42f, BLAST_SECONDS = 0.5f, THROWN_CLEAR_MPS = 14;

static bool check_bones(void *context, Error *error) {
    (void)error;
    model_expect_bone(&((const Machines *)context)->models[MACHINE_CRAWLER][CRAWLER_BASE]->data, "mount");
    return true;
}

void machines_load(Machines *machines, Loading loading, MachineKind kind) {
    for (int i = 0; i < MACHINE_MODELS && MACHINE_LOOKS[kind].models[i]; i++)
        load_model(loading, MACHINE_LOOKS[kind].models[i], &machines->models[kind][i]);
    if (kind == MACHINE_CRAWLER) loader_add(loading.loader, "the machines", check_bones, machines);
}

/* What is remembered of a place in the state is forgotten when another machine takes it. */
static Seen *seen_of(Machines *machines, const State *state, int index) {
    Seen *seen = &machines->seen[index];
    if (seen->id != state->machines[index].id)
        *seen = (Seen){state->machines[index].id, .since_hit_seconds = LONG_AGO_SECONDS,
                       .since_blocked_seconds = LONG_AGO_SECONDS, .since_fired_seconds = LONG_AGO_SECONDS};
    return seen;
}

static void blow_up(Battle *battle, const Level *level, const State *state, Seen *seen, const Event *event) {
    const MachineLook *look = &MACHINE_LOOKS[event->machine];
    Vec3 velocity = state->machines[event->index].velocity, eye = state_eye(state, level);
    /* Judged from where the vehicle is about to be, since it may drive right through. */
    Vec3 passing = way_at(state, level, way_after(state, level, BLAST_SECONDS));
    Vec3 apart = v3_sub(v3_step(event->position, velocity, BLAST_SECONDS / 2), passing);
    float room = smoothstep(0, FULL_BLAST_M, min_f(v3_length(apart), v3_distance(event->position, eye)));
    float size = lerp(min_f(look->explosion, CLOSEST_BLAST), look->explosion, room);
    effects_explode(&battle->effects, event->position, velocity, size, eye);
    Vec3 ground = region_ground(level->region, v3_xz(event->position));
    if (event->position.y - ground.y < 5 && room > 0.3f)
        effects_play(&battle->effects, FX_SAND_BURST,
                     (EffectDesc){.position = ground, .scale = 1.2f * size, .tint = v4(1, 1, 1, room)});
    wreckage_scatter(&battle->wreckage, event->position, look->scraps, size, &battle->random);

    /* Its parts are thrown clear of the way. */
    Vec3 way = way_direction(state, level, state->distance_m, 4), right = v3_unit(v3_cross(way, UP));
    float side = v3_dot(v3_sub(event->position, eye), right) < 0 ? -1 : 1;
    Vec3 thrown = v3_step(v3_step(v3_scale(UP, 15 * look->explosion), event->direction, 6), velocity, 0.5f);
    thrown = v3_step(thrown, right, side * THROWN_CLEAR_MPS * (1 - room));
    for (int i = 0; i < MACHINE_MODELS; i++)
        if (!(look->vaporised >> i & 1))
            wreckage_throw(&battle->wreckage, &seen->figure[i],
                           v3_step(thrown, random_direction(&battle->random), 5), room > 0.7f,
                           &battle->random);
}

void machines_observe(Battle *battle, const Level *level, const State *before, const Event *event) {
    if (event->machine == MACHINE_NONE) return;
    Seen *seen = seen_of(&battle->machines, before, event->index);
    switch (event->kind) {
    case EVENT_HIT_ARMOUR: seen->since_hit_seconds = 0; break;
    case EVENT_HIT_SHIELD: seen->since_blocked_seconds = 0; break;
    case EVENT_SHELL_FIRED:
    case EVENT_BEAM_FIRED: seen->since_fired_seconds = 0; break;
    case EVENT_DRONE_DESTROYED:
        effects_explode(&battle->effects, event->position, v3(0, 0, 0), 0.45f, state_eye(before, level));
        wreckage_throw(&battle->wreckage, &seen->figure[CRAWLER_DRONE],
                       v3_step(v3_scale(UP, 9), event->direction, 12), true, &battle->random);
        break;
    case EVENT_MACHINE_DESTROYED: blow_up(battle, level, before, seen, event); break;
    default: break;
    }
}

/* How far off the furthest machine is that a disc would be seen to overlap. */
static float depth_of_crowd(const Moment *moment, Vec3 eye, Sphere disc) {
    float distance_m = v3_distance(eye, disc.centre), furthest_m = distance_m;
    for (const Machine *other = moment->state.machines; other < moment->state.machines + MAX_MACHINES;
         other++) {
        if (other->kind == MACHINE_NONE) continue;
        Sphere body = machine_body(other, moment->rules);
        float other_m = v3_distance(eye, body.centre), nearer = distance_m / other_m;
        if (other_m > furthest_m && other_m < distance_m + CROWD_DEPTH_M &&
            v3_distance(v3_lerp(eye, body.centre, nearer), disc.centre) < disc.radius + body.radius * nearer)
            furthest_m = other_m;
    }
    return furthest_m;
}

/* A machine is dark, which is enough against sand or sky. A pale glow behind it does the same for cliffs,
 * shade and night, where it is all that shows of the machine's shape. */
static void draw_backlight(const Drawing *drawing, const Machine *machine) {
    Sphere body = machine_body(machine, drawing->moment->rules);
    Vec3 eye = drawing->scene->camera.position;
    float distance_m = v3_distance(eye, body.centre);
    /* One that fills the picture needs none. */
    float shown = machine->risen * smoothstep(14, 30, distance_m);
    if (shown <= 0) return;
    float size = at_least(drawing, body.centre, BACKLIGHT_M + BACKLIGHT_WIDTH * body.radius, LEAST_BACKLIGHT);
    /* It goes behind its neighbours too, or it would veil them. */
    float further = (depth_of_crowd(drawing->moment, eye, (Sphere){body.centre, size / 3}) +
                     BACKLIGHT_BEHIND * body.radius) /
                    distance_m;
    scene_add_sprite(drawing->scene, &(Sprite){v3_lerp(eye, body.centre, further), size * further,
                                               .colour = v4_from(BACKLIGHT, shown * BACKLIGHT_STRENGTH),
                                               .texture = drawing->flares[FLARE_BACKLIGHT]});
}

/* Dark shapes that overlap run into one. So each is paler for every other that is in front of it. */
static float how_far_behind(const Drawing *drawing, const Machine *machine) {
    const Moment *moment = drawing->moment;
    const Sphere own = machine_body(machine, moment->rules);
    const Vec3 eye = drawing->scene->camera.position;
    const float own_m = v3_distance(eye, own.centre);
    float layers = 0;
    for (const Machine *other = moment->state.machines; other < moment->state.machines + MAX_MACHINES;
         other++) {
        if (other->kind == MACHINE_NONE) continue;
        const Sphere body = machine_body(other, moment->rules);
        const float other_m = v3_distance(eye, body.centre);
        if (other_m >= own_m) continue;
        const float nearer = other_m / own_m, touching_m = body.radius + own.radius * nearer,
                    apart_m = v3_distance(v3_lerp(eye, own.centre, nearer), body.centre);
        layers += other->risen * smoothstep(0, LAYER_DEPTH_M, own_m - other_m) *
                  smoothstep(1.15f * touching_m, 0.75f * touching_m, apart_m);
    }
    /* Far off it needs its darkness, against its backlight. */
    return (1 - powf(1 - PALER_A_LAYER, layers)) * smoothstep(60, 40, own_m);
}

void machines_draw(Machines *machines, Drawing drawing) {
    const Moment *moment = drawing.moment;
    for (int i = 0; i < MAX_MACHINES; i++) {
        const Machine *machine = &moment->state.machines[i];
        if (!machines->models[machine->kind][0])
            continue; /* no machine, or one that a replay has no right to */
        Seen *seen = seen_of(machines, &moment->state, i);
        drawing.models = machines->models[machine->kind];
        drawing.figure = seen->figure;
        drawing.first_id = ID_MACHINES + MACHINE_MODELS * (uint32_t)machine->id;
        /* One that a blast has caught glows until its turn comes. */
        drawing.struck = machine->fuse_seconds > 0 ? 1 : flash_left(seen->since_hit_seconds);
        drawing.behind = how_far_behind(&drawing, machine);
        MACHINE_LOOKS[machine->kind].draw(&drawing, machine, seen);
        draw_backlight(&drawing, machine);
        seen->since_hit_seconds += moment->seconds;
        seen->since_blocked_seconds += moment->seconds;
        seen->since_fired_seconds += moment->seconds;
    }
}
