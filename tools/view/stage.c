#include "view/stage.h"

static const FlagSize USUAL_SIZE = {1280, 720};
/* A larger still would take gigabytes with the high preset's anti-aliasing. */
enum { MOST_PIXELS_AT_HIGH_PRESET = 3840 * 2160 };

bool stage_open(Stage *stage, FlagSize size, bool headless, Error *error) {
    if (size.width == 0) size = USUAL_SIZE;
    DisplayDesc desc = {"ochre-view", size.width, size.height, headless, &STUDIO_THEME};
    if (!(stage->display = display_open(&desc, &stage->settings, error))) return false;
    /* A still need not be quick, and should not depend on whether there is a GPU. */
    if (headless)
        stage->settings.automatic_preset =
            size.width * size.height <= MOST_PIXELS_AT_HIGH_PRESET ? QUALITY_HIGH : QUALITY_LOW;
    /* Artists need to see their reflection maps, which the low preset leaves out. */
    if (settings_choice(&stage->settings, SETTING_PRESET) == 0)
        settings_set(&stage->settings, SETTING_REFLECTIONS, LAYER_SAVED, "map", error);
    stage->studio = studio_create();
    return true;
}

void stage_close(Stage *stage) {
    studio_destroy(&stage->studio);
    display_close(stage->display);
}

float stage_aspect(const Stage *stage) {
    const GpuTargetDesc *size = &stage->display->screen.desc;
    return (float)size->width / size->height;
}
