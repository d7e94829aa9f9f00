/* What helps to read a fight: rings under feet, and signs over heads. */
#include "view/internal.h"

static const float ABOVE_HEAD_M = 0.5f;
static const float PING_SIGN_M = 2.75f;

void mark_ripple(View *view, Ripple ripple) {
    view->now.ripples[view->now.next_ripple] = ripple;
    view->now.next_ripple = (view->now.next_ripple + 1) % MAX_RIPPLES;
}

static void draw_ripples(const Shot *shot) {
    for (Ripple *ripple = shot->view->now.ripples; ripple < shot->view->now.ripples + MAX_RIPPLES; ripple++) {
        if (ripple->age_seconds >= ripple->seconds) continue;
        float age = ripple->age_seconds / ripple->seconds, spread = 1 - (1 - age) * (1 - age) * (1 - age);
        if (age >= 0)
            mark_ground(shot, ripple->picture, v3_lerp(ripple->from, ripple->to, spread),
                        lerp(ripple->first_size_m, ripple->last_size_m, spread), ripple->yaw,
                        colour_faded(ripple->colour, 1 - age * age));
        ripple->age_seconds += shot->seconds;
    }
}

/* A place over a head, shifted in metres across and up the picture. */
static Vec3 place_over(const Camera *camera, Vec3 head, Vec2 shift) {
    const Mat4 axes = mat4_facing(head, camera->forward, v3(0, 1, 0), 1);
    return mat4_point(axes, v3(-shift.x, ABOVE_HEAD_M + shift.y, 0));
}

/* A billboard there. `picture` may be NULL. */
static void overhead(const Shot *shot, Vec3 head, Vec2 shift, Vec2 size, const Texture *picture,
                     Vec4 colour) {
    if (size.x > 0)
        scene_add_sprite(shot->scene, &(Sprite){place_over(&shot->scene->camera, head, shift), size.x,
                                                size.y / size.x, colour, .texture = picture, .on_top = true});
}

static Vec3 head_of(const Figure *figure) { return raised(figure->feet, figure->height_m); }

static void draw_badge(const Shot *shot, Vec3 head, Vec2 shift, float size_m, const Texture *picture,
                       Vec4 colour) {
    const Texture *const *pictures = shot->view->art.pictures;
    Vec2 size = v2(size_m, size_m);
    for (int coat = 0; coat < 2; coat++) overhead(shot, head, shift, size, pictures[PICTURE_DISC], INK);
    overhead(shot, head, shift, v2_scale(size, 1.15f), pictures[PICTURE_RING], colour);
    overhead(shot, head, shift, v2_scale(size, 0.64f), picture, colour);
}

static void draw_signs(const Shot *shot, const Figure *figure) {
    const View *view = shot->view;
    const Vec3 head = head_of(figure);
    const int index = figure->index;
    if (figure->carrying) {
        Vec4 colour = TEAM_COLOURS[other_team(actor_team(index))];
        float pulse = fmodf(view->now.seconds * 1.4f, 1);
        mark_ground(shot, PICTURE_RING, figure->feet, 2 + 1.8f * pulse, 0, colour_faded(colour, 1 - pulse));
    }
    for (int i = 0; i < 3 && figure->actor.stun_ticks > 0; i++) {
        float angle = view->now.seconds * 7 + TAU * i / 3;
        overhead(shot, head, v2(0.7f * cosf(angle), -0.6f + 0.25f * sinf(angle)), v2(0.55f, 0.55f),
                 view->art.pictures[PICTURE_STAR], GOLD);
    }
}

/* In place of a plate it has its ability's mark, and dashes that run down with its time. */
static void draw_copy_marks(const Shot *shot, const Figure *figure, const Conjured *decoy) {
    const Texture *mark = ability_art(shot->view, decoy->ability)->mark;
    const float angle = TAU * decoy->ticks / max_i(decoy->ticks + decoy->age_ticks, 1);
    pen_arc(shot, pen_of(shot->moment, figure->index, 1), v3_xz(figure->feet), 1.1f, angle / 2, angle);
    if (mark)
        overhead(shot, head_of(figure), v2(0, 0), v2(1.2f, 1.2f), mark,
                 ability_colour(shot->view, decoy->ability));
}

static void draw_player_marks(const Shot *shot, const Figure *figure) {
    const float yaw = figure_aim_yaw(shot, figure);
    mark_ground(shot, PICTURE_RING, figure->feet, 2.3f, 0, PLAYER_COLOUR);
    mark_ground(shot, PICTURE_ARROW, v3_step(figure->feet, v3_from_xz(xz_from_yaw(yaw), 0), 1.42f), 0.8f, yaw,
                PLAYER_COLOUR);
    if (shot->moment->walking)
        mark_ground(shot, PICTURE_RING, level_ground(shot->view->level, shot->moment->goal), 0.7f, 0,
                    colour_faded(PLAYER_COLOUR, 0.8f));
}

/* Rings close in on where the team's ping points, quickly while it is new. Its sign hangs over a stand. */
static void draw_ping(const Shot *shot) {
    const View *view = shot->view;
    int team = our_team(shot->moment);
    const Ping *ping = &shot->match->pings[team];
    if (ping->kind == PING_NONE) return;
    bool moves = ping->kind == PING_FOLLOW;
    Vec3 place =
        moves ? view->now.figures[ping->sender].feet : match_ping_place(shot->match, view->level, team);
    float age = view->rules->match.ping_seconds - ticks_to_seconds(ping->ticks),
          pulse = fmodf(age / (age < 1.5f ? 0.5f : 1.5f), 1);
    Vec4 colour = PING_COLOURS[ping->kind];
    mark_ground(shot, PICTURE_RING, place, lerp(age < 1.5f ? 8 : 5.5f, 2.5f, pulse), 0,
                colour_faded(colour, sinf(PI * pulse) * (age < 1.5f ? 1 : 0.5f)));
    if (!moves)
        draw_badge(shot, raised(place, PING_SIGN_M), v2(-1, 0.3f + 0.12f * sinf(age * 4)), 1.3f,
                   view->insignia.pings[ping->kind], colour);
}

static void draw_figure_marks(const Shot *shot, int place) {
    const Figure *figure = &shot->view->now.figures[place];
    if (!figure->shown || !actor_alive(&figure->actor)) return;
    if (figure_is_known_copy(shot->moment, figure)) {
        draw_copy_marks(shot, figure, &shot->match->conjured[place - MAX_ACTORS]);
        return;
    }
    if (figure->index == shot->moment->viewer)
        draw_player_marks(shot, figure);
    else
        mark_ground(shot, PICTURE_DISC, figure->feet, 1.7f, 0,
                    colour_faded(TEAM_COLOURS[actor_team(figure->index)], 0.5f));
    guides_draw(shot, figure);
    draw_signs(shot, figure);
}

void marks_draw(const Shot *shot) {
    if (shot->marked) draw_ping(shot);
    draw_ripples(shot);
    for (int i = 0; i < MAX_FIGURES && shot->marked; i++) draw_figure_marks(shot, i);
}
