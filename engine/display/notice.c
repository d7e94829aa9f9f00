#include "display/notice.h"

#include "base/text.h"
#include "display/panels.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const float NOTICE_SECONDS = 1.6f, READING_SECONDS_A_BYTE = 0.03f;

void notice_show(Notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    text_make_printable(notice->text);
    notice->seconds_left = NOTICE_SECONDS + READING_SECONDS_A_BYTE * strlen(notice->text);
}

void notice_setting(Notice *notice, const Settings *settings, int id) {
    notice_show(notice, "%s: %s", settings->info[id]->label, settings_text(settings, id));
}

void notice_warn(Notice *notice, const char *message) {
    warning("%s", message);
    notice_show(notice, "%s", message);
}

void notice_draw(Notice *notice, Canvas *canvas, float seconds) {
    if (notice->seconds_left <= 0) return;
    canvas->opacity = saturate(notice->seconds_left * 4);
    panel_notice(canvas, notice->text, notice->at_foot);
    canvas->opacity = 1;
    notice->seconds_left -= seconds;
}
