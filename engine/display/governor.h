/* Chooses what `preset = auto` and `render_scale = auto` stand for, from how long frames take. It reads no
 * clock and calls no driver.
 *
 * The choices are levels, from the best picture to the cheapest: the presets at full resolution, and only
 * then lower resolutions. */
#pragma once

#include "render/renderer.h"

enum { GOVERNOR_LEVELS = 7, GOVERNOR_MOST_SAMPLES = 128 };

/* What is worth keeping for the next run. */
typedef struct {
    Quality preset;
    float step_up_cost; /* how many times as long the next better preset's frames take; 1 if not known */
} PresetChoice;

typedef struct {
    bool chooses_preset, chooses_scale;
    PresetChoice start;
} GovernorDesc;

typedef struct {
    float work_ms;     /* until the frame was drawn. A driver may have hidden its wait for vsync in this. */
    float interval_ms; /* since the frame before, with all waits */
    float target_ms;   /* the longest interval that is on time */
    float refresh_ms;  /* of the display; 0 without vsync */
} FrameSample;

typedef struct {
    Quality preset;
    float scale;
    float step_up_cost;
    float patience_seconds; /* how long frames must be quick before the level above is tried */
} GovernorLevel;

typedef struct {
    GovernorLevel levels[GOVERNOR_LEVELS];
    int level_count, level;

    /* Frames are judged in batches, by their medians. */
    float work_ms[GOVERNOR_MOST_SAMPLES], interval_ms[GOVERNOR_MOST_SAMPLES];
    int samples;
    float batch_seconds;
    int slow_batches; /* in a row */
    float quick_seconds;

    float work_below_ms; /* at the level below, until this one has had a batch on time; otherwise 0 */
    int slowed_level;    /* where frames became slow, and what they took there; 0 ms if they are on time */
    float slowed_work_ms;
    float unavoidable_ms;  /* what frames took at every level; 0 if they are not known to */
    float quicker_seconds; /* since they last took that long */
} Governor;

Governor governor_start(const GovernorDesc *desc);
void governor_note_frame(Governor *governor, FrameSample sample);
float governor_scale(const Governor *governor);
/* All that it may choose. Returns how many. */
int governor_scales(const Governor *governor, float scales[GOVERNOR_LEVELS]);
PresetChoice governor_preset(const Governor *governor);
