/* Vesper's aircraft: its engines and contrails, and the lights that tell whether she can be harmed. */
#include "view/battle_parts.h"

enum { LOCKS = 3 };
static const float SCALE = 1.3f, WAKE_EVERY_SECONDS = 0.045f, WAKE_FADES_M = 9;
/* As modelled. */
static const Vec3 NOZZLE = {{2.3f, 0.1f, -4.2f}}, WINGTIP = {{6.75f, -0.12f, -0.3f}}, NOSE = {{0, -0.35f, 7}};

static Mat4 placed(const Boss *boss) {
    Stance stance = boss_stance(boss, 0);
    stance.scale = SCALE;
    return boss_matrix(stance);
}

static Vec3 paired(Mat4 body, Vec3 point, int which) {
    return mat4_point(body, v3_mul(point, v3(which ? 1 : -1, 1, 1)));
}

/* They gutter while she recovers. */
static void draw_engines(const Drawing *drawing, const Boss *boss, Mat4 body) {
    Vec3 back = v3_scale(boss->pieces[0].forward, -1);
    float thrust = (1 - 0.8f * boss->strain) * (1 + saturate(fabsf(boss->drift.z) / 30));
    for (int i = 0; i < 2; i++) {
        Vec3 nozzle = paired(body, NOZZLE, i);
        float length = thrust * (6 + 0.7f * sinf(boss->age_seconds * 47 + i));
        scene_add_sprite(drawing->scene,
                         &(Sprite){v3_step(nozzle, back, 0.4f * length), 1.7f, length / 1.7f,
                                   v4_from(RIVAL_LOOK.light, 0.9f), FACING_STREAK, back,
                                   .texture = drawing->flares[FLARE_STREAK], .additive = true});
        draw_glow(drawing, nozzle, 2.6f * thrust, v4_from(RIVAL_LOOK.light, 0.5f));
    }
}

/* One line after another finds the vehicle. */
static void draw_locks(const Drawing *drawing, Mat4 body, float warning) {
    const Camera *turret = &drawing->moment->turret;
    Vec3 right = v3_unit(v3_cross(turret->forward, UP)), up = v3_cross(right, turret->forward);
    for (int i = 0; i < LOCKS; i++) {
        float found = saturate(warning * (LOCKS + 1) - i);
        Vec3 mark = v3_step(v3_step(v3_step(turret->position, turret->forward, 4), right, 1.1f * (i - 1)), up,
                            i == 1 ? -1.3f : -1);
        if (found <= 0) continue;
        draw_beam(drawing, i == 1 ? mat4_point(body, NOSE) : paired(body, WINGTIP, i / 2), mark, 0.004f,
                  v4_from(HOSTILE, 0.7f * found));
        draw_flare(drawing, FLARE_RING, mark, lerp(1.6f, 0.5f, found), v4_from(HOSTILE, found), found * 2);
    }
}

static void draw_rival(const Drawing *drawing, const Boss *boss) {
    const BossPart *hull = &boss->parts[boss->round];
    Vec3 middle = boss->pieces[0].position;
    Mat4 body = placed(boss);
    float open = boss_is_present(boss) ? boss->strain : 0, guard = smoothstep(1, 2.5f, boss->spin);
    draw_part(drawing, SLOT_BODY,
              (Visual){drawing->models[0], body, .flash = v3_scale(v3(1, 0.55f, 0.05f), 0.3f * open),
                       .lod_bias = -1});
    draw_engines(drawing, boss, body);
    draw_glow(drawing, middle, 15 * open, v4_from(GOLD, 0.4f + 0.1f * sinf(boss->age_seconds * 9)));
    draw_flare(drawing, FLARE_RING, middle, 19 * open, v4_from(GOLD, 0.9f * open), boss->age_seconds * 2);
    draw_flare(drawing, FLARE_BUBBLE, middle, 17 * guard, v4_from(SHIELD_CYAN, 0.45f), boss->age_seconds);
    draw_warning(drawing, mat4_point(body, NOSE), &hull->weapon, hull->beam);
    if (!hull->beam) draw_locks(drawing, body, hull->weapon.warning);
    draw_blow(drawing, hull, mat4_point(body, NOSE));
    if (boss_health(boss) < 0.3f)
        effects_hold(drawing->effects, drawing->first_id, FX_SMOKE_TRAIL,
                     (EffectDesc){.position = paired(body, NOZZLE, 0)});
}

static void draw_contrails(const Drawing *drawing, const Boss *boss, Wake *wake) {
    Mat4 body = placed(boss);
    wake->seconds += drawing->moment->seconds;
    if (wake->count == 0 || wake->seconds >= WAKE_EVERY_SECONDS) {
        for (int i = WAKE_POINTS - 1; i > 0; i--)
            for (int tip = 0; tip < 2; tip++) wake->tips[i][tip] = wake->tips[i - 1][tip];
        wake->count = min_i(wake->count + 1, WAKE_POINTS);
        wake->seconds = 0;
    }
    for (int tip = 0; tip < 2; tip++) {
        wake->tips[0][tip] = paired(body, WINGTIP, tip);
        for (int i = 1; i < wake->count; i++) {
            Vec3 from = wake->tips[i - 1][tip], to = wake->tips[i][tip], middle = v3_lerp(from, to, 0.5f);
            float age = (float)i / WAKE_POINTS, width = lerp(0.3f, 0.6f, age), length = v3_distance(from, to);
            float shown = (1 - age) * smoothstep(WAKE_FADES_M / 3, WAKE_FADES_M,
                                                 v3_distance(middle, drawing->scene->camera.position));
            if (length > 0.01f && length < 20)
                scene_add_sprite(drawing->scene,
                                 &(Sprite){middle, width, length / width,
                                           v4_from(v3_lerp(WHITE, GOLD, 0.25f), 0.85f * shown), FACING_STREAK,
                                           v3_sub(to, from), .texture = drawing->flares[FLARE_BEAM]});
        }
    }
}

const BossLook RIVAL_LOOK = {{"rival"}, draw_rival, {{0.2f, 1, 0.85f}}, draw_contrails};
