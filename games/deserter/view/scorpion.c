/* The scorpion. The rules place its body, claws and sting; the legs, arms and tail that join them are found
 * here, so its feet stand on the sand wherever that is. */
#include "view/battle_parts.h"

#include "sim/way.h"

enum { BODY, THIGH, SHIN, JOINT, CLAW, STING };
enum { LEGS_A_SIDE = 4, ARM_LINKS = 4, TAIL_LINKS = 9 };

/* The legs are drawn larger than they were modelled, so that they show past the claws. */
static const float LEG_SCALE = 1.5f, THIGH_M = 9, SHIN_M = 13.5f;
/* As modelled. */
static const float JOINT_M = 3, HOUSING_DEPTH_M = 4, TAIL_REACH_M = 17;
static const Vec3 FIRST_HIP = {{4.6f, -1, 3}}, HIP_STEP = {{0, 0, -2.55f}}, SHOULDER = {{3.6f, -0.8f, 4.4f}},
                  TAIL_ROOT = {{0, 0.7f, -7}}, EYES = {{0, 3.7f, 7.6f}};
/* Where each foot rests, in the body's space. */
static const Vec3 FEET[LEGS_A_SIDE] = {{{20, 0, 7}}, {{20.5f, 0, -1}}, {{17, 0, -9}}, {{9, 0, -16}}};
/* A foot stands for half of each stride, and swings for the other half. */
static const float STRIDE_M = 18, STEP_HEIGHT_M = 3, HANGING_M = 11;
static const float POD_OFF_KNEE_M = 1.2f; /* above it, and towards the player */

static Vec3 on_side(Vec3 place, int side) { return v3_mul(place, v3(side, 1, 1)); }

static Vec3 foot_place(const Moment *moment, Vec3 rest, Vec3 walking, float phase) {
    float swing = saturate(2 * phase - 1),
          ahead = phase < 0.5f ? 0.5f - 2 * phase : smoothstep(0, 1, swing) - 0.5f;
    Vec3 ground = region_ground(moment->level->region, v3_xz(v3_step(rest, walking, ahead * STRIDE_M / 2)));
    return v3_step(ground, UP, STEP_HEIGHT_M * sinf(PI * swing));
}

static Vec3 knee_between(Vec3 hip, Vec3 foot) {
    Vec3 along = v3_unit(v3_sub(foot, hip)), raised = v3_unit(v3_step(UP, along, -along.y));
    float span_m = clamp_f(v3_distance(hip, foot), SHIN_M - THIGH_M + 0.1f, SHIN_M + THIGH_M - 0.1f);
    float out_m = (THIGH_M * THIGH_M - SHIN_M * SHIN_M + span_m * span_m) / (2 * span_m);
    return v3_step(v3_step(hip, along, out_m), raised, sqrtf(max_f(THIGH_M * THIGH_M - out_m * out_m, 0)));
}

/* In a chase the rules place the knees that can be shot, and the bones stretch to meet them. */
static void draw_leg(const Drawing *drawing, int slot, Vec3 hip, Vec3 knee, Vec3 foot) {
    Vec3 bones[] = {v3_sub(knee, hip), v3_sub(foot, knee)}, hinge = v3_cross(UP, v3_sub(foot, hip));
    for (int i = 0; i < 2; i++) {
        float stretch = clamp_f(v3_length(bones[i]) / (i ? SHIN_M : THIGH_M), 0.5f, 1.25f);
        draw_part(
            drawing, slot + i,
            (Visual){drawing->models[i ? SHIN : THIGH],
                     mat4_mul(mat4_facing(i ? knee : hip, bones[i], v3_cross(bones[i], hinge), LEG_SCALE),
                              mat4_compose(v3(0, 0, 0), quat_identity(), v3(1, 1, stretch)))});
    }
}

/* NULL for a leg that has no weak point. */
static const BossPart *knee_of(const Boss *boss, int side, int rank) {
    const BossInfo *info = boss_info(boss);
    for (int i = 0; i < info->part_count && side * boss->side > 0; i++)
        if (info->parts[i].kind == PART_KNEE && rank-- == 0)
            return boss->parts[i].away ? NULL : &boss->parts[i];
    return NULL;
}

static Vec3 bezier(const Vec3 points[4], float t) {
    Vec3 middle = v3_lerp(points[1], points[2], t);
    return v3_lerp(v3_lerp(v3_lerp(points[0], points[1], t), middle, t),
                   v3_lerp(middle, v3_lerp(points[2], points[3], t), t), t);
}

/* Links along a curve, with their spines turned away from `inside`. */
static void draw_chain(const Drawing *drawing, int slot, int links, const Vec3 curve[4], Vec3 inside,
                       float first_width) {
    for (int i = 0; i < links; i++) {
        Vec3 start = bezier(curve, (float)i / links), run = v3_sub(bezier(curve, (i + 1.f) / links), start);
        float width = lerp(first_width, 0.9f, (float)i / links);
        Mat4 stretch = mat4_compose(v3(0, 0, 0), quat_identity(),
                                    v3(width, width, max_f(v3_length(run) / JOINT_M, 0.3f)));
        draw_part(drawing, slot + i,
                  (Visual){drawing->models[JOINT],
                           mat4_mul(mat4_facing(start, run, v3_sub(start, inside), 1), stretch),
                           .no_shadow = drawing->moment->input.detail == QUALITY_LOW});
    }
}

/* Mostly at the player, but never quite, so that the pincers and the hook show their shape. */
static Vec3 part_aim(const Drawing *drawing, const BossPart *part, Vec3 habit) {
    return v3_unit(v3_step(v3_unit(v3_sub(drawing->moment->turret.position, part->position)), habit, 1));
}

static void draw_arm(const Drawing *drawing, const Boss *boss, Mat4 body, int part, int slot) {
    Vec3 claw = boss->parts[part].position, middle = mat4_position(body);
    int side = v3_dot(v3_sub(claw, middle), mat4_vector(body, v3(1, 0, 0))) > 0 ? 1 : -1;
    Vec3 out = mat4_vector(body, v3(side, 0, 0)),
         aim = part_aim(drawing, &boss->parts[part], v3_scale(out, -0.9f));
    Vec3 shoulder = mat4_point(body, on_side(SHOULDER, side));
    Vec3 wrist = v3_step(claw, aim, boss->parts[part].armour > 0 ? -HOUSING_DEPTH_M : 0);
    draw_chain(drawing, slot, ARM_LINKS,
               (Vec3[]){shoulder, v3_step(shoulder, out, 5), v3_step(wrist, aim, -4), wrist},
               v3_step(middle, UP, -6), 0.9f);
    draw_housing(drawing, boss, part, drawing->models[CLAW], aim, v3_step(UP, out, 0.35f));
}

static void draw_tail(const Drawing *drawing, const Boss *boss, Mat4 body, int part, int slot) {
    /* It curls round one side, or from ahead it would be hidden behind the head. */
    Vec3 out = mat4_vector(body, v3(1, 0, 0));
    Vec3 sting = boss->parts[part].position,
         aim = part_aim(drawing, &boss->parts[part], v3_scale(out, -0.7f));
    Vec3 root = mat4_point(body, TAIL_ROOT),
         neck = v3_step(sting, aim, boss->parts[part].armour > 0 ? -HOUSING_DEPTH_M : 0);
    float sway_m = 8 + 3 * sinf(boss->age_seconds * 1.3f);
    /* The further it reaches, the higher it arches over its back. */
    float arch_m = max_f(v3_distance(root, sting) - TAIL_REACH_M, 0);
    Vec3 curve[] = {root, v3_add(root, mat4_vector(body, v3(sway_m, 2 + arch_m, -7))),
                    v3_step(v3_step(neck, aim, -8), UP, arch_m), neck};
    if (boss->chase && boss->move == SCORPION_STUCK)
        effects_hold(drawing->effects, drawing->first_id + 4, FX_SAND_TRAIL,
                     (EffectDesc){.position = region_ground(drawing->moment->level->region, v3_xz(neck)),
                                  .scale = 0.6f});
    draw_chain(drawing, slot, TAIL_LINKS, curve, v3_lerp(root, sting, 0.5f), 1.45f);
    draw_housing(drawing, boss, part, drawing->models[STING], aim, UP);
}

static void draw_scorpion(const Drawing *drawing, const Boss *boss) {
    const Moment *moment = drawing->moment;
    float strides = boss->walked_m / STRIDE_M;
    Mat4 body = boss_matrix(stance_turned(boss_stance(boss, 0), v3(0, 0, -0.025f * sinf(TAU * strides))));
    draw_part(drawing, SLOT_BODY, (Visual){drawing->models[BODY], body});
    draw_glow(drawing, mat4_point(body, EYES), 4, v4_from(SCORPION_LOOK.light, 0.6f));
    effects_hold(
        drawing->effects, drawing->first_id, FX_SAND_TRAIL,
        (EffectDesc){.position = region_ground(moment->level->region, v3_xz(mat4_point(body, TAIL_ROOT))),
                     .scale = 1.7f,
                     .tint = v4(1, 1, 1, 0.5f)});

    /* Sand pours off it as it comes up, and it ploughs it up when it stumbles. */
    for (int side = -1; side <= 1 && (boss->phase == BOSS_ARRIVING || boss->strain > 0.5f); side++) {
        Vec3 flank = mat4_point(body, v3(9 * side, 0, boss->phase == BOSS_ARRIVING ? 8 : -3));
        effects_hold(
            drawing->effects, drawing->first_id + 2 + (uint32_t)side, FX_SAND_TRAIL,
            (EffectDesc){.position = region_ground(moment->level->region, v3_xz(flank)), .scale = 2.4f});
    }

    Vec3 walking = direction_from_angles(
        way_heading(&moment->state, moment->level, moment->state.distance_m + boss->ahead_m), 0);
    int slot = SLOT_BODY + 1;
    for (int leg = 0; leg < 2 * LEGS_A_SIDE; leg++, slot += 2) {
        int side = leg < LEGS_A_SIDE ? 1 : -1, rank = leg % LEGS_A_SIDE;
        float phase = strides + 0.42f * rank + 0.25f * side;
        Vec3 hip = mat4_point(body, on_side(v3_step(FIRST_HIP, HIP_STEP, rank), side));
        Vec3 foot =
            foot_place(moment, mat4_point(body, on_side(FEET[rank], side)), walking, phase - floorf(phase));
        /* In a leap, and over a drop, its feet hang. */
        foot.y = max_f(foot.y, hip.y - HANGING_M);
        const BossPart *knee = knee_of(boss, side, rank);
        draw_leg(drawing, slot, hip,
                 knee ? v3_step(v3_step(knee->position, knee->facing, -POD_OFF_KNEE_M), UP, -POD_OFF_KNEE_M)
                      : knee_between(hip, foot),
                 foot);
    }
    const BossInfo *info = boss_info(boss);
    for (int part = 0; part < info->part_count; part++) {
        PartKind kind = info->parts[part].kind;
        if (kind == PART_CLAW) draw_arm(drawing, boss, body, part, slot);
        if (kind == PART_TAIL) draw_tail(drawing, boss, body, part, slot);
        slot += kind == PART_CLAW ? ARM_LINKS : TAIL_LINKS;
        draw_blow(drawing, &boss->parts[part], boss->parts[part].position);
    }
}

const BossLook SCORPION_LOOK = {
    {"scorpion_body", "scorpion_thigh", "scorpion_shin", "scorpion_joint", "scorpion_claw", "scorpion_sting"},
    draw_scorpion,
    {{1, 0.25f, 0.06f}}};
