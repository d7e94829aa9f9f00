#include "present/audience.h"

_Static_assert((int)PARTY_MOST <= (int)MAX_VIEWPORTS, "each person has a viewport");

static void keep_viewers(Audience *audience, int count) {
    for (; audience->count > count; audience->count--)
        if (audience->type->destroy)
            audience->type->destroy(audience->viewers[audience->count - 1].presenter);
}

void audience_seat(Audience *audience, Loader *loader) {
    Party *party = audience->party;
    const int count = max_i(party->count, 1);
    keep_viewers(audience, count);
    for (int i = 0; i < count; i++) {
        Viewer *viewer = &audience->viewers[i];
        if (i >= audience->count) *viewer = (Viewer){.hears = i == 0, .index = i, .first = audience->viewers};
        viewer->seat = party->count > 0 ? &party->people[i].seat : audience->seat;
        if (!viewer->presenter) viewer->presenter = audience->type->create(audience->shell, viewer, loader);
    }
    audience->count = count;
    audience_lay_out(audience, max_i(audience->width, 1), max_i(audience->height, 1));
}

void audience_destroy(Audience *audience) { keep_viewers(audience, 0); }

void audience_lay_out(Audience *audience, int width, int height) {
    audience->width = width;
    audience->height = height;
    for (int i = 0; i < audience->count; i++) {
        const GpuRect area = viewport_area(i, audience->count, width, height);
        audience->viewers[i].aspect = (float)area.width / area.height;
        audience->viewers[i].area =
            (Rect){(float)area.x / width, (float)(height - area.y - area.height) / height,
                   (float)area.width / width, (float)area.height / height};
    }
}

static void follow_session(void *context, bool jumped) {
    const Audience *audience = context;
    if (jumped && audience->audio) audio_stop_world(audience->audio);
    for (int i = 0; i < audience->count; i++)
        (jumped ? audience->type->restart : audience->type->observe)(audience->viewers[i].presenter);
}

static ViewerRole role_of(const Audience *audience, int viewer) {
    return audience->party->people[viewer].by_bot ? VIEWER_PASSENGER : audience->role;
}

static void give_roles(Audience *audience, ViewerRole role) {
    audience->role = role;
    for (int i = 0; i < audience->count; i++) {
        audience->viewers[i].role = role_of(audience, i);
        audience->viewers[i].player =
            audience->party->count > 0 ? party_player(audience->party, i) : audience->session->player;
    }
}

static bool start_showing(void *context, Error *error) {
    (void)error;
    Audience *audience = context;
    audience->session->observer = (SessionObserver){follow_session, audience};
    for (int i = 0; i < audience->count; i++) audience->type->restart(audience->viewers[i].presenter);
    return true;
}

void audience_begin(Audience *audience, Session *session, ViewerRole role, Loader *loader) {
    audience->session = session;
    give_roles(audience, role);
    for (int i = 0; i < audience->count; i++)
        audience->type->begin(audience->viewers[i].presenter, session, loader);
    loader_add(loader, "the round", start_showing, audience);
}

void audience_set_role(Audience *audience, ViewerRole role) {
    give_roles(audience, role);
    session_jumped(audience->session);
}

void audience_follow_party(Audience *audience) {
    for (int i = 0; i < audience->party->count; i++) {
        if (audience->viewers[i].role == role_of(audience, i)) continue;
        audience->viewers[i].role = role_of(audience, i);
        audience->type->restart(audience->viewers[i].presenter);
    }
}

Tunes audience_tunes(const Audience *audience) {
    return audience->type->tunes && audience->session ? audience->type->tunes(audience->viewers[0].presenter)
                                                      : (Tunes){0};
}

RoundResult audience_result(const Audience *audience) {
    const Session *session = audience->session;
    for (int i = 1; i < audience->count; i++)
        if (session->sim->result(session->round, audience->viewers[i].player) == RESULT_WON)
            return RESULT_WON;
    return session->result;
}

static InputEvent event_for(const Viewer *viewer, const InputEvent *event) {
    InputEvent own = *event;
    const Rect area = viewer->area;
    if (event->kind == INPUT_CURSOR && viewer_shares(viewer))
        own.value =
            v2(saturate((own.value.x - area.x) / area.width), saturate((own.value.y - area.y) / area.height));
    return own;
}

bool audience_note(Audience *audience, const InputEvent *event) {
    bool counts = false;
    for (int i = 0; i < audience->count; i++) {
        Seat *seat = audience->viewers[i].seat;
        const InputEvent own = event_for(&audience->viewers[i], event);
        if (seat_owns(seat, event)) counts |= controls_input(&seat->controls, &own);
    }
    return counts;
}

void audience_input(Audience *audience, const InputEvent *event) {
    for (int i = 0; i < audience->count && audience->type->input; i++) {
        const InputEvent own = event_for(&audience->viewers[i], event);
        if (seat_owns(audience->viewers[i].seat, event))
            audience->type->input(audience->viewers[i].presenter, &own);
    }
}

void audience_spend_presses(Audience *audience) {
    for (int i = 0; i < audience->count; i++) controls_end_step(&audience->viewers[i].seat->controls);
}

void audience_tick(Audience *audience) {
    for (const Viewer *viewer = audience->viewers; viewer < audience->viewers + audience->count; viewer++) {
        const void *command = audience->hands_off ? NULL : audience->type->command(viewer->presenter);
        if (command) session_command(audience->session, viewer->player, command);
    }
    session_tick(audience->session);
    audience_spend_presses(audience);
}

int audience_step(Audience *audience, float speed) {
    Session *session = audience->session;
    int due = session_step(session, speed);
    for (int tick = 0; tick < due && !session->failed; tick++) audience_tick(audience);
    /* While the clock runs, a press waits for the next tick. */
    if (!session->running) audience_spend_presses(audience);
    return due;
}

int audience_viewports(const Audience *audience, ScreenId screen) {
    return screen == SCREEN_PLAYING || screen == SCREEN_PAUSED ? audience->count : 1;
}

static FrameTime time_in(GpuRect area, const FrameTime *time) {
    FrameTime own = *time;
    own.aspect = (float)area.width / area.height;
    return own;
}

void audience_draw_worlds(Audience *audience, const FrameTime *time, Display *display) {
    for (int i = 0; i < display->viewport_count; i++) {
        const FrameTime own = time_in(display->viewports[i].area, time);
        audience->type->draw_world(audience->viewers[i].presenter, &own, &display->viewports[i].scene);
    }
}

void audience_draw_borders(const Audience *audience, const FrameTime *time, Display *display) {
    static const float HALF_WIDTH = 2;
    if (display->viewport_count == 1) return;
    Canvas *whole = &display->canvas;
    const Vec4 dark = v4_from(v4_xyz(whole->theme->panel), 1);
    if (audience->count == 3) {
        const GpuRect area = viewport_area(3, 4, audience->width, audience->height);
        const FrameTime own = time_in(area, time);
        Canvas canvas = canvas_within(whole, area, viewer_hud_scale(&audience->viewers[0], 1));
        canvas_rect(&canvas, (Rect){0, 0, canvas.width, canvas.height}, dark);
        if (audience->type->draw_spare)
            audience->type->draw_spare(audience->viewers[0].presenter, &own, &canvas);
    }
    const Rect first = audience->viewers[0].area;
    if (first.width < 1)
        canvas_rect(whole, (Rect){first.width * whole->width - HALF_WIDTH, 0, 2 * HALF_WIDTH, whole->height},
                    dark);
    if (first.height < 1)
        canvas_rect(whole, (Rect){0, first.height * whole->height - HALF_WIDTH, whole->width, 2 * HALF_WIDTH},
                    dark);
}

void audience_draw_overlays(const Audience *audience, const FrameTime *time, float scale, Display *display) {
    const bool divided = display->viewport_count > 1;
    for (int i = 0; i < display->viewport_count; i++) {
        const Viewer *viewer = &audience->viewers[i];
        const GpuRect area = display->viewports[i].area;
        const FrameTime own = time_in(area, time);
        Canvas canvas =
            canvas_within(&display->canvas, area, divided ? viewer_hud_scale(viewer, scale) : scale);
        keys_label_for(divided ? viewer->seat->controls.device : DEVICE_KEYBOARD);
        audience->type->draw_overlay(viewer->presenter, &own, &canvas);
    }
    keys_label_for(DEVICE_KEYBOARD);
}
