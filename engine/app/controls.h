/* From keys and buttons to a game's actions. */
#pragma once

#include "platform/input.h"

#include <stddef.h>

enum { ACTIONS_MAX = 32, KEYS_AN_ACTION = 3 };

typedef struct {
    const char *label;                /* for the help screen */
    const char *keys[KEYS_AN_ACTION]; /* names for key_from_name() */
} ActionInfo;

/* Actions are indices into the game's table of ActionInfo. */
typedef struct {
    const ActionInfo *actions;
    int action_count;
    Key bindings[ACTIONS_MAX][KEYS_AN_ACTION];
    bool held[KEY_COUNT];
    bool pressed[KEY_COUNT]; /* since the last step, so that a tap between two steps still counts */
    Vec2 cursor;             /* in fractions of the picture */
} Controls;

void controls_init(Controls *controls, const ActionInfo *actions, int action_count);
/* Changes to another table of actions. Keys that are down stay down. */
void controls_bind(Controls *controls, const ActionInfo *actions, int action_count);
/* Notes an event. Losing focus lets go of every key. */
void controls_input(Controls *controls, const InputEvent *event);
void controls_end_step(Controls *controls);

/* Whether one of an action's keys is down, or was at any moment since the last step. */
bool controls_held(const Controls *controls, int action);
/* Whether one went down since the last step. */
bool controls_pressed(const Controls *controls, int action);
/* -1, 0 or 1. */
float controls_axis(const Controls *controls, int negative_action, int positive_action);
/* Whether this event is the press of one of an action's keys. */
bool controls_triggers(const Controls *controls, const InputEvent *event, int action);
/* Its keys as the user's keyboard labels them: "Y, Z". Returns `out`. */
char *controls_describe(const Controls *controls, int action, char *out, size_t size);
