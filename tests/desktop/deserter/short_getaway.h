/* A Getaway of two stages with a fork, which takes a few seconds. */
#pragma once

#include "hands/hands.h"
#include "shell/deserter.h"
#include "shell/presenter.h"

/* Two gates, each three seconds on. Ramming the post takes the fork, to another stage. */
#define STAGE(title, next, other)                                                                            \
    "[stage]\ntitle = " title "\nlook = dunes\nseconds = 20\n"                                               \
    "[road first]\npoint = 0 300\nspeed = 60\nradio = 1: Wren: Go.\npoint = 0 120\ngate = 2 10 left 30\n"    \
    "next = second\n[road second]\npoint = 0 0\nnext = low\nfork = post high\n"                              \
    "[thing post]\ntitle = The post falls\n"                                                                 \
    "[road low]\npoint = 0 -60\ngate = 2 10 left 30\nnext = out\n"                                           \
    "[road out]\npoint = 0 -120\nwormhole = " next "\n"                                                      \
    "[road high]\npoint = 20 -60\ngate = 2 10 right 30\nnext = over\n"                                       \
    "[road over]\npoint = 40 -120\nwormhole = " other "\n"

static inline const char *write_mod(void) {
    scratch_text("mod/rules.dat", "[getaway]\nfirst_stage = one\nrank_a = 30000\nrank_s = 90000\n");
    scratch_text("mod/stages/one.stage", STAGE("One", "two", "Тайна"));
    scratch_text("mod/stages/two.stage", STAGE("Two", "end", "end"));
    scratch_text("mod/stages/Тайна.stage", STAGE("Secret", "end", "end"));
    /* The title's own would take longer to make than a test does to run. */
    scratch_text("mod/regions/dunes.region",
                 "[route]\npoint = 0 100\npoint = 100 0\npoint = 0 -100\npoint = -100 0\n");
    return scratch_path("mod");
}

static inline State *state_of(const App *app) { return &app->session->round->state; }
static inline const Level *level_of(const App *app) { return &app->session->round->level; }
static inline float clock_of(const App *app) { return state_seconds_left(state_of(app), level_of(app)); }
