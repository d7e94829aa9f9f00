/* Loading as a queue of short steps, so that frames can be drawn between them.
 *
 * Steps run in the order in which they were added, except that those that a step adds come straight after it.
 * So a step can read a list, add one step for each thing on it, and then one that uses them all. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef bool LoadFunction(void *context, Error *error);
typedef bool LoadCondition(void *context);

/* A zeroed one is idle. */
typedef struct {
    Arena arena;                  /* for the steps' contexts; released when the queue runs out */
    struct LoadStep *next, *last; /* `last` is the newest of those that were added since a step began */
    float done;                   /* the share of the work, which never falls */
    bool takes_drafts; /* of files that have to be downloaded, since what it loads is only a backdrop */
} Loader;

/* `what` is for the player, such as "rock.glb", and is copied. */
void loader_add(Loader *loader, const char *what, LoadFunction *run, void *context);
/* A step that does nothing, but cannot be taken until a condition holds. */
void loader_add_wait(Loader *loader, const char *what, LoadCondition *is_over, void *context);
static inline bool loader_is_busy(const Loader *loader) { return loader->next != NULL; }
/* What the next step loads, or "". */
const char *loader_what(const Loader *loader);
/* Whether the next step is a wait that is not over. */
bool loader_waits(const Loader *loader);
/* Runs the next step, which must not wait. A failure drops the rest. */
bool loader_step(Loader *loader, Error *error);
/* Runs them all. It fails at a wait that is not over, and keeps the rest. */
bool loader_finish(Loader *loader, Error *error);
/* Drops all steps. */
void loader_clear(Loader *loader);
