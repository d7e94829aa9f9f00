/* Missiles in flight: a flame, and a line of smoke that shows the whole curve. */
#include "view/battle_parts.h"

#include <string.h>

static const float KNOTS_APART_SECONDS = 0.035f, SMOKE_M = 0.3f, LEAST_SMOKE_SHARE = 0.006f;
/* Nearer than this it fades, or a volley would blind the gunner as it leaves. */
static const float CLEAR_M = 2, SOLID_M = 7;
static const Vec3 FLAME = {{1, 0.72f, 0.2f}};

static void follow(Contrail *wake, const Missile *missile, float seconds) {
    bool flying = missile->id != 0 && missile->age_seconds >= 0;
    if (flying && wake->id != missile->id)
        *wake = (Contrail){missile->id, {missile->position}, 1, KNOTS_APART_SECONDS};
    wake->since_knot_seconds += seconds;
    if (wake->since_knot_seconds >= KNOTS_APART_SECONDS) {
        int steps = min_i((int)(wake->since_knot_seconds / KNOTS_APART_SECONDS), WAKE_KNOTS - 1);
        wake->since_knot_seconds = fmodf(wake->since_knot_seconds, KNOTS_APART_SECONDS);
        memmove(wake->knots + steps, wake->knots, (size_t)(WAKE_KNOTS - steps) * sizeof *wake->knots);
        for (int i = 0; i < steps; i++) wake->knots[i] = wake->knots[steps];
        wake->count = min_i(wake->count + steps, WAKE_KNOTS);
    }
    if (flying) wake->knots[0] = missile->position;
}

static void draw_wake(const Contrail *wake, const Drawing *drawing) {
    for (int i = 0; i + 1 < wake->count; i++) {
        Vec3 middle = v3_lerp(wake->knots[i], wake->knots[i + 1], 0.5f),
             along = v3_sub(wake->knots[i], wake->knots[i + 1]);
        float age = (float)i / (WAKE_KNOTS - 1), length_m = v3_length(along);
        if (length_m < 0.01f) continue;
        float width = at_least(drawing, middle, SMOKE_M, LEAST_SMOKE_SHARE) * lerp(1, 2.6f, age);
        float shown = smoothstep(CLEAR_M, SOLID_M, v3_distance(middle, drawing->scene->camera.position));
        Vec3 colour = v3_lerp(FLAME, drawing->effects->daylight, saturate(0.3f + age * 7));
        scene_add_sprite(drawing->scene,
                         &(Sprite){middle, width, length_m / width, v4_from(colour, shown * (1 - age * age)),
                                   FACING_STREAK, along, .texture = drawing->flares[FLARE_BEAM]});
    }
}

static void draw_missile(const Missile *missile, const Model *model, const Drawing *drawing) {
    uint32_t id = ID_MISSILES + (uint32_t)missile->id % ID_MISSILES;
    Vec3 place = missile->position;
    float size = min_f(at_least(drawing, place, 1.1f, 0.03f), at_least(drawing, place, 0, 0.1f));
    /* Each layer lies in front of the last, by being drawn nearer. */
    Vec3 to_eye = v3_scale(v3_unit(v3_sub(drawing->scene->camera.position, place)), size * 0.4f);
    draw_flare(drawing, FLARE_GLOW, place, size * 1.4f, v4(1, 0.45f, 0.08f, 1), 0);
    draw_flare(drawing, FLARE_STAR, v3_add(place, to_eye), size, v4(1, 1, 0.88f, 1),
               missile->age_seconds * 14);
    if (model)
        scene_add(drawing->scene, &(Visual){model, mat4_facing(place, missile->direction, UP, 1), .id = id,
                                            .no_shadow = true});
    if (v3_distance(place, drawing->scene->camera.position) > SOLID_M)
        effects_hold(drawing->effects, id, FX_MISSILE_TRAIL, (EffectDesc){.position = place});
}

void salvo_draw(Salvo *salvo, const Model *model, const Drawing *drawing) {
    const Moment *moment = drawing->moment;
    for (int i = 0; i < MAX_MISSILES; i++) {
        Missile missile = moment->state.outcome == OUTCOME_RUNNING ? moment->state.missiles[i] : (Missile){0};
        follow(&salvo->wakes[i], &missile, moment->seconds);
        draw_wake(&salvo->wakes[i], drawing);
        if (missile.id != 0 && missile.age_seconds >= 0) draw_missile(&missile, model, drawing);
    }
}
