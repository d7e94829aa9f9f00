/* Advice in play. The first level teaches the controls by having them used: a lesson stays until it has been
 * done, and is never given again. Missiles and the dodge are taught in any level, when there is a use for
 * them. In between come the campaign's hints, until their level has been won. */
#pragma once

#include "shell/steering.h"
#include "view/view.h"

typedef enum {
    LESSON_AIM,
    LESSON_ARROWS,
    LESSON_FIRE,
    LESSON_TURRET,
    LESSON_ZOOM,
    LESSON_MISSILES,
    LESSON_DODGE,
    LESSON_COUNT
} Lesson;

typedef struct {
    float learnt[LESSON_COUNT]; /* from 0 to 1 */
    Lesson lesson;              /* that is being given, or LESSON_COUNT */
    int praise_ticks;           /* left, once it has been done */
    Vec2 angles, cursor;        /* of the look, a tick ago */
    int locks, slips;           /* likewise, of the state */
    int patience_ticks;         /* for which the lesson stays after its occasion has gone */
    Advice advice;
} Coach;

Coach coach_create(const Progress *progress);
/* After each tick of a person's play. */
void coach_tick(Coach *coach, const Post *post);
