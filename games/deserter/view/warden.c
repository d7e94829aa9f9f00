/* The warden: a citadel in a turning ring, whose turrets carry searchlights and whose pylons shield its eye.
 */
#include "view/battle_parts.h"

enum { HUB, QUARTER, TURRET, PYLON };
enum { QUARTERS = 4, CHEVRONS = 3 };
/* As modelled. */
static const Vec3 THRUSTER = {{9.9f, -3.6f, 9.9f}}, LAMP = {{0, -3.3f, 0.4f}}, BEACON = {{0, 20, 0}},
                  QUARTER_MIDDLE = {{9.9f, 0, 9.9f}};
static const float SEARCHLIGHT_M = 44, SHIELD_M = 10.5f;

static void draw_shaft(const Drawing *drawing, Vec3 from, Vec3 way, float length, float width, Vec4 colour) {
    scene_add_sprite(drawing->scene,
                     &(Sprite){v3_step(from, way, length / 2), width, length / width, colour, FACING_STREAK,
                               way, .texture = drawing->flares[FLARE_SHAFT], .additive = true});
}

static void draw_turret(const Drawing *drawing, const Boss *boss, int index) {
    const BossPart *part = &boss->parts[index];
    if (part->armour <= 0) return;
    Vec3 aim = v3_unit(v3_sub(drawing->moment->turret.position, part->position));
    draw_housing(drawing, boss, index, drawing->models[TURRET], aim, UP);
    Vec3 lamp = mat4_point(mat4_facing(part->position, aim, UP, 1), LAMP);
    float sweep = boss->age_seconds * 0.9f + index * 1.9f;
    Vec3 way = direction_from_angles(direction_yaw(v3_sub(part->position, boss->pieces[0].position)) +
                                         0.6f * sinf(sweep),
                                     -0.4f + 0.15f * cosf(sweep * 1.3f));
    /* It has faded by the time it meets the sand, which would cut it off square. */
    float height_m = lamp.y - region_ground(drawing->moment->level->region, v3_xz(lamp)).y;
    float length = clamp_f(1.15f * height_m / -way.y, 8, SEARCHLIGHT_M);
    draw_shaft(drawing, lamp, way, length, length / 4, v4(0.7f, 0.85f, 1, 0.5f));
    draw_glow(drawing, lamp, 4, v4(0.7f, 0.85f, 1, 0.9f));
}

/* In a chase the rules place each quarter, by its middle. */
static void draw_quarter(const Drawing *drawing, const Boss *boss, int index) {
    if (boss->chase && boss->pieces[1 + index].gone) return;
    Mat4 quarter = boss->chase ? mat4_mul(boss_matrix(boss_stance(boss, 1 + index)),
                                          mat4_translation(v3_scale(QUARTER_MIDDLE, -1)))
                               : boss_matrix(boss_ring(boss, index));
    draw_part(drawing, SLOT_BODY + 1 + index, (Visual){drawing->models[QUARTER], quarter});
    float length = 9 + sinf(boss->age_seconds * 23 + index);
    Vec3 up = mat4_vector(quarter, UP);
    scene_add_sprite(drawing->scene,
                     &(Sprite){v3_step(mat4_point(quarter, THRUSTER), up, -0.36f * length), 2.6f,
                               length / 2.6f, v4(0.55f, 0.4f, 1, 0.9f), FACING_STREAK, up,
                               .texture = drawing->flares[FLARE_STREAK], .additive = true});
    if (boss->chase && index == boss->turn)
        draw_blow(drawing, &boss->parts[boss_info(boss)->part_count - 1], boss->pieces[1 + index].position);
}

/* They are the player's now, so they are gold. */
static void draw_rebounds(const Drawing *drawing, const Boss *boss) {
    for (const Rebound *rebound = boss->rebounds; rebound < boss->rebounds + MAX_REBOUNDS; rebound++) {
        if (rebound->left <= 0) continue;
        Vec3 turret = boss->parts[rebound->part].position,
             place = v3_step(turret, rebound->from, rebound->left);
        draw_beam(drawing, place, v3_step(turret, rebound->from, min_f(rebound->left + 0.4f, 1)), 0.02f,
                  v4_from(GOLD, 0.9f));
        draw_flare(drawing, FLARE_STAR, place, at_least(drawing, place, 0, 0.14f), v4_from(GOLD, 1),
                   rebound->left * 9);
        draw_glow(drawing, place, at_least(drawing, place, 0, 0.07f), v4_from(WHITE, 1));
    }
}

/* The beam swings after the vehicle, and on to where that side's pylon is or was. */
static void draw_sear(const Drawing *drawing, const Boss *boss, Vec3 eye) {
    const BossPart *pylon = &boss->parts[QUARTERS + (boss->side < 0)];
    Vec3 missed = v3_lerp(v3_step(drawing->moment->turret.position, UP, -1.5f), eye, 0.12f);
    Vec3 end = v3_lerp(missed, pylon->position, smoothstep(0, 0.5f, boss->move_seconds));
    float left = smoothstep(1, 0.8f, boss->move_seconds);
    draw_beam(drawing, eye, end, 0.06f * left, v4_from(HOSTILE, 1));
    draw_beam(drawing, eye, end, 0.025f * left, v4_from(WHITE, lerp(0.4f, 1, drawing->effects->flashes)));
    draw_flare(drawing, FLARE_STAR, end, at_least(drawing, end, 0, 0.2f * left), v4_from(GOLD, 1),
               boss->age_seconds * 9);
}

static void draw_pylon(const Drawing *drawing, const Boss *boss, int index, Vec3 eye) {
    const BossPart *part = &boss->parts[index];
    Stance hub = boss_stance(boss, 0);
    Vec3 gaze = v3_sub(drawing->moment->turret.position, part->position);
    draw_housing(drawing, boss, index, drawing->models[PYLON], v3_step(gaze, hub.up, -v3_dot(gaze, hub.up)),
                 hub.up);
    draw_beam(drawing, part->position, eye, 0.008f + 0.002f * sinf(boss->age_seconds * 19 + index),
              v4_from(SHIELD_CYAN, 0.8f));
    if (!boss->chase || boss->round != 1) return;
    /* While the beam warns, chevrons run from the road to each pylon. */
    float warning = boss->parts[boss_info(boss)->part_count - 1].weapon.warning;
    Vec3 other = boss->parts[2 * QUARTERS + 1 - index].position,
         middle = v3_lerp(part->position, other, 0.5f);
    Vec3 way = v3_unit(v3_sub(part->position, middle));
    for (int i = 0; i < 2 * CHEVRONS && warning > 0; i++) {
        float share = fmodf(warning * 2 + floorf(i / 2.f) / CHEVRONS, 1);
        Vec3 tip = v3_lerp(middle, part->position, lerp(0.3f, 0.8f, share)),
             stroke = v3_step(way, UP, i % 2 ? 1 : -1);
        scene_add_sprite(drawing->scene, &(Sprite){v3_step(tip, stroke, -0.42f), 0.34f, 4.4f,
                                                   v4_from(GOLD, sinf(PI * share)), FACING_STREAK, stroke});
    }
}

static void draw_warden(const Drawing *drawing, const Boss *boss) {
    const BossInfo *info = boss_info(boss);
    Mat4 hub = boss_matrix(boss_stance(boss, 0));
    draw_part(drawing, SLOT_BODY, (Visual){drawing->models[HUB], hub});
    draw_glow(drawing, mat4_point(hub, BEACON), 8,
              v4_from(WARDEN_LOOK.light, 0.6f + 0.3f * sinf(boss->age_seconds * 3)));
    for (int i = 0; i < QUARTERS; i++) draw_quarter(drawing, boss, i);

    Vec3 eye = boss->parts[info->part_count - 1].position;
    bool shielded = false;
    for (int i = 0; i < info->part_count; i++) {
        if (info->parts[i].kind == PART_TURRET) draw_turret(drawing, boss, i);
        if (info->parts[i].kind != PART_PYLON || boss->parts[i].armour <= 0) continue;
        draw_pylon(drawing, boss, i, eye);
        shielded = true;
    }
    /* In Arcade it covers only the eye. */
    if (boss->shield_m > 0)
        draw_flare(drawing, FLARE_BUBBLE, boss->pieces[0].position, 2.3f * boss->shield_m,
                   v4_from(SHIELD_CYAN, 0.55f), boss->age_seconds * 0.2f);
    else if (shielded)
        draw_flare(drawing, FLARE_BUBBLE, eye, SHIELD_M, v4_from(SHIELD_CYAN, 0.9f),
                   boss->age_seconds * 0.5f);
    draw_rebounds(drawing, boss);
    if (boss->chase && boss->move == WARDEN_SEAR) draw_sear(drawing, boss, eye);
}

const BossLook WARDEN_LOOK = {
    {"warden_hub", "warden_quarter", "warden_turret", "warden_pylon"}, draw_warden, {{0.45f, 0.3f, 1}}};
