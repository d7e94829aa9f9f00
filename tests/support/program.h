/* Running the built programs as a user would, and reading what they leave behind. A folder whose tests do
 * so names the programs: ochre_tests(PROGRAMS deserter). */
#pragma once

#include "asset/image.h"
#include "support/testing.h"

#include <sys/types.h>

/* A NULL-terminated list, for arguments and for changes to the environment. */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    int status; /* 128 plus the signal, if one ended it */
    const char *out, *err;
} Outcome;

typedef struct {
    pid_t id;
    const char *out_path, *err_path;
} Process;

/* Starts bin/NAME in the scratch folder. It has no display, is held to OpenGL 3.3, and fails on any misuse of
 * OpenGL. HOME, XDG_CONFIG_HOME and XDG_DATA_HOME are scratch_path("home"), ("config") and ("data").
 * `environment` may be NULL; in it "KEY=VALUE" sets a variable and "KEY" removes one. */
Process program_start(const char *name, const char *const *arguments, const char *const *environment);
/* The same for a tool on the PATH; `command` starts with its name. No process outlives the test program. */
Process process_start(const char *const *command, const char *const *environment);
/* Waits for it to end. */
Outcome process_finish(const Process *process);
/* Asks it to end, which to a game or the viewer is like closing its window, and waits. */
Outcome process_stop(const Process *process);
bool process_running(const Process *process);
/* What it has written to standard error so far. */
const char *process_errors(const Process *process);

/* Starts it and waits. */
Outcome program_run(const char *name, const char *const *arguments, const char *const *environment);
#define RUN(name, ...) program_run(name, LIST(__VA_ARGS__), NULL)
/* Fails, showing its standard error, unless it ended with this status. Returns the outcome. */
#define assert_status(outcome, expected) check_status(outcome, expected, __FILE__, __LINE__)
Outcome check_status(Outcome outcome, int expected, const char *file, int line);

/* Tries a condition again and again until it holds. Fails if it does not within a minute. */
#define WAIT_UNTIL(condition)                                                                                \
    for (double since_ = wait_clock(); !(condition);) wait_more(since_, #condition)
double wait_clock(void);
void wait_more(double since, const char *what);

/* Values in JSON text, by a path such as "render.frame_ms.median" or "clips.0.name". All but json_has() fail
 * if there is no such value, or it is of another type. */
bool json_has(const char *json, const char *path);
bool json_bool(const char *json, const char *path);
double json_number(const char *json, const char *path);
const char *json_text(const char *json, const char *path);
/* The length of a list. */
int json_count(const char *json, const char *path);
Vec3 json_vec3(const char *json, const char *path);

Image png_load(const char *path);
/* How many pixels differ by more than `tolerance` in some channel. The sizes must be the same. */
int png_differing(Image a, Image b, int tolerance);
/* A copy of part of a picture. */
Image png_part(Image image, int x, int y, int width, int height);
