/* From the keyboard, mouse and gamepad to the Look, and from the Look to a Command. */
#pragma once

#include "shell/options.h"
#include "view/look.h"

/* One person's look and controls, and what they are looking at. */
typedef struct {
    Look *look;
    Controls *controls;
    const Services *services;
    const State *state;
    const Level *level;
    float aspect;
} Post;

/* Looks along the route at the start of a level, and later where the gun is pointing. */
Look steering_begin(const Level *level, const State *state, const Settings *settings, int gunner,
                    bool by_bot);
/* Takes the aim mode and the field of view from the settings, and the crosshair from the mouse. */
void steering_follow_settings(const Post *post);
/* The mouse, and the keys that switch something. */
void steering_input(const Post *post, const InputEvent *event);
/* Once a tick: the sticks and the keys that are held turn the turret, or move the crosshair or the debug
 * camera. */
void steering_tick(const Post *post);
Command steering_command(const Post *post);
/* Lets the gamepad feel a tick. */
void steering_rumble(Seat *seat, int gunner, const Events *events);
