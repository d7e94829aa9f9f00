/* What the HUD remembers, and the order in which its parts are drawn. */
#include "view/hud.h"

#include <string.h>

static const float LONG_AGO_SECONDS = 100;
/* On a very wide picture the gauges stay within sight of the crosshair. */
static const float WIDEST_FRAME = 1440, FRAME_MARGIN = 16;
static const float HURT_SECONDS = 0.55f, TINT_DEPTH = 90;

static void age(Hud *hud, float seconds) {
    Memory *singles[] = {&hud->last.hit,         &hud->last.kill,      &hud->last.blocked,
                         &hud->last.hurt,        &hud->last.deflected, &hud->last.time_gained,
                         &hud->last.banner,      &hud->last.boss_fall, &hud->last.gate_opened,
                         &hud->last.gate_passed, &hud->last.fork,      &hud->last.set_piece};
    for (int i = 0; i < COUNT_OF(singles); i++) singles[i]->seconds += seconds;
    for (int i = 0; i < MAX_POPUPS; i++) hud->last.popups[i].seconds += seconds;
    for (int i = 0; i < MAX_AWARDS; i++) hud->last.awards[i].seconds += seconds;
    hud->since_multiplier_seconds += seconds;
    for (int i = 0; i < RACK_SIZE; i++) hud->since_lock_seconds[i] += seconds;
    hud->since_loaded_seconds += seconds;
}

void hud_begin_level(Hud *hud) {
    age(hud, LONG_AGO_SECONDS);
    hud->settled = false;
}

static void push(Memory *list, int count, Memory newest) {
    memmove(list + 1, list, (size_t)(count - 1) * sizeof *list);
    list[0] = newest;
}

/* A chain of explosions is one award, which grows. */
static void note_award(Hud *hud, Memory award) {
    Memory *newest = &hud->last.awards[0];
    if (award.event.bonus != BONUS_CHAIN || newest->event.bonus != BONUS_CHAIN || newest->seconds > 1) {
        push(hud->last.awards, MAX_AWARDS, award);
        return;
    }
    award.event.points =
        (int)min_f((float)award.event.points + (float)newest->event.points, MOST_MEDAL_SCORE);
    award.event.count = max_i(award.event.count, newest->event.count);
    *newest = award;
}

void hud_observe(Hud *hud, const Event *event) {
    Memory now = {*event};
    switch (event->kind) {
    case EVENT_HIT_ARMOUR:
    case EVENT_HIT_WEAK_POINT:
    case EVENT_DRONE_DESTROYED: hud->last.hit = now; break;
    case EVENT_LOCKED: hud->since_lock_seconds[clamp_i(event->count - 1, 0, RACK_SIZE - 1)] = 0; break;
    case EVENT_MISSILE_LOADED: hud->since_loaded_seconds = 0; break;
    case EVENT_SHELL_DESTROYED: hud->last.hit = event->points > 0 ? now : hud->last.hit; break;
    case EVENT_MACHINE_DESTROYED:
    case EVENT_PART_DESTROYED: hud->last.kill = now; break;
    case EVENT_HIT_SHIELD:
    case EVENT_HIT_PLATING: hud->last.blocked = now; break;
    case EVENT_PLAYER_HIT: hud->last.hurt = now; break;
    case EVENT_DEFLECTED: hud->last.deflected = event->count == 1 ? now : hud->last.deflected; break;
    case EVENT_TIME_GAINED: hud->last.time_gained = now; break;
    case EVENT_BOSS_DESTROYED: hud->last.boss_fall = now; break;
    case EVENT_ACT:
    case EVENT_BOSS_ARRIVED:
    case EVENT_BOSS_ROUND: hud->last.banner = now; break;
    case EVENT_HIT_THING: *(event->points > 0 ? &hud->last.kill : &hud->last.hit) = now; break;
    case EVENT_SET_OFF: hud->last.set_piece = event->count == 1 ? now : hud->last.set_piece; return;
    case EVENT_FORK: hud->last.fork = now; break;
    case EVENT_GATE_OPENED: hud->last.gate_opened = hud->last.time_gained = now; break;
    case EVENT_GATE_PASSED: hud->last.gate_passed = now; break;
    case EVENT_BONUS: note_award(hud, now); return;
    default: break;
    }
    if (event->points > 0) push(hud->last.popups, MAX_POPUPS, now);
}

void hud_follow(Hud *hud, const Moment *moment) {
    const State *state = &moment->state;
    float seconds = moment->input.time.screen == SCREEN_PAUSED ? 0 : moment->input.time.seconds;
    age(hud, seconds);
    targets_list(&hud->targets, state, moment->level);
    float catch_up = hud->settled ? 1 - expf(-14 * seconds) : 1, health = boss_health(&state->boss);
    hud->score = lerp(hud->score, (float)state->score, catch_up);
    hud->lead = lerp(hud->lead, (float)moment->input.standing.lead, catch_up);
    hud->boss_health = hud->settled ? max_f(hud->boss_health - 0.1f * seconds, health) : health;
    if (hud->settled && state->multiplier > hud->multiplier) hud->since_multiplier_seconds = 0;
    hud->multiplier = state->multiplier;
    hud->settled = true;
}

bool hud_project(const Camera *camera, const Canvas *canvas, Vec3 point, Vec2 *out) {
    if (!camera_project(camera, canvas->width / canvas->height, point, out)) return false;
    *out = v2(out->x * canvas->width, out->y * canvas->height);
    return true;
}

/* Only the edges, since a layer over the whole picture is expensive without a GPU. */
static void tint_edges(Canvas *canvas, Vec4 edge, bool all_four) {
    if (edge.w <= 0) return;
    Vec4 clear = colour_faded(edge, 0);
    float width = canvas->width, height = canvas->height, shallow = TINT_DEPTH * 0.6f;
    canvas_gradient_across(canvas, (Rect){0, 0, TINT_DEPTH, height}, edge, clear);
    canvas_gradient_across(canvas, (Rect){width - TINT_DEPTH, 0, TINT_DEPTH, height}, clear, edge);
    if (!all_four) return;
    canvas_gradient_down(canvas, (Rect){0, 0, width, shallow}, edge, clear);
    canvas_gradient_down(canvas, (Rect){0, height - shallow, width, shallow}, clear, edge);
}

void hud_draw(const Hud *hud, const Moment *moment, const Camera *camera, Canvas *canvas) {
    const ViewInput *input = &moment->input;
    bool in_turret = !input->look->debug && !input->time.free_camera;
    if (in_turret) {
        float hurt = saturate(1 - hud->last.hurt.seconds / HURT_SECONDS) * input->flashes;
        if (hurt > 0)
            tint_edges(canvas, v4(0.9f, 0.04f, 0.24f, 0.85f * hurt), true);
        else if (moment->state.slowed)
            tint_edges(canvas, v4(0.02f, 0.25f, 0.32f, 0.55f * moment_gunner(moment)->zoom), false);
        if (level_is_stage(moment->level)) journey_marks_draw(hud, moment, camera, canvas);
        marks_draw(hud, moment, camera, canvas);
        partner_draw_marks(hud, moment, camera, canvas);
    }
    float width = min_f(canvas->width, WIDEST_FRAME);
    Rect frame = rect_inset(
        (Rect){(canvas->width - width) / 2, 0, width, canvas->height - input->time.bar_height}, FRAME_MARGIN);
    gauges_draw(hud, moment, frame, canvas);
    partner_draw_scores(moment, frame, canvas);
    radar_draw(hud, moment, frame, canvas);
    Vec2 corner = v2(frame.x + frame.width, frame.y + frame.height);
    corner.y -= locks_draw_rack(hud, moment, corner, canvas) + 3;
    dangers_draw_readiness(moment, corner, canvas);
    notices_draw(hud, moment, canvas);
    if (level_is_stage(moment->level)) journey_gauges_draw(moment, frame, canvas);
    if (in_turret) sights_draw(hud, moment, camera, canvas);
    radio_draw(moment, frame, canvas);
}
