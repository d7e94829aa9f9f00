/* What is aimed at the player. All of it has one colour and one broken ring, which closes as time runs out.
 */
#include "view/battle_parts.h"

#include "sim/dodge.h"

static const float BEAM_SECONDS = 0.3f;
/* A line to the eye would be seen as a point, so beams go to the hull, this far ahead of it and below. */
static const float HULL_AHEAD_M = 1.5f, HULL_BELOW_M = 0.9f, LASER_WANDER_M = 2.2f;
static const float SHELL_SCALE = 1.25f, SHELL_FADES_M = 14; /* or its glow would blind just before it hits */

static const float HEAVY_SCALE = 2.3f, STRAY_SECONDS = 0.45f, STRAY_MPS = 22;

/* What is dodged keeps to the place that the vehicle has left. */
static Vec3 hull_point(const Drawing *drawing, bool dodged) {
    const Camera *turret = &drawing->moment->turret;
    Vec3 point = v3_step(v3_step(turret->position, turret->forward, HULL_AHEAD_M), UP, -HULL_BELOW_M);
    return dodged ? v3_sub(point, dodge_offset(&drawing->moment->state, drawing->moment->level)) : point;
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
    draw_beam(drawing, muzzle,
              v3_step(hull_point(drawing, dodge_slips(&drawing->moment->state, drawing->moment->level, 0, 0)),
                      aside, wander_m),
              lerp(0.008f, 0.014f, ready), v4(1, 0.06f, 0.2f, shown * lerp(0.8f, 1, ready)));
}

void threats_observe(Threats *threats, const Event *event) {
    int last = (threats->next_beam + MAX_BEAMS - 1) % MAX_BEAMS;
    if (event->kind == EVENT_SLIPPED && threats->beams[last].seconds_left == BEAM_SECONDS)
        threats->beams[last].slipped = true;
    else if (event->kind == EVENT_SLIPPED && event->count < SHELL_BLOW)
        threats->stray = (Shell){.position = event->position,
                                 .velocity = v3_scale(event->direction, STRAY_MPS),
                                 .flight_seconds = STRAY_SECONDS,
                                 .kind = (ShellKind)event->count};
    if (event->kind != EVENT_BEAM_FIRED) return;
    threats->beams[threats->next_beam].slipped = false;
    threats->beams[threats->next_beam].from = event->position;
    threats->beams[threats->next_beam].seconds_left = BEAM_SECONDS;
    threats->next_beam = (threats->next_beam + 1) % MAX_BEAMS;
}

/* By a diving wasp, which is drawn in its place. */
static bool is_ridden(const Shell *shell, const State *state) {
    for (const Machine *machine = state->machines; machine < state->machines + MAX_MACHINES; machine++)
        if (machine->id == shell->sender && machine_is_out_of_reach(machine)) return true;
    return false;
}

static void draw_shell(const Threats *threats, const Drawing *drawing, const Shell *shell) {
    uint32_t id = ID_SHELLS + (uint32_t)shell->id % ID_SHELLS;
    Vec3 place = shell->position, roll = v3(sinf(shell->age_seconds * 5), cosf(shell->age_seconds * 5), 0);
    float shown =
        smoothstep(SHELL_FADES_M / 4, SHELL_FADES_M, v3_distance(place, drawing->scene->camera.position));
    bool heavy = shell->kind == SHELL_HEAVY;
    float size = at_least(drawing, place, 2.6f, 0.032f) * (heavy ? 1.6f : 1);
    float flown = saturate(shell->age_seconds / max_f(shell->flight_seconds, 0.01f));
    if (!is_ridden(shell, &drawing->moment->state))
        scene_add(drawing->scene,
                  &(Visual){threats->shell,
                            mat4_facing(place, shell->velocity, roll, heavy ? HEAVY_SCALE : SHELL_SCALE),
                            {POSE_REST},
                            id,
                            .no_shadow = true,
                            .dark = heavy});
    /* The halo lies behind the shell, whose dark fins then stand out against any sky. */
    Vec3 behind = v3_step(place, v3_unit(v3_sub(place, drawing->scene->camera.position)), size * 0.7f + 1);
    draw_flare(drawing, FLARE_GLOW, behind, size * 1.7f, v4_from(HOSTILE, shown), 0);
    /* What cannot be shot is dark in a spiked blaze, with neither the ring nor the bright eye of a target. */
    if (heavy) {
        draw_flare(drawing, FLARE_STAR, v3_step(behind, v3_unit(v3_sub(behind, place)), size), size * 2.4f,
                   v4_from(HOSTILE, shown), shell->age_seconds);
    } else {
        draw_flare(drawing, FLARE_RING, place, size * lerp(1.9f, 1.1f, flown), v4_from(HOSTILE, shown),
                   shell->age_seconds * (shell->kind == SHELL_HOMING ? -9 : 2));
        draw_glow(drawing, place, size * 0.55f, v4(1, 0.85f, 0.85f, shown));
    }
    if (shown >= 1) effects_hold(drawing->effects, id, FX_SHELL_TRAIL, (EffectDesc){.position = place});
}

void threats_draw(Threats *threats, const Drawing *drawing) {
    const State *state = &drawing->moment->state;
    for (int i = 0; i < MAX_SHELLS; i++)
        if (state->shells[i].id != 0 && state->shells[i].kind != SHELL_BLOW &&
            state->outcome == OUTCOME_RUNNING)
            draw_shell(threats, drawing, &state->shells[i]);
    Shell *stray = &threats->stray;
    if (stray->age_seconds < stray->flight_seconds) {
        draw_shell(threats, drawing, stray);
        stray->age_seconds += drawing->moment->seconds;
        stray->position = v3_step(stray->position, stray->velocity, drawing->moment->seconds);
    }
    for (int i = 0; i < MAX_BEAMS; i++) {
        float left = threats->beams[i].seconds_left / BEAM_SECONDS;
        if (left <= 0) continue;
        Vec3 to = hull_point(drawing, threats->beams[i].slipped);
        draw_beam(drawing, threats->beams[i].from, to, 0.06f * left, v4_from(HOSTILE, 1));
        draw_beam(drawing, threats->beams[i].from, to, 0.025f * left,
                  v4_from(WHITE, drawing->effects->flashes));
        threats->beams[i].seconds_left -= drawing->moment->seconds;
    }
}
