/* What moves in a level: drawbridges, the steam and arcs of vents, and the shade of clouds. */
#include "view/mechanisms.h"

#include "sim/clouds.h"
#include "sim/vents.h"

/* A leaf is modelled this long, and rises this steeply. */
static const float LEAF_M = 3, STEEPEST = DEGREES(62);
static const float WINCH_M = 2.65f, LAMP_M = 3.45f, BLINKS_A_SECOND = 2;
static const Vec4 GO = {{0.45f, 1, 0.55f, 1}}, WARNING = {{1, 0.92f, 0.35f, 1}},
                  STOP = {{1, 0.25f, 0.22f, 1}};
static const Vec4 STEAM = {{0.72f, 1, 0.9f, 1}};
enum { ARC_DOTS = 14 };
/* An arc is plainest to one who stands within the first distance of its vent, and faintest beyond the second.
 */
static const float ARC_NEAR_M = 5, ARC_FAR_M = 12, STEAM_REACH_M = 26;
/* Clouds pass above everything that they shade. */
static const float CLOUD_HEIGHT_M = 12;

static bool is_warning(BridgeState state) {
    return state.down && state.seconds_left < BRIDGE_WARNING_SECONDS;
}

static Vec4 signal_colour(BridgeState state) {
    if (!is_warning(state)) return state.down ? GO : STOP;
    return fmodf(state.seconds_left * BLINKS_A_SECOND, 1) < 0.5f ? STOP : WARNING;
}

/* It is stretched by the lengths of `up` and `front`. */
static void add_part(const Shot *shot, Piece piece, Vec3 origin, Vec3 up, Vec3 front) {
    const Place *place = shot->view->place;
    const Mat4 axes = {.col = {v4_from(v3_unit(v3_cross(up, front)), 0), v4_from(up, 0), v4_from(front, 0),
                               v4_from(origin, 1)}};
    scene_add(shot->scene, &(Visual){place->pieces.models[piece][0], axes, .tint = place->look->stone_tint,
                                     .no_shadow = true, .fogged = true});
}

static void add_pip(const Shot *shot, Vec3 position, float size_m, Vec4 colour) {
    scene_add_sprite(shot->scene, &(Sprite){position, size_m, .colour = colour, .angle = PI / 4});
}

/* The bank's countdown is a ring that empties as the wait, or the time to cross, runs out. */
static void draw_countdown(const Shot *shot, BridgeState state, Vec3 centre) {
    enum { DOTS = 12 };
    const Level *level = shot->view->level;
    const float whole = state.down ? level->bridge_down_seconds : level->bridge_up_seconds;
    for (int i = 0; i < DOTS && (float)i < DOTS * state.seconds_left / whole; i++)
        add_pip(shot, v3_step(raised(centre, 0.15f), v3_from_xz(xz_from_yaw(TAU * i / DOTS), 0), 0.7f), 0.17f,
                signal_colour(state));
}

static void draw_leaf(const Shot *shot, const Bridge *bridge, BridgeState state, int end) {
    const Vec3 inward = v3_from_xz(v2_scale(bridge->along, -end), 0),
               across = v3(bridge->along.y, 0, bridge->along.x);
    const Vec3 hinge = v3_step(v3_from_xz(bridge->middle, -0.02f), inward, -bridge->half_length_m);
    const float angle = STEEPEST * state.raised;
    const Vec3 front = raised(v3_scale(inward, cosf(angle)), sinf(angle)),
               up = raised(v3_scale(inward, -sinf(angle)), cosf(angle));
    for (int i = 0; i < (int)bridge->half_width_m; i++)
        add_part(shot, PIECE_BRIDGE_LEAF, v3_step(hinge, across, (i + 0.5f) * CELL_M - bridge->half_width_m),
                 up, v3_scale(front, bridge->half_length_m / LEAF_M));
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 post = scenery_bridge_post(bridge, end, side), winch = raised(post, WINCH_M);
        const Vec3 tip = v3_step(v3_step(hinge, front, 0.9f * bridge->half_length_m), across,
                                 side * (bridge->half_width_m - 0.1f));
        const Vec3 chain = v3_sub(tip, winch);
        add_part(shot, PIECE_BRIDGE_CHAIN, winch, chain, v3_unit(v3_cross(chain, across)));
        for (int coat = 0; coat < 2; coat++)
            scene_add_sprite(shot->scene,
                             &(Sprite){raised(post, LAMP_M), coat ? 1.9f : 0.9f,
                                       .colour = signal_colour(state),
                                       .texture = shot->view->art.pictures[PICTURE_GLOW], .additive = coat});
    }
    if (shot->marked) draw_countdown(shot, state, v3_step(raised(hinge, 0.02f), inward, -1.3f));
}

/* Dots run along the arc, the way that it throws. */
static void draw_arc(const Shot *shot, const Vent *vent) {
    const Vec3 watcher = shot->view->now.figures[moment_followed(shot->moment)].feet;
    const float near = smoothstep(ARC_FAR_M, ARC_NEAR_M, v3_distance(watcher, vent->mouth));
    for (int i = 0; i < ARC_DOTS; i++) {
        const float share = (i + fmodf(1.5f * shot->view->now.seconds, 1)) / ARC_DOTS;
        add_pip(shot, vent_arc(vent, share), lerp(0.13f, 0.22f, near),
                colour_faded(STEAM, lerp(0.7f, 1, near)));
    }
}

static void keep_steam(const Shot *shot, int index) {
    View *view = shot->view;
    const Vec3 mouth = view->level->vents[index].mouth;
    EffectId *steam = &view->now.place_effects.vents[index];
    if (v3_distance(mouth, shot->scene->shadow_focus.near.centre) > STEAM_REACH_M) {
        particles_stop(view->particles, *steam);
        *steam = (EffectId){0};
    } else if (steam->value == 0) {
        *steam = particles_spawn(view->particles, &(EffectDesc){view->place->steam, mouth});
    }
}

/* Each disc is an unseen caster, so a cloud's shade is the same as any other, and falls on heroes too. */
static void draw_clouds(const Shot *shot, float tick) {
    const Level *level = shot->view->level;
    const Vec3 sunwards =
        v3_scale(level->light_direction, CLOUD_HEIGHT_M / min_f(level->light_direction.y, -0.01f));
    CloudDisc discs[MAX_CLOUD_DISCS];
    for (int i = 0, count = clouds_list(level, tick, discs); i < count; i++)
        scene_add(shot->scene, &(Visual){shot->view->place->ground.disc,
                                         mat4_place(v3_add(v3_from_xz(discs[i].centre, 0), sunwards),
                                                    (float)(i / TEAM_COUNT % CLOUD_LOBES), discs[i].radius_m),
                                         .ground = true, .only_shadow = true});
}

void mechanisms_draw(const Shot *shot) {
    const Level *level = shot->view->level;
    const float tick = lerp((float)shot->before->tick, (float)shot->match->tick, shot->between);
    for (const Bridge *bridge = level->bridges; bridge < level->bridges + level->bridge_count; bridge++)
        for (int end = -1; end <= 1; end += 2)
            draw_leaf(shot, bridge, bridge_state(level, bridge, tick), end);
    for (int i = 0; i < level->vent_count; i++) {
        keep_steam(shot, i);
        if (shot->marked) draw_arc(shot, &level->vents[i]);
    }
    draw_clouds(shot, tick);
}

void mechanisms_observe(View *view, const Moment *moment, const Event *event) {
    if (event->kind != EVENT_LAUNCH || !beats_team_sees(view->level, view->rules, moment, event)) return;
    const Vent *vent = vent_at(view->level, v3_xz(event->position));
    if (vent) particles_spawn(view->particles, &(EffectDesc){view->place->blast, vent->mouth});
}

BridgeNoise mechanisms_bridge_noise(const Level *level, const Bridge *bridge, int tick) {
    const BridgeState was = bridge_state(level, bridge, (float)max_i(tick - 1, 0)),
                      is = bridge_state(level, bridge, (float)tick);
    const int ticks_left = ticks_from_seconds(is.seconds_left);
    if (was.down != is.down) return is.down ? BRIDGE_THUDS : BRIDGE_RATTLES;
    if (!is.down)
        return ticks_left == ticks_from_seconds(BRIDGE_SWING_SECONDS) ? BRIDGE_RATTLES : BRIDGE_QUIET;
    return ticks_left % TICKS_PER_SECOND == 0 && ticks_left <= ticks_from_seconds(BRIDGE_WARNING_SECONDS)
               ? BRIDGE_RINGS
               : BRIDGE_QUIET;
}

/* Row by row, so that discs which overlap darken the map only once, and none spills over its edge. */
static void chart_clouds(const Hud *hud, Rect area) {
    enum { STRIPS = 68 };
    const Level *level = hud->view->level;
    const float scale = area.width / (level->columns * CELL_M), strip = area.height / STRIPS;
    CloudDisc discs[MAX_CLOUD_DISCS];
    const int count = clouds_list(level, (float)hud->match->tick, discs), across = (int)(area.width / strip);
    for (int row = 0; row < STRIPS && count > 0; row++) {
        bool covered[STRIPS * LEVEL_MAX_COLUMNS + 2] = {0};
        const float z = ((row + 0.5f) * strip - area.height / 2) / scale;
        for (const CloudDisc *disc = discs; disc < discs + count; disc++) {
            const float square =
                disc->radius_m * disc->radius_m - (z - disc->centre.y) * (z - disc->centre.y);
            if (square <= 0) continue;
            const float middle = (area.width / 2 + disc->centre.x * scale) / strip,
                        reach = sqrtf(square) * scale / strip;
            for (int i = max_i((int)(middle - reach), 0); i < min_i((int)(middle + reach), across); i++)
                covered[i] = true;
        }
        for (int first = 0, end = 0; first < across; first = ++end) {
            while (covered[end]) end++;
            if (end > first)
                canvas_rect(
                    hud->canvas,
                    (Rect){area.x + first * strip, area.y + row * strip, (end - first) * strip, strip},
                    v4(0.9f, 0.95f, 1, 0.34f));
        }
    }
}

void mechanisms_chart(const Hud *hud, Rect area) {
    const Level *level = hud->view->level;
    const float scale = area.width / (level->columns * CELL_M);
    chart_clouds(hud, area);
    for (const Bridge *bridge = level->bridges; bridge < level->bridges + level->bridge_count; bridge++) {
        const BridgeState state = bridge_state(level, bridge, (float)hud->match->tick);
        const Vec2 at = v2_step(rect_middle(area), bridge->middle, scale),
                   along = v2_scale(bridge->along, bridge->half_length_m * scale);
        const Vec2 bar = state.down ? along : v2(along.y, along.x);
        if (!state.down)
            canvas_line(hud->canvas, v2_sub(at, along), v2_add(at, along), 2 * bridge->half_width_m * scale,
                        INK);
        canvas_line(hud->canvas, v2_sub(at, bar), v2_add(at, bar), 4, signal_colour(state));
    }
}
