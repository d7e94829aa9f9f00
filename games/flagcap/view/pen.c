/* Marks that lie on the ground. What is the viewer's team's is round and smooth, and what is a foe's is red
 * and pointed, so that either tells whose a spell is. */
#include "view/internal.h"

/* Clear of the flag stands and the edges of steps. */
static const float MARK_LIFT_M = 0.19f;
static const float DASH_M = 0.9f, SPACING_M = 1.05f;
/* The line that joins teeth: its width over its length, and how far it lies behind their middles. */
static const float THREAD_SHARE = 0.15f, THREAD_BEHIND_M = 0.22f;
static const float CORD_M = 0.4f;
/* In grey, a team's own colour is as dark as the ground. */
static const float PALLOR = 0.3f;
enum { MOST_IN_ARC = 48, SPARSE_EVERY = 3 };

Pen pen_of(const Moment *moment, int owner, float opacity) {
    const bool hostile = !is_ours(moment, owner);
    const Vec3 hue =
        hostile ? v4_xyz(DANGER) : v3_lerp(v4_xyz(TEAM_COLOURS[our_team(moment)]), v3(1, 1, 1), PALLOR);
    return (Pen){v4_from(hue, opacity), hostile};
}

static Sprite flat_sprite(const Texture *texture, Vec3 position, float size_m, float yaw, Vec4 colour) {
    return (Sprite){position,
                    size_m,
                    .colour = colour,
                    .facing = FACING_MOTION,
                    .direction = v3(0, 1, 0),
                    .angle = -yaw,
                    .texture = texture};
}

void mark_texture(const Shot *shot, const Texture *texture, Vec3 position, float size_m, float yaw,
                  Vec4 colour) {
    const Sprite mark = flat_sprite(texture, raised(position, MARK_LIFT_M), size_m, yaw, colour);
    scene_add_sprite(shot->scene, &mark);
}

void mark_ground(const Shot *shot, PictureId picture, Vec3 position, float size_m, float yaw, Vec4 colour) {
    mark_texture(shot, shot->view->art.pictures[picture], position, size_m, yaw, colour);
}

/* A tooth has its own colours. */
static Sprite sprite_of(const Shot *shot, Pen pen, PictureId smooth, Vec3 position, float size_m, float yaw) {
    return flat_sprite(shot->view->art.pictures[pen.toothed ? PICTURE_TOOTH : smooth], position, size_m, yaw,
                       pen.toothed ? colour_faded(WHITE, pen.colour.w) : pen.colour);
}

void pen_token(const Shot *shot, Pen pen, Vec3 position, float size_m, float yaw) {
    Sprite token = sprite_of(shot, pen, PICTURE_HOOP, position, size_m, yaw);
    token.on_top = true;
    scene_add_sprite(shot->scene, &token);
}

static void press(const Shot *shot, Pen pen, PictureId smooth, Vec2 point, float yaw) {
    const Sprite mark = sprite_of(shot, pen, smooth,
                                  raised(level_ground(shot->view->level, point), MARK_LIFT_M), DASH_M, yaw);
    scene_add_sprite(shot->scene, &mark);
}

/* Without it, the teeth of shapes that cross are only a scatter. */
static void join(const Shot *shot, Pen pen, Vec2 middle, float yaw, float length_m) {
    if (!pen.toothed && !pen.sparse) return;
    Sprite thread = flat_sprite(NULL, raised(level_ground(shot->view->level, middle), 0.9f * MARK_LIFT_M),
                                length_m, yaw + PI / 2, pen.colour);
    thread.stretch = THREAD_SHARE;
    if (pen.sparse) {
        /* Alone, a line needs a dark edge to show in grey. */
        thread.texture = shot->view->art.pictures[PICTURE_CORD];
        thread.stretch = CORD_M / length_m;
    }
    scene_add_sprite(shot->scene, &thread);
}

static void press_edge(const Shot *shot, Pen pen, Vec2 point, float yaw, float length_m, bool marked) {
    join(shot, pen, v2_step(point, xz_from_yaw(yaw), pen.toothed ? -THREAD_BEHIND_M : 0), yaw + PI / 2,
         length_m);
    if (marked) press(shot, pen, PICTURE_STROKE, point, pen.toothed ? yaw : yaw + PI / 2);
}

void pen_edge(const Shot *shot, Pen pen, Vec2 point, float yaw) {
    press_edge(shot, pen, point, yaw, SPACING_M, true);
}

void pen_line(const Shot *shot, Pen pen, Vec2 from, float yaw, float length_m) {
    for (int i = 2; i * SPACING_M < length_m; i++) {
        const Vec2 point = v2_step(from, xz_from_yaw(yaw), i * SPACING_M);
        join(shot, pen, point, yaw, SPACING_M);
        press(shot, pen, PICTURE_STROKE, point, yaw);
    }
}

void pen_arrow(const Shot *shot, Pen pen, Vec2 from, float yaw, float length_m) {
    pen_line(shot, pen, from, yaw, length_m - DASH_M);
    press(shot, pen, PICTURE_ARROW, v2_step(from, xz_from_yaw(yaw), length_m - 0.2f), yaw);
}

void pen_arc(const Shot *shot, Pen pen, Vec2 centre, float radius_m, float yaw, float angle) {
    const int count = clamp_i((int)(radius_m * angle / SPACING_M), 1, MOST_IN_ARC);
    const float length_m = min_f(1.06f * (radius_m + THREAD_BEHIND_M) * angle / count, 2 * SPACING_M);
    for (int i = 0; i < count; i++) {
        const float at = yaw + angle * ((i + 0.5f) / count - 0.5f);
        press_edge(shot, pen, v2_step(centre, xz_from_yaw(at), radius_m), at + PI, length_m,
                   !pen.sparse || i % SPARSE_EVERY == 0);
    }
}
