#include "platform/input.h"

#include "base/text.h"

#include <SDL.h>

_Static_assert((int)KEY_MOUSE_LEFT == SDL_NUM_SCANCODES && (int)KEY_UP == SDL_SCANCODE_UP &&
                   (int)KEY_RIGHT_ALT == SDL_SCANCODE_RALT && (int)KEY_F12 == SDL_SCANCODE_F12,
               "keys are SDL's scancodes");

static const char *const MOUSE_NAMES[] = {"mouse-left", "mouse-middle", "mouse-right", NULL};
static const char *const MOUSE_LABELS[] = {"Left button", "Middle button", "Right button"};

/* What people call the keys that SDL names otherwise. */
static const struct {
    const char *name;
    Key key;
} NICKNAMES[] = {{"Esc", KEY_ESCAPE}, {"Enter", KEY_RETURN}};

Key key_from_name(const char *name) {
    int button = text_find(MOUSE_NAMES, name);
    if (button >= 0) return (Key)(KEY_MOUSE_LEFT + button);
    for (int i = 0; i < COUNT_OF(NICKNAMES); i++)
        if (text_same(NICKNAMES[i].name, name)) return NICKNAMES[i].key;
    return (Key)SDL_GetScancodeFromName(name);
}

const char *key_label(Key key) {
    if (key >= KEY_MOUSE_LEFT) return MOUSE_LABELS[key - KEY_MOUSE_LEFT];
    for (int i = 0; i < COUNT_OF(NICKNAMES); i++)
        if (NICKNAMES[i].key == key) return NICKNAMES[i].name;
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    return *label ? label : SDL_GetScancodeName((SDL_Scancode)key);
}
