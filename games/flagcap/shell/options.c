#include "shell/options.h"

#include "base/text.h"

static const char *const SHIPPED_MAPS[] = {DEFAULT_MAP, "cloister", "ramparts", NULL};
static const char *const SCHEME_NAMES[] = {"mouse", "wasd", NULL};

const SettingInfo GAME_SETTINGS[GAME_SETTING_COUNT] = {
    {"map", "game", "Map", "A map's name, or the path of a map file.", SETTING_TEXT, DEFAULT_MAP,
     .choices = SHIPPED_MAPS},
    {"team_size", "game", "Team size", "Mages on each side, you included.", SETTING_WHOLE, "3", .min = 1,
     .max = MAX_TEAM_SIZE, .step = 1},
    {"ally_skill", "game", "Allies", "How quickly your teammates react, and how well they aim.",
     SETTING_CHOICE, "normal", .choices = SKILL_NAMES},
    {"enemy_skill", "game", "Enemies", "How quickly the other team reacts, and how well it aims.",
     SETTING_CHOICE, "normal", .choices = SKILL_NAMES},
    {"controls", "game", "Controls",
     "Mouse: right-click to move, Q W E R to cast. WASD: keys to move, buttons to cast.", SETTING_CHOICE,
     "mouse", .choices = SCHEME_NAMES},
};

const ActionInfo MOUSE_ACTIONS[MOUSE_ACTION_COUNT] = {
    PAUSE_ACTION,
    {"Fireball", {"Q"}},
    {"Pressure wave", {"W"}},
    {"Mirror dash", {"E"}},
    {"Vortex meteor", {"R"}},
    {"Cancel a wind-up", {"Space"}},
    {"Scoreboard", {"Tab"}},
    {"Move there; hold to steer", {"mouse-right"}},
    {"Stop", {"S"}},
};

static const ActionInfo WASD_ACTIONS[WASD_ACTION_COUNT] = {
    PAUSE_ACTION,
    {"Fireball", {"mouse-left"}},
    {"Pressure wave", {"mouse-right"}},
    {"Mirror dash", {"Space", "E"}},
    {"Vortex meteor", {"R", "Q"}},
    {"Cancel a wind-up", {"C"}},
    {"Scoreboard", {"Tab"}},
    {"Move up", {"W", "Up"}},
    {"Move left", {"A", "Left"}},
    {"Move down", {"S", "Down"}},
    {"Move right", {"D", "Right"}},
};

static const struct {
    const ActionInfo *actions;
    int action_count;
    const char *moving;
} SCHEMES[] = {
    [SCHEME_MOUSE] = {MOUSE_ACTIONS, MOUSE_ACTION_COUNT,
                      "Right-click to move, or hold to steer. Spells fly at the cursor. Space cancels one."},
    [SCHEME_WASD] = {WASD_ACTIONS, WASD_ACTION_COUNT,
                     "W, A, S and D move. Spells fly at the cursor. C cancels one."},
};

Scheme options_bind(Controls *controls, const Settings *settings) {
    Scheme scheme = (Scheme)settings_choice(settings, SETTING_CONTROLS);
    if (controls->actions != SCHEMES[scheme].actions)
        controls_bind(controls, SCHEMES[scheme].actions, SCHEMES[scheme].action_count);
    return scheme;
}

Prompts options_prompts(const Controls *controls, Scheme scheme) {
    Prompts prompts = {.moving = SCHEMES[scheme].moving};
    for (int spell = 0; spell < SPELL_COUNT; spell++) {
        Key key = controls->bindings[ACTION_SPELL + spell][0];
        text_copy(prompts.spells[spell], KEY_LABEL_SIZE,
                  key == KEY_MOUSE_LEFT    ? "L click"
                  : key == KEY_MOUSE_RIGHT ? "R click"
                                           : key_label(key));
    }
    return prompts;
}
