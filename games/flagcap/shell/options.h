/* Flagcap's own settings, and its two sets of controls. */
#pragma once

#include "view/view.h"

enum {
    SETTING_MAP = SETTING_GAME_FIRST,
    SETTING_TEAM_SIZE,
    SETTING_ALLY_SKILL,
    SETTING_ENEMY_SKILL,
    SETTING_CONTROLS,
    SETTING_END
};
enum { GAME_SETTING_COUNT = SETTING_END - SETTING_GAME_FIRST };
extern const SettingInfo GAME_SETTINGS[GAME_SETTING_COUNT];

typedef enum { SCHEME_MOUSE, SCHEME_WASD } Scheme;

/* The two schemes share their first actions, and differ in how they move. */
enum {
    ACTION_SPELL = ACTION_GAME_FIRST, /* one for each */
    ACTION_CANCEL = ACTION_SPELL + SPELL_COUNT,
    ACTION_SCOREBOARD,
    SHARED_ACTION_COUNT
};
enum { ACTION_WALK = SHARED_ACTION_COUNT, ACTION_STOP, MOUSE_ACTION_COUNT };
enum { ACTION_UP = SHARED_ACTION_COUNT, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT, WASD_ACTION_COUNT };
extern const ActionInfo MOUSE_ACTIONS[MOUSE_ACTION_COUNT];

/* Binds the scheme that the settings name, if it is not bound already, and returns it. */
Scheme options_bind(Controls *controls, const Settings *settings);
/* How the HUD names the keys that are bound. */
Prompts options_prompts(const Controls *controls, Scheme scheme);
