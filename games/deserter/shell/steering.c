#include "shell/steering.h"

static const float MOUSE_TURN = DEGREES(0.11f); /* for each count that the mouse reports */
static const Vec2 KEY_TURN_A_SECOND = {{DEGREES(110), DEGREES(70)}};
static const float LOWEST_PITCH = DEGREES(-65), HIGHEST_PITCH = DEGREES(70);
static const float FLYING_PITCH = DEGREES(-9); /* the aircraft starts looking at where the targets are */
/* A script's relative motion moves the crosshair as it would across a picture of this size. */
static const Vec2 CURSOR_COUNTS = {{1280, 720}};

Look steering_begin(const Level *level, bool by_bot) {
    return (Look){by_bot, .angles = v2(0, level->desc.vehicle == VEHICLE_AIR ? FLYING_PITCH : 0)};
}

void steering_follow_settings(Look *look, const App *app) {
    look->mode = (AimMode)settings_choice(&app->settings, SETTING_AIM);
    look->fov = DEGREES(settings_number(&app->settings, SETTING_FIELD_OF_VIEW));
    if (!look->debug) look->cursor = app->controls.cursor;
}

static Vec2 turned(Vec2 angles, Vec2 turn, float lowest, float highest) {
    return v2(angle_wrap(angles.x + turn.x), clamp_f(angles.y + turn.y, lowest, highest));
}

/* A magnified picture turns more slowly, so that things cross it at the same pace. */
static float magnification(const Look *look, const State *state, const Level *level) {
    return look->debug ? 1 : lerp(1, level->rules->bullet_time.zoom, state->zoom);
}

static void move_mouse(Look *look, App *app, float zoom, Vec2 counts) {
    const Settings *settings = &app->settings;
    Vec2 turn = v2_scale(v2(counts.x, settings_on(settings, SETTING_INVERT_Y) ? counts.y : -counts.y),
                         MOUSE_TURN * settings_number(settings, SETTING_MOUSE_SENSITIVITY) / zoom);
    if (look->debug)
        free_camera_turn(&look->free, turn);
    else if (look->mode == AIM_FPS)
        look->angles = turned(look->angles, turn, LOWEST_PITCH, HIGHEST_PITCH);
    else
        app->controls.cursor =
            glms_vec2_clamp(v2_add(app->controls.cursor, glms_vec2_div(counts, CURSOR_COUNTS)), 0, 1);
}

static void switch_debug(Look *look, App *app, const State *state, const Level *level, bool on) {
    if (on && !look->debug) {
        Camera camera = look_camera(look, state, level, 1);
        camera.fov = look->fov;
        look->free = free_camera_from(&camera, (FreeCameraLimits)DESERT_FREE_CAMERA);
    }
    look->debug = on;
    function_keys_notice(&app->function_keys, on ? "Debug mode: this run is unranked" : "Game mode");
}

void steering_input(Look *look, App *app, const State *state, const Level *level, const InputEvent *event) {
    static const struct {
        int action, setting, choice;
    } SWITCHES[] = {{ACTION_SPOT_SHADOWS, SETTING_SHADOW_LIGHT, 1},
                    {ACTION_SUN_SHADOWS, SETTING_SHADOW_LIGHT, 2},
                    {ACTION_FPS_AIM, SETTING_AIM, AIM_FPS},
                    {ACTION_RAIL_AIM, SETTING_AIM, AIM_RAIL}};
    steering_follow_settings(look, app);
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
        if (!controls_triggers(&app->controls, event, SWITCHES[i].action)) continue;
        settings_choose(&app->settings, SWITCHES[i].setting, SWITCHES[i].choice);
        function_keys_notice_setting(&app->function_keys, &app->settings, SWITCHES[i].setting);
    }
    if (controls_triggers(&app->controls, event, ACTION_DEBUG_MODE))
        switch_debug(look, app, state, level, true);
    if (controls_triggers(&app->controls, event, ACTION_GAME_MODE))
        switch_debug(look, app, state, level, false);
    if (event->kind == INPUT_LOOK) move_mouse(look, app, magnification(look, state, level), event->value);
    if (event->kind == INPUT_WHEEL && look->debug) free_camera_zoom(&look->free, event->value.y);
}

static void fly_free_camera(FreeCamera *free, const Controls *controls, const Region *region) {
    Vec3 wish = v3(controls_axis(controls, ACTION_LEFT, ACTION_RIGHT),
                   controls_axis(controls, ACTION_DESCEND, ACTION_ASCEND),
                   controls_axis(controls, ACTION_FORWARD, ACTION_BACK));
    free_camera_fly(free, wish);
    free_camera_keep_above(free, region_ground(region, v3_plan(free->position)).y);
}

void steering_tick(Look *look, const App *app, const State *state, const Level *level) {
    const Controls *controls = &app->controls;
    steering_follow_settings(look, app);
    look->last_turn = v2(0, 0);
    if (look->debug) {
        fly_free_camera(&look->free, controls, level->region);
    } else if (look->mode == AIM_RAIL) {
        Vec2 wish = v2(controls_axis(controls, ACTION_LEFT, ACTION_RIGHT),
                       controls_axis(controls, ACTION_BACK, ACTION_FORWARD));
        Vec2 turn = v2_scale(glms_vec2_mul(wish, KEY_TURN_A_SECOND),
                             TICK_SECONDS / magnification(look, state, level));
        Vec2 angles = turned(look->angles, turn, LOWEST_PITCH, HIGHEST_PITCH);
        look->last_turn = v2(turn.x, angles.y - look->angles.y);
        look->angles = angles;
    }
}

Command steering_command(const Look *look, const App *app, const State *state, const Level *level) {
    Camera camera = look_camera(look, state, level, 1);
    Vec3 aim = look_aim(look, &camera, app_aspect(app));
    Command command = command_aiming(direction_yaw(aim), direction_pitch(aim));
    command.fire = controls_held(&app->controls, ACTION_FIRE);
    command.zoom = controls_held(&app->controls, ACTION_ZOOM);
    return command;
}
