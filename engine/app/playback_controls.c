/* The keys and buttons that work a replay and its free camera. */
#include "app/internal.h"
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
    PlaybackControl control;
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
_Static_assert(COUNT_OF(PRESSED) + FLIGHT_COUNT + REPLAY_MAX_CHOICES == PLAYBACK_MAX_ACTIONS,
               "all are counted");

int playback_list_actions(const GameReplays *game, ActionInfo *out) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(PRESSED); i++) out[count++] = PRESSED[i].action;
    for (int i = 0; i < FLIGHT_COUNT; i++) out[count++] = FLIGHT[i];
    for (int i = 0; i < REPLAY_MAX_CHOICES && game->choices[i].step; i++)
        out[count++] = game->choices[i].action;
    for (int i = 0; i < count; i++) out[i].use = USED_IN_REPLAYS;
    return count;
}

static int flight_action(const App *app, int flight) {
    return app->game->action_count + COUNT_OF(PRESSED) + flight;
}

int playback_action(const App *app, PlaybackControl control, int direction) {
    for (int i = 0; i < COUNT_OF(PRESSED); i++)
        if (PRESSED[i].control == control && PRESSED[i].direction == direction)
            return app->game->action_count + i;
    int choice = flight_action(app, FLIGHT_COUNT) + (int)control - CONTROL_CHOICE;
    bool is_choice = control >= CONTROL_CHOICE && control < CONTROL_CHOICE + REPLAY_MAX_CHOICES;
    return is_choice && direction > 0 && choice < app->controls.action_count ? choice : -1;
}

static void hold(App *app) {
    bool again = playback_has_ended(app->playback);
    app->playback->held = !again && !app->playback->held;
    if (again) playback_seek(app, 0);
}

static int next_mark(const Playback *playback, int direction) {
    /* Backwards, a second is allowed for, or a running replay could never get past one mark. */
    int found = direction > 0 ? playback_length(playback) : 0;
    for (int i = 0; i < playback->mark_count; i++) {
        int tick = playback->marks[i].tick - RUN_UP_TICKS;
        if (direction > 0 && tick > playback->tick) return tick;
        if (direction < 0 && tick < playback->tick - TICKS_PER_SECOND) found = tick;
    }
    return found;
}

static void explain_flight(App *app) {
    char keys[FLIGHT_COUNT][32];
    for (int i = 0; i < FLIGHT_COUNT; i++) {
        const char *label = controls_prompt(&app->controls, flight_action(app, i));
        text_copy(keys[i], sizeof keys[i], *label ? label : "nothing");
    }
    if (app->controls.on_gamepad)
        function_keys_notice(&app->function_keys, "The sticks fly and turn; %s sinks, %s rises",
                             keys[FLY_DOWN], keys[FLY_UP]);
    else
        function_keys_notice(&app->function_keys, "%s %s %s %s fly, %s sinks, %s rises; hold %s to turn",
                             keys[FLY_FORWARD], keys[FLY_LEFT], keys[FLY_BACK], keys[FLY_RIGHT],
                             keys[FLY_DOWN], keys[FLY_UP], keys[FLY_TURN]);
}

static void switch_camera(App *app) {
    Playback *playback = app->playback;
    if (!app->display || app->display->scene.camera.fov == 0) return;
    playback->flying = !playback->flying;
    if (!playback->flying) return;
    playback->camera = free_camera_from(&app->display->scene.camera, playback->game->free_camera);
    explain_flight(app);
}

void playback_use(App *app, PlaybackControl control, int direction) {
    Playback *playback = app->playback;
    switch (control) {
    case CONTROL_HOLD: hold(app); break;
    case CONTROL_SEEK: playback_seek(app, playback->tick + direction * SEEK_TICKS); break;
    case CONTROL_STEP:
        playback->held = true;
        playback_seek(app, playback->tick + direction);
        break;
    case CONTROL_SPEED:
        playback->doublings = clamp_i(playback->doublings + direction, FEWEST_DOUBLINGS, MOST_DOUBLINGS);
        break;
    case CONTROL_CAMERA: switch_camera(app); break;
    case CONTROL_TAKE_OVER: playback_take_over(app); break;
    case CONTROL_MARK: playback_seek(app, next_mark(playback, direction)); break;
    case CONTROL_ENDS: playback_seek(app, direction > 0 ? playback_length(playback) : 0); break;
    default:
        if (playback->game->choices[control - CONTROL_CHOICE].step)
            playback->game->choices[control - CONTROL_CHOICE].step(app->self);
    }
}

static void turn_camera(App *app, Vec2 rightwards_and_down) {
    free_camera_turn(&app->playback->camera, v2(rightwards_and_down.x, -rightwards_and_down.y));
}

void playback_input(App *app, const InputEvent *event) {
    if (playback_bar_input(app, event)) return;
    if (app->playback->flying && event->kind == INPUT_LOOK)
        turn_camera(app, v2_scale(event->value, MOUSE_TURN));
    if (app->playback->flying && event->kind == INPUT_WHEEL)
        free_camera_zoom(&app->playback->camera, event->value.y);
    const InputEvent repeated = {event->kind == INPUT_REPEAT ? INPUT_PRESS : event->kind, event->key};
    for (PlaybackControl control = 0; control < CONTROL_COUNT; control++)
        for (int direction = -1; direction <= 1 && app->playback; direction += 2) {
            bool repeats = control == CONTROL_SEEK || control == CONTROL_STEP;
            int action = playback_action(app, control, direction);
            if (action >= 0 && controls_triggers(&app->controls, repeats ? &repeated : event, action))
                playback_use(app, control, direction);
        }
}

bool playback_takes_mouse(const App *app) {
    return app->playback->flying && controls_held(&app->controls, flight_action(app, FLY_TURN));
}

static float flight_axis(const App *app, int negative, int positive) {
    return controls_axis(&app->controls, flight_action(app, negative), flight_action(app, positive));
}

void playback_fly(App *app) {
    Playback *playback = app->playback;
    if (!playback->flying) return;
    Vec2 stick = controls_stick(&app->controls, STICK_LEFT);
    Vec3 wish = v3(stick.x + flight_axis(app, FLY_LEFT, FLY_RIGHT), flight_axis(app, FLY_DOWN, FLY_UP),
                   stick.y + flight_axis(app, FLY_FORWARD, FLY_BACK));
    turn_camera(app, v2_scale(controls_stick(&app->controls, STICK_RIGHT), STICK_TURN_A_STEP));
    free_camera_fly(&playback->camera, wish);
    free_camera_keep_above(&playback->camera,
                           playback->game->ground_height(app->self, v3_plan(playback->camera.position)));
}
