/* What devices and scripts send. Both arrive as the same events. */
#pragma once

#include "base/maths.h"

/* A key by its place on the keyboard (its USB usage number, which is SDL's scancode), or a mouse
 * button. Only the keys that code refers to have names here; key_from_name() knows them all. */
typedef enum {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_D = 7,
    KEY_S = 22,
    KEY_W = 26,
    KEY_RETURN = 40,
    KEY_ESCAPE = 41,
    KEY_SPACE = 44,
    KEY_F1 = 58,
    KEY_F12 = 69,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_ALT = 226,
    KEY_RIGHT_ALT = 230,
    KEY_MOUSE_LEFT = 512,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,
    KEY_COUNT,
} Key;

typedef enum {
    INPUT_PRESS,
    INPUT_REPEAT, /* of a held key; only menus want these */
    INPUT_RELEASE,
    INPUT_CURSOR, /* `value` is where, in fractions of the picture from its top left */
    INPUT_LOOK,   /* `value` is how far a captured mouse moved, rightwards and downwards */
    INPUT_WHEEL,  /* `value.y` is notches, away from the user */
    INPUT_FOCUS_LOST,
    INPUT_FOCUS_GAINED,
    INPUT_FILE_DROPPED, /* `path` lasts until the next event is polled */
    INPUT_QUIT,
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    Vec2 value;
    const char *path;
} InputEvent;

/* An SDL scancode name in any letter case, or mouse-left, mouse-middle or mouse-right. KEY_NONE if
 * there is no such key. Needs no window. */
Key key_from_name(const char *name);
/* What is printed on the key in the user's layout. Lasts until the next call. */
const char *key_label(Key key);
