/* The flags: at home, carried, in the air and dropped. */
#include "view/internal.h"

static const float HOME_SCALE = 1.15f, THROWN_SCALE = 1.1f, DROPPED_SCALE = 0.9f;
/* Flags lean away from the camera, which would otherwise see little but their top edges. */
static const float LEAN = DEGREES(24);
/* One in the air is held this far up its pole, which tips with its flight by up to this. */
static const float BALANCE_M = 1.3f, MOST_TIP = DEGREES(50);
/* Its arc has a bead for this many ticks of flight. */
enum { BEAD_TICKS = 4, LONGEST_FLIGHT_TICKS = 3 * TICKS_PER_SECOND };

/* The cloth flies to the west (-1) or the east (1). */
static void draw_flag(const Shot *shot, int team, Mat4 stance, float way, float scale) {
    const View *view = shot->view;
    const Model *model = view->art.models[MODEL_FLAG + team];
    const FlagState state = shot->match->flags[team].state;
    const bool moves = state == FLAG_CARRIED || state == FLAG_THROWN;
    const Quat lean = quat_about(v3(1, 0, 0), view->now.on_podium ? 0 : -LEAN);
    scene_add(
        shot->scene,
        &(Visual){model, mat4_mul(stance, mat4_compose(v3(0, 0, 0), lean, v3(scale * way, scale, scale))),
                  model_loop(model, "wave", (state == FLAG_THROWN ? 3 : 1) * view->now.seconds + 0.4f * team),
                  moves ? blur_id(BLUR_FLAG, ((int)state * 2 + (way > 0)) * TEAM_COUNT + team) : 0,
                  .tint = livery_tint(shot, team),
                  .outline = state == FLAG_THROWN ? v4_xyz(GOLD) : v3(0, 0, 0),
                  .outline_layer = OUTLINE_LAYERS - 1});
}

/* It keeps its face to the camera, and trails behind its carrier. */
void flag_draw_carried(const Shot *shot, const Figure *carrier, Vec3 socket, float scale) {
    draw_flag(shot, other_team(actor_team(carrier->index)), mat4_translation(socket), carrier->flag_way,
              scale);
}

void flag_mark_flight(const Shot *shot, Flag flag, Vec4 colour) {
    const View *view = shot->view;
    Vec3 way[LONGEST_FLIGHT_TICKS];
    int ticks = 0;
    while (ticks < LONGEST_FLIGHT_TICKS && sim_fly_flag(shot->match, view->level, &flag))
        way[ticks++] = flag.position;
    /* Counted from the end, the beads hang still while the flag passes them. */
    for (int i = ticks - BEAD_TICKS; i > 1; i -= BEAD_TICKS)
        scene_add_sprite(shot->scene, &(Sprite){way[i], 0.58f, .colour = colour,
                                                .texture = view->art.pictures[PICTURE_BEAD], .on_top = true});
    const Vec3 landing = level_ground(view->level, v3_xz(flag.position));
    mark_ground(shot, PICTURE_DISC, landing, 2.6f, 0, colour_faded(INK, 0.5f * colour.w));
    mark_ground(shot, PICTURE_RING, landing, 3, 0, colour);
    mark_ground(shot, PICTURE_FLAG, landing, 1.7f, 0, colour);
}

static void draw_thrown(const Shot *shot, int team, Vec3 position) {
    const Flag *flag = &shot->match->flags[team];
    const float way = flag->velocity.x > 0 ? -1 : 1;
    const Vec3 axis = v3_from_xz(v2_unit(v2(flag->velocity.z, -flag->velocity.x)), 0);
    const float tip =
        MOST_TIP * saturate(v2_length(v3_xz(flag->velocity)) / 10) * saturate(0.6f - flag->velocity.y / 14);
    const float above_m = position.y - level_height(shot->view->level, v3_xz(position));
    const Mat4 tipped =
        mat4_compose(position, tip > 0 ? quat_about(axis, tip) : quat_identity(), v3(1, 1, 1));
    draw_flag(shot, team, mat4_mul(tipped, mat4_translation(v3(0, -clamp_f(above_m, 0, BALANCE_M), 0))), way,
              THROWN_SCALE);
    if (!shot->marked) return;
    mark_ground(shot, PICTURE_DISC, raised(position, -above_m), 1.1f, 0, colour_faded(INK, 0.7f));
    flag_mark_flight(shot, *flag, v4_from(v3_lerp(v4_xyz(TEAM_COLOURS[team]), v3(1, 1, 1), 0.3f), 1));
}

static void draw_team_flag(const Shot *shot, int team) {
    const View *view = shot->view;
    const Flag *was = &shot->before->flags[team], *flag = &shot->match->flags[team];
    mark_ground(shot, PICTURE_RUNES, view->level->stands[team], 4.2f, view->now.seconds * 0.3f,
                colour_faded(TEAM_COLOURS[team], flag->state == FLAG_HOME ? 0.95f : 0.4f));
    if (flag->state == FLAG_CARRIED) return;
    const Vec3 position =
        v3_lerp(was->position, flag->position, was->state == flag->state ? shot->between : 1);
    if (flag->state == FLAG_THROWN) {
        draw_thrown(shot, team, position);
        return;
    }
    draw_flag(shot, team, mat4_translation(position), 1,
              flag->state == FLAG_HOME ? HOME_SCALE : DROPPED_SCALE);
    if (flag->state == FLAG_HOME) return;
    /* A ring of dashes runs down until it goes home. */
    const float angle =
        TAU * saturate(ticks_to_seconds(flag->return_ticks) / view->rules->flag.return_seconds);
    pen_arc(shot, (Pen){TEAM_COLOURS[team]}, v3_xz(position), 1.5f, angle / 2, angle);
}

void flags_draw(const Shot *shot) {
    for (int team = 0; team < TEAM_COUNT; team++) draw_team_flag(shot, team);
}

bool flag_known_place(const View *view, const Moment *moment, int team, Vec3 *out) {
    const Match *match = moment->after;
    const Flag *flag = &match->flags[team];
    bool carried = flag->state == FLAG_CARRIED;
    *out = carried ? view->now.figures[flag->carrier].feet : flag->position;
    return !carried || moment_shows(moment, match, flag->carrier);
}
