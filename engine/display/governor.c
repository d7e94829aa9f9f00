#include "display/governor.h"

#include "base/statistics.h"

/* The first step is a long one, since stretching the picture has a cost of its own. */
static const float LOWER_SCALES[] = {0.8f, 0.7f, 0.6f, 0.5f};
_Static_assert(GOVERNOR_LEVELS == QUALITY_HIGH + 1 + COUNT_OF(LOWER_SCALES), "every level has a place");

/* A batch needs both. A long frame counts for little time, so that a load cannot fill one. */
enum { BATCH_FRAMES = 10 };
static const float BATCH_SECONDS = 0.5f, LONGEST_COUNTED_SECONDS = 0.05f;
/* A change of preset compiles shaders and may reload textures, so it takes more evidence. */
enum { SLOW_BATCHES_FOR_SCALE = 2, SLOW_BATCHES_FOR_PRESET = 4 };
/* As shares of the target: the work that leaves enough to spare, and the interval that is late. */
static const float BUDGET = 0.9f, LATE = 1.05f;
/* Two times within this ratio are taken to be the same. */
static const float ALIKE = 1.12f;
/* A step up whose cost is uncertain waits longer each time, so that levels cannot keep alternating. */
static const float CERTAIN_PATIENCE_SECONDS = 2, FIRST_PATIENCE_SECONDS = 8, PATIENCE_GROWTH = 4;
/* For how long slowness that no level cured is put up with, should it come again. */
static const float UNAVOIDABLE_SECONDS = 120;
/* A measured cost above this is more likely a slow spell that began at the same moment. */
static const float HIGHEST_STEP_UP_COST = 3;

static void add_level(Governor *governor, Quality preset, float scale, float step_up_cost) {
    governor->levels[governor->level_count++] =
        (GovernorLevel){preset, scale, step_up_cost, FIRST_PATIENCE_SECONDS};
}

Governor governor_start(const GovernorDesc *desc) {
    Governor governor = {0};
    int best = desc->chooses_preset ? QUALITY_HIGH : (int)desc->start.preset;
    int cheapest = desc->chooses_preset ? QUALITY_LOW : (int)desc->start.preset;
    for (int preset = best; preset >= cheapest; preset--) add_level(&governor, (Quality)preset, 1, 1);
    for (int i = 0; i < COUNT_OF(LOWER_SCALES) && desc->chooses_scale; i++) {
        float sides = governor.levels[governor.level_count - 1].scale / LOWER_SCALES[i];
        add_level(&governor, (Quality)cheapest, LOWER_SCALES[i], sides * sides);
    }
    governor.level = best - (int)desc->start.preset;
    governor.levels[governor.level].step_up_cost = clamp_f(desc->start.step_up_cost, 1, HIGHEST_STEP_UP_COST);
    return governor;
}

float governor_scale(const Governor *governor) { return governor->levels[governor->level].scale; }

int governor_scales(const Governor *governor, float scales[GOVERNOR_LEVELS]) {
    int count = 0;
    for (int i = 0; i < governor->level_count; i++)
        if (count == 0 || scales[count - 1] != governor->levels[i].scale)
            scales[count++] = governor->levels[i].scale;
    return count;
}

PresetChoice governor_preset(const Governor *governor) {
    const GovernorLevel *level = &governor->levels[governor->level];
    while (level->scale < 1) level--;
    return (PresetChoice){level->preset, level->step_up_cost};
}

static void move_to(Governor *governor, int level) {
    governor->level = level;
    governor->slow_batches = 0;
    governor->quick_seconds = governor->work_below_ms = 0;
}

static void note_slow_batch(Governor *governor, float work_ms) {
    bool cheapest = governor->level == governor->level_count - 1;
    GovernorLevel *below = cheapest ? NULL : &governor->levels[governor->level + 1];
    bool changes_preset = below && below->scale == 1;
    governor->quick_seconds = 0;
    if (++governor->slow_batches < (changes_preset ? SLOW_BATCHES_FOR_PRESET : SLOW_BATCHES_FOR_SCALE))
        return;
    if (governor->slowed_work_ms == 0) {
        governor->slowed_level = governor->level;
        governor->slowed_work_ms = work_ms;
    }
    if (changes_preset && governor->work_below_ms > 0)
        below->step_up_cost = clamp_f(work_ms / governor->work_below_ms, 1, HIGHEST_STEP_UP_COST);
    if (below) {
        move_to(governor, governor->level + 1);
    } else if (work_ms * ALIKE > governor->slowed_work_ms) {
        /* Something other than drawing holds frames back, so a worse picture gains nothing. */
        governor->unavoidable_ms = governor->slowed_work_ms;
        governor->slowed_work_ms = 0;
        move_to(governor, governor->slowed_level);
    }
}

static void note_timely_batch(Governor *governor, FrameSample median) {
    GovernorLevel *level = &governor->levels[governor->level];
    governor->slow_batches = 0;
    governor->slowed_work_ms = governor->work_below_ms = 0;
    bool fits = median.work_ms * level->step_up_cost < median.target_ms * BUDGET;
    /* Work that takes just one refresh may be mostly the wait for it. Only trying can tell. */
    bool may_be_waiting =
        median.interval_ms < median.refresh_ms * ALIKE && median.work_ms * ALIKE > median.refresh_ms;
    bool has_room = governor->level > 0 && (fits || may_be_waiting);
    governor->quick_seconds = has_room ? governor->quick_seconds + governor->batch_seconds : 0;
    bool certain = fits && level->scale < 1;
    if (governor->quick_seconds < (certain ? CERTAIN_PATIENCE_SECONDS : level->patience_seconds)) return;
    if (!certain) level->patience_seconds *= PATIENCE_GROWTH;
    move_to(governor, governor->level - 1);
    if (fits) governor->work_below_ms = median.work_ms;
}

void governor_note_frame(Governor *governor, FrameSample sample) {
    governor->work_ms[governor->samples] = sample.work_ms;
    governor->interval_ms[governor->samples++] = sample.interval_ms;
    governor->batch_seconds += min_f(sample.interval_ms / 1000, LONGEST_COUNTED_SECONDS);
    bool enough = governor->samples >= BATCH_FRAMES && governor->batch_seconds >= BATCH_SECONDS;
    if (!enough && governor->samples < GOVERNOR_MOST_SAMPLES) return;

    FrameSample median = {statistics_median(governor->work_ms, governor->samples).value,
                          statistics_median(governor->interval_ms, governor->samples).value,
                          max_f(sample.target_ms, sample.refresh_ms), sample.refresh_ms};
    /* Frames that keep up with the display are not slow, whatever their work seems to take. */
    bool slow = median.interval_ms > median.target_ms * LATE && median.work_ms > median.target_ms * BUDGET;
    bool quicker = median.work_ms * ALIKE < governor->unavoidable_ms;
    governor->quicker_seconds = quicker ? governor->quicker_seconds + governor->batch_seconds : 0;
    if (governor->quicker_seconds > UNAVOIDABLE_SECONDS) governor->unavoidable_ms = 0;
    if (slow && median.work_ms > governor->unavoidable_ms * ALIKE)
        note_slow_batch(governor, median.work_ms);
    else
        note_timely_batch(governor, median);
    governor->samples = 0;
    governor->batch_seconds = 0;
}
