/* What is aimed at the player. All of it has one colour and one broken ring, which closes as time runs out.
 */
#include "view/battle_parts.h"

static const float BEAM_SECONDS = 0.3f;
/* A line to the eye would be seen as a point, so beams go to the hull, this far ahead of it and below. */
static const float HULL_AHEAD_M = 1.5f, HULL_BELOW_M = 0.9f, LASER_WANDER_M = 2.2f;
static const float SHELL_SCALE = 1.25f, SHELL_FADES_M = 14; /* or its glow would blind just before it hits */

static Vec3 hull_point(const Drawing *drawing) {
    const Camera *turret = &drawing->moment->turret;
    return v3_step(v3_step(turret->position, turret->forward, HULL_AHEAD_M), UP, -HULL_BELOW_M);
}

void draw_warning(const Drawing *drawing, Vec3 muzzle, const Weapon *weapon, bool beam) {
    float ready = weapon->warning;
    if (ready <= 0 || drawing->moment->state.outcome != OUTCOME_RUNNING) return;
    /* Close by, it must not hide what gives it. */
    float size = min_f(at_least(drawing, muzzle, 3, 0.045f),
                       0.12f * v3_distance(muzzle, drawing->scene->camera.position));
    float shown = saturate(ready * 8);
    draw_flare(drawing, FLARE_RING, muzzle, size * lerp(3, 1.2f, ready), v4_from(HOSTILE, shown), ready * 2);
    draw_flare(drawing, FLARE_STAR, muzzle, size * lerp(0.3f, 0.9f, ready), v4_from(HOSTILE, shown),
               -ready * 3);
    draw_glow(drawing, muzzle, size * lerp(0.35f, 0.6f, ready) * shown, v4(1, 0.9f, 0.9f, 1));
    if (!beam) return;
    Vec3 aside = v3_unit(v3_cross(UP, v3_sub(muzzle, drawing->moment->turret.position)));
    float wander_m = LASER_WANDER_M * (1 - ready) * (1 - ready) * cosf(ready * 11);
    draw_beam(drawing, muzzle, v3_step(hull_point(drawing), aside, wander_m), lerp(0.008f, 0.014f, ready),
              v4(1, 0.06f, 0.2f, shown * lerp(0.8f, 1, ready)));
}

void threats_observe(Threats *threats, const Event *event) {
    if (event->kind != EVENT_BEAM_FIRED) return;
    threats->beams[threats->next_beam].from = event->position;
    threats->beams[threats->next_beam].seconds_left = BEAM_SECONDS;
    threats->next_beam = (threats->next_beam + 1) % MAX_BEAMS;
}

static void draw_shell(const Threats *threats, const Drawing *drawing, const Shell *shell) {
    uint32_t id = ID_SHELLS + (uint32_t)shell->id % ID_SHELLS;
    Vec3 place = shell->position, roll = v3(sinf(shell->age_seconds * 5), cosf(shell->age_seconds * 5), 0);
    float shown =
        smoothstep(SHELL_FADES_M / 4, SHELL_FADES_M, v3_distance(place, drawing->scene->camera.position));
    float size = at_least(drawing, place, 2.6f, 0.032f);
    float flown = saturate(shell->age_seconds / max_f(shell->flight_seconds, 0.01f));
    scene_add(drawing->scene, &(Visual){threats->shell,
                                        mat4_facing(place, shell->velocity, roll, SHELL_SCALE),
                                        {POSE_REST},
                                        id,
                                        .no_shadow = true});
    /* The halo lies behind the shell, whose dark fins then stand out against any sky. */
    Vec3 behind = v3_step(place, v3_unit(v3_sub(place, drawing->scene->camera.position)), size * 0.7f + 1);
    draw_flare(drawing, FLARE_GLOW, behind, size * 1.7f, v4_from(HOSTILE, shown), 0);
    draw_flare(drawing, FLARE_RING, place, size * lerp(1.9f, 1.1f, flown), v4_from(HOSTILE, shown),
               shell->age_seconds * 2);
    draw_glow(drawing, place, size * 0.55f, v4(1, 0.85f, 0.85f, shown));
    if (shown >= 1) effects_hold(drawing->effects, id, FX_SHELL_TRAIL, (EffectDesc){.position = place});
}

void threats_draw(Threats *threats, const Drawing *drawing) {
    const State *state = &drawing->moment->state;
    for (int i = 0; i < MAX_SHELLS; i++)
        if (state->shells[i].id != 0 && state->outcome == OUTCOME_RUNNING)
            draw_shell(threats, drawing, &state->shells[i]);
    for (int i = 0; i < MAX_BEAMS; i++) {
        float left = threats->beams[i].seconds_left / BEAM_SECONDS;
        if (left <= 0) continue;
        draw_beam(drawing, threats->beams[i].from, hull_point(drawing), 0.06f * left, v4_from(HOSTILE, 1));
        draw_beam(drawing, threats->beams[i].from, hull_point(drawing), 0.025f * left,
                  v4_from(WHITE, drawing->effects->flashes));
        threats->beams[i].seconds_left -= drawing->moment->seconds;
    }
}
