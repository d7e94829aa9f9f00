/* A Getaway of two stages, each of which takes a few seconds. */
#pragma once

#include "support/testing.h"

#define SHORT_STAGE(seconds, wormhole)                                                                       \
    "[stage]\ntitle = Short\nlook = dunes\nseconds = " seconds "\n"                                          \
    "[road in]\npoint = 0 100\nspeed = 20\npoint = 0 0\ngate = 5 30 left 25\nnext = out\n"                   \
    "radio = -95: Wren: Two of you, then.\nradio = -10: Wren: Mind the gate.\n"                              \
    "reserves = 0: 4: 4 raiders ahead\n"                                                                     \
    "[road out]\npoint = 0 -50\nwormhole = " wormhole "\n"

/* Gives the folder for --data. */
static inline const char *short_run(void) {
    scratch_text("run/stages/first.stage", SHORT_STAGE("60", "second"));
    scratch_text("run/stages/second.stage", SHORT_STAGE("1", "end"));
    scratch_text("run/rules.dat", "[getaway]\nfirst_stage = first\n");
    return scratch_path("run");
}
