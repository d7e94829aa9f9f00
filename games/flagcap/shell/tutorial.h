/* The tutorial: a practice match in which a tutor drives everybody but the pupil. It changes the match only
 * through commands, and the match holds the lesson's number, so a tutor can pick up from any state.
 *
 *     tutorial_start(table, level, rules, seed);
 *     while (table->match.phase != PHASE_OVER) tutorial_step(&tutor, table, command, false);
 */
#pragma once

#include "bot/table.h"
#include "view/lesson.h"

#define TUTORIAL_MAP "school"

/* A zeroed one is ready. */
typedef struct {
    int lesson;       /* that the rest is about */
    int ticks;        /* since it began */
    int done;         /* what it has counted */
    int passed_ticks; /* since it was passed, or 0 */
    int hurt_tick;    /* of the lesson, when the pupil was last hit */
    Walker walkers[MAX_ACTORS];
} Tutor;

void tutorial_start(Table *table, const Level *level, const Rules *rules, uint64_t seed);
/* Plays one tick, with `pupil` as PLAYER's command. `skip` passes the lesson, if its card says that it may.
 */
void tutorial_step(Tutor *tutor, Table *table, Command pupil, bool skip);
/* What a good pupil would do now: the autopilot's command. */
Command tutorial_answer(Tutor *tutor, const Table *table);
LessonCard tutorial_card(const Tutor *tutor, const Table *table);
