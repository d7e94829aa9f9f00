#include "shell/steering.h"

#include "shell/stick_aim.h"
#include "view/partner.h"

static const float MOUSE_TURN = DEGREES(0.11f); /* for each count that the mouse reports */
static const Vec2 KEY_TURN_A_SECOND = {{DEGREES(110), DEGREES(70)}};
static const float LOWEST_PITCH = DEGREES(-65), HIGHEST_PITCH = DEGREES(70);
static const float FLYING_PITCH = DEGREES(-9); /* in Arcade, the aircraft's targets are below it */
static const float CROSSHAIR_SPEED = 0.55f;    /* a stick's, against its speed in turning the camera */
/* A script's relative motion moves the crosshair as it would across a picture of this size. */
static const Vec2 CURSOR_COUNTS = {{1280, 720}};

Look steering_begin(const Level *level, const State *state, const Settings *settings, int gunner,
                    bool by_bot) {
    Look look = {by_bot, .gunner = gunner, .tilt = settings_number(settings, SETTING_TILT)};
    look.angles = state->ticks == 0
                      ? v2(0, level->desc.vehicle == VEHICLE_AIR && !level_is_stage(level) ? FLYING_PITCH : 0)
                      : look_angles_at_aim(&look, state, level);
    return look;
}

void steering_follow_settings(const Post *post) {
    Look *look = post->look;
    look->mode = (AimMode)settings_choice(post->services->settings, SETTING_AIM);
    look->fov = DEGREES(settings_number(post->services->settings, SETTING_FIELD_OF_VIEW));
    /* Half of a screen would be too narrow to see what comes alongside. */
    if (post->services->party->count > 1 && post->aspect < 1.2f) look->fov = fov_magnified(look->fov, 0.75f);
    look->tilt = settings_number(post->services->settings, SETTING_TILT);
    if (!look->debug) look->cursor = post->controls->cursor;
}

static Vec2 turned(Vec2 angles, Vec2 turn, float lowest, float highest) {
    return v2(angle_wrap(angles.x + turn.x), clamp_f(angles.y + turn.y, lowest, highest));
}

/* A magnified picture turns more slowly, so that things cross it at the same pace. */
static float magnification(const Post *post) {
    return post->look->debug
               ? 1
               : lerp(1, post->level->rules->bullet_time.zoom, look_gunner(post->look, post->state)->zoom);
}

static Camera turret_camera(const Post *post) { return look_camera(post->look, post->state, post->level, 1); }

/* The aim goes the way that the hand does, across a picture that may be rolled. */
static Vec2 unrolled(const Post *post, Vec2 turn) {
    Camera camera = turret_camera(post);
    return post->look->debug || post->look->mode == AIM_RAIL ? turn : camera_unrolled(&camera, turn);
}

static void move_mouse(const Post *post, Vec2 counts) {
    Look *look = post->look;
    const Settings *settings = post->services->settings;
    Vec2 turn =
        v2_scale(v2(counts.x, settings_on(settings, SETTING_INVERT_Y) ? counts.y : -counts.y),
                 MOUSE_TURN * settings_number(settings, SETTING_MOUSE_SENSITIVITY) / magnification(post));
    if (look->debug)
        free_camera_turn(&look->free, turn);
    else if (look->mode == AIM_FPS)
        look->angles = turned(look->angles, unrolled(post, turn), LOWEST_PITCH, HIGHEST_PITCH);
    else
        post->controls->cursor =
            glms_vec2_clamp(v2_add(post->controls->cursor, glms_vec2_div(counts, CURSOR_COUNTS)), 0, 1);
}

static void switch_debug(const Post *post, bool on) {
    Look *look = post->look;
    if (on && !look->debug) {
        Camera camera = turret_camera(post);
        camera.fov = look->fov;
        look->free = free_camera_from(&camera, (FreeCameraLimits)DESERT_FREE_CAMERA);
    }
    look->debug = on;
    notice_show(post->services->notice, on ? "Debug mode: this run is unranked" : "Game mode");
}

void steering_input(const Post *post, const InputEvent *event) {
    Look *look = post->look;
    static const struct {
        int action, setting, choice;
    } SWITCHES[] = {{ACTION_SPOT_SHADOWS, SETTING_SHADOW_LIGHT, 1},
                    {ACTION_SUN_SHADOWS, SETTING_SHADOW_LIGHT, 2},
                    {ACTION_FPS_AIM, SETTING_AIM, AIM_FPS},
                    {ACTION_RAIL_AIM, SETTING_AIM, AIM_RAIL}};
    steering_follow_settings(post);
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
        if (!controls_triggers(post->controls, event, SWITCHES[i].action)) continue;
        settings_choose(post->services->settings, SWITCHES[i].setting, SWITCHES[i].choice);
        notice_setting(post->services->notice, post->services->settings, SWITCHES[i].setting);
    }
    if (controls_triggers(post->controls, event, ACTION_DEBUG_MODE)) switch_debug(post, true);
    if (controls_triggers(post->controls, event, ACTION_GAME_MODE)) switch_debug(post, false);
    if (controls_triggers(post->controls, event, ACTION_ZOOM)) look->zoom_latched = !look->zoom_latched;
    if (event->kind == INPUT_LOOK) move_mouse(post, event->value);
    if (event->kind == INPUT_WHEEL && look->debug) free_camera_zoom(&look->free, event->value.y);
}

static void fly_free_camera(FreeCamera *free, const Controls *controls, const Region *region) {
    Vec3 wish = v3(controls_axis(controls, ACTION_LEFT, ACTION_RIGHT),
                   controls_axis(controls, ACTION_DESCEND, ACTION_ASCEND),
                   controls_axis(controls, ACTION_FORWARD, ACTION_BACK));
    free_camera_fly(free, wish);
    free_camera_keep_above(free, region_ground(region, v3_xz(free->position)).y);
}

/* How far a gamepad turns the aim in this tick. In fps aim either stick will do. */
static Vec2 turn_by_stick(const Post *post) {
    Look *look = post->look;
    const Controls *controls = post->controls;
    const Settings *settings = post->services->settings;
    Vec2 tilt = controls_stick(controls, STICK_RIGHT);
    if (look->mode == AIM_FPS && v2_length(tilt) == 0) tilt = controls_stick(controls, STICK_LEFT);
    Camera camera = turret_camera(post);
    const StickAim stick = {
        .tilt = unrolled(
            post,
            v2(tilt.x, settings_on(settings, SETTING_INVERT_Y) && look->mode == AIM_FPS ? tilt.y : -tilt.y)),
        .aim = look_aim(look, &camera, post->aspect),
        .speed = settings_number(settings, SETTING_STICK_SENSITIVITY) *
                 (look->mode == AIM_RAIL ? CROSSHAIR_SPEED : 1) / magnification(post),
        .assist = controls->on_gamepad && !look->debug ? settings_number(settings, SETTING_AIM_ASSIST) : 0,
        .firing = controls_held(controls, ACTION_FIRE) || controls_held(controls, ACTION_MISSILES)};
    return stick_aim_turn(&stick, &look->stick_full_seconds, post->state, post->level);
}

static void turn_turret(Look *look, Vec2 turn) {
    Vec2 angles = turned(look->angles, turn, LOWEST_PITCH, HIGHEST_PITCH);
    look->last_turn = v2(turn.x, angles.y - look->angles.y);
    look->angles = angles;
}

/* The keys and the left stick turn the turret, and the right stick moves the crosshair. */
static void steer_on_rail(const Post *post, Vec2 stick_turn) {
    Look *look = post->look;
    Controls *controls = post->controls;
    Vec2 tilt = controls_stick(controls, STICK_LEFT);
    Vec2 wish = v2(controls_axis(controls, ACTION_LEFT, ACTION_RIGHT) + tilt.x,
                   controls_axis(controls, ACTION_BACK, ACTION_FORWARD) +
                       (settings_on(post->services->settings, SETTING_INVERT_Y) ? tilt.y : -tilt.y));
    turn_turret(look, v2_scale(glms_vec2_mul(glms_vec2_clamp(wish, -1, 1), KEY_TURN_A_SECOND),
                               TICK_SECONDS / magnification(post)));
    float fov = turret_camera(post).fov;
    Vec2 shift = v2(stick_turn.x / (fov * post->aspect), -stick_turn.y / fov);
    look->cursor = controls->cursor = glms_vec2_clamp(v2_add(controls->cursor, shift), 0, 1);
}

void steering_tick(const Post *post) {
    Look *look = post->look;
    steering_follow_settings(post);
    look->last_turn = v2(0, 0);
    if (look->by_bot && !look->debug) return;
    Vec2 stick_turn = turn_by_stick(post);
    if (look->debug) {
        free_camera_turn(&look->free, stick_turn);
        fly_free_camera(&look->free, post->controls, post->level->region);
    } else if (look->mode == AIM_RAIL) {
        steer_on_rail(post, stick_turn);
    } else {
        turn_turret(look, stick_turn);
    }
}

Command steering_command(const Post *post) {
    Look *look = post->look;
    Camera camera = turret_camera(post);
    Vec3 aim = look_aim(look, &camera, post->aspect);
    Command command = command_aiming(direction_yaw(aim), direction_pitch(aim));
    command.fire = controls_held(post->controls, ACTION_FIRE);
    command.lock = controls_held(post->controls, ACTION_MISSILES);
    command.dodge = controls_pressed(post->controls, ACTION_DODGE_RIGHT) -
                    controls_pressed(post->controls, ACTION_DODGE_LEFT);
    command.zoom = settings_choice(post->services->settings, SETTING_ZOOM) == 1
                       ? look->zoom_latched
                       : controls_held(post->controls, ACTION_ZOOM);
    return command;
}

void steering_rumble(Seat *seat, int gunner, const Events *events) {
    static const struct {
        float strength, seconds;
    } FEELS[EVENT_KIND_COUNT] = {
        [EVENT_FIRED] = {0.2f, 0.04f},          [EVENT_MACHINE_DESTROYED] = {0.5f, 0.16f},
        [EVENT_BLAST] = {0.7f, 0.3f},           [EVENT_DEFLECTED] = {0.45f, 0.1f},
        [EVENT_PLAYER_HIT] = {1, 0.4f},         [EVENT_BOSS_ARRIVED] = {0.6f, 1},
        [EVENT_PART_DESTROYED] = {0.8f, 0.35f}, [EVENT_BOSS_DESTROYED] = {1, 1.2f},
        [EVENT_LOCKED] = {0.3f, 0.03f},         [EVENT_MISSILE_FIRED] = {0.45f, 0.06f},
        [EVENT_SWERVED] = {0.35f, 0.2f},        [EVENT_SLIPPED] = {0.6f, 0.08f},
        [EVENT_LANDED] = {0.9f, 0.25f}};
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (!event_is_partners(event, gunner))
            seat_rumble(seat, FEELS[event->kind].strength, FEELS[event->kind].seconds);
}
