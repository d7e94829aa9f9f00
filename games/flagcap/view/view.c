/* The view's lifetime, and the order in which a frame's world is put together. */
#include "view/cards.h"
#include "view/hud.h"
#include "view/mechanisms.h"
#include "view/minimap.h"

#include <string.h>

enum { MOST_EFFECTS = 256, MOST_PARTICLES = 24000 };
/* The simulation and its bots use the first few streams of a seed. */
enum { VIEW_STREAM = 1000 };

static const float SHADOW_RADIUS_M = 22;
/* At a run the ground stays sharp. It streaks in a dash or a shove. */
static const float STEADINESS = 0.8f;
/* What hides an actor in play must still be seen, since it is in the way. */
static const float FADED = 0.78f;
static const float HURT_SECONDS = 0.5f, PULSE_SECONDS = 0.4f, SCORE_SECONDS = 1.2f;

View *view_create(Loading loading, const DataPath *data, const Rules *rules, Roster roster,
                  const Lighting *lighting) {
    Arena arena = {0};
    View *view = ARENA_NEW(&arena, View, 1);
    *view = (View){arena, data, rules, roster, lighting, loading.library};
    view->particles = particles_create(&view->arena, MOST_EFFECTS, MOST_PARTICLES, 0);
    view->place = ARENA_NEW(&view->arena, Place, 1);
    art_load(loading, roster, &view->art);
    insignia_load(loading, roster, &view->insignia);
    return view;
}

View *view_create_beside(const View *first) {
    Arena arena = {0};
    View *view = ARENA_NEW(&arena, View, 1);
    *view = (View){arena,          first->data, first->rules,    first->roster,  first->lighting,
                   first->library, first->art,  first->insignia, .first = first, .place = first->place};
    view->particles = particles_create(&view->arena, MOST_EFFECTS, MOST_PARTICLES, 0);
    return view;
}

void view_destroy(View *view) {
    if (!view) return;
    if (!view->first) place_destroy(view->place);
    Arena arena = view->arena;
    arena_release(&arena);
}

void view_load_level(View *view, const Level *level, Quality detail, Loader *loader) {
    view->level_library = library_renew_annex(view->library, view->level_library);
    view->level = level;
    view->minimap = chart_paint(view->level_library, level, false);
    place_load(view->place, (Loading){loader, view->library}, view->data, level, view->lighting, detail);
}

void view_begin_match(View *view, uint64_t seed) {
    if (view->first) {
        view->level = view->first->level;
        view->minimap = view->first->minimap;
    }
    memset(&view->now, 0, sizeof view->now);
    particles_clear(view->particles);
    particles_reseed(view->particles, random_stream(seed, VIEW_STREAM).state);
}

void view_observe(View *view, const Moment *moment, const Events *events) {
    view->now.captured = false;
    usage_observe(&view->now.usage, moment);
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        cues_play(view, moment, event);
        mechanisms_observe(view, moment, event);
        news_report(&view->now.news, moment, event);
        wounds_report(&view->now.wounds, view->rules, moment, event);
        if (event->kind != EVENT_CAPTURE) continue;
        view->now.score_pulses[other_team(event->team)] = 1;
        view->now.captured = true;
    }
    Event arrival;
    for (int i = 0; i < MAX_CONJURED; i++)
        if (beats_arrival(view->roster, view->rules, moment, i, &arrival)) cues_play(view, moment, &arrival);
    for (Slot slot = 0; slot < SPELL_SLOTS; slot++)
        if (actor_ready(&moment->after->actors[moment->viewer], view->rules, slot) &&
            !actor_ready(&moment->before->actors[moment->viewer], view->rules, slot))
            view->now.ready_pulses[slot] = 1;
    if (moment->ordered) {
        Vec3 goal = level_ground(view->level, moment->goal);
        mark_ripple(view,
                    (Ripple){PICTURE_RING, goal, goal, 2, 0.5f, .colour = PLAYER_COLOUR, .seconds = 0.35f});
    }
    view->now.begun &= !moment->camera_cut;
}

/* The game's own cameras are never further than this from the ground that they look at. */
static const float HAZE_FOCUS_M = 42;

static void light_scene(const View *view, Quality detail, Scene *scene) {
    const Level *level = view->level;
    Lighting lighting = view->place->lighting;
    lighting.light_direction = level->light_direction;
    lighting.sun_colour = v3_mul(lighting.sun_colour, level->sun_tint);
    lighting.ambient_colour = v3_mul(lighting.ambient_colour, level->ambient_tint);
    lighting.bounce_colour = v3_mul(lighting.bounce_colour, level->ambient_tint);
    lighting.haze_colour = v3_mul(lighting.haze_colour, level->haze_tint);
    /* The haze begins beyond the map, however far a free camera has drawn back. */
    const float drawn_back_m = max_f(scene->camera.position.y / -scene->camera.forward.y - HAZE_FOCUS_M, 0);
    lighting.haze_start_m += drawn_back_m;
    lighting.haze_end_m += 2 * drawn_back_m;
    /* A rim light costs a software frame a third of a blit. */
    lighting.rim_colour =
        detail == QUALITY_LOW ? v3(0, 0, 0) : v3_mul(lighting.rim_colour, level->ambient_tint);
    scene_light_by(scene, &lighting, NULL);
    scene->clock_seconds = view->now.seconds;

    /* The upper half of the picture holds more ground than the lower. */
    const Camera *camera = &scene->camera;
    Vec3 looked_at = v3_step(camera->position, camera->forward, camera->position.y / -camera->forward.y);
    Vec3 ahead = v3_from_xz(v2_unit(v3_xz(camera->forward)), 0);
    scene->shadow_focus.near = (Sphere){v3_step(looked_at, ahead, 3), SHADOW_RADIUS_M};
    scene->shadow_focus.mostly_near = true;
    float map_radius_m = v2_length(v2(level->columns, level->rows)) * CELL_M / 2;
    scene->shadow_focus.far = (Sphere){v3(0, 0, 0), map_radius_m + SHADOW_RADIUS_M};
}

static void draw_level(const Shot *shot) {
    View *view = shot->view;
    Vec3 chests[MAX_FIGURES + TEAM_COUNT];
    int count = 0;
    for (int i = 0; i < MAX_FIGURES; i++)
        if (view->now.figures[i].shown && actor_alive(&view->now.figures[i].actor))
            chests[count++] = raised(view->now.figures[i].feet, CHEST_M);
    for (int team = 0; team < TEAM_COUNT; team++)
        if (shot->match->flags[team].state == FLAG_DROPPED)
            chests[count++] = raised(shot->match->flags[team].position, CHEST_M);
    scenery_fade(&view->place->scenery, view->now.fades, shot->scene->camera.position, chests, count,
                 view->now.on_podium ? 1 : FADED, shot->scene->camera_cut ? 1 : shot->seconds);
    place_draw(view->place, view->now.fades, shot->moment->detail, view->now.seconds, shot->scene);
    place_play_effects(view->place, &view->now.place_effects, view->particles,
                       shot->scene->shadow_focus.near.centre);
}

/* Sudden death hides nobody. */
static void draw_fog(const Shot *shot) {
    View *view = shot->view;
    const bool all_seen = shot->moment->all_seen || shot->match->phase != PHASE_REGULAR;
    const Sight sight = {shot->match, view->level, our_team(shot->moment), view->rules->sight.range_m};
    fog_update(&view->now.fog, all_seen ? NULL : &sight, shot->seconds, shot->scene->camera_cut);
    shot->scene->fog_of_war = fog_for_scene(&view->now.fog, LOOKS[view->level->look].fog_tint);
}

static void let_time_pass(View *view, float seconds) {
    view->now.seconds += seconds;
    view->now.hurt = approach(view->now.hurt, 0, seconds / HURT_SECONDS);
    for (int i = 0; i < SPELL_SLOTS; i++)
        view->now.ready_pulses[i] = approach(view->now.ready_pulses[i], 0, seconds / PULSE_SECONDS);
    for (int i = 0; i < TEAM_COUNT; i++)
        view->now.score_pulses[i] = approach(view->now.score_pulses[i], 0, seconds / SCORE_SECONDS);
    news_age(&view->now.news, seconds);
    particles_update(view->particles, seconds);
}

void view_draw_world(View *view, const Moment *moment, const FrameTime *time, Scene *scene) {
    Shot shot = {view,
                 moment,
                 moment->before,
                 moment->after,
                 time->between_ticks,
                 .seconds = time->screen == SCREEN_PAUSED ? 0 : time->seconds,
                 .marked = time->screen == SCREEN_PLAYING || time->screen == SCREEN_PAUSED,
                 .scene = scene};
    scene->camera = moment->camera_after;
    if (!moment->camera_cut)
        scene->camera.position =
            v3_lerp(moment->camera_before.position, moment->camera_after.position, shot.between);
    if (time->free_camera) scene->camera = *time->free_camera;
    scene->steadiness = STEADINESS;
    scene->quick_upscale = true;
    scene->camera_cut = !view->now.begun;
    view->now.begun = true;

    Match staged;
    if (time->screen == SCREEN_RESULT && time->screen_seconds >= LAST_MOMENT_SECONDS) {
        staged = *moment->after;
        shot.before = shot.match = &staged;
        scene->camera = podium_stage(view, &staged, time->screen_seconds - LAST_MOMENT_SECONDS, time->aspect,
                                     pages_result_gap(moment, time->aspect));
        scene->camera_cut = !view->now.on_podium;
        view->now.on_podium = true;
    } else if (time->screen == SCREEN_RESULT && view->now.captured) {
        scene->camera = podium_last_moment(view, moment, time->screen_seconds);
        scene->camera_cut = true;
    }
    light_scene(view, moment->detail, scene);
    figures_draw(&shot);
    flags_draw(&shot);
    spells_draw(&shot);
    conjured_draw(&shot);
    afterimages_draw(&shot);
    marks_draw(&shot);
    if (shot.marked) coach_mark(&shot);
    if (shot.marked && moment->practice.log) yard_mark(&shot);
    mechanisms_draw(&shot);
    draw_level(&shot);
    draw_fog(&shot);
    impacts_apply(&view->now.impacts, scene, moment->shake, shot.seconds);
    let_time_pass(view, shot.seconds);
    scene->particles = view->particles;
    view->now.camera = scene->camera;
}

static Hud hud_on(const View *view, const Moment *moment, const FrameTime *time, Canvas *canvas) {
    const Rect area = hud_area(v2(canvas->width, canvas->height));
    return (Hud){view,
                 moment,
                 moment->after,
                 time,
                 canvas,
                 moment->for_all ? NOBODY : moment->viewer,
                 our_team(moment),
                 canvas->height - time->bar_height,
                 area.x,
                 area.x + area.width};
}

void view_draw_spare(const View *view, const Moment *moment, const FrameTime *time, Canvas *canvas) {
    const Hud hud = hud_on(view, moment, time, canvas);
    split_draw_spare(&hud);
}

static void draw_play(View *view, const Hud *hud) {
    Room room;
    layout_arrange(hud, &view->now.layout, &room);
    plates_arrange(hud, &room, view->now.plates);
    emblems_arrange(hud, &room, view->now.emblems);
    if (hud->moment->bot_shown) bot_debug_draw(hud);
    hud_draw(hud, &room);
}

void view_draw_overlay(View *view, const Moment *moment, const FrameTime *time, Canvas *canvas) {
    const Hud hud = hud_on(view, moment, time, canvas);
    switch (time->screen) {
    case SCREEN_MENU: pages_title(&hud); break;
    case SCREEN_OPENING:
    case SCREEN_BRIEFING: (moment->company.count > 0 ? split_briefing_draw : briefing_draw)(&hud); break;
    case SCREEN_PLAYING: draw_play(view, &hud); break;
    case SCREEN_PAUSED: break;
    case SCREEN_RESULT: pages_result(&hud); break;
    }
}
