#include "platform/input.h"

#include "base/text.h"
#include "platform/gamepad.h"

#include <SDL.h>

_Static_assert((int)KEY_MOUSE_LEFT == SDL_NUM_SCANCODES && (int)KEY_UP == SDL_SCANCODE_UP &&
                   (int)KEY_RIGHT_ALT == SDL_SCANCODE_RALT && (int)KEY_F12 == SDL_SCANCODE_F12,
               "keys are SDL's scancodes");

static const struct {
    const char *name, *label, *playstation_label;
} BUTTONS[KEY_COUNT - KEY_MOUSE_LEFT] = {
    {"mouse-left", "L click"},     {"mouse-middle", "M click"},  {"mouse-right", "R click"},
    {"mouse-back", "Mouse 4"},     {"mouse-forward", "Mouse 5"}, {"pad-a", "A", "Cross"},
    {"pad-b", "B", "Circle"},      {"pad-x", "X", "Square"},     {"pad-y", "Y", "Triangle"},
    {"pad-back", "Back", "Share"}, {"pad-guide", "Guide", "PS"}, {"pad-start", "Start", "Options"},
    {"pad-ls", "LS", "L3"},        {"pad-rs", "RS", "R3"},       {"pad-lb", "LB", "L1"},
    {"pad-rb", "RB", "R1"},        {"pad-up", "D-pad up"},       {"pad-down", "D-pad down"},
    {"pad-left", "D-pad left"},    {"pad-right", "D-pad right"}, {"pad-lt", "LT", "L2"},
    {"pad-rt", "RT", "R2"},
};

/* What people call the keys that SDL names otherwise, and words for those whose names are punctuation that
 * means something in a settings file. */
static const struct {
    const char *name;
    int key;
} NICKNAMES[] = {{"Esc", KEY_ESCAPE},
                 {"Enter", KEY_RETURN},
                 {"Comma", SDL_SCANCODE_COMMA},
                 {"Semicolon", SDL_SCANCODE_SEMICOLON},
                 {"Apostrophe", SDL_SCANCODE_APOSTROPHE},
                 {"Hash", SDL_SCANCODE_NONUSHASH},
                 {"NonUSBackslash", SDL_SCANCODE_NONUSBACKSLASH},
                 {"Keypad Comma", SDL_SCANCODE_KP_COMMA},
                 {"Keypad Hash", SDL_SCANCODE_KP_HASH}};

Key key_from_name(const char *name) {
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (text_same(BUTTONS[i].name, name)) return (Key)(KEY_MOUSE_LEFT + i);
    for (int i = 0; i < COUNT_OF(NICKNAMES); i++)
        if (text_same(NICKNAMES[i].name, name)) return (Key)NICKNAMES[i].key;
    return (Key)SDL_GetScancodeFromName(name);
}

const char *key_name(Key key) {
    if (key >= KEY_MOUSE_LEFT) return BUTTONS[key - KEY_MOUSE_LEFT].name;
    for (int i = 0; i < COUNT_OF(NICKNAMES); i++)
        if (NICKNAMES[i].key == (int)key) return NICKNAMES[i].name;
    const char *name = SDL_GetScancodeName((SDL_Scancode)key);
    return key_from_name(name) == key ? name : ""; /* SDL gives two keys one name */
}

const char *key_label(Key key) {
    if (key >= KEY_MOUSE_LEFT) {
        const char *other = BUTTONS[key - KEY_MOUSE_LEFT].playstation_label;
        return other && gamepad_is_playstation() ? other : BUTTONS[key - KEY_MOUSE_LEFT].label;
    }
    if (key == KEY_ESCAPE || key == KEY_RETURN) return key_name(key);
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    return *label ? label : SDL_GetScancodeName((SDL_Scancode)key);
}

char key_character(Key key) {
    static const char DIGITS[] = "1234567890";
    int place = (int)key;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) return DIGITS[place - SDL_SCANCODE_1];
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0) return DIGITS[place - SDL_SCANCODE_KP_1];
    const char *label = key < KEY_MOUSE_LEFT ? key_label(key) : "";
    if (label[0] && !label[1]) return label[0];
    return '\0';
}
