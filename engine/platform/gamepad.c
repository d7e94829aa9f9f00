#include "platform/gamepad.h"

#include "base/error.h"

#include <SDL.h>

_Static_assert(KEY_PAD_RIGHT - KEY_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "buttons are in SDL's order");

enum { MOST_PADS = 8 };
/* A trigger is a button. The gap between these keeps a trembling finger from pressing it again and again. */
static const float TRIGGER_DOWN = 0.35f, TRIGGER_UP = 0.25f;

typedef struct {
    SDL_GameController *handle; /* NULL in a free place */
    SDL_JoystickID id;
    Vec2 sticks[2];
    bool triggers[2];
} Pad;

static struct {
    Pad pads[MOST_PADS];
    Pad *last_used;
    float rumble_strength;
    Uint64 rumble_end_ms;
} plugged;

void gamepads_start(void) {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        warning("gamepads cannot be read: %s", SDL_GetError());
}

void gamepads_stop(void) {
    for (Pad *pad = plugged.pads; pad < plugged.pads + MOST_PADS; pad++)
        if (pad->handle) SDL_GameControllerClose(pad->handle);
    SDL_zero(plugged);
}

static Pad *find_pad(SDL_JoystickID id) {
    for (Pad *pad = plugged.pads; pad < plugged.pads + MOST_PADS; pad++)
        if (pad->handle && pad->id == id) return pad;
    return NULL;
}

static bool plug(int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (Pad *pad = plugged.pads; pad < plugged.pads + MOST_PADS && !find_pad(id); pad++) {
        if (pad->handle) continue;
        *pad = (Pad){SDL_GameControllerOpen(device), id};
        if (pad->handle) plugged.last_used = pad;
        return pad->handle != NULL;
    }
    return false;
}

static bool unplug(Pad *pad) {
    if (!pad) return false;
    SDL_GameControllerClose(pad->handle);
    *pad = (Pad){0};
    if (plugged.last_used == pad) plugged.last_used = NULL;
    return true;
}

static bool move_axis(const SDL_ControllerAxisEvent *motion, InputEvent *out) {
    Pad *pad = find_pad(motion->which);
    if (!pad || motion->axis > SDL_CONTROLLER_AXIS_TRIGGERRIGHT) return false;
    float value = max_f((float)motion->value / SDL_JOYSTICK_AXIS_MAX, -1);
    if (fabsf(value) > TRIGGER_DOWN) plugged.last_used = pad;
    if (motion->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        int stick = motion->axis / 2;
        pad->sticks[stick].raw[motion->axis % 2] = value;
        *out = (InputEvent){INPUT_STICK, (Key)(KEY_PAD_LEFT_STICK + stick), pad->sticks[stick]};
        return pad == plugged.last_used || !plugged.last_used; /* an idle pad's drift must not interrupt */
    }
    int trigger = motion->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    bool was_down = pad->triggers[trigger];
    pad->triggers[trigger] = value > (was_down ? TRIGGER_UP : TRIGGER_DOWN);
    *out = (InputEvent){was_down ? INPUT_RELEASE : INPUT_PRESS, (Key)(KEY_PAD_LEFT_TRIGGER + trigger)};
    return pad->triggers[trigger] != was_down;
}

bool gamepads_translate(const SDL_Event *in, InputEvent *out) {
    switch (in->type) {
    case SDL_CONTROLLERDEVICEADDED: *out = (InputEvent){INPUT_PAD_PLUGGED}; return plug(in->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        *out = (InputEvent){INPUT_PAD_UNPLUGGED};
        return unplug(find_pad(in->cdevice.which));
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        plugged.last_used = find_pad(in->cbutton.which);
        *out = (InputEvent){in->cbutton.state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE,
                            (Key)(KEY_PAD_A + in->cbutton.button)};
        return in->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    case SDL_CONTROLLERAXISMOTION: return move_axis(&in->caxis, out);
    default: return false;
    }
}

void gamepad_rumble(float strength, float seconds) {
    Uint64 now = SDL_GetTicks64();
    if (!plugged.last_used || (strength < plugged.rumble_strength && now < plugged.rumble_end_ms)) return;
    plugged.rumble_strength = strength;
    plugged.rumble_end_ms = now + (Uint64)(seconds * 1000);
    /* The heavy motor comes in late, so that light blows tick and heavy ones thud. */
    float light = saturate(strength), heavy = light * light;
    SDL_GameControllerRumble(plugged.last_used->handle, (Uint16)(heavy * UINT16_MAX),
                             (Uint16)(light * UINT16_MAX), (Uint32)(seconds * 1000));
}

bool gamepad_is_playstation(void) {
    if (!plugged.last_used) return false;
    SDL_GameControllerType type = SDL_GameControllerGetType(plugged.last_used->handle);
    return type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
           type == SDL_CONTROLLER_TYPE_PS5;
}
