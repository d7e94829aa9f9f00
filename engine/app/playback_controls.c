/* The keys and buttons that work a replay and its free camera. */
#include "app/internal.h"
#include "base/ticks.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, FEWEST_DOUBLINGS = -2, MOST_DOUBLINGS = 3 };
/* A jump to a mark lands this long before it, so that what led to it can be seen. */
enum { RUN_UP_TICKS = 3 * TICKS_PER_SECOND };
static const float MOUSE_TURN = DEGREES(0.11f), STICK_TURN_A_STEP = DEGREES(2);

/* Backwards and forwards, on the keyboard and then on a gamepad. */
static const char *const KEYS[CONTROL_COUNT][4] = {
    [CONTROL_HOLD] = {NULL, "Space", NULL, "pad-a"},
    [CONTROL_SEEK] = {"Left", "Right", "pad-left", "pad-right"},
    [CONTROL_STEP] = {",", ".", "pad-lb", "pad-rb"},
    [CONTROL_SPEED] = {"Down", "Up", "pad-down", "pad-up"},
    [CONTROL_CAMERA] = {NULL, "C", NULL, "pad-rs"},
    [CONTROL_CHOICE] = {NULL, "V", NULL, "pad-x"},
    [CONTROL_CHOICE + 1] = {NULL, "B", NULL, "pad-ls"},
    [CONTROL_TAKE_OVER] = {NULL, "T", NULL, "pad-y"},
    [CONTROL_MARK] = {"PageUp", "PageDown"},
    [CONTROL_ENDS] = {"Home", "End"},
};

Key playback_key(PlaybackControl control, int direction, bool on_gamepad) {
    const char *name = KEYS[control][2 * on_gamepad + (direction > 0)];
    return name ? key_from_name(name) : KEY_NONE;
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

static void switch_camera(App *app) {
    Playback *playback = app->playback;
    if (!app->display || app->display->scene.camera.fov == 0) return;
    playback->flying = !playback->flying;
    if (!playback->flying) return;
    playback->camera = free_camera_from(&app->display->scene.camera, playback->game->free_camera);
    function_keys_notice(&app->function_keys,
                         app->controls.on_gamepad
                             ? "The sticks fly and turn; the triggers sink and rise"
                             : "WASD flies, Q sinks, E rises; hold the right button to turn");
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
    if (event->kind != INPUT_PRESS && event->kind != INPUT_REPEAT) return;
    for (PlaybackControl control = 0; control < CONTROL_COUNT; control++)
        for (int direction = -1; direction <= 1; direction += 2) {
            bool repeats = control == CONTROL_SEEK || control == CONTROL_STEP;
            if (event->key != playback_key(control, direction, key_on_gamepad(event->key)) ||
                (event->kind == INPUT_REPEAT && !repeats))
                continue;
            playback_use(app, control, direction);
            return;
        }
}

void playback_fly(App *app) {
    Playback *playback = app->playback;
    if (!playback->flying) return;
    const bool *held = app->controls.held;
    Vec2 stick = controls_stick(&app->controls, STICK_LEFT);
    Vec3 wish = v3(
        stick.x + (float)(held[KEY_D] - held[KEY_A]),
        (float)((held[KEY_E] || held[KEY_PAD_RIGHT_TRIGGER]) - (held[KEY_Q] || held[KEY_PAD_LEFT_TRIGGER])),
        stick.y + (float)(held[KEY_S] - held[KEY_W]));
    turn_camera(app, v2_scale(controls_stick(&app->controls, STICK_RIGHT), STICK_TURN_A_STEP));
    free_camera_fly(&playback->camera, wish);
    free_camera_keep_above(&playback->camera,
                           playback->game->ground_height(app->self, v3_plan(playback->camera.position)));
}
