#include "menus/replay_controls.h"

#include "base/text.h"
#include "base/ticks.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, FEWEST_DOUBLINGS = -2, MOST_DOUBLINGS = 3 };
/* A jump to a mark lands this long before it, so that what led to it can be seen. */
enum { RUN_UP_TICKS = 3 * TICKS_PER_SECOND };
static const float MOUSE_TURN = DEGREES(0.11f), STICK_TURN_A_STEP = DEGREES(2);

/* The actions are listed in this order: those that work a control when they are pressed, those that are
 * held to fly the free camera, and the game's choices. */
enum { FLY_FORWARD, FLY_LEFT, FLY_BACK, FLY_RIGHT, FLY_DOWN, FLY_UP, FLY_TURN, FLIGHT_COUNT };
static const struct {
    ReplayControl control;
    int direction;
    ActionInfo action;
} PRESSED[] = {
    {CONTROL_HOLD, 1, {"replay_hold", "Pause or play", {"Space, pad-a"}}},
    {CONTROL_SEEK, -1, {"replay_seek_back", "Five seconds back", {"Left, pad-left"}}},
    {CONTROL_SEEK, 1, {"replay_seek_on", "Five seconds on", {"Right, pad-right"}}},
    {CONTROL_STEP, -1, {"replay_step_back", "One tick back", {"Comma, pad-lb"}}},
    {CONTROL_STEP, 1, {"replay_step_on", "One tick on", {"., pad-rb"}}},
    {CONTROL_SPEED, -1, {"replay_slower", "Slower", {"Down, pad-down"}}},
    {CONTROL_SPEED, 1, {"replay_faster", "Faster", {"Up, pad-up"}}},
    {CONTROL_MARK, -1, {"replay_last_mark", "To the last mark", {"PageUp"}}},
    {CONTROL_MARK, 1, {"replay_next_mark", "To the next mark", {"PageDown"}}},
    {CONTROL_ENDS, -1, {"replay_start", "To the start", {"Home"}}},
    {CONTROL_ENDS, 1, {"replay_end", "To the end", {"End"}}},
    {CONTROL_TAKE_OVER, 1, {"replay_take_over", "Take over", {"T, pad-y"}}},
    {CONTROL_CAMERA, 1, {"replay_camera", "Free camera", {"C, pad-rs"}}},
};
static const ActionInfo FLIGHT[FLIGHT_COUNT] = {
    [FLY_FORWARD] = {"replay_fly_forward", "Fly forward", {"W"}},
    [FLY_LEFT] = {"replay_fly_left", "Fly left", {"A"}},
    [FLY_BACK] = {"replay_fly_back", "Fly back", {"S"}},
    [FLY_RIGHT] = {"replay_fly_right", "Fly right", {"D"}},
    [FLY_DOWN] = {"replay_sink", "Sink", {"Q, pad-lt"}},
    [FLY_UP] = {"replay_rise", "Rise", {"E, pad-rt"}},
    [FLY_TURN] = {"replay_turn", "Hold to turn with the mouse", {"mouse-right"}},
};
_Static_assert(COUNT_OF(PRESSED) + FLIGHT_COUNT + SPECTATOR_MAX_CHOICES == REPLAY_MAX_ACTIONS,
               "all are counted");

int replay_list_actions(const PresenterType *type, ActionInfo *out) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(PRESSED); i++) out[count++] = PRESSED[i].action;
    for (int i = 0; i < FLIGHT_COUNT; i++) out[count++] = FLIGHT[i];
    for (int i = 0; i < SPECTATOR_MAX_CHOICES && type->choices[i].step; i++)
        out[count++] = type->choices[i].action;
    for (int i = 0; i < count; i++) out[i].use = USED_IN_REPLAYS;
    return count;
}

static int flight_action(const ReplayControls *replay, int flight) {
    return replay->first_action + COUNT_OF(PRESSED) + flight;
}

int replay_action(const ReplayControls *replay, ReplayControl control, int direction) {
    for (int i = 0; i < COUNT_OF(PRESSED); i++)
        if (PRESSED[i].control == control && PRESSED[i].direction == direction)
            return replay->first_action + i;
    int choice = flight_action(replay, FLIGHT_COUNT) + (int)control - CONTROL_CHOICE;
    bool is_choice = control >= CONTROL_CHOICE && control < CONTROL_CHOICE + SPECTATOR_MAX_CHOICES;
    return is_choice && direction > 0 && choice < replay->viewer->seat->controls.action_count ? choice : -1;
}

static void hold(ReplayControls *replay) {
    bool again = playback_has_ended(replay->playback);
    replay->playback->held = !again && !replay->playback->held;
    if (again) playback_seek(replay->playback, 0);
}

static int next_mark(const Playback *playback, int direction) {
    /* Backwards, a second is allowed for, or a running replay could never get past one mark. */
    int found = direction > 0 ? playback_length(playback) : 0;
    for (int i = 0; i < playback->mark_count; i++) {
        int tick = playback->marks[i].tick - RUN_UP_TICKS;
        if (direction > 0 && tick > playback->session->ticks) return tick;
        if (direction < 0 && tick < playback->session->ticks - TICKS_PER_SECOND) found = tick;
    }
    return found;
}

static void explain_flight(ReplayControls *replay) {
    char keys[FLIGHT_COUNT][32];
    for (int i = 0; i < FLIGHT_COUNT; i++) {
        const char *label = controls_prompt(&replay->viewer->seat->controls, flight_action(replay, i));
        text_copy(keys[i], sizeof keys[i], *label ? label : "nothing");
    }
    if (replay->viewer->seat->controls.on_gamepad)
        notice_show(replay->notice, "The sticks fly and turn; %s sinks, %s rises", keys[FLY_DOWN],
                    keys[FLY_UP]);
    else
        notice_show(replay->notice, "%s %s %s %s fly, %s sinks, %s rises; hold %s to turn", keys[FLY_FORWARD],
                    keys[FLY_LEFT], keys[FLY_BACK], keys[FLY_RIGHT], keys[FLY_DOWN], keys[FLY_UP],
                    keys[FLY_TURN]);
}

static void switch_camera(ReplayControls *replay) {
    if (!replay->shown || replay->shown->fov == 0) return;
    replay->flying = !replay->flying;
    if (!replay->flying) return;
    const FreeCameraLimits limits = replay->type->free_camera;
    Camera start = *replay->shown;
    start.position = v3_step(start.position, start.forward, -limits.stands_back_m);
    replay->camera = free_camera_from(&start, limits);
    explain_flight(replay);
}

Request replay_use(ReplayControls *replay, ReplayControl control, int direction) {
    Playback *playback = replay->playback;
    switch (control) {
    case CONTROL_HOLD: hold(replay); break;
    case CONTROL_SEEK:
        playback_seek(replay->playback, playback->session->ticks + direction * SEEK_TICKS);
        break;
    case CONTROL_STEP:
        playback->held = true;
        playback_seek(replay->playback, playback->session->ticks + direction);
        break;
    case CONTROL_SPEED:
        playback->doublings = clamp_i(playback->doublings + direction, FEWEST_DOUBLINGS, MOST_DOUBLINGS);
        break;
    case CONTROL_CAMERA: switch_camera(replay); break;
    case CONTROL_TAKE_OVER: return (Request){REQUEST_TAKE_OVER};
    case CONTROL_MARK: playback_seek(replay->playback, next_mark(playback, direction)); break;
    case CONTROL_ENDS: playback_seek(replay->playback, direction > 0 ? playback_length(playback) : 0); break;
    default:
        if (replay->type->choices[control - CONTROL_CHOICE].step)
            replay->type->choices[control - CONTROL_CHOICE].step(replay->viewer->presenter);
    }
    return (Request){0};
}

static void turn_camera(ReplayControls *replay, Vec2 rightwards_and_down) {
    free_camera_turn(&replay->camera, v2(rightwards_and_down.x, -rightwards_and_down.y));
}

Request replay_input(ReplayControls *replay, const InputEvent *event) {
    Request request = {0};
    if (replay->flying && event->kind == INPUT_LOOK) turn_camera(replay, v2_scale(event->value, MOUSE_TURN));
    if (replay->flying && event->kind == INPUT_WHEEL) free_camera_zoom(&replay->camera, event->value.y);
    const InputEvent repeated = {event->kind == INPUT_REPEAT ? INPUT_PRESS : event->kind, event->key};
    for (ReplayControl control = 0; control < CONTROL_COUNT; control++)
        for (int direction = -1; direction <= 1 && !request.kind; direction += 2) {
            bool repeats = control == CONTROL_SEEK || control == CONTROL_STEP;
            int action = replay_action(replay, control, direction);
            if (action >= 0 &&
                controls_triggers(&replay->viewer->seat->controls, repeats ? &repeated : event, action))
                request = replay_use(replay, control, direction);
        }
    return request;
}

bool replay_takes_mouse(const ReplayControls *replay) {
    return replay->flying && controls_held(&replay->viewer->seat->controls, flight_action(replay, FLY_TURN));
}

static float flight_axis(const ReplayControls *replay, int negative, int positive) {
    return controls_axis(&replay->viewer->seat->controls, flight_action(replay, negative),
                         flight_action(replay, positive));
}

void replay_fly(ReplayControls *replay) {
    if (!replay->flying) return;
    Vec2 stick = controls_stick(&replay->viewer->seat->controls, STICK_LEFT);
    Vec3 wish = v3(stick.x + flight_axis(replay, FLY_LEFT, FLY_RIGHT), flight_axis(replay, FLY_DOWN, FLY_UP),
                   stick.y + flight_axis(replay, FLY_FORWARD, FLY_BACK));
    turn_camera(replay,
                v2_scale(controls_stick(&replay->viewer->seat->controls, STICK_RIGHT), STICK_TURN_A_STEP));
    free_camera_fly(&replay->camera, wish);
    free_camera_keep_above(&replay->camera, replay->type->floor_height(replay->viewer->presenter,
                                                                       v3_xz(replay->camera.position)));
}
