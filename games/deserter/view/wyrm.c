/* The wyrm: a head and a chain of segments, which the rules place, and a tail that tapers off behind them. */
#include "view/battle_parts.h"

enum { HEAD, SEGMENT };
enum { TAIL_SEGMENTS = 3 };
static const float SEGMENT_M = 6, GIRTH = 1.1f, TAPER = 0.7f;
static const float WAKE_DEPTH_M = 2; /* a head deeper than this shows only as a wake of sand */

static void draw_head(const Drawing *drawing, const Boss *boss) {
    const BossInfo *info = boss_info(boss);
    const BossPiece *head = &boss->pieces[0];
    /* It snarls, and gags while it chokes. */
    float gape = 0.2f + 0.14f * sinf(boss->age_seconds * 3.1f) +
                 boss->strain * (0.3f + 0.3f * sinf(boss->age_seconds * 14));
    for (int i = 0; i < info->part_count; i++) {
        const BossPart *part = &boss->parts[i];
        if (info->parts[i].piece != 0) continue;
        gape = max_f(gape, max_f(smoothstep(0, 0.7f, part->open), smoothstep(0, 0.6f, part->weapon.warning)));
        draw_blow(drawing, part, part->position);
    }
    draw_part(drawing, SLOT_BODY,
              (Visual){drawing->models[HEAD], mat4_facing(head->position, head->forward, UP, 1), {0, gape}});
    if (boss->strain > 0.5f)
        effects_hold(drawing->effects, drawing->first_id + 1, FX_BURNING,
                     (EffectDesc){.position = v3_step(head->position, head->forward, 5), .scale = 1.2f});
    Vec3 ground = region_ground(drawing->moment->level->region, v3_xz(head->position));
    if (head->position.y < ground.y - WAKE_DEPTH_M)
        effects_hold(drawing->effects, drawing->first_id, FX_SAND_TRAIL,
                     (EffectDesc){.position = ground, .scale = 2});
}

/* A segment that can be shot off is drawn as its part's housing, and so is thrown with it. */
static int slot_of(const BossInfo *info, int piece) {
    for (int i = 0; i < info->part_count; i++)
        if (info->parts[i].kind == PART_SEGMENT && info->parts[i].piece == piece) return SLOT_HOUSING + i;
    return SLOT_BODY + piece;
}

static void draw_wyrm(const Drawing *drawing, const Boss *boss) {
    const BossInfo *info = boss_info(boss);
    BossPiece piece = boss->pieces[0], before = piece;
    if (!piece.gone) draw_head(drawing, boss);
    float scale = 1;
    for (int i = 1; i < info->piece_count + TAIL_SEGMENTS; i++) {
        if (i < info->piece_count) {
            before = piece;
            piece = boss->pieces[i];
        } else {
            /* It goes on bending as it did. */
            Vec3 forward = v3_unit(v3_lerp(before.forward, piece.forward, 1 + scale));
            before = piece;
            piece.position =
                v3_step(piece.position, v3_add(forward, piece.forward), -SEGMENT_M * scale * (1 + TAPER) / 4);
            piece.forward = forward;
            scale *= TAPER;
        }
        if (piece.gone) continue;
        draw_part(drawing, slot_of(info, i),
                  (Visual){drawing->models[SEGMENT],
                           mat4_facing(piece.position, piece.forward, UP, GIRTH * scale)});
    }
}

const BossLook WYRM_LOOK = {{"wyrm_head", "wyrm_segment"}, draw_wyrm, {{0.35f, 1, 0.25f}}};
