/* Deserter's settings and actions. */
#pragma once

#include "app/app.h"

enum {
    SETTING_VEHICLE = SETTING_GAME_FIRST,
    SETTING_RANDOM_PATH,
    SETTING_LEVEL,
    SETTING_AIM,
    SETTING_SHADOW_LIGHT,
    SETTING_BULLET_TIME,
    SETTING_FIELD_OF_VIEW,
    SETTING_MOUSE_SENSITIVITY,
    SETTING_INVERT_Y,
    SETTING_END,
};

enum {
    ACTION_FIRE = ACTION_GAME_FIRST,
    ACTION_ZOOM,
    ACTION_FORWARD,
    ACTION_LEFT,
    ACTION_BACK,
    ACTION_RIGHT,
    ACTION_SPOT_SHADOWS,
    ACTION_SUN_SHADOWS,
    ACTION_FPS_AIM,
    ACTION_RAIL_AIM,
    ACTION_DEBUG_MODE,
    ACTION_GAME_MODE,
    ACTION_DESCEND,
    ACTION_ASCEND,
    ACTION_END,
};

extern const SettingInfo DESERTER_SETTINGS[SETTING_END - SETTING_GAME_FIRST];
extern const ActionInfo DESERTER_ACTIONS[ACTION_END];

/* The aircraft has no fixed routes. */
const char *options_constrain(Settings *settings);
