#include "view/battle.h"

#include "sim/way.h"
#include "view/hud.h"

/* After a win the machines that are left blow up one by one; after a loss they dig in. */
static const float AFTERMATH_START_SECONDS = 0.5f, AFTERMATH_APART_SECONDS = 0.3f;
static const float BRAKING_SECONDS = 1.5f;
/* Speed and flying wreckage should streak, but turning must not smear what the player is aiming at. */
static const float BLUR_GAIN[] = {[VEHICLE_GROUND] = 1.6f, [VEHICLE_AIR] = 1.15f}, TURNING_STEADINESS = 0.84f;
static const float ARRIVAL_GLARE_SECONDS = 0.45f;

struct View {
    Desert *desert;
    bool borrows_desert;
    int gunner;
    Battle *battle;
    Wormhole wormhole;
    Hud hud;
    Moment moment;
    Camera camera; /* as last drawn, shaken */
    float world_seconds;
    int cleared_away; /* machines, in the aftermath */
    bool was_in_wormhole, was_debug, cut;
    float since_wormhole_seconds;
    Flight flight; /* from a stage's wormhole; zeroed at other times */
    float fov;     /* of that */
    float next_card_seconds;
};

View *view_create(Loading loading, const DataPath *data, uint64_t seed) {
    View *view = ARENA_NEW(library_arena(loading.library), View, 1);
    view->since_wormhole_seconds = ARRIVAL_GLARE_SECONDS;
    view->desert = ARENA_NEW(library_arena(loading.library), Desert, 1);
    desert_load(view->desert, loading, data);
    view->battle = battle_create(loading, data, seed);
    wormhole_load(&view->wormhole, loading);
    emblems_load(&view->hud.emblems, loading);
    return view;
}

View *view_create_beside(View *first, Loading loading, const DataPath *data, uint64_t seed) {
    View *view = arena_copy(library_arena(loading.library), first, sizeof *first);
    view->borrows_desert = true;
    view->battle = battle_create(loading, data, seed);
    return view;
}

void view_follow_gunner(View *view, int gunner) { view->gunner = gunner; }

const Emblems *view_emblems(const View *view) { return &view->hud.emblems; }

void view_load_level(View *view, const Level *level, Loader *loader) {
    battle_load_level(view->battle, (Loading){loader, view->desert->library}, level);
    if (!view->borrows_desert) desert_load_level(view->desert, level, loader);
}

void view_restart(View *view) {
    battle_begin_level(view->battle);
    hud_begin_level(&view->hud);
    view->world_seconds = 0;
    view->cleared_away = 0;
    view->cut = true;
}

void view_observe(View *view, const Level *level, const State *before, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        battle_observe(view->battle, level, before, event);
        if (!event_is_partners(event, view->gunner)) hud_observe(&view->hud, event);
    }
}

/* The rules stop dead when a level ends. This lets the picture come to rest. */
static void play_aftermath(View *view, const ViewInput *input, State *state) {
    const Level *level = input->level;
    float seconds = input->time.screen_seconds;
    bool flying = level->desc.vehicle == VEHICLE_AIR;
    state->distance_m += way_speed_mps(state, level) *
                         (flying ? seconds : BRAKING_SECONDS * (1 - expf(-seconds / BRAKING_SECONDS)));
    for (int i = 0; i < MAX_GUNNERS; i++)
        state->gunners[i].zoom = max_f(state->gunners[i].zoom - seconds * 2, 0);
    state->slowed = false;
    state->dodge.seconds += seconds;
    for (int i = 0; i < MAX_SHOTS; i++) state->shots[i].id = 0;

    bool won = state->outcome == OUTCOME_WON;
    for (int i = 0, order = 0; i < MAX_MACHINES; i++) {
        Machine *machine = &state->machines[i];
        if (machine->kind == MACHINE_NONE) continue;
        bool flies = machine_is_airborne(machine);
        float overdue = seconds - AFTERMATH_START_SECONDS - AFTERMATH_APART_SECONDS * order;
        machine->drone_angle += TAU * seconds / level->rules->drone.orbit_seconds;
        machine->legs_seconds = fmodf(machine->legs_seconds + seconds, level->rules->walk_seconds);
        if (flies)
            machine->position =
                v3_step(machine->position, v3_add(machine->velocity, v3(0, 3 * seconds, 0)), seconds);
        if (machine_chases(machine->kind) && !flies) { /* it rolls to a halt, as the tank does */
            float rolled_seconds = BRAKING_SECONDS * (1 - expf(-seconds / BRAKING_SECONDS));
            Vec3 halt = v3_step(machine->position, machine->velocity, rolled_seconds);
            halt.y = machine->position.y + region_ground(level->region, v3_xz(halt)).y -
                     region_ground(level->region, v3_xz(machine->position)).y;
            machine->position = halt;
        }
        if (flies && !won) continue;
        if (order++ >= view->cleared_away && overdue >= 0) {
            Event event = {won ? EVENT_MACHINE_DESTROYED : EVENT_SAND_BROKEN,
                           machine_body(machine, level->rules).centre, .machine = machine->kind, .index = i};
            battle_observe(view->battle, level, state, &event);
            sounds_event(input->sounds, level, state, &event);
            view->cleared_away++;
        }
        machine->risen -= max_f(overdue, 0) / level->rules->crawler.rise_seconds;
        if (machine->risen <= 0 || (won && overdue >= 0)) machine->kind = MACHINE_NONE;
    }
}

static void find_moment(View *view, const ViewInput *input) {
    const FrameTime *time = &input->time;
    const Rules *rules = input->level->rules;
    Moment *moment = &view->moment;
    /* The briefing may have had a camera of its own. */
    view->cut |= moment->input.time.screen == SCREEN_BRIEFING && time->screen != SCREEN_BRIEFING;
    *moment = (Moment){*input, input->level, rules,
                       state_between(input->before, input->after, rules, time->between_ticks)};
    if (time->screen == SCREEN_RESULT) play_aftermath(view, input, &moment->state);
    moment->seconds = time->screen == SCREEN_PAUSED
                          ? 0
                          : time->seconds * (moment->state.slowed ? rules->bullet_time.time_scale : 1);
    moment->world_seconds = view->world_seconds += moment->seconds;
    moment->turret = look_camera(input->look, &moment->state, input->level, time->between_ticks);
    moment->aim = look_aim(input->look, &moment->turret, time->aspect);
    moment->spot_casts = input->shadow_light == SHADOW_LIGHT_AUTO ? view->desert->look.night
                                                                  : input->shadow_light == SHADOW_LIGHT_SPOT;
    desert_find_mood(view->desert, moment);
    if (time->screen == SCREEN_BRIEFING) briefing_stage(moment);
}

/* The game opens with the wormhole, behind the title if need be, and it leads to each new level. */
static float seconds_into_wormhole(const ViewInput *input) {
    const FrameTime *time = &input->time;
    if (time->screen == SCREEN_OPENING || input->ending) return time->screen_seconds;
    return time->screen == SCREEN_MENU && time->clock_seconds < WORMHOLE_SECONDS ? time->clock_seconds : -1;
}

/* A stage is won by driving into its wormhole. */
static bool has_left_stage(const ViewInput *input) {
    const FrameTime *time = &input->time;
    return time->passing || (time->screen == SCREEN_RESULT && level_is_stage(input->level) &&
                             input->after->outcome == OUTCOME_WON);
}

void view_draw_world(View *view, const ViewInput *input, Scene *scene) {
    const FrameTime *time = &input->time;
    float wormhole_seconds = seconds_into_wormhole(input);
    bool flies_on = has_left_stage(input), in_wormhole = wormhole_seconds >= 0 || flies_on,
         debug = input->look->debug;
    find_moment(view, input);
    scene->camera_cut = view->cut || in_wormhole != view->was_in_wormhole || debug != view->was_debug;
    view->cut = false;
    view->was_in_wormhole = in_wormhole;
    view->was_debug = debug;
    view->since_wormhole_seconds = in_wormhole ? 0 : view->since_wormhole_seconds + time->seconds;
    if (in_wormhole) {
        if (!flies_on) view->flight = flight_after(wormhole_seconds, input->ending);
        if (flies_on)
            flight_go_on(&view->flight, time->seconds, saturate(wormhole_seconds / WORMHOLE_SECONDS));
        view->next_card_seconds =
            time->screen == SCREEN_OPENING ? view->next_card_seconds + time->seconds : 0;
        scene->camera_cut &= !time->passing || time->screen != SCREEN_OPENING;
        wormhole_draw(&view->wormhole, view->flight, view->fov = input->look->fov, scene);
        if (flies_on) hud_follow(&view->hud, &view->moment);
        if (flies_on && !moment_run(&view->moment)->whole) result_sound(&view->hud, &view->moment);
        return;
    }
    view->flight = (Flight){0};

    const Moment *moment = &view->moment;
    scene->camera = time->free_camera ? *time->free_camera
                    : debug           ? free_camera_view(&input->look->free, time->between_ticks)
                                      : moment->turret;
    scene->blur_gain = BLUR_GAIN[input->level->desc.vehicle];
    scene->turning_steadiness = TURNING_STEADINESS;
    desert_draw(view->desert, moment, scene);
    battle_draw(view->battle, view->desert, moment, scene);
    hud_follow(&view->hud, moment);
    if (time->screen == SCREEN_RESULT) result_sound(&view->hud, moment);
    view->camera = scene->camera;
}

Tunes view_music(const View *view) {
    static const char *const BOSS_TUNES[MAX_LATER_TUNES] = {"boss", "rival"};
    const Boss *boss = &view->moment.state.boss;
    Tunes tunes = {boss_is_seen(boss) ? BOSS_TUNES[boss->kind >= BOSS_RIVAL] : view->desert->look.music};
    for (BossKind kind = BOSS_NONE + 1; kind < BOSS_KIND_COUNT && view->moment.level; kind++)
        if (level_has_boss(view->moment.level, kind))
            tunes.later[kind >= BOSS_RIVAL] = BOSS_TUNES[kind >= BOSS_RIVAL];
    return tunes;
}

void view_draw_passage(View *view, const RunCard *run, float seconds, Scene *scene, Canvas *canvas) {
    flight_go_on(&view->flight, seconds, 0);
    wormhole_draw(&view->wormhole, view->flight, view->fov > 0 ? view->fov : DEGREES(60), scene);
    card_next_stage(run, view->next_card_seconds += seconds, canvas);
}

void view_draw_sample(const View *view, Scene *scene, Later *later) {
    wormhole_draw(&view->wormhole, (Flight){0}, view->moment.turret.fov, &later->passage);
    scene->camera = view->moment.turret;
    desert_draw_sample(view->desert, &view->moment, scene, later);
    things_draw_sample(view->desert, &view->moment, scene);
}

void view_draw_overlay(const View *view, Canvas *canvas) {
    const Moment *moment = &view->moment;
    const ViewInput *input = &moment->input;
    float glare = 1 - (has_left_stage(input)   ? view->flight.seconds
                       : view->was_in_wormhole ? ARRIVAL_GLARE_SECONDS
                                               : view->since_wormhole_seconds) /
                          ARRIVAL_GLARE_SECONDS;
    if (glare > 0 && input->flashes > 0)
        canvas_rect(canvas, (Rect){0, 0, canvas->width, canvas->height},
                    colour_faded(HUD_CREAM, glare * glare * input->flashes));
    const Emblems *emblems = &view->hud.emblems;
    switch (input->time.screen) {
    case SCREEN_MENU: card_title(emblems, canvas); break;
    case SCREEN_OPENING:
        if (input->time.passing) card_next_stage(input->run, view->next_card_seconds, canvas);
        break;
    case SCREEN_BRIEFING: briefing_draw(emblems, moment, canvas); break;
    case SCREEN_PLAYING: hud_draw(&view->hud, moment, &view->camera, canvas); break;
    case SCREEN_PAUSED: card_upgrades_held(emblems, moment->level, canvas); break;
    case SCREEN_RESULT:
        if (input->time.passing)
            card_stage_cleared(moment, canvas);
        else if (moment_run(moment)->rank != RANK_NONE)
            card_got_away(emblems, moment, canvas);
        else
            result_draw(&view->hud, moment, canvas);
        break;
    }
    if (input->time.screen == SCREEN_RESULT) partner_draw_result(&view->hud, moment, canvas);
}
