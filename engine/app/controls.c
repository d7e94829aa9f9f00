#include "app/controls.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

void controls_init(Controls *controls, const ActionInfo *actions, int action_count) {
    *controls = (Controls){.cursor = v2(0.5f, 0.5f)};
    controls_bind(controls, actions, action_count);
}

void controls_bind(Controls *controls, const ActionInfo *actions, int action_count) {
    ASSERT(action_count <= ACTIONS_MAX);
    controls->actions = actions;
    controls->action_count = action_count;
    memset(controls->bindings, 0, sizeof controls->bindings);
    for (int action = 0; action < action_count; action++)
        for (int i = 0; i < KEYS_AN_ACTION && actions[action].keys[i]; i++) {
            controls->bindings[action][i] = key_from_name(actions[action].keys[i]);
            ASSERT(controls->bindings[action][i] != KEY_NONE);
        }
}

void controls_input(Controls *controls, const InputEvent *event) {
    if (event->kind == INPUT_PRESS && event->key != KEY_NONE)
        controls->held[event->key] = controls->pressed[event->key] = true;
    if (event->kind == INPUT_RELEASE) controls->held[event->key] = false;
    if (event->kind == INPUT_CURSOR) controls->cursor = event->value;
    if (event->kind == INPUT_FOCUS_LOST) {
        memset(controls->held, 0, sizeof controls->held);
        controls_end_step(controls);
    }
}

void controls_end_step(Controls *controls) { memset(controls->pressed, 0, sizeof controls->pressed); }

static bool any_key(const Controls *controls, int action, const bool *keys) {
    for (int i = 0; i < KEYS_AN_ACTION; i++)
        if (keys[controls->bindings[action][i]]) return true;
    return false;
}

bool controls_pressed(const Controls *controls, int action) {
    return any_key(controls, action, controls->pressed);
}

bool controls_held(const Controls *controls, int action) {
    return any_key(controls, action, controls->held) || controls_pressed(controls, action);
}

float controls_axis(const Controls *controls, int negative_action, int positive_action) {
    return (float)controls_held(controls, positive_action) - (float)controls_held(controls, negative_action);
}

bool controls_triggers(const Controls *controls, const InputEvent *event, int action) {
    for (int i = 0; i < KEYS_AN_ACTION && event->kind == INPUT_PRESS && event->key != KEY_NONE; i++)
        if (controls->bindings[action][i] == event->key) return true;
    return false;
}

char *controls_describe(const Controls *controls, int action, char *out, size_t size) {
    size_t used = 0;
    out[0] = '\0';
    for (int i = 0; i < KEYS_AN_ACTION && controls->bindings[action][i] != KEY_NONE && used < size; i++)
        used += (size_t)snprintf(out + used, size - used, "%s%s", i > 0 ? ", " : "",
                                 key_label(controls->bindings[action][i]));
    return out;
}
