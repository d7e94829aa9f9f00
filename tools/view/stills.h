/* Pictures without a window: one screenshot, or a contact sheet. */
#pragma once

#include "view/stage.h"

/* Draws the subject in one pose, from the usual angle. `path` may be NULL. */
bool stills_screenshot(Stage *stage, Subject *subject, const Pose *pose, const char *path, Error *error);
/* The angles and levels of detail are shown in `pose`. With a size of zero, the sheet takes the room that it
 * needs. */
bool stills_sheet(Stage *stage, Subject *subject, const Pose *pose, FlagSize size, const char *path,
                  Error *error);
