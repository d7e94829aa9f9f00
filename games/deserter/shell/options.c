#include "shell/options.h"

#include "sim/daily.h"

#include <string.h>

#define ROW(id) [(id) - (SETTING_GAME_FIRST)]

static bool check_stage(const char *name, Error *cause) {
    return (strlen(name) < STAGE_NAME_SIZE && !strpbrk(name, " /\\.")) ||
           FAIL(cause, "a stage's name is one word of up to %d bytes, without its folder or ending",
                STAGE_NAME_SIZE - 1);
}

static bool check_day(const char *text, Error *cause) {
    return !text[0] || daily_read_day(text) > 0 ||
           FAIL(cause, "'%.40s' is no date; write the year, month and day, such as 2026-03-07", text);
}

const SettingInfo DESERTER_SETTINGS[SETTING_END - SETTING_GAME_FIRST] = {
    ROW(SETTING_VEHICLE) = {"vehicle", "game", "Vehicle",
                            "A tank among the dunes, or a faster aircraft above them.", SETTING_CHOICE,
                            "ground", .choices = VEHICLE_NAMES,
                            .choice_labels = SETTING_WORDS("Tank", "Aircraft"), .shows_in_demo = true},
    ROW(SETTING_RANDOM_PATH) = {"random_path", "game", "Random route",
                                "Each level's route is generated from the seed.", SETTING_SWITCH, "off",
                                .shows_in_demo = true},
    ROW(SETTING_LEVEL) = {"level", "game", "Level", "The level to start at.", SETTING_WHOLE, "1", .min = 1,
                          .max = LAST_LEVEL, .step = 1, .not_in_menus = true},
    ROW(SETTING_DIFFICULTY) = {"difficulty", "game", "Difficulty",
                               "How long the clock runs, and how fiercely the enemy fires.", SETTING_CHOICE,
                               "normal", .choices = DIFFICULTY_NAMES},
    ROW(SETTING_AIM) =
        {"aim", "controls", "Aim",
         "FPS: the mouse turns the camera. Rail: it moves the crosshair, and WASD turns the turret.",
         SETTING_CHOICE, "fps", .choices = SETTING_WORDS("fps", "rail"),
         .choice_labels = SETTING_WORDS("FPS", "Rail")},
    ROW(SETTING_SHADOW_LIGHT) = {"shadow_light", "display", "Shadow light",
                                 "Which light casts the shadows. Auto leaves it to the level.",
                                 SETTING_CHOICE, "auto", .choices = SETTING_WORDS("auto", "spot", "sun")},
    ROW(SETTING_BULLET_TIME) = {"bullet_time", "game", "Bullet time", "Whether slowing time drains a meter.",
                                SETTING_CHOICE, "metered", .choices = SETTING_WORDS("metered", "unlimited")},
    ROW(SETTING_FIELD_OF_VIEW) = {"field_of_view", "display", "Field of view", "Vertical, in degrees.",
                                  SETTING_NUMBER, "60", .min = 45, .max = 90, .step = 5},
    ROW(SETTING_MOUSE_SENSITIVITY) = {"mouse_sensitivity", "controls", "Mouse sensitivity",
                                      "How far the mouse turns the camera.", SETTING_NUMBER, "1", .min = 0.1f,
                                      .max = 5, .step = 0.1f},
    ROW(SETTING_STICK_SENSITIVITY) = {"stick_sensitivity", "controls", "Stick sensitivity",
                                      "How fast a gamepad's stick turns the camera.", SETTING_NUMBER, "1",
                                      .min = 0.3f, .max = 3, .step = 0.1f},
    ROW(SETTING_ZOOM) = {"zoom", "controls", "Zoom",
                         "Whether its button is held, or pressed once for on and once for off.",
                         SETTING_CHOICE, "hold", .choices = SETTING_WORDS("hold", "toggle")},
    ROW(SETTING_INVERT_Y) = {"invert_y", "controls", "Invert Y",
                             "Pushing the mouse or stick away looks down.", SETTING_SWITCH, "off"},
    ROW(SETTING_TILT) = {"tilt", "display", "Tilt",
                         "How far the view banks, pitches and widens with the ride; 0 is off.",
                         SETTING_NUMBER, "1", .min = 0, .max = 1, .step = 0.1f},
    ROW(SETTING_MODE) = {"mode", "game", "Mode", "What --play starts.", SETTING_CHOICE, "arcade",
                         .choices = SETTING_WORDS("arcade", "getaway", "daily"), .not_in_menus = true},
    ROW(SETTING_STAGE) = {"stage", "game", "Stage", "With mode = getaway, --play plays only this stage.",
                          SETTING_TEXT, "", .takes = "a stage's name", .check = check_stage,
                          .not_in_menus = true},
    ROW(SETTING_DAILY_DATE) = {"daily_date", "game", "Daily run's date",
                               "Plays another day's daily run. Left empty, it is today in UTC.", SETTING_TEXT,
                               "", .takes = "YYYY-MM-DD", .check = check_day, .not_in_menus = true},
};

const ActionInfo DESERTER_ACTIONS[ACTION_END] = {
    [ACTION_PAUSE] = PAUSE_ACTION,
    [ACTION_FIRE] = {"fire", "Fire", {"mouse-left, pad-rt"}},
    [ACTION_ZOOM] = {"zoom", "Zoom and bullet time", {"mouse-right, pad-lt"}},
    [ACTION_MISSILES] = {"missiles",
                         "Lock missiles; let go to fire",
                         {"Space, mouse-middle, pad-rb"},
                         .spares = "F, pad-lb"},
    [ACTION_DODGE_LEFT] = {"dodge_left", "Dodge left", {"Q, pad-left"}, .spares = "C, pad-x"},
    [ACTION_DODGE_RIGHT] = {"dodge_right", "Dodge right", {"E, pad-right"}, .spares = "V, pad-b"},
    [ACTION_RETRY] = {"retry", "Retry the level", {"R, pad-back"}},
    [ACTION_FORWARD] = {"up", "Turret up; camera forward", {"W"}},
    [ACTION_LEFT] = {"left", "Turret or camera left", {"A"}},
    [ACTION_BACK] = {"down", "Turret down; camera back", {"S"}},
    [ACTION_RIGHT] = {"right", "Turret or camera right", {"D"}},
    [ACTION_SPOT_SHADOWS] = {"spot_shadows", "The spotlight casts shadows", {"1"}},
    [ACTION_SUN_SHADOWS] = {"sun_shadows", "The sun casts shadows", {"2"}},
    [ACTION_FPS_AIM] = {"fps_aim", "The mouse turns the camera", {"5"}},
    [ACTION_RAIL_AIM] = {"rail_aim", "The mouse moves the crosshair", {"6"}},
    [ACTION_DEBUG_MODE] = {"debug_mode", "Debug camera", {"7"}},
    [ACTION_GAME_MODE] = {"game_mode", "Back to the game", {"8"}},
    [ACTION_DESCEND] = {"descend", "Debug camera down", {"X"}},
    [ACTION_ASCEND] = {"ascend", "Debug camera up", {"Y, Z"}},
};

const char *options_constrain(Settings *settings) {
    settings_unset(settings, SETTING_RANDOM_PATH, LAYER_FORCED);
    if (settings_choice(settings, SETTING_VEHICLE) != VEHICLE_AIR ||
        settings_on(settings, SETTING_RANDOM_PATH))
        return NULL;
    Error impossible;
    settings_set(settings, SETTING_RANDOM_PATH, LAYER_FORCED, "on", &impossible);
    return "The aircraft always flies a generated route, so Random route (random_path) is on";
}
