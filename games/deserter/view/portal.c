/* The wormhole from outside: at the ends of a stage's roads, and ahead once an Arcade level is won. */
#include "sim/way.h"
#include "view/battle_parts.h"

enum { STREAKS = 14 };
static const float WIDTH_M = 46, ABOVE_EYE_M = 7, BEYOND_THE_END_M = 6, BEAM_M = 700;
static const float OPENING_SECONDS = 1.2f, SHUT_SIZE = 0.45f, AHEAD_M = 100;
static const float ARCADE_SIZE = 3.4f; /* so that it shows all round the result */
static const Vec3 DEPTHS = {{0.06f, 0.02f, 0.17f}}, VIOLET = {{0.5f, 0.3f, 1}}, CYAN = {{0.3f, 0.92f, 1}};

static void add_disc(const Drawing *drawing, const Texture *texture, Vec3 place, float size, Vec4 colour,
                     float angle, bool additive) {
    scene_add_sprite(drawing->scene, &(Sprite){place, size, .colour = colour, .angle = angle,
                                               .texture = texture, .additive = additive});
}

static void draw_portal(const Drawing *drawing, const Texture *vortex, Vec3 place, float size, float open) {
    float seconds = drawing->moment->world_seconds, width = WIDTH_M * size * lerp(SHUT_SIZE, 1, open);
    const Camera *camera = &drawing->scene->camera;
    Vec3 to_eye = v3_unit(v3_sub(camera->position, place));
    const Texture *glow = drawing->flares[FLARE_GLOW];
    float beam_m = at_least(drawing, place, width * 0.3f, 0.02f);
    scene_add_sprite(drawing->scene, &(Sprite){v3_step(v3_step(place, to_eye, -6), UP, BEAM_M / 2 * size),
                                               beam_m, BEAM_M * size / beam_m,
                                               v4_from(v3_lerp(VIOLET, CYAN, open), 0.45f + 0.3f * open),
                                               FACING_STREAK, UP, .texture = drawing->flares[FLARE_BEAM]});
    /* Each layer is a little nearer than the last, since sprites are drawn from the back. */
    add_disc(drawing, glow, place, width * 1.7f, v4_from(DEPTHS, 1), 0, false);
    add_disc(drawing, vortex, v3_step(place, to_eye, 0.6f), width * 1.25f, v4_from(DEPTHS, 1), seconds * 0.5f,
             false);
    add_disc(drawing, vortex, v3_step(place, to_eye, 0.9f), width * 1.1f, v4_from(VIOLET, 1), seconds * 0.9f,
             false);
    add_disc(drawing, vortex, v3_step(place, to_eye, 1.2f), width * 0.72f,
             v4_from(CYAN, 0.25f + 0.75f * open), seconds * 1.9f, false);
    add_disc(drawing, glow, v3_step(place, to_eye, 1.5f), width * 0.5f, v4(1, 0.95f, 0.85f, open), 0, true);
    Vec3 right = direction_perpendicular(to_eye), up = v3_cross(right, to_eye);
    for (int i = 0; i < STREAKS && open > 0; i++) {
        float life = seconds * 0.7f + i * 0.618f, age = life - floorf(life), angle = i * 2.4f - 1.5f * age;
        Vec3 out = v3_step(v3_scale(right, cosf(angle)), up, sinf(angle));
        scene_add_sprite(
            drawing->scene,
            &(Sprite){v3_step(v3_step(place, to_eye, 2), out, width * lerp(0.85f, 0.15f, age * age)),
                      width * 0.02f, 9, v4_from(CYAN, open * sinf(PI * age)), FACING_STREAK,
                      v3_scale(out, -1), .texture = drawing->flares[FLARE_STREAK]});
    }
}

void portals_draw(Portals *portals, const Drawing *drawing) {
    const Moment *moment = drawing->moment;
    const State *state = &moment->state;
    const Course *course = moment->level->course;
    if (!course) {
        if (state->outcome != OUTCOME_WON || moment->input.time.screen != SCREEN_RESULT) return;
        float size = smoothstep(0.2f, 0.2f + OPENING_SECONDS, moment->input.time.screen_seconds);
        Vec3 place = v3_step(moment->turret.position,
                             direction_from_angles(direction_yaw(moment->turret.forward), 0), AHEAD_M);
        place.y =
            max_f(place.y, region_ground(moment->level->region, v3_xz(place)).y + ABOVE_EYE_M) + ABOVE_EYE_M;
        if (size > 0) draw_portal(drawing, portals->vortex, place, size * ARCADE_SIZE, 1);
        return;
    }
    for (int road = 0; road < course->road_count; road++) {
        if (course->roads[road].next > 0) continue;
        bool open = plan_start_m(&state->journey.plan, course, road) < FLT_MAX;
        float *shown = &portals->open[road];
        *shown =
            drawing->scene->camera_cut ? open : approach(*shown, open, moment->seconds / OPENING_SECONDS);
        Vec3 end = road_at(course, road, course->roads[road].length_m + BEYOND_THE_END_M).position;
        float above_m = ABOVE_EYE_M * smoothstep(10, 70, v3_distance(end, drawing->scene->camera.position));
        draw_portal(drawing, portals->vortex, v3_step(end, UP, course->vehicle == VEHICLE_AIR ? 0 : above_m),
                    1, smoothstep(0, 1, *shown));
    }
}
